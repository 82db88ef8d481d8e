/* tui/film.h: a show as an animated GIF. */
#ifndef MZ_TUI_FILM_H
#define MZ_TUI_FILM_H

#include "base/progress.h"
#include "codec/gif.h"
#include "render/image/layout.h"
#include "tui/playback.h"

/* A playback as pixels, drawn just as a PNG of its maze is.
 * Every picture of one show has the same size, which is the finished maze's. */

/* The last frame is the finished maze, as a PNG would have it. */
bool mz_put_film(struct mz_sink *out, const struct mz_show *show,
    struct mz_progress *progress, struct mz_error *err);

#endif
