/* The left-hand and right-hand wall followers, and the Pledge algorithm.
 *
 * A wall follower keeps one hand on a wall. That passes every place beside the
 * wall, so it solves any maze without loops. It gives up on coming round to its
 * first step again, as it does when the goal is by an island. Stairs count as
 * one more side of a cell. */
#include "solve/solvers/solving.h"

#include "maze/geometry.h"

/* The sides that a node has, open or not, in clockwise order. Any stairs come
 * last. */
struct perimeter {
	uint8_t sides[MZ_MAX_SIDES];
	unsigned count;
};

static struct perimeter
perimeter_of(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_graph *graph = maze->graph;
	struct perimeter around = { { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST },
		MZ_DIRS };
	struct mz_cell_outline outline;

	if (graph == NULL)
		return around;
	mz_outline_at(graph, mz_pos_of(node), &outline);
	memcpy(around.sides, outline.sides, outline.count);
	around.count = outline.count;
	for (unsigned side = mz_side_up(graph); side < mz_side_count(graph);
	     side++)
		around.sides[around.count++] = (uint8_t)side;
	return around;
}

/* Finds the first open side after `from`, which for the left hand is clockwise.
 * Only a node with no open side has none. */
static bool
next_opening(const struct mz_solving *job, uint64_t node, unsigned from,
    struct mz_move *move)
{
	const struct perimeter around = perimeter_of(job->maze, node);
	const unsigned turn =
	    job->traits & MZ_RIGHT_HANDED ? around.count - 1 : 1;
	unsigned index = mz_index_of_side(around.sides, around.count, from);

	for (unsigned tried = 0; tried < around.count; tried++) {
		index = (index + turn) % around.count;
		if (mz_move_through(job->maze, node, around.sides[index], move))
			return true;
	}
	return false;
}

/* Returns a side that is a wall, or else the first. */
static unsigned
find_wall(const struct mz_maze *maze, uint64_t node)
{
	const struct perimeter around = perimeter_of(maze, node);
	struct mz_move move;

	for (unsigned i = 0; i < around.count; i++)
		if (!mz_move_through(maze, node, around.sides[i], &move))
			return around.sides[i];
	return around.sides[0];
}

/* In a square maze, a position in a room may have no wall to touch, so this
 * walks on to one. A cell of a graph always has its corners. */
static uint64_t
walk_to_wall(struct mz_solving *job, uint64_t node)
{
	const struct mz_maze *maze = job->maze;
	struct mz_move move;

	while (maze->graph == NULL && !mz_is_at_goal(job, node) &&
	    mz_move_through(maze, node, find_wall(maze, node), &move))
		node = mz_walk_through(job, node, move);
	return node;
}

bool
mz_follow_wall(struct mz_solving *job)
{
	const struct mz_maze *maze = job->maze;
	uint64_t node = walk_to_wall(job, mz_begin_walk(job));
	struct mz_move first, move;

	if (mz_is_at_goal(job, node))
		return mz_route_on_from(job, maze->start);
	if (!next_opening(job, node, find_wall(maze, node), &first))
		return true;
	move = first;
	do {
		node = mz_walk_through(job, node, move);
		if (mz_is_at_goal(job, node))
			return mz_route_on_from(job, maze->start);
		next_opening(job, node, move.back, &move);
	} while (move.to != first.to || move.back != first.back);
	return true;
}

/* The Pledge algorithm: hold a course towards the goal's side of the maze. On
 * meeting a wall, follow it with the left hand, and count the turns. Let go
 * only when they add up to nothing. That gets past islands to a goal in the
 * outer wall, but may miss one inside. */

/* Angles run clockwise from the course. */
#define QUARTER INT64_C(1024)
#define HALF (2 * QUARTER)
#define TURN (4 * QUARTER)

/* A side that is further left of the course than this is never taken. */
#define LEFTMOST (-QUARTER / 2)

/* A spiral can take many laps to unwind, so the walk is bounded as well. */
#define MAX_STEPS_PER_NODE 32U

struct walker {
	uint64_t node;
	unsigned back;
	int64_t heading; /* with all its whole turns */
};

struct pledge {
	const struct mz_maze *maze;
	struct mz_point course;
	struct walker now;

	/* Brent's cycle detection: a loop shows as a return to `earlier`, which
	 * is set to `now` whenever the number of steps is a power of two. */
	struct walker earlier;
	bool has_let_go; /* of the wall, since then */
};

