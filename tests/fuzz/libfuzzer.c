/* libFuzzer's entry, for the target that FUZZ_TARGET names. It stops after
 * FUZZ_SECONDS of processor time, since libFuzzer's own limit goes by the clock
 * on the wall. */
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "targets.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const char *name = getenv("FUZZ_TARGET"),
		   *seconds = getenv("FUZZ_SECONDS");

	if (name == NULL ||
	    !fuzz_run(name,
		(struct mz_text){ size > 0 ? (const char *)data : "", size }))
		abort();
	if (seconds != NULL && clock() / CLOCKS_PER_SEC >= atol(seconds))
		raise(SIGUSR1);
	return 0;
}
