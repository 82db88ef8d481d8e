#include "cli/end_warnings.h"

#include "maze/quest_plan.h"

/* The last warning of a kind says that it is the last. */
#define MOST_WARNINGS 2U

static void
warn(struct cli_run *run, unsigned *given, const char *fault, const char *file,
    uint64_t number)
{
	if (*given == MOST_WARNINGS)
		return;
	++*given;
	run->maze_warning = fault;
	cli_warn(run, "%s%s%s (maze %llu)%s", file != NULL ? file : "",
	    file != NULL ? ": " : "", fault, (unsigned long long)number,
	    *given == MOST_WARNINGS ? "; any more like it are not reported" :
				      "");
}

void
cli_warn_of_start(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number)
{
	if (mz_any_end_chosen(chosen) && mz_starts_on_goal(maze))
		warn(run, &run->start_warnings, "the start is also a goal",
		    file, number);
}

bool
cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number)
{
	bool can_win;

	if (!mz_any_end_chosen(chosen) || !mz_maze_has_ends(maze))
		return true;
	cli_warn_of_start(run, maze, chosen, file, number);
	if (maze->quest.doors.count == 0 ||
	    run->quest_warnings == MOST_WARNINGS)
		return true;
	if (!mz_quest_can_be_won(maze, &can_win, &run->err))
		return false;
	if (!can_win)
		warn(run, &run->quest_warnings,
		    "with these ends the quest cannot be won", file, number);
	return true;
}
