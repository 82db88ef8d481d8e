/* maze/graph.h: the cells of a maze on a tiling, and which sides are open.
 *
 * A cell's place is its column, and its row counted through all the floors. The
 * passage under a crossing is a cell too, `width` columns to the right of the
 * one above it. Neighbours are worked out and not stored, so a place costs two
 * bytes. An open side with no cell beyond it is a gap in the outer wall. */
#ifndef MZ_MAZE_GRAPH_H
#define MZ_MAZE_GRAPH_H

#include "maze/tiling.h"

/* The tiling's sides are followed by the stairs up, and then down. */
#define MZ_MAX_SIDES (MZ_MAX_FLAT_SIDES + 2)
#define MZ_MAX_FLOORS 1000U

/* This bit of `open` is set where there is a cell. */
#define MZ_IS_CELL 0x8000U

enum mz_wrap { MZ_NO_WRAP, MZ_WRAP_X, MZ_WRAP_Y, MZ_WRAP_BOTH };

extern const char *const mz_wrap_names[MZ_WRAP_BOTH + 1];

/* Away from the edges, the step across a side depends only on the parity of a
 * cell's column and row. The steps are cached, to save calling the tiling. */
struct mz_cached_step {
	struct mz_pos offset; /* UINT32_MAX is one left, or up */
	uint8_t back;
	bool exists;
};

struct mz_graph {
	const struct mz_tiling *tiling;
	uint32_t width, height; /* of a floor; a ring counts as a row */
	uint32_t floors;
	enum mz_wrap wrap;

	/* mz_graph_measure() sets these, and the width of a graph of rings. */
	uint32_t columns, rows; /* of places */
	uint32_t *ring_sizes;
	struct mz_cached_step cached_steps[4][MZ_MAX_FLAT_SIDES];
	unsigned cached_sides; /* 0 if the tiling is too irregular */

	uint16_t *open; /* for each place, a bit for each open side */

	/* With MZ_HAS_POINTS, each cell of a floor has a byte for the jitter of
	 * its point: x in the upper four bits, and y in the lower. */
	uint8_t *points;
};

/* Checks the first five fields, and fails with the given status if they make no
 * grid. Free the graph whether or not this succeeds. */
bool mz_graph_measure(
    struct mz_graph *graph, enum mz_status status, struct mz_error *err);

/* Call this next. It makes the places, with no cell in any. */
bool mz_graph_make_places(struct mz_graph *graph, struct mz_error *err);

/* Makes a graph with the same cells, sides and points. */
struct mz_graph *mz_graph_copy(
    const struct mz_graph *graph, struct mz_error *err);

/* Frees what the graph holds, and not the struct itself. */
void mz_graph_free(struct mz_graph *graph);

static inline size_t
mz_slot_count(const struct mz_graph *graph)
{
	return (size_t)graph->columns * graph->rows;
}

static inline uint32_t
mz_slot_of(const struct mz_graph *graph, struct mz_pos place)
{
	return place.y * graph->columns + place.x;
}

static inline struct mz_pos
mz_place_of(const struct mz_graph *graph, uint32_t slot)
{
	return (struct mz_pos){ slot % graph->columns, slot / graph->columns };
}

static inline bool
mz_has_cell(const struct mz_graph *graph, struct mz_pos place)
{
	return graph->open[mz_slot_of(graph, place)] & MZ_IS_CELL;
}

static inline unsigned
mz_open_sides(const struct mz_graph *graph, struct mz_pos place)
{
	return graph->open[mz_slot_of(graph, place)] & ~MZ_IS_CELL;
}

static inline unsigned
mz_side_up(const struct mz_graph *graph)
{
	return graph->tiling->side_count;
}

static inline unsigned
mz_side_down(const struct mz_graph *graph)
{
	return graph->tiling->side_count + 1;
}

/* Counts the sides, with the stairs if there are floors. */
static inline unsigned
mz_side_count(const struct mz_graph *graph)
{
	return graph->tiling->side_count + (graph->floors > 1 ? 2 : 0);
}

const char *mz_side_name(const struct mz_graph *graph, unsigned side);

/* Writes the name of every side, with `between` between them. */
void mz_put_side_names(
    struct mz_sink *sink, const struct mz_graph *graph, const char *between);

/* Counts the cells that a row has room for. */
static inline uint32_t
mz_row_length(const struct mz_graph *graph, uint32_t row)
{
	return graph->ring_sizes != NULL ?
	    graph->ring_sizes[row % graph->height] :
	    graph->width;
}

