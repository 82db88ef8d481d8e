/* tui/playback.h: a show as it stands at any one of its steps. */
#ifndef MZ_TUI_PLAYBACK_H
#define MZ_TUI_PLAYBACK_H

#include "maze/moves.h"
#include "tui/show.h"

struct mz_playback {
	const struct mz_show *show;
	uint64_t step;

	/* This has the walls as they are now, and borrows all else from the
	 * show's maze. It has a route only at the last step. */
	struct mz_maze maze;

	/* The walker is at `spot`, and came from `last_spot`. With no walker,
	 * `spot` is where a search last looked. */
	bool has_walker;
	uint64_t spot, last_spot;

	uint8_t *shades; /* an enum mz_shade for each place, row by row */
	size_t events_done;
	struct mz_list wandering;
	struct mz_grid own_grid;
	struct mz_graph *own_graph;
};

/* The playback is then before the first step. Free it whether or not this
 * succeeds. */
bool mz_playback_init(struct mz_playback *playback, const struct mz_show *show,
    struct mz_error *err);

/* Goes to a step from 1 to the last. Going back starts again from the
 * beginning. */
bool mz_playback_seek(
    struct mz_playback *playback, uint64_t step, struct mz_error *err);
void mz_playback_free(struct mz_playback *playback);

static inline bool
mz_playback_is_over(const struct mz_playback *playback)
{
	return playback->step == mz_last_step(playback->show);
}

/* At the last step, a carving is all floor, and a search has no frontier. */
static inline enum mz_shade
mz_shade_of(const struct mz_playback *playback, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	const enum mz_shade shade =
	    playback->shades[(size_t)pos.y * playback->maze.grid.width + pos.x];

	if (!mz_playback_is_over(playback))
		return shade;
	if (playback->show->kind == MZ_CARVING)
		return MZ_SHADE_FLOOR;
	return shade == MZ_SHADE_FRONTIER ? MZ_SHADE_EXPLORED : shade;
}

#endif
