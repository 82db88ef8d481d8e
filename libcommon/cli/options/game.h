/* cli/options/game.h: the options that choose a game and its rules. */
#ifndef MZ_CLI_OPTIONS_GAME_H
#define MZ_CLI_OPTIONS_GAME_H

#include "cli/option.h"
#include "game/mode.h"

struct cli_game {
	const struct mz_mode *mode;
	uint64_t quest_stages, chase_point, chase_speed;
};

#define CLI_CHASE_POINT 55U
#define CLI_CHASE_SPEED 2U

/* The field of both is a const struct mz_mode *. The second, for py_maze,
 * offers only the modes that do not have `needs_extras` set. */
extern const struct cli_option cli_mode_option, cli_basic_mode_option;

extern const struct cli_option cli_quest_stages_option, cli_chase_point_option,
    cli_chase_speed_option;

/* `at` is the offset of a struct cli_game. */
/* clang-format off */
#define CLI_RULES_SLOTS(at) \
	{ &cli_chase_point_option, .offset = (at) + offsetof(struct cli_game, chase_point) }, \
	{ &cli_chase_speed_option, .offset = (at) + offsetof(struct cli_game, chase_speed) }, \
	{ &cli_quest_stages_option, .offset = (at) + offsetof(struct cli_game, quest_stages) }

#define CLI_GAME_DEFAULTS(default_mode) \
	{ .mode = (default_mode), .quest_stages = 3, \
	    .chase_point = CLI_CHASE_POINT, .chase_speed = CLI_CHASE_SPEED }
/* clang-format on */

/* Lists mz_modes as choices. */
struct cli_choice cli_mode_at(size_t index);

/* The stages of the quest that the game needs, or 0 if it needs none. */
static inline unsigned
cli_stages_needed(const struct cli_game *game)
{
	return game->mode->objective == MZ_OPEN_DOORS ?
	    (unsigned)game->quest_stages :
	    0;
}

#endif
