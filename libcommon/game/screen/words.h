/* game/screen/words.h: the text that the plain screen and the full one share:
 * the status line, notices, the line of controls and the summary. */
#ifndef MZ_GAME_SCREEN_WORDS_H
#define MZ_GAME_SCREEN_WORDS_H

#include "game/game.h"
#include "tui/scene.h"

struct mz_clock {
	char text[32];
};

/* Spells a time as 0:07, or from an hour on as 1:00:00. */
struct mz_clock mz_clock(int64_t time);

/* Writes the status line to an empty sink. If that is wider than `columns`, it
 * uses the short labels, and leaves off the fields that still do not fit,
 * except the first. */
void mz_put_status(
    struct mz_sink *out, const struct mz_game *game, size_t columns);

/* Writes the mode's notice, in its brief form if the full one is wider than
 * `columns`. A width of 0 is no limit. */
void mz_put_notice(
    struct mz_sink *out, const struct mz_game *game, uint32_t columns);

/* Writes the controls, or what the mode shows in their place. */
void mz_put_help_line(struct mz_sink *out, const struct mz_game *game);

/* Returns the sentence that begins the summary. */
const char *mz_outcome_message(enum mz_outcome outcome);

/* Writes how a win compared with the ghost, which the game must have. */
void mz_put_race(struct mz_sink *out, const struct mz_game *game);

void mz_add_summary(
    struct mz_frame *frame, const struct mz_game *game, bool unicode);

/* Counts the rows that a game needs besides its maze's, before that maze is
 * made. `stages` is 0 if it is to have no quest. */
bool mz_rows_around_maze(const struct mz_mode *mode, uint64_t pickups,
    unsigned stages, uint32_t columns, uint64_t *rows, struct mz_error *err);

/* controls.c: what each key does in a maze game. */

/* In a maze with a graph, the side that a key means depends on the cell that
 * the player is in. */
struct mz_action mz_action_for_key(const struct mz_game *game, enum mz_key key);

#endif
