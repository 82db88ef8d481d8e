/* theme.h: the user's colours. */
#ifndef MAZE_RENDER_THEME_H
#define MAZE_RENDER_THEME_H

#include "base/text.h"
#include "render/palette.h"

/* Sets every colour of the theme from a list that may be empty, as --colors
 * takes it. A mistake is a usage error. */
bool parse_colors(
    struct mz_theme *theme, struct mz_text list, struct mz_error *err);

#endif
