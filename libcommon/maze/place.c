#include "maze/place.h"

#include "base/number.h"
#include "square/flood.h"

const struct mz_place_name mz_place_names[] = {
	{ "top-left", "nearest that corner", MZ_TOP_LEFT },
	{ "top-right", "nearest that corner", MZ_TOP_RIGHT },
	{ "bottom-left", "nearest that corner", MZ_BOTTOM_LEFT },
	{ "bottom-right", "nearest that corner", MZ_BOTTOM_RIGHT },
	{ "center", "nearest the middle", MZ_CENTER },
	{ "centre", "the same", MZ_CENTER },
	{ "random", "anywhere, fixed by the maze's seed", MZ_RANDOM },
	{ "farthest", "for a goal: the most steps from the start",
	    MZ_FARTHEST },
	{ 0 },
};

/* A negative number is a coordinate too, and is outside every maze. */
static bool
parse_coordinate(struct mz_text text, uint32_t *coordinate)
{
	struct mz_whole value;

	if (!mz_parse_whole(text, &value, NULL))
		return false;
	*coordinate = (uint32_t)MZ_MIN(value.size, INT32_MAX);
	if (value.negative)
		*coordinate = 0 - *coordinate;
	return true;
}

bool
mz_parse_place(struct mz_text text, struct mz_place *place)
{
	const char *comma = memchr(text.at, ',', text.len);
	struct mz_text x = { text.at,
		comma != NULL ? (size_t)(comma - text.at) : 0 };

	*place = (struct mz_place){ .kind = MZ_EXACT };
	for (const struct mz_place_name *named = mz_place_names; named->name;
	     named++)
		if (mz_text_is(text, named->name))
			place->kind = named->kind;
	if (comma == NULL)
		return place->kind != MZ_EXACT;
	mz_text_skip(&text, x.len + 1);
	return parse_coordinate(x, &place->pos.x) &&
	    parse_coordinate(text, &place->pos.y);
}

/* A generator for random ends alone, so that choosing them changes no wall. */
static bool
seed_ends(struct mz_random *random, const struct mz_ends *ends,
    const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_seed own = { .kind = MZ_SEED_TEXT };
	bool needed = ends->has_start && ends->start.kind == MZ_RANDOM, ok;

	for (size_t i = 0; i < ends->goal_count; i++)
		needed |= ends->goals[i].kind == MZ_RANDOM;
	if (!needed)
		return true;
	mz_puts(&own.spelling, "ends:");
	mz_put_sink(&own.spelling, &seed->spelling);
	ok = mz_sink_check(&own.spelling, err) &&
	    mz_random_seed(random, &own, err);
	mz_seed_free(&own);
	return ok;
}

static struct mz_pos
nearest(const struct mz_grid *grid, struct mz_pos target)
{
	struct mz_pos best = target;
	int64_t least = INT64_MAX;

	if (grid->words == NULL || mz_grid_get(grid, target))
		return target;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++) {
		int64_t dx = (int64_t)pos.x - target.x,
			dy = (int64_t)pos.y - target.y;

		if (dx * dx + dy * dy < least) {
			least = dx * dx + dy * dy;
			best = pos;
		}
	}
	return best;
}

static struct mz_pos
nth_open(const struct mz_grid *grid, uint64_t rank)
{
	const uint64_t *first = mz_grid_row(grid, 0), *word = first;
	uint64_t bits;

	for (; rank >= mz_popcount(*word); word++)
		rank -= mz_popcount(*word);
	for (bits = *word; rank > 0; rank--)
		bits &= bits - 1;
	return (struct mz_pos){ (uint32_t)((size_t)(word - first) %
					grid->stride * 64 +
				    mz_lowest_bit(bits)),
		(uint32_t)((size_t)(word - first) / grid->stride) };
}

static bool
is_among(const uint64_t *keys, size_t count, uint64_t key)
{
	while (count > 0 && keys[count - 1] != key)
		count--;
	return count > 0;
}

/* Keeps off the taken positions, or off as many of the first as leave a choice.
 * The bias of a remainder from 64 bits is far too small to see. */
static struct mz_pos
anywhere(const struct mz_grid *grid, struct mz_random *random,
    const uint64_t *taken, size_t taken_count)
{
	const uint64_t across = grid->width / 2;
	const uint64_t count =
	    grid->words ? mz_grid_count(grid) : across * (grid->height / 2);
	struct mz_pos pos = { 0, 0 };

	while (count > 0) {
		uint64_t rank = mz_random_next(random);

		rank = (rank << 32 | mz_random_next(random)) % count;
		pos = grid->words != NULL ?
		    nth_open(grid, rank) :
		    (struct mz_pos){ (uint32_t)(rank % across * 2 + 1),
			    (uint32_t)(rank / across * 2 + 1) };
		if (!is_among(taken, (size_t)MZ_MIN(taken_count, count - 1),
			mz_key_of(pos)))
			break;
	}
	return pos;
}

static bool
is_fixed(struct mz_place place)
{
	return place.kind != MZ_RANDOM && place.kind != MZ_FARTHEST;
}

static struct mz_pos
fixed_place(const struct mz_grid *grid, struct mz_place place)
{
	const bool right = place.kind & 1, bottom = place.kind & 2;
	const struct mz_pos corner = { right ? grid->width - 1 : 0,
		bottom ? grid->height - 1 : 0 };

	if (place.kind == MZ_EXACT)
		return place.pos;
	if (place.kind == MZ_CENTER)
		return nearest(grid,
		    (struct mz_pos){
			grid->width / 2 | 1, grid->height / 2 | 1 });
	if (grid->words != NULL && mz_grid_get(grid, corner))
		return corner;
	return nearest(grid,
	    (struct mz_pos){
		right ? corner.x - 1 : 1, bottom ? corner.y - 1 : 1 });
}

