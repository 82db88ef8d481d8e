/* maze-play's options and help, and its warnings about options that have no
 * effect. */
#include "options.h"

#include "base/number.h"
#include "cli/values.h"

#define AT(field) offsetof(struct play_args, field)

#define MAX_TIMEOUT 1000000

static struct cli_choice
protocol_at(size_t index)
{
	const struct mz_protocol *protocol = mz_protocols[index];

	if (protocol == NULL)
		return (struct cli_choice){ 0 };
	return (struct cli_choice){ protocol->name, protocol->about, protocol };
}

static const struct cli_option agent = {
	.name = "--agent",
	.value = "PROTOCOL",
	.help = "let a program play each maze, with no screen and no clock",
	CLI_CHOICE(protocol_at),
	.heading = CLI_ABOUT_AGENTS,
};

static const struct cli_option run_agent = {
	.name = "--run",
	.value = "COMMAND",
	.help = "start the agent, and print its results as lines of JSON",
	.set = cli_set_string,
	.heading = CLI_ABOUT_AGENTS,
};

static const struct cli_option view = {
	.name = "--view",
	.value = "RADIUS",
	.help = "add to each reply what lies so near, as rows of text",
	CLI_WHOLE(0, MZ_WIDEST_VIEW, "", "it runs from 0 to 100"),
	.heading = CLI_ABOUT_AGENTS,
};

static const struct cli_option max_steps = {
	.name = "--max-steps",
	.value = "COUNT",
	.help = "end an episode after so many steps",
	CLI_POSITIVE(" of steps"),
	.heading = CLI_ABOUT_AGENTS,
};

static bool
set_timeout(const struct cli_value *value, void *field)
{
	double seconds;

	if (!mz_parse_real(mz_text_of(value->text), &seconds) ||
	    !(seconds >= 0.001 && seconds <= MAX_TIMEOUT))
		return cli_value_is_not(
		    value, "a number of seconds from 0.001 to 1000000");
	*(int64_t *)field = (int64_t)(seconds * MZ_SECOND);
	return true;
}

static const struct cli_option timeout = {
	.name = "--timeout",
	.value = "SECONDS",
	.help = "how long the agent may take over a step (default 10)",
	.set = set_timeout,
	.heading = CLI_ABOUT_AGENTS,
};

const struct mz_mode quiz_mode = {
	.name = "guess",
	.about = "no maze: name the monster in the fog",
};

struct cli_choice
play_mode_at(size_t index)
{
	size_t maze_modes = 0;

	while (mz_modes[maze_modes] != NULL)
		maze_modes++;
	if (index < maze_modes)
		return cli_mode_at(index);
	if (index == maze_modes)
		return (struct cli_choice){ quiz_mode.name, quiz_mode.about,
			&quiz_mode };
	return (struct cli_choice){ 0 };
}

static const struct cli_option mode_option = {
	.name = "--mode",
	.letter = 'm',
	.value = "MODE",
	.help =
	    "the game to play (default: the one that the maze was made for)",
	CLI_CHOICE(play_mode_at),
	.heading = CLI_ABOUT_GAME,
};

static const struct cli_option result = {
	.name = "--result",
	.help = "write how the game went to this file, as JSON",
	CLI_FILE,
	.heading = CLI_ABOUT_SCORES,
};

static const struct cli_option format = {
	.name = "--format",
	.letter = 'f',
	.value = "FORMAT",
	.help = "after the game, write the maze with your walk as its route",
	CLI_CHOICE(cli_saver_at),
	.heading = CLI_ABOUT_OUTPUT,
};

static const struct cli_option hard = {
	.name = "--hard",
	.help = "offer eight names for each monster, not four",
	CLI_FLAG,
	.heading = CLI_ABOUT_QUIZ,
};

static const struct cli_option rounds = {
	.name = "--rounds",
	.letter = 'n',
	.value = "COUNT",
	.help = "monsters to guess (default 5)",
	CLI_POSITIVE(" of rounds"),
	.heading = CLI_ABOUT_QUIZ,
};

static const struct cli_option pack = {
	.name = "--pack",
	.help = "guess the monsters in this file, not the built-in ones",
	CLI_FILE,
	.heading = CLI_ABOUT_QUIZ,
};

static const struct cli_option scores = {
	.name = "--scores",
	.help = "show the best results so far, and play nothing",
	CLI_FLAG,
	.heading = CLI_ABOUT_SCORES,
};

static const struct cli_option no_record = {
	.name = "--no-record",
	.help = "keep this game out of the scores",
	CLI_FLAG,
	.heading = CLI_ABOUT_SCORES,
};

static const struct cli_option limit = {
	.name = "--limit",
	.value = "SECONDS",
	.help = "lose the game after so long (default: in time mode, by the "
		"route's length)",
	CLI_WHOLE(1, 1000000, " of seconds", "it runs from 1 to 1000000"),
	.heading = CLI_ABOUT_GAME,
};

static const struct cli_option ghost = {
	.name = "--ghost",
	.help = "race your best recorded run of this maze",
	CLI_FLAG,
	.heading = CLI_ABOUT_SCORES,
};

