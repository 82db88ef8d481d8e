/* maze-solve's options and help. */
#include "options.h"

#define AT(field) offsetof(struct solve_args, field)

CLI_CHOICES_FROM(route_at, mz_route_kinds)

/* Lists the solvers, and then "all", whose row is NULL. */
static struct cli_choice
solver_at(size_t index)
{
	if (index > 0 && mz_solvers[index - 1].name == NULL)
		return (struct cli_choice){ 0 };
	if (mz_solvers[index].name == NULL)
		return (struct cli_choice){ "all",
			"compare them as CSV, and write no maze", NULL };
	return (struct cli_choice){ mz_solvers[index].name,
		mz_solvers[index].about, &mz_solvers[index] };
}

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_saver_option, .offset = AT(saver) },
	CLI_READING_SLOTS(AT(reading)),
	CLI_SLOT(AT(scenario), "--scenario", CLI_ABOUT_GRADING,
	    "answer this Moving AI scenario on the map, as CSV", CLI_FILE),
	CLI_SLOT(AT(animation.animate), "--animate", CLI_ABOUT_WATCHING,
	    "show the search on the terminal, or with --save FILE.gif as a "
	    "film",
	    .letter = 'a', CLI_FLAG),
	CLI_LOOK_SLOTS(AT(animation.look)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	CLI_SLOT(AT(route), "--route", CLI_ABOUT_SOLVING,
	    "which route to find (default quest)", .value = "ROUTE",
	    CLI_CHOICE(route_at)),
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	CLI_SLOT(AT(check), "--check", CLI_ABOUT_GRADING,
	    "judge each maze's route, and write the verdicts as CSV or JSON",
	    CLI_FLAG),
	CLI_SLOT(AT(attempts), "--attempts", CLI_ABOUT_GRADING,
	    "judge the matching line of this file instead", CLI_FILE),
	CLI_SLOT(AT(by_cell), "--by-cell", CLI_ABOUT_GRADING,
	    "attempts and their lengths are in cells, not positions", CLI_FLAG),
	CLI_SLOT(AT(summary), "--summary", CLI_ABOUT_GRADING,
	    "only count the verdicts", CLI_FLAG),
	CLI_SLOT(AT(strict), "--strict", CLI_ABOUT_GRADING,
	    "fail unless every attempt is optimal", CLI_FLAG),
	CLI_SLOT(AT(solver), "--solver", CLI_ABOUT_SOLVING,
	    "how to look for a route (default bfs)", .value = "NAME",
	    CLI_CHOICE(solver_at)),
	{ &cli_speed_option, .offset = AT(animation.speed) },
	{ 0 },
};

static const struct solve_args defaults = {
	.reading = CLI_READING_DEFAULTS,
	.solver = mz_solvers,
};

/* clang-format off */
const struct cli_command maze_solve_command = {
	.name = "maze-solve",
	.about = "Add the shortest route that wins to each maze, and pass it on in\n"
	    "the form that it came in.",
	.slots = slots,
	.operands = "[FILE ...]",
	.most_files = SIZE_MAX,
	.examples =
	    "  maze-gen | maze-solve | maze-render\n"
	    "  maze-solve photo.jpg | maze-render --over photo.jpg -o solved.png\n"
	    "  maze-gen -m quest | maze-solve | maze-render\n"
	    "  maze-solve -f json level.txt | jq '.solution | length'\n"
	    "  maze-solve --start 1,7 --goal 47,46 arena.map | maze-render\n"
	    "  maze-gen | maze-solve --solver astar --animate -o search.gif\n"
	    "  maze-solve --check --attempts answers.txt test.txt\n"
	    "  maze-solve --scenario arena.map.scen arena.map\n",
	.passes_mazes = "maze-solve ...",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
