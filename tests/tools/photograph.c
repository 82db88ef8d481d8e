/* photograph SEED [NAME=VALUE ...] <save >out.ppm
 *
 * Draws a maze as a picture that someone might really have. The seed makes each
 * choice in `names` that no argument fixes, and fixing one changes no other.
 * Those that are not zero are printed on standard error, as arguments. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "codec/font.h"
#include "import/read.h"
#include "maze/ends.h"
#include "maze/walk.h"

/* Zero turns any choice after WALL off. */
enum choice {
	SCALE,	     /* pixels a cell */
	WALL,	     /* the share of a cell that is wall; 0.5 makes blocks */
	SMOOTH,	     /* 1 for anti-aliasing */
	BLUR,	     /* passes of a 1-2-1 filter */
	TILT,	     /* degrees clockwise */
	PERSPECTIVE, /* how much the scale changes from the middle to an edge */
	TABLE,	     /* the brightness of a table under the page, up to 1 */
	NOISE,	     /* the standard deviation, in levels of 255 */
	LIGHT,	     /* the share of the light lost across the picture */
	SHADOW,	     /* the share of the light lost in a shadow */
	COLORS,	     /* a row of `palettes` */
	BACKDROP,    /* 1 for a faint grid, 2 for a checkerboard */
	TEXT,	     /* 1 for a title and a caption */
	ARROWS,	     /* 1 for arrows outside the gaps */
	SPECKS,	     /* how many */
	DOTS,	     /* 1 for a green start and red goals */
	SOLUTION,    /* 1 to draw the route, if the save has one */
	CHOICES
};

static const char *const names[CHOICES] = { "scale", "wall", "smooth", "blur",
	"tilt", "perspective", "table", "noise", "light", "shadow", "colors",
	"backdrop", "text", "arrows", "specks", "dots", "solution" };

static const struct palette {
	uint32_t wall, paper, route;
} palettes[] = {
	{ 0x000000, 0xFFFFFF, 0xE03030 },
	{ 0x808080, 0xFFFFFF, 0x3070F0 },
	{ 0x2040B0, 0xFFFFFF, 0xF09020 },
	{ 0xB02020, 0xFFFFFF, 0x40A0F0 },
	{ 0x302820, 0xF0E0B8, 0xE03030 },
	{ 0x203060, 0xD0E4F4, 0xE04090 },
	{ 0xFFFFFF, 0x101010, 0xE03030 },
	{ 0xC8E0F0, 0x183058, 0xE08020 },
};
#define PALETTES (sizeof palettes / sizeof palettes[0])
#define GREEN 0x10B030
#define RED 0xF01818
#define PI 3.14159265358979323846

/* An image, with red, green and blue from 0 to 255 for each pixel. */
struct image {
	int width, height;
	float *rgb;
};

/* The page is drawn upright, in units of the picture's pixels, on a sheet that
 * has DETAIL times as many each way. It is then photographed. */
#define DETAIL 3
struct page {
	const struct mz_maze *maze;
	struct palette colors;
	double cell, wall, margin, width, height;
	double letter_dot; /* the side of one dot of the font */
	uint32_t *sheet;
	int sheet_width, sheet_height;
};

static double choices[CHOICES];
static uint64_t random_state;

static _Noreturn void
die(const char *message)
{
	fprintf(stderr, "photograph: %s\n", message);
	exit(2);
}

static void *
allocate(size_t count, size_t size)
{
	void *items = calloc(count, size);

	if (items == NULL)
		die("out of memory");
	return items;
}

/* Draws a number from `low` up to `high`, by SplitMix64. */
static double
between(double low, double high)
{
	uint64_t z = random_state += UINT64_C(0x9E3779B97F4A7C15);

	z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
	return low + (high - low) * (double)((z ^ z >> 31) >> 11) * 0x1p-53;
}

static double
magnitude(double value)
{
	return value < 0 ? -value : value;
}

static double
clamp(double value, double low, double high)
{
	return value < low ? low : value > high ? high : value;
}

/* Returns the point at an angle on the unit circle, by Taylor's series. */
static struct mz_point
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

/* Choices */

/* Returns the value in a little over a quarter of the calls, and else zero. */
static double
sometimes(double value)
{
	return between(0, 1) < 0.28 ? value : 0;
}

