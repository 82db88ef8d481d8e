/* Pictures of two characters a position, which look square in a terminal. */
#include "import/text/page.h"

/* The evidence is that every wall comes as an aligned pair. */
static bool
walls_are_paired(const struct mz_page *page)
{
	for (size_t y = 0; y < mz_page_height(page); y++)
		for (size_t x = 0; x < page->width; x += 2)
			if ((mz_page_at(page, x, y) == MZ_PAGE_WALL) !=
			    (mz_page_at(page, x + 1, y) == MZ_PAGE_WALL))
				return mz_refuse(page->job->err,
				    "row %zu of the picture has half a wall, "
				    "at column %zu",
				    y + 1, page->indent + x + 1);
	return true;
}

/* Walls that only run from side to side are paired at any even width. */
static bool
has_upright(const struct mz_page *page)
{
	for (size_t y = 0; y < mz_page_height(page); y++)
		for (size_t x = 2; x < page->width; x += 2)
			if ((mz_page_at(page, x, y) == MZ_PAGE_WALL) !=
			    (mz_page_at(page, 0, y) == MZ_PAGE_WALL))
				return true;
	return page->job->options->from != NULL ||
	    mz_refuse(page->job->err, "nothing shows that it is double width");
}

bool
mz_import_double(struct mz_import *job)
{
	struct mz_page page;
	bool ok = mz_page_read(&page, job) && walls_are_paired(&page) &&
	    has_upright(&page) && mz_page_to_maze(&page, 2);

	mz_page_free(&page);
	return ok;
}
