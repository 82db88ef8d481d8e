/* Each floor is divided into square plots, of the largest size that gives
 * enough of them. Each room has a plot to itself, so none can fail to find a
 * place. It fills a box in its plot, in the way that suits the grid. */
#include "gen/making.h"

#define SMALLEST_SIDE 2U
#define LARGEST_SIDE 8U

/* Columns and rows of cells on one floor. On a triangle grid a column is a pair
 * of cells, and on a polar grid the columns are those of the innermost ring. */
struct box {
	struct mz_pos corner, size;
};

struct job {
	struct mz_maze *maze;
	const struct mz_recipe *recipe;
	struct mz_random *random;
	struct mz_error *err;
	enum mz_room_shape shape;
	uint32_t side;		  /* of a plot */
	struct mz_list plots;	  /* the corners of those that no mask cuts */
	struct mz_node_set cells; /* of the rooms, in a graph or for twins */
};

/* The cells of one row, from `first` up to but not including `end`. */
struct span {
	uint32_t first, end;
};

static uint32_t
columns_in_row(const struct job *job, uint32_t y)
{
	const struct mz_graph *graph = job->maze->graph;

	if (graph == NULL)
		return job->recipe->width;
	return mz_row_length(graph, y) /
	    (job->shape == MZ_ROOM_OF_TRIANGLES ? 2 : 1);
}

static struct span
span_of_box(const struct job *job, struct box box, uint32_t y)
{
	const struct mz_graph *graph = job->maze->graph;
	const uint32_t scale = graph == NULL ?
	    1 :
	    mz_row_length(graph, y) / columns_in_row(job, box.corner.y);

	return (struct span){ scale * box.corner.x,
		scale * (box.corner.x + box.size.x) };
}

/* A room of hexagons or triangles is a hexagon: each row is half a column
 * shorter at both ends than the next towards the middle. For triangles the
 * middle is the line between two rows, and a row above it begins and ends with
 * a triangle that points up. */
static struct span
span_of_room(const struct job *job, struct box box, uint32_t y)
{
	const struct span whole = span_of_box(job, box, y);
	const uint32_t middle = box.corner.y + box.size.y / 2;
	uint32_t away = y < middle ? middle - y : y - middle;

	if (job->shape == MZ_ROOM_OF_HEXAGONS) {
		const uint32_t first = whole.first + (away + middle % 2) / 2;

		return (struct span){ first, first + box.size.x - away };
	}
	if (job->shape == MZ_ROOM_OF_TRIANGLES) {
		const uint32_t shift = 1 - middle % 2;

		away -= y < middle;
		return (struct span){ whole.first + shift + away,
			whole.end - 1 + shift - away };
	}
	return whole;
}

static bool
has_every_cell(const struct job *job, struct box box)
{
	const struct mz_recipe *recipe = job->recipe;

	if (recipe->layout == NULL && recipe->shape == NULL &&
	    !(recipe->carver->traits & MZ_CAVERN))
		return true;
	for (uint32_t y = box.corner.y; y < box.corner.y + box.size.y; y++) {
		const struct span span = span_of_box(job, box, y);

		for (uint32_t x = span.first; x < span.end; x++)
			if (!mz_grid_get(&job->maze->grid,
				recipe->layout != NULL ?
				    (struct mz_pos){ x, y } :
				    mz_cell_pos(x, y)))
				return false;
	}
	return true;
}

/* Returns the first cell of a plot along one axis, which has `count` plots in
 * `cells` cells. Each plot is centred in an equal share of the axis. */
static uint32_t
plot_start(uint64_t index, uint32_t count, uint32_t cells, uint32_t side)
{
	const uint64_t twice_middle = (2 * index + 1) * (cells + 1) / count;

	return (uint32_t)((twice_middle - side - 1) / 2);
}

/* Where edges join, the last row or column is left out, to keep rooms apart.
 * So is the centre of a polar grid. */
