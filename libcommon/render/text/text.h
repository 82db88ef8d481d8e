/* render/text/text.h: a maze as rows of marks, one byte a position. */
#ifndef MZ_RENDER_TEXT_TEXT_H
#define MZ_RENDER_TEXT_TEXT_H

#include "maze/ends.h"
#include "maze/marks.h"

struct mz_placed_mark;

struct mz_text_rows {
	const struct mz_maze *maze;
	struct mz_placed_mark *marks; /* the ends and the quest, sorted */
	size_t mark_count, next_mark;
	bool as_original;

	/* The band holds the route through some of the rows. A whole second
	 * grid would double the memory that drawing needs. */
	bool with_route;
	struct mz_grid band;
	uint32_t band_top;
};

/* Whether a reader needs the letters S and G to find the ends of the maze. */
bool mz_text_needs_letters(const struct mz_maze *maze, struct mz_error *err);

/* The ends get letters if a reader needs them, and those cover all other marks.
 * With `as_original` only moved ends get letters, under the pickups and the
 * quest. Free the rows whether or not this succeeds. */
bool mz_text_rows_init(struct mz_text_rows *rows, const struct mz_maze *maze,
    bool with_route, bool as_original, struct mz_error *err);

/* Rows must be asked for from the top down. `marks` needs room for the width of
 * the grid and MZ_ROW_SLACK bytes more. */
void mz_text_rows_next(struct mz_text_rows *rows, uint32_t y, char *marks);
void mz_text_rows_free(struct mz_text_rows *rows);

#endif
