/* tui/camera.h: a playback as pixels, drawn just as a PNG of its maze is.
 * Every picture of one show has the same size, which is the finished maze's. */
#ifndef MZ_TUI_CAMERA_H
#define MZ_TUI_CAMERA_H

#include "render/image/layout.h"
#include "tui/film_palette.h"
#include "tui/playback.h"

struct mz_camera {
	uint32_t width, height;
	uint8_t *pixels; /* indices of the palette, row by row */
	struct mz_film_palette *palette;

	struct mz_figure figure;
	struct mz_layout layout; /* only if the maze has a graph */
	uint8_t *tints;		 /* for each place, as a level of heat */
};

/* Free the camera whether or not this succeeds. */
bool mz_camera_init(
    struct mz_camera *camera, const struct mz_show *show, struct mz_error *err);

/* Fills in the pixels. Without tints, the last step is the plain finished
 * picture. */
bool mz_take_picture(struct mz_camera *camera,
    const struct mz_playback *playback, bool with_tints, struct mz_error *err);
void mz_camera_free(struct mz_camera *camera);

#endif
