#include "gen/graph/generate.h"

#include "gen/graph/carving.h"
#include "gen/graph/entrances.h"

/* Between two floors, stairs may stand in one cell of so many. Stairs in every
 * cell would make a third of the passages. */
#define CELLS_FOR_STAIRS 30U
#define LEAST_STAIRS 2U

static void
scatter_points(struct mz_graph *graph, struct mz_random *random)
{
	for (size_t i = 0; i < (size_t)graph->width * graph->height; i++)
		graph->points[i] = (uint8_t)(mz_random_next(random) >> 24);
}

/* Lists the slots of the cells in so many rows, for the caller to free. */
static uint32_t *
list_cells(const struct mz_cell_carving *job, uint32_t rows, uint32_t *count)
{
	const struct mz_graph *graph = job->graph;
	uint32_t *slots =
	    mz_alloc((uint64_t)graph->width * rows, sizeof *slots, job->err);

	*count = 0;
	for (uint32_t slot = 0; slots != NULL && slot < rows * graph->columns;
	     slot++)
		if (graph->open[slot] != 0)
			slots[(*count)++] = slot;
	return slots;
}

/* The cells of a floor are dealt to one flight after another, so that no cell
 * has stairs both up and down while others have none. */
static bool
place_stairs(const struct mz_cell_carving *job, struct mz_list *stairs)
{
	const struct mz_graph *graph = job->graph;
	uint32_t count, dealt = 0;
	uint32_t *slots = list_cells(job, graph->height, &count);
	const uint32_t each =
	    MZ_MIN(count, MZ_MAX(count / CELLS_FOR_STAIRS, LEAST_STAIRS));
	bool ok = slots != NULL;

	for (uint32_t floor = 0; ok && floor + 1 < graph->floors; floor++) {
		if (floor == 0 || dealt + each > count) {
			mz_random_shuffle(job->random, slots, count);
			dealt = 0;
		}
		for (uint32_t i = 0; ok && i < each; i++)
			ok = mz_list_push(stairs,
			    slots[dealt++] +
				floor * graph->height * graph->columns,
			    job->err);
	}
	mz_free(slots);
	return ok;
}

static struct mz_pos
one_of_nine(struct mz_pos middle, uint32_t which)
{
	return (struct mz_pos){ middle.x + which % 3 - 1,
		middle.y + which / 3 - 1 };
}

/* A crossing needs a whole ring of plain cells around it. That keeps the maze
 * in one piece, and keeps crossings from making a loop among themselves. */
static bool
claim_room_to_cross(
    const struct mz_graph *graph, struct mz_grid *taken, struct mz_pos place)
{
	if (mz_grid_get(taken, place) ||
	    !mz_is_inland(graph, mz_address_of(graph, place).cell))
		return false;
	for (uint32_t i = 0; i < 9; i++)
		if (!mz_has_cell(graph, one_of_nine(place, i)))
			return false;
	for (uint32_t i = 0; i < 9; i++)
		mz_grid_set(taken, one_of_nine(place, i));
	return true;
}

static void
cross(struct mz_graph *graph, struct mz_pos place, unsigned over)
{
	const struct mz_pos under = mz_under(graph, place);

	graph->open[mz_slot_of(graph, under)] = MZ_IS_CELL;
	for (unsigned side = 0; side < MZ_DIRS; side++)
		mz_open_side(graph, side % 2 == over ? place : under, side);
}

/* Crossings fill the grid in a random order, and then a share of them is kept.
 */
static bool
place_crossings(
    const struct mz_cell_carving *job, struct mz_grid *taken, double share)
{
	struct mz_graph *graph = job->graph;
	uint32_t count, found = 0;
	uint32_t *slots = list_cells(job, graph->rows, &count);
	uint64_t kept;

	if (slots == NULL)
		return false;
	mz_random_shuffle(job->random, slots, count);
	for (uint32_t i = 0; i < count; i++)
		if (claim_room_to_cross(
			graph, taken, mz_place_of(graph, slots[i])))
			slots[found++] = slots[i];
	kept = mz_round(found * share);
	for (uint32_t i = 0; i < kept; i++)
		cross(graph, mz_place_of(graph, slots[i]),
		    mz_random_below(job->random, 2));
	mz_free(slots);
	return true;
}

static bool
weave(const struct mz_cell_carving *job, const struct mz_list *stairs,
    double share)
{
	const struct mz_graph *graph = job->graph;
	struct mz_grid taken = { 0 };
	bool ok = mz_grid_init(&taken, graph->width, graph->rows, job->err);

	for (size_t i = 0; ok && i < stairs->count; i++) {
		const struct mz_pos foot =
		    mz_place_of(graph, (uint32_t)stairs->items[i]);

		mz_grid_set(&taken, foot);
		mz_grid_set(
		    &taken, (struct mz_pos){ foot.x, foot.y + graph->height });
	}
	ok = ok && place_crossings(job, &taken, share);
	mz_grid_free(&taken);
	return ok;
}

static bool
carve(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_cell_carving *job, struct mz_list *stairs)
{
	const unsigned traits = job->graph->tiling->traits;

	if (traits & MZ_HAS_POINTS)
		scatter_points(job->graph, job->random);
	if (job->graph->floors > 1 && !place_stairs(job, stairs))
		return false;
	if (traits & MZ_HAS_CROSSINGS && !weave(job, stairs, recipe->crossings))
		return false;
	if (!mz_cell_carving_init(job, stairs) ||
	    !recipe->carver->carve_cells(job))
		return false;
	if (!mz_maze_index_cells(maze, job->err) ||
	    !mz_place_cell_ends(maze, recipe, job))
		return false;
	maze->braided = recipe->braid > 0;
	if (maze->braided)
		maze->dead_ends_opened = mz_braid_cells(job, recipe->braid);
	return mz_finish_ends(maze, &recipe->ends, MZ_USAGE, job->err);
}

bool
mz_generate_cells(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_cell_carving job = { .graph =
					   mz_graph_copy(recipe->layout, err),
		.random = random,
		.progress = progress,
		.err = err,
		.bias = recipe->bias,
		.trace = recipe->trace };
	struct mz_list stairs = { 0 };
	bool ok;

	maze->graph = job.graph;
	ok = job.graph != NULL && carve(recipe, maze, &job, &stairs);
	mz_cell_carving_free(&job);
	mz_free(stairs.items);
	return ok;
}
