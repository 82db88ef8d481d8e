#include "game/chaser.h"

#include "game/key.h"
#include "solve/shortest.h"

/* Within this, the gap is made exact after the player's steps too. */
#define CLOSE 64U

bool
mz_chaser_init(struct mz_chaser *chase, const struct mz_maze *maze,
    unsigned point, unsigned speed, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_route *route = &chase->route;
	struct mz_pos pos = mz_pos_of(maze->start);

	*chase = (struct mz_chaser){ .maze = maze,
		.interval = MZ_SECOND / (speed + 1) };
	if (!mz_solve(maze, &chase->route, NULL, err) ||
	    !mz_grid_init(&chase->trigger, grid->width, grid->height, err) ||
	    !mz_grid_init(&chase->seen, grid->width, grid->height, err))
		return false;
	for (uint64_t i = 1; i <= route->steps; i++) {
		pos = mz_step(pos, mz_route_side(route, i - 1));
		if ((double)i / (double)route->steps * 100 >= point)
			mz_grid_set(&chase->trigger, pos);
	}
	return true;
}

static bool
begin(struct mz_chaser *chase, struct mz_pos player, int64_t now,
    struct mz_error *err)
{
	struct mz_pos pos = chase->pos = mz_pos_of(chase->maze->start);

	chase->begun = true;
	chase->due = now + chase->interval;
	for (uint64_t i = 0; !mz_pos_equals(pos, player); i++) {
		pos = mz_step(pos, mz_route_side(&chase->route, i));
		if (!mz_list_push(
			&chase->trail, mz_route_side(&chase->route, i), err))
			return false;
	}
	return true;
}

/* The queue holds pairs: a position's index in the grid, then the place in the
 * queue of the one that it was reached from, times four, plus the direction. */
static bool
retrace(struct mz_chaser *chase, size_t found, struct mz_error *err)
{
	const uint64_t *queue = chase->queue.items;
	size_t steps = 0;

	for (size_t at = found; at > 0; at = (size_t)(queue[at + 1] / 4))
		steps++;
	if (!mz_list_reserve(&chase->trail, steps, err))
		return false;
	chase->trail.count = steps;
	chase->walked = 0;
	for (size_t at = found; at > 0; at = (size_t)(queue[at + 1] / 4))
		chase->trail.items[--steps] = queue[at + 1] % 4;
	return true;
}

static bool
search(struct mz_chaser *chase, struct mz_pos player, struct mz_error *err)
{
	const struct mz_grid *grid = &chase->maze->grid;
	const uint64_t target = mz_grid_index(grid, player);
	uint64_t *queue, *seen = chase->seen.words;
	size_t head = 0, tail = 2;

	if (!mz_list_reserve(
		&chase->queue, 2 * (MZ_CHASE_SEARCH + MZ_DIRS), err))
		return false;
	queue = chase->queue.items;
	queue[0] = mz_grid_index(grid, chase->pos);
	mz_bit_set(seen, queue[0]);
	for (;
	     head < tail && queue[head] != target && tail < 2 * MZ_CHASE_SEARCH;
	     head += 2) {
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			uint64_t next = queue[head] + mz_grid_offset(grid, dir);

			if (mz_bit(grid->words, next) && !mz_bit(seen, next)) {
				mz_bit_set(seen, next);
				queue[tail++] = next;
				queue[tail++] = (uint64_t)head * 4 + dir;
			}
		}
	}
	chase->searched = tail / 2;
	for (size_t at = 0; at < tail; at += 2)
		mz_bit_clear(seen, queue[at]);
	return head == tail || queue[head] != target ||
	    retrace(chase, head, err);
}

bool
mz_chaser_follow(struct mz_chaser *chase, struct mz_pos player, unsigned dir,
    int64_t now, struct mz_error *err)
{
	struct mz_list *trail = &chase->trail;

	if (!chase->begun)
		return !mz_grid_get(&chase->trigger, player) ||
		    begin(chase, player, now, err);
	if (mz_chaser_gap(chase) > 0 &&
	    trail->items[trail->count - 1] == mz_opposite(dir))
		trail->count--;
	else if (!mz_list_push(trail, dir, err))
		return false;
	return mz_chaser_gap(chase) > CLOSE || search(chase, player, err);
}

bool
mz_chaser_advance(struct mz_chaser *chase, struct mz_pos player, int64_t now,
    struct mz_error *err)
{
	if (!chase->begun)
		return true;
	for (unsigned steps = 0; steps < 2 && chase->due <= now; steps++) {
		if (!search(chase, player, err))
			return false;
		if (mz_chaser_gap(chase) > 0)
			chase->pos = mz_step(chase->pos,
			    (unsigned)chase->trail.items[chase->walked++]);
		chase->due += chase->interval;
	}
	if (chase->due <= now)
		chase->due = now + chase->interval;
	return true;
}

void
mz_chaser_free(struct mz_chaser *chase)
{
	mz_route_free(&chase->route);
	mz_grid_free(&chase->trigger);
	mz_grid_free(&chase->seen);
	mz_free(chase->trail.items);
	mz_free(chase->queue.items);
}