static bool
list_plots(struct job *job)
{
	const struct mz_graph *graph = job->maze->graph;
	const unsigned wrap = graph != NULL ? graph->wrap : MZ_NO_WRAP;
	const bool has_rings = graph != NULL && graph->ring_sizes != NULL;
	const uint32_t height =
	    job->recipe->height - (has_rings || wrap & MZ_WRAP_Y);
	const uint32_t side = job->side, down = (height + 1) / (side + 1);

	job->plots.count = 0;
	for (uint32_t row = 0; row < down; row++) {
		const uint32_t y =
		    has_rings + plot_start(row, down, height, side);
		const uint32_t width =
		    columns_in_row(job, y) - (has_rings || wrap & MZ_WRAP_X);
		const uint32_t across = (width + 1) / (side + 1);

		for (uint32_t column = 0; column < across; column++) {
			const uint32_t x =
			    plot_start(column, across, width, side);
			const struct box plot = { { x, y }, { side, side } };

			if (has_every_cell(job, plot) &&
			    !mz_list_push(
				&job->plots, mz_node_at(plot.corner), job->err))
				return false;
		}
	}
	return true;
}

/* Plots begin at a third of the maze's shorter side. */
static bool
choose_plots(struct job *job, uint64_t per_floor)
{
	const uint32_t height = job->recipe->height;
	const uint32_t third =
	    MZ_MIN(columns_in_row(job, height - 1), height) / 3;

	job->side = MZ_MIN(MZ_MAX(third, SMALLEST_SIDE), LARGEST_SIDE);
	for (; list_plots(job); job->side--)
		if (job->plots.count >= per_floor || job->side == SMALLEST_SIDE)
			return true;
	return false;
}

/* A room that tapers must be at least as wide as it is high, and one of
 * triangles has as many rows above its middle as below. */
static struct box
draw_box(const struct job *job, struct mz_pos plot)
{
	const uint32_t side = job->side;
	const uint32_t least = MZ_MAX(SMALLEST_SIDE, side / 2);
	struct box box = { .corner = plot };

	box.size.x = least + mz_random_below(job->random, side - least + 1);
	box.size.y = least + mz_random_below(job->random, side - least + 1);
	if (job->shape == MZ_ROOM_OF_HEXAGONS)
		box.size.y =
		    MZ_MIN(box.size.y | 1, side - (side > 2 && side % 2 == 0));
	else if (job->shape == MZ_ROOM_OF_TRIANGLES)
		box.size.y -= box.size.y % 2;
	if (job->shape != MZ_ROOM_OF_ROWS)
		box.size.x = MZ_MAX(box.size.x, box.size.y);
	box.corner.x += mz_random_below(job->random, side - box.size.x + 1);
	box.corner.y += mz_random_below(job->random, side - box.size.y + 1);
	return box;
}

static bool
record_rectangle(struct job *job, struct mz_pos first, struct mz_pos last)
{
	struct mz_rooms *rooms = &job->maze->rooms;

	return mz_list_push(&rooms->nodes, mz_node_at(first), job->err) &&
	    mz_list_push(&rooms->nodes, mz_node_at(last), job->err) &&
	    mz_end_room(rooms, job->err);
}

static bool
open_rectangle(struct job *job, struct box box)
{
	const struct mz_pos first = mz_cell_pos(box.corner.x, box.corner.y);
	const struct mz_pos last = { first.x + 2 * (box.size.x - 1),
		first.y + 2 * (box.size.y - 1) };

	for (uint32_t y = first.y; y <= last.y; y++) {
		mz_row_fill(mz_grid_row(&job->maze->grid, y), first.x,
		    last.x - first.x + 1);
		if (job->recipe->symmetry != MZ_NO_SYMMETRY)
			mz_row_fill(mz_grid_row(&job->cells.bits, y), first.x,
			    last.x - first.x + 1);
	}
	return record_rectangle(job, first, last);
}

/* A crossing becomes a plain cell that is open on all four sides. */
static void
open_cell(struct job *job, struct mz_pos place)
{
	struct mz_graph *graph = job->maze->graph;
	struct mz_neighbor next;

	if (mz_is_crossing(graph, place)) {
		graph->open[mz_slot_of(graph, place)] |= MZ_ALL_WAYS;
		graph->open[mz_slot_of(graph, mz_under(graph, place))] = 0;
	}
	mz_node_set_add(&job->cells, mz_node_at(place));
	for (unsigned side = 0; side < mz_side_up(graph); side++)
		if (mz_look_across(graph, place, side, &next) == MZ_NEXT_CELL &&
		    mz_node_set_has(&job->cells, mz_node_at(next.place)))
			mz_open_side(graph, place, side);
}

