/* In the collect mode, the exit opens when every pickup has been taken. One
 * that cannot be reached does not count. The state is the set of those that do.
 */
#include "game/game.h"
#include "maze/reach.h"
#include "solve/tour.h"

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_node_set *needed = game->state;

	(void)seed;
	if (game->collectibles == 0)
		return true;
	if (!mz_reachable(game->maze, needed, err))
		return false;
	mz_node_set_keep_common(needed, &game->maze->pickups);
	mz_node_set_keep_common(&game->pickups, needed);
	game->collectibles =
	    game->collected + mz_node_set_count(&game->pickups);
	return true;
}

static void
end(struct mz_game *game)
{
	mz_node_set_free(game->state);
}

/* The player may step on a shut exit if it holds a pickup, or if it is no dead
 * end, since a pickup may then lie beyond it. */
static bool
admits(struct mz_game *game, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];

	if (mz_exit_is_open(game) || !mz_node_set_has(&game->goals, node) ||
	    mz_node_set_has(&game->pickups, node))
		return true;
	mz_game_notify(game);
	return mz_moves(game->maze, node, moves) > 1;
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	struct mz_node_set *needed = game->state;

	(void)err;
	if (mz_exit_is_open(game) && mz_node_set_has(needed, move->to))
		mz_game_notify(game);
	return true;
}

static bool
fewest(const struct mz_game *game, uint64_t *moves, struct mz_error *err)
{
	return mz_fewest_collecting(game->maze, game->state, moves, err);
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const unsigned long long left = game->collectibles - game->collected;

	if (left == 0)
		mz_puts(out, "The exit is open!");
	else if (brief)
		mz_putf(out, "%llu more to take", left);
	else
		mz_putf(out, "The exit is shut: %llu more to take.", left);
}

const struct mz_mode mz_collect_mode = {
	.name = "collect",
	.about = "the exit opens when every pickup is taken",
	.needs_pickups = true,
	.needs_extras = true,
	.state_size = sizeof(struct mz_node_set),
	.begin = begin,
	.end = end,
	.admits = admits,
	.on_move = on_move,
	.fewest = fewest,
	.notice = notice,
};
