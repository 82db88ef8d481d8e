/* solve/solvers/solving.h: what the solvers share.
 * A solver is given a maze whose start is open. It returns false only after a
 * failure, and leaves the route unknown if it finds none. */
#ifndef MZ_SOLVE_SOLVERS_SOLVING_H
#define MZ_SOLVE_SOLVERS_SOLVING_H

#include "maze/moves.h"
#include "solve/solvers.h"

/* Each node has a byte of state, with these bits. */
enum {
	MZ_SIDE_MASK = 15, /* to the parent; for a walker, the last way out */
	MZ_VISITED = 16,
	MZ_FILLED = 32,
	MZ_SOLVER_BIT = 64 /* each solver gives this its own meaning */
};

struct mz_solving {
	const struct mz_maze *maze;
	unsigned traits; /* of the solver */
	struct mz_solution *solution;
	struct mz_trace *trace;
	struct mz_progress *progress;
	struct mz_error *err;

	struct mz_node_set goals;
	uint8_t *states; /* for each node, at first 0 */
	uint64_t draws;	 /* of mz_random_choice() */
};

static inline uint8_t *
mz_state_of(const struct mz_solving *job, uint64_t node)
{
	return &job->states[mz_node_slot(job->maze, node)];
}

static inline void
mz_save_side(const struct mz_solving *job, uint64_t node, unsigned side)
{
	uint8_t *state = mz_state_of(job, node);

	*state = (uint8_t)((*state & ~(unsigned)MZ_SIDE_MASK) | side);
}

static inline struct mz_move
mz_saved_move(const struct mz_solving *job, uint64_t node)
{
	struct mz_move move;

	mz_move_through(
	    job->maze, node, *mz_state_of(job, node) & MZ_SIDE_MASK, &move);
	return move;
}

static inline bool
mz_is_visited(const struct mz_solving *job, uint64_t node)
{
	return *mz_state_of(job, node) & MZ_VISITED;
}

static inline bool
mz_is_at_goal(const struct mz_solving *job, uint64_t node)
{
	return mz_node_set_has(&job->goals, node);
}

/* Counts a node that has not been visited, and gives it a shade. */
static inline void
mz_visit(struct mz_solving *job, uint64_t node, enum mz_shade shade)
{
	*mz_state_of(job, node) |= MZ_VISITED;
	mz_tick(job->progress, "solving", job->solution->visited++, 0);
	mz_trace_shade(job->trace, node, shade);
}

/* Visits where a move leads, as part of the frontier, and saves the side of its
 * parent. Returns false, and does nothing, if it has been visited already. */
static inline bool
mz_discover(struct mz_solving *job, struct mz_move move)
{
	if (mz_is_visited(job, move.to))
		return false;
	mz_visit(job, move.to, MZ_SHADE_FRONTIER);
	mz_save_side(job, move.to, move.back);
	return true;
}

/* Makes the route from the start to a node, by following the parents back. */
bool mz_route_back_from(struct mz_solving *job, uint64_t node);

/* Extends the route from a node to a goal, by following the saved sides. */
bool mz_route_on_from(struct mz_solving *job, uint64_t node);

/* These are for a solver that walks. The first returns the start. The second
 * takes a step and returns where it leads. Each node saves the side by which it
 * was last left, so mz_route_on_from() gives the walk with its loops erased. */
uint64_t mz_begin_walk(struct mz_solving *job);
uint64_t mz_walk_through(
    struct mz_solving *job, uint64_t node, struct mz_move move);

/* Returns the next of a fixed series of random numbers below a limit. */
static inline unsigned
mz_random_choice(struct mz_solving *job, unsigned limit)
{
	return (unsigned)((mz_mix_bits(++job->draws) >> 32) * limit >> 32);
}

/* mz_solve_bfs() keeps out of nodes that have been filled. */
bool mz_solve_bfs(struct mz_solving *job);
bool mz_solve_best_first(struct mz_solving *job);
bool mz_solve_bidirectional(struct mz_solving *job);
bool mz_solve_dfs(struct mz_solving *job);
bool mz_solve_tremaux(struct mz_solving *job);
bool mz_follow_wall(struct mz_solving *job);
bool mz_solve_pledge(struct mz_solving *job);
bool mz_solve_dead_end_filling(struct mz_solving *job);
bool mz_solve_cul_de_sac_filling(struct mz_solving *job);
bool mz_solve_random_mouse(struct mz_solving *job);

#endif