static bool
open_cells(struct job *job, struct box box, uint32_t floor)
{
	struct mz_rooms *rooms = &job->maze->rooms;

	for (uint32_t y = box.corner.y; y < box.corner.y + box.size.y; y++) {
		const struct span span = span_of_room(job, box, y);
		struct mz_pos place = { span.first,
			floor * job->recipe->height + y };

		for (; place.x < span.end; place.x++) {
			open_cell(job, place);
			if (!mz_list_push(
				&rooms->nodes, mz_node_at(place), job->err))
				return false;
		}
	}
	return mz_end_room(rooms, job->err);
}

static bool
open_rooms_on_floor(struct job *job, uint32_t floor, uint32_t count)
{
	uint64_t *chosen = mz_random_sample(
	    job->random, (uint32_t)job->plots.count, count, job->err);
	bool ok = chosen != NULL;

	for (size_t i = 0; ok && i < job->plots.count; i++) {
		struct box box;

		if (!mz_bit(chosen, i))
			continue;
		box = draw_box(job, mz_pos_of(job->plots.items[i]));
		ok = job->maze->graph != NULL ? open_cells(job, box, floor) :
						open_rectangle(job, box);
	}
	mz_free(chosen);
	return ok;
}

/* Whether a set has all of the rectangle between two corners. */
static bool
is_covered(const struct mz_grid *set, struct mz_pos first, struct mz_pos last)
{
	for (uint32_t y = first.y; y <= last.y; y++)
		for (uint32_t x = first.x; x <= last.x; x++)
			if (!mz_grid_get(set, (struct mz_pos){ x, y }))
				return false;
	return true;
}

/* A twin that lies wholly in a room, such as itself, is not recorded. */
static bool
record_twins(struct job *job)
{
	const struct mz_maze *maze = job->maze;
	const enum mz_symmetry symmetry = job->recipe->symmetry;
	const size_t count = maze->rooms.ends.count;

	for (size_t i = 0; i < count; i++) {
		const struct mz_room room = mz_room_at(&maze->rooms, i);
		const struct mz_pos a = mz_counterpart_of(
		    &maze->grid, symmetry, mz_pos_of(room.nodes[0]));
		const struct mz_pos b = mz_counterpart_of(
		    &maze->grid, symmetry, mz_pos_of(room.nodes[1]));
		const struct mz_pos first = { b.x, MZ_MIN(a.y, b.y) },
				    last = { a.x, MZ_MAX(a.y, b.y) };

		if (!is_covered(&job->cells.bits, first, last) &&
		    !record_rectangle(job, first, last))
			return false;
	}
	return true;
}

/* The floors share the rooms evenly, and the lower ones get any left over. */
static bool
open_rooms(struct job *job)
{
	const struct mz_maze *maze = job->maze;
	const uint64_t count = job->recipe->rooms;
	const uint32_t floors = maze->graph != NULL ? maze->graph->floors : 1;
	uint64_t space;

	job->shape = maze->graph != NULL ? maze->graph->tiling->room_shape :
					   MZ_ROOM_OF_ROWS;
	if (!choose_plots(job, (count - 1) / floors + 1))
		return false;
	space = (uint64_t)job->plots.count * floors;
	if (space < count)
		return mz_fail(job->err, MZ_NO_MATCH,
		    "this maze has space for %llu room%s, not %llu",
		    (unsigned long long)space, space == 1 ? "" : "s",
		    (unsigned long long)count);
	if ((maze->graph != NULL || job->recipe->symmetry != MZ_NO_SYMMETRY) &&
	    !mz_node_set_init(&job->cells, maze, job->err))
		return false;
	for (uint32_t floor = 0; floor < MZ_MIN(floors, count); floor++)
		if (!open_rooms_on_floor(job, floor,
			(uint32_t)(count / floors + (floor < count % floors))))
			return false;
	if (job->recipe->symmetry != MZ_NO_SYMMETRY && !record_twins(job))
		return false;
	return maze->rooms.nodes.count <= MZ_MAX_LISTED_CELLS ||
	    mz_fail(
		job->err, MZ_USAGE, "the rooms go past " MZ_LISTED_CELLS_LIMIT);
}

bool
mz_open_rooms(const struct mz_making *making)
{
	struct job job = { making->maze, making->recipe, making->random,
		.err = making->err };
	const bool ok = job.recipe->rooms == 0 || open_rooms(&job);

	mz_free(job.plots.items);
	mz_node_set_free(&job.cells);
	return ok;
}
