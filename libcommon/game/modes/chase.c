/* The chase mode: a chaser sets out from the start once the player is some way
 * along the route. game.h describes how it finds the player. */
#include "game/game.h"

#include "maze/walk.h"
#include "solve/routes.h"

/* Within this distance the chaser also searches after the player's moves, so
 * that the distance shown is exact. */
#define EXACT_DISTANCE 64U

#define MAX_STEPS_PER_TURN 2U

static void
begin(struct mz_game *game)
{
	struct mz_chaser *chaser = &game->chaser;
	const struct mz_maze *maze = game->maze;
	struct mz_walk walk = mz_walk_from_start(maze, &chaser->route);

	chaser->node = maze->start;
	chaser->interval = MZ_SECOND / (game->rules.chase_speed + 1);
	if (!mz_solve(maze, &chaser->route, NULL, game->err) ||
	    !mz_node_set_init(&chaser->trigger, maze, game->err))
		return;
	while (mz_walk_step(&walk)) {
		const double share =
		    (double)walk.steps_taken / (double)chaser->route.steps;

		if (share * 100 >= game->rules.chase_point)
			mz_node_set_add(&chaser->trigger, walk.node);
	}
	mz_bfs_init(
	    &chaser->bfs, maze, MZ_BFS_PARENTS | MZ_BFS_REUSABLE, game->err);
}

/* The player is on the route, which therefore serves as the first trail. */
static void
start_chase(struct mz_game *game)
{
	struct mz_chaser *chaser = &game->chaser;
	struct mz_walk walk = mz_walk_from_start(game->maze, &chaser->route);

	chaser->begun = true;
	chaser->due = game->now + chaser->interval;
	mz_game_notify(game);
	while (walk.node != game->player.node && mz_walk_step(&walk))
		if (!mz_list_push(&chaser->trail,
			mz_route_side(&chaser->route, walk.steps_taken - 1),
			game->err))
			return;
}

/* Replaces the trail with the path by which the search reached the player. */
static bool
retrace(struct mz_chaser *chaser, uint64_t player, struct mz_error *err)
{
	struct mz_list *trail = &chaser->trail;
	struct mz_move move = { .to = player };

	trail->count = chaser->walked = 0;
	while (move.to != chaser->node) {
		move = mz_bfs_back(&chaser->bfs, move.to);
		if (!mz_list_push(trail, move.back, err))
			return false;
	}
	for (size_t i = 0, j = trail->count; i + 1 < j; i++, j--) {
		const uint64_t side = trail->items[i];

		trail->items[i] = trail->items[j - 1];
		trail->items[j - 1] = side;
	}
	return true;
}

/* Looks for the shortest path to the player. If that is too far off, the trail
 * stays as it is. */
static bool
search(struct mz_chaser *chaser, uint64_t player, struct mz_error *err)
{
	struct mz_bfs *bfs = &chaser->bfs;
	uint64_t node;

	mz_bfs_reset(bfs);
	if (!mz_bfs_add(bfs, chaser->node, err))
		return false;
	while (mz_queue_pop(&bfs->queue, &node)) {
		if (node == player)
			return retrace(chaser, player, err);
		if (bfs->queue.list.count >= MZ_CHASE_SEARCH_LIMIT)
			break;
		if (!mz_bfs_expand(bfs, node, err))
			return false;
	}
	return true;
}

/* A step back along the trail shortens it, and any other step extends it. */
static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	struct mz_chaser *chaser = &game->chaser;
	struct mz_list *trail = &chaser->trail;

	if (!chaser->begun) {
		if (mz_node_set_has(&chaser->trigger, move->to))
			start_chase(game);
		return;
	}
	if (mz_chaser_distance(chaser) > 0 &&
	    trail->items[trail->count - 1] == move->back)
		trail->count--;
	else
		mz_list_push(trail, move->side, game->err);
	if (mz_chaser_distance(chaser) <= EXACT_DISTANCE)
		search(chaser, move->to, game->err);
}

/* Takes the steps that are due. Any beyond MAX_STEPS_PER_TURN are forfeited, so
 * that a stall of the program does not let the chaser leap ahead. */
static void
on_tick(struct mz_game *game)
{
	struct mz_chaser *chaser = &game->chaser;

	if (!chaser->begun)
		return;
	for (unsigned steps = 0;
	     steps < MAX_STEPS_PER_TURN && chaser->due <= game->now; steps++) {
		struct mz_move move = { .to = chaser->node };

		if (!search(chaser, game->player.node, game->err))
			return;
		if (mz_chaser_distance(chaser) > 0)
			mz_move_through(game->maze, chaser->node,
			    (unsigned)chaser->trail.items[chaser->walked++],
			    &move);
		chaser->node = move.to;
		chaser->due += chaser->interval;
	}
	if (chaser->due <= game->now)
		chaser->due = game->now + chaser->interval;
}

static int64_t
due(const struct mz_game *game)
{
	return game->chaser.begun ? game->chaser.due : INT64_MAX;
}

static void
status(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	if (game->rules.extras && game->chaser.begun)
		mz_putf(out, brief ? "X %llu" : "chaser %llu away",
		    (unsigned long long)mz_chaser_distance(&game->chaser));
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	(void)game;
	mz_putf(out, "The chase is on!%s", brief ? "" : " Run for the exit.");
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
	.begin = begin,
	.on_move = on_move,
	.on_tick = on_tick,
	.due = due,
	.status = status,
	.notice = notice,
	.summary = summary,
};
