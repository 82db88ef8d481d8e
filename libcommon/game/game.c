#include "game/game.h"

#define PAUSE (MZ_SECOND / 10 * 6)
#define NOTICE_TIME (3 * MZ_SECOND)

static void
arrive(struct mz_game *game, uint64_t node)
{
	game->player = node;
	if (mz_node_set_has(&game->pickups, node)) {
		mz_node_set_remove(&game->pickups, node);
		game->collected++;
	}
}

/* Where its own rule puts both ends on one node, the original waits for a key.
 * It has no moved ends. */
static bool
is_won_at_once(const struct mz_game *game)
{
	return mz_starts_on_goal(game->maze) &&
	    (game->rules.extras || mz_maze_shows_ends(game->maze));
}

bool
mz_game_init_blank(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, struct mz_error *err)
{
	*game = (struct mz_game){ .maze = maze, .rules = *rules };
	if (rules->mode->state_size == 0)
		return true;
	game->state = mz_alloc(1, rules->mode->state_size, err);
	return game->state != NULL;
}

bool
mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err)
{
	if (!mz_game_init_blank(game, maze, rules, err))
		return false;
	if (!mz_maze_goal_set(maze, &game->goals, err))
		return false;
	game->collectibles = mz_node_set_count(&maze->pickups);
	if (game->collectibles > 0 &&
	    !mz_node_set_copy(&game->pickups, &maze->pickups, err))
		return false;
	arrive(game, maze->start);
	if (is_won_at_once(game))
		game->outcome = MZ_WON;
	return rules->mode->begin == NULL ||
	    rules->mode->begin(game, seed, err);
}

void
mz_game_notify(struct mz_game *game)
{
	if (game->rules.extras)
		game->notice_ends = game->now + NOTICE_TIME;
}

void
mz_game_pause(struct mz_game *game)
{
	game->paused = true;
	game->pause_ends = game->now + PAUSE;
}

static bool
is_on_goal(const struct mz_game *game)
{
	return mz_node_set_has(&game->goals, game->player);
}

static bool
is_threatened(const struct mz_game *game, uint64_t node)
{
	const struct mz_mode *mode = game->rules.mode;

	return mode->threatens != NULL && mode->threatens(game, node);
}

/* Whether the player may go through a side. */
static bool
may_move(struct mz_game *game, unsigned side, struct mz_move *move)
{
	const struct mz_mode *mode = game->rules.mode;

	if (!mz_move_through(game->maze, game->player, side, move))
		return false;
	return mode->admits == NULL || mode->admits(game, move->to);
}

static bool
make_move(
    struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	const struct mz_mode *mode = game->rules.mode;

	if (!mz_route_add(&game->walk, move->side, err))
		return false;
	game->moves++;
	arrive(game, move->to);
	return mode->on_move == NULL || mode->on_move(game, move, err);
}

static bool
walk(struct mz_game *game, unsigned side, struct mz_error *err)
{
	struct mz_move move;

	return !may_move(game, side, &move) || make_move(game, &move, err);
}

/* Finds the side by which a run goes on after a move. It stops at a junction, a
 * dead end or a goal, and short of a threat. */
static bool
find_way_on(
    const struct mz_game *game, const struct mz_move *last, unsigned *side)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(game->maze, game->player, moves);
	const struct mz_move *onward = NULL;

	if (is_on_goal(game) || is_threatened(game, game->player))
		return false;
	for (unsigned i = 0; i < count; i++) {
		if (moves[i].side == last->back)
			continue;
		if (onward != NULL)
			return false;
		onward = &moves[i];
	}
	if (onward == NULL || is_threatened(game, onward->to))
		return false;
	*side = onward->side;
	return true;
}

/* With no junction on the way, the only node that a run can meet twice is its
 * first, so stopping there ends a ring. */
static bool
run(struct mz_game *game, unsigned side, struct mz_error *err)
{
	const uint64_t first = game->player;
	struct mz_move move;

	while (may_move(game, side, &move)) {
		if (!make_move(game, &move, err))
			return false;
		if (game->player == first || !find_way_on(game, &move, &side))
			break;
	}
	return true;
}

