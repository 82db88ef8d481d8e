/* The turns of a game: walking, running, undoing and hints, and the calls to
 * the mode's hooks. */
#include "game/game.h"

#include "solve/win.h"

#define PAUSE_TIME (MZ_SECOND / 10 * 6)
#define NOTICE_TIME (3 * MZ_SECOND)

const char *
mz_outcome_name(enum mz_outcome outcome)
{
	static const char *const outcomes[] = { [MZ_WON] = "won",
		[MZ_CAUGHT] = "caught",
		[MZ_TIMED_OUT] = "timeout",
		[MZ_QUIT] = "quit",
		[MZ_INTERRUPTED] = "interrupted" };

	return outcomes[outcome];
}

bool
mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err)
{
	*game = (struct mz_game){ .maze = maze,
		.rules = *rules,
		.err = err,
		.deadline = rules->limit,
		.ghost = { rules->ghost, 0, maze->start } };
	if (!mz_seed_copy(&game->seed, seed, err) ||
	    !mz_player_init(&game->player, maze, rules->mode->objective, err))
		return false;
	if (rules->mode->begin != NULL)
		rules->mode->begin(game);

	/* When the default start and goal are the same node, the original waits
	 * for a key before it declares the win. It has no game with extras or
	 * with chosen ends, so those are won at once. */
	if (mz_starts_on_goal(maze) && mz_exit_is_open(&game->player) &&
	    (rules->extras || mz_maze_shows_ends(maze)))
		game->outcome = MZ_WON;
	return err->status == MZ_OK;
}

bool
mz_game_restart(struct mz_game *game)
{
	struct mz_game old = *game;
	const bool ok =
	    mz_game_init(game, old.maze, &old.rules, &old.seed, old.err);

	game->warning = old.warning;
	mz_game_free(&old);
	return ok;
}

uint64_t
mz_game_shortest_win(const struct mz_game *game)
{
	uint64_t steps = MZ_UNKNOWN_MOVES;

	mz_fewest_moves(game->maze, game->player.objective, &steps, game->err);
	return steps == MZ_UNKNOWN_MOVES ? 0 : steps;
}

void
mz_put_controls(struct mz_sink *out, const struct mz_game *game,
    const char *before_hint, const char *after_hint)
{
	mz_putf(out,
	    "Use arrow keys or %s to move. %s'%s' for a hint, %s"
	    "'q' to quit.",
	    game->rules.has_vi_keys ? "hjkl" : "WASD", before_hint,
	    mz_hint_key(game), after_hint);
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
	game->pause_ends = game->now + PAUSE_TIME;
}

static bool
is_threatened(const struct mz_game *game, uint64_t node)
{
	return game->chaser.begun && game->chaser.node == node;
}

bool
mz_game_may_move(struct mz_game *game, unsigned side, struct mz_move *move)
{
	if (!mz_move_through(game->maze, game->player.node, side, move))
		return false;
	if (game->rules.mode->on_approach != NULL)
		game->rules.mode->on_approach(game, move->to);
	return mz_player_may_enter(&game->player, move->to);
}

/* Returns whether the player took the step. */
static bool
walk(struct mz_game *game, unsigned side, struct mz_move *move)
{
	const struct mz_rules *rules = &game->rules;
	struct mz_hints *hints = &game->hints;

	if (!mz_game_may_move(game, side, move))
		return false;
	if (!rules->skips_history &&
	    !mz_route_add(&game->walk, move->side, game->err))
		return false;
	if (!rules->skips_history && rules->extras &&
	    !(mz_list_push(&game->undo_stack, move->back, game->err) &&
		mz_replay_add(&game->replay, move->side, game->now, game->err)))
		return false;
	game->moves++;
	mz_player_enter(&game->player, move->to);
	if (hints->steps_followed < hints->plan.steps &&
	    mz_route_side(&hints->plan, hints->steps_followed) == move->side)
		hints->steps_followed++;
	else
		mz_route_free(&hints->plan);
	if (rules->mode->on_move != NULL)
		rules->mode->on_move(game, move);
	return game->err->status == MZ_OK;
}

/* walk() pushes the undoing step like any other, so both that and the step that
 * it undid are popped afterwards. */
static void
step_back(struct mz_game *game)
{
	struct mz_list *stack = &game->undo_stack;
	struct mz_move move;

	if (stack->count > 0 &&
	    walk(game, (unsigned)stack->items[stack->count - 1], &move))
		stack->count -= 2;
}

/* Finds the side by which a run continues after `last`. Returns false at a
 * junction, a dead end or a goal, and on or next to a threat. */
static bool
next_run_side(
    const struct mz_game *game, const struct mz_move *last, unsigned *side)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(game->maze, game->player.node, moves);
	const struct mz_move *onward = NULL;

	if (mz_is_on_goal(&game->player) ||
	    is_threatened(game, game->player.node))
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

/* A run passes no junction, so the only node that it can reach twice is its
 * first. Stopping there keeps it from circling a ring for ever. */
