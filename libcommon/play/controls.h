/* play/controls.h: what each key does in a maze game. */
#ifndef MZ_PLAY_CONTROLS_H
#define MZ_PLAY_CONTROLS_H

#include "game/game.h"
#include "tui/keys.h"

struct mz_action mz_action_of(const struct mz_mode *mode, enum mz_key key);

#endif
