/* render/canvas.h: something that can be drawn on.
 * It takes geometry alone, with y running down. Each back end, such as SVG or a
 * PDF page, begins with this struct and keeps its own state after it. */
#ifndef MZ_RENDER_CANVAS_H
#define MZ_RENDER_CANVAS_H

#include "base/point.h"
#include "render/palette.h"

struct mz_pen {
	unsigned color; /* an enum mz_color */
	double width;	/* of the stroke; 0 fills the path instead */
	bool round; /* whether the stroke's ends are round, or else square */
};

/* A path is begin(), a move(), any more moves, lines and curves, and end(). */
struct mz_canvas {
	void (*begin)(struct mz_canvas *canvas, struct mz_pen pen);
	void (*move)(struct mz_canvas *canvas, struct mz_point to);
	void (*line)(struct mz_canvas *canvas, struct mz_point to);
	/* The points are a cubic's two handles, and then its end. */
	void (*curve)(
	    struct mz_canvas *canvas, const struct mz_point points[3]);
	void (*end)(struct mz_canvas *canvas, struct mz_pen pen);

	/* A label is black, and `at` is the middle of its baseline. */
	void (*label)(struct mz_canvas *canvas, struct mz_point at, double size,
	    struct mz_text text);
};

#endif
