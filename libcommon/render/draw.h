/* render/draw.h: draws a figure on a canvas. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/canvas.h"
#include "render/figure.h"

void mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure);

/* These draw its parts, from the bottom up. */
void mz_draw_floor(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_route(struct mz_path *path, const struct mz_figure *figure);

/* Draws corridors that stand apart from one another, which is what makes a
 * weave's crossings plain. This takes the place of the walls and the heat. */
void mz_draw_inset(struct mz_path *path, const struct mz_figure *figure);

/* These draw the parts of a maze with a graph. The last marks the stairs and
 * the wrapped passages, and numbers the floors. */
void mz_trace_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place);
void mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_rim(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_links(struct mz_path *path, const struct mz_figure *figure);

/* Whether all stairs and wrapped passages have room for their letters. */
bool mz_links_are_lettered(const struct mz_figure *figure);

/* draw_marks.c: the symbols on a figure, the arrows at its ends, its key, and
 * the room that the whole figure takes. */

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
