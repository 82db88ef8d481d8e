/* quiz/monsters.h: the pack that is built in. */
#ifndef MAZE_PLAY_QUIZ_MONSTERS_H
#define MAZE_PLAY_QUIZ_MONSTERS_H

#include "pack.h"

/* Reads the built-in pack, as quiz_pack_read() does. Changing the order of its
 * monsters would change the game that each seed deals. */
bool quiz_pack_built_in(struct quiz_pack *pack, struct mz_error *err);

#endif
