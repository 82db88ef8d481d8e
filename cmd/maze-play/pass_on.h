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
	enum mz_form came_as;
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
