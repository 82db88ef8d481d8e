/* render/text/rows.h: a maze as rows of marks, one byte a position. */
#ifndef MZ_RENDER_TEXT_ROWS_H
#define MZ_RENDER_TEXT_ROWS_H

#include "maze/marks.h"
#include "maze/maze.h"

struct mz_picture {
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
bool mz_picture_init(struct mz_picture *picture, const struct mz_maze *maze,
    bool with_route, struct mz_error *err);

/* Rows must be asked for from the top down. */
void mz_picture_row(struct mz_picture *picture, uint32_t y, char *marks);
void mz_picture_free(struct mz_picture *picture);

#endif
