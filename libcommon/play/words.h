/* play/words.h: the lines of text around a maze game. */
#ifndef MZ_PLAY_WORDS_H
#define MZ_PLAY_WORDS_H

#include "game/game.h"
#include "tui/frame.h"

/* As 0:07, or from an hour on 1:00:00. */
void mz_put_clock(struct mz_sink *out, int64_t time);

void mz_put_status(struct mz_sink *out, const struct mz_game *game);

/* The spacer: blank, or a notice in words that never take a second row. */
void mz_add_notice(
    struct mz_frame *frame, const struct mz_game *game, uint32_t columns);

/* The controls, or the guide's answer while that lasts. */
void mz_put_last_line(struct mz_sink *out, const struct mz_game *game);

void mz_add_summary(
    struct mz_frame *frame, const struct mz_game *game, bool unicode);

/* The rows that a game needs besides its maze's, before that maze is made. */
bool mz_rows_around_maze(enum mz_mode mode, uint64_t pickups, unsigned stages,
    uint32_t columns, uint64_t *rows, struct mz_error *err);

#endif
