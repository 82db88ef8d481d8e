#include "cli/groups/writing.h"

#include "cli/values.h"

CLI_CHOICES_FROM(saver_at, mz_savers)

const struct cli_option cli_save_option = {
	.name = "--save",
	.letter = 'o',
	.help = "write to this file; - is standard output",
	CLI_FILE,
};

const struct cli_option cli_saver_option = {
	.name = "--format",
	.letter = 'f',
	.value = "FORMAT",
	.help = "how to write a maze",
	CLI_CHOICE(saver_at),
};
