/* scores.h: the score file, and the state folder that holds it and the
 * campaign's progress. */
#ifndef MAZE_PLAY_SCORES_H
#define MAZE_PLAY_SCORES_H

#include "cli/run.h"
#include "game/mode.h"
#include "game/scores/score.h"

/* Writes the path of a file in the state folder, as a C string. */
bool state_path(struct mz_sink *path, const char *name, struct mz_error *err);

/* Makes each folder of such a path that is missing. */
bool state_make_folders(char *path, struct mz_error *err);

/* Opens a regular file. A FIFO or a device is refused, since reading it might
 * never end. Returns -1 after a failure, and with none if the file is only to
 * be read and does not exist. */
int state_open(const char *path, int access, struct mz_error *err);

/* Appends a game. Returns whether it was recorded as a win that beats every
 * earlier one in its maze and mode. Only then are its steps stored, for use as
 * a ghost. */
bool scores_add(struct mz_score *score, struct mz_error *err);

/* Starts out zeroed. Free `steps` afterwards. */
struct best_run {
	bool found;
	struct mz_score score; /* its seed and its run are not to be used */
	struct mz_sink steps;
};

/* Finds the best win in the maze and the mode of `key`. */
bool scores_find_best(
    const struct mz_score *key, struct best_run *best, struct mz_error *err);

/* Set `only` and zero the rest. Free `path` afterwards. */
struct score_list {
	const struct mz_mode *only; /* NULL for every mode */
	struct mz_sink path;
	uint64_t damaged, too_new; /* lines that were skipped */
};

/* Writes a table of the best results for each mode. */
bool scores_list(
    struct score_list *list, struct mz_sink *out, struct mz_error *err);

/* Prints those tables, with a warning of any lines that were skipped. */
void scores_show(struct cli_run *run, const struct mz_mode *only);

#endif
