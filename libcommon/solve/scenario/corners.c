#include "solve/scenario/corners.h"

struct scan {
	const struct mz_corners *corners;
	struct mz_list *seen;
	struct mz_error *err;
};

static uint64_t
subgoals_in(const struct mz_grid *map, const uint64_t *word)
{
	const struct mz_around here = mz_grid_around(map, word);
	const uint64_t *below = word + map->stride, *above = word - map->stride;
	const uint64_t *const first = map->words,
			      *const last =
				  mz_grid_row(map, map->height + 1) - 1;
	const uint64_t north_west =
	    *above << 1 | (above > first ? above[-1] >> 63 : 0);
	const uint64_t north_east = *above >> 1 | above[1] << 63;
	const uint64_t south_west = *below << 1 | below[-1] >> 63;
	const uint64_t south_east =
	    *below >> 1 | (below < last ? below[1] << 63 : 0);

	return *word &
	    ((here.north & here.west & ~north_west) |
		(here.north & here.east & ~north_east) |
		(here.south & here.west & ~south_west) |
		(here.south & here.east & ~south_east));
}

uint64_t
mz_count_subgoals(const struct mz_grid *map)
{
	const uint64_t *end = mz_grid_row(map, map->height);
	uint64_t count = 0;

	for (const uint64_t *word = mz_grid_row(map, 0); word < end; word++)
		count += mz_popcount(subgoals_in(map, word));
	return count;
}

bool
mz_corners_init(
    struct mz_corners *corners, const struct mz_grid *map, struct mz_error *err)
{
	*corners = (struct mz_corners){ .map = map };
	if (!mz_grid_copy(&corners->plain, map, err) ||
	    !mz_grid_init(&corners->subgoals, map->width, map->height, err) ||
	    !mz_grid_init(&corners->plain_down, map->height, map->width, err))
		return false;
	for (size_t i = map->stride; i < map->stride * (map->height + 1); i++) {
		corners->subgoals.words[i] = subgoals_in(map, map->words + i);
		corners->plain.words[i] ^= corners->subgoals.words[i];
	}
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&corners->plain, &pos);
	     pos.x++)
		mz_grid_set(
		    &corners->plain_down, (struct mz_pos){ pos.y, pos.x });
	return true;
}

void
mz_corners_free(struct mz_corners *corners)
{
	mz_grid_free(&corners->subgoals);
	mz_grid_free(&corners->plain);
	mz_grid_free(&corners->plain_down);
}

/* Counts the steps to the nearest wall or subgoal in a direction. The zeros
 * around a grid end every scan. */
static uint32_t
steps_to_stop(const struct mz_corners *corners, struct mz_pos pos, unsigned dir)
{
	const bool is_across = dir == MZ_EAST || dir == MZ_WEST;
	const struct mz_grid *plain =
	    is_across ? &corners->plain : &corners->plain_down;
	const uint64_t from = mz_grid_index(
	    plain, is_across ? pos : (struct mz_pos){ pos.y, pos.x });
	uint64_t at, stops;

	if (dir == MZ_EAST || dir == MZ_SOUTH) {
		for (at = from + 1;
		     (stops = ~plain->words[at / 64] >> at % 64) == 0;)
			at = (at | 63) + 1;
		return (uint32_t)(at + mz_lowest_bit(stops) - from);
	}
	for (at = from - 1;
	     (stops = ~plain->words[at / 64] << (63 - at % 64)) == 0;)
		at = (at & ~UINT64_C(63)) - 1;
	return (uint32_t)(from - at + 64 - mz_bit_length(stops));
}

static bool
note_if_subgoal(const struct scan *scan, struct mz_pos pos)
{
	return !mz_grid_get(&scan->corners->subgoals, pos) ||
	    mz_list_push(scan->seen, mz_node_at(pos), scan->err);
}

/* Looks straight on from a position. What is *limit steps away or more is
 * hidden, and what is found hides more. */
static bool
look_along(
    const struct scan *scan, struct mz_pos pos, unsigned dir, uint32_t *limit)
{
	const struct mz_pos unit = mz_step((struct mz_pos){ 0, 0 }, dir);
	uint32_t steps;

	if (*limit == 1)
		return true;
	steps = steps_to_stop(scan->corners, pos, dir);
	if (steps >= *limit)
		return true;
	*limit = steps;
	return note_if_subgoal(scan,
	    (struct mz_pos){ pos.x + steps * unit.x, pos.y + steps * unit.y });
}

/* Takes a diagonal step, if that cuts no corner. */
static bool
step_diagonally(const struct mz_grid *map, struct mz_pos *pos, unsigned first,
    unsigned second)
{
	const bool has_room = mz_grid_get(map, mz_step(*pos, first)) &&
	    mz_grid_get(map, mz_step(*pos, second));

	*pos = mz_step(mz_step(*pos, first), second);
	return has_room && mz_grid_get(map, *pos);
}

/* Goes along the diagonal between a direction and the next, and looks both
 * those ways from each position. `reach` has how far each way is clear from the
 * first. */
static bool
sweep(const struct scan *scan, struct mz_pos pos, unsigned first,
    const uint32_t reach[MZ_DIRS])
{
	const unsigned second = (first + 1) % MZ_DIRS;
	uint32_t limits[] = { reach[first], reach[second] };

	while (step_diagonally(scan->corners->map, &pos, first, second)) {
		if (!mz_grid_get(&scan->corners->plain, pos))
			return note_if_subgoal(scan, pos);
		if (!look_along(scan, pos, first, &limits[0]) ||
		    !look_along(scan, pos, second, &limits[1]))
			return false;
	}
	return true;
}

bool
mz_list_seen(const struct mz_corners *corners, struct mz_pos from,
    struct mz_list *seen, struct mz_error *err)
{
	const struct scan scan = { corners, seen, err };
	uint32_t reach[MZ_DIRS];

	seen->count = 0;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		reach[dir] = UINT32_MAX;
		if (!look_along(&scan, from, dir, &reach[dir]))
			return false;
	}
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (!sweep(&scan, from, dir, reach))
			return false;
	return true;
}

bool
mz_is_clear_walk(
    const struct mz_grid *map, struct mz_pos from, struct mz_pos to)
{
	const unsigned across = to.x > from.x ? MZ_EAST : MZ_WEST;
	const unsigned down = to.y > from.y ? MZ_SOUTH : MZ_NORTH;

	while (from.x != to.x && from.y != to.y)
		if (!step_diagonally(map, &from, across, down))
			return false;
	while (!mz_pos_equals(from, to) && mz_grid_get(map, from))
		from = mz_step(from, from.x != to.x ? across : down);
	return mz_grid_get(map, from);
}
