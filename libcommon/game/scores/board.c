/* Ranks scores, keeps the ten best, and prints them as a table. */
#include "game/scores/score.h"

#include <stdio.h>

#include "base/wrap.h"
#include "game/game.h"

#define SEED_COLUMNS 20U

static uint64_t
count_of(const struct mz_score *score, enum mz_score_count count)
{
	return score->count[count] == MZ_NO_COUNT ? 0 : score->count[count];
}

static uint64_t
wasted_moves(const struct mz_score *score)
{
	const uint64_t moves = count_of(score, MZ_COUNT_MOVES);

	return moves - MZ_MIN(moves, count_of(score, MZ_COUNT_SHORTEST));
}

bool
mz_score_ranks(const struct mz_score *score)
{
	return !mz_score_has_maze(score) ||
	    strcmp(score->word[MZ_WORD_OUTCOME], mz_outcome_name(MZ_WON)) == 0;
}

bool
mz_score_same_maze(const struct mz_score *a, const struct mz_score *b)
{
	return mz_score_has_maze(a) &&
	    strcmp(a->word[MZ_WORD_MAZE], b->word[MZ_WORD_MAZE]) == 0 &&
	    strcmp(a->word[MZ_WORD_MODE], b->word[MZ_WORD_MODE]) == 0;
}

bool
mz_score_beats(const struct mz_score *a, const struct mz_score *b)
{
	/* In each pair, `a` wins if the first is the greater. */
	const uint64_t tests[][2] = {
		{ count_of(a, MZ_COUNT_SCORE), count_of(b, MZ_COUNT_SCORE) },
		{ count_of(a, MZ_COUNT_EAGLE_EYES),
		    count_of(b, MZ_COUNT_EAGLE_EYES) },
		{ wasted_moves(b), wasted_moves(a) },
		{ count_of(a, MZ_COUNT_SHORTEST),
		    count_of(b, MZ_COUNT_SHORTEST) },
		{ b->milliseconds / 1000, a->milliseconds / 1000 },
	};

	for (size_t i = 0; i < MZ_COUNT(tests); i++)
		if (tests[i][0] != tests[i][1])
			return tests[i][0] > tests[i][1];
	return false;
}

/* A game competes for the place of an earlier one in the same maze, or else for
 * the first that is free, or else for the last. */
bool
mz_board_offer(
    struct mz_board *board, const struct mz_score *score, struct mz_error *err)
{
	struct mz_score *places = board->places;
	size_t at = 0;

	if (!mz_score_ranks(score))
		return true;
	while (at < MZ_MIN(board->count, MZ_BOARD_PLACES - 1) &&
	    !mz_score_same_maze(score, &places[at]))
		at++;
	if (at == board->count)
		board->count++;
	else if (!mz_score_beats(score, &places[at]))
		return true;
	mz_seed_free(&places[at].seed);
	for (; at > 0 && mz_score_beats(score, &places[at - 1]); at--)
		places[at] = places[at - 1];
	places[at] = *score;
	places[at].seed = (struct mz_seed){ 0 };
	places[at].run = (struct mz_text){ 0 };
	return mz_seed_copy(&places[at].seed, &score->seed, err);
}

static void
put_count(struct mz_sink *out, const struct mz_score *score,
    enum mz_score_count count)
{
	if (score->count[count] == MZ_NO_COUNT)
		mz_putf(out, " %6s", "-");
	else
		mz_putf(out, " %6llu", (unsigned long long)score->count[count]);
}

/* A character of no width counts as one, so that a run of them is cut too. */
static void
put_truncated(struct mz_sink *out, struct mz_text text)
{
	struct mz_text rest = text;
	size_t kept = 0, columns = 0;

	while (rest.len > 0 && columns <= SEED_COLUMNS) {
		const unsigned width = mz_char_width(mz_text_next(&rest));

		columns += MZ_MAX(width, 1);
		if (columns <= SEED_COLUMNS - strlen("..."))
			kept = text.len - rest.len;
	}
	mz_put(out, text.at, columns > SEED_COLUMNS ? kept : text.len);
	mz_puts(out, columns > SEED_COLUMNS ? "..." : "");
}

static void
put_seed(struct mz_sink *out, const struct mz_seed *seed, bool unicode)
{
	const struct mz_text text = mz_text_in(&seed->spelling);
	struct mz_sink escaped = { 0 };
	bool can_be_shown = true;

	for (size_t i = 0; i < text.len && !unicode; i++)
		can_be_shown &= (uint8_t)text.at[i] < 0x80;
	if (seed->kind == MZ_SEED_NONE)
		mz_putc(&escaped, '-');
	else if (can_be_shown)
		mz_put_escaped(&escaped, text);
	else
		mz_put_json_string(&escaped, text);
	put_truncated(out, mz_text_in(&escaped));
	mz_sink_inherit_error(out, &escaped);
	mz_sink_free(&escaped);
}

static void
put_counts(struct mz_sink *out, const struct mz_score *score, bool of_mazes)
{
	char size[48];

	put_count(out, score, of_mazes ? MZ_COUNT_MOVES : MZ_COUNT_ROUNDS);
	put_count(out, score, of_mazes ? MZ_COUNT_SHORTEST : MZ_COUNT_NAMES);
	if (of_mazes) {
		snprintf(size, sizeof size, "%llux%llu",
		    (unsigned long long)count_of(score, MZ_COUNT_WIDTH),
		    (unsigned long long)count_of(score, MZ_COUNT_HEIGHT));
		mz_putf(out, " %9s", size);
	} else {
		mz_put_repeat(out, ' ', 4);
		put_count(out, score, MZ_COUNT_EAGLE_EYES);
	}
}

void
mz_put_board(struct mz_sink *out, const struct mz_board *board, bool unicode)
{
	const struct mz_score *best = &board->places[0];
	const bool scored = best->count[MZ_COUNT_SCORE] != MZ_NO_COUNT;
	const bool of_mazes = mz_score_has_maze(best);

	if (board->count == 0)
		return;
	mz_putf(out, "%-7s%s%s    time  date        seed\n",
	    best->word[MZ_WORD_MODE], scored ? " score " : "",
	    of_mazes ? " moves fewest      size" : "rounds  names eagle eyes");
	for (size_t i = 0; i < board->count; i++) {
		const struct mz_score *score = &board->places[i];
		const unsigned long long seconds = score->milliseconds / 1000;

		mz_putf(out, "%4zu. ", i + 1);
		if (scored)
			put_count(out, score, MZ_COUNT_SCORE);
		put_counts(out, score, of_mazes);
		mz_putf(out, " %4llu:%02llu  %-10.10s  ", seconds / 60,
		    seconds % 60, score->word[MZ_WORD_DATE]);
		put_seed(out, &score->seed, unicode);
		mz_putc(out, '\n');
	}
}

void
mz_board_free(struct mz_board *board)
{
	while (board->count > 0)
		mz_seed_free(&board->places[--board->count].seed);
}
