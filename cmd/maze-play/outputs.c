#include "outputs.h"

#include "base/alloc.h"
#include "cli/extension.h"
#include "cli/input_set.h"

/* A FIFO is not tried: its reader would take that for the whole output. */
static bool
check_writable(const char *path, struct mz_error *err)
{
	struct cli_output trial;
	struct stat file;

	if (cli_is_standard(path) ||
	    (stat(path, &file) == 0 && S_ISFIFO(file.st_mode)))
		return true;
	if (cli_output_open(&trial, path, err))
		cli_output_close(&trial, false, err);
	return err->status == MZ_OK;
}

bool
check_output(
    struct cli_run *run, const struct play_args *args, const char *path)
{
	struct cli_input_set inputs = { 0 };

	if (cli_input_set_add_operands(&inputs, run) &&
	    cli_input_set_add(&inputs, args->pack, &run->err))
		cli_check_not_input(&inputs, path, &run->err);
	mz_free(inputs.items);
	return run->err.status == MZ_OK && check_writable(path, &run->err);
}

bool
check_result(struct cli_run *run, const struct play_args *args)
{
	const enum cli_promise promise = cli_promise_of(args->result);

	if (promise != CLI_NO_PROMISE && promise != CLI_PROMISES_TEXT &&
	    promise != CLI_PROMISES_JSON)
		return mz_fail(&run->err, MZ_USAGE,
		    "--result writes JSON, and cannot write %s",
		    cli_extension_of(args->result));
	return check_output(run, args, NULL) &&
	    check_output(run, args, args->result);
}
