/* render/image/stroker.h: a canvas that turns paths into polygons for the
 * rasterizer. It flattens curves, and outlines strokes with their caps and
 * joins. A path is painted as one shape when it ends, so it may overlap itself.
 * A back end embeds this first, and supplies the painter and any labels. */
#ifndef MZ_RENDER_IMAGE_STROKER_H
#define MZ_RENDER_IMAGE_STROKER_H

#include "codec/rasterizer.h"
#include "render/canvas.h"

struct mz_stroker {
	struct mz_canvas canvas;
	struct mz_rasterizer rasterizer;
	mz_run_painter *paint; /* its target is the stroker */

	/* A point is drawn at `origin` plus `scale` times itself. */
	struct mz_point origin;
	double scale;

	/* Calling begin() again changes the pen without ending the shape. */
	struct mz_pen pen;
	uint32_t rgb;		  /* of the pen */
	double radius;		  /* of the pen, in pixels */
	struct mz_point arc_step; /* the cosine and sine of a chord's angle */

	/* The ends of the subpath so far. An offset leads from the middle of
	 * the stroke to its left edge. */
	bool has_segment;
	struct mz_point start, at, start_offset, offset;
};

/* The rasterizer is left for the caller to set up and free. */
struct mz_stroker mz_stroker_for(mz_run_painter *paint);

#endif
