/* Pictures of two characters a position, which look square in a terminal. */
#include "import/text/page.h"

/* In a double-width picture every wall is an aligned pair of characters. */
static bool
check_pairs(const struct mz_page *page)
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

/* Walls that only run from side to side are paired at any even width, so some
 * row must change between wall and floor. */
static bool
check_uprights(const struct mz_page *page)
{
	for (size_t y = 0; y < mz_page_height(page); y++)
		for (size_t x = 2; x < page->width; x += 2)
			if ((mz_page_at(page, x, y) == MZ_PAGE_WALL) !=
			    (mz_page_at(page, 0, y) == MZ_PAGE_WALL))
				return true;
	if (page->job->options->from != NULL)
		return true;
	return mz_refuse(
	    page->job->err, "nothing shows that it is double width");
}

static bool
read_page(struct mz_page *page, struct mz_import *job)
{
	if (!mz_page_read(page, job))
		return false;
	return check_pairs(page) && check_uprights(page);
}

bool
mz_import_double(struct mz_import *job)
{
	struct mz_page page;
	bool ok = read_page(&page, job) && mz_page_to_maze(&page, 2);

	mz_page_free(&page);
	return ok;
}
