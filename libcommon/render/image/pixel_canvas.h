/* render/image/pixel_canvas.h: a canvas that paints pixels, with smooth
 * edges. A path is gathered as the share of each pixel that it covers, and is
 * blended in when it ends, so that its own pieces may overlap. */
#ifndef MZ_RENDER_IMAGE_PIXEL_CANVAS_H
#define MZ_RENDER_IMAGE_PIXEL_CANVAS_H

#include "codec/pixels.h"
#include "codec/truetype/typeset.h"
#include "render/canvas.h"

/* A filled figure is one cell or one symbol, whose curves are cut into pieces.
 */
#define MZ_MOST_POLYGON_POINTS 160U

struct mz_pixel_canvas {
	struct mz_canvas canvas;
	struct mz_pixels pixels;
	struct mz_point origin;	  /* is added to all that is drawn */
	struct mz_typeset *fonts; /* for labels, or NULL to use only dots */
	uint32_t lacking;	  /* a character that the font lacks, or 0 */

	struct mz_pen pen;
	uint8_t *cover;
	struct mz_list touched; /* two corners for each box of `cover` in use */
	struct mz_point polygon[MZ_MOST_POLYGON_POINTS];
	size_t points; /* in `polygon`; a stroke keeps only its last */
	struct mz_error *err;
};

/* The picture starts out white. Free the canvas whether or not this succeeds. A
 * failure while drawing goes to `err` too. */
bool mz_pixel_canvas_init(struct mz_pixel_canvas *canvas, uint32_t width,
    uint32_t height, struct mz_error *err);
void mz_pixel_canvas_free(struct mz_pixel_canvas *canvas);

#endif
