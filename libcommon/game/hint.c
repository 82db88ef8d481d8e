#include "game/hint.h"

#include "square/flood.h"

static bool
flood_from_goals(struct mz_hints *hints, const struct mz_maze *maze,
    struct mz_flood *flood, struct mz_error *err)
{
	if (!mz_flood_init(flood, &maze->grid, MZ_BY_POSITION, err))
		return false;
	hints->pitch = flood->pitch;
	hints->distance = mz_alloc(flood->pitch / 32 * maze->grid.height,
	    sizeof *hints->distance, err);
	if (hints->distance == NULL)
		return false;
	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_grid_get(&maze->grid, mz_pos_of(maze->goals.items[i])) &&
		    !mz_flood_source(
			flood, mz_pos_of(maze->goals.items[i]), err))
			return false;
	while (flood->level.count > 0) {
		unsigned value = (unsigned)(1 + flood->distance % 3);

		for (size_t i = 0; i < flood->level.count; i++)
			mz_pair_set(
			    hints->distance, flood->level.items[i] / 4, value);
		if (!mz_flood_advance(flood, err))
			return false;
	}
	return true;
}

static unsigned
distance_at(const struct mz_hints *hints, struct mz_pos pos)
{
	return mz_pair(hints->distance, pos.y * hints->pitch + pos.x);
}

/* The solver's route is the first of the shortest ones in NESW order, so it
 * leaves by the first direction that gets nearer. */
bool
mz_hint(struct mz_hints *hints, const struct mz_maze *maze, struct mz_pos from,
    unsigned *dir, struct mz_error *err)
{
	static const unsigned nearer[] = { 4, 3, 1, 2 };

	if (hints->distance == NULL) {
		struct mz_flood flood;
		bool ok = flood_from_goals(hints, maze, &flood, err);

		mz_flood_free(&flood);
		if (!ok)
			return false;
	}
	for (*dir = 0; *dir < MZ_DIRS; ++*dir)
		if (mz_grid_get(&maze->grid, mz_step(from, *dir)) &&
		    distance_at(hints, mz_step(from, *dir)) ==
			nearer[distance_at(hints, from)])
			break;
	return true;
}