static void
run(struct mz_game *game, unsigned side)
{
	const uint64_t first = game->player.node;
	struct mz_move move;

	while (walk(game, side, &move) && move.to != first &&
	    next_run_side(game, &move, &side))
		continue;
}

/* The original's hint heads for the exit, whatever doors are in the way. */
static void
give_hint(struct mz_game *game)
{
	const struct mz_player *player = &game->player;
	struct mz_move move;

	if (game->rules.extras && mz_has_tasks(game->maze, player->objective))
		game->has_highlight =
		    mz_hint_to_win(&game->hints, player, &move, game->err);
	else
		game->has_highlight = mz_hint_to_goal(
		    &game->hints, game->maze, player->node, &move, game->err);
	if (!game->has_highlight)
		return;
	game->highlight = move.to;
	if (game->rules.mode->on_hint != NULL)
		game->rules.mode->on_hint(game);
	mz_game_pause(game);
}

static void
act(struct mz_game *game, struct mz_action action)
{
	const struct mz_mode *mode = game->rules.mode;
	struct mz_move move;

	if (action.kind == MZ_ACT_WALK)
		walk(game, action.side, &move);
	else if (action.kind == MZ_ACT_RUN && game->rules.extras)
		run(game, action.side);
	else if (action.kind == MZ_ACT_BACK)
		step_back(game);
	else if (action.kind == MZ_ACT_HINT)
		give_hint(game);
	else if (action.kind == MZ_ACT_MODE_KEY && mode->on_key != NULL)
		mode->on_key(game);
	else if (action.kind == MZ_ACT_QUIT)
		game->outcome = MZ_QUIT;
	else if (action.kind == MZ_ACT_INTERRUPT)
		game->outcome = MZ_INTERRUPTED;
}

bool
mz_game_step(struct mz_game *game, struct mz_action action, int64_t now)
{
	/* The wait that ends a pause completes the turn of the key that began
	 * it, and so counts as a key press. */
	const bool pressed = action.kind != MZ_ACT_WAIT || game->paused;

	if (game->outcome != MZ_PLAYING)
		return true;
	if (game->paused && action.kind == MZ_ACT_WAIT &&
	    now < game->pause_ends)
		return true;
	game->now = game->deadline > 0 ? MZ_MIN(now, game->deadline) : now;
	game->paused = game->has_highlight = false;
	mz_ghost_advance(&game->ghost, game->maze, game->now);
	if (game->deadline > 0 && now >= game->deadline &&
	    action.kind != MZ_ACT_INTERRUPT) {
		game->outcome = MZ_TIMED_OUT;
		return true;
	}
	act(game, action);
	if (game->err->status != MZ_OK || game->outcome != MZ_PLAYING ||
	    game->paused)
		return game->err->status == MZ_OK;
	if (game->rules.mode->on_tick != NULL)
		game->rules.mode->on_tick(game);
	if (pressed && mz_has_won(&game->player))
		game->outcome = MZ_WON;
	else if (is_threatened(game, game->player.node))
		game->outcome = MZ_CAUGHT;
	return game->err->status == MZ_OK;
}

int64_t
mz_game_due(const struct mz_game *game)
{
	int64_t due = (game->now / MZ_SECOND + 1) * MZ_SECOND;

	if (game->paused)
		return game->pause_ends;
	due = MZ_MIN(due, mz_ghost_due(&game->ghost));
	if (mz_game_has_notice(game))
		due = MZ_MIN(due, game->notice_ends);
	if (game->rules.mode->due != NULL)
		due = MZ_MIN(due, game->rules.mode->due(game));
	return due;
}

static enum mz_mark
plain_mark(const struct mz_game *game, uint64_t node)
{
	if (is_threatened(game, node))
		return MZ_MARK_CHASER;
	if (node == game->player.node)
		return MZ_MARK_PLAYER;
	if (game->has_highlight && node == game->highlight)
		return MZ_MARK_HINT;
	if (!mz_is_open(game->maze, node))
		return MZ_MARK_WALL;
	if (mz_node_set_has(&game->player.pickups, node))
		return MZ_MARK_PICKUP;
	if (game->ghost.replay != NULL && node == game->ghost.node)
		return MZ_MARK_GHOST;
	if (!mz_maze_shows_ends(game->maze))
		return MZ_MARK_FLOOR;
	if (node == game->maze->start)
		return MZ_MARK_START;
	return mz_node_set_has(&game->player.goals, node) ? MZ_MARK_GOAL :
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
	mz_route_free(&game->chaser.route);
	mz_node_set_free(&game->chaser.trigger);
	mz_bfs_free(&game->chaser.bfs);
	mz_free(game->chaser.trail.items);
	mz_fog_free(&game->fog);
	mz_node_set_free(&game->seen);
	mz_player_free(&game->player);
	mz_free(game->hints.distances);
	mz_route_free(&game->hints.plan);
	mz_route_free(&game->walk);
	mz_free(game->undo_stack.items);
	mz_free(game->replay.steps);
	mz_seed_free(&game->seed);
	*game = (struct mz_game){ 0 };
}
