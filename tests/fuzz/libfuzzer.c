/* libFuzzer's entry, for the target that FUZZ_TARGET names. */
#include <stdlib.h>

#include "targets.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const char *name = getenv("FUZZ_TARGET");

	if (name == NULL ||
	    !fuzz_run(name,
		(struct mz_text){ size > 0 ? (const char *)data : "", size }))
		abort();
	return 0;
}
