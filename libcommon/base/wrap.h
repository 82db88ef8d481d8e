/* base/wrap.h: the width of text on a terminal, and word wrap in any font. */
#ifndef MZ_BASE_WRAP_H
#define MZ_BASE_WRAP_H

#include "base/text.h"

/* These count terminal columns: 0 for a combining mark, 2 for a wide letter. */
unsigned mz_char_width(uint32_t code);
size_t mz_text_width(struct mz_text text);

/* The width of a line, and a function that measures one character of a font in
 * the same unit. */
struct mz_line_room {
	double width;
	double (*measure)(void *font, struct mz_text character);
	void *font;
};

/* Returns the room in a line of `count` terminal columns. */
struct mz_line_room mz_columns(size_t count);

/* Takes off as many characters as fit, which may be none. */
struct mz_text mz_take_fitting(struct mz_text *text, struct mz_line_room room);

/* Takes off as many words as fit, or else part of one, and the spaces after
 * them. A character too wide to fit is dropped, so the text always shrinks. */
struct mz_text mz_take_words(struct mz_text *text, struct mz_line_room room);

#endif