static bool
give_hint(struct mz_game *game, struct mz_error *err)
{
	struct mz_move move;

	if (!mz_hints_prepare(&game->hints, game->maze, err))
		return false;
	if (!mz_hint(&game->hints, game->maze, game->player, &move))
		return true;
	game->lit = true;
	game->light = move.to;
	if (game->rules.mode->on_hint != NULL)
		game->rules.mode->on_hint(game);
	mz_game_pause(game);
	return true;
}

static bool
act(struct mz_game *game, struct mz_action action, struct mz_error *err)
{
	switch (action.kind) {
	case MZ_ACT_WALK:
		return walk(game, action.side, err);
	case MZ_ACT_RUN:
		return !game->rules.extras || run(game, action.side, err);
	case MZ_ACT_HINT:
		return give_hint(game, err);
	case MZ_ACT_MODE_KEY:
		if (game->rules.mode->on_key != NULL)
			game->rules.mode->on_key(game);
		break;
	case MZ_ACT_QUIT:
		game->outcome = MZ_QUIT;
		break;
	case MZ_ACT_INTERRUPT:
		game->outcome = MZ_INTERRUPTED;
		break;
	case MZ_ACT_WAIT:
	case MZ_ACT_NOTHING:
		break;
	}
	return true;
}

bool
mz_game_step(struct mz_game *game, struct mz_action action, int64_t now,
    struct mz_error *err)
{
	const struct mz_mode *mode = game->rules.mode;
	/* A pause is the middle of the turn whose key began it. */
	const bool pressed = action.kind != MZ_ACT_WAIT || game->paused;

	if (game->outcome != MZ_PLAYING)
		return true;
	if (game->paused && action.kind == MZ_ACT_WAIT &&
	    now < game->pause_ends)
		return true;
	game->now = now;
	game->paused = game->lit = false;
	if (!act(game, action, err))
		return false;
	if (game->outcome != MZ_PLAYING || game->paused)
		return true;
	if (mode->on_tick != NULL && !mode->on_tick(game, err))
		return false;
	if (pressed && is_on_goal(game))
		game->outcome = MZ_WON;
	else if (is_threatened(game, game->player))
		game->outcome = MZ_CAUGHT;
	return true;
}

int64_t
mz_game_due(const struct mz_game *game)
{
	int64_t due = (game->now / MZ_SECOND + 1) * MZ_SECOND;

	if (game->paused)
		return game->pause_ends;
	if (mz_game_has_notice(game))
		due = MZ_MIN(due, game->notice_ends);
	if (game->rules.mode->due != NULL) {
		const int64_t mode_due = game->rules.mode->due(game);

		due = MZ_MIN(due, mode_due);
	}
	return due;
}

static enum mz_mark
plain_mark(const struct mz_game *game, uint64_t node)
{
	if (node == game->player)
		return MZ_MARK_PLAYER;
	if (game->lit && node == game->light)
		return MZ_MARK_HINT;
	if (!mz_is_open(game->maze, node))
		return MZ_MARK_WALL;
	if (mz_node_set_has(&game->pickups, node))
		return MZ_MARK_PICKUP;
	if (!mz_maze_shows_ends(game->maze))
		return MZ_MARK_FLOOR;
	if (node == game->maze->start)
		return MZ_MARK_START;
	return mz_node_set_has(&game->goals, node) ? MZ_MARK_GOAL :
						     MZ_MARK_FLOOR;
}

enum mz_mark
mz_game_mark(const struct mz_game *game, uint64_t node)
{
	const struct mz_mode *mode = game->rules.mode;
	const enum mz_mark plain = plain_mark(game, node);

	return mode->mark != NULL ? mode->mark(game, node, plain) : plain;
}

void
mz_game_free(struct mz_game *game)
{
	if (game->state != NULL && game->rules.mode->end != NULL)
		game->rules.mode->end(game);
	mz_free(game->state);
	mz_node_set_free(&game->goals);
	mz_node_set_free(&game->pickups);
	mz_hints_free(&game->hints);
	mz_route_free(&game->walk);
	*game = (struct mz_game){ 0 };
}
