#include "maze/walk.h"

/* Where a whole word of steps leads. A direction's low bit is set for east and
 * west, and its high bit for south and west, so counting bits counts steps. */
static inline struct mz_pos
follow_word(struct mz_pos pos, uint64_t dirs)
{
	uint64_t low = dirs & MZ_EVEN_BITS, high = dirs >> 1 & MZ_EVEN_BITS;
	unsigned west = mz_popcount(low & high), sideways = mz_popcount(low);
	unsigned south = mz_popcount(high) - west;

	return (struct mz_pos){ pos.x + sideways - 2 * west,
		pos.y + 2 * south - (MZ_WORD_STEPS - sideways) };
}

void
mz_walk_until(struct mz_walk *walk, uint64_t steps)
{
	const struct mz_route *route = walk->route;
	struct mz_pos pos = mz_pos_of(walk->node);

	if (walk->maze->graph != NULL) {
		while (walk->steps_taken < steps && mz_walk_step(walk))
			continue;
		return;
	}
	for (uint64_t step = walk->steps_taken; step < steps;) {
		if (step % MZ_WORD_STEPS == 0 &&
		    steps - step >= MZ_WORD_STEPS) {
			pos = follow_word(
			    pos, route->packed.items[step / MZ_WORD_STEPS]);
			step += MZ_WORD_STEPS;
		} else {
			pos = mz_step(pos, mz_route_side(route, step++));
		}
	}
	walk->node = mz_node_at(pos);
	walk->steps_taken = steps;
}

bool
mz_route_allocate(struct mz_route *route, const struct mz_maze *maze,
    uint64_t steps, struct mz_error *err)
{
	route->wide = mz_sides_of(maze) > MZ_DIRS;
	return mz_route_resize(route, steps, err);
}

uint64_t
mz_node_after(
    const struct mz_maze *maze, const struct mz_route *route, uint64_t steps)
{
	struct mz_walk walk = mz_walk_from_start(maze, route);

	mz_walk_until(&walk, steps);
	return walk.node;
}

/* No bounds check is needed: a route that leaves the grid meets its border of
 * zeros first. */
static uint64_t
count_open_squares(const struct mz_maze *maze, const struct mz_route *route)
{
	const struct mz_grid_bits bits = mz_grid_bits_of(&maze->grid);
	uint64_t at = mz_grid_index(&maze->grid, mz_pos_of(maze->start));

	for (uint64_t step = 0; step < route->steps;) {
		const uint64_t end = MZ_MIN(route->steps, step + MZ_WORD_STEPS);
		uint64_t dirs = route->packed.items[step / MZ_WORD_STEPS];

		for (; step < end; step++, dirs >>= 2) {
			at += bits.step[dirs & 3];
			if (!mz_bit(bits.words, at))
				return step;
		}
	}
	return route->steps;
}

uint64_t
mz_count_open_steps(const struct mz_maze *maze, const struct mz_route *route)
{
	struct mz_move move = { .to = maze->start };
	uint64_t step = 0;

	if (maze->graph == NULL)
		return count_open_squares(maze, route);
	while (step < route->steps &&
	    mz_move_through(maze, move.to, mz_route_side(route, step), &move))
		step++;
	return step;
}

bool
mz_node_is_at(
    const struct mz_maze *maze, uint64_t node, struct mz_address address)
{
	struct mz_address own = { mz_pos_of(node), 0 };

	if (maze->graph != NULL)
		own = mz_address_of(maze->graph, own.cell);
	return mz_pos_equals(own.cell, address.cell) &&
	    own.floor == address.floor;
}

/* In a small polar ring, two sides may lead to the same cell. The open one is
 * then preferred. */
bool
mz_route_visit(struct mz_route *route, const struct mz_maze *maze,
    uint64_t *node, struct mz_address place, struct mz_error *err)
{
	const uint64_t from = *node;
	unsigned found = MZ_MAX_SIDES;

	for (unsigned side = 0;
	     side < mz_sides_of(maze) && route->flaw == MZ_NO_FLAW; side++) {
		struct mz_neighbor next;
		struct mz_move move;

		if (maze->graph == NULL)
			next.place = mz_step(mz_pos_of(from), side);
		else if (!mz_find_neighbor(
			     maze->graph, mz_pos_of(from), side, &next))
			continue;
		if (mz_node_is_at(maze, mz_node_at(next.place), place) &&
		    (found == MZ_MAX_SIDES ||
			mz_move_through(maze, from, side, &move))) {
			found = side;
			*node = mz_node_at(next.place);
		}
	}
	if (found != MZ_MAX_SIDES)
		return mz_route_add(route, found, err);
	mz_route_add_flaw(route, MZ_JUMP, 1);
	return true;
}

bool
mz_route_fits(const struct mz_maze *maze)
{
	if (!maze->has_start || !mz_is_open(maze, maze->start))
		return false;
	if (maze->route.flaw != MZ_NO_FLAW ||
	    mz_count_open_steps(maze, &maze->route) < maze->route.steps)
		return false;
	return maze->route.unfinished ||
	    mz_is_goal(
		maze, mz_node_after(maze, &maze->route, maze->route.steps));
}

uint64_t
mz_goal_reached(const struct mz_maze *maze)
{
	if (!maze->route.known || maze->route.unfinished ||
	    maze->goals.count == 1)
		return maze->goals.items[0];
	return mz_node_after(maze, &maze->route, maze->route.steps);
}

/* Marks up to a word of steps that are sure to stay inside the band. */
static void
mark_inside(
    struct mz_grid *band, struct mz_pos from, uint64_t dirs, uint64_t count)
{
	const struct mz_grid_bits bits = mz_grid_bits_of(band);
	uint64_t at = mz_grid_index(band, from);

	for (; count > 0; count--, dirs >>= 2) {
		at += bits.step[dirs & 3];
		mz_bit_set(bits.words, at);
	}
}

/* Marks up to a word of steps that may cross the band's top or bottom. */
static void
mark_near_edge(
    struct mz_grid *band, struct mz_pos pos, uint64_t dirs, uint64_t count)
{
	for (; count > 0; count--, dirs >>= 2) {
		pos = mz_step(pos, dirs & 3);
		if (mz_grid_has(band, pos))
			mz_grid_set(band, pos);
	}
}

/* A graph's route is marked node by node, and a square one's after its start a
 * word at a time. */
void
mz_mark_route(const struct mz_maze *maze, struct mz_grid *band, uint32_t top)
{
	const struct mz_route *route = &maze->route;
	const bool is_whole = top == 0 && band->height >= maze->grid.height;
	const int64_t height = band->height, reach = MZ_WORD_STEPS;
	struct mz_walk walk = mz_walk_from_start(maze, route);
	struct mz_pos pos;

	do {
		pos = mz_pos_of(walk.node);
		pos.y -= top;
		if (mz_grid_has(band, pos))
			mz_grid_set(band, pos);
	} while (maze->graph != NULL && mz_walk_step(&walk));
	for (uint64_t step = walk.steps_taken; step < route->steps;
	     step += MZ_WORD_STEPS) {
		const uint64_t count =
		    MZ_MIN(route->steps - step, MZ_WORD_STEPS);
		const uint64_t dirs = route->packed.items[step / MZ_WORD_STEPS];
		const int64_t y = (int32_t)pos.y;

		if (is_whole || (y >= reach && y + reach < height))
			mark_inside(band, pos, dirs, count);
		else if (y >= -reach && y - reach < height)
			mark_near_edge(band, pos, dirs, count);
		pos = follow_word(pos, dirs);
	}
}
