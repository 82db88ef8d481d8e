#include "render/rim.h"

/* These lengths are in cells. A cell is of the shape if the point at which it
 * sampled the mask is within SMOOTHING_SLACK of the outline's inside. */
#define SMOOTHING_SLACK 0.08
#define DEEPEST_CUT 0.75
#define SYMBOL_WIDTH 0.6
#define FLATNESS 0.008
#define VISIBLE 0.05

/* The tip of a star may lie this far past the last cell that it has room for.
 */
#define REACH 2.5

/* In a picture, walls leave this share of a doorway's width clear about its
 * middle. The other sides of a triangle leave 0.866. */
#define CLEAR_SHARE 0.86

/* The walls beside the narrowest doorway just touch its circle. */
#define ROUNDING 0.9999

/* An edge has up to two to this power of straight pieces. */
#define HALVINGS 4U

bool
mz_seek_cell(const struct mz_maze *maze, struct mz_pos *cell)
{
	for (; mz_grid_seek(&maze->grid, cell); cell->x++)
		if (maze->graph != NULL || mz_is_cell(*cell))
			return true;
	return false;
}

void
mz_cell_on_page(const struct mz_figure *figure, struct mz_pos cell,
    struct mz_cell_outline *outline)
{
	if (figure->maze->graph != NULL) {
		mz_plan_outline(&figure->plan, cell, outline);
		return;
	}
	mz_square_tiling.outline(NULL, cell, outline);
	outline->centre = mz_centre_of(figure, cell);
	for (unsigned side = 0; side < MZ_DIRS; side++)
		outline->corners[side] = mz_centre_of(
		    figure, mz_step(mz_step(cell, side), (side + 3) % MZ_DIRS));
}

static enum mz_across
look_across(const struct mz_maze *maze, struct mz_pos cell, unsigned side,
    struct mz_neighbor *next)
{
	if (maze->graph != NULL)
		return mz_look_across(maze->graph, cell, side, next);
	*next = (struct mz_neighbor){ mz_step(mz_step(cell, side), side),
		mz_opposite(side) };
	return mz_grid_get(&maze->grid, next->place) ? MZ_NEXT_CELL :
						       MZ_OUTSIDE;
}

static bool
is_open(const struct mz_maze *maze, struct mz_pos cell, unsigned side)
{
	if (maze->graph != NULL)
		return mz_open_sides(maze->graph, cell) >> side & 1;
	return mz_grid_get(&maze->grid, mz_step(cell, side));
}

/* The edges are in the order of this number. */
static uint64_t
rank_of(struct mz_pos cell, unsigned edge)
{
	return mz_node_at(
	    (struct mz_pos){ cell.x * MZ_MAX_CORNERS + edge, cell.y });
}

const struct mz_rim_edge *
mz_find_rim_edge(
    const struct mz_figure *figure, struct mz_pos cell, unsigned edge)
{
	const struct mz_list *ranks = &figure->rim.ranks;
	const uint64_t rank = rank_of(cell, edge);
	const size_t count = mz_count_at_most(ranks->items, ranks->count, rank);

	if (count == 0 || ranks->items[count - 1] != rank)
		return NULL;
	return &figure->rim.edges[count - 1];
}

/* This repeats where gen/graph/layout.c samples a mask. */
static bool
is_of_shape(
    const struct mz_border *border, struct mz_pos cell, struct mz_point centre)
{
	const struct mz_graph *graph = border->figure->maze->graph;

	if (graph != NULL && graph->ring_sizes == NULL) {
		const struct mz_address address = mz_address_of(graph, cell);

		centre = mz_border_point(border,
		    (struct mz_point){
			address.cell.x + 0.5, address.cell.y + 0.5 },
		    address.floor);
	}
	return mz_nearest_border(border, centre).distance <
	    SMOOTHING_SLACK * border->cell;
}

static bool
add_segment(struct mz_segments *all, struct mz_point from, struct mz_point to,
    struct mz_error *err)
{
	return MZ_APPEND(all->items, all->count, all->cap, err,
	    (struct mz_segment){ from, to, 0 });
}

/* Returns the radius that is kept clear about the middle of a doorway or a
 * cell. At a true size, that is what the promised width needs. */
