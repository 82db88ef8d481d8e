/* The memory mode: the maze is shown until the first step or for a while, and
 * is then hidden except where the player has been. Another look, or a hint,
 * costs points. */
#include "game/game.h"

/* The maze may be studied for BASE_STUDY_SECONDS, and one second more for every
 * STEPS_PER_SECOND steps of the shortest win. */
#define BASE_STUDY_SECONDS 5U
#define STEPS_PER_SECOND 5U
#define LOOK_TIME (3 * MZ_SECOND)

#define FULL_POINTS 100U
#define HELP_COST 20U

/* Adds the player's node to `seen`. In a square maze the walls are positions
 * too, so the eight around it are added as well. */
static void
learn_surroundings(struct mz_game *game)
{
	const struct mz_pos here = mz_pos_of(game->player.node);

	for (uint32_t i = 0; i < 9; i++) {
		const uint64_t node = mz_node_at(
		    (struct mz_pos){ here.x + i % 3 - 1, here.y + i / 3 - 1 });

		if (mz_is_node(game->maze, node) &&
		    (game->maze->graph == NULL || node == game->player.node))
			mz_node_set_add(&game->seen, node);
	}
}

static void
begin(struct mz_game *game)
{
	const uint64_t steps =
	    mz_game_shortest_win(game) * (game->maze->graph != NULL ? 2 : 1);
	const uint64_t seconds = BASE_STUDY_SECONDS + steps / STEPS_PER_SECOND;

	game->shown_until = (int64_t)seconds * MZ_SECOND;
	if (mz_node_set_init(&game->seen, game->maze, game->err))
		learn_surroundings(game);
}

static bool
is_shown(const struct mz_game *game)
{
	return game->now < game->shown_until || game->outcome == MZ_WON;
}

static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	(void)move;
	game->shown_until = 0;
	learn_surroundings(game);
}

static unsigned
worth(const struct mz_game *game)
{
	return FULL_POINTS - game->points_spent;
}

/* Charges for a look or a hint, unless that would leave a win worth nothing. */
static void
charge_for_help(struct mz_game *game)
{
	if (worth(game) > HELP_COST)
		game->points_spent += HELP_COST;
}

static void
look_again(struct mz_game *game)
{
	if (!is_shown(game)) {
		charge_for_help(game);
		game->shown_until = game->now + LOOK_TIME;
	}
}

static int64_t
due(const struct mz_game *game)
{
	return game->now < game->shown_until ? game->shown_until : INT64_MAX;
}

static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	if (plain == MZ_MARK_HINT || is_shown(game) ||
	    mz_node_set_has(&game->seen, node))
		return plain;
	return MZ_MARK_LIGHT_FOG;
}

/* Returns the seconds that are left of the first look, or 0. */
static uint64_t
seconds_to_study(const struct mz_game *game)
{
	const int64_t left = game->shown_until - game->now;

	if (game->moves > 0 || game->points_spent > 0 || left <= 0)
		return 0;
	return (uint64_t)(left + MZ_SECOND - 1) / MZ_SECOND;
}

static void
status(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	(void)brief;
	if (seconds_to_study(game) > 0)
		mz_putf(out, "study %llu",
		    (unsigned long long)seconds_to_study(game));
}

static void
advice(struct mz_sink *out, const struct mz_game *game)
{
	if (seconds_to_study(game) > 0)
		mz_puts(out, "Study it: your first step hides it.");
}

static void
help(struct mz_sink *out, const struct mz_game *game)
{
	if (seconds_to_study(game) > 0)
		advice(out, game);
	else
		mz_put_controls(out, game, "Space looks again, ", "");
}

const struct mz_mode mz_memory_mode = {
	.name = "memory",
	.about = "study the maze, and then walk it unseen",
	.hides_maze = true,
	.needs_extras = true,
	.begin = begin,
	.on_move = on_move,
	.on_hint = charge_for_help,
	.key = ' ',
	.key_name = "Space",
	.key_help = "look again",
	.on_key = look_again,
	.due = due,
	.worth = worth,
	.mark = mark,
	.status = status,
	.help = help,
	.advice = advice,
};
