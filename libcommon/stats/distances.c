#include "stats/distances.h"

#include "maze/search.h"
#include "maze/walk.h"

/* A search fills those of the two arrays that it is given, row by row. */
struct marks {
	uint64_t *distances;
	uint8_t *shades, last_shade;
	uint64_t farthest; /* a search raises this to its greatest distance */
};

static void
mark_level(const struct mz_search *search, const struct marks *marks)
{
	const uint64_t distance = search->distance;

	for (size_t i = 0; i < mz_level_size(search); i++) {
		const struct mz_pos pos = mz_pos_of(mz_level_node(search, i));
		const size_t at =
		    (size_t)pos.y * search->maze->grid.width + pos.x;

		if (marks->distances != NULL)
			marks->distances[at] = distance + 1;
		else
			marks->shades[at] = (uint8_t)(1 +
			    distance * (marks->last_shade - 1U) /
				marks->farthest);
	}
}

static bool
search_from(const struct mz_maze *maze, const uint64_t *sources, size_t count,
    struct marks *marks, struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_init(&search, maze, MZ_BY_POSITION, err);

	for (size_t i = 0; ok && i < count; i++)
		if (mz_is_open(maze, sources[i]))
			ok = mz_search_add_source(&search, sources[i], err);
	while (ok && mz_level_size(&search) > 0) {
		marks->farthest = MZ_MAX(marks->farthest, search.distance);
		if (marks->distances != NULL || marks->shades != NULL)
			mark_level(&search, marks);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

/* The search runs twice, since a shade depends on the greatest distance. That
 * costs less memory than keeping every distance would. */
uint8_t *
mz_heat_map(const struct mz_maze *maze, uint8_t shades, struct mz_error *err)
{
	/* The greatest distance is not left at 0, since it is a divisor. */
	struct marks marks = { .last_shade = shades, .farthest = 1 };

	if ((!maze->has_start && !mz_maze_need_ends(maze, err)) ||
	    !search_from(maze, &maze->start, 1, &marks, err))
		return NULL;
	marks.shades =
	    mz_alloc((uint64_t)maze->grid.width * maze->grid.height, 1, err);
	if (marks.shades == NULL ||
	    search_from(maze, &maze->start, 1, &marks, err))
		return marks.shades;
	mz_free(marks.shades);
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

uint64_t *
mz_goal_distances(const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_list *goals = &maze->goals;
	struct marks marks = { 0 };

	if (goals->count == 0 && !mz_maze_need_ends(maze, err))
		return NULL;
	marks.distances =
	    mz_alloc((uint64_t)maze->grid.width * maze->grid.height,
		sizeof *marks.distances, err);
	if (marks.distances == NULL ||
	    search_from(maze, goals->items, goals->count, &marks, err))
		return marks.distances;
	mz_free(marks.distances);
	return NULL;
}
