/* game/screen/status.h: the lines of text under the maze. */
#ifndef MZ_GAME_SCREEN_STATUS_H
#define MZ_GAME_SCREEN_STATUS_H

#include "game/game.h"
#include "game/screen/stage.h"

/* The keys of the full screen, and the words that list
 * them.
 */

#define MZ_HELP_KEY '?'
#define MZ_PAUSE_KEY 'p'
#define MZ_BACK_KEY 'u'
#define MZ_RESTART_KEY 'r'
#define MZ_VIEW_KEY 'v'

/* Writes a line for each key that this game has, and for each of its signs. */
void mz_put_full_help(struct mz_sink *out, const struct mz_game *game);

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
