/* game/full_screen/ui.h: a maze game on the full screen, and the state that
 * this interface adds to the game's. layout.c draws it.
 *
 * Coordinates in the maze are those of its picture in text, whose unit is a
 * position of a square maze, or a character of the sketch of any other. */
#ifndef MZ_GAME_FULL_SCREEN_UI_H
#define MZ_GAME_FULL_SCREEN_UI_H

#include "game/screen/plain.h"
#include "game/screen/words.h"
#include "maze/walk.h"

/* The minimap records where the player has been on a square bitmap of this
 * side, with a uint64_t for each row. */
#define MZ_MINIMAP_SIDE 64U

/* An overlay hides the maze and stops the clock. */
enum mz_overlay { MZ_NO_OVERLAY, MZ_PAUSE_OVERLAY, MZ_HELP_OVERLAY };

/* Set the first four fields, and zero the rest. Only `game` is required. */
struct mz_game_ui {
	struct mz_game *game;
	const struct mz_sketch *sketch; /* needed if the maze has a graph */
	const char *title;
	const char *subtitle; /* a line to read before the first move */

	struct mz_walk trail_end; /* how much of game->walk is in `trail` */
	struct mz_node_set trail;
	uint64_t minimap_trail[MZ_MINIMAP_SIDE];
	struct mz_list landmarks; /* the goals come first */
	size_t goal_count;

	bool has_scrolled;
	struct mz_pos corner; /* of the part of the maze that is shown */
	bool in_first_person;
	unsigned facing;

	bool hint_failed; /* the last key asked for a hint in vain */
	enum mz_overlay overlay;
	struct mz_panel panel; /* of the overlay */
	struct mz_sink help_text;
	int64_t clock_offset; /* the scene's clock minus the game's */
};

/* Free `ui` whether or not this succeeds. */
bool mz_ui_init(struct mz_game_ui *ui, struct mz_error *err);
void mz_ui_free(struct mz_game_ui *ui);

/* A frame costs the size of the screen, whatever the size of the maze. */
struct mz_scene mz_ui_scene(struct mz_game_ui *ui);

static inline struct mz_pos
mz_ui_maze_size(const struct mz_game_ui *ui)
{
	return mz_size_as_text(ui->game->maze, ui->sketch);
}

static inline struct mz_pos
mz_ui_pos_of(const struct mz_game_ui *ui, uint64_t node)
{
	return mz_spot_as_text(ui->game->maze, ui->sketch, node);
}

/* Returns where `pos` falls when the maze is shrunk to the size `to`. */
static inline struct mz_pos
mz_ui_scale_pos(
    const struct mz_game_ui *ui, struct mz_pos pos, struct mz_pos to)
{
	const struct mz_pos size = mz_ui_maze_size(ui);

	return (struct mz_pos){
		(uint32_t)((uint64_t)MZ_MIN(pos.x, size.x - 1) * to.x / size.x),
		(uint32_t)((uint64_t)MZ_MIN(pos.y, size.y - 1) * to.y / size.y)
	};
}

/* layout.c: divides the full screen between the maze, the minimap and the
 * status line, and draws them. */

/* The rows kept for the status line. The maze may take all the others. */
#define MZ_STATUS_ROWS 1U

/* This is the scene's draw(). */
bool mz_draw_ui(void *self, struct mz_screen *screen, struct mz_error *err);

/* The parts of the full screen, which layout.c arranges. overhead.c has the
 * view from above and its minimap, and first_person.c the other view. */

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
mz_is_door_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_DOOR || mark == MZ_MARK_UNLOCKED;
}

#endif
