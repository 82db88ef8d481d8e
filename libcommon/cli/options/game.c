#include "cli/options/game.h"

#include "cli/values.h"

struct cli_choice
cli_mode_at(size_t index)
{
	const struct mz_mode *mode = mz_modes[index];

	if (mode == NULL)
		return (struct cli_choice){ 0 };
	return (struct cli_choice){ mode->name, mode->about, mode };
}

static struct cli_choice
basic_mode_at(size_t index)
{
	if (mz_modes[index]->needs_extras)
		return (struct cli_choice){ 0 };
	return cli_mode_at(index);
}

#define MODE_OPTION(modes) \
	{ \
		.name = "--mode", .letter = 'm', .value = "MODE", \
		.help = "the game to set the maze up for", CLI_CHOICE(modes), \
		.heading = CLI_ABOUT_GAME, \
	}

const struct cli_option cli_mode_option = MODE_OPTION(cli_mode_at);
const struct cli_option cli_basic_mode_option = MODE_OPTION(basic_mode_at);

const struct cli_option cli_quest_stages_option = {
	.name = "--quest-stages",
	.value = "COUNT",
	.help = "doors in a quest, 1 to 9 (default 3)",
	CLI_WHOLE(1, MZ_MAX_STAGES, " of quest stages",
	    "a quest runs from 1 to 9 stages"),
	.heading = CLI_ABOUT_GAME,
};

const struct cli_option cli_chase_point_option = {
	.name = "--chase-point",
	.value = "PERCENT",
	.help =
	    "how far along the route the chase begins, 20 to 90 (default 55)",
	.set = cli_set_lenient,
	.least = 20,
	.most = 90,
	.usual = CLI_CHASE_POINT,
	.heading = CLI_ABOUT_GAME,
};

const struct cli_option cli_chase_speed_option = {
	.name = "--chase-speed",
	.value = "PRESET",
	.help = "0 to 5, for 1 to 6 chaser steps a second (default 2)",
	.set = cli_set_lenient,
	.least = 0,
	.most = 5,
	.usual = CLI_CHASE_SPEED,
	.heading = CLI_ABOUT_GAME,
};
