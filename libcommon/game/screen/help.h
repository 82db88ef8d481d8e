/* game/screen/help.h: the keys of the full screen, and the words that list
 * them.
 */
#ifndef MZ_GAME_SCREEN_HELP_H
#define MZ_GAME_SCREEN_HELP_H

#include "game/game.h"

#define MZ_HELP_KEY '?'
#define MZ_PAUSE_KEY 'p'
#define MZ_BACK_KEY 'u'
#define MZ_RESTART_KEY 'r'
#define MZ_VIEW_KEY 'v'

/* This is the first of the key hints, and the last to be left out. */
#define MZ_HELP_HINT "? keys"

/* Writes a line for each key that this game has, and for each of its signs. */
void mz_put_full_help(struct mz_sink *out, const struct mz_game *game);

/* Writes as many of the main keys as fit in so many columns. */
void mz_put_key_hints(
    struct mz_sink *out, const struct mz_game *game, uint32_t columns);

#endif
