#include "stats/distances.h"

#include "maze/ends.h"
#include "maze/search.h"

/* How far each position is from the start. */

struct heat_map {
	const struct mz_maze *maze;
	uint8_t *bytes, shades;
	uint64_t farthest; /* at least 1, since it divides */
};

static void
note_distance(struct heat_map *map, const struct mz_search *search)
{
	map->farthest = MZ_MAX(map->farthest, mz_search_distance(search));
}

static void
label_level(struct heat_map *map, const struct mz_search *search)
{
	const uint64_t shade =
	    1 + mz_search_distance(search) * (map->shades - 1U) / map->farthest;

	for (size_t i = 0; i < mz_level_size(search); i++) {
		const struct mz_pos pos = mz_pos_of(mz_level_node(search, i));

		map->bytes[(size_t)pos.y * map->maze->grid.width + pos.x] =
		    (uint8_t)shade;
	}
}

static bool
each_level(struct heat_map *map,
    void (*visit)(struct heat_map *, const struct mz_search *),
    struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_init(&search, map->maze, err) &&
	    mz_search_add_source(&search, map->maze->start, err);

	while (ok && mz_level_size(&search) > 0) {
		visit(map, &search);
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
	struct heat_map map = { .maze = maze, .shades = shades, .farthest = 1 };

	if (!maze->has_start) {
		mz_maze_need_ends(maze, err);
		return NULL;
	}
	map.bytes =
	    mz_alloc((uint64_t)maze->grid.width * maze->grid.height, 1, err);
	if (map.bytes == NULL || !mz_is_open(maze, maze->start))
		return map.bytes;
	if (each_level(&map, note_distance, err) &&
	    each_level(&map, label_level, err))
		return map.bytes;
	mz_free(map.bytes);
	return NULL;
}

/* How far each node is from the nearest goal. */

static void
distances_label_level(uint64_t *distances, const struct mz_search *search)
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
		distances_label_level(distances, &search);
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
