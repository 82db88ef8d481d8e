/* Finding the shortest walk over many stops is the travelling salesman's
 * problem. This file chooses the best method that the maze can afford. */
#include "solve/win.h"

#include "solve/good_tour.h"
#include "solve/shortest.h"
#include "solve/tour.h"
#include "solve/tree_tour.h"

struct job {
	const struct mz_maze *maze;
	enum mz_objective objective;
	bool must_be_shortest;
	struct mz_route *route;
	struct mz_progress *progress;
	struct mz_error *err;
};

/* The route holds the walk round a spanning tree. That is hard to beat where
 * loops are few, and so stays unless another is shorter. */
static bool
improve_on_tree_tour(const struct job *job)
{
	struct mz_route other = { 0 };
	const bool ok =
	    mz_good_pickup_tour(job->maze, &other, job->progress, job->err);

	if (ok && other.steps < job->route->steps) {
		const struct mz_route longer = *job->route;

		*job->route = other;
		other = longer;
	}
	mz_route_free(&other);
	return ok;
}

static bool
tour(const struct job *job, const struct mz_player *player)
{
	if (mz_tour_is_affordable(player))
		return mz_shortest_tour(
		    player, job->route, job->progress, job->err);
	if (job->must_be_shortest) {
		mz_route_free(job->route);
		return true;
	}
	if (job->objective == MZ_TAKE_PICKUPS)
		return improve_on_tree_tour(job);
	return mz_good_quest_tour(job->maze, job->route, job->err);
}

static bool
find_walk(const struct job *job)
{
	const struct mz_maze *maze = job->maze;
	struct mz_player player;
	bool has_loop, ok;

	if (!mz_has_tasks(maze, job->objective))
		return mz_solve(maze, job->route, job->progress, job->err);
	mz_route_free(job->route);
	if (!mz_can_stand_on(maze, maze->start))
		return true;
	mz_report(job->progress, "solving", 0, 0);
	if (job->objective == MZ_TAKE_PICKUPS) {
		if (!mz_tree_tour(maze, job->route, &has_loop, job->err))
			return false;
		if (!has_loop || !job->route->known)
			return true;
	}
	ok = mz_player_init(&player, maze, job->objective, job->err) &&
	    tour(job, &player);
	mz_player_free(&player);
	return ok;
}

bool
mz_find_winning_walk(const struct mz_maze *maze, enum mz_objective objective,
    struct mz_route *route, struct mz_progress *progress, struct mz_error *err)
{
	const struct job job = { maze, objective, false, route, progress, err };

	return find_walk(&job);
}

bool
mz_solve_to_win(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	return mz_find_winning_walk(
	    maze, mz_objective_of(maze), route, progress, err);
}

bool
mz_find_shortest_win(const struct mz_maze *maze, enum mz_objective objective,
    struct mz_route *route, struct mz_error *err)
{
	const struct job job = { maze, objective, true, route, NULL, err };

	return find_walk(&job);
}

bool
mz_fewest_moves(const struct mz_maze *maze, enum mz_objective objective,
    uint64_t *moves, struct mz_error *err)
{
	struct mz_route route = { 0 };
	const bool ok = mz_find_shortest_win(maze, objective, &route, err);

	*moves = ok && route.known ? route.steps : MZ_UNKNOWN_MOVES;
	mz_route_free(&route);
	return ok;
}
