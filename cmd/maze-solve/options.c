/* maze-solve's options and help. */
#include "options.h"

#include "cli/values.h"

#define AT(field) offsetof(struct solve_args, field)

static const struct cli_option scenario = {
	.name = "--scenario",
	.help = "answer this Moving AI scenario on the map, as CSV",
	CLI_FILE,
	.heading = CLI_ABOUT_GRADING,
};

CLI_CHOICES_FROM(route_at, mz_route_kinds)

static const struct cli_option route = {
	.name = "--route",
	.value = "ROUTE",
	.help = "which route to find (default quest)",
	CLI_CHOICE(route_at),
	.heading = CLI_ABOUT_SOLVING,
};

/* Lists the solvers, and then "all", whose row is NULL. */
static struct cli_choice
solver_at(size_t index)
{
	for (size_t i = 0; i < index; i++)
		if (mz_solvers[i].name == NULL)
			return (struct cli_choice){ 0 };
	if (mz_solvers[index].name == NULL)
		return (struct cli_choice){ "all",
			"compare them as CSV, and write no maze", NULL };
	return (struct cli_choice){ mz_solvers[index].name,
		mz_solvers[index].about, &mz_solvers[index] };
}

static const struct cli_option solver = {
	.name = "--solver",
	.value = "NAME",
	.help = "how to look for a route (default bfs)",
	CLI_CHOICE(solver_at),
	.heading = CLI_ABOUT_SOLVING,
};

static const struct cli_option animate = {
	.name = "--animate",
	.letter = 'a',
	.help = "show the search on the terminal, or with --save FILE.gif as a "
		"film",
	CLI_FLAG,
	.heading = CLI_ABOUT_WATCHING,
};

static const struct cli_option check = {
	.name = "--check",
	.help =
	    "judge each maze's route, and write the verdicts as CSV or JSON",
	CLI_FLAG,
	.heading = CLI_ABOUT_GRADING,
};

static const struct cli_option attempts = {
	.name = "--attempts",
	.help = "judge the matching line of this file instead",
	CLI_FILE,
	.heading = CLI_ABOUT_GRADING,
};

static const struct cli_option by_cell = {
	.name = "--by-cell",
	.help = "attempts and their lengths are in cells, not positions",
	CLI_FLAG,
	.heading = CLI_ABOUT_GRADING,
};

static const struct cli_option summary = {
	.name = "--summary",
	.help = "only count the verdicts",
	CLI_FLAG,
	.heading = CLI_ABOUT_GRADING,
};

static const struct cli_option strict = {
	.name = "--strict",
	.help = "fail unless every attempt is optimal",
	CLI_FLAG,
	.heading = CLI_ABOUT_GRADING,
};

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_saver_option, .offset = AT(saver) },
	CLI_READING_SLOTS(AT(reading)),
	{ &scenario, .offset = AT(scenario) },
	{ &animate, .offset = AT(animation.animate) },
	CLI_LOOK_SLOTS(AT(animation.look)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	{ &route, .offset = AT(route) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	{ &check, .offset = AT(check) },
	{ &attempts, .offset = AT(attempts) },
	{ &by_cell, .offset = AT(by_cell) },
	{ &summary, .offset = AT(summary) },
	{ &strict, .offset = AT(strict) },
	{ &solver, .offset = AT(solver) },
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
