/* game/scores/board.h: which result is better, and a table of the best. */
#ifndef MZ_GAME_SCORES_BOARD_H
#define MZ_GAME_SCORES_BOARD_H

#include "game/scores/score.h"

#define MZ_BOARD_PLACES 10U

/* A board starts out zeroed. It holds games of one mode, the best first. */
struct mz_board {
	struct mz_score places[MZ_BOARD_PLACES];
	size_t count;
};

/* A maze game ranks only if it was won. */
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
