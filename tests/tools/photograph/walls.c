/* Draws the walls. */
#include "photograph.h"

static bool
is_on_border(const struct mz_grid *grid, struct mz_pos pos)
{
	return pos.x == 0 || pos.y == 0 || pos.x == grid->width - 1 ||
	    pos.y == grid->height - 1;
}

/* The border grows outwards, so that it takes no room from the cells. */
static struct mz_extent
bold_box(const struct page *page, struct mz_pos pos)
{
	const struct mz_grid *grid = &page->maze->grid;
	const double more = MZ_MAX(2.5 * faint_width() - page->wall, 0);
	struct mz_extent box = box_of(page, pos);

	box.min.x -= pos.x == 0 ? more : 0;
	box.min.y -= pos.y == 0 ? more : 0;
	box.max.x += pos.x == grid->width - 1 ? more : 0;
	box.max.y += pos.y == grid->height - 1 ? more : 0;
	return box;
}

/* A post shrinks both ways, and a wall grows in length to meet its posts. */
static struct mz_extent
thin_box(const struct page *page, struct mz_pos pos)
{
	const double less = (page->wall - faint_width()) / 2;
	const double x = pos.x % 2 == 0 ? less : -less;
	const double y = pos.y % 2 == 0 ? less : -less;
	const struct mz_extent box = box_of(page, pos);

	return (struct mz_extent){ { box.min.x + x, box.min.y + y },
		{ box.max.x - x, box.max.y - y } };
}

static void
draw_wall(struct page *page, struct mz_pos pos, bool is_border)
{
	struct mz_extent box = box_of(page, pos);
	uint32_t color = page->colors.wall;

	if (choices[FAINT] != 0 && is_border)
		box = bold_box(page, pos);
	else if (choices[FAINT] != 0) {
		box = thin_box(page, pos);
		color =
		    mix(page->colors.paper, color, clamp(choices[FAINT], 0, 1));
	}
	fill_box(page, box.min.x, box.min.y, box.max.x, box.max.y, color);
}

/* Draws either the border or the inner walls, but not the odd one. */
static void
draw_layer(struct page *page, struct mz_pos odd, bool is_border)
{
	const struct mz_grid *grid = &page->maze->grid;

	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x++) {
			const struct mz_pos pos = { x, y };

			if (!mz_grid_get(grid, pos) &&
			    is_on_border(grid, pos) == is_border &&
			    (x != odd.x || y != odd.y))
				draw_wall(page, pos, is_border);
		}
}

static void
draw_outlines(struct page *page)
{
	const struct mz_grid *grid = &page->maze->grid;
	const double width = MZ_MAX(page->cell / 28, 1);
	const uint32_t tone = mix(
	    page->colors.wall, page->colors.paper, extra_between(0.35, 0.75));

	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x++) {
			const struct mz_pos pos = { x, y };

			if (choices[OUTLINE] == 2 || !mz_grid_get(grid, pos))
				outline_box(
				    page, box_of(page, pos), width, tone);
		}
}

void
draw_walls(struct page *page)
{
	const struct mz_pos odd = pick_odd_wall(page->maze);

	if (mz_grid_has(&page->maze->grid, odd))
		draw_odd_wall(page, odd);
	draw_layer(page, odd, false);
	draw_layer(page, odd, true);
	if (choices[OUTLINE] != 0)
		draw_outlines(page);
}
