/* quiz/words.h: the lines of text around a monster's portrait.
 * Each part has the same height all through a round, so that nothing jumps. */
#ifndef MAZE_PLAY_QUIZ_WORDS_H
#define MAZE_PLAY_QUIZ_WORDS_H

#include "rules.h"
#include "tui/frame.h"

/* How much of the panel there is room for; each leaves out more. */
enum mz_detail {
	MZ_DETAIL_SPACED,
	MZ_DETAIL_CLOSE,  /* no blank lines */
	MZ_DETAIL_PACKED, /* options side by side, and none wrapped */
	MZ_DETAIL_BARE	  /* the options alone */
};

struct mz_guess_page {
	struct mz_frame *frame;
	const struct mz_guess *game;
	const struct mz_look *look;
	size_t columns; /* no line is wider; at least 1 */
	enum mz_detail detail;
};

/* The widest that the panel can become in this round, given room. */
size_t mz_guess_panel_width(const struct mz_guess *game);

void mz_add_guess_status(const struct mz_guess_page *page);
void mz_add_guess_panel(const struct mz_guess_page *page);
void mz_add_guess_controls(const struct mz_guess_page *page);
void mz_add_guess_summary(const struct mz_guess_page *page);

#endif
