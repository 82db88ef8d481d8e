#include "render/canvas.h"

/* Parsers limit the length of an attribute, and printers that of a path. */
#define MAX_PIECES 1000U

void
mz_path_end(struct mz_path *path)
{
	if (path->pieces > 0)
		path->canvas->end(path->canvas, path->pen);
	path->pieces = 0;
}

void
mz_path_use(struct mz_path *path, struct mz_pen pen)
{
	mz_path_end(path);
	path->pen = pen;
}

void
mz_path_fill_with(struct mz_path *path, unsigned color)
{
	if (color != path->pen.color || path->pen.width > 0)
		mz_path_use(path, (struct mz_pen){ .color = color });
}

static void
add(struct mz_path *path, enum mz_verb verb, const struct mz_point *points)
{
	path->pieces++;
	path->at = points[mz_point_count(verb) - 1];
	path->canvas->add(path->canvas, verb, points);
}

void
mz_path_move(struct mz_path *path, struct mz_point to)
{
	if (path->pieces >= MAX_PIECES)
		mz_path_end(path);
	if (path->pieces == 0)
		path->canvas->begin(path->canvas, path->pen);
	add(path, MZ_MOVE_TO, &to);
}

void
mz_path_line(struct mz_path *path, struct mz_point to)
{
	add(path, MZ_LINE_TO, &to);
}

void
mz_path_box(struct mz_path *path, struct mz_point min, struct mz_point max)
{
	mz_path_move(path, min);
	mz_path_line(path, (struct mz_point){ max.x, min.y });
	mz_path_line(path, max);
	mz_path_line(path, (struct mz_point){ min.x, max.y });
}

void
mz_path_curve(struct mz_path *path, const struct mz_point points[3])
{
	add(path, MZ_CURVE_TO, points);
}

void
mz_path_round_corner(
    struct mz_path *path, struct mz_point corner, struct mz_point to)
{
	const struct mz_point points[] = {
		mz_towards(path->at, corner, MZ_ARC_HANDLE),
		mz_towards(to, corner, MZ_ARC_HANDLE),
		to,
	};

	mz_path_curve(path, points);
}

void
mz_path_allow_break(struct mz_path *path)
{
	if (path->pieces >= MAX_PIECES)
		mz_path_move(path, path->at);
}

void
mz_draw_ground(
    struct mz_canvas *canvas, struct mz_point min, struct mz_point max)
{
	struct mz_path path = { canvas, .pen.color = MZ_GROUND_COLOR };

	if (mz_themed_rgb(canvas->theme, MZ_GROUND_COLOR) != mz_rgb(MZ_WHITE))
		mz_path_box(&path, min, max);
	mz_path_end(&path);
}