static inline bool
mz_is_under(const struct mz_graph *graph, struct mz_pos place)
{
	return place.x >= graph->width;
}

static inline struct mz_pos
mz_under(const struct mz_graph *graph, struct mz_pos place)
{
	return (struct mz_pos){ place.x + graph->width, place.y };
}

/* Whether a passage runs under the cell. */
static inline bool
mz_is_crossing(const struct mz_graph *graph, struct mz_pos place)
{
	return graph->columns > graph->width && !mz_is_under(graph, place) &&
	    mz_has_cell(graph, mz_under(graph, place));
}

/* Whether the graph has a crossing, floors or a wrapped edge. It may then have
 * passages that a flat picture cannot show as a gap in a wall. */
bool mz_is_layered(const struct mz_graph *graph);

/* A cell as a user names it. One that is under a crossing has no name of its
 * own. */
struct mz_address {
	struct mz_pos cell;
	uint32_t floor;
};

static inline struct mz_address
mz_address_of(const struct mz_graph *graph, struct mz_pos place)
{
	const uint32_t floor = graph->floors > 1 ? place.y / graph->height : 0;
	const uint32_t x =
	    place.x - (mz_is_under(graph, place) ? graph->width : 0);

	return (
	    struct mz_address){ { x, place.y - floor * graph->height }, floor };
}

/* Returns false if there is no cell at the address. */
bool mz_find_address(const struct mz_graph *graph, struct mz_address address,
    struct mz_pos *place);

/* What lies across a side. */
enum mz_across { MZ_NO_SUCH_SIDE, MZ_OUTSIDE, MZ_NEXT_CELL, MZ_WRAPPED_CELL };

struct mz_neighbor {
	struct mz_pos place;
	unsigned back;
};

/* The slow path of mz_look_across(), which does not use the cached steps. */
enum mz_across mz_look_across_uncached(const struct mz_graph *graph,
    struct mz_pos place, unsigned side, struct mz_neighbor *next);

/* Whether the cached steps hold for a cell of a floor: it is not on an edge,
 * and the rows above and below it are as long as its own. */
static inline bool
mz_is_interior(const struct mz_graph *graph, struct mz_pos cell)
{
	const uint32_t *sizes = graph->ring_sizes;

	if (cell.x == 0 || cell.y == 0 || cell.y + 1 >= graph->height)
		return false;
	if (sizes == NULL)
		return cell.x + 1 < graph->width;
	return cell.x + 1 < sizes[cell.y] &&
	    sizes[cell.y - 1] == sizes[cell.y + 1];
}

/* Sets next->place to the cell that is entered at `place` by the side
 * next->back, which may be the one under a crossing. Returns false if the place
 * has no cell. */
static inline bool
mz_enter_cell(
    const struct mz_graph *graph, struct mz_pos place, struct mz_neighbor *next)
{
	if (!mz_has_cell(graph, place))
		return false;
	if (graph->columns > graph->width &&
	    mz_open_sides(graph, mz_under(graph, place)) >> next->back & 1)
		place = mz_under(graph, place);
	next->place = place;
	return true;
}

/* Says what lies across a side, be it open or not. *next is valid only if that
 * is a cell. */
static inline enum mz_across
mz_look_across(const struct mz_graph *graph, struct mz_pos place, unsigned side,
    struct mz_neighbor *next)
{
	const struct mz_pos cell = { place.x,
		graph->floors == 1 ? place.y : place.y % graph->height };
	struct mz_cached_step step;

	if (side >= graph->cached_sides || !mz_is_interior(graph, cell))
		return mz_look_across_uncached(graph, place, side, next);
	step = graph->cached_steps[cell.y % 2 * 2 + cell.x % 2][side];
	if (!step.exists)
		return MZ_NO_SUCH_SIDE;
	place.x += step.offset.x;
	place.y += step.offset.y;
	next->back = step.back;
	return mz_enter_cell(graph, place, next) ? MZ_NEXT_CELL : MZ_OUTSIDE;
}

static inline bool
mz_find_neighbor(const struct mz_graph *graph, struct mz_pos place,
    unsigned side, struct mz_neighbor *next)
{
	return mz_look_across(graph, place, side, next) >= MZ_NEXT_CELL;
}

/* Opens a side, and the one that faces it if there is one. */
void mz_open_side(struct mz_graph *graph, struct mz_pos place, unsigned side);

/* Finds an open side that leads outside. */
bool mz_find_gap(
    const struct mz_graph *graph, struct mz_pos place, unsigned *side);

#endif
