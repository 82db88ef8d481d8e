#include "maze/graph.h"

#include "base/bounds.h"

#define MIN_WRAPPED_SIZE 3U

const char *const mz_wrap_names[MZ_WRAP_BOTH + 1] = { "none", "x", "y",
	"both" };

static bool
check_wrap(const struct mz_graph *graph, enum mz_wrap axis,
    enum mz_status status, struct mz_error *err)
{
	const bool is_x = axis == MZ_WRAP_X;
	const struct mz_pos periods = graph->tiling->wrap_period;
	const uint32_t period = is_x ? periods.x : periods.y;
	const uint32_t size = is_x ? graph->width : graph->height;

	if (!(graph->wrap & axis))
		return true;
	if (period == 0)
		return mz_fail(err, status,
		    "%s %s grid cannot wrap: use square, hex or triangle",
		    mz_tiling_article(graph->tiling), graph->tiling->name);
	if (size >= MIN_WRAPPED_SIZE && size % period == 0)
		return true;
	return mz_fail(err, status,
	    "a %s grid with a %s of %lu cannot wrap: make it %s",
	    graph->tiling->name, is_x ? "width" : "height", (unsigned long)size,
	    period == 2 ? "even, and at least 4" : "at least 3");
}

static bool
measure_rings(struct mz_graph *graph, struct mz_error *err)
{
	uint32_t *sizes = mz_alloc(graph->height, sizeof *sizes, err);

	if (sizes == NULL)
		return false;
	graph->ring_sizes = sizes;
	sizes[0] = 1;
	for (uint32_t ring = 1; ring < graph->height; ring++)
		sizes[ring] = mz_ring_size(ring, sizes[ring - 1]);
	graph->width = sizes[graph->height - 1];
	return true;
}

/* Takes the steps from four inner cells, one for each parity of column and row.
 * With rings they lie in ring 4, the first that has rings of its own size on
 * both sides. */
static void
cache_steps(struct mz_graph *graph)
{
	const struct mz_tiling *tiling = graph->tiling;
	const bool has_rings = tiling->traits & MZ_HAS_RINGS;

	graph->cached_sides = 0;
	if (tiling->traits & MZ_HAS_POINTS || (has_rings && graph->height < 6))
		return;
	graph->cached_sides = tiling->side_count;
	for (uint32_t parity = 0; parity < MZ_COUNT(graph->cached_steps);
	     parity++) {
		const struct mz_pos from = { 2 + parity % 2,
			has_rings ? 4 : 2 + parity / 2 };

		for (unsigned side = 0; side < tiling->side_count; side++) {
			struct mz_pos to = from;
			unsigned back = 0;
			const bool exists =
			    tiling->step(graph, &to, side, &back);
			const struct mz_pos offset = { to.x - from.x,
				to.y - from.y };

			graph->cached_steps[parity][side] =
			    (struct mz_cached_step){ offset, (uint8_t)back,
				    exists };
		}
	}
}

bool
mz_graph_measure(
    struct mz_graph *graph, enum mz_status status, struct mz_error *err)
{
	const unsigned traits = graph->tiling->traits;
	const uint64_t rows = (uint64_t)graph->height * graph->floors;

	if (graph->floors < 1 || graph->floors > MZ_MAX_FLOORS)
		return mz_fail(
		    err, status, "a maze has from 1 to 1,000 floors");
	if (graph->height < (traits & MZ_HAS_RINGS ? 2U : 1U) ||
	    (graph->width < 1 && !(traits & MZ_HAS_RINGS)))
		return mz_fail(
		    err, status, "the grid is too small to have a maze");
	if (rows > MZ_MAX_SIDE_CELLS || graph->width > MZ_MAX_SIDE_CELLS)
		return mz_fail(
		    err, status, "the grid goes past " MZ_SIDE_LIMIT);
	if (traits & MZ_HAS_RINGS && !measure_rings(graph, err))
		return false;
	if (graph->width * rows > MZ_MAX_CELLS)
		return mz_fail(
		    err, status, "the grid is larger than " MZ_CELLS_LIMIT);
	graph->columns = graph->width * (traits & MZ_HAS_CROSSINGS ? 2 : 1);
	graph->rows = (uint32_t)rows;
	cache_steps(graph);
	return check_wrap(graph, MZ_WRAP_X, status, err) &&
	    check_wrap(graph, MZ_WRAP_Y, status, err);
}

bool
mz_graph_make_places(struct mz_graph *graph, struct mz_error *err)
{
	graph->open = mz_alloc(mz_slot_count(graph), sizeof *graph->open, err);
	if (graph->open == NULL || !(graph->tiling->traits & MZ_HAS_POINTS))
		return graph->open != NULL;
	graph->points =
	    mz_alloc((uint64_t)graph->width * graph->height, 1, err);
	return graph->points != NULL;
}

