/* maze-play's options and help, and its warnings about options that have no
 * effect. */
#include "options.h"

#define AT(field) offsetof(struct play_args, field)

#define MAX_TIMEOUT 1000000

static struct cli_choice
protocol_at(size_t index)
{
	return CLI_CHOICE_OF(mz_protocols[index]);
}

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

static const struct key_layout key_layouts[] = {
	{ "wasd", "the arrows, or w, a, s and d", false },
	{ "vi", "also h, j, k and l, with i for a hint", true },
	{ 0 },
};

CLI_CHOICES_FROM(key_layout_at, key_layouts)

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	CLI_SLOT(AT(game.mode), "--mode", CLI_ABOUT_GAME,
	    "the game to play (default: the one that the maze was made for)",
	    .letter = 'm', .value = "MODE", CLI_CHOICE(play_mode_at)),
	CLI_RULES_SLOTS(AT(game)),
	{ &cli_seed_option, .offset = AT(seed) },
	CLI_LOOK_SLOTS(AT(look)),
	CLI_SLOT(AT(result), "--result", CLI_ABOUT_SCORES,
	    "write how the game went to this file, as JSON", CLI_FILE),
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	CLI_SLOT(AT(hard), "--hard", CLI_ABOUT_QUIZ,
	    "offer eight names for each monster, not four", CLI_FLAG),
	CLI_SLOT(AT(rounds), "--rounds", CLI_ABOUT_QUIZ,
	    "monsters to guess (default 5)", .letter = 'n', .value = "COUNT",
	    CLI_POSITIVE(" of rounds")),
	CLI_SLOT(AT(pack), "--pack", CLI_ABOUT_QUIZ,
	    "guess the monsters in this file, not the built-in ones", CLI_FILE),
	CLI_SLOT(AT(scores), "--scores", CLI_ABOUT_SCORES,
	    "show the best results so far, and play nothing", CLI_FLAG),
	CLI_SLOT(AT(no_record), "--no-record", CLI_ABOUT_SCORES,
	    "keep this game out of the scores", CLI_FLAG),
	CLI_SLOT(AT(saver), "--format", CLI_ABOUT_OUTPUT,
	    "after the game, write the maze with your walk as its route",
	    .letter = 'f', .value = "FORMAT", CLI_CHOICE(cli_saver_at)),
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	{ &daily_option, .offset = AT(daily) },
	CLI_SLOT(AT(limit), "--limit", CLI_ABOUT_GAME,
	    "lose the game after so long (default: in time mode, by the "
	    "route's length)",
	    .value = "SECONDS",
	    CLI_WHOLE(1, 1000000, " of seconds", "it runs from 1 to 1000000")),
	CLI_SLOT(AT(ghost), "--ghost", CLI_ABOUT_SCORES,
	    "race your best recorded run of this maze", CLI_FLAG),
	CLI_SLOT(AT(keys), "--keys", CLI_ABOUT_GAME,
	    "the keys that move (default wasd)", .value = "LAYOUT",
	    CLI_CHOICE(key_layout_at)),
	CLI_SLOT(AT(agent.protocol), "--agent", CLI_ABOUT_AGENTS,
	    "let a program play each maze, with no screen and no clock",
	    .value = "PROTOCOL", CLI_CHOICE(protocol_at)),
	CLI_SLOT(AT(agent.command), "--run", CLI_ABOUT_AGENTS,
	    "start the agent, and print its results as lines of JSON",
	    .value = "COMMAND", .set = cli_set_string),
	CLI_SLOT(AT(agent.view), "--view", CLI_ABOUT_AGENTS,
	    "add to each reply what lies so near, as rows of text",
	    .value = "RADIUS",
	    CLI_WHOLE(0, MZ_WIDEST_VIEW, "", "it runs from 0 to 100")),
	CLI_SLOT(AT(agent.max_steps), "--max-steps", CLI_ABOUT_AGENTS,
	    "end an episode after so many steps", .value = "COUNT",
	    CLI_POSITIVE(" of steps")),
	CLI_SLOT(AT(agent.timeout), "--timeout", CLI_ABOUT_AGENTS,
	    "how long the agent may take over a step (default 10)",
	    .value = "SECONDS", .set = set_timeout),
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
