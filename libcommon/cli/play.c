/* Prepares a maze for its mode, and starts a game and its loop. */
#include "cli/play.h"

#include "cli/options/generation.h"
#include "gen/quest/quest.h"

void
cli_quest_hints(struct cli_run *run, const struct mz_maze *maze,
    unsigned stages, bool bypassed)
{
	const size_t doors = maze->quest.doors.count;

	if (stages == 0)
		return;
	if (doors == 0)
		cli_hint(run, "this maze has no room for a quest");
	else if (doors < stages)
		cli_hint(run,
		    "the quest has room for only %zu of its %u stages", doors,
		    stages);
	if (doors > 0 && bypassed)
		cli_hint(run,
		    "a loop leads round a door, so the quest can be cut short");
}

bool
cli_fit_to_mode(struct cli_run *run, const struct cli_game *options,
    const struct mz_seed *given, struct mz_maze *maze)
{
	const unsigned stages = cli_stages_needed(options);
	const bool lacks_pickups =
	    options->mode->objective == MZ_TAKE_PICKUPS &&
	    mz_node_set_count(&maze->pickups) == 0;
	struct mz_seed seed = { 0 };
	struct mz_random random;
	bool is_seeded, bypassed;

	if (stages == 0)
		mz_quest_free(&maze->quest);
	if (!lacks_pickups && (stages == 0 || maze->quest.present))
		return true;
	is_seeded = cli_seed_or_random(
			&seed, cli_content_seed(given, maze), &run->err) &&
	    mz_random_seed(&random, &seed, &run->err);
	mz_seed_free(&seed);
	if (!is_seeded)
		return false;
	if (lacks_pickups)
		return mz_scatter_within_reach(
		    maze, MZ_DEFAULT_PICKUPS, &random, &run->err);
	if (!mz_lay_quest(
		maze, stages, &random, &bypassed, run->progress, &run->err))
		return false;
	cli_quest_hints(run, maze, stages, bypassed);
	return true;
}

struct mz_rules
cli_rules(const struct cli_game *options)
{
	return (struct mz_rules){ .mode = options->mode,
		.chase_point = (unsigned)options->chase_point,
		.chase_speed = (unsigned)options->chase_speed };
}

bool
cli_new_game(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err)
{
	struct mz_seed own = { 0 };
	bool ok;

	*game = (struct mz_game){ 0 };
	ok = cli_seed_or_random(&own, cli_content_seed(seed, maze), err) &&
	    mz_game_init(game, maze, rules, &own, err);
	mz_seed_free(&own);
	return ok;
}

void
cli_start_loop(struct mz_loop *loop, struct cli_run *run,
    const struct cli_look *look, int fd)
{
	cli_progress_line_clear(&run->progress_line);
	*loop = (struct mz_loop){ .out = run->out,
		.look = cli_look_for(look, run->out->fd),
		.err = &run->err };
	loop->look.unicode = term_is_utf8();
	mz_sink_flush(loop->out);
	mz_input_start(&loop->input, fd, false);
}