static double
clearance_of(const struct mz_figure *figure, double width)
{
	return figure->least_way > 0 ? ROUNDING * figure->least_way / 2 :
				       CLEAR_SHARE * width / 2;
}

static bool
keep_clear(struct mz_border *border, struct mz_point middle, double width,
    struct mz_error *err)
{
	const struct mz_point edge = {
		middle.x + clearance_of(border->figure, width), middle.y
	};

	return add_segment(&border->circles, middle, edge, err);
}

static bool
list_edges(struct mz_figure *figure, struct mz_border *border,
    struct mz_pos cell, struct mz_error *err)
{
	struct mz_rim *rim = &figure->rim;
	struct mz_cell_outline outline;
	struct mz_neighbor next;
	unsigned outer = 0;
	bool ok;

	mz_cell_on_page(figure, cell, &outline);
	for (unsigned i = 0; i < outline.count; i++)
		if (look_across(figure->maze, cell, outline.sides[i], &next) !=
		    MZ_NEXT_CELL)
			outer |= 1U << i;
	if (outer == 0)
		return true;
	ok = keep_clear(
	    border, outline.centre, SYMBOL_WIDTH * border->cell, err);
	for (unsigned i = 0; ok && i < outline.count; i++) {
		const struct mz_rim_edge edge = { .cell = cell,
			.edge = i,
			.from = outline.corners[i],
			.to = mz_edge_end(&outline, i),
			.is_gap =
			    is_open(figure->maze, cell, outline.sides[i]) };

		if (outer >> i & 1)
			ok = MZ_APPEND(
				 rim->edges, rim->count, rim->cap, err, edge) &&
			    mz_list_push(&rim->ranks, rank_of(cell, i), err) &&
			    add_segment(&border->rim, edge.from, edge.to, err);
		else if (edge.is_gap)
			ok = keep_clear(border,
			    mz_towards(edge.from, edge.to, 0.5),
			    mz_span(edge.from, edge.to), err);
	}
	return ok;
}

/* The outline may pass through the middle of a cell. So each contour is moved
 * out as a whole, until it clears these circles with room to spare. */
static void
clear_circle(struct mz_border *border, struct mz_point centre, double width)
{
	const double radius =
	    fmax(width / 2, clearance_of(border->figure, width) / CLEAR_SHARE);
	const struct mz_nearest nearest = mz_nearest_border(border, centre);
	double *offset = &border->offsets[nearest.contour];

	if (nearest.is_found)
		*offset = MZ_MAX(*offset, nearest.distance + radius);
}

/* Turns about the end of an edge, from cell to cell, as far as the next edge of
 * the rim. Each side on the way is to have room for a doorway. */
static void
link_edge(const struct mz_figure *figure, struct mz_border *border,
    struct mz_rim_edge *own)
{
	struct mz_cell_outline outline;
	struct mz_neighbor at = { own->cell, 0 };
	unsigned edge = own->edge;

	mz_cell_on_page(figure, at.place, &outline);
	own->is_inside = is_of_shape(border, at.place, outline.centre);
	if (own->is_inside)
		clear_circle(
		    border, outline.centre, SYMBOL_WIDTH * border->cell);
	own->next = (size_t)(own - figure->rim.edges);
	for (unsigned turn = 0; turn < MZ_MAX_CORNERS; turn++) {
		const struct mz_rim_edge *next;
		struct mz_point middle;

		edge = edge + 1 < outline.count ? edge + 1 : 0;
		next = mz_find_rim_edge(figure, at.place, edge);
		if (next != NULL) {
			own->next = (size_t)(next - figure->rim.edges);
			return;
		}
		middle = mz_towards(own->to, mz_edge_end(&outline, edge), 0.5);
		own->has_wall |=
		    !is_open(figure->maze, at.place, outline.sides[edge]);
		look_across(figure->maze, at.place, outline.sides[edge], &at);
		mz_cell_on_page(figure, at.place, &outline);
		if (own->is_inside &&
		    is_of_shape(border, at.place, outline.centre))
			clear_circle(
			    border, middle, 2 * mz_span(middle, own->to));
		for (edge = 0; edge + 1 < outline.count &&
		     outline.sides[edge] != at.back;)
			edge++;
	}
}

