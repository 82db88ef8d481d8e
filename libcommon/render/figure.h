/* render/figure.h: the geometry that every picture of a maze shares.
 *
 * In a lattice, even rows and columns are as thin as a wall and odd ones as
 * wide as a corridor. In any other grid every position is the same square. A
 * maze with a graph has a plan of its floors instead. Lengths are in pixels
 * from the maze's top left; vector formats scale them as they please.
 */
#ifndef MZ_RENDER_FIGURE_H
#define MZ_RENDER_FIGURE_H

#include "render/floor_plan.h"
#include "render/render.h"
#include "render/symbols.h"

/* Slanted walls need more pixels than square ones to stay apart. */
#define MZ_MIN_SLANTED_PITCH 4U

/* A badge is a symbol drawn small, at the corner of one that would hide it.
 * This is its radius, as a share of the usual one. */
#define MZ_BADGE_SIZE 0.5

struct mz_figure_options {
	uint32_t wall, corridor; /* 0 to suit the maze */
	double doorway;		 /* 0, or the least width of any way through */
	struct mz_point room;	 /* as in struct mz_plan_spacing */
	bool route, symbols, inset;
	bool bold_rim;	     /* a fitted one is thicker than the other walls */
	const uint8_t *heat; /* NULL, or as in struct mz_drawing */
	const char *start_label, *goal_label, *floor_label,
	    *legend; /* NULL as usual */
};

/* The outer wall of a shape: see render/rim.h. */
struct mz_rim {
	struct mz_rim_edge *edges;
	size_t count, cap;
	struct mz_list ranks; /* of the edges, for finding them */
	struct mz_point *bends;
	size_t bend_count, bend_cap;
};

struct mz_figure {
	const struct mz_maze *maze;
	bool thin;  /* whether walls are thinner than corridors */
	bool route; /* whether the route is drawn */
	bool has_bold_route;
	bool inset; /* whether its corridors stand apart */
	struct mz_floor_plan plan;
	uint32_t wall, corridor;
	uint64_t width, height;
	bool is_shaped;		/* some cells are missing */
	struct mz_extent walls; /* without the empty margin of such a shape */
	bool is_fitted;		/* its rim follows the true outline */
	struct mz_rim rim;
	double rim_width;
	double least_way; /* promised between the middles of walls, or 0 */
	struct mz_symbols symbols;
	const uint8_t *heat;
	const char *start_label, *goal_label, *floor_label, *legend;

	/* The length of the arrow that marks an end in a gap, with its label
	 * beside it. If this is 0, every end is a disc. */
	double arrow;
	double least_font_size; /* smaller labels than this are left out */
};

/* Asks for every part of the drawing that the render options allow. */
struct mz_figure_options mz_figure_options(
    const struct mz_render_options *options, const struct mz_drawing *drawing);

/* Free the figure whether or not this succeeds. */
bool mz_figure_init(struct mz_figure *figure, const struct mz_maze *maze,
    struct mz_figure_options options, struct mz_error *err);

/* These do the same in steps, with mz_fit_rim(). A bare figure holds no memory.
 */
struct mz_figure mz_bare_figure(
    const struct mz_maze *maze, struct mz_figure_options options);
bool mz_add_symbols(struct mz_figure *figure, struct mz_error *err);

/* Returns the bare figure that the render options ask for. */
struct mz_figure mz_figure_for(
    const struct mz_render *render, const struct mz_drawing *drawing);

void mz_figure_free(struct mz_figure *figure);

/* Returns the length of an arrow, unless a page chooses another. */
double mz_usual_arrow(const struct mz_figure *figure);

/* Returns a maze's width and height on paper, in no particular unit. */
struct mz_point mz_proportions_of(const struct mz_maze *maze);

/* These return where a row or column begins, and where its middle is. */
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

/* These return the top left of a position of a square maze, and its middle. */
static inline struct mz_point
mz_corner_of(const struct mz_figure *figure, struct mz_pos pos)
{
	return (struct mz_point){ (double)mz_edge(figure, pos.x),
		(double)mz_edge(figure, pos.y) };
}

