/* gen/bias.h: weighted steps for the carvers that walk, as --bias and
 * --straight ask for. */
#ifndef MZ_GEN_BIAS_H
#define MZ_GEN_BIAS_H

#include "base/random.h"

/* Each is a strength from 0 to 1. A side that is preferred is 1 / (1 - 0.95 *
 * strength) times as likely as another, so that no side is ever ruled out. */
struct mz_bias {
	double horizontal, vertical, straight;
};

/* Each has a bit for each side: the sides that may be chosen, and those that
 * each strength of the bias prefers. */
struct mz_side_masks {
	unsigned allowed, horizontal, vertical, straight;
};

/* This stands for the previous step of a walk that has just begun. No cell has
 * a side with this number. */
#define MZ_NO_LAST_STEP 15U

static inline bool
mz_is_biased(const struct mz_bias *bias)
{
	return bias->horizontal + bias->vertical + bias->straight > 0;
}

/* Draws one of the allowed sides, of which there must be some. */
unsigned mz_choose_biased(const struct mz_bias *bias, struct mz_random *random,
    struct mz_side_masks sides);

#endif
