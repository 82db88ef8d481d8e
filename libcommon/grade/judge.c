#include "grade/judge.h"

#include "game/quest_check.h"
#include "grade/attempt.h"
#include "maze/ends.h"
#include "maze/lattice.h"
#include "maze/walk.h"
#include "solve/tour.h"

_Static_assert(
    MZ_NO_COUNT == MZ_UNKNOWN_MOVES, "an unknown length is no count");

const char *const mz_verdict_names[MZ_VERDICTS] = {
	[MZ_OPTIMAL] = "optimal",
	[MZ_LONGER] = "longer",
	[MZ_UNFINISHED] = "unfinished",
	[MZ_INTO_WALL] = "wall",
	[MZ_JUMPED] = "jump",
	[MZ_LOCKED_OUT] = "locked",
	[MZ_STARTED_ELSEWHERE] = "wrong-start",
	[MZ_UNREADABLE] = "unreadable",
	[MZ_MISSING] = "missing",
};

static bool
fail_at(struct mz_grade *grade, enum mz_verdict verdict, uint64_t good_steps)
{
	grade->verdict = verdict;
	grade->failed_at = good_steps + 1;
	return true;
}

/* The first fault along the way gives the verdict. */
static bool
judge_steps(const struct mz_maze *maze, const struct mz_route *route,
    struct mz_grade *grade, struct mz_error *err)
{
	const uint64_t open = mz_is_open(maze, maze->start) ?
	    mz_count_open_steps(maze, route) :
	    0;
	uint64_t allowed = open;

	if (maze->quest.doors.count > 0 &&
	    !mz_count_unlocked_steps(maze, route, &allowed, err))
		return false;
	if (allowed < open)
		return fail_at(grade, MZ_LOCKED_OUT, allowed);
	if (open < route->steps)
		return fail_at(grade, MZ_INTO_WALL, open);
	if (route->flaw == MZ_JUMP)
		return fail_at(grade, MZ_JUMPED, open);
	if (!mz_is_goal(maze, mz_node_after(maze, route, open)) ||
	    !mz_is_open(maze, maze->start))
		grade->verdict = MZ_UNFINISHED;
	else
		grade->verdict =
		    open == grade->shortest ? MZ_OPTIMAL : MZ_LONGER;
	return true;
}

static bool
judge(const struct mz_maze *maze, const struct mz_route *route,
    struct mz_grade *grade, struct mz_error *err)
{
	*grade = (struct mz_grade){ MZ_MISSING, MZ_NO_COUNT, MZ_NO_COUNT,
		MZ_NO_COUNT };
	if (!mz_fewest_moves(maze, &grade->shortest, err))
		return false;
	if (!route->known)
		return true;
	if (route->flaw == MZ_GARBLED) {
		grade->verdict = MZ_UNREADABLE;
		return true;
	}
	grade->steps = route->steps + route->lost_steps;
	if (route->flaw == MZ_WRONG_START) {
		grade->verdict = MZ_STARTED_ELSEWHERE;
		return true;
	}
	return judge_steps(maze, route, grade, err);
}

/* A stored route begins in the gap, if the start is one. */
static bool
copy_from_first_cell(const struct mz_maze *maze, const struct mz_maze *cells,
    struct mz_route *copy, struct mz_error *err)
{
	const struct mz_route *route = &maze->route;
	const bool steps_in =
	    route->steps > 0 && mz_node_after(maze, route, 1) == cells->start;

	*copy = (struct mz_route){ .known = route->known,
		.flaw = route->flaw,
		.lost_steps = route->lost_steps };
	for (uint64_t step = steps_in; step < route->steps; step++)
		if (!mz_route_add(copy, mz_route_side(route, step), err))
			return false;
	if (route->steps > 0 && !steps_in && maze->start != cells->start)
		mz_route_lose_all(copy, MZ_WRONG_START);
	return true;
}

/* The last cell counts as the goal, but a route may still step out through the
 * exit. That step is taken off. */
static void
drop_step_out(const struct mz_maze *maze, const struct mz_maze *cells,
    struct mz_route *route)
{
	const uint64_t inside = mz_count_open_steps(cells, route);

	if (route->flaw == MZ_NO_FLAW && inside < route->steps &&
	    route->steps <= inside + 2 &&
	    mz_is_goal(maze, mz_node_after(cells, route, inside + 1)))
		route->steps = inside;
}

static void
count_in_cells(uint64_t *count)
{
	if (*count != MZ_NO_COUNT)
		*count = (*count + 1) / 2;
}

static bool
grade_by_cell(const struct mz_maze *maze, const struct mz_text *line,
    struct mz_grade *grade, struct mz_error *err)
{
	struct mz_maze cells = { .quest = maze->quest };
	bool ok = mz_need_lattice(maze, "--by-cell", err) &&
	    mz_copy_lattice(&cells, maze, err) &&
	    mz_copy_end_cells(&cells, maze, err);

	if (ok && line != NULL)
		ok = mz_parse_attempt(*line, &cells, true, &cells.route, err);
	else if (ok)
		ok = copy_from_first_cell(maze, &cells, &cells.route, err);
	if (ok)
		drop_step_out(maze, &cells, &cells.route);
	ok = ok && judge(&cells, &cells.route, grade, err);
	if (ok) {
		count_in_cells(&grade->steps);
		count_in_cells(&grade->shortest);
		count_in_cells(&grade->failed_at);
	}
	cells.quest = (struct mz_quest){ 0 }; /* it was only borrowed */
	mz_maze_free(&cells);
	return ok;
}

bool
mz_grade(const struct mz_maze *maze, const struct mz_text *line, bool by_cell,
    struct mz_grade *grade, struct mz_error *err)
{
	struct mz_route route = { 0 };
	bool ok;

	if (!mz_maze_need_ends(maze, err))
		return false;
	if (by_cell && maze->graph == NULL)
		return grade_by_cell(maze, line, grade, err);
	if (line == NULL)
		return judge(maze, &maze->route, grade, err);
	ok = mz_parse_attempt(*line, maze, false, &route, err) &&
	    judge(maze, &route, grade, err);
	mz_route_free(&route);
	return ok;
}
