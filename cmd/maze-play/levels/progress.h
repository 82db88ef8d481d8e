/* levels/progress.h: the stars that a player has earned, and their format. */
#ifndef MAZE_PLAY_LEVELS_PROGRESS_H
#define MAZE_PLAY_LEVELS_PROGRESS_H

#include "base/source.h"

/* A file may list more levels than this release has, and their stars are
 * kept. */
#define PROGRESS_MAX_LEVELS 1000U

/* Zeroed, it is that of a new player. */
struct progress {
	uint8_t stars[PROGRESS_MAX_LEVELS];
};

enum progress_reading { PROGRESS_READ, PROGRESS_DAMAGED, PROGRESS_TOO_NEW };

/* Reads a whole file, and leaves the progress zeroed unless the result is
 * PROGRESS_READ. For a damaged one, `why` gets the reason. Only a failure to
 * read or to allocate stays in the source's error. */
enum progress_reading progress_read(
    struct progress *progress, struct mz_source *source, struct mz_sink *why);

void progress_write(struct mz_sink *out, const struct progress *progress);

/* Gives each level the greater of its two counts of stars. */
void progress_merge(struct progress *progress, const struct progress *other);

/* Counts the levels that are unlocked: all up to the one after the last win. */
size_t progress_open_levels(const struct progress *progress);
unsigned progress_stars(const struct progress *progress);

#endif
