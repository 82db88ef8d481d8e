#include "render/export/array.h"

#include "maze/marks.h"
#include "maze/walk.h"
#include "render/floor_plan.h"
#include "save/keys.h"

/* A graph of squares is unfolded into positions. */
static bool
is_unfolded(const struct mz_array *array)
{
	return array->maze->graph != NULL && mz_has_positions(array->maze);
}

struct mz_pos
mz_array_place(const struct mz_array *array, uint64_t node, bool is_end)
{
	const struct mz_graph *graph = array->maze->graph;
	struct mz_pos pos = mz_pos_of(node);
	struct mz_address address;
	unsigned side;

	if (graph == NULL)
		return pos;
	address = mz_address_of(graph, pos);
	if (!is_unfolded(array))
		return (struct mz_pos){ address.cell.x, pos.y };
	pos = mz_cell_pos(address.cell.x, address.cell.y);
	pos.y += address.floor * array->height;
	if (is_end && mz_find_gap(graph, mz_pos_of(node), &side))
		return mz_step(pos, side);
	return pos;
}

/* Gives room to the sets from `first` to `last`. */
static bool
init_sets(struct mz_array *array, enum mz_npy_value first,
    enum mz_npy_value last, struct mz_error *err)
{
	for (unsigned value = first; value <= last; value++)
		if (!mz_grid_init(&array->sets[value], array->open.width,
			array->open.height, err))
			return false;
	return true;
}

/* A post stands unless the four sides that meet at it are all open, as in a
 * room. */
static void
remove_lone_posts(struct mz_array *array)
{
	struct mz_grid *open = &array->open;

	for (uint32_t y = 0; y < open->height; y++) {
		uint64_t *word = mz_grid_row(open, y);

		for (size_t i = 0;
		     y % array->height % 2 == 0 && i < open->stride; i++) {
			const struct mz_around around =
			    mz_grid_around(open, word + i);

			word[i] |= around.north & around.east & around.south &
			    around.west & MZ_EVEN_BITS;
		}
	}
}

static bool
unfold(struct mz_array *array, struct mz_error *err)
{
	const struct mz_maze *maze = array->maze;

	if (!mz_grid_init(&array->open, array->width,
		(uint64_t)array->height * array->floors, err) ||
	    !init_sets(array, MZ_NPY_STAIRS_UP, MZ_NPY_MOUTH, err))
		return false;
	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++) {
		const struct mz_pos pos =
		    mz_array_place(array, mz_node_at(place), false);
		const unsigned open = mz_open_sides(maze->graph, place);

		mz_grid_set(&array->open, pos);
		if (open > MZ_ALL_WAYS)
			mz_grid_set(&array->sets[MZ_NPY_STAIRS_UP - 1 +
					(open >> MZ_DIRS)],
			    pos);
		for (unsigned ways = open & MZ_ALL_WAYS; ways != 0;
		     ways &= ways - 1)
			mz_grid_set(
			    &array->open, mz_step(pos, mz_lowest_bit(ways)));
	}
	for (struct mz_link link = { .graph = maze->graph };
	     mz_next_link(&link);)
		for (unsigned end = 0; end < 2 && !link.is_stairs; end++)
			mz_grid_set(&array->sets[MZ_NPY_MOUTH],
			    mz_step(mz_array_place(array,
					mz_node_at(link.places[end]), false),
				link.sides[end]));
	remove_lone_posts(array);
	return true;
}

/* Where there are positions, the route takes in both sides of each step. */
static void
mark_route_of_cells(const struct mz_array *array, struct mz_grid *route)
{
	const struct mz_maze *maze = array->maze;
	struct mz_move move = { .to = maze->start };
	struct mz_pos pos = mz_array_place(array, move.to, false);

	mz_grid_set(route, mz_array_place(array, move.to, true));
	mz_grid_set(route, pos);
	for (uint64_t step = 0; step < maze->route.steps; step++) {
		const struct mz_pos from = pos;

		mz_move_through(
		    maze, move.to, mz_route_side(&maze->route, step), &move);
		pos = mz_array_place(array, move.to, false);
		mz_grid_set(route, pos);
		if (is_unfolded(array) && move.side < MZ_DIRS) {
			mz_grid_set(route, mz_step(from, move.side));
			mz_grid_set(route, mz_step(pos, move.back));
		}
	}
	mz_grid_set(
	    route, mz_array_place(array, move.to, !maze->route.unfinished));
}

