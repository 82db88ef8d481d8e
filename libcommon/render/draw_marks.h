/* render/draw_marks.h: the symbols on a figure, the arrows at its ends, its
 * key, and the room that the whole figure takes. */
#ifndef MZ_RENDER_DRAW_MARKS_H
#define MZ_RENDER_DRAW_MARKS_H

#include "render/draw.h"

struct mz_arrow {
	struct mz_point tail, tip;
	struct mz_point outer; /* its end that is further from the maze */
	struct mz_point outwards;
	struct mz_point label;	    /* the label's middle */
	struct mz_point half_label; /* half of the label's size */
};

/* These return false if an end has no arrow, and is drawn in its place. */
bool mz_find_arrow(const struct mz_figure *figure, const struct mz_symbol *end,
    struct mz_arrow *arrow);
bool mz_draw_arrow(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end);

/* Returns the middle of a box that stands `space` clear of a point, in some
 * direction. */
struct mz_point mz_beside(struct mz_point from, struct mz_point half,
    struct mz_point way, double space);

/* icons.c: gives the ends their icons, if the theme has any. Each is as large
 * as it should be, or as the room clear of all else allows. */
bool mz_place_icons(struct mz_figure *figure, const struct mz_theme *theme,
    struct mz_error *err);

/* These return a box around all that is drawn, without a mask's empty margin.
 * The second leaves out the key, which is a row under the figure. */
struct mz_extent mz_figure_extent(const struct mz_figure *figure);
struct mz_extent mz_extent_but_key(const struct mz_figure *figure);

#endif
