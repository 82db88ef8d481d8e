/* menu/progress_file.h: keeps the campaign's progress beside the scores. */
#ifndef MAZE_PLAY_MENU_PROGRESS_FILE_H
#define MAZE_PLAY_MENU_PROGRESS_FILE_H

#include "../levels/progress.h"

/* Adds what the file holds to the progress. A damaged file is given another
 * name if `may_move`, and `set_aside` gets words that say where it went and
 * why. One that cannot be read, or is of a later version, is a failure and is
 * left as it is. */
bool progress_load(struct progress *progress, bool may_move,
    struct mz_sink *set_aside, struct mz_error *err);

/* Loads the file again, since another game may have saved meanwhile, and then
 * replaces it all at once. */
bool progress_save(
    struct progress *progress, struct mz_sink *set_aside, struct mz_error *err);

#endif