/* An end that the original's rule puts in a wall is not marked. */
static bool
mark_ends(struct mz_array *array, struct mz_error *err)
{
	const struct mz_maze *maze = array->maze;

	if (!init_sets(array, MZ_NPY_START, MZ_NPY_GOAL, err))
		return false;
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);

		if (mz_is_open(maze, end.node))
			mz_grid_set(&array->sets[end.is_start ? MZ_NPY_START :
								MZ_NPY_GOAL],
			    mz_array_place(array, end.node, true));
	}
	return true;
}

bool
mz_array_init(struct mz_array *array, const struct mz_maze *maze,
    unsigned parts, struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;

	*array = (struct mz_array){ .maze = maze,
		.width = graph != NULL ? graph->width : maze->grid.width,
		.height = graph != NULL ? graph->height : maze->grid.height,
		.floors = graph != NULL ? graph->floors : 1 };
	if (is_unfolded(array)) {
		array->width = 2 * array->width + 1;
		array->height = 2 * array->height + 1;
		if (!unfold(array, err))
			return false;
	} else {
		array->open = maze->grid;
	}
	if (parts & MZ_WITH_ENDS && !mark_ends(array, err))
		return false;
	if (!(parts & MZ_WITH_ROUTE) || !maze->route.known)
		return true;
	if (!init_sets(array, MZ_NPY_ROUTE, MZ_NPY_ROUTE, err))
		return false;
	if (graph != NULL)
		mark_route_of_cells(array, &array->sets[MZ_NPY_ROUTE]);
	else
		mz_mark_route(maze, &array->sets[MZ_NPY_ROUTE], 0);
	return true;
}

void
mz_array_free(struct mz_array *array)
{
	for (size_t i = 0; i < MZ_COUNT(array->sets); i++)
		mz_grid_free(&array->sets[i]);
	if (is_unfolded(array))
		mz_grid_free(&array->open);
}

void
mz_array_values(const struct mz_array *array, uint32_t y, uint8_t *values)
{
	static const enum mz_npy_value layers[] = { MZ_NPY_ROUTE,
		MZ_NPY_STAIRS_UP, MZ_NPY_STAIRS_DOWN, MZ_NPY_BOTH_STAIRS,
		MZ_NPY_MOUTH, MZ_NPY_GOAL, MZ_NPY_START };
	const uint64_t *row = mz_grid_row(&array->open, y);

	for (uint32_t x = 0; x < array->width; x++)
		values[x] = mz_bit(row, x) ? MZ_NPY_FLOOR : MZ_NPY_WALL;
	for (size_t i = 0; i < MZ_COUNT(layers); i++)
		mz_mark_set(&array->sets[layers[i]], y, (enum mz_mark)layers[i],
		    (char *)values);
}

unsigned
mz_array_code(const struct mz_array *array, struct mz_pos place)
{
	return mz_cell_code(array->maze->graph, place) |
	    (mz_grid_get(&array->sets[MZ_NPY_START], place) ? MZ_START_BIT :
							      0U) |
	    (mz_grid_get(&array->sets[MZ_NPY_GOAL], place) ? MZ_GOAL_BIT : 0U) |
	    (mz_grid_get(&array->sets[MZ_NPY_ROUTE], place) ? MZ_ROUTE_BIT :
							      0U);
}

bool
mz_tile_scale_for(const struct mz_render *render, const struct mz_array *array,
    struct mz_tile_scale *scale)
{
	const struct mz_render_options *options = render->options;

	*scale =
	    (struct mz_tile_scale){ (uint32_t)MZ_MAX(options->wall_width, 1),
		    (uint32_t)MZ_MAX(options->corridor_width, 1) };
	return mz_grid_fits(mz_first_tile(*scale, array->width),
	    mz_first_tile(*scale, array->height) * array->floors, render->err);
}
