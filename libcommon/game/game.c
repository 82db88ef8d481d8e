#include "game/game.h"

#define PAUSE (MZ_SECOND / 10 * 6)
#define GUIDE_TIME (6 * MZ_SECOND)
#define NOTICE_TIME (3 * MZ_SECOND)

static void
arrive(struct mz_game *game, struct mz_pos pos)
{
	game->player = pos;
	if (mz_grid_get(&game->pickups, pos)) {
		mz_grid_clear(&game->pickups, pos);
		game->collected++;
	}
	mz_quest_enter(&game->errands, mz_node_at(pos));
}

bool
mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, struct mz_error *err)
{
	*game = (struct mz_game){ .maze = maze,
		.rules = *rules,
		.collectibles = mz_grid_count(&maze->pickups.bits) };
	if (!mz_maze_goal_set(
		maze, (struct mz_node_set *)(void *)&game->goals, err) ||
	    (game->collectibles > 0 &&
		!mz_grid_copy(&game->pickups, &maze->pickups.bits, err)) ||
	    (maze->quest.present &&
		!mz_quest_progress_init(&game->errands, &maze->quest, err)) ||
	    (rules->mode == MZ_FOG_MODE &&
		!mz_sight_init(&game->sight, &maze->grid,
		    mz_pos_of(maze->start), rules->fog_seed, err)) ||
	    (rules->mode == MZ_CHASE_MODE &&
		!mz_chaser_init(&game->chase, maze, rules->chase_point,
		    rules->chase_speed, err)))
		return false;
	arrive(game, mz_pos_of(maze->start));
	return true;
}

static void
notify(struct mz_game *game, enum mz_notice notice)
{
	if (game->rules.extras) {
		game->notice = notice;
		game->notice_ends = game->now + NOTICE_TIME;
	}
}

static bool
walk(struct mz_game *game, unsigned dir, struct mz_error *err)
{
	struct mz_pos next = mz_step(game->player, dir);
	const struct mz_item *wanted =
	    mz_shut_door(&game->errands, mz_node_at(next));
	const bool was_chased = game->chase.begun;

	if (!mz_grid_get(&game->maze->grid, next))
		return true;
	if (wanted != NULL && !wanted->held) {
		game->wanted_item = wanted->name;
		notify(game, MZ_DOOR_REFUSED);
		return true;
	}
	if (game->notice == MZ_DOOR_REFUSED)
		game->notice = MZ_NO_NOTICE;
	game->moves++;
	arrive(game, next);
	mz_sight_follow(&game->sight, &game->maze->grid, next, dir);
	if (!mz_chaser_follow(&game->chase, next, dir, game->now, err))
		return false;
	if (game->chase.begun && !was_chased)
		notify(game, MZ_CHASE_BEGAN);
	return true;
}

static bool
is_chaser_at(const struct mz_game *game, struct mz_pos pos)
{
	return game->chase.begun && mz_pos_equals(game->chase.pos, pos);
}

/* Where a run goes after a step in direction `came`, or MZ_DIRS if it stops. */
static unsigned
way_on(const struct mz_game *game, unsigned came)
{
	const unsigned ways = mz_grid_ways(&game->maze->grid, game->player) &
	    ~(1U << mz_opposite(came));

	if (mz_popcount(ways) != 1 || mz_grid_get(&game->goals, game->player) ||
	    is_chaser_at(game, game->player) ||
	    is_chaser_at(game, mz_step(game->player, mz_lowest_bit(ways))))
		return MZ_DIRS;
	return mz_lowest_bit(ways);
}

/* With no junction on the way, the only position that a run can meet twice is
 * its first, so stopping there ends a ring. */
static bool
run(struct mz_game *game, unsigned dir, struct mz_error *err)
{
	const struct mz_pos first = game->player;

	while (dir < MZ_DIRS) {
		const uint64_t moves = game->moves;

		if (!walk(game, dir, err))
			return false;
		if (game->moves == moves || mz_pos_equals(game->player, first))
			break;
		dir = way_on(game, dir);
	}
	return true;
}

