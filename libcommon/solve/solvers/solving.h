/* solve/solvers/solving.h: what the solvers share.
 * A solver is given a maze whose start is open. It returns false only after a
 * failure, and leaves the route unknown if it finds none. */
#ifndef MZ_SOLVE_SOLVERS_SOLVING_H
#define MZ_SOLVE_SOLVERS_SOLVING_H

#include "maze/moves.h"
#include "solve/solvers.h"

/* Bits of a node's note. */
enum {
	MZ_NOTED_SIDE = 15, /* it leads back, or for a walker onwards */
	MZ_VISITED = 16,
	MZ_FILLED = 32,
	MZ_OWN_NOTE = 64 /* each solver gives this its own meaning */
};

struct mz_solving {
	const struct mz_maze *maze;
	struct mz_solution *solution;
	struct mz_trace *trace;
	struct mz_progress *progress;
	struct mz_error *err;

	struct mz_node_set goals;
	uint8_t *notes; /* for each node, at first 0 */
	uint64_t draws; /* of mz_roll() */
};

static inline uint8_t *
mz_note_of(const struct mz_solving *job, uint64_t node)
{
	return &job->notes[mz_node_slot(job->maze, node)];
}

static inline void
mz_note_side(const struct mz_solving *job, uint64_t node, unsigned side)
{
	uint8_t *note = mz_note_of(job, node);

	*note = (uint8_t)((*note & ~(unsigned)MZ_NOTED_SIDE) | side);
}

static inline struct mz_move
mz_noted_move(const struct mz_solving *job, uint64_t node)
{
	struct mz_move move;

	mz_move_through(
	    job->maze, node, *mz_note_of(job, node) & MZ_NOTED_SIDE, &move);
	return move;
}

static inline bool
mz_is_visited(const struct mz_solving *job, uint64_t node)
{
	return *mz_note_of(job, node) & MZ_VISITED;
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
	*mz_note_of(job, node) |= MZ_VISITED;
	mz_tick(job->progress, "solving", job->solution->visited++, 0);
	mz_trace_shade(job->trace, node, shade);
}

/* Visits where a move leads, as part of the frontier, and notes the way back.
 * Returns false, and does nothing, if it has been visited already. */
static inline bool
mz_discover(struct mz_solving *job, struct mz_move move)
{
	if (mz_is_visited(job, move.to))
		return false;
	mz_visit(job, move.to, MZ_SHADE_FRONTIER);
	mz_note_side(job, move.to, move.back);
	return true;
}

/* Makes the route that the noted sides give, back from a node to the start. */
bool mz_route_back_from(struct mz_solving *job, uint64_t node);

/* Adds to the route the way that the noted sides give, on from a node to a
 * goal. */
bool mz_route_on_from(struct mz_solving *job, uint64_t node);

/* These are for a solver that walks. The first returns the start. The second
 * takes a step and returns where it leads. Each node notes the side by which it
 * was last left, so mz_route_on_from() gives the walk without its loops. */
uint64_t mz_begin_walk(struct mz_solving *job);
uint64_t mz_walk_through(
    struct mz_solving *job, uint64_t node, struct mz_move move);

/* Returns the next of a fixed series of random numbers below a limit. */
unsigned mz_roll(struct mz_solving *job, unsigned limit);

/* Fills a node, which then counts as visited. */
void mz_fill(struct mz_solving *job, uint64_t node);

/* mz_solve_bfs() keeps out of nodes that have been filled. */
bool mz_solve_bfs(struct mz_solving *job);
bool mz_solve_astar(struct mz_solving *job);
bool mz_solve_greedy(struct mz_solving *job);
bool mz_solve_bidirectional(struct mz_solving *job);
bool mz_solve_dfs(struct mz_solving *job);
bool mz_solve_tremaux(struct mz_solving *job);
bool mz_solve_left_hand(struct mz_solving *job);
bool mz_solve_right_hand(struct mz_solving *job);
bool mz_solve_pledge(struct mz_solving *job);
bool mz_solve_dead_end_filling(struct mz_solving *job);
bool mz_solve_cul_de_sac_filling(struct mz_solving *job);
bool mz_solve_random_mouse(struct mz_solving *job);

#endif
