/* game/full_screen/ui.h: a maze game on the full screen, and the state that
 * this interface adds to the game's. layout.c draws it.
 *
 * Coordinates in the maze are those of its picture in text, whose unit is a
 * position of a square maze, or a character of the sketch of any other. */
#ifndef MZ_GAME_FULL_SCREEN_UI_H
#define MZ_GAME_FULL_SCREEN_UI_H

#include "game/game.h"
#include "maze/walk.h"
#include "render/text/sketch.h"
#include "tui/panel.h"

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

#endif
