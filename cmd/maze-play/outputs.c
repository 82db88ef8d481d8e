/* Checks the files that a game will write. */
#include "session.h"

#include <sys/stat.h>

#include "cli/destination.h"

/* Opens the file and discards it. A FIFO is not tried, since its reader would
 * see end of file. */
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
	const enum cli_file_type type = cli_file_type_of(args->result);

	if (type != CLI_TYPE_UNKNOWN && type != CLI_TYPE_TEXT &&
	    type != CLI_TYPE_JSON)
		return mz_fail(&run->err, MZ_USAGE,
		    "--result writes JSON, and cannot write %s",
		    cli_extension_of(args->result));
	return check_output(run, args, NULL) &&
	    check_output(run, args, args->result);
}
