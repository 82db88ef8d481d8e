/* game/screen/stage.h: a maze game on the full screen. The other files of this
 * folder each draw one part of it. */
#ifndef MZ_GAME_SCREEN_STAGE_H
#define MZ_GAME_SCREEN_STAGE_H

#include "game/game.h"
#include "maze/walk.h"
#include "render/text/sketch.h"
#include "tui/panel.h"

/* The small map records where the player has been on a grid of this side, with
 * a word for each row. */
#define MZ_CHART_SIDE 64U

/* Each of these hides the maze and stops the clock. */
enum mz_cover { MZ_NO_COVER, MZ_PAUSED, MZ_HELPING };

/* Set the first four, of which all but the game may be NULL, and zero the rest.
 */
struct mz_stage {
	struct mz_game *game;
	const struct mz_sketch *sketch; /* needed if the maze has a graph */
	const char *title;
	const char *aside; /* a line to read before the first move */

	struct mz_walk followed; /* the player's walk, as far as it is known */
	struct mz_node_set trail;
	uint64_t charted[MZ_CHART_SIDE];
	struct mz_list landmarks; /* the goals come first */
	size_t goal_count;

	bool has_scrolled;
	struct mz_pos corner; /* of the part of the maze that is shown */
	bool in_first_person;
	unsigned facing;

	bool lacked_hint; /* the last key asked for one, and there is none */
	enum mz_cover cover;
	struct mz_panel help;
	struct mz_sink help_text;
	int64_t time_off; /* the scene's clock, less the game's */
};

/* Free the stage whether or not this succeeds. */
bool mz_stage_init(struct mz_stage *stage, struct mz_error *err);
void mz_stage_free(struct mz_stage *stage);

/* A frame costs the size of the screen, whatever the size of the maze. */
struct mz_scene mz_stage_scene(struct mz_stage *stage);

/* The maze is measured in spots: its positions, or its sketch's characters. */
static inline struct mz_pos
mz_stage_size(const struct mz_stage *stage)
{
	return mz_size_as_text(stage->game->maze, stage->sketch);
}

static inline struct mz_pos
mz_stage_spot(const struct mz_stage *stage, uint64_t node)
{
	return mz_spot_as_text(stage->game->maze, stage->sketch, node);
}

/* Returns where a spot falls when the maze is shrunk to the given size. */
static inline struct mz_pos
mz_shrink_spot(
    const struct mz_stage *stage, struct mz_pos spot, struct mz_pos to)
{
	const struct mz_pos size = mz_stage_size(stage);

	return (struct mz_pos){
		(uint32_t)((uint64_t)MZ_MIN(spot.x, size.x - 1) * to.x /
		    size.x),
		(uint32_t)((uint64_t)MZ_MIN(spot.y, size.y - 1) * to.y / size.y)
	};
}

#endif
