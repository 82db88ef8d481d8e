#include "game/agents/mouse.h"

#include "maze/ends.h"
#include "maze/gaps.h"
#include "maze/lattice.h"
#include "maze/moves.h"

static bool
is_goal(const struct mz_mouse *mouse, struct mz_pos pos)
{
	return mz_is_cell(pos) && mz_is_goal(&mouse->maze, mz_node_at(pos));
}

/* An exit in the outer wall is nothing that a mouse knows to look for. */
static bool
has_marked_goals(const struct mz_maze *maze)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_grid_on_border(
			&maze->grid, mz_pos_of(maze->goals.items[i])))
			return false;
	return maze->goals.count > 0;
}

bool
mz_mouse_init(
    struct mz_mouse *mouse, const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_maze *cells = &mouse->maze;
	struct mz_maze goals_alone = *maze;

	if (!mz_need_lattice(maze, "a mouse", err))
		return false;
	if (!mz_copy_lattice(cells, maze, err))
		return false;
	if (!mz_mouse_ends(cells, err))
		return false;
	if (!mz_is_open(cells, cells->start))
		return mz_refuse(err,
		    "a mouse starts in the bottom-left cell, and that is "
		    "solid");
	goals_alone.has_start = false;
	if (has_marked_goals(maze)) {
		cells->goals.count = 0;
		if (!mz_copy_end_cells(cells, &goals_alone, err))
			return false;
	}
	mz_mouse_reset(mouse);
	mouse->has_arrived = is_goal(mouse, mouse->pos);
	return true;
}

void
mz_mouse_reset(struct mz_mouse *mouse)
{
	mouse->pos = mz_pos_of(mouse->maze.start);
	mouse->heading = 0;
	mouse->is_running = false;
}

static struct mz_pos
ahead_of(struct mz_pos pos, unsigned heading)
{
	pos = mz_step(pos, heading / 2);
	return heading % 2 == 1 ? mz_step(pos, (heading / 2 + 1) % MZ_DIRS) :
				  pos;
}

bool
mz_mouse_senses_wall(
    const struct mz_mouse *mouse, unsigned turn, uint64_t half_steps)
{
	struct mz_pos pos = mouse->pos;

	for (uint64_t i = 0; i < half_steps; i++) {
		pos = ahead_of(pos, (mouse->heading + turn) % MZ_HEADINGS);
		if (!mz_grid_get(&mouse->maze.grid, pos))
			return true;
	}
	return false;
}

void
mz_mouse_turn(struct mz_mouse *mouse, unsigned turn)
{
	mouse->heading = (mouse->heading + turn) % MZ_HEADINGS;
	mouse->total.turns++;
	mouse->run.turns++;
}

static void
add_straight(struct mz_mileage *mileage, uint64_t half_steps)
{
	const double cells = (double)half_steps / 2;

	mileage->half_steps += half_steps;
	mileage->effective_distance += cells > 2 ? cells / 2 + 1 : cells;
}

/* A diagonal step goes from edge to edge, across the corner of a cell. */
static bool
enters_goal(const struct mz_mouse *mouse, struct mz_pos from, struct mz_pos to)
{
	return is_goal(mouse, (struct mz_pos){ to.x, from.y }) ||
	    is_goal(mouse, (struct mz_pos){ from.x, to.y });
}

bool
mz_mouse_move(struct mz_mouse *mouse, uint64_t half_steps)
{
	const bool at_start = mz_node_at(mouse->pos) == mouse->maze.start;
	uint64_t taken = 0;

	for (; taken < half_steps && !mouse->has_arrived &&
	     !mz_mouse_senses_wall(mouse, 0, 1);
	     taken++) {
		const struct mz_pos from = mouse->pos;

		mouse->pos = ahead_of(from, mouse->heading);
		mouse->has_arrived = enters_goal(mouse, from, mouse->pos);
	}
	if (at_start && taken > 0) {
		mouse->run = (struct mz_mileage){ 0 };
		mouse->is_running = true;
	}
	add_straight(&mouse->total, taken);
	add_straight(&mouse->run, taken);
	if (mouse->has_arrived || (taken == half_steps && taken > 0))
		return true;
	mouse->crashes++;
	return false;
}
