/* The table of modes. */
#include "game/mode.h"

const struct mz_mode *const mz_modes[] = {
	&mz_plain_mode,
	&mz_chase_mode,
	&mz_quest_mode,
	&mz_fog_mode,
	NULL,
};
