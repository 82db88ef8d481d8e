/* Makes a carved square maze symmetric. */
#include "gen/carver.h"

#include "gen/carve/kruskal.h"

static bool
is_in_first_half(
    const struct mz_grid *grid, enum mz_symmetry symmetry, struct mz_pos pos)
{
	return mz_node_at(pos) <
	    mz_node_at(mz_counterpart_of(grid, symmetry, pos));
}

void
mz_copy_first_half(struct mz_grid *grid, enum mz_symmetry symmetry)
{
	foreach_pos (pos, grid->width, grid->height)
		if (is_in_first_half(grid, symmetry, pos))
			(mz_grid_get(grid, pos) ? mz_grid_set : mz_grid_clear)(
			    grid, mz_counterpart_of(grid, symmetry, pos));
}

void
mz_open_counterparts(struct mz_grid *grid, enum mz_symmetry symmetry)
{
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		mz_grid_set(grid, mz_counterpart_of(grid, symmetry, pos));
}

/* The position must lie between two cells. */
static uint32_t
wall_at(struct mz_pos pos, uint32_t width)
{
	return 2 * ((pos.y - 1) / 2 * width + (pos.x - 1) / 2) + pos.x % 2;
}

/* Each wall is opened together with its counterpart. If both join the same two
 * components, that makes a loop, so such pairs are left until the last round. A
 * wall that is its own counterpart waits for the second round: two of them
 * would make a loop through the two halves. */
enum round { WITHOUT_LOOPS, SELF_SYMMETRIC, ANY, ROUNDS };

static void
try_opening(
    const struct mz_components *components, enum round round, struct mz_pos pos)
{
	const struct mz_carving *job = components->job;
	const struct mz_disjoint_sets *cells = &components->cells;
	const struct mz_pos counterpart =
	    mz_counterpart_of(job->grid, job->symmetry, pos);
	const uint32_t wall = wall_at(pos, job->width);
	const uint32_t other = wall_at(counterpart, job->width);
	const uint32_t a = mz_set_of(cells, mz_near_cell(wall));
	const uint32_t b = mz_set_of(cells, mz_far_cell(wall, job->width));
	const uint32_t c = mz_set_of(cells, mz_near_cell(other));
	const uint32_t d = mz_set_of(cells, mz_far_cell(other, job->width));
	const bool joins_same_two = (a == c && b == d) || (a == d && b == c);
	const bool is_due = !joins_same_two || round == ANY ||
	    (round == SELF_SYMMETRIC && wall == other);

	if (a != b && is_due) {
		mz_merge_sets(cells, a, b);
		mz_merge_sets(cells, c, d);
		mz_grid_set(job->grid, pos);
		mz_grid_set(job->grid, counterpart);
	}
}

static bool
rebuild(struct mz_components *components, const struct mz_grid *tree)
{
	const struct mz_carving *job = components->job;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(tree, &pos); pos.x++)
		if (!mz_is_cell(pos) &&
		    is_in_first_half(tree, job->symmetry, pos))
			try_opening(components, WITHOUT_LOOPS, pos);
	if (!mz_list_boundary_walls(components))
		return false;
	for (enum round round = WITHOUT_LOOPS; round < ROUNDS; round++)
		for (size_t i = 0; i < components->count; i++)
			try_opening(components, round,
			    mz_wall_pos(components->walls[i], job->width));
	return true;
}

bool
mz_make_symmetric(const struct mz_carving *job)
{
	struct mz_grid tree = { 0 };
	struct mz_components components = { .job = job, .doing = "joining" };
	bool ok;

	if (!mz_grid_copy(&tree, job->grid, job->err))
		return false;

	/* Only the cells stay open. */
	for (uint32_t y = 0; y < tree.height; y++)
		for (size_t i = 0; i < tree.stride; i++)
			mz_grid_row(job->grid, y)[i] &= y % 2 ? MZ_ODD_BITS : 0;
	ok = mz_find_components(&components) && rebuild(&components, &tree);
	if (ok)
		mz_record_changes(job, &tree);
	mz_components_free(&components);
	mz_grid_free(&tree);
	return ok;
}
