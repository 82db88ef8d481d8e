/* state.h: the folder where scores and progress are kept. */
#ifndef MAZE_PLAY_STATE_H
#define MAZE_PLAY_STATE_H

#include "base/error.h"

/* Writes the path of a file in that folder, as a C string. */
bool state_path(struct mz_sink *path, const char *name, struct mz_error *err);

/* Makes each folder of such a path that is missing. */
bool state_make_folders(char *path, struct mz_error *err);

/* Opens a regular file. A FIFO or a device is refused, since reading it might
 * never end. Returns -1 after a failure. */
int state_open(const char *path, int access, struct mz_error *err);

#endif
