/* The wording of the status line, notices and the summary. */
#include "game/screen/words.h"

#include "base/wrap.h"

#define DIAMOND "\xE2\x97\x86"
#define PARTY_POPPER "\xF0\x9F\x8E\x89"
#define SKULL "\xF0\x9F\x92\x80"

/* The lines "start" and "end", and the line for a notice. */
#define FIXED_ROWS 3U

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

/* Returns whether the mode has a field to show. */
static bool
put_mode_field(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const struct mz_mode *mode = game->rules.mode;
	const size_t before = out->len;

	if (mode->status != NULL)
		mode->status(out, game, brief);
	if (out->len == before && mode->worth != NULL)
		mz_putf(out, "worth %u", mode->worth(game));
	return out->len > before;
}

/* Writes every field of the status line. Only the gaps between them have two
 * spaces in a row. */
static void
put_fields(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const struct mz_graph *graph = game->maze->graph;
	const struct mz_player *player = &game->player;
	const char *gap = brief ? "  " : "   ";

	mz_puts(out, "time ");
	mz_put_clock(out, game->now);
	mz_putf(out, "%smoves %llu", gap, (unsigned long long)game->moves);
	if (game->deadline > 0) {
		mz_putf(out, "%sleft ", gap);
		mz_put_clock(out, game->deadline - game->now + MZ_SECOND - 1);
	}
	if (player->collectibles > 0)
		mz_putf(out, "%s%s %llu/%llu", gap,
		    brief ? DIAMOND : "collected",
		    (unsigned long long)player->collected,
		    (unsigned long long)player->collectibles);
	if (graph != NULL && graph->floors > 1)
		mz_putf(out, "%sfloor %lu", gap,
		    mz_address_of(graph, mz_pos_of(player->node)).floor + 1UL);
	mz_puts(out, gap);
	if (!put_mode_field(out, game, brief))
		out->len -= MZ_MIN(out->len, strlen(gap));
	if (game->ghost.replay != NULL) {
		mz_putf(out, "%sghost ", gap);
		mz_put_clock(out, mz_ghost_finish(&game->ghost));
	}
}

void
mz_put_status(struct mz_sink *out, const struct mz_game *game, size_t columns)
{
	put_fields(out, game, false);
	if (out->len <= columns) /* the full form is ASCII */
		return;
	out->len = 0;
	put_fields(out, game, true);
	for (size_t end = out->len; end >= 2; end--)
		if (memcmp(out->data + end - 2, "  ", 2) == 0 &&
		    mz_text_width(mz_text_in(out)) > columns)
			out->len = end - 2;
}

/* A notice is ASCII, so its bytes are its columns. */
void
mz_put_notice(struct mz_sink *out, const struct mz_game *game, uint32_t columns)
{
	const size_t before = out->len;

	game->rules.mode->notice(out, game, false);
	if (columns > 0 && out->len - before > columns) {
		out->len = before;
		game->rules.mode->notice(out, game, true);
	}
}

void
mz_put_help_line(struct mz_sink *out, const struct mz_game *game)
{
	if (game->rules.mode->help != NULL)
		game->rules.mode->help(out, game);
	else
		mz_put_controls(out, game, "", "");
}

static void
add_totals(struct mz_frame *frame, const struct mz_game *game)
{
	struct mz_sink *text = &frame->text;
	size_t before;

	mz_puts(text, "Time:  ");
	mz_put_clock(text, game->now);
	mz_frame_end_line(frame);
	mz_putf(text, "Moves: %llu", (unsigned long long)game->moves);
	mz_frame_end_line(frame);
	if (game->player.collectibles > 0) {
		mz_putf(text, "Collected: %llu of %llu",
		    (unsigned long long)game->player.collected,
		    (unsigned long long)game->player.collectibles);
		mz_frame_end_line(frame);
	}
	before = text->len;
	if (game->rules.mode->summary != NULL)
		game->rules.mode->summary(text, game);
	if (text->len > before)
		mz_frame_end_line(frame);
	if (game->rules.mode->worth != NULL) {
		mz_putf(text, "Score: %u", mz_game_score(game));
		mz_frame_end_line(frame);
	}
}

void
mz_put_race(struct mz_sink *out, const struct mz_game *game)
{
	const int64_t lead = mz_ghost_finish(&game->ghost) - game->now;
	const double seconds = fabs((double)lead) / MZ_SECOND;

	if (seconds < 0.05)
		mz_puts(out, "You tied with your ghost.");
	else if (lead > 0)
		mz_putf(out, "You beat your ghost by %.1f s.", seconds);
	else
		mz_putf(out, "Your ghost won by %.1f s.", seconds);
}

static void
add_review(struct mz_frame *frame, const struct mz_game *game)
{
	const struct mz_review *review = &game->review;
	struct mz_sink *text = &frame->text;

	if (review->has_fewest) {
		mz_putf(text, "Fewest possible: %llu",
		    (unsigned long long)review->fewest);
		if (game->moves > review->fewest)
			mz_putf(text, " (you took %llu more)",
			    (unsigned long long)(game->moves - review->fewest));
		else
			mz_puts(text, " (a perfect run)");
		mz_frame_end_line(frame);
	}
	if (game->outcome == MZ_WON && game->ghost.replay != NULL) {
		mz_put_race(text, game);
		mz_frame_end_line(frame);
	}
	if (review->personal_best)
		mz_frame_add(frame, "A personal best for this maze!");
}

const char *
mz_outcome_message(enum mz_outcome outcome)
{
	if (outcome == MZ_WON)
		return "Congratulations! You solved the maze!";
	if (outcome == MZ_CAUGHT)
		return "Caught! The chaser reached you.";
	return outcome == MZ_TIMED_OUT ? "Time is up!" : "Thanks for playing!";
}

void
mz_add_summary(struct mz_frame *frame, const struct mz_game *game, bool unicode)
{
	const char *words = mz_outcome_message(game->outcome);

	if (unicode && game->outcome == MZ_WON)
		mz_putf(&frame->text, PARTY_POPPER " %s " PARTY_POPPER, words);
	else if (unicode && game->outcome == MZ_CAUGHT)
		mz_putf(&frame->text, SKULL " %s " SKULL, words);
	else
		mz_puts(&frame->text, words);
	mz_frame_end_line(frame);
	mz_frame_end_line(frame);
	add_totals(frame, game);
	add_review(frame, game);
}

bool
mz_rows_around_maze(const struct mz_mode *mode, uint64_t pickups,
    unsigned stages, uint32_t columns, uint64_t *rows, struct mz_error *err)
{
	const struct mz_maze maze = { .quest.present = stages > 0,
		.quest.doors.count = stages };
	const struct mz_rules rules = { .mode = mode };
	struct mz_sink line = { 0 };
	struct mz_game game;
	bool ok = mz_game_init_blank(&game, &maze, &rules, err);

	if (ok) {
		game.player.collectibles = pickups;
		mz_put_status(&line, &game, SIZE_MAX);
		*rows = FIXED_ROWS + mz_rows_for(line.len, columns);
		line.len = 0;
		mz_put_help_line(&line, &game);
		*rows += mz_rows_for(line.len, columns);
		ok = mz_sink_check(&line, err);
	}
	mz_game_free(&game);
	mz_sink_free(&line);
	return ok;
}