/* A corner goes to the nearest point of the outline if that is outside its
 * cells, and otherwise straight out. So do those of a gap, which keeps its
 * width. Only a corner that belongs to one cell may be cut off. */
static struct mz_point
fit_corner(const struct mz_border *border, const struct mz_rim_edge *edge,
    const struct mz_rim_edge *next)
{
	const struct mz_point none = { 0, 0 }, at = edge->to;
	const struct mz_point target = mz_settle_on_border(border, at);
	const double distance = mz_span(at, target);
	const bool has_gap = edge->is_gap || next->is_gap;
	const double back =
	    edge->is_inside && mz_pos_equals(edge->cell, next->cell) ?
	    DEEPEST_CUT * border->cell :
	    0;
	struct mz_point way = none;

	if (edge->is_gap || !has_gap)
		way = mz_left_of(edge->from, at);
	if (next->is_gap || !has_gap)
		way = mz_along(way, mz_left_of(at, next->to), 1);
	way = mz_way(none, way);
	if (!has_gap && distance == 0)
		return at;
	if (has_gap || mz_dot(way, mz_along(target, at, -1)) <= 0 ||
	    mz_pinches(border, at, target))
		return mz_move_to_border(
		    border, at, way, back, REACH * border->cell);
	return mz_move_to_border(border, at, mz_way(at, target), 0,
	    MZ_MIN(distance, REACH * border->cell));
}

static bool
runs_against(const struct mz_rim_edge *edge, const struct mz_rim_edge *other)
{
	return mz_dot(mz_along(edge->end, edge->start, -1),
		   mz_along(other->to, other->from, -1)) < 0;
}

/* An edge beside a gap may have come to lie across it, and then shrinks to the
 * gap's corner. */
static void
clear_gaps(struct mz_rim *rim, const struct mz_border *border)
{
	for (size_t i = 0; i < rim->count; i++) {
		struct mz_rim_edge *before = &rim->edges[i],
				   *edge = &rim->edges[before->next],
				   *after = &rim->edges[edge->next];

		if (edge->is_gap || !mz_is_on_border(border, edge->start) ||
		    !mz_is_on_border(border, edge->end))
			continue;
		if (before->is_gap && runs_against(edge, before))
			edge->end = after->start = edge->start;
		else if (after->is_gap && runs_against(edge, after))
			edge->start = before->end = edge->end;
	}
}

/* Puts a corner back on the grid if a wall to it is in the way, and returns
 * whether there was any. Of two that share the blame, the further goes first.
 */
static bool
undo_pinches(struct mz_rim *rim, const struct mz_border *border)
{
	bool has_changed = false;

	for (size_t i = 0; i < rim->count; i++) {
		struct mz_rim_edge *edge = &rim->edges[i],
				   *next = &rim->edges[edge->next];
		const double moved = mz_span(edge->to, edge->end);

		if (moved == 0)
			continue;
		if ((edge->has_wall &&
			mz_pinches(border, edge->to, edge->end)) ||
		    (moved >= mz_span(edge->from, edge->start) &&
			mz_pinches(border, edge->start, edge->end)) ||
		    (moved >= mz_span(next->to, next->end) &&
			mz_pinches(border, edge->end, next->end))) {
			edge->end = next->start = edge->to;
			has_changed = true;
		}
	}
	return has_changed;
}

/* Adds the bends between two points of the outline, by halving. */
static bool
add_bends(struct mz_rim *rim, const struct mz_border *border,
    const struct mz_point ends[2], unsigned halvings, struct mz_error *err)
{
	const struct mz_point middle = mz_towards(ends[0], ends[1], 0.5);
	const double length = mz_span(ends[0], ends[1]);
	struct mz_point points[] = { ends[0], middle, ends[1] };

	if (halvings == 0 || length < VISIBLE * border->cell)
		return true;
	points[1] = mz_move_to_border(border, middle,
	    mz_left_of(ends[0], ends[1]), length / 2, REACH * border->cell);
	if (mz_span(middle, points[1]) < FLATNESS * border->cell ||
	    !mz_is_on_border(border, points[1]) ||
	    mz_pinches(border, ends[0], points[1]) ||
	    mz_pinches(border, points[1], ends[1]))
		return true;
	return add_bends(rim, border, points, halvings - 1, err) &&
	    MZ_APPEND(
		rim->bends, rim->bend_count, rim->bend_cap, err, points[1]) &&
	    add_bends(rim, border, points + 1, halvings - 1, err);
}

