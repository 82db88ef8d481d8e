/* game/screen/plain.h: a maze game on the plain screen, which is the
 * original's: lines of text, for a terminal of any size or a pipe. */
#ifndef MZ_GAME_SCREEN_PLAIN_H
#define MZ_GAME_SCREEN_PLAIN_H

#include "game/game.h"
#include "tui/scene.h"

/* Returns the state of a scene whose game has this outcome. */
static inline enum mz_scene_state
mz_scene_state_of(enum mz_outcome outcome)
{
	if (outcome == MZ_PLAYING)
		return MZ_SCENE_RUNNING;
	if (outcome == MZ_INTERRUPTED)
		return MZ_SCENE_INTERRUPTED;
	return outcome == MZ_QUIT ? MZ_SCENE_QUIT : MZ_SCENE_FINISHED;
}

struct mz_plain_ui {
	struct mz_game *game;
	const struct mz_sketch *sketch; /* needed if the maze has a graph */
};

/* A frame costs the size of the screen, whatever the size of the maze. */
struct mz_scene mz_plain_scene(struct mz_plain_ui *ui);

#endif
