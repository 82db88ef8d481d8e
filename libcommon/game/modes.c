/* The table of modes, and the three smallest: plain, time and collect. */
#include "game/game.h"

/* The plain mode adds nothing to the rules. */

const struct mz_mode mz_plain_mode = {
	.name = "plain",
	.about = "find the way out",
};

/* In the time mode, the game is lost when a countdown ends. game.c enforces the
 * deadline in any mode, and this mode sets one if the rules have none. */

/* The limit is BASE_SECONDS plus some tenths of a second for each step of the
 * shortest win. A step between the cells of a graph gets more, since it equals
 * two steps in a square maze and is harder to aim. */
#define BASE_SECONDS 10U
#define TENTHS_PER_STEP 5U
#define TENTHS_PER_CELL 12U

static void
set_deadline(struct mz_game *game)
{
	const unsigned tenths =
	    game->maze->graph != NULL ? TENTHS_PER_CELL : TENTHS_PER_STEP;
	uint64_t seconds;

	if (game->deadline > 0)
		return;
	seconds = BASE_SECONDS + (mz_game_shortest_win(game) * tenths + 9) / 10;
	game->deadline = (int64_t)seconds * MZ_SECOND;
}

const struct mz_mode mz_time_mode = {
	.name = "time",
	.about = "find it before the countdown ends",
	.needs_extras = true,
	.begin = set_deadline,
};

/* In the collect mode, the exit opens when every pickup in reach has been
 * taken. */

static void
on_approach(struct mz_game *game, uint64_t node)
{
	if (mz_is_shut_exit(&game->player, node))
		mz_game_notify(game);
}

static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	(void)move;
	if (!game->exit_was_announced && game->player.collected > 0 &&
	    mz_exit_is_open(&game->player)) {
		game->exit_was_announced = true;
		mz_game_notify(game);
	}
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
	.on_approach = on_approach,
	.on_move = on_move,
	.notice = notice,
};

const struct mz_mode *const mz_modes[] = { &mz_plain_mode, &mz_chase_mode,
	&mz_quest_mode, &mz_fog_mode, &mz_time_mode, &mz_collect_mode,
	&mz_memory_mode, NULL };

/* The note may be the user's own, so an unknown name is not an error. */
const struct mz_mode *
mz_mode_of(const struct mz_maze *maze)
{
	const size_t note =
	    mz_notes_find(&maze->notes, mz_text_of(MZ_MODE_NOTE));

	if (maze->quest.present)
		return &mz_quest_mode;
	for (size_t i = 0; note < maze->notes.count && mz_modes[i] != NULL; i++)
		if (mz_text_is(mz_note_at(&maze->notes, note).value,
			mz_modes[i]->name))
			return mz_modes[i];
	return &mz_plain_mode;
}
