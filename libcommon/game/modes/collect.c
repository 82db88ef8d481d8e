/* In the collect mode, the exit opens when every pickup in reach has been
 * taken. The state is whether the player has been told so. */
#include "game/game.h"

static void
on_approach(struct mz_game *game, uint64_t node)
{
	if (mz_is_shut_exit(&game->player, node))
		mz_game_notify(game);
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	bool *is_told = game->state;

	(void)move;
	(void)err;
	if (!*is_told && game->player.collected > 0 &&
	    mz_exit_is_open(&game->player)) {
		*is_told = true;
		mz_game_notify(game);
	}
	return true;
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const unsigned long long left =
	    game->player.collectibles - game->player.collected;

	if (left == 0)
		mz_puts(out, "The exit is open!");
	else if (brief)
		mz_putf(out, "%llu more to take", left);
	else
		mz_putf(out, "The exit is shut: %llu more to take.", left);
}

const struct mz_mode mz_collect_mode = {
	.name = MZ_COLLECT_MODE,
	.about = "the exit opens when every pickup is taken",
	.objective = MZ_TAKE_PICKUPS,
	.needs_extras = true,
	.state_size = sizeof(bool),
	.on_approach = on_approach,
	.on_move = on_move,
	.notice = notice,
};
