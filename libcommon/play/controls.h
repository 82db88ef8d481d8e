/* play/controls.h: what each key does in a maze game. */
#ifndef MZ_PLAY_CONTROLS_H
#define MZ_PLAY_CONTROLS_H

#include "game/game.h"
#include "tui/keys.h"

/* This is for a square maze, where a key means the same everywhere. */
struct mz_action mz_action_of(const struct mz_mode *mode, enum mz_key key);

/* This is for any maze, and goes by the cell that the player is in. */
struct mz_action mz_action_in(const struct mz_game *game, enum mz_key key);

#endif
