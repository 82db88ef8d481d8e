#include "screen/words.h"

#include "base/number.h"

#define MOVE_KEYS "Use arrow keys or WASD to move. "

void
mz_put_clock(struct mz_sink *out, int64_t time)
{
	long long seconds = time / MZ_SECOND;

	if (seconds < 3600)
		mz_putf(out, "%lld:%02lld", seconds / 60, seconds % 60);
	else
		mz_putf(out, "%lld:%02lld:%02lld", seconds / 3600,
		    seconds / 60 % 60, seconds % 60);
}

static void
put_count(struct mz_sink *out, const char *before, uint64_t count)
{
	mz_puts(out, before);
	mz_put_uint(out, count);
}

void
mz_put_status(struct mz_sink *out, const struct mz_game *game)
{
	mz_puts(out, "time ");
	mz_put_clock(out, game->now);
	put_count(out, "   moves ", game->moves);
	if (game->collectibles > 0) {
		put_count(out, "   collected ", game->collected);
		put_count(out, "/", game->collectibles);
	}
	if (game->maze->quest.present) {
		put_count(out, "   items ", game->errands.held);
		put_count(out, "/", game->maze->quest.doors.count);
	}
}

static void
put_guide(struct mz_sink *out, const struct mz_errands *errands)
{
	const struct mz_item *item = errands->items + errands->current;

	mz_puts(out, "The guide says: ");
	if (errands->current == errands->item_count)
		mz_puts(
		    out, "every door is open - the way out is yours to find");
	else if (item->held)
		mz_putf(out,
		    "you are carrying item %s, and it opens the door ahead",
		    item->name);
	else
		mz_putf(out,
		    "item %s is still in its box, and the box is in the part "
		    "of the maze you can already reach",
		    item->name);
}

void
mz_put_last_line(struct mz_sink *out, const struct mz_game *game)
{
	if (game->guide_speaks)
		put_guide(out, &game->errands);
	else if (game->maze->quest.present)
		mz_puts(out,
		    MOVE_KEYS
		    "'h' for a hint, 'n' for the guide, 'q' to quit.");
	else
		mz_puts(out, MOVE_KEYS "'h' for a hint, 'q' to quit.");
}

static void
add_banner(struct mz_frame *frame, const char *words, const char *glyph)
{
	if (glyph != NULL)
		mz_putf(&frame->text, "%s %s %s", glyph, words, glyph);
	mz_frame_add(frame, glyph != NULL ? "" : words);
}

static void
add_tally(struct mz_frame *frame, const char *label, uint64_t got, uint64_t of)
{
	put_count(&frame->text, label, got);
	put_count(&frame->text, " of ", of);
	mz_frame_end_line(frame);
}

void
mz_add_summary(struct mz_frame *frame, const struct mz_game *game, bool unicode)
{
	if (game->outcome == MZ_WON)
		add_banner(frame, "Congratulations! You solved the maze!",
		    unicode ? "\xF0\x9F\x8E\x89" : NULL);
	else if (game->outcome == MZ_CAUGHT)
		add_banner(frame, "Caught! The chaser reached you.",
		    unicode ? "\xF0\x9F\x92\x80" : NULL);
	else
		add_banner(frame, "Thanks for playing!", NULL);
	mz_frame_end_line(frame);
	mz_puts(&frame->text, "Time:  ");
	mz_put_clock(&frame->text, game->now);
	mz_frame_end_line(frame);
	put_count(&frame->text, "Moves: ", game->moves);
	mz_frame_end_line(frame);
	if (game->collectibles > 0)
		add_tally(
		    frame, "Collected: ", game->collected, game->collectibles);
	if (game->maze->quest.present)
		add_tally(frame, "Items: ", game->errands.held,
		    game->maze->quest.doors.count);
	if (game->rules.mode == MZ_CHASE_MODE && game->outcome != MZ_QUIT)
		mz_frame_add(frame,
		    game->outcome == MZ_WON ? "Outcome: reached the exit" :
					      "Outcome: caught by the chaser");
}

bool
mz_rows_around_maze(enum mz_mode mode, uint64_t pickups, unsigned stages,
    uint32_t columns, uint64_t *rows, struct mz_error *err)
{
	const struct mz_maze maze = { .quest = {
					  .present = mode == MZ_QUEST_MODE,
					  .doors.count = stages } };
	const struct mz_game game = {
		.maze = &maze, .rules.mode = mode, .collectibles = pickups
	};
	struct mz_sink line = { 0 };
	bool ok;

	mz_put_status(&line, &game);
	*rows = 3 + mz_rows_for(line.len, columns);
	line.len = 0;
	mz_put_last_line(&line, &game);
	*rows += mz_rows_for(line.len, columns);
	ok = mz_sink_check(&line, err);
	mz_sink_free(&line);
	return ok;
}
