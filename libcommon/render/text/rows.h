/* render/text/rows.h: a maze as rows of marks, one byte a position. */
#ifndef MZ_RENDER_TEXT_ROWS_H
#define MZ_RENDER_TEXT_ROWS_H

#include "maze/ends.h"
#include "maze/marks.h"

struct mz_text_rows {
	const struct mz_maze *maze;

	/* Ends and quest: position key times 256 plus the mark, sorted. */
	struct mz_list spots;
	size_t next_spot;

	/* The route through some rows. A whole second grid would double the
	 * memory that drawing needs. Zeroed when no route is drawn. */
	struct mz_grid band;
	uint32_t band_top;
};

/* Free the picture whether or not this succeeds. */
bool mz_text_rows_init(struct mz_text_rows *picture, const struct mz_maze *maze,
    bool with_route, struct mz_error *err);

/* Rows must be asked for from the top down. */
void mz_text_rows_next(struct mz_text_rows *picture, uint32_t y, char *marks);
void mz_text_rows_free(struct mz_text_rows *picture);

#endif
