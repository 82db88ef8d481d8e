#include "maze/place.h"

#include "base/number.h"
#include "maze/flood.h"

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

bool
mz_ends_random(struct mz_random *random, const struct mz_ends *ends,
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

/* Any count of cells fits in two draws, and the bias of a remainder from 64
 * bits is far too small to see. */
static struct mz_pos
anywhere(
    const struct mz_grid *grid, struct mz_random *random, struct mz_pos avoid)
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
		if (count == 1 || !mz_pos_equals(pos, avoid))
			break;
	}
	return pos;
}

struct mz_pos
mz_find_place(const struct mz_grid *grid, struct mz_place place,
    struct mz_random *random, struct mz_pos avoid)
{
	const bool right = place.kind & 1, bottom = place.kind & 2;
	const struct mz_pos corner = { right ? grid->width - 1 : 0,
		bottom ? grid->height - 1 : 0 };

	if (place.kind == MZ_EXACT)
		return place.pos;
	if (place.kind == MZ_RANDOM)
		return anywhere(grid, random, avoid);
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
move_goal(struct mz_maze *maze, struct mz_place place, struct mz_random *random,
    struct mz_error *err)
{
	struct mz_pos pos = maze->start;

	if (place.kind != MZ_FARTHEST)
		pos = mz_find_place(&maze->grid, place, random, maze->start);
	else if (!maze->has_start)
		return mz_maze_need_ends(maze, err);
	else if (!mz_check_end(
		     &maze->grid, "the start", pos, MZ_REFUSED, err) ||
	    !mz_farthest(&maze->grid, maze->start, &pos, err))
		return false;
	return mz_check_end(&maze->grid, "--goal", pos, MZ_REFUSED, err) &&
	    mz_maze_add_goal(maze, pos, err);
}

bool
mz_move_ends(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	struct mz_random random;

	if (!ends->has_start && ends->goal_count == 0)
		return true;
	if (!mz_ends_random(&random, ends, &maze->seed, err))
		return false;
	if (ends->has_start) {
		struct mz_pos pos = mz_find_place(&maze->grid, ends->start,
		    &random,
		    maze->goals.count > 0 ? mz_maze_goal(maze, 0) :
					    (struct mz_pos){ UINT32_MAX, 0 });

		if (!mz_check_end(&maze->grid, "--start", pos, MZ_REFUSED, err))
			return false;
		if (!mz_pos_equals(pos, maze->start))
			mz_route_free(&maze->route);
		mz_maze_set_start(maze, pos);
	}
	if (ends->goal_count > 0)
		maze->goals.count = 0;
	for (size_t i = 0; i < ends->goal_count; i++)
		if (!move_goal(maze, ends->goals[i], &random, err))
			return false;
	if (maze->route.known && !mz_maze_route_fits(maze))
		mz_route_free(&maze->route);
	return true;
}
