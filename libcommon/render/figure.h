/* render/figure.h: the geometry that every picture of a maze shares.
 *
 * In a lattice, even rows and columns are as thin as a wall and odd ones as
 * wide as a corridor. In any other grid every position is the same square.
 * Lengths are in pixels from the maze's top left; vector formats scale them as
 * they please.
 */
#ifndef MZ_RENDER_FIGURE_H
#define MZ_RENDER_FIGURE_H

#include "maze/ends.h"

#define MZ_HEAT_LEVELS 48U

/* On one position, later symbols cover earlier ones. Heat level n is
 * MZ_HEAT_COLOR + n - 1. */
enum mz_color {
	MZ_BLACK,
	MZ_WHITE,
	MZ_ROUTE_COLOR,
	MZ_PICKUP_COLOR,
	MZ_GUIDE_COLOR,
	MZ_BOX_COLOR,
	MZ_DOOR_COLOR,
	MZ_GOAL_COLOR,
	MZ_START_COLOR,
	MZ_HEAT_COLOR,
	MZ_COLORS = MZ_HEAT_COLOR + MZ_HEAT_LEVELS
};

/* As 0xRRGGBB. */
uint32_t mz_rgb(unsigned color);

/* Kinds differ in shape or label too, to survive a black-and-white printer. */
enum mz_shape { MZ_DISC, MZ_SQUARE, MZ_DIAMOND, MZ_TRIANGLE, MZ_HOUSE };

/* Convex and clockwise, about the centre, for a radius of 1. For the disc,
 * every other point is a corner to be rounded off. */
struct mz_outline {
	size_t count;
	double at[8][2];
};

extern const struct mz_outline mz_outlines[];

struct mz_symbol {
	struct mz_pos pos;
	enum mz_color color;
	enum mz_shape shape;
	const char *label;
};

/* Ends are drawn after all other symbols, so that nothing hides them. */
static inline bool
mz_is_end(const struct mz_symbol *symbol)
{
	return symbol->shape == MZ_DISC;
}

struct mz_point {
	double x, y;
};

struct mz_figure_options {
	uint32_t wall, corridor; /* 0 to suit the maze */
	bool route, symbols, heat;
};

struct mz_figure {
	const struct mz_maze *maze;
	bool thin, route;
	uint32_t wall, corridor;
	uint64_t width, height;
	struct mz_symbol *symbols; /* from the top down */
	size_t symbol_count, symbol_cap;
	uint8_t *heat; /* NULL, or as mz_heat_map() gives it */
};

/* Free the figure whether or not this succeeds. */
bool mz_figure_init(struct mz_figure *figure, const struct mz_maze *maze,
    struct mz_figure_options options, struct mz_error *err);
void mz_figure_free(struct mz_figure *figure);

/* Where a row or column begins, and its middle. */
static inline uint64_t
mz_edge(const struct mz_figure *figure, uint32_t line)
{
	return (uint64_t)(line / 2) * (figure->wall + figure->corridor) +
	    (line % 2 == 1 ? figure->wall : 0);
}

static inline double
mz_middle(const struct mz_figure *figure, uint32_t line)
{
	return (double)(mz_edge(figure, line) + mz_edge(figure, line + 1)) / 2;
}

/* The middle of a position. An end that is a gap in a thin wall stands just
 * outside instead, leaving the gap and the cell behind it clear. */
struct mz_point mz_point_of(
    const struct mz_figure *figure, struct mz_pos pos, bool is_end);

/* The room that a figure needs all round for such ends. */
static inline double
mz_figure_margin(const struct mz_figure *figure)
{
	return figure->corridor + figure->wall / 2.0;
}

static inline double
mz_route_width(const struct mz_figure *figure)
{
	return figure->corridor * (figure->thin ? 0.25 : 0.4);
}

/* Half of a symbol's width. */
static inline double
mz_symbol_radius(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	return figure->corridor * (figure->thin ? 0.4 : 0.5) *
	    (symbol->shape == MZ_DIAMOND ? 0.7 : 1);
}

/* A byte a position, row by row: from 1 at the start to MZ_HEAT_LEVELS at the
 * most steps from it, or 0 where there is no way. Release it with mz_free(). */
uint8_t *mz_heat_map(const struct mz_maze *maze, struct mz_error *err);

#endif
