/* menu/campaign.h: the list of levels, and the screens before and after each.
 */
#ifndef MAZE_PLAY_MENU_CAMPAIGN_H
#define MAZE_PLAY_MENU_CAMPAIGN_H

#include "lobby.h"

/* Reads the progress that is stored, and tells the player of any trouble. */
void campaign_load(struct lobby *lobby);

void campaign_open(struct lobby *lobby);

#endif
