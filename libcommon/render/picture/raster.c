#include "render/picture/raster.h"

#include "base/bounds.h"
#include "base/number.h"
#include "codec/font.h"
#include "maze/walk.h"

#define TITLE_ROWS (MZ_FONT_HEIGHT + 4)
#define MARGIN 12U

static uint64_t
text_width(struct mz_text text)
{
	uint64_t count = 0;

	for (; text.len > 0; mz_text_next(&text))
		count++;
	return count * MZ_FONT_WIDTH;
}

static bool
trace_route(struct mz_raster *raster, struct mz_error *err)
{
	const struct mz_maze *maze = raster->figure->maze;

	if (!mz_grid_init(
		&raster->route, maze->grid.width, maze->grid.height, err))
		return false;
	mz_mark_route(maze, &raster->route, 0);
	return true;
}

/* Letters grow with the picture, as far as their longest line lets them. */
static uint32_t
scale_for(uint64_t room, uint64_t needed, uint64_t share)
{
	return (uint32_t)MZ_MAX(
	    MZ_MIN(room / MZ_MAX(needed, 1), room / share + 1), 1);
}

/* With no margin, an end in the border is moved in, over the cell behind it. */
static bool
is_crowded(const struct mz_figure *figure)
{
	for (size_t i = 0; i < figure->symbols.count; i++)
		if (!mz_is_end(&figure->symbols.items[i]))
			return figure->corridor > figure->wall;
	return false;
}

bool
mz_raster_init(struct mz_raster *raster, const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, struct mz_error *err)
{
	const uint32_t margin =
	    title.len + caption.len > 0 || is_crowded(figure) ?
	    MZ_MAX((uint32_t)mz_figure_margin(figure) + 1, MARGIN) :
	    0;
	uint64_t widest = 0, lines = 0, width, height;

	*raster = (struct mz_raster){
		.figure = figure, .title = title, .caption = caption
	};
	for (; caption.len > 0; lines++) {
		const uint64_t line = text_width(mz_text_line(&caption));

		widest = MZ_MAX(widest, line);
	}
	raster->margin = margin;
	raster->title_scale = scale_for(figure->width, text_width(title), 180);
	raster->caption_scale = scale_for(figure->width, widest, 600);
	raster->origin.y =
	    margin + (title.len > 0 ? TITLE_ROWS * raster->title_scale : 0);
	widest = MZ_MAX(widest, text_width(title));
	width = MZ_MAX(figure->width, widest) + 2 * (uint64_t)margin;
	height = raster->origin.y + figure->height +
	    lines * TITLE_ROWS * raster->caption_scale + margin;
	if (width > MZ_MAX_SIDE || height > MZ_MAX_SIDE)
		return mz_fail(err, MZ_USAGE,
		    "the image would be %llu by %llu pixels, past the limit of "
		    "2,000,001 a side",
		    (unsigned long long)width, (unsigned long long)height);
	raster->width = (uint32_t)width;
	raster->height = (uint32_t)height;
	raster->origin.x = (uint32_t)((width - figure->width) / 2);
	raster->pixels = mz_alloc(width + 8, 1, err);
	return raster->pixels != NULL &&
	    (!figure->route || trace_route(raster, err));
}

bool
mz_raster_is_plain(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;

	return !figure->route && figure->heat == NULL &&
	    figure->symbols.count == 0 &&
	    raster->title.len + raster->caption.len == 0;
}

static void
fill(const struct mz_raster *raster, int64_t from, int64_t end, unsigned color)
{
	from = MZ_MAX(from, 0);
	end = MZ_MIN(end, (int64_t)raster->width);
	if (from < end)
		memset(raster->pixels + from, (int)color, (size_t)(end - from));
}

/* The part of a line of text, centred on `middle`, that crosses the current
 * row. */
