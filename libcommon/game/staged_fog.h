/* game/staged_fog.h: fog that lifts from a picture in five stages, each worth
 * fewer points than the last. The fog mode and the monster quiz share it. */
#ifndef MZ_GAME_STAGED_FOG_H
#define MZ_GAME_STAGED_FOG_H

#include "base/bit_grid.h"
#include "base/random.h"

#define MZ_FOG_STAGES 5U

/* A zeroed fog covers nothing. */
struct mz_fog {
	uint32_t width, height;
	unsigned stage;
	uint8_t *first_stage; /* for each cell, the first stage that shows it */
};

/* The cells appear in the order of one shuffle of their indices. Free the fog
 * whether or not this succeeds. */
bool mz_fog_init(struct mz_fog *fog, uint32_t width, uint32_t height,
    struct mz_random *random, struct mz_error *err);

/* Does the same, but the fog lifts in round patches, about `spacing` cells
 * apart. Each stage then clears only roughly its usual percentage. */
bool mz_fog_init_patches(struct mz_fog *fog, uint32_t width, uint32_t height,
    uint32_t spacing, struct mz_random *random, struct mz_error *err);

/* Goes to the next stage, if there is one. */
void mz_fog_lift(struct mz_fog *fog);

/* Whether a cell can be seen. A position outside the picture always can. */
bool mz_fog_shows(const struct mz_fog *fog, struct mz_pos pos);
unsigned mz_fog_points(const struct mz_fog *fog);

enum mz_fog_shade { MZ_FOG_BLANK, MZ_FOG_LIGHT, MZ_FOG_THICK };

/* Returns the shade of a hidden cell. It depends on the position alone, so that
 * the fog never shimmers. */
enum mz_fog_shade mz_fog_texture(const struct mz_fog *fog, struct mz_pos pos);
void mz_fog_free(struct mz_fog *fog);

#endif
