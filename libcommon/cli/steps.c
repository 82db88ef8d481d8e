/* Checks, solves, measures and writes a maze on behalf of a command. */
#include "cli/steps.h"

#include "game/scores/score.h"
#include "maze/quest_plan.h"

/* Each kind of warning about ends is given at most this many times. */
#define MAX_WARNINGS 2U

static void
warn_limited(struct cli_run *run, unsigned *count, const char *warning,
    const char *file, uint64_t number)
{
	if (*count == MAX_WARNINGS)
		return;
	++*count;
	run->maze_warning = warning;
	cli_warn(run, "%s%s%s (maze %llu)%s", file != NULL ? file : "",
	    file != NULL ? ": " : "", warning, (unsigned long long)number,
	    *count == MAX_WARNINGS ? "; any more like it are not reported" :
				     "");
}

void
cli_warn_of_start(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number)
{
	if (mz_any_end_chosen(chosen) && mz_starts_on_goal(maze))
		warn_limited(run, &run->start_warnings,
		    "the start is also a goal", file, number);
}

bool
cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number)
{
	struct mz_quest_plan plan;

	if (!mz_any_end_chosen(chosen) || !mz_maze_has_ends(maze))
		return true;
	cli_warn_of_start(run, maze, chosen, file, number);
	if (maze->quest.doors.count == 0 || run->quest_warnings == MAX_WARNINGS)
		return true;
	if (!mz_plan_quest(maze, NULL, MZ_WITHOUT_BOXES, &plan, &run->err))
		return false;
	if (!plan.wins)
		warn_limited(run, &run->quest_warnings,
		    "with these ends the quest cannot be won", file, number);
	return true;
}

bool
cli_find_route(
    struct cli_run *run, const struct mz_route_kind *kind, struct mz_maze *maze)
{
	return mz_maze_need_ends(maze, &run->err) &&
	    kind->solve(maze, &maze->route, run->progress, &run->err) &&
	    cli_check_search_result(run, maze);
}

bool
cli_check_search_result(struct cli_run *run, const struct mz_maze *maze)
{
	const struct mz_picture_map *map = &maze->picture;

	if (maze->route.known)
		return true;
	if (map->has_doubt)
		return mz_refuse(&run->err,
		    "no way was found between the ends, but the stroke at "
		    "%.0f,%.0fpx is unlike the walls, and may not be one",
		    map->doubt.x, map->doubt.y);
	return !map->is_unsure ||
	    mz_refuse(&run->err,
		"no way was found between the ends, but this picture cannot "
		"show that there is none: a crossing, art or a blot may pass "
		"for a wall, and --explain says where the ends are");
}

bool
cli_solve(struct cli_run *run, struct mz_maze *maze)
{
	return cli_find_route(run, &mz_route_kinds[MZ_SHORTEST_ROUTE], maze);
}

bool
cli_measure(struct cli_run *run, enum mz_depth depth, struct mz_maze *maze)
{
	if (maze->wants_full_stats)
		depth = MZ_IN_FULL;
	maze->has_stats = true;
	if (!mz_measure(maze, depth, &maze->stats, run->progress, &run->err))
		return false;
	return !maze->stats.is_full ||
	    mz_maze_digest(maze, false, maze->stats.digest, &run->err);
}

bool
cli_maze_id(struct cli_run *run, struct mz_maze *maze, struct mz_note *id)
{
	struct mz_note names[2];

	if (mz_notes_find(&maze->notes, mz_text_of(MZ_ID_KEY)) ==
		maze->notes.count &&
	    !mz_maze_digest(maze, false, maze->stats.digest, &run->err))
		return false;
	mz_maze_id_and_file(maze, names);
	*id = names[0];
	return true;
}

bool
cli_write(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze)
{
	const struct mz_save_options saving = { .out = run->out,
		.terminal = run->on_terminal,
		.progress = cli_begin_output(run) };

	return mz_save(saver, &saving, maze, &run->err);
}