static inline struct mz_point
mz_centre_of(const struct mz_figure *figure, struct mz_pos pos)
{
	return (struct mz_point){ mz_middle(figure, pos.x),
		mz_middle(figure, pos.y) };
}

/* An end that is a gap in a thin wall stands just outside it, leaving the gap
 * and the cell behind it clear. */
bool mz_end_stands_outside(const struct mz_figure *figure, struct mz_pos pos);

/* Finds the gap in the outer wall that an end is at, if it is at one. */
bool mz_gap_of_end(const struct mz_figure *figure, struct mz_pos pos,
    struct mz_side_midpoint *gap);

/* In a lattice, whether a position is drawn as a wall. The solid area outside a
 * shape is not, and nor is a post that no wall touches. */
bool mz_shows_wall(const struct mz_grid *grid, struct mz_pos pos);

/* Returns the share of a cell by which the route runs on out of a gap: to a
 * disc, but not under an arrow. */
static inline double
mz_overhang(const struct mz_figure *figure)
{
	return figure->arrow > 0 ? 0 : 0.5;
}

/* Returns the middle of a position, or where an end stands outside it. */
struct mz_point mz_point_of(
    const struct mz_figure *figure, struct mz_pos pos, bool is_end);

/* Returns the room needed all round a figure for ends that stand outside. */
static inline double
mz_figure_margin(const struct mz_figure *figure)
{
	return figure->corridor + figure->wall / 2.0;
}

/* These give the width of an inset corridor, from the middle of one wall to
 * that of the other, and the width of each wall. */
double mz_inset_width(const struct mz_figure *figure);

static inline double
mz_inset_wall(const struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	const bool is_weave =
	    graph != NULL && graph->tiling->traits & MZ_HAS_CROSSINGS;

	if (!figure->thin)
		return figure->corridor / 8.0;
	return MZ_MIN(figure->wall, figure->corridor / (is_weave ? 3.0 : 4.0));
}

/* Returns a position's colour of heat, or else white. */
static inline unsigned
mz_floor_color(const struct mz_figure *figure, struct mz_pos pos)
{
	const uint8_t heat = figure->heat != NULL ?
	    figure->heat[(size_t)pos.y * figure->maze->grid.width + pos.x] :
	    0;

	return heat > 0 ? MZ_HEAT_COLOR - 1U + heat : MZ_WHITE;
}

/* The route's round end must stop short of an arrow. */
static inline double
mz_route_width(const struct mz_figure *figure)
{
	const double usual_share = figure->thin ? 0.25 : 0.4;
	const double width =
	    figure->corridor * (figure->has_bold_route ? 0.5 : usual_share);
	const double widest = 0.45 * figure->arrow;

	return widest > 0 && width > widest ? widest : width;
}

/* A crowded symbol is as small as a pickup, if it can then keep its label. */
static inline double
mz_symbol_radius(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	const double whole = figure->corridor * (figure->thin ? 0.4 : 0.5);
	const double small = 0.7 * whole;
	const double legible = figure->least_font_size / MZ_LARGEST_SYMBOL_FONT;

	if (symbol->is_badge)
		return whole * MZ_BADGE_SIZE;
	if (symbol->shape == MZ_DIAMOND)
		return small;
	return symbol->is_crowded ? MZ_MIN(MZ_MAX(small, legible), whole) :
				    whole;
}

/* Whether a badge would be large enough to see in an image. */
static inline bool
mz_has_room_for_badges(const struct mz_figure *figure)
{
	return MZ_BADGE_SIZE * mz_symbol_radius(figure, &mz_door_symbol) >= 2;
}

/* Returns the middle of a symbol. An end stands outside its gap only if it
 * `may_stand_outside`. */
struct mz_point mz_symbol_centre(const struct mz_figure *figure,
    const struct mz_symbol *symbol, bool may_stand_outside);

#endif
