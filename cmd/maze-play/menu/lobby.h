/* menu/lobby.h: what the screens of the menu share, and the way from any of
 * them into a game and back. */
#ifndef MAZE_PLAY_MENU_LOBBY_H
#define MAZE_PLAY_MENU_LOBBY_H

#include "../levels/progress.h"
#include "../round.h"

struct lobby {
	struct session *session;
	struct progress progress;
	struct mz_sink set_aside; /* where a damaged file of progress went */
	bool has_ghosts;
	struct mz_sink log; /* a line for each game that was finished */
};

/* Returns the window's columns and rows. */
struct mz_pos lobby_window(const struct lobby *lobby);

/* Shows some text until a key is pressed. */
void lobby_tell(struct lobby *lobby, const char *title, struct mz_text text);

/* Plays a round that has a title. Returns whether it ended by itself, and not
 * by the player's leaving. Free the round in either case. */
bool lobby_play(struct lobby *lobby, struct round *round);

enum next_step { NEXT_MAZE, RETRY, BACK_TO_MENU };

/* Shows how a round ended, and asks what to do now. `next` is the label for
 * going on to another maze, or NULL if there is none. */
enum next_step lobby_ask_next(struct lobby *lobby, const struct round *round,
    struct mz_text text, const char *next);

/* Plays a maze with the usual ending, until the player stops retrying. The
 * model is a round that has not been played. */
enum next_step lobby_play_maze(
    struct lobby *lobby, const struct round *model, const char *next);

#endif