/* The corners of a steep edge may have passed each other. */
static bool
follows_outline(const struct mz_border *border, const struct mz_rim_edge *edge)
{
	return edge->is_inside && !edge->is_gap && !runs_against(edge, edge) &&
	    mz_is_on_border(border, edge->start) &&
	    mz_is_on_border(border, edge->end);
}

static bool
fit_edges(
    struct mz_figure *figure, struct mz_border *border, struct mz_error *err)
{
	struct mz_rim *rim = &figure->rim;

	for (size_t i = 0; i < rim->count; i++)
		link_edge(figure, border, &rim->edges[i]);
	for (size_t i = 0; i < rim->count; i++) {
		struct mz_rim_edge *edge = &rim->edges[i],
				   *next = &rim->edges[edge->next];

		edge->end = next->start = fit_corner(border, edge, next);
	}
	clear_gaps(rim, border);
	while (undo_pinches(rim, border))
		continue;
	for (size_t i = 0; i < rim->count; i++) {
		struct mz_rim_edge *edge = &rim->edges[i];
		const struct mz_point ends[] = { edge->start, edge->end };

		figure->is_fitted |=
		    mz_span(edge->to, edge->end) > VISIBLE * border->cell;
		edge->first_bend = rim->bend_count;
		if (follows_outline(border, edge) &&
		    !add_bends(rim, border, ends, HALVINGS, err))
			return false;
		edge->bend_count = rim->bend_count - edge->first_bend;
	}
	return true;
}

static void
measure_rim(struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_point half = { figure->rim_width / 2,
		figure->rim_width / 2 };
	const struct mz_rim *rim = &figure->rim;

	if (graph == NULL || graph->floors == 1)
		figure->walls =
		    (struct mz_extent){ rim->edges[0].end, rim->edges[0].end };
	for (size_t i = 0; i < rim->count; i++)
		mz_extent_include(&figure->walls, rim->edges[i].end, half);
	for (size_t i = 0; i < rim->bend_count; i++)
		mz_extent_include(&figure->walls, rim->bends[i], half);
}

bool
mz_fit_rim(struct mz_figure *figure, struct mz_error *err)
{
	const struct mz_graph *graph = figure->maze->graph;
	struct mz_border border = { 0 };
	bool ok = figure->thin && !figure->inset &&
	    (graph == NULL || graph->wrap == MZ_NO_WRAP) &&
	    mz_read_border(&border, figure, err);

	figure->is_fitted = false;
	figure->rim.count = figure->rim.ranks.count = figure->rim.bend_count =
	    0;
	for (struct mz_pos cell = { 0, 0 };
	     ok && mz_seek_cell(figure->maze, &cell); cell.x++)
		ok = list_edges(figure, &border, cell, err);
	ok = ok && mz_sort_border(&border, err) &&
	    fit_edges(figure, &border, err);
	figure->is_fitted &= ok;
	if (figure->is_fitted)
		measure_rim(figure);
	else
		figure->rim.ranks.count = 0;
	mz_border_free(&border);
	return err->status == MZ_OK;
}

double
mz_gap_depth(const struct mz_figure *figure, struct mz_pos end,
    struct mz_side_midpoint gap)
{
	if (figure->maze->graph == NULL && !mz_is_cell(end))
		end = mz_step(
		    end, mz_lowest_bit(mz_grid_ways(&figure->maze->grid, end)));
	for (unsigned i = 0; i < MZ_MAX_CORNERS; i++) {
		const struct mz_rim_edge *edge =
		    mz_find_rim_edge(figure, end, i);

		if (edge != NULL && edge->is_gap &&
		    mz_dot(mz_left_of(edge->to, edge->from), gap.inward) > 0.99)
			return -MZ_MIN(
			    mz_dot(mz_along(edge->start, edge->from, -1),
				gap.inward),
			    mz_dot(
				mz_along(edge->end, edge->to, -1), gap.inward));
	}
	return 0;
}
