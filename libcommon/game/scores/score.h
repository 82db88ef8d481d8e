/* game/scores/score.h: the score file, with a line of JSON for each game. */
#ifndef MZ_GAME_SCORES_SCORE_H
#define MZ_GAME_SCORES_SCORE_H

#include "base/bounds.h"
#include "base/seed.h"
#include "base/source.h"

#define MZ_SCORE_VERSION 1U

/* A line has room for the longest seed with every byte escaped. */
#define MZ_MAX_SCORE_LINE (8U << 20)

#define MZ_SCORE_WORD 32U

/* Words and counts are listed in the order in which they are written. */
enum mz_score_word {
	MZ_WORD_DATE,
	MZ_WORD_MODE,
	MZ_WORD_OUTCOME,
	MZ_WORD_MAZE,
	MZ_WORDS
};

enum mz_score_count {
	MZ_COUNT_WIDTH,
	MZ_COUNT_HEIGHT,
	MZ_COUNT_MOVES,
	MZ_COUNT_SHORTEST,
	MZ_COUNT_SCORE,
	MZ_COUNT_ROUNDS,
	MZ_COUNT_NAMES,
	MZ_COUNT_EAGLE_EYES,
	MZ_COUNTS
};

struct mz_score {
	char word[MZ_WORDS][MZ_SCORE_WORD]; /* printable ASCII; "" is null */
	struct mz_seed seed;
	uint64_t milliseconds;
	uint64_t count[MZ_COUNTS];

	/* This spells the game's steps, as game/replay.h does, or is empty. It
	 * is borrowed, and a reader's lasts only until its next game. */
	struct mz_text run;
};

/* Returns a score with no words, seed, time or counts. */
struct mz_score mz_blank_score(void);

/* A game with no maze, such as the quiz, has no digest. */
static inline bool
mz_score_has_maze(const struct mz_score *score)
{
	return score->word[MZ_WORD_MAZE][0] != '\0';
}

/* A word that is too long is cut. */
void mz_score_set(
    struct mz_score *score, enum mz_score_word word, const char *text);

/* Writes the score as one line, with its newline. */
void mz_put_score(struct mz_sink *out, const struct mz_score *score);

/* Set the source, which must be unread, and zero the rest. */
struct mz_score_reader {
	struct mz_source *source;
	struct mz_score score;	   /* the game last read */
	uint64_t damaged, too_new; /* lines that were skipped */
	bool begun;
	bool mid_line; /* the input so far ends partway through a line */
	struct mz_sink line, run;
};

/* Goes on to the next game, past any line that is damaged or of a later
 * version. Returns false at the end, or with a failure in the source's error.
 * Nothing that the file holds can cause such a failure. */
bool mz_read_score(struct mz_score_reader *reader);
void mz_score_reader_free(struct mz_score_reader *reader);

#endif
