/* render/arrows.h: the words for a figure's ends, beside arrows or in a key,
 * and the room that the whole figure takes. */
#ifndef MZ_RENDER_ARROWS_H
#define MZ_RENDER_ARROWS_H

#include "render/canvas.h"
#include "render/figure.h"

/* Draws an end as an arrow, and returns false if it is to be a disc instead. */
bool mz_draw_arrow(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end);

struct mz_end_key_entry {
	const struct mz_symbol *end;
	struct mz_point disc;  /* its centre */
	struct mz_point words; /* the middle of their baseline */
};

/* An end inside the maze has no room for a long label, which goes in a row
 * under the figure, beside a copy of its disc. */
struct mz_end_key {
	struct mz_end_key_entry entries[2];
	size_t count;
	double radius, font_size;
	struct mz_extent extent; /* of the figure and the key together */
};

struct mz_end_key mz_end_key_of(const struct mz_figure *figure);

/* Returns a box around all that is drawn, without a mask's empty margin. */
struct mz_extent mz_figure_extent(const struct mz_figure *figure);

#endif
