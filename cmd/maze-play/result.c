#include "result.h"

#include "base/clock.h"
#include "base/number.h"

void
result_add(struct mz_sink *out, const char *key, uint64_t count)
{
	mz_putf(out, ", \"%s\": ", key);
	if (count == UINT64_MAX)
		mz_puts(out, "null");
	else
		mz_put_uint(out, count);
}

void
result_begin(struct mz_sink *out, enum mz_outcome outcome, const char *mode,
    const struct mz_seed *seed, int64_t played)
{
	mz_putf(out, "{\"outcome\": \"%s\", \"mode\": \"%s\", \"seed\": ",
	    mz_outcome_name(outcome), mode);
	mz_put_seed_json(out, seed);
	mz_putf(out, ", \"time\": %.3f", (double)played / MZ_SECOND);
}

void
result_end(struct mz_sink *out)
{
	mz_puts(out, "}\n");
}

bool
result_write(
    const char *path, const struct mz_sink *result, struct mz_error *err)
{
	struct cli_output file;

	if (!cli_output_open(&file, path, err))
		return false;
	mz_put_sink(&file.sink, result);
	return cli_output_close(&file, true, err);
}
