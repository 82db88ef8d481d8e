#include "cli/play.h"

#include "cli/options/seed.h"
#include "cli/quest.h"

struct mz_rules
cli_rules(const struct cli_game *options)
{
	return (struct mz_rules){
		.mode = options->mode,
		.chase_point = (unsigned)options->chase_point,
		.chase_speed = (unsigned)options->chase_speed,
	};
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
	cli_meter_clear(&run->meter);
	*loop = (struct mz_loop){ .out = run->out,
		.look = cli_look_for(look, run->out->fd),
		.err = &run->err };
	mz_loop_start(loop, fd);
}
