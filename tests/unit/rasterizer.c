/* The rasterizer and the stroker, against areas and distances. */
#include "check.h"
#include "render/image/pixel_canvas.h"

#define SIDE 64

static double
coordinate(void)
{
	return roll(100 * (SIDE + 20)) / 100.0 - 10;
}

static int
winding_at(const struct mz_point *points, size_t count, struct mz_point at)
{
	int winding = 0;

	for (size_t i = 0; i < count; i++) {
		const struct mz_point a = points[i],
				      b = points[(i + 1) % count];

		if ((a.y <= at.y) != (b.y <= at.y) &&
		    at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y))
			winding += b.y > a.y ? 1 : -1;
	}
	return winding;
}

static double
sampled_coverage(
    const struct mz_point *points, size_t count, unsigned x, unsigned y)
{
	unsigned inside = 0;

	for (unsigned line = 0; line < 4; line++)
		for (unsigned i = 0; i < 32; i++)
			inside += winding_at(points, count,
				      (struct mz_point){ x + (i + 0.5) / 32,
					  y + (line + 0.501) / 4 }) != 0;
	return inside * 2.0;
}

/* The polygons cross themselves and the image's edges. The last has enough
 * edges to be sorted by qsort(). */
TEST(polygons_are_filled_by_the_nonzero_rule)
{
	struct mz_rasterizer rasterizer;

	CHECK(mz_rasterizer_init(&rasterizer, SIDE, SIDE, 4, &err));
	for (unsigned round = 0; round < 9; round++) {
		const size_t count = round < 8 ? 3 + round : 300;
		const unsigned step = round < 8 ? 1 : 7;
		uint8_t pixels[SIDE * SIDE] = { 0 };
		struct mz_coverage mask = { SIDE, SIDE, pixels };
		struct mz_point points[300] = { { 0, 0 } };

		for (size_t i = 0; i < count; i++) {
			points[i].x = coordinate();
			points[i].y = coordinate();
		}
		for (size_t i = 0; i < count; i++)
			mz_add_edge(
			    &rasterizer, points[i], points[(i + 1) % count]);
		mz_rasterize(&rasterizer, mz_add_coverage, &mask);
		for (unsigned i = 0; i < SIDE * SIDE; i += step)
			CHECK(fabs(pixels[i] -
				  sampled_coverage(points, count, i % SIDE,
				      i / SIDE)) <= 16);
	}
	mz_rasterizer_free(&rasterizer);
}

static struct mz_pixels
stroked(struct mz_pen pen, const struct mz_point *points, size_t count)
{
	struct mz_pixels pixels = { 0 };
	struct mz_pixel_canvas canvas;
	struct mz_path path = { .canvas = &canvas.stroker.canvas, .pen = pen };

	CHECK(mz_white_pixels(&pixels, SIDE, SIDE, &err));
	CHECK(mz_pixel_canvas_init(&canvas, &pixels, &err));
	mz_path_move(&path, points[0]);
	for (size_t i = 1; i < count; i++)
		mz_path_line(&path, points[i]);
	mz_path_end(&path);
	mz_pixel_canvas_free(&canvas);
	return pixels;
}

static double
distance_to_segment(
    struct mz_point point, struct mz_point from, struct mz_point to)
{
	return mz_span(point, mz_nearest_on_line(from, to, point));
}

/* Some segments are far shorter than the pen is wide, and some turn right back.
 */
TEST(a_round_pen_covers_all_that_is_within_its_radius)
{

	for (unsigned round = 0; round < 200; round++) {
		const double radius = 1 + round % 9;
		struct mz_point points[6];
		struct mz_pixels pixels;

		for (size_t i = 0; i < MZ_COUNT(points); i++) {
			points[i].x = coordinate();
			points[i].y = coordinate();
			if (i > 0 && round % 2 == 1)
				points[i] =
				    mz_towards(points[i - 1], points[i], 0.05);
			if (i > 1 && roll(5) == 0)
				points[i] = points[i - 1 - round / 2 % 2];
		}
		pixels = stroked((struct mz_pen){ MZ_BLACK, 2 * radius, true },
		    points, MZ_COUNT(points));
		for (unsigned i = 0; i < SIDE * SIDE; i++) {
			const struct mz_point at = { i % SIDE + 0.5,
				i / SIDE + 0.5 };
			double distance = SIDE;

			for (size_t k = 1; k < MZ_COUNT(points); k++)
				distance = fmin(distance,
				    distance_to_segment(
					at, points[k - 1], points[k]));
			CHECK(
			    distance > radius - 0.8 || pixels.rgb[3 * i] == 0);
			CHECK(distance < radius + 0.8 ||
			    pixels.rgb[3 * i] == 255);
		}
		mz_pixels_free(&pixels);
	}
}

TEST(a_square_pen_makes_a_sharp_corner_and_shades_half_pixels)
{
	const struct mz_point points[] = { { 10, 10 }, { 30.5, 10 },
		{ 30.5, 20 } };
	struct mz_pixels pixels =
	    stroked((struct mz_pen){ MZ_BLACK, 4, false }, points, 3);

	for (unsigned y = 0; y < SIDE; y++)
		for (unsigned x = 0; x < SIDE; x++) {
			const unsigned left = y < 12 ? 16 : 57, right = 65;
			const unsigned halves =
			    (2 * x >= left && 2 * x < right) +
			    (2 * x + 1 >= left && 2 * x + 1 < right);

			CHECK_EQUAL(*mz_pixel_at(&pixels, x, y),
			    y < 8 || y >= 22 || halves == 0 ? 255 :
				halves == 1		    ? 119 :
							      0);
		}
	mz_pixels_free(&pixels);
}
