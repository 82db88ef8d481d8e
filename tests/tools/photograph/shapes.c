/* Paints plain shapes on the page. */
#include "photograph.h"

#define PI 3.14159265358979323846

/* This sums Taylor's series. */
struct mz_point
direction(double degrees)
{
	const double angle = degrees * PI / 180;
	struct mz_point sum = { 0, 0 }, term = { 1, 0 };

	for (int n = 1; n < 40; n++) {
		sum = (struct mz_point){ sum.x + term.x, sum.y + term.y };
		term = (struct mz_point){ -term.y * angle / n,
			term.x * angle / n };
	}
	return sum;
}

void
fill_box(struct page *page, double left, double top, double right,
    double bottom, uint32_t color)
{
	const int x0 = (int)clamp(left * DETAIL + 0.5, 0, page->sheet_width);
	const int x1 = (int)clamp(right * DETAIL + 0.5, 0, page->sheet_width);
	const int y0 = (int)clamp(top * DETAIL + 0.5, 0, page->sheet_height);
	const int y1 = (int)clamp(bottom * DETAIL + 0.5, 0, page->sheet_height);

	for (int y = y0; y < y1; y++)
		for (int x = x0; x < x1; x++)
			page->sheet[(size_t)y * page->sheet_width + x] = color;
}

void
fill_disc(struct page *page, struct mz_point at, double radius, uint32_t color)
{
	const double step = 0.5 / DETAIL;

	for (double x = 0, y = radius; y > 0; y -= step) {
		while (x * x + y * y < radius * radius)
			x += step;
		fill_box(page, at.x - x, at.y - y, at.x + x, at.y + y, color);
	}
}

void
draw_line(struct page *page, struct mz_point from, struct mz_point to,
    double width, uint32_t color)
{
	const double dx = to.x - from.x, dy = to.y - from.y;
	const int steps = 1 + (int)((magnitude(dx) + magnitude(dy)) * DETAIL);

	for (int i = 0; i <= steps; i++) {
		const double x = from.x + dx * i / steps - width / 2;
		const double y = from.y + dy * i / steps - width / 2;

		fill_box(page, x, y, x + width, y + width, color);
	}
}
void
outline_box(
    struct page *page, struct mz_extent box, double width, uint32_t color)
{
	const double left = box.min.x - width / 2, top = box.min.y - width / 2;
	const double right = box.max.x + width / 2,
		     bottom = box.max.y + width / 2;

	fill_box(page, left, top, right, top + width, color);
	fill_box(page, left, bottom - width, right, bottom, color);
	fill_box(page, left, top, left + width, bottom, color);
	fill_box(page, right - width, top, right, bottom, color);
}

static bool
is_inside(const struct mz_point *corners, int count, struct mz_point at)
{
	bool inside = false;

	for (int i = 0; i < count; i++) {
		const struct mz_point a = corners[i],
				      b = corners[(i + 1) % count];

		if ((a.y > at.y) != (b.y > at.y) &&
		    at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y))
			inside = !inside;
	}
	return inside;
}

void
fill_polygon(struct page *page, const struct mz_point *corners, int count,
    uint32_t color)
{
	const double step = 1.0 / DETAIL;
	struct mz_extent box = { corners[0], corners[0] };

	for (int i = 1; i < count; i++)
		mz_extent_include(&box, corners[i], (struct mz_point){ 0, 0 });
	for (int row = (int)(box.min.y * DETAIL); row < box.max.y * DETAIL;
	     row++)
		for (int column = (int)(box.min.x * DETAIL);
		     column < box.max.x * DETAIL; column++) {
			const double x = column * step, y = row * step;

			if (is_inside(corners, count,
				(struct mz_point){
				    x + step / 2, y + step / 2 }))
				fill_box(page, x, y, x + step, y + step, color);
		}
}
