/* The random mouse: take any side but the way back, unless there is no other.
 * It gives up once it has walked many times as far as it should need to. */
#include "solve/solvers/solving.h"

#define MAX_STEPS (UINT64_C(1) << 26)

/* A random walk crosses a maze in about the square of its size. The nodes
 * visited stand for that size, so a mouse that is shut in a small part stops
 * soon. */
static bool
should_give_up(const struct mz_solution *solution)
{
	const uint64_t size = solution->visited + 16;

	return solution->walked >= MAX_STEPS ||
	    solution->walked >= 64 * size * size;
}

bool
mz_solve_random_mouse(struct mz_solving *job)
{
	uint64_t node = mz_begin_walk(job);
	unsigned back = MZ_MAX_SIDES;

	while (!mz_is_at_goal(job, node)) {
		struct mz_move moves[MZ_MAX_SIDES], move;
		const unsigned count = mz_moves(job->maze, node, moves);
		unsigned onward = 0;

		if (count == 0 || should_give_up(job->solution))
			return true;
		for (unsigned i = 0; i < count; i++)
			if (moves[i].side != back)
				moves[onward++] = moves[i];
		move = moves[onward > 1 ? mz_random_choice(job, onward) : 0];
		node = mz_walk_through(job, node, move);
		back = move.back;
	}
	return mz_route_on_from(job, job->maze->start);
}
