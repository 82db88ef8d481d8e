#include "cli/options/writing.h"

#include "cli/extension.h"
#include "cli/values.h"

struct cli_choice
cli_saver_at(size_t index)
{
	const struct mz_saver *saver = &mz_savers[index];

	return (struct cli_choice){ saver->name, saver->about, saver };
}

const struct cli_option cli_save_option = {
	.name = "--save",
	.letter = 'o',
	.help = "write to this file; - is standard output",
	CLI_FILE,
	.heading = CLI_ABOUT_OUTPUT,
};

const struct cli_option cli_saver_option = {
	.name = "--format",
	.letter = 'f',
	.value = "FORMAT",
	.help = "how to write a maze",
	CLI_CHOICE(cli_saver_at),
	.heading = CLI_ABOUT_OUTPUT,
};

const struct cli_option cli_output_option = {
	.name = "--output",
	.help = "another name for --save",
	CLI_FILE,
	.heading = CLI_ABOUT_OUTPUT,
};

bool
cli_choose_saver(struct cli_run *run, const struct mz_saver *given,
    const char *path, const struct mz_saver **saver)
{
	const enum cli_promise promise = cli_promise_of(path);

	*saver = given;
	if (given != NULL || promise == CLI_NO_PROMISE)
		return true;
	if (promise == CLI_PROMISES_TEXT)
		*saver = &mz_savers[MZ_SAVE_TEXT];
	else if (promise == CLI_PROMISES_JSON)
		*saver = &mz_savers[MZ_SAVE_JSON];
	else
		return cli_refuse_extension(
		    run, path, run->command->passes_mazes);
	return true;
}
