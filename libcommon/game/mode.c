#include "game/mode.h"

const struct mz_mode_name mz_modes[] = {
	[MZ_PLAIN_MODE] = { "plain", "find the way out" },
	[MZ_CHASE_MODE] = { "chase", "find it with something after you" },
	[MZ_QUEST_MODE] = { "quest", "doors bar the way, and boxes open them" },
	{ 0 },
};
