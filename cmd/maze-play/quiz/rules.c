/* Deals the rounds and their options, and scores the answers. */
#include "quiz.h"

/* Shuffles all the portraits, however few rounds there are, so that with one
 * seed a longer game begins as a shorter one does. */
static void
deal_rounds(struct quiz_game *game)
{
	uint32_t drawn[QUIZ_MAX_MONSTERS] = { 0 }, count = 0;

	for (uint32_t i = 0; i < game->pack->count; i++)
		if (game->pack->monsters[i].height > 0)
			drawn[count++] = i;
	mz_random_shuffle(&game->random, drawn, count);
	for (unsigned i = 0; i < game->round_count; i++)
		game->rounds[i].monster = drawn[i];
}

static bool
begin_round(struct quiz_game *game)
{
	const struct quiz_monster *monster = quiz_current_monster(game);
	uint32_t others[QUIZ_MAX_MONSTERS] = { 0 }, count = 0;

	for (uint32_t i = 0; i < game->pack->count; i++)
		if (game->pack->monsters[i].name_id == i &&
		    i != monster->name_id)
			others[count++] = i;
	mz_random_shuffle(&game->random, others, count);
	game->options[0] = game->rounds[game->round].monster;
	for (unsigned i = 1; i < game->option_count; i++)
		game->options[i] = others[i - 1];
	mz_random_shuffle(&game->random, game->options, game->option_count);
	game->cursor = 0;
	mz_fog_free(&game->fog);
	return mz_fog_init(&game->fog, monster->width, monster->height,
	    &game->random, game->err);
}

bool
quiz_game_init(struct quiz_game *game, const struct quiz_pack *pack,
    const struct mz_seed *seed, uint64_t rounds, bool hard,
    struct mz_error *err)
{
	*game = (struct quiz_game){ .pack = pack,
		.err = err,
		.round_count = (unsigned)MZ_MIN(rounds, pack->portraits),
		.option_count = hard ? QUIZ_HARD_OPTIONS : QUIZ_OPTIONS };
	if (pack->names < game->option_count)
		return mz_refuse(err,
		    "too few names: a round offers %u, and the pack has %lu "
		    "distinct name%s",
		    game->option_count, (unsigned long)pack->names,
		    pack->names == 1 ? "" : "s");
	if (pack->portraits == 0)
		return mz_refuse(err, "no monster in the pack has a portrait");
	if (!mz_random_seed(&game->random, seed, err))
		return false;
	game->rounds = mz_alloc(game->round_count, sizeof *game->rounds, err);
	if (game->rounds == NULL)
		return false;
	deal_rounds(game);
	return begin_round(game);
}

static void
answer(struct quiz_game *game, unsigned option)
{
	struct quiz_round *round = &game->rounds[game->round];

	game->cursor = option;
	round->guess = game->options[option];
	round->stage = game->fog.stage;
	round->points =
	    quiz_round_is_right(round) ? mz_fog_points(&game->fog) : 0;
	game->answered++;
	game->right += quiz_round_is_right(round);
	game->eagle_eyes += quiz_round_is_eagle_eye(round);
	game->score += round->points;
	game->fog.stage = MZ_FOG_STAGES - 1;
}

static void
handle_question_key(struct quiz_game *game, enum mz_key key)
{
	const unsigned count = game->option_count;

	if (key == ' ')
		mz_fog_lift(&game->fog);
	else if (key == MZ_KEY_UP || key == MZ_KEY_LEFT)
		game->cursor = (game->cursor + count - 1) % count;
	else if (key == MZ_KEY_DOWN || key == MZ_KEY_RIGHT)
		game->cursor = (game->cursor + 1) % count;
	else if (key == MZ_KEY_ENTER)
		answer(game, game->cursor);
	else if (key >= '1' && (unsigned)(key - '1') < count)
		answer(game, (unsigned)(key - '1'));
}

void
quiz_game_step(struct quiz_game *game, enum mz_key key, int64_t now)
{
	if (game->outcome != MZ_PLAYING)
		return;
	game->now = now;
	if (mz_key_quits(key))
		game->outcome = MZ_QUIT;
	else if (key == MZ_KEY_INTERRUPT)
		game->outcome = MZ_INTERRUPTED;
	else if (!quiz_is_answered(game))
		handle_question_key(game, mz_wasd_as_arrow(key));
	else if (key == MZ_KEY_ENTER && game->answered == game->round_count)
		game->outcome = MZ_WON;
	else if (key == MZ_KEY_ENTER) {
		game->round++;
		begin_round(game);
	}
}

void
quiz_game_free(struct quiz_game *game)
{
	mz_fog_free(&game->fog);
	mz_free(game->rounds);
	*game = (struct quiz_game){ 0 };
}
