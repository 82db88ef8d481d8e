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

/* sprites.c: how each thing in a maze looks on the full screen. */

/* Every colour is a mid tone, or comes with its own background, and so shows on
 * a dark theme and on a light one. No two sprites differ by colour alone. */
struct mz_sprite {
	enum mz_mark mark;
	uint16_t wide[2], narrow; /* in two columns, and in one */
	struct mz_attr attr;
	uint8_t color; /* as a half block; 0 is none */
};

/* A mark with no sprite of its own is drawn as its ASCII character. */
struct mz_sprite mz_sprite_of(enum mz_mark mark);

/* Returns what the game shows at a node, with the goals and the trail added. A
 * goal shows through fog. `self` is the struct mz_game_ui. */
enum mz_mark mz_ui_mark(const void *self, uint64_t node);

/* Returns a mark's sprite, adjusted for a shut exit or a lack of colour. */
struct mz_sprite mz_sprite_in_game(
    const struct mz_game_ui *ui, const struct mz_look *look, enum mz_mark mark);

/* Does the same for whatever is at a node. A door and its box have the same
 * number and colour. */
struct mz_sprite mz_sprite_at(
    const struct mz_game_ui *ui, const struct mz_look *look, uint64_t node);

/* Does the same for a position of a square maze. Any outside it is floor. */
static inline struct mz_sprite
mz_sprite_at_pos(
    const struct mz_game_ui *ui, const struct mz_look *look, struct mz_pos pos)
{
	if (!mz_grid_has(&ui->game->maze->grid, pos))
		return mz_sprite_of(MZ_MARK_FLOOR);
	return mz_sprite_at(ui, look, mz_node_at(pos));
}

static inline bool
mz_is_fog_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_LIGHT_FOG || mark == MZ_MARK_THICK_FOG;
}

static inline bool
mz_is_door_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_DOOR || mark == MZ_MARK_UNLOCKED;
}

#endif
