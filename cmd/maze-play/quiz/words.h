/* quiz/words.h: the lines of text around a monster's portrait.
 * Each part has the same height all through a round, so that nothing jumps. */
#ifndef MAZE_PLAY_QUIZ_WORDS_H
#define MAZE_PLAY_QUIZ_WORDS_H

#include "rules.h"
#include "tui/frame.h"

/* Each level of detail takes less room than the one before. */
enum quiz_detail {
	QUIZ_DETAIL_SPACED,
	QUIZ_DETAIL_CLOSE,  /* no blank lines */
	QUIZ_DETAIL_PACKED, /* options side by side, and none wrapped */
	QUIZ_DETAIL_TIGHT,  /* no status line, and one line for both clues */
	QUIZ_DETAIL_BARE    /* the options alone */
};

struct quiz_page {
	struct mz_frame *frame;
	const struct quiz_game *game;
	const struct mz_look *look;
	size_t columns; /* no line is wider; at least 1 */
	enum quiz_detail detail;
};

/* Returns the width at which nothing in this round's panel has to wrap. */
size_t quiz_panel_width(const struct quiz_game *game);

void quiz_add_status(const struct quiz_page *page);
void quiz_add_panel(const struct quiz_page *page);
void quiz_add_controls(const struct quiz_page *page);
void quiz_add_summary(const struct quiz_page *page);

#endif
