/* play/scene.h: a maze game on a screen of any size. */
#ifndef MZ_PLAY_SCENE_H
#define MZ_PLAY_SCENE_H

#include "game/game.h"
#include "tui/scene.h"

/* A frame costs the size of the screen, whatever the size of the maze. */
struct mz_scene mz_maze_scene(struct mz_game *game);

#endif
