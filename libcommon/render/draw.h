/* render/draw.h: a figure as paths and labels, for SVG and PDF to spell. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/figure.h"

struct mz_pen {
	unsigned color;
	double width; /* 0 fills the path instead */
	bool round;   /* else ends and corners are square */
};

struct mz_canvas {
	struct mz_sink *out;

	/* Operators that move, draw a line and draw a cubic curve. They go
	 * before their numbers, or with `postfix` after. */
	const char *operators[3];
	bool postfix;

	void (*begin)(struct mz_canvas *canvas, struct mz_pen pen);
	void (*end)(struct mz_canvas *canvas, struct mz_pen pen);

	/* Black, centred on x, with its baseline at y. */
	void (*label)(struct mz_canvas *canvas, double x, double y, double size,
	    struct mz_text text);
};

void mz_draw_vector(struct mz_canvas *canvas, const struct mz_figure *figure);

/* To two decimal places at most. */
void mz_put_length(struct mz_sink *out, double length);

/* Of text set in Helvetica or a font of the same widths, at size 1. */
double mz_sans_width(struct mz_text text);

#endif
