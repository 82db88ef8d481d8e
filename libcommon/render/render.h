/* render/render.h: pictures of mazes, behind one table. */
#ifndef MZ_RENDER_RENDER_H
#define MZ_RENDER_RENDER_H

#include "base/progress.h"
#include "maze/ends.h"
#include "render/text/style.h"

struct mz_paper {
	const char *name, *about;
	double width, height; /* in points */
};

extern const struct mz_paper mz_papers[];

/* Zeroed, every one has its default. */
struct mz_render_options {
	struct mz_look look;
	const char *title;
	bool no_solution, heat, marks, answers;
	uint64_t wall_width, corridor_width; /* in pixels */
	uint64_t per_page;
	size_t paper;
};

/* One output file in the making. */
struct mz_render {
	struct mz_sink *out;
	const struct mz_render_options *options;
	struct mz_progress *progress;
	struct mz_error *err;

	void *state;	   /* the renderer's own, between mazes */
	uint32_t lacking;  /* a character that could not be drawn, or 0 */
	uint64_t unsolved; /* mazes whose answer is that there is none */
};

/* What a format can do. */
enum {
	MZ_BINARY = 1,	/* it must not go to a terminal */
	MZ_MANY = 2,	/* one file holds any number of mazes */
	MZ_PICTURE = 4, /* it is for eyes, and can have a title and heat */
	MZ_DRAWN = 8,	/* its walls and corridors have widths */
	MZ_PAGED = 16
};

struct mz_renderer {
	const char *name, *about, *extension;
	unsigned traits;

	/* It may solve and measure the maze. Measurements that the maze carries
	 * must have been taken. */
	bool (*draw)(struct mz_render *render, struct mz_maze *maze);

	/* If set, to be called after the last maze, even after a failure. */
	bool (*finish)(struct mz_render *render);
};

/* The first is the default. */
extern const struct mz_renderer mz_renderers[];

bool mz_render_text(struct mz_render *render, struct mz_maze *maze);
bool mz_render_svg(struct mz_render *render, struct mz_maze *maze);
bool mz_render_png(struct mz_render *render, struct mz_maze *maze);
bool mz_render_pbm(struct mz_render *render, struct mz_maze *maze);
bool mz_render_pdf(struct mz_render *render, struct mz_maze *maze);
bool mz_finish_pdf(struct mz_render *render);
bool mz_render_csv(struct mz_render *render, struct mz_maze *maze);
bool mz_render_micromouse(struct mz_render *render, struct mz_maze *maze);

#endif
