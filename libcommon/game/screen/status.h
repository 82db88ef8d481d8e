/* game/screen/status.h: the lines of text under the maze. */
#ifndef MZ_GAME_SCREEN_STATUS_H
#define MZ_GAME_SCREEN_STATUS_H

#include "game/screen/stage.h"

/* A message goes in the first of these places that it fits: the row after the
 * status, the rest of the status's row, the margin, and over the maze. */
struct mz_status_rows {
	uint32_t row;
	uint32_t far_row; /* the maze's edge that is further from the player */
	bool next_is_free;
	bool needs_title; /* the title has no row of its own */
	uint32_t margin;  /* the columns that are free at the right */
};

bool mz_draw_status(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_status_rows rows, struct mz_error *err);

#endif
