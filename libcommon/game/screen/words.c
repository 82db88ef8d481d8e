/* The wording of the status line, notices and the summary. */
#include "game/screen/words.h"

#include <stdio.h>

#include "base/wrap.h"

#define DIAMOND "\xE2\x97\x86"
#define PARTY_POPPER "\xF0\x9F\x8E\x89"
#define SKULL "\xF0\x9F\x92\x80"

/* The lines "start" and "end", and the line for a notice. */
#define FIXED_ROWS 3U

struct mz_clock
mz_clock(int64_t time)
{
	const long long seconds = time / MZ_SECOND;
	struct mz_clock clock;

	if (seconds < 3600)
		snprintf(clock.text, sizeof clock.text, "%lld:%02lld",
		    seconds / 60, seconds % 60);
	else
		snprintf(clock.text, sizeof clock.text, "%lld:%02lld:%02lld",
		    seconds / 3600, seconds / 60 % 60, seconds % 60);
	return clock;
}

/* Writes every field of the status line. Only the gaps between them have two
 * spaces in a row. */
static void
put_fields(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const struct mz_mode *mode = game->rules.mode;
	const struct mz_graph *graph = game->maze->graph;
	const struct mz_player *player = &game->player;
	const char *gap = brief ? "  " : "   ";
	size_t mode_field;

	mz_putf(out, "time %s%smoves %llu", mz_clock(game->now).text, gap,
	    (unsigned long long)game->moves);
	if (game->deadline > 0)
		mz_putf(out, "%sleft %s", gap,
		    mz_clock(game->deadline - game->now + MZ_SECOND - 1).text);
	if (player->collectibles > 0)
		mz_putf(out, "%s%s %llu/%llu", gap,
		    brief ? DIAMOND : "collected",
		    (unsigned long long)player->collected,
		    (unsigned long long)player->collectibles);
	if (graph != NULL && graph->floors > 1)
		mz_putf(out, "%sfloor %lu", gap,
		    mz_address_of(graph, mz_pos_of(player->node)).floor + 1UL);
	mz_puts(out, gap);
	mode_field = out->len;
	if (mode->status != NULL)
		mode->status(out, game, brief);
	if (out->len == mode_field && mode->worth != NULL)
		mz_putf(out, "worth %u", mode->worth(game));
	if (out->len == mode_field)
		out->len -= MZ_MIN(out->len, strlen(gap));
	if (game->ghost.replay != NULL)
		mz_putf(out, "%sghost %s", gap,
		    mz_clock(mz_ghost_finish(&game->ghost)).text);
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
	const unsigned long long fewest = game->fewest;

	if (game->has_fewest && game->moves > fewest)
		mz_frame_add(frame,
		    "Fewest possible: %llu (you took %llu more)", fewest,
		    game->moves - fewest);
	else if (game->has_fewest)
		mz_frame_add(
		    frame, "Fewest possible: %llu (a perfect run)", fewest);
	if (game->outcome == MZ_WON && game->ghost.replay != NULL) {
		mz_put_race(&frame->text, game);
		mz_frame_end_line(frame);
	}
	if (game->is_personal_best)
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
	size_t before;

	if (unicode && game->outcome == MZ_WON)
		mz_frame_add(frame, PARTY_POPPER " %s " PARTY_POPPER, words);
	else if (unicode && game->outcome == MZ_CAUGHT)
		mz_frame_add(frame, SKULL " %s " SKULL, words);
	else
		mz_frame_add(frame, "%s", words);
	mz_frame_end_line(frame);
	mz_frame_add(frame, "Time:  %s", mz_clock(game->now).text);
	mz_frame_add(frame, "Moves: %llu", (unsigned long long)game->moves);
	if (game->player.collectibles > 0)
		mz_frame_add(frame, "Collected: %llu of %llu",
		    (unsigned long long)game->player.collected,
		    (unsigned long long)game->player.collectibles);
	before = frame->text.len;
	if (game->rules.mode->summary != NULL)
		game->rules.mode->summary(&frame->text, game);
	if (frame->text.len > before)
		mz_frame_end_line(frame);
	if (game->rules.mode->worth != NULL)
		mz_frame_add(frame, "Score: %u", mz_game_score(game));
	add_review(frame, game);
}

bool
mz_rows_around_maze(const struct mz_mode *mode, uint64_t pickups,
    unsigned stages, uint32_t columns, uint64_t *rows, struct mz_error *err)
{
	const struct mz_maze maze = { .quest.present = stages > 0,
		.quest.doors.count = stages };
	const struct mz_game game = { .maze = &maze,
		.rules.mode = mode,
		.player.collectibles = pickups };
	struct mz_sink line = { 0 };
	bool ok;

	mz_put_status(&line, &game, SIZE_MAX);
	*rows = FIXED_ROWS + mz_rows_for(line.len, columns);
	line.len = 0;
	mz_put_help_line(&line, &game);
	*rows += mz_rows_for(line.len, columns);
	ok = mz_sink_check(&line, err);
	mz_sink_free(&line);
	return ok;
}
