/* outputs.h: checks a game's files before it is played, so that no game is
 * lost. */
#ifndef MAZE_PLAY_OUTPUTS_H
#define MAZE_PLAY_OUTPUTS_H

#include "base/random.h"
#include "cli/run.h"
#include "game/game.h"
#include "options.h"

/* Does that for --result, whose name must also promise nothing but JSON. */
bool check_result(struct cli_run *run, const struct play_args *args);

/* How a game went, as one line of JSON for --result. */

/* A result is result_begin(), any number of counts, and result_end(). A count
 * of UINT64_MAX is unknown, and is written as null. */
void result_begin(struct mz_sink *out, enum mz_outcome outcome,
    const char *mode, const struct mz_seed *seed, int64_t played);
void result_add(struct mz_sink *out, const char *key, uint64_t count);
void result_end(struct mz_sink *out);

bool result_write(
    const char *path, const struct mz_sink *result, struct mz_error *err);

/* Writes the maze after its game, as a filter does. */

/* Starts out zeroed. */
struct passing {
	const struct mz_saver *saver; /* NULL if no maze is to be written */
	struct mz_sink numbered_path;
	const char *path;
	enum mz_form input_form;
	struct mz_quest unplayed_quest;
};

/* Checks, before a game, that its files can be written and would destroy no
 * input. */
bool passing_prepare(
    struct passing *passing, struct cli_run *run, const struct play_args *args);

/* Whether the maze is to go to standard output. */
bool passing_takes_output(const struct passing *passing);

/* After a game that was shown elsewhere, this sends the maze to standard output
 * in the form that it came in, unless the user has said what to write. */
void passing_by_default(struct passing *passing, const struct play_args *args);

/* Writes the maze, which takes over the game's walk and any quest that was not
 * played. */
bool passing_write(struct passing *passing, struct cli_run *run,
    struct mz_maze *maze, struct mz_game *game);

void passing_free(struct passing *passing);

#endif