static void
paint_text(struct mz_raster *raster, struct mz_text text, int64_t middle,
    int64_t top, uint32_t scale)
{
	const int64_t row = raster->y - top;
	int64_t x = middle - ((int64_t)text_width(text) - 1) * scale / 2;

	while (row >= 0 && row / scale < MZ_FONT_HEIGHT && text.len > 0) {
		const uint32_t code = mz_text_next(&text);
		const unsigned dots = mz_font_row(code, (unsigned)(row / scale))
		    << 1;

		if (!mz_font_has(code))
			raster->lacking = code;
		for (unsigned bit = 1U << (MZ_FONT_WIDTH - 1); bit > 0;
		     bit >>= 1, x += scale)
			if (dots & bit)
				fill(raster, x, x + scale, MZ_BLACK);
	}
}

static void
paint_words(struct mz_raster *raster)
{
	struct mz_text caption = raster->caption;
	int64_t top = (int64_t)(raster->origin.y + raster->figure->height) +
	    raster->margin;

	paint_text(raster, raster->title, raster->width / 2, MARGIN / 2,
	    raster->title_scale);
	for (; caption.len > 0;
	     top += TITLE_ROWS * (int64_t)raster->caption_scale)
		paint_text(raster, mz_text_line(&caption), raster->width / 2,
		    top, raster->caption_scale);
}

static void
paint_ground(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint64_t *row = mz_grid_row(grid, raster->line);
	const uint8_t *heat = figure->heat ?
	    figure->heat + (size_t)raster->line * grid->width :
	    NULL;
	uint8_t *to = raster->pixels + raster->origin.x;

	for (uint32_t x = 0; x < grid->width; x++) {
		const uint8_t color = heat != NULL && heat[x] > 0 ?
		    (uint8_t)(MZ_HEAT_COLOR - 1 + heat[x]) :
		    mz_bit(row, x) ? MZ_WHITE :
				     MZ_BLACK;

		for (uint32_t left = x % 2 == 1 ? figure->corridor :
						  figure->wall;
		     left > 0; left--)
			*to++ = color;
	}
}

/* The pixels that the route takes up across a row or column: from, and end. */
static void
route_span(const struct mz_figure *figure, uint32_t line, int64_t span[2])
{
	const uint64_t from = mz_edge(figure, line),
		       size = mz_edge(figure, line + 1) - from;
	const uint64_t width =
	    MZ_MAX(MZ_MIN((uint64_t)mz_route_width(figure), size), 1);

	span[0] = (int64_t)(from + (size - width) / 2);
	span[1] = span[0] + (int64_t)width;
}

static void
paint_route(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const int64_t y = raster->y - raster->origin.y;
	int64_t down[2], across[2];

	route_span(figure, raster->line, down);
	for (struct mz_pos pos = { 0, raster->line };
	     pos.x < raster->route.width; pos.x++) {
		const unsigned ways = mz_grid_get(&raster->route, pos) ?
		    16 | mz_grid_ways(&raster->route, pos) :
		    0;

		if (!(y < down[0]	 ? ways >> MZ_NORTH & 1 :
			    y >= down[1] ? ways >> MZ_SOUTH & 1 :
					   ways))
			continue;
		route_span(figure, pos.x, across);
		if (y >= down[0] && y < down[1] && ways >> MZ_WEST & 1)
			across[0] = (int64_t)mz_edge(figure, pos.x);
		if (y >= down[0] && y < down[1] && ways >> MZ_EAST & 1)
			across[1] = (int64_t)mz_edge(figure, pos.x + 1);
		fill(raster, raster->origin.x + across[0],
		    raster->origin.x + across[1], MZ_ROUTE_COLOR);
	}
}

static bool
covers(enum mz_shape shape, double x, double y)
{
	const struct mz_outline *outline = &mz_outlines[shape];

	for (size_t i = 0; i < outline->count; i++) {
		const struct mz_point a = outline->at[i];
		const struct mz_point b = outline->at[(i + 1) % outline->count];

		if ((b.x - a.x) * (y - a.y) < (b.y - a.y) * (x - a.x))
			return false;
	}
	return shape != MZ_DISC || x * x + y * y <= 1;
}

