/* format.h: chooses the format to draw in. */
#ifndef MAZE_RENDER_FORMAT_H
#define MAZE_RENDER_FORMAT_H

#include "options.h"

/* Goes by --format, else by the extension of --save, else draws text. It
 * returns NULL if there is no such format, or if the format cannot honour the
 * options. */
const struct mz_renderer *choose_renderer(
    struct cli_run *run, const struct render_args *args);

#endif
