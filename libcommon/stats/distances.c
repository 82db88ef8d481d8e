#include "stats/distances.h"

#include "maze/search.h"
#include "maze/walk.h"

/* Returns the row-by-row index of a node of the search's level. */
static size_t
index_in_grid(const struct mz_search *search, size_t level_index)
{
	const struct mz_pos pos = mz_pos_of(mz_level_node(search, level_index));

	return (size_t)pos.y * search->maze->grid.width + pos.x;
}

/* Raises *farthest to the greatest distance from the start. */
static bool
find_farthest(
    const struct mz_maze *maze, uint64_t *farthest, struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_from(&search, maze, maze->start, err);

	while (ok && mz_level_size(&search) > 0) {
		*farthest = MZ_MAX(*farthest, mz_search_distance(&search));
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

/* The search runs twice, since a shade depends on the greatest distance. That
 * costs less memory than keeping every distance would. */
static bool
fill_shades(uint8_t *bytes, const struct mz_maze *maze, uint8_t shades,
    struct mz_error *err)
{
	uint64_t farthest = 1; /* not 0, since it is a divisor */
	struct mz_search search = { 0 };
	bool ok = find_farthest(maze, &farthest, err) &&
	    mz_search_from(&search, maze, maze->start, err);

	while (ok && mz_level_size(&search) > 0) {
		const uint64_t shade =
		    1 + mz_search_distance(&search) * (shades - 1U) / farthest;

		for (size_t i = 0; i < mz_level_size(&search); i++)
			bytes[index_in_grid(&search, i)] = (uint8_t)shade;
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

uint8_t *
mz_heat_map(const struct mz_maze *maze, uint8_t shades, struct mz_error *err)
{
	uint8_t *bytes;

	if (!maze->has_start) {
		mz_maze_need_ends(maze, err);
		return NULL;
	}
	bytes =
	    mz_alloc((uint64_t)maze->grid.width * maze->grid.height, 1, err);
	if (bytes == NULL || !mz_is_open(maze, maze->start) ||
	    fill_shades(bytes, maze, shades, err))
		return bytes;
	mz_free(bytes);
	return NULL;
}

uint8_t *
mz_route_map(const struct mz_maze *maze, uint8_t shade, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	uint8_t *bytes = mz_alloc((uint64_t)grid->width * grid->height, 1, err);
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	for (bool more = bytes != NULL; more; more = mz_walk_step(&walk))
		bytes[(size_t)mz_pos_of(walk.node).y * grid->width +
		    mz_pos_of(walk.node).x] = shade;
	return bytes;
}

static bool
fill_distances(
    uint64_t *distances, const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_init(&search, maze, err);

	for (size_t i = 0; ok && i < maze->goals.count; i++)
		if (mz_is_open(maze, maze->goals.items[i]))
			ok = mz_search_add_source(
			    &search, maze->goals.items[i], err);
	while (ok && mz_level_size(&search) > 0) {
		for (size_t i = 0; i < mz_level_size(&search); i++)
			distances[index_in_grid(&search, i)] =
			    mz_search_distance(&search) + 1;
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

uint64_t *
mz_goal_distances(const struct mz_maze *maze, struct mz_error *err)
{
	uint64_t *distances;

	if (maze->goals.count == 0) {
		mz_maze_need_ends(maze, err);
		return NULL;
	}
	distances = mz_alloc((uint64_t)maze->grid.width * maze->grid.height,
	    sizeof *distances, err);
	if (distances == NULL || fill_distances(distances, maze, err))
		return distances;
	mz_free(distances);
	return NULL;
}
