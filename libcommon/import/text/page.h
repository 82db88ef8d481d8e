/* import/text/page.h: the rows of a character picture, before it is known how
 * wide a position is. Titles, notes and indentation are left out. */
#ifndef MZ_IMPORT_TEXT_PAGE_H
#define MZ_IMPORT_TEXT_PAGE_H

#include "import/importer.h"
#include "import/text/markers.h"

#define MZ_PAGE_WALL '#'

struct mz_page {
	struct mz_import *job;
	struct mz_markers markers;
	uint32_t wall;

	/* The rows lie end to end in `text`, as MZ_PAGE_WALL, spaces, dots and
	 * markers, without their trailing spaces. */
	struct mz_sink text;
	struct mz_list row_ends;
	size_t indent, width; /* the width has no indent */
	size_t above, below;  /* rows of nothing but spaces */
};

/* Free the page whether or not this succeeds. */
bool mz_page_read(struct mz_page *page, struct mz_import *job);

static inline size_t
mz_page_height(const struct mz_page *page)
{
	return page->above + page->row_ends.count + page->below;
}

/* Returns a space for any place past the end of a row. */
char mz_page_at(const struct mz_page *page, size_t x, size_t y);

/* Makes the maze, from one or two characters a position. */
bool mz_page_to_maze(struct mz_page *page, size_t scale);
void mz_page_free(struct mz_page *page);

#endif
