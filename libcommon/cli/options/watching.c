#include "cli/options/watching.h"

#include "cli/values.h"
#include "tui/show.h"

const struct cli_option cli_speed_option = {
	.name = "--speed",
	.value = "STEPS",
	.help = "show so many steps a second; on a terminal, space pauses, . "
		"and , step, + and - change the speed, and q skips",
	CLI_WHOLE(1, MZ_TOP_SPEED, " of steps a second",
	    "a speed runs from 1 to 1000000000"),
	.heading = CLI_ABOUT_WATCHING,
};
