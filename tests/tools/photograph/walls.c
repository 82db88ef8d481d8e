/* Draws the walls. */
#include "photograph.h"

static void
fill_position(struct page *page, struct mz_pos pos, uint32_t color)
{
	const struct mz_extent box = box_of(page, pos);

	fill_box(page, box.min.x, box.min.y, box.max.x, box.max.y, color);
}

void
draw_walls(struct page *page)
{
	const struct mz_grid *grid = &page->maze->grid;

	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x++)
			if (!mz_grid_get(grid, (struct mz_pos){ x, y }))
				fill_position(page, (struct mz_pos){ x, y },
				    page->colors.wall);
}
