/* menu/custom.h: the form on which a player sets up a game. */
#ifndef MAZE_PLAY_MENU_CUSTOM_H
#define MAZE_PLAY_MENU_CUSTOM_H

#include "lobby.h"

void custom_open(struct lobby *lobby);

#endif
