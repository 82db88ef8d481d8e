/* render/arrows.h: the words for a figure's ends and links, beside arrows or in
 * a key, and the room that the whole figure takes. */
#ifndef MZ_RENDER_ARROWS_H
#define MZ_RENDER_ARROWS_H

#include "render/canvas.h"
#include "render/figure.h"

struct mz_arrow {
	struct mz_point tail, tip;
	struct mz_point outer,
	    outwards;		    /* its end that is further from the maze */
	struct mz_point label;	    /* the label's middle */
	struct mz_point half_label; /* half of the label's size */
};

/* These return false if an end has no arrow, and is to be drawn in its place.
 */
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

struct mz_key_entry {
	struct mz_named_symbol named;
	struct mz_point symbol; /* its centre */
	struct mz_point words;	/* the middle of their baseline */
};

/* A row under the figure explains the marks of links. An end inside the maze
 * has no room for a long label, which goes there too. */
struct mz_figure_key {
	struct mz_key_entry entries[2 + MZ_LEGEND_WORDS];
	size_t count;
	double radius, font_size;
	struct mz_extent without; /* of the figure alone */
	struct mz_extent extent;  /* of the figure and the key together */
};

struct mz_figure_key mz_key_of_figure(const struct mz_figure *figure);

/* Returns a box around all that is drawn, without a mask's empty margin. */
struct mz_extent mz_figure_extent(const struct mz_figure *figure);

#endif
