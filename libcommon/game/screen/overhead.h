/* game/screen/overhead.h: draws part of a maze as seen from above. */
#ifndef MZ_GAME_SCREEN_OVERHEAD_H
#define MZ_GAME_SCREEN_OVERHEAD_H

#include "game/screen/stage.h"

/* The small map of a maze that is too large for the
 * screen.
 */

/* Draws the map in a box at the top of the area, with a pointer to the nearest
 * goal under it. `shown` is the part of the maze that is on the screen, in
 * spots. */
void mz_draw_chart(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, struct mz_area shown);

enum mz_zoom {
	MZ_TWO_COLUMNS, /* to a position, which makes it square */
	MZ_HALF_BLOCKS, /* so does one column and half a row */
	MZ_SKETCHED	/* a character to a spot */
};

/* Returns the columns and rows that so many spots take. */
struct mz_pos mz_scaled_size(enum mz_zoom scale, struct mz_pos spots);

/* Fills an area with the maze from the spot `corner` on. In half blocks that
 * spot is in the lower half of its character, and its row should be even, so
 * that each cell shares a character with the wall below it. */
void mz_draw_overhead(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, enum mz_zoom scale, struct mz_pos corner);

#endif
