/* render/omissions.h: what a format leaves out of a maze, so that the user can
 * be told. Each function here is the `omits` of some rows of mz_renderers. */
#ifndef MZ_RENDER_OMISSIONS_H
#define MZ_RENDER_OMISSIONS_H

#include "render/render.h"

enum mz_omission {
	MZ_OMITS_ROUTE = 1,
	MZ_OMITS_QUEST = 2,
	MZ_OMITS_PICKUPS = 4,
	MZ_OMITS_STATS = 8,
	MZ_OMITS_COVERED = 16, /* marks that lie under others */
	MZ_OMITS_GOAL_ON_START = 32,
	MZ_OMITS_LACK_OF_ENDS = 64,  /* a reader would find ends */
	MZ_OMITS_WALL_VALUE = 128,   /* a reader would swap wall and floor */
	MZ_OMITS_UNLESS_MARKS = 256, /* --marks would bring some of it back */
	MZ_OMITS_ENDS = 512,	     /* some or all */
	MZ_OMITS_BLOCKS = 1024,	     /* solid cells, and missing posts */
	MZ_OMITS_STAIRS = 2048,	     /* that an end stands on */
	MZ_OMITS_ALL_STAIRS = 4096,
	MZ_OMITS_WRAP = 8192,	    /* which gaps lead to which */
	MZ_OMITS_INNER_ENDS = 16384 /* those that are not gaps */
};

unsigned mz_text_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_vector_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_png_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_pbm_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_csv_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_micromouse_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_npy_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_tokens_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_dot_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_digits_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_mouse_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_tmx_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_stl_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);
unsigned mz_outline_omits(
    const struct mz_render *render, const struct mz_drawing *drawing);

/* Words a set of omissions, to follow "FORMAT does not show ". */
void mz_put_omissions(struct mz_sink *sink, unsigned omissions);

#endif