struct mz_graph *
mz_graph_copy(const struct mz_graph *graph, struct mz_error *err)
{
	struct mz_graph *copy = mz_alloc(1, sizeof *copy, err);

	if (copy == NULL)
		return NULL;
	*copy = (struct mz_graph){ .tiling = graph->tiling,
		.width = graph->width,
		.height = graph->height,
		.floors = graph->floors,
		.wrap = graph->wrap };
	if (!mz_graph_measure(copy, MZ_USAGE, err) ||
	    !mz_graph_make_places(copy, err)) {
		mz_graph_free(copy);
		mz_free(copy);
		return NULL;
	}
	memcpy(copy->open, graph->open,
	    mz_slot_count(graph) * sizeof *graph->open);
	if (graph->points != NULL)
		memcpy(copy->points, graph->points,
		    (size_t)graph->width * graph->height);
	return copy;
}

void
mz_graph_free(struct mz_graph *graph)
{
	mz_free(graph->ring_sizes);
	mz_free(graph->open);
	mz_free(graph->points);
	*graph = (struct mz_graph){ 0 };
}

const char *
mz_side_name(const struct mz_graph *graph, unsigned side)
{
	if (side < mz_side_up(graph))
		return graph->tiling->side_names[side];
	return side == mz_side_up(graph) ? "UP" : "DOWN";
}

bool
mz_find_address(const struct mz_graph *graph, struct mz_address address,
    struct mz_pos *place)
{
	if (address.cell.x >= graph->width || address.cell.y >= graph->height ||
	    address.floor >= graph->floors)
		return false;
	*place = (struct mz_pos){ address.cell.x,
		address.floor * graph->height + address.cell.y };
	return mz_has_cell(graph, *place);
}

void
mz_put_side_names(
    struct mz_sink *sink, const struct mz_graph *graph, const char *between)
{
	for (unsigned side = 0; side < mz_side_count(graph); side++) {
		mz_puts(sink, side > 0 ? between : "");
		mz_puts(sink, mz_side_name(graph, side));
	}
}

/* Brings a coordinate that is one step outside round to the other edge. */
static bool
wrap_round(uint32_t *coordinate, uint32_t size, bool wraps)
{
	if (*coordinate < size)
		return true;
	*coordinate = *coordinate == size ? 0 : size - 1;
	return wraps;
}

static enum mz_across
look_along_stairs(const struct mz_graph *graph, struct mz_address address,
    unsigned side, struct mz_neighbor *next)
{
	const bool is_up = side == mz_side_up(graph);

	address.floor += is_up ? 1 : UINT32_MAX;
	next->back = is_up ? mz_side_down(graph) : mz_side_up(graph);
	if (side <= mz_side_down(graph) &&
	    mz_find_address(graph, address, &next->place))
		return MZ_NEXT_CELL;
	return MZ_NO_SUCH_SIDE;
}

enum mz_across
mz_look_across_uncached(const struct mz_graph *graph, struct mz_pos place,
    unsigned side, struct mz_neighbor *next)
{
	const struct mz_address address = mz_address_of(graph, place);
	struct mz_pos cell = address.cell;
	enum mz_across beyond = MZ_NEXT_CELL;

	if (side >= graph->tiling->side_count)
		return look_along_stairs(graph, address, side, next);
	if (!graph->tiling->step(graph, &cell, side, &next->back))
		return MZ_NO_SUCH_SIDE;
	if (cell.x >= graph->width || cell.y >= graph->height) {
		if (!wrap_round(
			&cell.x, graph->width, graph->wrap & MZ_WRAP_X) ||
		    !wrap_round(
			&cell.y, graph->height, graph->wrap & MZ_WRAP_Y))
			return MZ_OUTSIDE;
		beyond = MZ_WRAPPED_CELL;
	}
	cell.y += address.floor * graph->height;
	return mz_enter_cell(graph, cell, next) ? beyond : MZ_OUTSIDE;
}

void
mz_open_side(struct mz_graph *graph, struct mz_pos place, unsigned side)
{
	struct mz_neighbor next;

	graph->open[mz_slot_of(graph, place)] |= (uint16_t)(1U << side);
	if (mz_find_neighbor(graph, place, side, &next))
		graph->open[mz_slot_of(graph, next.place)] |=
		    (uint16_t)(1U << next.back);
}

bool
mz_find_gap(const struct mz_graph *graph, struct mz_pos place, unsigned *side)
{
	struct mz_neighbor next;

	for (unsigned open = mz_open_sides(graph, place); open != 0;
	     open &= open - 1) {
		*side = mz_lowest_bit(open);
		if (mz_look_across(graph, place, *side, &next) == MZ_OUTSIDE)
			return true;
	}
	return false;
}

bool
mz_is_layered(const struct mz_graph *graph)
{
	for (struct mz_pos place = { 0, 0 }; place.y < graph->rows; place.y++)
		for (place.x = graph->width; place.x < graph->columns;
		     place.x++)
			if (mz_has_cell(graph, place))
				return true;
	return graph->floors > 1 || graph->wrap != MZ_NO_WRAP;
}
