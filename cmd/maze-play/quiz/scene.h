/* quiz/scene.h: the guessing game on a screen of any size. */
#ifndef MAZE_PLAY_QUIZ_SCENE_H
#define MAZE_PLAY_QUIZ_SCENE_H

#include "rules.h"
#include "tui/scene.h"

/* The game must outlive the scene. No line is wider than the view. */
struct mz_scene quiz_scene(struct quiz_game *game);

#endif
