#include "solve/grade.h"

#include "maze/ends.h"
#include "maze/lattice.h"
#include "maze/walk.h"
#include "solve/win.h"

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
	bool exit_is_open;

	if (!mz_apply_rules(maze, route, &allowed, &exit_is_open, err))
		return false;
	if (allowed < open)
		return fail_at(grade, MZ_LOCKED_OUT, allowed);
	if (open < route->steps)
		return fail_at(grade, MZ_INTO_WALL, open);
	if (route->flaw == MZ_JUMP)
		return fail_at(grade, MZ_JUMPED, open);
	if (!mz_is_goal(maze, mz_node_after(maze, route, open)) ||
	    !mz_is_open(maze, maze->start)) {
		grade->verdict = MZ_UNFINISHED;
	} else if (!exit_is_open) {
		grade->verdict = MZ_LOCKED_OUT;
		grade->failed_at = open > 0 ? open : MZ_NO_COUNT;
	} else {
		grade->verdict =
		    open == grade->shortest ? MZ_OPTIMAL : MZ_LONGER;
	}
	return true;
}

/* The grade must have its `shortest`. */
static bool
judge(const struct mz_maze *maze, const struct mz_route *route,
    struct mz_grade *grade, struct mz_error *err)
{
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

/* A walk from cell to cell can take a pickup in a passage only by visiting the
 * cells at both of its ends. This adds those cells to `set`. */
static void
add_cells_beside_pickups(struct mz_node_set *set, const struct mz_maze *cells)
{
	for (uint64_t node = 0; mz_node_set_seek(&cells->pickups, &node);
	     node++) {
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count =
		    mz_is_passage(&cells->grid, mz_pos_of(node)) ?
		    mz_moves(cells, node, moves) :
		    0;

		for (unsigned i = 0; i < count; i++)
			mz_node_set_add(set, moves[i].to);
	}
}

/* Counts the fewest moves for a player who cannot turn back between two cells.
 * If the shortest walk that is found does turn back there, *moves is
 * unchanged. */
static bool
count_fewest_by_cell(
    const struct mz_maze *cells, uint64_t *moves, struct mz_error *err)
{
	const enum mz_objective objective = mz_objective_of(cells);
	struct mz_maze stricter = *cells;
	struct mz_route route = { 0 };
	bool ok = true;

	stricter.pickups = (struct mz_node_set){ 0 };
	if (objective == MZ_TAKE_PICKUPS && mz_has_tasks(cells, objective)) {
		ok = mz_node_set_copy(&stricter.pickups, &cells->pickups, err);
		if (ok)
			add_cells_beside_pickups(&stricter.pickups, cells);
	}
	ok = ok &&
	    mz_find_winning_walk(
		&stricter, objective, MZ_SHORTEST_ONLY, &route, NULL, err);
	if (ok && route.known && mz_goes_by_pairs(&route, 0))
		*moves = route.steps;
	mz_route_free(&route);
	mz_node_set_free(&stricter.pickups);
	return ok;
}

/* Copies the maze's route. If the start is a gap, the step from there to the
 * first cell is left out. */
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
		mz_route_reject(copy, MZ_WRONG_START);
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

/* Restores the gaps that are goals. The cell beside one is then not a dead end,
 * so mz_player_may_enter() allows it while the exit is shut. */
static void
reopen_exits(const struct mz_maze *maze, struct mz_maze *cells)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		mz_grid_set(&cells->grid, mz_pos_of(maze->goals.items[i]));
}

/* Restores all the floor but the gaps that are ends, because a stored route is
 * in positions, and may cross a room anywhere. */
static void
reopen_rooms(const struct mz_maze *maze, struct mz_maze *cells)
{
	mz_grid_add(&cells->grid, &maze->grid);
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		if (!mz_is_cell(end))
			mz_grid_clear(&cells->grid, end);
	}
}

/* `cells` borrows the maze's quest, pickups and notes. A line of text must move
 * from cell to cell, but a stored route need not. */
static bool
grade_by_cell(const struct mz_maze *maze, const struct mz_text *line,
    struct mz_grade *grade, struct mz_error *err)
{
	struct mz_maze cells = { .quest = maze->quest,
		.pickups = maze->pickups,
		.notes = maze->notes };
	bool ok = mz_need_lattice(maze, "--by-cell", err) &&
	    mz_copy_lattice(&cells, maze, err) &&
	    mz_copy_end_cells(&cells, maze, err);

	if (ok && line != NULL) {
		ok = mz_parse_attempt(*line, &cells, true, &cells.route, err) &&
		    count_fewest_by_cell(&cells, &grade->shortest, err);
	} else if (ok) {
		reopen_rooms(maze, &cells);
		ok = copy_from_first_cell(maze, &cells, &cells.route, err) &&
		    mz_fewest_moves(
			&cells, mz_objective_of(maze), &grade->shortest, err);
	}
	if (ok) {
		drop_step_out(maze, &cells, &cells.route);
		reopen_exits(maze, &cells);
		ok = judge(&cells, &cells.route, grade, err);
		count_in_cells(&grade->steps);
		count_in_cells(&grade->shortest);
		count_in_cells(&grade->failed_at);
	}
	mz_grid_free(&cells.grid);
	mz_free(cells.goals.items);
	mz_route_free(&cells.route);
	return ok;
}

bool
mz_grade(const struct mz_maze *maze, const struct mz_text *line, bool by_cell,
    struct mz_grade *grade, struct mz_error *err)
{
	struct mz_route route = { 0 };
	bool ok;

	*grade = (struct mz_grade){ MZ_MISSING, MZ_NO_COUNT, MZ_NO_COUNT,
		MZ_NO_COUNT };
	if (!mz_maze_need_ends(maze, err))
		return false;
	if (by_cell && maze->graph == NULL)
		return grade_by_cell(maze, line, grade, err);
	if (!mz_fewest_moves(
		maze, mz_objective_of(maze), &grade->shortest, err))
		return false;
	if (line == NULL)
		return judge(maze, &maze->route, grade, err);
	ok = mz_parse_attempt(*line, maze, false, &route, err) &&
	    judge(maze, &route, grade, err);
	mz_route_free(&route);
	return ok;
}