/* Lists the goals that need no draw and no search, after a slot for the start.
 */
static bool
place_fixed_goals(struct mz_maze *maze, const struct mz_ends *ends,
    struct mz_list *taken, struct mz_error *err)
{
	const size_t count =
	    ends->goal_count > 0 ? ends->goal_count : maze->goals.count;

	if (!mz_list_reserve(taken, count + 1, err) ||
	    !mz_list_reserve(&maze->goals, count + 1, err))
		return false;
	maze->goals.count = count;
	taken->count = 1;
	for (size_t i = 0; i < count; i++) {
		if (ends->goal_count > 0 && !is_fixed(ends->goals[i]))
			continue;
		if (ends->goal_count > 0)
			maze->goals.items[i] =
			    mz_key_of(fixed_place(&maze->grid, ends->goals[i]));
		taken->items[taken->count++] = maze->goals.items[i];
	}
	return true;
}

bool
mz_place_ends(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_list taken = { 0 };
	struct mz_random random;

	if (!seed_ends(&random, ends, &maze->seed, err) ||
	    !place_fixed_goals(maze, ends, &taken, err)) {
		mz_free(taken.items);
		return false;
	}
	if (ends->has_start) {
		maze->has_start = true;
		maze->start = is_fixed(ends->start) ?
		    fixed_place(grid, ends->start) :
		    anywhere(grid, &random, taken.items + 1, taken.count - 1);
	}
	taken.items[0] = mz_key_of(maze->start);
	for (size_t i = 0; i < ends->goal_count; i++) {
		if (ends->goals[i].kind == MZ_FARTHEST) {
			maze->goals.items[i] = taken.items[0];
		} else if (ends->goals[i].kind == MZ_RANDOM) {
			maze->goals.items[i] = mz_key_of(
			    anywhere(grid, &random, taken.items, taken.count));
			taken.items[taken.count++] = maze->goals.items[i];
		}
	}
	mz_free(taken.items);
	return true;
}

bool
mz_farthest(const struct mz_grid *grid, struct mz_pos from,
    struct mz_pos *found, struct mz_error *err)
{
	struct mz_flood flood;
	bool ok = mz_flood_init(&flood, grid, MZ_BY_POSITION, err) &&
	    mz_flood_source(&flood, from, err);

	for (; ok && flood.level.count > 0;
	     ok = mz_flood_advance(&flood, err)) {
		size_t first = 0;

		for (size_t i = 1; i < flood.level.count; i++)
			if (flood.level.items[i] < flood.level.items[first])
				first = i;
		*found = mz_flood_pos(&flood, first);
	}
	mz_flood_free(&flood);
	return ok;
}

bool
mz_check_end(const struct mz_grid *grid, const char *option, struct mz_pos pos,
    enum mz_status status, struct mz_error *err)
{
	if (!mz_grid_has(grid, pos))
		return mz_fail(err, status,
		    "%s %ld,%ld is outside the maze, which runs from 0,0 to "
		    "%lu,%lu",
		    option, (long)(int32_t)pos.x, (long)(int32_t)pos.y,
		    grid->width - 1UL, grid->height - 1UL);
	return grid->words == NULL || mz_grid_get(grid, pos) ||
	    mz_fail(err, status, "%s %lu,%lu is in a wall", option,
		(unsigned long)pos.x, (unsigned long)pos.y);
}

static bool
find_farthest(const struct mz_maze *maze, uint64_t *key, enum mz_status status,
    struct mz_error *err)
{
	struct mz_pos pos = maze->start;

	if (!maze->has_start)
		return mz_refuse(err,
		    "the file does not settle where the maze starts, which "
		    "--goal farthest needs: give --start X,Y, counted from 0,0 "
		    "at the top left");
	if (!mz_check_end(&maze->grid, "the start", pos, status, err) ||
	    !mz_farthest(&maze->grid, maze->start, &pos, err))
		return false;
	*key = mz_key_of(pos);
	return true;
}

bool
mz_settle_ends(struct mz_maze *maze, const struct mz_ends *ends,
    enum mz_status status, struct mz_error *err)
{
	uint64_t *const keys = maze->goals.items;
	bool searched = false;
	size_t kept = 0;

	if (ends->has_start &&
	    !mz_check_end(&maze->grid, "--start", maze->start, status, err))
		return false;
	for (size_t i = 0; i < ends->goal_count; i++) {
		if (ends->goals[i].kind == MZ_FARTHEST) {
			if (searched)
				continue;
			if (!find_farthest(maze, &keys[i], status, err))
				return false;
			searched = true;
		}
		if (!mz_check_end(
			&maze->grid, "--goal", mz_pos_of(keys[i]), status, err))
			return false;
		if (!is_among(keys, kept, keys[i]))
			keys[kept++] = keys[i];
	}
	if (ends->goal_count > 0)
		maze->goals.count = kept;
	return true;
}

bool
mz_move_ends(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	const struct mz_pos old_start = maze->start;

	if (!ends->has_start && ends->goal_count == 0)
		return true;
	if (!mz_place_ends(maze, ends, err) ||
	    !mz_settle_ends(maze, ends, MZ_REFUSED, err))
		return false;

	/* Setting them once more works out whether they count as moved. */
	if (ends->has_start)
		mz_maze_set_start(maze, maze->start);
	if (ends->goal_count > 0 &&
	    !mz_maze_add_goal(
		maze, mz_pos_of(maze->goals.items[--maze->goals.count]), err))
		return false;
	if (!mz_pos_equals(maze->start, old_start) ||
	    (maze->route.known && !mz_maze_route_fits(maze)))
		mz_route_free(&maze->route);
	return true;
}
