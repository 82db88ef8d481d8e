/* tui/prose.h: text of any script, fitted to a width in columns.
 * The text must be UTF-8 with no control character. */
#ifndef MZ_TUI_PROSE_H
#define MZ_TUI_PROSE_H

#include "tui/frame.h"

/* Returns the nearest ASCII to a character outside it, so that names and
 * drawings stay legible. */
char mz_ascii_for(uint32_t code);

/* Writes the text. If the look has no Unicode, each character outside ASCII
 * becomes ASCII of the same width. */
void mz_put_prose(
    struct mz_sink *out, const struct mz_look *look, struct mz_text text);

/* Takes off as many characters as fit, which may be none. */
struct mz_text mz_take_columns(struct mz_text *text, size_t columns);

/* Takes off as many words as fit, or else part of one, and the spaces after
 * them. A character too wide to fit is dropped, so the text always shrinks. */
struct mz_text mz_take_words(struct mz_text *text, size_t columns);

/* Adds the text as lines of at most `columns`, indenting all but the first. */
void mz_frame_add_wrapped(struct mz_frame *frame, const struct mz_look *look,
    struct mz_text text, size_t columns, size_t indent);

#endif
