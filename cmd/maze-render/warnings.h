/* warnings.h: what maze-render has to say once everything is drawn. */
#ifndef MAZE_RENDER_WARNINGS_H
#define MAZE_RENDER_WARNINGS_H

#include "cli/run.h"
#include "render/render.h"

/* `omitted` is a set of enum mz_omission. */
void warn_of_drawing(struct cli_run *run, const struct mz_renderer *renderer,
    struct mz_render *render, unsigned omitted);

#endif
