/* game/full_screen/parts.h: the parts of the full screen, which layout.c
 * arranges: the overhead view and its minimap (overhead.c), the first-person
 * view (first_person.c), and the text under the maze (status.c). */
#ifndef MZ_GAME_FULL_SCREEN_PARTS_H
#define MZ_GAME_FULL_SCREEN_PARTS_H

#include "game/full_screen/ui.h"

/* The first two draw a square maze, and both make a position look square. */
enum mz_zoom {
	MZ_TWO_COLUMNS, /* a position takes two columns and a row */
	MZ_HALF_BLOCKS, /* a position takes a column and half a row */
	MZ_SKETCHED	/* a sketch, character for character */
};

/* Converts a size in the maze's coordinates to columns and rows. */
struct mz_pos mz_zoomed_size(enum mz_zoom zoom, struct mz_pos size);

/* Fills an area with the part of the maze whose top left is `corner`. In half
 * blocks, `corner` is in the lower half of its character, and its row should be
 * even, so that each cell shares a character with the wall below it. */
void mz_draw_overhead(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, enum mz_zoom zoom, struct mz_pos corner);

/* Draws the minimap in a box at the top of the area, with an arrow to the
 * nearest goal under it. `shown` is the part of the maze on the screen. */
void mz_draw_minimap(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, struct mz_area shown);

/* Draws a square maze as the player would see it, with a map in the corner. */
bool mz_draw_first_person(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, struct mz_error *err);

/* A message goes in the first of these places that it fits: the row after the
 * status, the rest of the status's row, the margin, and over the maze. */
struct mz_status_rows {
	uint32_t row;
	uint32_t far_row; /* the maze's edge that is further from the player */
	bool next_is_free;
	bool needs_title; /* the title has no row of its own */
	uint32_t margin;  /* the columns that are free at the right */
};

bool mz_draw_status(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_status_rows rows, struct mz_error *err);

#endif
