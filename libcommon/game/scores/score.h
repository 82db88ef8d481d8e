/* game/scores/score.h: high scores. digest.c identifies a maze, score.c reads
 * and writes the score file, which has a line of JSON for each game, and
 * board.c ranks the games and prints the best. */
#ifndef MZ_GAME_SCORES_SCORE_H
#define MZ_GAME_SCORES_SCORE_H

#include "base/bounds.h"
#include "base/source.h"
#include "maze/ends.h"

#define MZ_DIGEST_DIGITS 16U

/* Hashes the walls, ends, doors and boxes, and the pickups if those matter, so
 * that a maze is recognised whatever its seed or file. Score files hold the
 * digest, so the algorithm must never change. */
bool mz_maze_digest(const struct mz_maze *maze, bool pickups_matter,
    char digits[MZ_DIGEST_DIGITS + 1], struct mz_error *err);

#define MZ_SCORE_WORD 32U

/* A score's string fields (words) and number fields (counts), in the order in
 * which they are written. */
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

	/* The game's steps, from mz_put_replay(), or empty. The text is
	 * borrowed, and a reader's lasts only until its next game. */
	struct mz_text run;
};

/* Returns a score with no seed, time or counts. A mode or an outcome that is
 * too long is cut, and its other words are null. */
struct mz_score mz_blank_score(const char *mode, const char *outcome);

/* A game with no maze, such as the quiz, has no digest. */
static inline bool
mz_score_has_maze(const struct mz_score *score)
{
	return score->word[MZ_WORD_MAZE][0] != '\0';
}

/* Writes a comma and a member of a JSON object. MZ_NO_COUNT is null. */
void mz_put_count_member(struct mz_sink *out, const char *key, uint64_t count);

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

#define MZ_BOARD_PLACES 10U

/* A board starts out zeroed. It holds games of one mode, the best first. */
struct mz_board {
	struct mz_score places[MZ_BOARD_PLACES];
	size_t count;
};

/* Whether a game may go on a board. A maze game must have been won. */
bool mz_score_ranks(const struct mz_score *score);

/* Whether two games were played in the same maze and mode. */
bool mz_score_same_maze(const struct mz_score *a, const struct mz_score *b);

/* Whether `a` is better than `b`; a tie is not. The tests, in order, are more
 * points, more eagle eyes, fewer wasted moves, a longer route and fewer
 * seconds. Only whole seconds count, since a player is shown no more. */
bool mz_score_beats(const struct mz_score *a, const struct mz_score *b);

/* Copies the game in, if it earns a place. A maze holds one place at most. */
bool mz_board_offer(
    struct mz_board *board, const struct mz_score *score, struct mz_error *err);

/* Writes a table under 80 columns wide, with no control character from a seed
 * left in it. Without `unicode` it is all ASCII. */
void mz_put_board(
    struct mz_sink *out, const struct mz_board *board, bool unicode);
void mz_board_free(struct mz_board *board);

#endif
