#include "guess.h"

#include "cli/input.h"
#include "quiz/monsters.h"
#include "quiz/scene.h"
#include "term/host.h"

struct guess {
	struct mz_pack pack;
	struct mz_guess game;
};

static bool
deal(struct guess *guess, struct cli_run *run)
{
	struct cli_args *args = &run->args;

	return (args->seed.kind != MZ_SEED_NONE ||
		   mz_seed_number(&args->seed, term_entropy(), &run->err)) &&
	    mz_guess_init(&guess->game, &guess->pack, &args->seed, args->rounds,
		args->hard, &run->err);
}

/* Deals before the file is closed, so that a pack too small is named too. */
static bool
deal_from_file(struct guess *guess, struct cli_run *run)
{
	struct cli_input input;

	if (!cli_input_open(&input, run, run->args.pack))
		return false;
	if (mz_pack_read(&guess->pack, &input.source))
		deal(guess, run);
	return cli_input_close(&input);
}

struct guess *
guess_open(struct cli_run *run)
{
	struct guess *guess = mz_alloc(1, sizeof *guess, &run->err);

	if (guess == NULL)
		return NULL;
	if (run->args.pack != NULL ?
		deal_from_file(guess, run) :
		mz_pack_built_in(&guess->pack, &run->err) && deal(guess, run))
		return guess;
	guess_close(guess);
	return NULL;
}

struct mz_scene
guess_scene(struct guess *guess)
{
	return mz_guess_scene(&guess->game);
}

struct guess_outcome
guess_outcome(const struct guess *guess)
{
	const struct mz_guess *game = &guess->game;

	return (struct guess_outcome){ game->outcome, game->now,
		game->round_count, game->answered, game->right, game->score,
		game->eagle_eyes };
}

void
guess_close(struct guess *guess)
{
	if (guess == NULL)
		return;
	mz_guess_free(&guess->game);
	mz_pack_free(&guess->pack);
	mz_free(guess);
}
