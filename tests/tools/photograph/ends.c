/* Shows the start and the goals. */
#include "maze/ends.h"
#include "photograph.h"

/* The arrow points in at the start, and out at a goal. An end that is not on
 * the border has none. */
static void
draw_arrow(struct page *page, struct mz_end end)
{
	const struct mz_grid *grid = &page->maze->grid;
	const struct mz_pos pos = mz_pos_of(end.node);
	const struct mz_point at = middle(page, end.node);
	const int dx = (pos.x == grid->width - 1) - (pos.x == 0);
	const int dy = (pos.y == grid->height - 1) - (pos.y == 0);
	const double near = page->wall / 2 + page->cell * 0.55;
	const double far = near + page->cell, barb = page->cell * 0.3;
	const double tip = end.is_start ? near : far;
	const double back = end.is_start ? near + barb : far - barb;
	const double width = MZ_MAX(page->cell / 10, 1);

	if (dx == 0 && dy == 0)
		return;
	draw_line(page, (struct mz_point){ at.x + dx * near, at.y + dy * near },
	    (struct mz_point){ at.x + dx * far, at.y + dy * far }, width,
	    page->colors.wall);
	for (int side = -1; side <= 1; side += 2)
		draw_line(page,
		    (struct mz_point){ at.x + dx * tip, at.y + dy * tip },
		    (struct mz_point){ at.x + dx * back + dy * side * barb,
			at.y + dy * back + dx * side * barb },
		    width, page->colors.wall);
}

void
draw_ends(struct page *page)
{
	for (size_t i = 0; i < mz_end_count(page->maze); i++) {
		const struct mz_end end = mz_end_at(page->maze, i);

		if (choices[ARROWS] != 0)
			draw_arrow(page, end);
		if (choices[DOTS] != 0)
			fill_disc(page, middle(page, end.node),
			    (page->cell - page->wall) * 0.38,
			    end.is_start ? GREEN : RED);
	}
}
