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

struct state {
	struct mz_node_set known;
	int64_t shown_until;
	unsigned points_spent;
};

/* Adds the player's node to `known`. In a square maze the walls are positions
 * too, so the eight around it are added as well. */
static void
learn_surroundings(struct mz_game *game)
{
	struct state *state = game->state;
	const struct mz_pos here = mz_pos_of(game->player.node);

	for (uint32_t i = 0; i < 9; i++) {
		const uint64_t node = mz_node_at(
		    (struct mz_pos){ here.x + i % 3 - 1, here.y + i / 3 - 1 });

		if (mz_is_node(game->maze, node) &&
		    (game->maze->graph == NULL || node == game->player.node))
			mz_node_set_add(&state->known, node);
	}
}

static void
begin(struct mz_game *game)
{
	struct state *state = game->state;
	uint64_t steps;

	if (!mz_node_set_init(&state->known, game->maze, game->err) ||
	    !mz_game_shortest_win(game, &steps))
		return;
	if (game->maze->graph != NULL)
		steps *= 2;
	state->shown_until =
	    (int64_t)(BASE_STUDY_SECONDS + steps / STEPS_PER_SECOND) *
	    MZ_SECOND;
	learn_surroundings(game);
}

static void
end(struct mz_game *game)
{
	struct state *state = game->state;

	mz_node_set_free(&state->known);
}

static bool
is_shown(const struct mz_game *game)
{
	const struct state *state = game->state;

	return game->now < state->shown_until || game->outcome == MZ_WON;
}

static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	struct state *state = game->state;

	(void)move;
	state->shown_until = 0;
	learn_surroundings(game);
}

static unsigned
worth(const struct mz_game *game)
{
	const struct state *state = game->state;

	return FULL_POINTS - state->points_spent;
}

/* Charges for a look or a hint, unless that would leave a win worth nothing. */
static void
charge_for_help(struct mz_game *game)
{
	struct state *state = game->state;

	if (worth(game) > HELP_COST)
		state->points_spent += HELP_COST;
}

static void
look_again(struct mz_game *game)
{
	struct state *state = game->state;

	if (!is_shown(game)) {
		charge_for_help(game);
		state->shown_until = game->now + LOOK_TIME;
	}
}

static int64_t
due(const struct mz_game *game)
{
	const struct state *state = game->state;

	return game->now < state->shown_until ? state->shown_until : INT64_MAX;
}

static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct state *state = game->state;

	if (plain == MZ_MARK_HINT || is_shown(game) ||
	    mz_node_set_has(&state->known, node))
		return plain;
	return MZ_MARK_LIGHT_FOG;
}

/* Returns the seconds that are left of the first look, or 0. */
static uint64_t
seconds_to_study(const struct mz_game *game)
{
	const struct state *state = game->state;
	const int64_t left = state->shown_until - game->now;

	if (game->moves > 0 || state->points_spent > 0 || left <= 0)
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
	.state_size = sizeof(struct state),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_hint = charge_for_help,
	.key = ' ',
	.key_help = "look again",
	.on_key = look_again,
	.due = due,
	.worth = worth,
	.mark = mark,
	.status = status,
	.help = help,
	.advice = advice,
};
