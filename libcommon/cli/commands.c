#include "cli/commands.h"

#define GENERATION \
	OPT_WIDTH, OPT_HEIGHT, OPT_DIFFICULTY, OPT_ALGORITHM, OPT_BRAID, \
	    OPT_SEED, OPT_COLLECTIBLES, OPT_MODE
#define READING OPT_WALL_CHAR, OPT_OPEN_CHAR, OPT_START, OPT_GOAL, OPT_FROM

static const enum cli_option_id gen_options[] = { OPT_HELP, GENERATION,
	OPT_QUEST_STAGES, OPT_SAVE, OPT_SAVE_FORMAT, OPT_VERSION, OPT_LATER,
	OPT_START, OPT_GOAL, OPT_MASK, OPT_ROOMS, OPT_COUNT, OPT_CANDIDATES,
	OPT_UNIQUE, OPT_MIN_DIFFICULTY, OPT_MAX_DIFFICULTY, OPT_MIN_STEPS,
	OPT_MAX_STEPS, OPT_MAX_MISSES, OPT_END };

static const enum cli_option_id solve_options[] = { OPT_HELP, OPT_SAVE,
	OPT_SAVE_FORMAT, READING, OPT_SCENARIO, OPT_ANIMATE, OPT_STYLE,
	OPT_COLOR, OPT_VERSION, OPT_END };

static const enum cli_option_id stats_options[] = { OPT_HELP, OPT_SAVE,
	OPT_STATS_FORMAT, OPT_SUMMARY, READING, OPT_VERSION, OPT_END };

static const enum cli_option_id render_options[] = { OPT_HELP, OPT_SAVE,
	OPT_RENDER_FORMAT, OPT_STYLE, OPT_COLOR, OPT_TITLE, OPT_NO_SOLUTION,
	OPT_HEAT, OPT_MARKS, OPT_WALL_WIDTH, OPT_CORRIDOR_WIDTH, OPT_PAPER,
	OPT_PER_PAGE, OPT_ANSWERS, READING, OPT_VERSION, OPT_END };

static const enum cli_option_id play_options[] = { OPT_HELP, OPT_PLAY_MODE,
	OPT_CHASE_POINT, OPT_CHASE_SPEED, OPT_QUEST_STAGES, OPT_SEED, OPT_STYLE,
	OPT_COLOR, OPT_RESULT, READING, OPT_VERSION, OPT_LATER, OPT_HARD,
	OPT_ROUNDS, OPT_PACK, OPT_SCORES, OPT_NO_RECORD, OPT_END };

static const enum cli_option_id py_maze_options[] = { OPT_HELP, GENERATION,
	OPT_CHASE_POINT, OPT_CHASE_SPEED, OPT_QUEST_STAGES, OPT_SAVE, OPT_LOAD,
	OPT_WALL_CHAR, OPT_OPEN_CHAR, OPT_SAVE_FORMAT, OPT_SOLVE, OPT_ANIMATE,
	OPT_STATS, OPT_QUIET, OPT_VERSION, OPT_LATER, OPT_STYLE, OPT_COLOR,
	OPT_START, OPT_GOAL, OPT_FROM, OPT_END };

/* clang-format off */
const struct cli_command cli_commands[CLI_COMMANDS] = {
	[CLI_GEN] = { "maze-gen",
	    "Generate mazes, as save files or JSON.",
	    gen_options, NULL, 0,
	    "  maze-gen -d easy --seed 2024 | maze-render\n"
	    "  maze-gen -w 40 -H 20 -A prim --braid 0.5 -o level.txt\n"
	    "  maze-gen --mask heart.png --start top-left --goal farthest\n"
	    "  maze-gen -n 30 -d hard --min-steps 200 --max-steps 250 --unique\n" },
	[CLI_SOLVE] = { "maze-solve",
	    "Add the shortest route to each maze, and pass it on in the form\n"
	    "that it came in.",
	    solve_options, "[FILE ...]", SIZE_MAX,
	    "  maze-gen | maze-solve | maze-render\n"
	    "  maze-solve -f json level.txt | jq '.solution | length'\n"
	    "  maze-solve --start 1,7 --goal 47,46 arena.map | maze-render\n"
	    "  maze-solve --scenario arena.map.scen arena.map\n" },
	[CLI_STATS] = { "maze-stats",
	    "Measure mazes: dead ends, junctions, route and difficulty.",
	    stats_options, "[FILE ...]", SIZE_MAX,
	    "  maze-gen -d hard | maze-stats\n"
	    "  maze-gen | maze-stats -f text | maze-render\n"
	    "  maze-gen -n 1000 -A wilson | maze-stats --summary\n" },
	[CLI_RENDER] = { "maze-render",
	    "Draw mazes with all that they carry.",
	    render_options, "[FILE ...]", SIZE_MAX,
	    "  maze-gen | maze-solve | maze-render --style box\n"
	    "  maze-gen -d hard | maze-solve | maze-render --heat -o maze.svg\n"
	    "  maze-gen -n 100 | maze-render -o maze-%03d.png\n"
	    "  maze-gen -n 8 | maze-render --per-page 4 --answers -o class.pdf\n" },
	[CLI_PLAY] = { "maze-play",
	    "Play a maze. Arrow keys or WASD move, h gives a hint and q quits.",
	    play_options, "[FILE]", 1,
	    "  maze-gen | maze-play --style box\n"
	    "  maze-gen -m quest -c 5 | maze-play\n"
	    "  maze-play --mode chase --result game.json level.txt\n"
	    "  maze-gen -d easy | maze-play --mode fog\n"
	    "  maze-play --mode guess --hard --rounds 10\n"
	    "  maze-play --scores\n" },
	[CLI_PY_MAZE] = { "py_maze",
	    "Generate, solve, measure and play a maze, all in one command.",
	    py_maze_options, NULL, 0,
	    "  py_maze -d easy --mode chase\n"
	    "  py_maze --seed 2024 --solve --stats --quiet\n"
	    "  py_maze --seed 2024 --save - | py_maze --load - --solve\n" },
};
/* clang-format on */

const struct cli_option *
cli_next_option(const struct cli_command *command, size_t *cursor)
{
	while (command->options[*cursor] == OPT_LATER)
		++*cursor;
	if (command->options[*cursor] == OPT_END)
		return NULL;
	return &cli_options[command->options[(*cursor)++]];
}
