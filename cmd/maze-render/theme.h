/* theme.h: the user's colours and images. */
#ifndef MAZE_RENDER_THEME_H
#define MAZE_RENDER_THEME_H

#include "cli/destination.h"
#include "options.h"

/* Sets every colour of the theme from a list that may be empty, as --colors
 * takes it. A mistake is a usage error. */
bool parse_colors(
    struct mz_theme *theme, struct mz_text list, struct mz_error *err);

/* Checks the colours for any format, and reads the images if it can show them.
 * The destination will not replace those. The caller frees the icons either
 * way. */
bool load_theme(struct mz_theme *theme, const struct render_args *args,
    const struct mz_renderer *renderer, struct cli_destination *destination);

#endif
