/* render/arrows.h: the words for a figure's ends and links, beside arrows or in
 * a key, and the room that the whole figure takes. */
#ifndef MZ_RENDER_ARROWS_H
#define MZ_RENDER_ARROWS_H

#include "render/canvas.h"
#include "render/figure.h"

/* Draws an end as an arrow, and returns false if it is to be a disc instead. */
bool mz_draw_arrow(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end);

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
