/* play/search_frames.h: the frames of a search, for --animate. */
#ifndef MZ_PLAY_SEARCH_FRAMES_H
#define MZ_PLAY_SEARCH_FRAMES_H

#include "maze/search.h"
#include "maze/walk.h"
#include "render/text/sketch.h"
#include "render/text/style.h"

struct mz_search_frames {
	const struct mz_maze *maze;
	struct mz_search search;
	struct mz_walk walk;
	struct mz_node_set explored;
	struct mz_node_set bright; /* the frontier, or in the end the route */
	struct mz_sketch sketch;   /* only if the maze has a graph */
	bool over;
};

/* The maze must have been solved. Free the frames whether or not this succeeds.
 */
bool mz_search_frames_init(struct mz_search_frames *frames,
    const struct mz_maze *maze, struct mz_error *err);

/* Writes the next frame. After the last one, frames->over is set. */
bool mz_search_frames_next(struct mz_search_frames *frames,
    const struct mz_look *look, struct mz_sink *out, struct mz_error *err);
void mz_search_frames_free(struct mz_search_frames *frames);

#endif
