#include "report.h"

#include "base/number.h"
#include "cli/extension.h"
#include "cli/numbering.h"

bool
wants_json_report(const struct solve_args *args)
{
	if (args->saver != NULL)
		return args->saver == &mz_savers[MZ_SAVE_JSON];
	return cli_promise_of(args->save) == CLI_PROMISES_JSON;
}

bool
check_single_name(
    struct cli_run *run, const struct solve_args *args, const char *option)
{
	return !cli_is_numbered(args->save) ||
	    mz_fail(&run->err, MZ_USAGE,
		"%s writes one file, so its name cannot be numbered", option);
}

bool
check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option)
{
	if (!check_single_name(run, args, option))
		return false;
	if (args->saver == NULL &&
	    cli_promise_of(args->save) >= CLI_PROMISES_PICTURE)
		return mz_fail(&run->err, MZ_USAGE,
		    "%s writes CSV or JSON, and cannot write %s", option,
		    cli_extension_of(args->save));
	return true;
}

void
put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count)
{
	if (as_json) {
		mz_puts(out, ", \"");
		mz_puts(out, key);
		mz_puts(out, "\": ");
	} else {
		mz_putc(out, ',');
	}
	if (count != MZ_NO_COUNT)
		mz_put_uint(out, count);
	else if (as_json)
		mz_puts(out, "null");
}
