/* Dead-end filling: fill each dead end back to its junction, which may make
 * another. In a maze without loops only the route is left. Otherwise a
 * breadth-first search finds the shortest in what is. */
#include "solve/solvers/solving.h"

/* *way_out is set to the one node beside a dead end, or to the node itself if
 * it has none. */
static bool
is_dead_end(const struct mz_solving *job, uint64_t node, uint64_t *way_out)
{
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned ways = 0;

	if (*mz_note_of(job, node) & MZ_FILLED || node == job->maze->start ||
	    mz_is_at_goal(job, node))
		return false;
	*way_out = node;
	for (unsigned i = mz_moves(job->maze, node, moves); i > 0; i--) {
		if (!(*mz_note_of(job, moves[i - 1].to) & MZ_FILLED)) {
			*way_out = moves[i - 1].to;
			ways++;
		}
	}
	return ways <= 1;
}

void
mz_fill_dead_ends(struct mz_solving *job)
{
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&job->maze->grid, &pos);
	     pos.x++) {
		uint64_t next;

		for (uint64_t node = mz_node_at(pos);
		     is_dead_end(job, node, &next); node = next) {
			mz_fill(job, node);
			mz_trace_step(job->trace);
		}
	}
}

bool
mz_solve_dead_end_filling(struct mz_solving *job)
{
	mz_fill_dead_ends(job);
	return mz_solve_bfs(job);
}
