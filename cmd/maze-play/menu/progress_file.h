/* menu/progress_file.h: keeps the campaign's progress beside the scores. */
#ifndef MAZE_PLAY_MENU_PROGRESS_FILE_H
#define MAZE_PLAY_MENU_PROGRESS_FILE_H

#include "../levels/progress.h"

/* Merges the stored progress into `progress`. A damaged file is renamed if
 * `may_move`, and `backup` then gets its new path and, in brackets, what was
 * wrong with it. A file that cannot be read, or is of a later version, is a
 * failure and is left as it is. */
bool progress_load(struct progress *progress, bool may_move,
    struct mz_sink *backup, struct mz_error *err);

/* Loads the file again, since another game may have saved meanwhile, and then
 * replaces it atomically. */
bool progress_save(
    struct progress *progress, struct mz_sink *backup, struct mz_error *err);

#endif
