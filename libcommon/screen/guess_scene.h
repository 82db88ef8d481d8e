/* screen/guess_scene.h: the guessing game on a screen of any size. */
#ifndef MZ_GUESS_SCENE_H
#define MZ_GUESS_SCENE_H

#include "game/guess.h"
#include "screen/scene.h"

/* The game must outlive the scene. No line is wider than the view. */
struct mz_scene mz_guess_scene(struct mz_guess *game);

#endif
