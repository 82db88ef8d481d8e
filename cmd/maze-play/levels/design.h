/* levels/design.h: a maze that the game makes for itself, to fit a window.
 * Nothing in this folder touches the system. */
#ifndef MAZE_PLAY_LEVELS_DESIGN_H
#define MAZE_PLAY_LEVELS_DESIGN_H

#include "game/mode.h"
#include "gen/generate.h"

/* Any field but the mode and the size may be zero. */
struct design {
	const struct mz_mode *mode;
	uint32_t width, height; /* in cells; a round maze has `height` rings */
	const struct mz_tiling *tiling;
	const char *carver;
	uint32_t floors;
	enum mz_wrap wrap;
	double braid;
	unsigned pickups, doors;

	/* If this is set, the maze is cut down to show whole in so many columns
	 * and rows. A window too small for any maze gets the least. */
	struct mz_pos window;
};

enum design_size {
	DESIGN_SMALL,
	DESIGN_FILLS_WINDOW,
	DESIGN_FINE, /* it fills the window in half blocks */
	DESIGN_HUGE, /* it scrolls */
	DESIGN_SIZES
};

/* Sets the size of a design whose other fields are set. */
void design_size_for(
    struct design *design, struct mz_pos window, enum design_size size);

/* Fills in a maze that holds only its seed. Free it whether or not this
 * succeeds. A design that no seed could make is a usage error. */
bool design_make(
    const struct design *design, struct mz_maze *maze, struct mz_error *err);

#endif
