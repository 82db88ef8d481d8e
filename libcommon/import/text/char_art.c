/* Character pictures: finds the layout, and hands the rows to the legend. */
#include "import/text/char_art.h"
#include "import/text/legend.h"

/* Whether to use a layout: the one that the user named, or one that is seen. */
static bool
takes_layout(struct mz_import *job, const char *name, bool is_seen)
{
	if (job->options->from != NULL)
		return strcmp(job->format, name) == 0;
	if (is_seen)
		job->format = name;
	return is_seen;
}

static bool
read_page(struct mz_page *page)
{
	struct mz_import *job = page->job;
	struct mz_legend_hints hints = { .needs_evidence = page->is_unusual };
	struct mz_hidden hidden = { 0 };

	if (takes_layout(job, "blocks", mz_has_part_blocks(page))) {
		hints.needs_evidence = true;
		if (!mz_split_blocks(page, &hidden))
			return false;
		if (hidden.count == 0 && mz_is_double(page) && !mz_halve(page))
			return false;
	} else if (takes_layout(job, "spaced", mz_is_spaced(&page->sheet))) {
		if (!mz_close_up(page))
			return false;
	} else {
		mz_page_drop_margins(page);
		if (takes_layout(job, "double", mz_is_double(page)) &&
		    !mz_halve(page))
			return false;
	}
	return mz_symbol_grid_to_maze(job, &page->sheet, hints) &&
	    mz_settle_hidden(job, &hidden);
}

bool
mz_import_picture(struct mz_import *job)
{
	struct mz_page page;
	const bool ok = mz_page_read(&page, job) && read_page(&page);

	job->resembles &= page.is_plausible;
	mz_symbol_grid_free(&page.sheet);
	return ok;
}
