/* The targets for command lines and lists of colours. */
#include <stdlib.h>

#include "cli/run.h"
#include "maze-gen/options.h"
#include "maze-play/options.h"
#include "maze-render/options.h"
#include "maze-solve/options.h"
#include "maze-stats/options.h"
#include "promises.h"
#include "py_maze/options.h"
#include "targets.h"

static void
parse_for(const struct cli_command *command, size_t count, char *const words[])
{
	void *args = malloc(command->args_size);
	struct cli_line line;

	MUST(args != NULL);
	MUST(cli_parse(command, count, words, &line, args, &err) ==
	    (err.status == MZ_OK));
	if (command == &py_maze_command) {
		const struct py_maze_args *got = args;

		MUST(got->generation.braid >= 0 && got->generation.braid <= 1);
		MUST(got->game.quest_stages - 1 < 9);
		MUST(got->game.chase_point - 20 <= 70 &&
		    got->game.chase_speed <= 5);
	}
	must_be(MZ_USAGE);
	cli_parse_free(command, &line, args);
	free(args);
}

/* A word a line, for each command in turn. */
void
fuzz_options(struct mz_text input)
{
	static const struct cli_command *const commands[] = { &maze_gen_command,
		&maze_solve_command, &maze_stats_command, &maze_render_command,
		&maze_play_command, &py_maze_command };
	struct mz_sink copy = { 0 };
	char *words[64];
	size_t count = 0;

	mz_put_text(&copy, input);
	mz_sink_string(&copy);
	for (char *at = copy.data; at != NULL && count < MZ_COUNT(words);) {
		words[count++] = at;
		if ((at = strchr(at, '\n')) != NULL)
			*at++ = '\0';
	}
	for (size_t i = 0; i < MZ_COUNT(commands); i++)
		parse_for(commands[i], count, words);
	mz_sink_free(&copy);
}

/* A list that is accepted gives every part a colour. */
void
fuzz_colors(struct mz_text input)
{
	struct mz_theme theme = { 0 };

	if (parse_colors(&theme, input, &err)) {
		MUST(err.status == MZ_OK);
		MUST((theme.wall | theme.route) < MZ_TRUE_COLOR);
		MUST(theme.ground < MZ_TRUE_COLOR ||
		    theme.ground == MZ_NO_COLOR);
		MUST(
		    theme.floor < MZ_TRUE_COLOR || theme.floor == theme.ground);
	} else {
		MUST(err.status == MZ_USAGE);
		must_be(MZ_USAGE);
	}
}
