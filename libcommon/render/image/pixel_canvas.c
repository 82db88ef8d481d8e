#include "render/image/pixel_canvas.h"

#include "base/bit_grid.h"
#include "codec/bitmap_font.h"
#include "render/image/banner.h"
#include "render/stroke.h"

#define MOST_CURVE_PIECES 16U
#define PIXELS_A_PIECE 3.0

/* A filled figure is sampled along so many lines in each row of pixels. */
#define LINES_A_ROW 4U

/* A dot of the font is this part of a label's size. */
#define DOT_SIZE 0.1
#define BASELINE (MZ_FONT_TOP + 7)

struct box {
	struct mz_pos from, end;
};

static struct mz_pixel_canvas *
pixels_of(struct mz_canvas *canvas)
{
	return (struct mz_pixel_canvas *)(void *)canvas;
}

static double
clamp(double value, double least, double most)
{
	return MZ_MAX(least, MZ_MIN(value, most));
}

/* Returns the pixels within a reach of some points, and notes them as touched.
 */
static struct box
touch(struct mz_pixel_canvas *self, const struct mz_point *points, size_t count,
    double reach)
{
	struct mz_point least = points[0], most = points[0];
	struct box box;

	for (size_t i = 1; i < count; i++) {
		least = (struct mz_point){ MZ_MIN(least.x, points[i].x),
			MZ_MIN(least.y, points[i].y) };
		most = (struct mz_point){ MZ_MAX(most.x, points[i].x),
			MZ_MAX(most.y, points[i].y) };
	}
	box.from.x = (uint32_t)clamp(least.x - reach, 0, self->pixels.width);
	box.from.y = (uint32_t)clamp(least.y - reach, 0, self->pixels.height);
	box.end.x = (uint32_t)clamp(most.x + reach + 1, 0, self->pixels.width);
	box.end.y = (uint32_t)clamp(most.y + reach + 1, 0, self->pixels.height);
	if (!mz_list_reserve(
		&self->touched, self->touched.count + 2, self->err))
		return (struct box){ 0 };
	self->touched.items[self->touched.count++] = mz_node_at(box.from);
	self->touched.items[self->touched.count++] = mz_node_at(box.end);
	return box;
}

static uint8_t *
cover_at(const struct mz_pixel_canvas *self, uint32_t x, uint32_t y)
{
	return self->cover + (size_t)y * self->pixels.width + x;
}

static void
stroke(struct mz_pixel_canvas *self, struct mz_point from, struct mz_point to)
{
	const struct mz_point ends[] = { from, to };
	const double half = self->pen.width / 2;
	const struct mz_stroke line = mz_stroke_between(from, to, self->pen);
	const struct box box =
	    touch(self, ends, 2, (self->pen.round ? 1 : 1.5) * half + 0.5);

	for (uint32_t y = box.from.y; y < box.end.y; y++) {
		for (uint32_t x = box.from.x; x < box.end.x; x++) {
			const double distance = mz_stroke_distance(
			    &line, (struct mz_point){ x + 0.5, y + 0.5 });
			const uint8_t share =
			    (uint8_t)(255 * clamp(half + 0.5 - distance, 0, 1));
			uint8_t *cover = cover_at(self, x, y);

			*cover = MZ_MAX(*cover, share);
		}
	}
}

/* Adds a run that is `weight` of a pixel deep. */
static void
cover_run(struct mz_pixel_canvas *self, struct box box, uint32_t y, double from,
    double to, double weight)
{
	from = clamp(from, box.from.x, box.end.x);
	to = clamp(to, box.from.x, box.end.x);
	for (uint32_t x = (uint32_t)from; x < to; x++) {
		const double share = MZ_MIN(to, x + 1.0) - MZ_MAX(from, x);
		uint8_t *cover = cover_at(self, x, y);

		*cover = (uint8_t)MZ_MIN(*cover + share * weight * 256, 255);
	}
}

/* Lists, in order, where the polygon's edges cross a level line. */
static size_t
find_crossings(const struct mz_pixel_canvas *self, double y, double *crossings)
{
	size_t count = 0;

	for (size_t i = 0; i < self->points; i++) {
		const struct mz_point a = self->polygon[i],
				      b = self->polygon[(i + 1) % self->points];
		size_t at = count;
		double x;

		if ((a.y <= y) == (b.y <= y))
			continue;
		x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
		for (count++; at > 0 && crossings[at - 1] > x; at--)
			crossings[at] = crossings[at - 1];
		crossings[at] = x;
	}
	return count;
}

static void
fill_polygon(struct mz_pixel_canvas *self)
{
	double crossings[MZ_MOST_POLYGON_POINTS];
	struct box box;

	if (self->pen.width > 0 || self->points < 3)
		return;
	box = touch(self, self->polygon, self->points, 0);
	for (uint32_t line = box.from.y * LINES_A_ROW;
	     line < box.end.y * LINES_A_ROW; line++) {
		const size_t count =
		    find_crossings(self, (line + 0.5) / LINES_A_ROW, crossings);

		for (size_t i = 0; i + 1 < count; i += 2)
			cover_run(self, box, line / LINES_A_ROW, crossings[i],
			    crossings[i + 1], 1.0 / LINES_A_ROW);
	}
}

static void
begin(struct mz_canvas *canvas, struct mz_pen pen)
{
	pixels_of(canvas)->pen = pen;
	pixels_of(canvas)->points = 0;
}

static void
move(struct mz_canvas *canvas, struct mz_point to)
{
	struct mz_pixel_canvas *self = pixels_of(canvas);

	fill_polygon(self);
	self->polygon[0] = mz_along(to, self->origin, 1);
	self->points = 1;
}

