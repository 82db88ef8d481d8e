#include "result.h"

#include <sys/stat.h>

#include "base/number.h"
#include "solve/fewest.h"

/* A FIFO is not tried: its reader would take that for the whole result. */
bool
result_check(struct cli_run *run)
{
	const char *path = run->args.result;
	struct cli_output trial;
	struct stat file;

	if (cli_is_standard(path) ||
	    (stat(path, &file) == 0 && S_ISFIFO(file.st_mode)))
		return true;
	if (cli_output_open(&trial, path, &run->err))
		cli_output_close(&trial, false, &run->err);
	return run->err.status == MZ_OK;
}

static void
put_field(struct mz_sink *out, const char *key, uint64_t value)
{
	mz_putf(out, ", \"%s\": ", key);
	if (value == MZ_UNKNOWN_MOVES)
		mz_puts(out, "null");
	else
		mz_put_uint(out, value);
}

const char *
result_outcome_name(enum mz_outcome outcome)
{
	static const char *const outcomes[] = { [MZ_WON] = "won",
		[MZ_CAUGHT] = "caught",
		[MZ_QUIT] = "quit",
		[MZ_INTERRUPTED] = "interrupted" };

	return outcomes[outcome];
}

static void
put_opening(struct mz_sink *out, enum mz_outcome outcome, const char *mode,
    const struct mz_seed *seed, int64_t played)
{
	mz_putf(out, "{\"outcome\": \"%s\", \"mode\": \"%s\", \"seed\": ",
	    result_outcome_name(outcome), mode);
	mz_put_seed_json(out, seed);
	mz_putf(out, ", \"time\": %.3f", (double)played / MZ_SECOND);
}

void
result_of_guess(struct mz_sink *out, const struct guess_outcome *outcome,
    const struct mz_seed *seed)
{
	put_opening(out, outcome->outcome, "guess", seed, outcome->time);
	put_field(out, "score", outcome->score);
	put_field(out, "rounds", outcome->rounds);
	put_field(out, "answered", outcome->answered);
	put_field(out, "right", outcome->right);
	put_field(out, "eagle_eyes", outcome->eagle_eyes);
	mz_puts(out, "}\n");
}

void
result_of_maze(struct mz_sink *out, const struct mz_game *game, uint64_t fewest)
{
	put_opening(out, game->outcome, game->rules.mode->name,
	    &game->maze->seed, game->now);
	put_field(out, "moves", game->moves);
	put_field(out, "shortest", fewest);
	put_field(out, "collected", game->collected);
	put_field(out, "collectibles", game->collectibles);
	put_field(out, "items", game->items);
	put_field(out, "doors", game->maze->quest.doors.count);
	if (game->rules.mode->score != NULL)
		put_field(out, "score", game->rules.mode->score(game));
	mz_puts(out, "}\n");
}

bool
result_write(const struct cli_run *run, const struct mz_sink *result,
    struct mz_error *err)
{
	struct cli_output file;

	if (!cli_output_open(&file, run->args.result, err))
		return false;
	mz_put_sink(&file.sink, result);
	return cli_output_close(&file, true, err);
}