static void
choose(void)
{
	const double scale = choices[SCALE] = between(6, 40);
	const double kind = between(0, 3), thin = between(0.05, 0.14);
	const double thick = between(0.2, 0.38);

	choices[WALL] = kind < 1.5 ? MZ_MAX(thin, 1.2 / scale) :
	    kind < 2.3		   ? thick :
				     0.5;
	choices[BLUR] = sometimes((int)between(1, 1 + scale / 8));
	choices[TILT] = sometimes(between(-10, 10));
	choices[PERSPECTIVE] = sometimes(between(0.03, 0.14));
	choices[SMOOTH] = between(0, 1) < 0.5 || choices[TILT] != 0 ||
	    choices[PERSPECTIVE] != 0;
	choices[TABLE] = sometimes(between(0.15, 0.6));
	choices[NOISE] = sometimes(between(3, 12));
	choices[LIGHT] = sometimes(between(0.2, 0.45));
	choices[SHADOW] = sometimes(between(0.2, 0.45));
	choices[COLORS] = sometimes((int)between(1, PALETTES));
	choices[BACKDROP] = sometimes((int)between(1, 3));
	choices[TEXT] = sometimes(1);
	choices[ARROWS] = sometimes(1);
	choices[SPECKS] = sometimes((int)between(10, 80));
	choices[DOTS] = sometimes(1);
	choices[SOLUTION] = sometimes(1);
	/* The printed choices are exact, so they can be given back. */
	for (int i = 0; i < CHOICES; i++)
		choices[i] = (int)(choices[i] * 1000) / 1000.0;
}

static void
fix_choice(const char *argument)
{
	const size_t length = strcspn(argument, "=");

	for (int i = 0; i < CHOICES && argument[length] == '='; i++) {
		const char *value = argument + length + 1;
		char *end;

		if (strlen(names[i]) != length ||
		    strncmp(argument, names[i], length) != 0)
			continue;
		choices[i] = strtod(value, &end);
		if (end == value || *end != '\0')
			die("a value must be a number");
		return;
	}
	die("an argument must be NAME=VALUE, with a name that it prints");
}

static void
check_choices(void)
{
	if (!(choices[SCALE] >= 2 && choices[SCALE] <= 400))
		die("scale must be from 2 to 400");
	if (!(choices[WALL] > 0 && choices[WALL] < 1))
		die("wall must be between 0 and 1");
	if (!(choices[COLORS] >= 0 && choices[COLORS] < (int)PALETTES))
		die("colors names no palette");
	if (!(magnitude(choices[TILT]) <= 180))
		die("tilt must be from -180 to 180");
	if (!(magnitude(choices[PERSPECTIVE]) <= 0.3))
		die("perspective must be 0.3 at most");
}

/* The page */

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

static double
channel(uint32_t color, int index)
{
	return color >> (16 - 8 * index) & 255;
}