static double
inside(double middle, double radius, uint64_t size)
{
	return MZ_MAX(MZ_MIN(middle, (double)size - radius), radius);
}

/* With no margin to stand in, a symbol in a gap is moved in until all of it
 * shows. */
static struct mz_point
centre_of(
    const struct mz_raster *raster, const struct mz_symbol *symbol, double r)
{
	const struct mz_point point = mz_point_of(raster->figure, symbol->pos,
	    raster->margin > 0 && mz_is_end(symbol));

	return (struct mz_point){ inside(raster->origin.x + point.x, r,
				      raster->width),
		inside(raster->origin.y + point.y, r, raster->height) };
}

static void
paint_shape(const struct mz_raster *raster, enum mz_shape shape,
    struct mz_point centre, double r, unsigned color)
{
	const double dy = (raster->y + 0.5 - centre.y) / r;

	for (int64_t at = (int64_t)(centre.x - r);
	     dy >= -1 && dy <= 1 && (double)at < centre.x + r; at++)
		if (r < 2 ||
		    covers(shape, ((double)at + 0.5 - centre.x) / r, dy))
			fill(raster, at, at + 1, color);
}

static void
paint_symbol(struct mz_raster *raster, const struct mz_symbol *symbol)
{
	const double exact = mz_symbol_radius(raster->figure, symbol),
		     r = MZ_MAX(exact, 0.5);
	const struct mz_point centre = centre_of(raster, symbol, r);
	const bool outlined = raster->outlined && *symbol->label != '\0';
	const uint32_t scale =
	    (uint32_t)(r / 5.5) / (uint32_t)MZ_MAX(strlen(symbol->label), 1);

	if (!outlined || r >= 2)
		paint_shape(raster, symbol->shape, centre, r,
		    outlined ? MZ_BLACK : symbol->color);
	if (outlined && r >= 2)
		paint_shape(raster, symbol->shape, centre,
		    r - MZ_MAX(r / 8, 1.2), MZ_WHITE);
	if (scale > 0)
		paint_text(raster, mz_text_of(symbol->label), (int64_t)centre.x,
		    (int64_t)(centre.y +
			(symbol->shape == MZ_HOUSE ? r / 5 : 0)) -
			(2 * MZ_FONT_TOP + 7) * (int64_t)scale / 2,
		    scale);
}

/* No symbol reaches past the next row of positions. */
static void
paint_symbols(struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const struct mz_symbol *symbols = figure->symbols.items;

	while (raster->first_symbol < figure->symbols.count &&
	    symbols[raster->first_symbol].pos.y + 1 < raster->line)
		raster->first_symbol++;
	for (int ends = 0; ends < 2; ends++)
		for (size_t i = raster->first_symbol;
		     i < figure->symbols.count &&
		     symbols[i].pos.y <= raster->line + 1;
		     i++)
			if (mz_is_end(&symbols[i]) == ends)
				paint_symbol(raster, &symbols[i]);
}

bool
mz_raster_next(struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const uint64_t down = (uint64_t)raster->y - raster->origin.y;
	bool changed = true;

	if (down >= figure->height) {
		fill(raster, 0, raster->width, MZ_WHITE);
		paint_words(raster);
		paint_symbols(raster);
	} else {
		raster->line += down == mz_edge(figure, raster->line + 1);
		changed = down == mz_edge(figure, raster->line) ||
		    !mz_raster_is_plain(raster);
	}
	if (down < figure->height && changed) {
		fill(raster, 0, raster->width, MZ_WHITE);
		paint_ground(raster);
		paint_route(raster);
		paint_symbols(raster);
	}
	raster->y++;
	return changed;
}

void
mz_raster_free(struct mz_raster *raster)
{
	mz_free(raster->pixels);
	mz_grid_free(&raster->route);
}
