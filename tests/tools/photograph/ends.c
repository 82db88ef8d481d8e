/* Shows the start and the goals. */
#include "maze/ends.h"
#include "photograph.h"

/* Returns the way out through a gap, or no way for an end within the maze. */
static struct mz_point
way_out(const struct mz_grid *grid, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (struct mz_point){ (pos.x == grid->width - 1) - (pos.x == 0),
		(pos.y == grid->height - 1) - (pos.y == 0) };
}

/* The arrow points in at the start, and out at a goal. An end that is not on
 * the border has none. */
static void
draw_arrow(struct page *page, struct mz_end end)
{
	const struct mz_point at = middle(page, end.node);
	const struct mz_point out = way_out(&page->maze->grid, end.node);
	const double dx = out.x, dy = out.y;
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

/* A pointer is a solid arrow, narrow enough to leave a gap plainly open. */
static void
draw_pointer(struct page *page, struct mz_end end, uint32_t color)
{
	/* Each corner is given along the arrow, and then across it. */
	static const struct mz_point shape[] = { { 0.6, 0 }, { 0.05, 0.3 },
		{ 0.05, 0.09 }, { -0.6, 0.09 }, { -0.6, -0.09 },
		{ 0.05, -0.09 }, { 0.05, -0.3 } };
	enum { CORNERS = sizeof shape / sizeof *shape };
	const struct mz_point at = middle(page, end.node);
	const struct mz_point out = way_out(&page->maze->grid, end.node);
	const bool is_in_gap = choices[INGAP] != 0;
	const double size =
	    is_in_gap ? page->cell - page->wall : 1.1 * page->cell;
	const double away = is_in_gap ? 0 : page->wall / 2 + 0.9 * page->cell;
	struct mz_point corners[CORNERS];

	for (int i = 0; i < CORNERS; i++) {
		const double along =
		    away + shape[i].x * (end.is_start ? -size : size);
		const double across = shape[i].y * size;

		corners[i] =
		    (struct mz_point){ at.x + out.x * along + out.y * across,
			    at.y + out.y * along + out.x * across };
	}
	fill_polygon(page, corners, CORNERS, color);
}

static void
draw_twin(struct page *page, struct mz_point at)
{
	const double radius = (page->cell - page->wall) * 0.32;

	fill_disc(page, at, radius, black_ink(page));
	if (choices[TWINS] == 2)
		fill_disc(page, at, 0.62 * radius, page->colors.paper);
}

void
draw_ends(struct page *page)
{
	const bool both_blue = extra_between(0, 1) < 0.5;

	for (size_t i = 0; i < mz_end_count(page->maze); i++) {
		const struct mz_end end = mz_end_at(page->maze, i);
		const struct mz_point at = middle(page, end.node);
		const uint32_t color = end.is_start ? GREEN : RED;

		if (choices[POINTERS] == 1)
			draw_pointer(page, end, black_ink(page));
		else if (choices[POINTERS] != 0)
			draw_pointer(page, end, both_blue ? BLUE : color);
		else if (choices[ARROWS] != 0)
			draw_arrow(page, end);
		if (choices[TWINS] != 0)
			draw_twin(page, at);
		else if (choices[DOTS] != 0 || choices[PAIR] != 0)
			fill_disc(
			    page, at, (page->cell - page->wall) * 0.38, color);
	}
}
