/* Defines --mode and the options for quests and chases. */
#include "cli/options/game.h"

#include "base/number.h"
#include "cli/run.h"

struct cli_choice
cli_mode_at(size_t index)
{
	return CLI_CHOICE_OF(mz_modes[index]);
}

static struct cli_choice
basic_mode_at(size_t index)
{
	if (mz_modes[index]->needs_extras)
		return (struct cli_choice){ 0 };
	return cli_mode_at(index);
}

#define MODE_OPTION(modes) \
	CLI_OPTION("--mode", CLI_ABOUT_GAME, \
	    "the game to set the maze up for", .letter = 'm', .value = "MODE", \
	    CLI_CHOICE(modes))

const struct cli_option cli_mode_option = MODE_OPTION(cli_mode_at);
const struct cli_option cli_basic_mode_option = MODE_OPTION(basic_mode_at);

const struct cli_option cli_quest_stages_option = CLI_OPTION("--quest-stages",
    CLI_ABOUT_GAME, "doors in a quest, 1 to 9 (default 3)", .value = "COUNT",
    CLI_WHOLE(1, MZ_MAX_STAGES, " of quest stages",
	"a quest runs from 1 to 9 stages"));

/* Sets a uint64_t, and never fails, as in the original: the number is rounded
 * and clamped, and text that is not a number gives a message and the
 * fallback. */
static bool
set_clamped(const struct cli_value *value, void *field)
{
	const struct cli_option *option = value->option;
	double number;

	if (!mz_parse_real(mz_text_of(value->text), &number) ||
	    !isfinite(number)) {
		cli_print_message(value->command->name,
		    "%s: '%s' is not a number, carrying on without it",
		    option->name, value->text);
		number = (double)option->fallback;
	}
	number = MZ_MAX(number, (double)option->min);
	number = MZ_MIN(number, (double)option->max);
	*(uint64_t *)field = (uint64_t)(number + 0.5);
	return true;
}

const struct cli_option cli_chase_point_option =
    CLI_OPTION("--chase-point", CLI_ABOUT_GAME,
	"how far along the route the chase begins, 20 to 90 (default 55)",
	.value = "PERCENT", .set = set_clamped, .min = 20, .max = 90,
	.fallback = CLI_CHASE_POINT);

const struct cli_option cli_chase_speed_option = CLI_OPTION("--chase-speed",
    CLI_ABOUT_GAME, "0 to 5, for 1 to 6 chaser steps a second (default 2)",
    .value = "PRESET", .set = set_clamped, .min = 0, .max = 5,
    .fallback = CLI_CHASE_SPEED);
