/* render/text/text.h: what other formats need to know of the text picture. */
#ifndef MZ_RENDER_TEXT_TEXT_H
#define MZ_RENDER_TEXT_TEXT_H

#include "maze/ends.h"

/* Whether a reader needs the letters S and G to find the ends of the maze. */
bool mz_text_needs_letters(const struct mz_maze *maze, struct mz_error *err);

#endif
