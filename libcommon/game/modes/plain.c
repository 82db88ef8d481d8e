/* The plain mode adds nothing to the rules. */
#include "game/mode.h"

const struct mz_mode mz_plain_mode = {
	.name = "plain",
	.about = "find the way out",
};
