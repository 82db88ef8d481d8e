#include "stats/distances.h"

#include "maze/ends.h"
#include "maze/search.h"

static void
label_level(uint64_t *distances, const struct mz_search *search)
{
	for (size_t i = 0; i < mz_level_size(search); i++) {
		const struct mz_pos pos = mz_pos_of(mz_level_node(search, i));

		distances[(size_t)pos.y * search->maze->grid.width + pos.x] =
		    mz_search_distance(search) + 1;
	}
}

static bool
label_all(uint64_t *distances, const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_init(&search, maze, err);

	for (size_t i = 0; ok && i < maze->goals.count; i++)
		if (mz_is_open(maze, maze->goals.items[i]))
			ok = mz_search_add_source(
			    &search, maze->goals.items[i], err);
	while (ok && mz_level_size(&search) > 0) {
		label_level(distances, &search);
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
	if (distances == NULL || label_all(distances, maze, err))
		return distances;
	mz_free(distances);
	return NULL;
}
