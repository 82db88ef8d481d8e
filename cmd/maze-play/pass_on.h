/* pass_on.h: writes the maze after its game, as a filter does. */
#ifndef MAZE_PLAY_PASS_ON_H
#define MAZE_PLAY_PASS_ON_H

#include "game/game.h"
#include "options.h"

/* Starts out zeroed. */
struct passing {
	const struct mz_saver *saver; /* NULL if no maze is to be written */
	struct mz_sink numbered_path;
	const char *path;
	struct mz_quest unplayed_quest;

	/* While the game has the terminal as its standard output, `output` is a
	 * copy of the true one. */
	bool has_lent_output;
	int output;
};

/* Checks, before a game, that its files can be written and would destroy no
 * input. */
bool passing_prepare(
    struct passing *passing, struct cli_run *run, const struct play_args *args);

/* If the maze is to go down a pipe, the first of these points standard output
 * at the terminal for the game, and the second points it back. */
bool passing_lend_output(struct passing *passing, struct cli_run *run);
void passing_restore_output(struct passing *passing, struct cli_run *run);

/* Writes the maze, which takes over the game's walk and any quest that was not
 * played. */
bool passing_write(struct passing *passing, struct cli_run *run,
    struct mz_maze *maze, struct mz_game *game);

void passing_free(struct passing *passing);

#endif