static uint32_t
mix(uint32_t from, uint32_t to, double share)
{
	uint32_t color = 0;

	for (int c = 0; c < 3; c++)
		color = color << 8 |
		    (uint32_t)(channel(from, c) * (1 - share) +
			channel(to, c) * share);
	return color;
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

	for (uint64_t from = walk.node; mz_walk_on(&walk); from = walk.node)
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

static struct page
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

static void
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

/* The camera */

/* Both the picture and the page are measured from their middles here. */
struct camera {
	struct mz_point turn; /* the cosine and sine of the tilt */
	struct mz_point lean; /* how fast the depth grows across the page */
	uint32_t surround;
};

static struct mz_point
to_picture(const struct camera *camera, struct mz_point at)
{
	const struct mz_point turn = camera->turn;
	const double depth = 1 + camera->lean.x * at.x + camera->lean.y * at.y;

	return (struct mz_point){ (at.x * turn.x - at.y * turn.y) / depth,
		(at.x * turn.y + at.y * turn.x) / depth };
}

static uint32_t
seen_at(
    const struct page *page, const struct camera *camera, struct mz_point at)
{
	const double u = at.x * camera->turn.x + at.y * camera->turn.y;
	const double v = at.y * camera->turn.x - at.x * camera->turn.y;
	const double zoom =
	    DETAIL / (1 - camera->lean.x * u - camera->lean.y * v);
	const double x = u * zoom + page->sheet_width / 2.0;
	const double y = v * zoom + page->sheet_height / 2.0;

	if (!(x >= 0 && x < page->sheet_width && y >= 0 &&
		y < page->sheet_height))
		return camera->surround;
	return page->sheet[(size_t)y * page->sheet_width + (size_t)x];
}

/* Makes a black image that has room for the whole page. */
static struct image
frame(const struct page *page, const struct camera *camera)
{
	const double border = choices[TABLE] != 0 ? between(1.06, 1.25) : 1;
	struct image image = { 0 };

	for (int corner = 0; corner < 4; corner++) {
		const struct mz_point at = to_picture(camera,
		    (struct mz_point){ page->width * (corner % 2 - 0.5),
			page->height * (corner / 2 - 0.5) });

		image.width =
		    MZ_MAX(image.width, (int)(2 * border * magnitude(at.x)));
		image.height =
		    MZ_MAX(image.height, (int)(2 * border * magnitude(at.y)));
	}
	image.rgb =
	    allocate((size_t)image.width * image.height * 3, sizeof(float));
	return image;
}

static struct image
shoot(const struct page *page)
{
	const struct mz_point lean = direction(between(-180, 180));
	const double slope =
	    2 * choices[PERSPECTIVE] / MZ_MAX(page->width, page->height);
	const struct camera camera = { direction(choices[TILT]),
		{ lean.x * slope, lean.y * slope },
		choices[TABLE] != 0 ? mix(0, page->colors.paper & 0xFFDFBF,
					  clamp(choices[TABLE], 0, 1)) :
				      page->colors.paper };
	const struct image image = frame(page, &camera);
	const int side = choices[SMOOTH] != 0 ? DETAIL : 1;
	float *rgb = image.rgb;

	for (int y = 0; y < image.height; y++)
		for (int x = 0; x < image.width; x++, rgb += 3)
			for (int i = 0; i < side * side; i++) {
				const struct mz_point at = { x +
					    (i % side + 0.5) / side -
					    image.width / 2.0,
					y + (i / side + 0.5) / side -
					    image.height / 2.0 };
				const uint32_t color =
				    seen_at(page, &camera, at);

				for (int c = 0; c < 3; c++)
					rgb[c] +=
					    channel(color, c) / (side * side);
			}
	return image;
}

static void
blur_line(float *values, int count, size_t stride)
{
	float before = *values;

	for (int i = 0; i < count; i++, values += stride) {
		const float here = *values;

		*values =
		    (before + 2 * here + values[i + 1 < count ? stride : 0]) /
		    4;
		before = here;
	}
}

static void
blur(struct image *image)
{
	const size_t row = (size_t)image->width * 3;

	for (int y = 0; y < image->height; y++)
		for (int c = 0; c < 3; c++)
			blur_line(image->rgb + y * row + c, image->width, 3);
	for (size_t i = 0; i < row; i++)
		blur_line(image->rgb + i, image->height, row);
}

static void
dim(struct image *image)
{
	const struct mz_point fade = direction(between(-180, 180));
	const struct mz_point shade = direction(between(-180, 180));
	const double offset = between(-0.1, 0.3),
		     softness = between(0.03, 0.15);
	float *rgb = image->rgb;

	for (int y = 0; y < image->height; y++)
		for (int x = 0; x < image->width; x++, rgb += 3) {
			const double u = (double)x / image->width - 0.5;
			const double v = (double)y / image->height - 0.5;
			const double faded =
			    clamp(0.5 + u * fade.x + v * fade.y, 0, 1);
			const double depth = clamp(
			    (u * shade.x + v * shade.y - offset) / softness, 0,
			    1);
			const double shaded = depth * depth * (3 - 2 * depth);

			for (int c = 0; c < 3; c++)
				rgb[c] *= (1 - choices[LIGHT] * faded) *
				    (1 - choices[SHADOW] * shaded);
		}
}

/* The sum of three even draws is near enough to a normal one. */
static double
noise(void)
{
	double sum = 0;

	for (int i = 0; i < 3 && choices[NOISE] != 0; i++)
		sum += between(-1, 1);
	return sum * choices[NOISE];
}

static void
write_with_noise(const struct image *image)
{
	printf("P6\n%d %d\n255\n", image->width, image->height);
	for (size_t i = 0; i < (size_t)image->width * image->height * 3; i++)
		putchar((int)clamp(image->rgb[i] + noise() + 0.5, 0, 255));
	if (fflush(stdout) != 0 || ferror(stdout))
		die("cannot write the picture");
}

static void
read_maze(struct mz_maze *maze)
{
	struct mz_error err = { 0 };
	struct mz_source source;
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_reader reader = { .source = &source, .options = &options };

	mz_source_file(&source, 0, "standard input", &err);
	if (!mz_read(&reader, maze))
		die(mz_sink_string(&err.message));
	mz_source_free(&source);
}

int
main(int argc, char *argv[])
{
	struct mz_maze maze = { 0 };
	struct page page;
	struct image image;

	if (argc < 2 || !mz_parse_digits(mz_text_of(argv[1]), &random_state))
		die("usage: photograph SEED [NAME=VALUE ...] <save >out.ppm");
	choose();
	for (int i = 2; i < argc; i++)
		fix_choice(argv[i]);
	check_choices();
	for (int i = 0; i < CHOICES; i++)
		if (choices[i] != 0)
			fprintf(stderr, "%s%s=%g", i > 0 ? " " : "", names[i],
			    choices[i]);
	fputc('\n', stderr);

	read_maze(&maze);
	page = blank_page(&maze);
	draw_page(&page);
	image = shoot(&page);
	for (int i = 0; i < choices[BLUR]; i++)
		blur(&image);
	dim(&image);
	write_with_noise(&image);
	free(image.rgb);
	free(page.sheet);
	mz_maze_free(&maze);
	return 0;
}
