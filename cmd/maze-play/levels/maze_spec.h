/* levels/maze_spec.h: describes a maze that maze-play generates for itself, and
 * generates it to fit a window. Nothing in this folder makes a system call. */
#ifndef MAZE_PLAY_LEVELS_MAZE_SPEC_H
#define MAZE_PLAY_LEVELS_MAZE_SPEC_H

#include "game/mode.h"
#include "gen/generate.h"

/* Any field but the mode and the size may be zero. */
struct maze_spec {
	const struct mz_mode *mode;
	uint32_t width, height; /* in cells; a round maze has `height` rings */
	const struct mz_tiling *tiling;
	const char *carver;
	uint32_t floors;
	enum mz_wrap wrap;
	double braid;
	unsigned pickups, doors;

	/* If this is set, the maze is shrunk to show whole in this many columns
	 * and rows. A window too small for any maze gets the smallest. */
	struct mz_pos window;
};

enum maze_size {
	SIZE_SMALL,
	SIZE_WINDOW,
	SIZE_FINE, /* it fills the window in half blocks */
	SIZE_HUGE, /* it scrolls */
	MAZE_SIZES
};

/* Sets the size of a spec whose other fields are set. */
void maze_spec_set_size(
    struct maze_spec *spec, struct mz_pos window, enum maze_size size);

/* Generates into a maze that holds only its seed. Free it whether or not this
 * succeeds. An impossible spec is a usage error. */
bool maze_spec_generate(
    const struct maze_spec *spec, struct mz_maze *maze, struct mz_error *err);

#endif
