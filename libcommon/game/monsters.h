/* game/monsters.h: the pack that is built in. */
#ifndef MZ_MONSTERS_H
#define MZ_MONSTERS_H

#include "game/pack.h"

/* As mz_pack_read(). Seeds keep their games only while its order stays. */
bool mz_pack_built_in(struct mz_pack *pack, struct mz_error *err);

#endif
