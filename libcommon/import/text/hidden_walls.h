/* import/text/hidden_walls.h: walls that a marker may be covering.
 *
 * In half blocks and in drawings with underscores, one character shows both a
 * cell and the side above or below it, so a marker in the cell hides that side.
 * If the maze has no loops there is one answer: the side is open exactly if the
 * maze would otherwise be disconnected. */
#ifndef MZ_IMPORT_TEXT_HIDDEN_WALLS_H
#define MZ_IMPORT_TEXT_HIDDEN_WALLS_H

#include "import/importer.h"

#define MZ_MAX_HIDDEN 2U

/* Starts out zeroed. Each side separates the positions above and below it. */
struct mz_hidden_walls {
	struct mz_pos sides[MZ_MAX_HIDDEN];
	size_t count;
	unsigned long long line; /* of the last side, for messages */
};

/* Records a side, which the importer then draws as a wall. Fails if there are
 * too many. */
bool mz_add_hidden_wall(struct mz_import *job, struct mz_hidden_walls *hidden,
    struct mz_pos side, unsigned long long line);

/* Opens the sides that the job's finished maze needs to be connected. It
 * refuses the maze if either of two sides would do. It warns if a side stays
 * closed in a maze with loops, where that is only a guess. */
bool mz_resolve_hidden(
    struct mz_import *job, const struct mz_hidden_walls *hidden);

#endif
