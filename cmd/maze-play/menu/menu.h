/* menu/menu.h: what a bare maze-play opens on a terminal. */
#ifndef MAZE_PLAY_MENU_MENU_H
#define MAZE_PLAY_MENU_MENU_H

#include "../session.h"
#include "lobby.h"

/* The form on which a player sets up a game. */

void open_menu(struct session *session);

#endif