static struct mz_point
choose_course(const struct mz_maze *maze)
{
	const struct mz_point way =
	    mz_along(mz_locate(maze, maze->goals.items[0]).point,
		mz_locate(maze, maze->start).point, -1);

	if (fabs(way.x) > fabs(way.y))
		return (struct mz_point){ way.x < 0 ? -1 : 1, 0 };
	return (struct mz_point){ 0, way.y < 0 ? -1 : 1 };
}

/* Returns the unit vector straight out through a side, which is not stairs. */
static struct mz_point
outward_normal(const struct mz_maze *maze, uint64_t node, unsigned side)
{
	struct mz_cell_outline outline;

	if (maze->graph == NULL)
		return mz_unit_vector(side);
	mz_outline_at(maze->graph, mz_pos_of(node), &outline);
	return mz_along((struct mz_point){ 0, 0 },
	    mz_side_midpoint_of(&outline, side).inward, -1);
}

/* Returns the angle of one of the walker's sides, brought into the whole turn
 * that begins at `min_angle`. It is a "diamond angle", measured along a diamond
 * instead of a circle, which keeps order and opposites and needs no
 * arctangent. */
static int64_t
angle_of(const struct pledge *pledge, unsigned side, int64_t min_angle)
{
	const struct mz_point way =
	    outward_normal(pledge->maze, pledge->now.node, side);
	const double ahead = mz_dot(way, pledge->course);
	const double right =
	    way.y * pledge->course.x - way.x * pledge->course.y;
	const int64_t size = (int64_t)mz_round(
	    (1 - ahead / (fabs(ahead) + fabs(right))) * QUARTER);
	const int64_t angle = right < 0 ? -size : size;

	return min_angle + ((angle - min_angle) % TURN + TURN) % TURN;
}

/* Looks round clockwise from the way back, for the first open side that is not
 * left of the course. It finds one within three laps, if any side is open. */
static bool
choose_move(struct pledge *pledge, struct mz_move *move)
{
	struct walker *now = &pledge->now;
	const struct perimeter around = perimeter_of(pledge->maze, now->node);
	const unsigned first =
	    mz_index_of_side(around.sides, around.count, now->back);
	int64_t angle = angle_of(pledge, now->back, now->heading - TURN);

	for (unsigned i = 1; i <= 3 * around.count; i++) {
		const unsigned side = around.sides[(first + i) % around.count];

		angle = angle_of(pledge, side, angle - QUARTER / 2);
		if (!mz_move_through(pledge->maze, now->node, side, move))
			continue;
		if (angle >= LEFTMOST) {
			now->heading = angle;
			return true;
		}
		pledge->has_let_go = true;
	}
	return false;
}

/* The walk repeats for ever if it comes to the same step with the same heading.
 * It also does with more turns to undo, if it has not left the wall in
 * between. */
static bool
is_in_loop(struct pledge *pledge, uint64_t steps)
{
	const struct walker now = pledge->now, then = pledge->earlier;

	if (steps > 1 && now.node == then.node && now.back == then.back &&
	    (now.heading == then.heading ||
		(now.heading > then.heading && !pledge->has_let_go)))
		return true;
	if (mz_popcount(steps) == 1) {
		pledge->earlier = now;
		pledge->has_let_go = false;
	}
	return false;
}

/* The walker begins as if it had come in on course. */
static unsigned
side_behind(const struct pledge *pledge)
{
	const struct perimeter around =
	    perimeter_of(pledge->maze, pledge->now.node);
	unsigned behind = around.sides[0];

	for (unsigned i = 1; i < around.count; i++)
		if (angle_of(pledge, around.sides[i], -HALF) <
		    angle_of(pledge, behind, -HALF))
			behind = around.sides[i];
	return behind;
}

bool
mz_solve_pledge(struct mz_solving *job)
{
	const struct mz_solution *solution = job->solution;
	struct pledge pledge = { .maze = job->maze,
		.course = choose_course(job->maze),
		.now.node = mz_begin_walk(job) };
	struct mz_move move;

	pledge.now.back = side_behind(&pledge);
	while (!mz_is_at_goal(job, pledge.now.node)) {
		if (is_in_loop(&pledge, solution->walked) ||
		    solution->walked > MAX_STEPS_PER_NODE * solution->visited ||
		    !choose_move(&pledge, &move))
			return true;
		pledge.now.node = mz_walk_through(job, pledge.now.node, move);
		pledge.now.back = move.back;
	}
	return mz_route_on_from(job, job->maze->start);
}
