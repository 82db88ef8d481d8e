/* The connected components of a square maze, in a union-find over its cells. */
#include "gen/components.h"

#include "gen/carve/carving.h"

/* How many walls ahead the union-find is prefetched. */
#define LOOKAHEAD 16U

bool
mz_components_init(
    struct mz_components *components, const struct mz_carving *job)
{
	const uint32_t width = job->width;

	*components = (struct mz_components){ .job = job };
	if (!mz_disjoint_sets_init(
		&components->cells, width * job->height, job->err))
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *row = mz_grid_row(job->grid, 2 * y + 1);

		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint64_t open =
			    (row[i] >> 2 | row[i + 1] << 62) & MZ_EVEN_BITS;
			uint64_t passages = mz_walls_in(job->grid, y, i) &
			    (open | (row[i + job->grid->stride] & MZ_ODD_BITS));

			for (; passages != 0; passages &= passages - 1)
				mz_merge_across(components,
				    2 * y * width + 64 * i +
					mz_lowest_bit(passages));
		}
		mz_tick_row(job->progress, "joining", y, job->height);
	}
	return true;
}

void
mz_components_free(struct mz_components *components)
{
	mz_free(components->cells.parents);
	mz_free(components->walls);
}

static bool
is_boundary(const struct mz_components *components, uint32_t wall)
{
	return mz_set_of(&components->cells, mz_near_cell(wall)) !=
	    mz_set_of(
		&components->cells, mz_far_cell(wall, components->job->width));
}

void
mz_merge_across(const struct mz_components *components, uint32_t wall)
{
	mz_merge_sets(&components->cells, mz_near_cell(wall),
	    mz_far_cell(wall, components->job->width));
}

bool
mz_add_wall(struct mz_components *components, uint32_t wall)
{
	return MZ_APPEND(components->walls, components->count, components->cap,
	    components->job->err, wall);
}

/* This is a counting sort. To avoid storing the weights, they are drawn twice:
 * from a copy of the generator to count them, and then to place the walls. */
bool
mz_shuffle_walls(struct mz_components *components)
{
	const struct mz_carving *job = components->job;
	uint32_t *sorted =
	    mz_alloc(components->count, sizeof *sorted, job->err);
	struct mz_random copy = *job->random;
	struct mz_random_bits first = { .random = &copy },
			      again = { .random = job->random };
	size_t next[MZ_WALL_WEIGHTS + 1] = { 0 };

	if (sorted == NULL)
		return false;
	for (size_t i = 0; i < components->count; i++)
		next[mz_take_bits(&first, MZ_WALL_WEIGHT_BITS) + 1]++;
	for (size_t weight = 1; weight < MZ_WALL_WEIGHTS; weight++)
		next[weight] += next[weight - 1];
	for (size_t i = 0; i < components->count; i++)
		sorted[next[mz_take_bits(&again, MZ_WALL_WEIGHT_BITS)]++] =
		    components->walls[i];
	mz_free(components->walls);
	components->walls = sorted;
	components->cap = components->count;
	return true;
}

/* The cells of the walls to come are prefetched, and later their parents. */
void
mz_select_joining_walls(
    struct mz_components *components, struct mz_progress *progress)
{
	const struct mz_disjoint_sets cells = components->cells;
	const uint32_t *const parents = cells.parents;
	const uint32_t width = components->job->width;
	uint32_t *const walls = components->walls;
	const size_t count = components->count;
	size_t kept = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t later =
		    walls[MZ_MIN(i + 2 * LOOKAHEAD, count - 1)];
		const uint32_t soon = walls[MZ_MIN(i + LOOKAHEAD, count - 1)];

		MZ_PREFETCH(parents + mz_near_cell(later));
		MZ_PREFETCH(parents + mz_far_cell(later, width));
		MZ_PREFETCH(parents + parents[mz_near_cell(soon)]);
		MZ_PREFETCH(parents + parents[mz_far_cell(soon, width)]);
		mz_tick(progress, "joining", i, count);
		if (mz_merge_sets(&cells, mz_near_cell(walls[i]),
			mz_far_cell(walls[i], width)))
			walls[kept++] = walls[i];
	}
	components->count = kept;
}

bool
mz_list_boundary_walls(struct mz_components *components)
{
	const struct mz_carving *job = components->job;

	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			for (uint64_t walls = mz_walls_in(job->grid, y, i);
			     walls != 0; walls &= walls - 1) {
				const uint32_t wall = 2 * y * job->width +
				    64 * i + mz_lowest_bit(walls);

				if (is_boundary(components, wall) &&
				    !mz_add_wall(components, wall))
					return false;
			}
		}
		mz_tick_row(job->progress, "joining", y, job->height);
	}
	return mz_shuffle_walls(components);
}
