/* Pictures of one character a position, with #, %, X or blocks for walls. */
#include "import/text/page.h"

bool
mz_import_chars(struct mz_import *job)
{
	struct mz_page page;
	bool ok = mz_page_read(&page, job) && mz_page_to_maze(&page, 1);

	mz_page_free(&page);
	return ok;
}
