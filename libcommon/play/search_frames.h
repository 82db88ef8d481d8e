/* play/search_frames.h: the frames of a search, for --animate. */
#ifndef MZ_PLAY_SEARCH_FRAMES_H
#define MZ_PLAY_SEARCH_FRAMES_H

#include "maze/ends.h"
#include "render/text/style.h"
#include "square/flood.h"

struct mz_search_frames {
	const struct mz_maze *maze;
	struct mz_flood flood;
	struct mz_grid explored,
	    bright; /* the frontier, or at last the route */
	bool over;
};

/* The maze must have been solved. Free the show whether or not this succeeds.
 */
bool mz_search_frames_init(struct mz_search_frames *show,
    const struct mz_maze *maze, struct mz_error *err);

/* Writes the next frame. After the last one, show->over is set. */
bool mz_search_frames_next(struct mz_search_frames *show,
    const struct mz_look *look, struct mz_sink *out, struct mz_error *err);
void mz_search_frames_free(struct mz_search_frames *show);

#endif
