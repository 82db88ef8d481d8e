#include "play/words.h"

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
	if (game->rules.mode == MZ_FOG_MODE)
		put_count(out, "   worth ", mz_fog_points(&game->sight.fog));
	if (game->rules.extras && game->chase.begun) {
		put_count(out, "   chaser ", mz_chaser_gap(&game->chase));
		mz_puts(out, " away");
	}
}

static void
put_notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	if (game->notice == MZ_CHASE_BEGAN)
		mz_puts(out,
		    brief ? "The chase is on!" :
			    "The chase is on! Run for the exit.");
	else if (game->notice == MZ_DOOR_REFUSED)
		mz_putf(out,
		    brief ? "Needs item %s" :
			    "The door is locked: it needs item %s.",
		    game->wanted_item);
}

void
mz_add_notice(
    struct mz_frame *frame, const struct mz_game *game, uint32_t columns)
{
	struct mz_sink *text = &frame->text;
	const size_t before = text->len;

	put_notice(text, game, false);
	if (columns > 0 && text->len - before > columns) {
		text->len = before;
		put_notice(text, game, true);
		text->len = MZ_MIN(text->len, before + columns);
	}
	mz_frame_end_line(frame);
}

static void
put_guide(struct mz_sink *out, const struct mz_quest_progress *errands)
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
	else if (game->rules.mode == MZ_FOG_MODE)
		mz_puts(out,
		    MOVE_KEYS "Space lifts fog, 'h' for a hint, 'q' to quit.");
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

static void
add_review(struct mz_frame *frame, const struct mz_game *game)
{
	const struct mz_review *review = &game->review;

	if (review->has_fewest) {
		put_count(&frame->text, "Fewest possible: ", review->fewest);
		if (game->moves > review->fewest)
			put_count(&frame->text, " (you took ",
			    game->moves - review->fewest);
		mz_frame_add(frame,
		    game->moves > review->fewest ? " more)" :
						   " (a perfect run)");
	}
	if (review->personal_best)
		mz_frame_add(frame, "A personal best for this maze!");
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
	if (game->rules.mode == MZ_FOG_MODE) {
		put_count(&frame->text, "Score: ", mz_game_score(game));
		mz_frame_end_line(frame);
	}
	add_review(frame, game);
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
