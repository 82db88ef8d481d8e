#include "render/draw.h"

#include "base/number.h"

/* Parsers limit the length of an attribute, and printers that of a path. */
#define LONGEST_PATH 1000U

/* How far along the tangents a cubic's handles go to make a quarter circle. */
#define ARC 0.5523

enum operator_kind { MOVE, LINE, CURVE };

struct path {
	struct mz_canvas *canvas;
	const struct mz_figure *figure;
	struct mz_pen pen;
	size_t pieces;
	struct mz_point at;
};

void
mz_put_length(struct mz_sink *out, double length)
{
	const uint64_t hundredths =
	    mz_round((length < 0 ? -length : length) * 100);

	if (length < 0 && hundredths > 0)
		mz_putc(out, '-');
	mz_put_uint(out, hundredths / 100);
	if (hundredths % 100 > 0) {
		mz_putc(out, '.');
		mz_putc(out, (char)('0' + hundredths / 10 % 10));
	}
	if (hundredths % 10 > 0)
		mz_putc(out, (char)('0' + hundredths % 10));
}

/* In thousandths. Past Latin-1 a guess will do, if it is seldom too small. */
static unsigned
letter_width(uint32_t code)
{
	/* From the space to the tilde, and from U+00A0 on. */
	static const uint16_t widths[95] = { 278, 278, 355, 556, 556, 889, 667,
		191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556,
		556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
		1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
		556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
		667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556,
		278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333,
		500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584 };
	static const uint16_t latin[96] = { 278, 333, 556, 556, 556, 556, 260,
		556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333, 333,
		333, 556, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611, 667,
		667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667, 278,
		278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722,
		722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
		500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556, 556,
		556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500 };

	if (code - ' ' < MZ_COUNT(widths))
		return widths[code - ' '];
	if (code - 0xA0 < MZ_COUNT(latin))
		return latin[code - 0xA0];
	if (code >= 0x2018 && code <= 0x201E) /* quotation marks */
		return code < 0x201C ? 222 : 333;
	return mz_is_space(code) ? widths[0] : 1000;
}

double
mz_sans_width(struct mz_text text)
{
	uint64_t sum = 0;

	while (text.len > 0)
		sum += letter_width(mz_text_next(&text));
	return (double)sum / 1000;
}

static void
end_path(struct path *path)
{
	if (path->pieces > 0)
		path->canvas->end(path->canvas, path->pen);
	path->pieces = 0;
}

static void
use_pen(struct path *path, unsigned color, double width, bool round)
{
	end_path(path);
	path->pen = (struct mz_pen){ color, width, round };
}

static void
put_piece(
    struct path *path, enum operator_kind kind, const struct mz_point *points)
{
	struct mz_canvas *canvas = path->canvas;

	if (kind == MOVE && path->pieces >= LONGEST_PATH)
		end_path(path);
	if (path->pieces++ == 0)
		canvas->begin(canvas, path->pen);
	mz_puts(canvas->out, canvas->postfix ? "" : canvas->operators[kind]);
	for (size_t i = 0; i < (kind == CURVE ? 3U : 1U); i++) {
		path->at = points[i];
		mz_puts(canvas->out, i > 0 ? " " : "");
		mz_put_length(canvas->out, points[i].x);
		mz_putc(canvas->out, ' ');
		mz_put_length(canvas->out, points[i].y);
	}
	mz_puts(canvas->out, canvas->postfix ? canvas->operators[kind] : "");
}

static void
go(struct path *path, enum operator_kind kind, double x, double y)
{
	put_piece(path, kind, &(struct mz_point){ x, y });
}

static struct mz_point
towards(struct mz_point from, struct mz_point to, double share)
{
	return (struct mz_point){ from.x + (to.x - from.x) * share,
		from.y + (to.y - from.y) * share };
}

/* A quarter circle that cuts the corner. */
static void
round_corner(struct path *path, struct mz_point corner, struct mz_point to)
{
	const struct mz_point points[] = { towards(path->at, corner, ARC),
		towards(to, corner, ARC), to };

	put_piece(path, CURVE, points);
}

/* `bleed` runs it under its neighbours, so that no seam shows between them. */
static void
fill_run(struct path *path, struct mz_pos from, uint32_t end, double bleed)
{
	const struct mz_figure *figure = path->figure;
	const double left = (double)mz_edge(figure, from.x),
		     top = (double)mz_edge(figure, from.y);
	const double right = (double)mz_edge(figure, end) + bleed;
	const double bottom = (double)mz_edge(figure, from.y + 1) + bleed;

	go(path, MOVE, left, top);
	go(path, LINE, right, top);
	go(path, LINE, right, bottom);
	go(path, LINE, left, bottom);
}

static void
draw_heat(struct path *path)
{
	const struct mz_grid *grid = &path->figure->maze->grid;
	const uint8_t *row = path->figure->heat;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     pos.y++, row += grid->width) {
		for (uint32_t end = pos.x = 0; pos.x < grid->width;
		     pos.x = end) {
			const unsigned color = MZ_HEAT_COLOR - 1U + row[pos.x];

			while (end < grid->width && row[end] == row[pos.x])
				end++;
			if (row[pos.x] > 0 && color != path->pen.color)
				use_pen(path, color, 0, false);
			if (row[pos.x] > 0)
				fill_run(path, pos, end,
				    path->figure->corridor / 30.0);
		}
	}
}