static const struct key_layout key_layouts[] = {
	{ "wasd", "the arrows, or w, a, s and d", false },
	{ "vi", "also h, j, k and l, with i for a hint", true },
	{ 0 },
};

CLI_CHOICES_FROM(key_layout_at, key_layouts)

static const struct cli_option keys = {
	.name = "--keys",
	.value = "LAYOUT",
	.help = "the keys that move (default wasd)",
	CLI_CHOICE(key_layout_at),
	.heading = CLI_ABOUT_GAME,
};

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &mode_option, .offset = AT(game.mode) },
	CLI_RULES_SLOTS(AT(game)),
	{ &cli_seed_option, .offset = AT(seed) },
	CLI_LOOK_SLOTS(AT(look)),
	{ &result, .offset = AT(result) },
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	{ &hard, .offset = AT(hard) },
	{ &rounds, .offset = AT(rounds) },
	{ &pack, .offset = AT(pack) },
	{ &scores, .offset = AT(scores) },
	{ &no_record, .offset = AT(no_record) },
	{ &format, .offset = AT(saver) },
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	{ &daily_option, .offset = AT(daily) },
	{ &limit, .offset = AT(limit) },
	{ &ghost, .offset = AT(ghost) },
	{ &keys, .offset = AT(keys) },
	{ &agent, .offset = AT(agent.protocol) },
	{ &run_agent, .offset = AT(agent.command) },
	{ &view, .offset = AT(agent.view) },
	{ &max_steps, .offset = AT(agent.max_steps) },
	{ &timeout, .offset = AT(agent.timeout) },
	{ 0 },
};

static const struct play_args defaults = {
	.reading = CLI_READING_DEFAULTS,
	.game = CLI_GAME_DEFAULTS(NULL),
	.rounds = 5,
	.keys = key_layouts,
	.agent.view = MZ_NO_VIEW,
};

/* clang-format off */
const struct cli_command maze_play_command = {
	.name = "maze-play",
	.about = "Play a maze, or with none open the menu. Arrows move, and ? lists the keys.",
	.slots = slots,
	.operands = "[FILE]",
	.most_files = 1,
	.examples =
	    "  maze-play\n"
	    "  maze-play --daily --ghost\n"
	    "  maze-gen | maze-play --style box\n"
	    "  maze-gen -m quest -c 5 | maze-play\n"
	    "  maze-play --mode chase --result game.json level.txt\n"
	    "  maze-gen -d easy | maze-play --mode fog\n"
	    "  maze-play --mode guess --hard --rounds 10\n"
	    "  maze-gen | maze-play | maze-render -o run.svg\n"
	    "  maze-play --agent mms --run ./mouse --max-steps 5000 contest.txt\n"
	    "  maze-play --scores\n",
	.passes_mazes = "maze-play -f text ...",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */

/* Which jobs use each option. */

#define ANY_MAZE (PLAYS_MAZE | RUNS_AGENT | OPENS_MENU)
#define ANY_PLAYER (PLAYS_MAZE | PLAYS_QUIZ | OPENS_MENU)

static const struct {
	const char *name;
	unsigned jobs;
} uses[] = {
	{ "--seed", ANY_PLAYER | RUNS_AGENT },
	{ "--result", ANY_PLAYER | RUNS_AGENT },
	{ "--color", ANY_PLAYER },
	{ "--keys", PLAYS_MAZE | OPENS_MENU },
	{ "--style", PLAYS_MAZE | OPENS_MENU },
	{ "--ghost", PLAYS_MAZE | OPENS_MENU },
	{ "--limit", ANY_MAZE },
	{ "--start", ANY_MAZE },
	{ "--goal", ANY_MAZE },
	{ "--chase-point", ANY_MAZE },
	{ "--chase-speed", ANY_MAZE },
	{ "--quest-stages", ANY_MAZE },
	{ "--hard", PLAYS_QUIZ | OPENS_MENU },
	{ "--rounds", PLAYS_QUIZ | OPENS_MENU },
	{ "--pack", PLAYS_QUIZ | OPENS_MENU },
};

static const char *
describe_job(enum play_job job)
{
	if (job == SHOWS_SCORES)
		return "with --scores";
	if (job == RUNS_AGENT)
		return "with --agent";
	return job == PLAYS_QUIZ ? "in the quiz" : "outside the quiz";
}

void
warn_of_unused_options(struct cli_run *run, enum play_job job)
{
	for (size_t i = 0; i < MZ_COUNT(uses); i++)
		if (!(uses[i].jobs & job))
			cli_warn_if_given(run, uses[i].name, describe_job(job));
}

void
warn_of_other_modes(
    struct cli_run *run, const struct mz_mode *mode, const struct mz_maze *maze)
{
	if (mode != &mz_chase_mode) {
		cli_warn_if_given(run, "--chase-point", "outside a chase");
		cli_warn_if_given(run, "--chase-speed", "outside a chase");
	}
	if (mode->objective != MZ_OPEN_DOORS)
		cli_warn_if_given(run, "--quest-stages", "outside a quest");
	else if (maze->quest.present)
		cli_warn_if_given(
		    run, "--quest-stages", "on a maze that has its quest");
}
