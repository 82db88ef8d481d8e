/* menu/menu.h: the menu that maze-play opens on a terminal, given no maze. */
#ifndef MAZE_PLAY_MENU_MENU_H
#define MAZE_PLAY_MENU_MENU_H

#include "../session.h"

void open_menu(struct session *session);

#endif