static void
fill_walls(struct path *path)
{
	const struct mz_grid *grid = &path->figure->maze->grid;

	use_pen(path, MZ_BLACK, 0, false);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const struct mz_pos from = pos;

			while (pos.x < grid->width && !mz_grid_get(grid, pos))
				pos.x++;
			if (pos.x > from.x)
				fill_run(path, from, pos.x,
				    path->figure->corridor / 50.0);
		}
	}
}

/* Wall with no cell beside it is the outside of a shape, and is left blank. */
static bool
is_stroke(const struct mz_grid *grid, struct mz_pos pos, unsigned along)
{
	return mz_grid_has(grid, pos) && !mz_grid_get(grid, pos) &&
	    (mz_grid_ways(grid, pos) & (along == MZ_EAST ? 0x5U : 0xAU)) != 0;
}

static bool
is_lone_post(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (is_stroke(grid, mz_step(pos, dir),
			dir % 2 == 1 ? MZ_EAST : MZ_SOUTH))
			return false;
	return !mz_grid_get(grid, pos) && mz_grid_ways(grid, pos) != 0;
}

/* One stroke for each straight run of wall, from post to post. */
static void
stroke_line(struct path *path, struct mz_pos pos, unsigned along)
{
	const struct mz_figure *figure = path->figure;
	const struct mz_grid *grid = &figure->maze->grid;

	for (; mz_grid_has(grid, pos);
	     pos = mz_step(mz_step(pos, along), along)) {
		const struct mz_pos from = pos;

		while (is_stroke(grid, mz_step(pos, along), along))
			pos = mz_step(mz_step(pos, along), along);
		if (mz_pos_equals(from, pos) &&
		    (along == MZ_SOUTH || !is_lone_post(grid, pos)))
			continue;
		go(path, MOVE, mz_middle(figure, from.x),
		    mz_middle(figure, from.y));

		/* Some programs draw nothing for a stroke of no length. */
		go(path, LINE,
		    mz_middle(figure, pos.x) +
			(mz_pos_equals(from, pos) ? 0.01 : 0),
		    mz_middle(figure, pos.y));
	}
}

static void
stroke_walls(struct path *path)
{
	const struct mz_grid *grid = &path->figure->maze->grid;

	use_pen(path, MZ_BLACK, path->figure->wall, false);
	for (uint32_t y = 0; y < grid->height; y += 2)
		stroke_line(path, (struct mz_pos){ 0, y }, MZ_EAST);
	for (uint32_t x = 0; x < grid->width; x += 2)
		stroke_line(path, (struct mz_pos){ x, 0 }, MZ_SOUTH);
}

static void
draw_route(struct path *path)
{
	const struct mz_figure *figure = path->figure;
	const struct mz_route *route = &figure->maze->route;
	const double bend = figure->thin ? 0.7 : 0.5;
	struct mz_pos pos = mz_pos_of(figure->maze->start);
	struct mz_point point = mz_point_of(figure, pos, true);

	use_pen(path, MZ_ROUTE_COLOR, mz_route_width(figure), true);
	put_piece(path, MOVE, &point);
	for (uint64_t i = 0; i < route->steps; i++) {
		const struct mz_point before = mz_point_of(figure, pos, false);

		pos = mz_step(pos, mz_route_side(route, i));
		if (i + 1 == route->steps ||
		    mz_route_side(route, i + 1) == mz_route_side(route, i))
			continue;
		point = mz_point_of(figure, pos, false);
		if (path->pieces >= LONGEST_PATH)
			go(path, MOVE, path->at.x, path->at.y);
		go(path, LINE, towards(point, before, bend).x,
		    towards(point, before, bend).y);
		round_corner(path, point,
		    towards(point,
			mz_point_of(figure,
			    mz_step(pos, mz_route_side(route, i + 1)), false),
			bend));
	}
	point = mz_point_of(figure, pos, true);
	put_piece(path, LINE, &point);
}

static void
draw_symbol(struct path *path, const struct mz_symbol *symbol)
{
	const struct mz_outline *outline = &mz_outlines[symbol->shape];
	const double r = mz_symbol_radius(path->figure, symbol);
	const struct mz_point centre =
	    mz_point_of(path->figure, symbol->pos, mz_is_end(symbol));
	struct mz_point points[8];

	if (symbol->color != path->pen.color)
		use_pen(path, symbol->color, 0, false);
	for (size_t i = 0; i < outline->count; i++)
		points[i] = (struct mz_point){ centre.x + r * outline->at[i][0],
			centre.y + r * outline->at[i][1] };
	for (size_t i = 0; i < outline->count; i++)
		if (symbol->shape == MZ_DISC && i % 2 == 1)
			round_corner(
			    path, points[i], points[(i + 1) % outline->count]);
		else if (symbol->shape != MZ_DISC || i == 0)
			put_piece(path, i == 0 ? MOVE : LINE, &points[i]);
	if (*symbol->label != '\0') {
		end_path(path);
		path->canvas->label(path->canvas, centre.x,
		    centre.y + r * (symbol->shape == MZ_HOUSE ? 0.68 : 0.5),
		    r * 1.4, mz_text_of(symbol->label));
	}
}

void
mz_draw_vector(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	struct path path = { .canvas = canvas, .figure = figure };

	if (figure->heat != NULL)
		draw_heat(&path);
	if (figure->thin)
		stroke_walls(&path);
	else
		fill_walls(&path);
	if (figure->route)
		draw_route(&path);
	for (int ends = 0; ends < 2; ends++)
		for (size_t i = 0; i < figure->symbol_count; i++)
			if (mz_is_end(&figure->symbols[i]) == ends)
				draw_symbol(&path, &figure->symbols[i]);
	end_path(&path);
}
