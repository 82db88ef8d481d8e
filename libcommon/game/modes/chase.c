#include "game/modes/chase.h"
#include "base/number.h"
#include "game/game.h"
#include "maze/walk.h"
#include "solve/routes.h"

/* The chaser.
 *
 * It keeps a trail to the player, which grows and shrinks as the player moves.
 * In a maze without loops that is the only route. Before each step it also
 * searches afresh, but gives up after MZ_CHASE_SEARCH nodes, so that a step's
 * cost does not grow with the maze. Only a far-off chaser in a large maze with
 * loops can therefore miss a short cut. */

/* Within this many steps, the gap is made exact after the player's moves too.
 */
#define CLOSE 64U

#define MOST_STEPS_A_TURN 2U

/* A node in the search's queue, and how the search got there. */
struct mz_chaser_visit {
	uint64_t node;
	uint32_t parent; /* its place in the queue */
	uint8_t side;
};

/* `point` is a percentage of the route, and `speed` is one less than the steps
 * a second. Free the chaser whether or not this succeeds. */
static bool
chaser_init(struct mz_chaser *chaser, const struct mz_maze *maze,
    unsigned point, unsigned speed, struct mz_error *err)
{
	struct mz_walk walk = mz_walk_from_start(maze, &chaser->route);

	*chaser = (struct mz_chaser){ .maze = maze,
		.node = maze->start,
		.interval = MZ_SECOND / (speed + 1) };
	if (!mz_solve(maze, &chaser->route, NULL, err))
		return false;
	if (!mz_node_set_init(&chaser->trigger, maze, err))
		return false;
	while (mz_walk_on(&walk)) {
		const double share =
		    (double)walk.steps_taken / (double)chaser->route.steps;

		if (share * 100 >= point)
			mz_node_set_add(&chaser->trigger, walk.node);
	}
	chaser->queue = mz_alloc(
	    MZ_CHASE_SEARCH + MZ_MAX_SIDES, sizeof *chaser->queue, err);
	return chaser->queue != NULL &&
	    mz_node_set_init(&chaser->seen, maze, err);
}

/* The player is on the route, which therefore serves as the first trail. */
static bool
set_out(struct mz_chaser *chaser, uint64_t player, int64_t now,
    struct mz_error *err)
{
	struct mz_walk walk = mz_walk_from_start(chaser->maze, &chaser->route);

	chaser->begun = true;
	chaser->due = now + chaser->interval;
	while (walk.node != player && mz_walk_on(&walk)) {
		const unsigned side =
		    mz_route_side(&chaser->route, walk.steps_taken - 1);

		if (!mz_list_push(&chaser->trail, side, err))
			return false;
	}
	return true;
}

/* Replaces the trail with the way that the search took to a place in its queue.
 */
static bool
retrace(struct mz_chaser *chaser, size_t found, struct mz_error *err)
{
	const struct mz_chaser_visit *queue = chaser->queue;
	size_t steps = 0;

	for (size_t at = found; at > 0; at = queue[at].parent)
		steps++;
	if (!mz_list_reserve(&chaser->trail, steps, err))
		return false;
	chaser->trail.count = steps;
	chaser->walked = 0;
	for (size_t at = found; at > 0; at = queue[at].parent)
		chaser->trail.items[--steps] = queue[at].side;
	return true;
}

static void
queue_neighbors(struct mz_chaser *chaser, uint32_t parent)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count =
	    mz_moves(chaser->maze, chaser->queue[parent].node, moves);

	for (unsigned i = 0; i < count; i++) {
		if (mz_node_set_has(&chaser->seen, moves[i].to))
			continue;
		mz_node_set_add(&chaser->seen, moves[i].to);
		chaser->queue[chaser->searched++] =
		    (struct mz_chaser_visit){ moves[i].to, parent,
			    moves[i].side };
	}
}

/* Looks for the shortest way to the player. If that is too far off, the trail
 * stays as it is. */
static bool
search(struct mz_chaser *chaser, uint64_t player, struct mz_error *err)
{
	struct mz_chaser_visit *queue = chaser->queue;
	uint32_t head = 0;

	queue[0].node = chaser->node;
	mz_node_set_add(&chaser->seen, chaser->node);
	chaser->searched = 1;
	while (head < chaser->searched && queue[head].node != player &&
	    chaser->searched < MZ_CHASE_SEARCH)
		queue_neighbors(chaser, head++);
	for (size_t i = 0; i < chaser->searched; i++)
		mz_node_set_remove(&chaser->seen, queue[i].node);
	if (head == chaser->searched || queue[head].node != player)
		return true;
	return retrace(chaser, head, err);
}

/* Call this after each move that the player makes. It may begin the chase. */
static bool
chaser_follow(struct mz_chaser *chaser, const struct mz_move *move, int64_t now,
    struct mz_error *err)
{
	struct mz_list *trail = &chaser->trail;

	if (!chaser->begun)
		return !mz_node_set_has(&chaser->trigger, move->to) ||
		    set_out(chaser, move->to, now, err);
	if (mz_chaser_gap(chaser) > 0 &&
	    trail->items[trail->count - 1] == move->back)
		trail->count--;
	else if (!mz_list_push(trail, move->side, err))
		return false;
	return mz_chaser_gap(chaser) > CLOSE || search(chaser, move->to, err);
}

static void
step_along_trail(struct mz_chaser *chaser)
{
	const unsigned side = (unsigned)chaser->trail.items[chaser->walked++];
	struct mz_move move;

	mz_move_through(chaser->maze, chaser->node, side, &move);
	chaser->node = move.to;
}

/* Takes the steps that are due, but never more than two. */
static bool
chaser_advance(struct mz_chaser *chaser, uint64_t player, int64_t now,
    struct mz_error *err)
{
	if (!chaser->begun)
		return true;
	for (unsigned steps = 0;
	     steps < MOST_STEPS_A_TURN && chaser->due <= now; steps++) {
		if (!search(chaser, player, err))
			return false;
		if (mz_chaser_gap(chaser) > 0)
			step_along_trail(chaser);
		chaser->due += chaser->interval;
	}
	if (chaser->due <= now)
		chaser->due = now + chaser->interval;
	return true;
}

static void
chaser_free(struct mz_chaser *chaser)
{
	mz_route_free(&chaser->route);
	mz_node_set_free(&chaser->trigger);
	mz_node_set_free(&chaser->seen);
	mz_free(chaser->trail.items);
	mz_free(chaser->queue);
}

/* In the chase mode, a chaser sets out from the start once the player is some
 * way along the route. The state is a struct mz_chaser. */

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	(void)seed;
	return chaser_init(game->state, game->maze, game->rules.chase_point,
	    game->rules.chase_speed, err);
}

static void
end(struct mz_game *game)
{
	chaser_free(game->state);
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	struct mz_chaser *chaser = game->state;
	const bool had_begun = chaser->begun;

	if (!chaser_follow(chaser, move, game->now, err))
		return false;
	if (chaser->begun && !had_begun)
		mz_game_notify(game);
	return true;
}

static bool
on_tick(struct mz_game *game, struct mz_error *err)
{
	return chaser_advance(game->state, game->player.node, game->now, err);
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