static void
line(struct mz_canvas *canvas, struct mz_point to)
{
	struct mz_pixel_canvas *self = pixels_of(canvas);

	to = mz_along(to, self->origin, 1);
	if (self->pen.width > 0)
		stroke(self, self->polygon[0], to);
	else if (self->points < MZ_MOST_POLYGON_POINTS)
		self->points++;
	self->polygon[self->points - 1] = to;
}

static void
curve(struct mz_canvas *canvas, const struct mz_point points[3])
{
	const struct mz_pixel_canvas *self = pixels_of(canvas);
	const struct mz_point from =
	    mz_along(self->polygon[self->points - 1], self->origin, -1);
	const double length =
	    mz_span(from, points[1]) + mz_span(points[1], points[2]);
	const unsigned pieces =
	    (unsigned)clamp(length / PIXELS_A_PIECE, 2, MOST_CURVE_PIECES);

	for (unsigned i = 1; i <= pieces; i++)
		line(canvas, mz_on_curve(from, points, (double)i / pieces));
}

static void
blend_box(struct mz_pixel_canvas *self, struct box box, uint32_t rgb)
{
	for (uint32_t y = box.from.y; y < box.end.y; y++) {
		for (uint32_t x = box.from.x; x < box.end.x; x++) {
			uint8_t *pixel = mz_pixel_at(&self->pixels, x, y);
			const uint32_t share = *cover_at(self, x, y);

			for (unsigned i = 0; share > 0 && i < 3; i++)
				pixel[i] =
				    (uint8_t)((pixel[i] * (255 - share) +
						  (rgb >> (16 - 8 * i) & 255) *
						      share +
						  127) /
					255);
			*cover_at(self, x, y) = 0;
		}
	}
}

static void
end(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_pixel_canvas *self = pixels_of(canvas);
	const uint32_t rgb = mz_rgb(pen.color);

	fill_polygon(self);
	for (size_t i = 0; i < self->touched.count; i += 2)
		blend_box(self,
		    (struct box){ mz_pos_of(self->touched.items[i]),
			mz_pos_of(self->touched.items[i + 1]) },
		    rgb);
	self->touched.count = self->points = 0;
}

static void
put_dot(struct mz_canvas *canvas, struct mz_point at, double size)
{
	move(canvas, at);
	line(canvas, (struct mz_point){ at.x + size, at.y });
	line(canvas, (struct mz_point){ at.x + size, at.y + size });
	line(canvas, (struct mz_point){ at.x, at.y + size });
}

/* Dots are a whole number of pixels where they can be, to keep letters crisp.
 */
static void
label_in_dots(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	const struct mz_pen pen = { .color = MZ_BLACK };
	const double exact = size * DOT_SIZE;
	const double dot = exact < 0.75 ? exact : MZ_MAX((uint32_t)exact, 1);
	struct mz_point corner = { at.x + dot / 2, at.y - BASELINE * dot };
	const struct mz_point origin = pixels_of(canvas)->origin;

	for (struct mz_text rest = text; rest.len > 0; mz_text_next(&rest))
		corner.x -= MZ_FONT_WIDTH * dot / 2;
	corner.x = (double)(int64_t)(corner.x + origin.x + 0.5) - origin.x;
	corner.y = (double)(int64_t)(corner.y + origin.y + 0.5) - origin.y;
	begin(canvas, pen);
	for (; text.len > 0; corner.x += MZ_FONT_WIDTH * dot) {
		const uint32_t code = mz_text_next(&text);

		if (!mz_font_has(code))
			pixels_of(canvas)->lacking = code;
		for (unsigned y = 0; y < MZ_FONT_HEIGHT; y++)
			for (unsigned x = 0; x + 1 < MZ_FONT_WIDTH; x++)
				if (mz_font_row(code, y) >>
					(MZ_FONT_WIDTH - 2 - x) &
				    1)
					put_dot(canvas,
					    mz_along(corner,
						(struct mz_point){ x, y }, dot),
					    dot);
	}
	end(canvas, pen);
}

/* Glyphs may reach two sizes beyond their line, on any side. */
static void
label_in_font(struct mz_pixel_canvas *self, struct mz_point at, double size,
    struct mz_text text)
{
	const struct mz_pen pen = { .color = MZ_BLACK };
	const struct mz_point half = {
		size * mz_typeset_width(self->fonts, text) / 2, 0
	};
	const struct mz_point middle = mz_along(at, self->origin, 1);
	const struct mz_point baseline[] = { mz_along(middle, half, -1),
		mz_along(middle, half, 1) };
	struct mz_coverage cover = { self->pixels.width, self->pixels.height,
		self->cover };

	begin(&self->canvas, pen);
	touch(self, baseline, MZ_COUNT(baseline), 2 * size);
	mz_typeset_paint(
	    self->fonts, text, baseline[0], size, &cover, self->err);
	end(&self->canvas, pen);
}

static void
label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	struct mz_pixel_canvas *self = pixels_of(canvas);

	if (mz_wants_font(self->fonts, text, self->err))
		label_in_font(self, at, size, text);
	else
		label_in_dots(canvas, at, size, text);
}

bool
mz_pixel_canvas_init(struct mz_pixel_canvas *self, uint32_t width,
    uint32_t height, struct mz_error *err)
{
	*self = (struct mz_pixel_canvas){
		.canvas = { begin, move, line, curve, end, label }, .err = err
	};
	if (!mz_pixels_init(&self->pixels, width, height, err))
		return false;
	memset(self->pixels.rgb, 0xFF, (size_t)3 * width * height);
	self->cover = mz_alloc((uint64_t)width * height, 1, err);
	return self->cover != NULL;
}

void
mz_pixel_canvas_free(struct mz_pixel_canvas *self)
{
	mz_pixels_free(&self->pixels);
	mz_free(self->cover);
	mz_free(self->touched.items);
}
