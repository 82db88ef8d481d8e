/* Draws a frame and clip art, clear of the maze. */
#include "photograph.h"

#define MOST_CORNERS 40

void
draw_frame(struct page *page)
{
	const double width = MZ_MAX(page->cell * extra_between(0.06, 0.3), 1.2);
	const struct mz_point inset = choices[FRAME] == 1 ?
	    (struct mz_point){ page->margin.x - page->frame_gap,
		    page->margin.y - page->frame_gap } :
	    (struct mz_point){ page->rim / 2, page->rim / 2 };

	outline_box(page,
	    (struct mz_extent){
		inset, { page->width - inset.x, page->height - inset.y } },
	    width, page->colors.wall);
}

/* Draws a triangle, a square, a star or a disc, filled or outlined or both. */
static void
draw_shape(struct page *page, struct mz_point at, double radius)
{
	static const int counts[] = { 3, 4, 10, MOST_CORNERS };
	static const uint32_t inks[] = { RED, GREEN, BLUE, 0xF0C020, 0x9040C0 };
	const int count = counts[(int)extra_between(0, 4)];
	const uint32_t ink = inks[(int)extra_between(0, 5)];
	const uint32_t color =
	    extra_between(0, 1) < 0.4 ? black_ink(page) : ink;
	const double turn = 45 * (int)extra_between(-4, 0);
	const double style = extra_between(0, 3);
	struct mz_point corners[MOST_CORNERS];

	for (int i = 0; i < count; i++) {
		const struct mz_point way = direction(turn + 360.0 * i / count);
		const double reach =
		    count == 10 && i % 2 == 1 ? 0.45 * radius : radius;

		corners[i] = (struct mz_point){ at.x + way.x * reach,
			at.y + way.y * reach };
	}
	if (style < 2)
		fill_polygon(page, corners, count, color);
	for (int i = 0; i < count && style >= 1; i++)
		draw_line(page, corners[i], corners[(i + 1) % count],
		    MZ_MAX(page->cell / 10, 1.2),
		    style < 2 ? black_ink(page) : color);
}

/* The shapes go down the two sides by turns, each in a slot of its own. */
void
draw_clip_art(struct page *page)
{
	const int count = (int)clamp(choices[CLIPART], 1, 6);
	const double strip = ART_CELLS * page->cell;
	const double slot =
	    (page->height - 2 * page->margin.y) / ((count + 1) / 2);
	const double x = page->rim + strip / 2;

	for (int i = 0; i < count; i++) {
		const double radius =
		    MZ_MIN(strip, slot) * extra_between(0.28, 0.44);
		const double y = page->margin.y + i / 2 * slot +
		    extra_between(radius, slot - radius);

		draw_shape(page,
		    (struct mz_point){ i % 2 == 0 ? page->width - x : x, y },
		    radius);
	}
}
