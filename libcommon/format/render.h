/* format/render.h: pictures of mazes, behind one table. */
#ifndef MZ_RENDER_H
#define MZ_RENDER_H

#include "base/progress.h"
#include "look/style.h"
#include "maze/maze.h"

struct mz_render_options {
	struct mz_look look;
};

/* One output file in the making. */
struct mz_render {
	struct mz_sink *out;
	const struct mz_render_options *options;
	struct mz_progress *progress;
	struct mz_error *err;
};

/* The maze between `start` and `end`, then any measurements. */
bool mz_render_text(struct mz_render *render, struct mz_maze *maze);

#endif
