/* game/screen/raycast.h: what lies ahead of the player, in square pixels. */
#ifndef MZ_GAME_SCREEN_RAYCAST_H
#define MZ_GAME_SCREEN_RAYCAST_H

#include "game/screen/stage.h"

#define MZ_SHADES 5U

struct mz_pixel {
	uint8_t color;

	/* These stand in for the colour: how bright a wall is, or 0 for no
	 * wall, and the letter of any other thing. */
	uint8_t shade;
	uint16_t letter;

	bool is_label; /* the letter is to show even in colour */
};

/* Returns the rows of a picture that is at most MZ_MOST_COLUMNS wide, to be
 * released with mz_free(), or NULL. */
struct mz_pixel *mz_raycast(const struct mz_stage *stage,
    const struct mz_look *look, struct mz_pos size, struct mz_error *err);

#endif
