/* solve/solvers.h: the classic algorithms that solve a maze, which can record
 * their work for an animation. They ignore doors, and the same maze always gets
 * the same result. */
#ifndef MZ_SOLVE_SOLVERS_H
#define MZ_SOLVE_SOLVERS_H

#include "base/progress.h"
#include "maze/maze.h"
#include "maze/trace.h"

struct mz_solving;

enum mz_solver_trait {
	MZ_FINDS_SHORTEST = 1,
	MZ_MAY_GIVE_UP = 2, /* even where there is a way */
	MZ_NEEDS_ONE_FLOOR = 4,
	MZ_GREEDY = 8, /* a best-first search that ignores its steps so far */
	MZ_RIGHT_HANDED = 16 /* a wall follower */
};

struct mz_solver {
	const char *name, *about;
	bool (*solve)(struct mz_solving *job);
	unsigned traits;
};

/* The first is the default, and finds the same route as mz_solve(). A row with
 * no name ends the table. */
extern const struct mz_solver mz_solvers[];

struct mz_solution {
	/* The route has no loops, and is unknown if none was found. */
	struct mz_route route;
	uint64_t visited; /* different nodes */
	uint64_t walked;  /* steps, by a solver that walks */
};

/* Whether the solver has any meaning in this maze. */
bool mz_solver_suits(
    const struct mz_solver *solver, const struct mz_maze *maze);

/* The maze must have its ends, and the trace may be NULL. A maze that the
 * solver does not suit is refused. Free the solution's route whether or not
 * this succeeds. */
bool mz_run_solver(const struct mz_solver *solver, const struct mz_maze *maze,
    struct mz_solution *solution, struct mz_trace *trace,
    struct mz_progress *progress, struct mz_error *err);

/* Records an animation of the maze's own route. A shortest route, or the lack
 * of any, is shown as a breadth-first search. Any other is walked, a node to a
 * step. *visited is set to the number of different nodes visited. */
bool mz_trace_route(const struct mz_maze *maze, struct mz_trace *trace,
    uint64_t *visited, struct mz_error *err);

#endif
