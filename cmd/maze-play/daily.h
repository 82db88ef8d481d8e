/* daily.h: the maze of the day, which is the same for everyone. */
#ifndef MAZE_PLAY_DAILY_H
#define MAZE_PLAY_DAILY_H

#include "cli/option.h"
#include "maze/maze.h"

#define DAILY_DATE_SIZE sizeof "2000-01-01"

struct daily {
	bool wanted;
	char date[DAILY_DATE_SIZE];
};

/* The field is a struct daily. */
extern const struct cli_option daily_option;

/* The day changes at midnight UTC, so that it is the same everywhere. */
struct daily daily_today(void);

/* Generates a date's maze into a zeroed one. No release may change the maze of
 * a date. */
bool daily_make(
    const struct daily *daily, struct mz_maze *maze, struct mz_error *err);

#endif
