/* In the chase mode, a chaser sets out from the start once the player is some
 * way along the route. The state is a struct mz_chaser. */
#include "game/chaser.h"
#include "game/game.h"

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	(void)seed;
	return mz_chaser_init(game->state, game->maze, game->rules.chase_point,
	    game->rules.chase_speed, err);
}

static void
end(struct mz_game *game)
{
	mz_chaser_free(game->state);
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	struct mz_chaser *chaser = game->state;
	const bool had_begun = chaser->begun;

	if (!mz_chaser_follow(chaser, move, game->now, err))
		return false;
	if (chaser->begun && !had_begun)
		mz_game_notify(game);
	return true;
}

static bool
on_tick(struct mz_game *game, struct mz_error *err)
{
	return mz_chaser_advance(
	    game->state, game->player.node, game->now, err);
}

static int64_t
due(const struct mz_game *game)
{
	const struct mz_chaser *chaser = game->state;

	return chaser->begun ? chaser->due : INT64_MAX;
}

static bool
threatens(const struct mz_game *game, uint64_t node)
{
	const struct mz_chaser *chaser = game->state;

	return chaser->begun && chaser->node == node;
}

static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	return threatens(game, node) ? MZ_MARK_CHASER : plain;
}

static void
status(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_chaser *chaser = game->state;

	if (game->rules.extras && chaser->begun)
		mz_putf(out, "   chaser %llu away",
		    (unsigned long long)mz_chaser_gap(chaser));
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	(void)game;
	mz_puts(out, "The chase is on!");
	if (!brief)
		mz_puts(out, " Run for the exit.");
}

static void
summary(struct mz_sink *out, const struct mz_game *game)
{
	if (game->outcome == MZ_WON)
		mz_puts(out, "Outcome: reached the exit");
	else if (game->outcome == MZ_CAUGHT)
		mz_puts(out, "Outcome: caught by the chaser");
}

const struct mz_mode mz_chase_mode = {
	.name = "chase",
	.about = "find it with something after you",
	.state_size = sizeof(struct mz_chaser),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_tick = on_tick,
	.due = due,
	.threatens = threatens,
	.mark = mark,
	.status = status,
	.notice = notice,
	.summary = summary,
};
