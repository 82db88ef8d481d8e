/* menu/menu.h: the menu that maze-play opens on a terminal, given no maze. */
#ifndef MAZE_PLAY_MENU_MENU_H
#define MAZE_PLAY_MENU_MENU_H

#include "../levels/levels.h"
#include "../session.h"

void open_menu(struct session *session);

/* screens.c: the menu's state, and the screens that its entries share. */

struct menu {
	struct session *session;
	struct progress progress;
	struct mz_sink backup; /* as for progress_sync() */
	bool has_ghosts;
	struct mz_sink log; /* a line for each game that was finished */
};

/* Returns the window's columns and rows. */
struct mz_pos menu_window_size(const struct menu *menu);

/* Plays a round that has a title. Returns true if it was won or lost, and false
 * if the player left it. Free the round in either case. */
bool menu_play_round(struct menu *menu, struct round *round);

enum next_step { NEXT_MAZE, RETRY, BACK_TO_MENU };

/* Shows `text` over a round that has ended, frees it, and asks what to do now.
 * `next` labels going on to another maze, or is NULL if there is none. */
enum next_step menu_ask_next(struct menu *menu, const struct round *round,
    struct mz_sink *text, const char *next);

/* Plays a maze and shows its summary, until the player stops retrying. Each try
 * is a copy of `model`, a round that has not been played. */
enum next_step menu_play_maze(
    struct menu *menu, const struct round *model, const char *next);

/* campaign.c: the campaign's screens, and its file beside the scores. */

/* Loads the progress, or saves it, and tells the player of any problem. */
void campaign_sync(struct menu *menu, bool saves);

/* Shows the list of levels, and plays those that are chosen. */
void campaign_open(struct menu *menu);

enum progress_access { PROGRESS_PEEK, PROGRESS_LOAD, PROGRESS_SAVE };

/* Merges the stored progress into `progress`, even before a save, since another
 * game may have saved meanwhile. A save is atomic. Unless it only peeks, it
 * renames a damaged file, and `backup` gets the new path and, in brackets, the
 * fault. A file that is unreadable or too new is a failure, and is kept. */
bool progress_sync(struct progress *progress, enum progress_access access,
    struct mz_sink *backup, struct mz_error *err);

#endif
