/* game/screen/controls.h: what each key does in a maze game. */
#ifndef MZ_GAME_SCREEN_CONTROLS_H
#define MZ_GAME_SCREEN_CONTROLS_H

#include "game/game.h"
#include "tui/keys.h"

/* In a maze with a graph, the side that a key means depends on the cell that
 * the player is in. */
struct mz_action mz_action_for_key(const struct mz_game *game, enum mz_key key);

#endif
