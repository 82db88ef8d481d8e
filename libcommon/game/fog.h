/* game/fog.h: a picture that appears in five stages, for fewer points each. */
#ifndef MZ_GAME_FOG_H
#define MZ_GAME_FOG_H

#include "base/random.h"
#include "square/grid.h"

#define MZ_FOG_STAGES 5U

/* Zeroed, it covers nothing. */
struct mz_fog {
	uint32_t width, height;
	unsigned stage;
	uint8_t *appears; /* for each cell, the first stage that shows it */
};

/* One shuffle of the cells' numbers is the order in which they appear. Free the
 * fog whether or not this succeeds. */
bool mz_fog_init(struct mz_fog *fog, uint32_t width, uint32_t height,
    struct mz_random *random, struct mz_error *err);

/* Goes to the next stage, if there is one. */
void mz_fog_lift(struct mz_fog *fog);

/* True outside the picture. */
bool mz_fog_shows(const struct mz_fog *fog, struct mz_pos pos);
unsigned mz_fog_points(const struct mz_fog *fog);

/* How a hidden cell is drawn: 0 blank, 1 light shade, 2 medium shade. It
 * depends on the place alone, so the fog never shimmers. */
unsigned mz_fog_texture(const struct mz_fog *fog, struct mz_pos pos);
void mz_fog_free(struct mz_fog *fog);

#endif
