/* Draws the maze, and all that is printed or spilled around it. */
#include "codec/bitmap_font.h"
#include "maze/walk.h"
#include "photograph.h"

const struct palette palettes[PALETTES] = {
	{ 0x000000, 0xFFFFFF, 0xE03030 },
	{ 0x808080, 0xFFFFFF, 0x3070F0 },
	{ 0x2040B0, 0xFFFFFF, 0xF09020 },
	{ 0xB02020, 0xFFFFFF, 0x40A0F0 },
	{ 0x302820, 0xF0E0B8, 0xE03030 },
	{ 0x203060, 0xD0E4F4, 0xE04090 },
	{ 0xFFFFFF, 0x101010, 0xE03030 },
	{ 0xC8E0F0, 0x183058, 0xE08020 },
};

/* Returns where a column or a row of positions begins. */
static double
edge(const struct page *page, double margin, uint32_t index)
{
	return margin + index / 2 * page->cell + index % 2 * page->wall;
}

struct mz_extent
box_of(const struct page *page, struct mz_pos pos)
{
	const struct mz_point margin = page->margin;

	return (struct mz_extent){ { edge(page, margin.x, pos.x),
				       edge(page, margin.y, pos.y) },
		{ edge(page, margin.x, pos.x + 1),
		    edge(page, margin.y, pos.y + 1) } };
}

struct mz_point
middle(const struct page *page, uint64_t node)
{
	const struct mz_extent box = box_of(page, mz_pos_of(node));

	return (struct mz_point){ (box.min.x + box.max.x) / 2,
		(box.min.y + box.max.y) / 2 };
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
draw_solution(struct page *page)
{
	const double width = (page->cell - page->wall) * between(0.15, 0.35);
	struct mz_walk walk =
	    mz_walk_from_start(page->maze, &page->maze->route);

	for (uint64_t from = walk.node; mz_walk_step(&walk); from = walk.node)
		draw_line(page, middle(page, from), middle(page, walk.node),
		    MZ_MAX(width, 1), page->colors.route);
}

/* Centres a line of text, and shrinks it if the page is too narrow. */
static void
draw_text(struct page *page, const char *text, double top, double dot)
{
	const double dots = (double)strlen(text) * MZ_FONT_WIDTH;
	double left;

	dot = MZ_MIN(dot, (page->width - 2 * page->rim) * 0.9 / dots);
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

/* From the maze outwards come the arrows, a frame round the maze, the text or
 * the clip art, and a frame round the page. */
static void
set_margins(struct page *page)
{
	const bool has_arrows = choices[ARROWS] != 0 || choices[POINTERS] != 0;
	double margin = page->cell * between(0.4, 2);

	if (has_arrows)
		margin += 1.6 * page->cell;
	if (choices[FRAME] == 1) {
		page->frame_gap =
		    page->cell * extra_between(has_arrows ? 2.2 : 1.2, 3);
		margin = MZ_MAX(margin, page->frame_gap + 0.6 * page->cell);
	} else if (choices[FRAME] != 0) {
		page->rim = page->cell;
		margin = MZ_MAX(margin, 0.8 * page->cell) + page->rim;
	}
	if (choices[TEXT] != 0)
		margin += (MZ_FONT_HEIGHT + 3) * page->letter_dot;
	page->margin = (struct mz_point){ margin, margin };
	if (choices[CLIPART] != 0)
		page->margin.x += ART_CELLS * page->cell;
}

struct page
blank_page(const struct mz_maze *maze)
{
	struct page page = { .maze = maze,
		.colors = palettes[(int)choices[COLORS]],
		.cell = choices[SCALE],
		.wall = choices[SCALE] * choices[WALL],
		.letter_dot = MZ_MAX(choices[SCALE] / 8, 1.3) };

	set_margins(&page);
	page.width =
	    edge(&page, page.margin.x, maze->grid.width) + page.margin.x;
	page.height =
	    edge(&page, page.margin.y, maze->grid.height) + page.margin.y;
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
	draw_walls(page);
	if (choices[SOLUTION] != 0)
		draw_solution(page);
	draw_ends(page);
	if (choices[FRAME] != 0)
		draw_frame(page);
	if (choices[CLIPART] != 0)
		draw_clip_art(page);
	if (choices[TEXT] != 0) {
		draw_text(page, "MAZE No. 7", page->rim + dot, dot);
		draw_text(page, "Help the mouse find its way!",
		    page->height - page->rim - (MZ_FONT_HEIGHT + 1) * dot,
		    dot * 0.75);
	}
	for (int i = 0; i < choices[SPECKS]; i++)
		draw_speck(page);
}
