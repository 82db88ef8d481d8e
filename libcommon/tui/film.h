/* tui/film.h: a show as an animated GIF. */
#ifndef MZ_TUI_FILM_H
#define MZ_TUI_FILM_H

#include "base/progress.h"
#include "tui/playback.h"

/* The last frame is the finished maze, as a PNG would have it. */
bool mz_put_film(struct mz_sink *out, const struct mz_show *show,
    struct mz_progress *progress, struct mz_error *err);

#endif
