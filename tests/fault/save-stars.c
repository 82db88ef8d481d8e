/* Saves three stars for the campaign's second level, as winning it in the menu
 * would. */
#include <stdio.h>

#include "maze-play/menu/menu.h"

int
main(void)
{
	struct progress progress = { .stars = { 0, 3 } };
	struct mz_sink set_aside = { 0 };
	struct mz_error err = { 0 };
	const bool ok =
	    progress_sync(&progress, PROGRESS_SAVE, &set_aside, &err);

	mz_sink_free(&set_aside);
	mz_error_clear(&err);
	return !ok;
}
