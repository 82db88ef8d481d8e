/* maze.h: loads a maze, plays it and records the game. */
#ifndef MAZE_PLAY_MAZE_H
#define MAZE_PLAY_MAZE_H

#include "session.h"

void play_maze(struct session *session);

#endif
