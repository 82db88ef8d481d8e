/* quiz/monsters.h: the pack that is built in. */
#ifndef MAZE_PLAY_QUIZ_MONSTERS_H
#define MAZE_PLAY_QUIZ_MONSTERS_H

#include "pack.h"

/* As mz_pack_read(). Seeds keep their games only while its order stays. */
bool mz_pack_built_in(struct mz_pack *pack, struct mz_error *err);

#endif