static void
pause_game(struct mz_game *game)
{
	game->paused = true;
	game->pause_ends = game->now + PAUSE;
}

static bool
give_hint(struct mz_game *game, struct mz_error *err)
{
	unsigned dir;

	if (!mz_hint(&game->hints, game->maze, game->player, &dir, err))
		return false;
	if (dir < MZ_DIRS) {
		game->lit = true;
		game->light = mz_step(game->player, dir);
		mz_fog_lift(&game->sight.fog);
		pause_game(game);
	}
	return true;
}

static void
ask_guide(struct mz_game *game)
{
	game->guide_speaks = true;
	game->guide_errand = game->errands.current;
	game->guide_stops = game->now + GUIDE_TIME;
	uint64_t light = 0;
	game->lit = mz_quest_target(&game->errands, &light);
	game->light = mz_pos_of(light);
	pause_game(game);
}

static bool
apply(struct mz_game *game, enum mz_key key, struct mz_error *err)
{
	if (mz_key_moves(key))
		return walk(game, key - MZ_KEY_UP, err);
	if (mz_key_runs(key) && game->rules.extras)
		return run(game, key - MZ_KEY_SHIFT_UP, err);
	if (key == MZ_KEY_HINT)
		return give_hint(game, err);
	if (key == MZ_KEY_GUIDE && game->maze->quest.present)
		ask_guide(game);
	else if (key == MZ_KEY_SPACE)
		mz_fog_lift(&game->sight.fog);
	else if (key == MZ_KEY_QUIT)
		game->outcome = MZ_QUIT;
	else if (key == MZ_KEY_INTERRUPT)
		game->outcome = MZ_INTERRUPTED;
	return true;
}

bool
mz_game_step(
    struct mz_game *game, enum mz_key key, int64_t now, struct mz_error *err)
{
	/* A pause is the middle of the turn whose key began it. */
	bool pressed = key != MZ_KEY_NONE || game->paused;

	if (game->outcome != MZ_PLAYING ||
	    (game->paused && key == MZ_KEY_NONE && now < game->pause_ends))
		return true;
	game->now = now;
	game->paused = game->lit = false;
	if (!apply(game, key, err))
		return false;
	if (game->outcome == MZ_PLAYING && !game->paused) {
		if (!mz_chaser_advance(&game->chase, game->player, now, err))
			return false;
		if (pressed && mz_grid_get(&game->goals, game->player))
			game->outcome = MZ_WON;
		else if (is_chaser_at(game, game->player))
			game->outcome = MZ_CAUGHT;
	}
	if (game->outcome != MZ_PLAYING || now >= game->guide_stops ||
	    game->errands.current != game->guide_errand)
		game->guide_speaks = false;
	if (game->outcome != MZ_PLAYING || now >= game->notice_ends)
		game->notice = MZ_NO_NOTICE;
	return true;
}

int64_t
mz_game_due(const struct mz_game *game)
{
	int64_t due = (game->now / MZ_SECOND + 1) * MZ_SECOND;

	if (game->paused)
		return game->pause_ends;
	if (game->chase.begun)
		due = MZ_MIN(due, game->chase.due);
	if (game->notice != MZ_NO_NOTICE)
		due = MZ_MIN(due, game->notice_ends);
	return game->guide_speaks ? MZ_MIN(due, game->guide_stops) : due;
}

unsigned
mz_game_score(const struct mz_game *game)
{
	return game->outcome == MZ_WON ? mz_fog_points(&game->sight.fog) : 0;
}

void
mz_game_free(struct mz_game *game)
{
	mz_grid_free(&game->goals);
	mz_grid_free(&game->pickups);
	mz_free(game->hints.distance);
	mz_chaser_free(&game->chase);
	mz_quest_progress_free(&game->errands);
	mz_sight_free(&game->sight);
}
