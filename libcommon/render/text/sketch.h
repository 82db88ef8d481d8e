/* render/text/sketch.h: a maze with a graph, drawn in the cells of a terminal.
 *
 * Its geometry is the same as a picture's, at a few characters to a cell. Walls
 * are half blocks, which are nearly square, or else stars. */
#ifndef MZ_RENDER_TEXT_SKETCH_H
#define MZ_RENDER_TEXT_SKETCH_H

#include "maze/marks.h"
#include "maze/maze.h"
#include "render/floor_plan.h"

/* The first line of a printed sketch begins with this. */
#define MZ_SKETCH_HEADING "a maze of cells on "

struct mz_sketch {
	const struct mz_maze *maze;
	struct mz_floor_plan plan; /* in half blocks */
	uint32_t width, height;	   /* in characters */

	/* These have an item for each character. */
	uint8_t *ink;
	char *letters;	  /* what shows if nothing else does, or 0 */
	uint32_t *owners; /* the slot of the cell around it, plus 1; or 0 */
};

/* Free the sketch whether or not this succeeds. */
bool mz_sketch_init(
    struct mz_sketch *sketch, const struct mz_maze *maze, struct mz_error *err);
void mz_sketch_free(struct mz_sketch *sketch);

/* A square maze has no sketch, and each of its positions is a character. These
 * serve for either kind of maze, and the sketch may be NULL for a square one.
 */
static inline struct mz_pos
mz_size_as_text(const struct mz_maze *maze, const struct mz_sketch *sketch)
{
	if (sketch == NULL || maze->graph == NULL)
		return (struct mz_pos){ maze->grid.width, maze->grid.height };
	return (struct mz_pos){ sketch->width, sketch->height };
}

/* Returns the character in the middle of a node. */
struct mz_pos mz_spot_as_text(
    const struct mz_maze *maze, const struct mz_sketch *sketch, uint64_t node);

/* Letters the stairs and the wrapped passages, and may then draw the maze's
 * route in dots. */
void mz_sketch_annotate(struct mz_sketch *sketch, bool with_route);

/* mark() says what a cell shows. Fog covers the whole cell, and any other mark
 * stands in its middle. */
struct mz_sketch_view {
	const struct mz_sketch *sketch;
	bool half_blocks;
	enum mz_mark (*mark)(const void *context, uint64_t node);
	const void *context;
};

/* Fills `marks` for `count` characters, from `first` rightwards. */
void mz_sketch_marks(const struct mz_sketch_view *view, struct mz_pos first,
    uint32_t count, char *marks);

/* Gives each character of a row the heat of its cell, or with `only_middles`
 * just the one in the middle. A wall has none. */
void mz_sketch_heat(const struct mz_sketch_view *view, uint32_t y,
    const uint8_t *heat, bool only_middles, uint8_t *row);

#endif
