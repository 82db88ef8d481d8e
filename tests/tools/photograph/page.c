/* Draws the maze, and all that is printed or spilled around it. */
#include "codec/bitmap_font.h"
#include "maze/ends.h"
#include "maze/walk.h"
#include "photograph.h"

static const struct palette palettes[PALETTES] = {
	{ 0x000000, 0xFFFFFF, 0xE03030 },
	{ 0x808080, 0xFFFFFF, 0x3070F0 },
	{ 0x2040B0, 0xFFFFFF, 0xF09020 },
	{ 0xB02020, 0xFFFFFF, 0x40A0F0 },
	{ 0x302820, 0xF0E0B8, 0xE03030 },
	{ 0x203060, 0xD0E4F4, 0xE04090 },
	{ 0xFFFFFF, 0x101010, 0xE03030 },
	{ 0xC8E0F0, 0x183058, 0xE08020 },
};
#define GREEN 0x10B030
#define RED 0xF01818

static void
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

static void
fill_disc(struct page *page, struct mz_point at, double radius, uint32_t color)
{
	const double step = 0.5 / DETAIL;

	for (double x = 0, y = radius; y > 0; y -= step) {
		while (x * x + y * y < radius * radius)
			x += step;
		fill_box(page, at.x - x, at.y - y, at.x + x, at.y + y, color);
	}
}

static void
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

/* Returns where a column or a row of positions begins. */
static double
edge(const struct page *page, uint32_t index)
{
	return page->margin + index / 2 * page->cell + index % 2 * page->wall;
}

static struct mz_point
middle(const struct page *page, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (
	    struct mz_point){ (edge(page, pos.x) + edge(page, pos.x + 1)) / 2,
		(edge(page, pos.y) + edge(page, pos.y + 1)) / 2 };
}

static void
draw_backdrop(struct page *page)
{
	const double side = page->cell * between(0.5, 1.3);
	const uint32_t faint =
	    mix(page->colors.paper, page->colors.wall, between(0.08, 0.18));

	for (int row = 0; row * side < page->height; row++)
		for (int column = 0; column * side < page->width; column++) {
			const double x = column * side, y = row * side;

			if (choices[BACKDROP] == 1) {
				fill_box(page, x, y, x + side, y + 1, faint);
				fill_box(page, x, y, x + 1, y + side, faint);
			} else if ((row + column) % 2 == 0)
				fill_box(page, x, y, x + side, y + side, faint);
		}
}

static void
draw_walls(struct page *page)
{
	const struct mz_grid *grid = &page->maze->grid;

	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x++)
			if (!mz_grid_get(grid, (struct mz_pos){ x, y }))
				fill_box(page, edge(page, x), edge(page, y),
				    edge(page, x + 1), edge(page, y + 1),
				    page->colors.wall);
}

static void
draw_solution(struct page *page)
{
	const double width = (page->cell - page->wall) * between(0.15, 0.35);
	struct mz_walk walk =
	    mz_walk_from_start(page->maze, &page->maze->route);

	for (uint64_t from = walk.node; mz_walk_step(&walk); from = walk.node)
		draw_line(page, middle(page, from), middle(page, walk.node),
		    MZ_MAX(width, 1), page->colors.route);
}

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

/* Centres a line of text, and shrinks it if the page is too narrow. */
static void
draw_text(struct page *page, const char *text, double top, double dot)
{
	const double dots = (double)strlen(text) * MZ_FONT_WIDTH;
	double left;

	dot = MZ_MIN(dot, page->width * 0.9 / dots);
	left = (page->width - dots * dot) / 2;
	for (; *text != '\0'; text++, left += MZ_FONT_WIDTH * dot)
		for (unsigned y = 0; y < MZ_FONT_HEIGHT; y++)
			for (unsigned x = 0; x < 5; x++)
				if (mz_font_row((uint8_t)*text, y) & 16U >> x)
					fill_box(page, left + x * dot,
					    top + y * dot, left + (x + 1) * dot,
					    top + (y + 1) * dot,
					    page->colors.wall);
}

/* A speck is too small to be taken for a wall. */
static void
draw_speck(struct page *page)
{
	const double x = between(0, page->width), y = between(0, page->height);
	const double radius = (page->cell - page->wall) * between(0.04, 0.12);

	fill_disc(page, (struct mz_point){ x, y }, radius,
	    mix(page->colors.paper, page->colors.wall, between(0.5, 1)));
}

struct page
blank_page(const struct mz_maze *maze)
{
	struct page page = { .maze = maze,
		.colors = palettes[(int)choices[COLORS]],
		.cell = choices[SCALE],
		.wall = choices[SCALE] * choices[WALL],
		.letter_dot = MZ_MAX(choices[SCALE] / 8, 1.3) };

	page.margin = page.cell * between(0.4, 2);
	if (choices[ARROWS] != 0)
		page.margin += 1.6 * page.cell;
	if (choices[TEXT] != 0)
		page.margin += (MZ_FONT_HEIGHT + 3) * page.letter_dot;
	page.width = edge(&page, maze->grid.width) + page.margin;
	page.height = edge(&page, maze->grid.height) + page.margin;
	if (page.width > 8000 || page.height > 8000)
		die("the page would be over 8000 pixels a side");
	page.sheet_width = (int)(page.width * DETAIL);
	page.sheet_height = (int)(page.height * DETAIL);
	page.sheet = allocate(
	    (size_t)page.sheet_width * page.sheet_height, sizeof *page.sheet);
	fill_box(&page, 0, 0, page.width, page.height, page.colors.paper);
	return page;
}

void
draw_page(struct page *page)
{
	const double dot = page->letter_dot;

	if (choices[BACKDROP] != 0)
		draw_backdrop(page);
	if (choices[SOLUTION] != 0)
		draw_solution(page);
	draw_walls(page);
	for (size_t i = 0; i < mz_end_count(page->maze); i++) {
		const struct mz_end end = mz_end_at(page->maze, i);

		if (choices[ARROWS] != 0)
			draw_arrow(page, end);
		if (choices[DOTS] != 0)
			fill_disc(page, middle(page, end.node),
			    (page->cell - page->wall) * 0.38,
			    end.is_start ? GREEN : RED);
	}
	if (choices[TEXT] != 0) {
		draw_text(page, "MAZE No. 7", dot, dot);
		draw_text(page, "Help the mouse find its way!",
		    page->height - (MZ_FONT_HEIGHT + 1) * dot, dot * 0.75);
	}
	for (int i = 0; i < choices[SPECKS]; i++)
		draw_speck(page);
}
