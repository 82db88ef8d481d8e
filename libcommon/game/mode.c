#include "game/mode.h"

/* clang-format off */
#define MAZE_MODES \
	[MZ_PLAIN_MODE] = { "plain", "find the way out" }, \
	[MZ_CHASE_MODE] = { "chase", "find it with something after you" }, \
	[MZ_QUEST_MODE] = { "quest", "doors bar the way, and boxes open them" }, \
	[MZ_FOG_MODE] = { "fog", "find it in fog, which costs points to lift" }
/* clang-format on */

const struct mz_mode_name mz_maze_modes[] = { MAZE_MODES, { 0 } };

const struct mz_mode_name mz_modes[] = {
	MAZE_MODES,
	[MZ_GUESS_MODE] = { "guess", "no maze: name the monster in the fog" },
	{ 0 },
};
