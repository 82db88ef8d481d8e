/* import/text/hidden.h: walls that a marker may be covering.
 *
 * Where one character shows both a cell and a side of it, a marker in that cell
 * hides the side. In a maze with no loops there is one way to settle it: the
 * side is open if the maze would otherwise fall apart.
 */
#ifndef MZ_IMPORT_TEXT_HIDDEN_H
#define MZ_IMPORT_TEXT_HIDDEN_H

#include "import/importer.h"

#define MZ_MOST_HIDDEN 2U

/* Starts out zeroed. Each side lies between the positions above and below it.
 */
struct mz_hidden {
	struct mz_pos sides[MZ_MOST_HIDDEN];
	size_t count;
	unsigned long long line; /* of the last */
};

/* Notes a side, which the importer then draws as a wall. Fails past the limit.
 */
bool mz_hide(struct mz_import *job, struct mz_hidden *hidden,
    struct mz_pos side, unsigned long long line);

/* Opens the sides that the job's finished maze needs. It refuses the maze if
 * either of two would do, and warns if it has loops and so leaves a doubt. */
bool mz_settle_hidden(struct mz_import *job, const struct mz_hidden *hidden);

#endif
