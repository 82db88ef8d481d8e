/* gen/bias.h: the sides that a carver that walks is to prefer. */
#ifndef MZ_GEN_BIAS_H
#define MZ_GEN_BIAS_H

#include "base/random.h"

/* Each is a strength from 0 to 1. A side that is preferred is 1 / (1 - 0.95 *
 * strength) times as likely as another, so that no side is ever ruled out. */
struct mz_bias {
	double horizontal, vertical, straight;
};

/* These have a bit for each side. */
struct mz_side_sets {
	unsigned allowed, horizontal, vertical, straight;
};

/* Stands for the last step of a walk that has just begun. */
#define MZ_NO_LAST_STEP 15U

static inline bool
mz_leans(const struct mz_bias *bias)
{
	return bias->horizontal + bias->vertical + bias->straight > 0;
}

/* Draws one of the allowed sides, of which there must be some. */
unsigned mz_choose_biased(const struct mz_bias *bias, struct mz_random *random,
    struct mz_side_sets sides);

#endif
