/* render/canvas.h: something that can be drawn on.
 * It takes geometry alone, with y running down. Each back end, such as SVG or a
 * PDF page, begins with this struct and keeps its own state after it. */
#ifndef MZ_RENDER_CANVAS_H
#define MZ_RENDER_CANVAS_H

#include "render/palette.h"

struct mz_pen {
	unsigned color; /* an enum mz_color */
	double width;	/* of the stroke; 0 fills the path instead */
	bool round; /* whether the stroke's ends are round, or else square */
};

/* A move and a line have one point. A curve has a cubic's two handles, and then
 * its end. */
enum mz_verb { MZ_MOVE_TO, MZ_LINE_TO, MZ_CURVE_TO };

static inline unsigned
mz_point_count(enum mz_verb verb)
{
	return verb == MZ_CURVE_TO ? 3 : 1;
}

/* A path is begin(), an add() of a move and then of any verbs, and end(). */
struct mz_canvas {
	void (*begin)(struct mz_canvas *canvas, struct mz_pen pen);
	void (*add)(struct mz_canvas *canvas, enum mz_verb verb,
	    const struct mz_point *points);
	void (*end)(struct mz_canvas *canvas, struct mz_pen pen);

	/* `at` is the middle of a label's baseline. */
	void (*label)(struct mz_canvas *canvas, struct mz_point at, double size,
	    struct mz_text text);
	/* Only a canvas whose theme has icons needs this. */
	void (*icon)(struct mz_canvas *canvas, const struct mz_icon *icon,
	    struct mz_point corner, struct mz_point size);

	const struct mz_theme *theme; /* may be NULL */
	bool has_classes;  /* a style sheet may hide or repaint its parts */
	const char *class; /* of the end that is being drawn, or NULL */
	bool is_on_symbol; /* so a label is not in the ground's ink */
};

static inline uint32_t
mz_label_rgb(const struct mz_canvas *canvas)
{
	return mz_themed_rgb(canvas->theme,
	    canvas->is_on_symbol ? MZ_LABEL_COLOR : MZ_INK_COLOR);
}

/* Fills a rectangle with the theme's ground, unless that is white. */
void mz_draw_ground(
    struct mz_canvas *canvas, struct mz_point min, struct mz_point max);

/* A cubic Bezier curve makes a quarter circle if its handles are this share of
 * the radius long. */
#define MZ_ARC_HANDLE 0.5523

/* Some viewers draw nothing for a stroke of no length. A dot is this long. */
#define MZ_DOT_LENGTH 0.01

/* Builds paths on a canvas, and splits long ones. Set the canvas and zero the
 * rest. */
struct mz_path {
	struct mz_canvas *canvas;
	struct mz_pen pen;
	size_t pieces; /* in the path so far; 0 if none is begun */
	struct mz_point at;
};

/* Ends any current path, and changes the pen. */
void mz_path_use(struct mz_path *path, struct mz_pen pen);
void mz_path_end(struct mz_path *path);

/* Changes to filling with a colour, unless that is the current pen. */
void mz_path_fill_with(struct mz_path *path, unsigned color);

/* A move begins a new path if the current one is long. */
void mz_path_move(struct mz_path *path, struct mz_point to);
void mz_path_line(struct mz_path *path, struct mz_point to);
void mz_path_curve(struct mz_path *path, const struct mz_point points[3]);

/* Adds a rectangle, given its top left and bottom right. */
void mz_path_box(
    struct mz_path *path, struct mz_point min, struct mz_point max);

/* Draws a quarter circle that cuts the corner. */
void mz_path_round_corner(
    struct mz_path *path, struct mz_point corner, struct mz_point to);

/* Lets a long stroke, which has no moves in it, be broken here. */
void mz_path_allow_break(struct mz_path *path);

#endif
