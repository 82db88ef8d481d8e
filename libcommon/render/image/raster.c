#include "render/image/raster.h"

#include "maze/walk.h"

/* Text grows by one step of scale for each TITLE_STEP or CAPTION_STEP pixels of
 * the figure's width. */
#define TITLE_STEP 180U
#define CAPTION_STEP 600U

/* In pixels: the height of a line of text at a scale of 1, and the least margin
 * of an image that has one. */
#define LINE_HEIGHT (MZ_FONT_HEIGHT + 4)
#define MIN_MARGIN 12U

/* The palette has no greys, so a title's pixel is black above this coverage. */
#define INK_THRESHOLD 110

/* A symbol with a smaller radius than this is drawn as a plain square. */
#define MIN_SHAPED_RADIUS 2

/* This is room for one character of the bitmap font. */
#define MIN_LABELLED_RADIUS 5.5

/* A run of pixels, which stops short of `end`. */
struct span {
	int64_t from, end;
};

/* Letters grow with the picture, as far as their longest line lets them. */
static uint32_t
text_scale(uint64_t room, uint64_t needed, uint64_t step)
{
	return (uint32_t)MZ_MAX(
	    MZ_MIN(room / MZ_MAX(needed, 1), room / step + 1), 1);
}

/* Without a margin, an end in a thin border is moved inwards, where it could
 * hide another symbol in the cell behind it. */
static bool
ends_need_margin(const struct mz_figure *figure)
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
	    title.len + caption.len > 0 || ends_need_margin(figure) ?
	    MZ_MAX((uint32_t)mz_figure_margin(figure) + 1, MIN_MARGIN) :
	    0;
	const struct mz_grid *grid = &figure->maze->grid;
	uint64_t title_width = mz_bitmap_text_width(title), widest = 0;
	unsigned long long lines = 0, width, height;

	raster->figure = figure;
	raster->title = title;
	raster->caption = caption;
	for (; caption.len > 0; lines++) {
		const struct mz_text line = mz_text_line(&caption);

		widest = MZ_MAX(widest, mz_bitmap_text_width(line));
	}
	raster->margin = margin;
	raster->title_scale =
	    text_scale(figure->width, title_width, TITLE_STEP);
	raster->caption_scale = text_scale(figure->width, widest, CAPTION_STEP);
	raster->origin.y = margin;
	if (raster->banner.pixels != NULL) {
		raster->origin.y += MIN_MARGIN / 2 + raster->banner.height;
		title_width = raster->banner.width;
	} else if (title.len > 0) {
		raster->origin.y += LINE_HEIGHT * raster->title_scale;
	}
	widest = MZ_MAX(widest, title_width);
	width = MZ_MAX(figure->width, widest) + 2 * (uint64_t)margin;
	height = raster->origin.y + figure->height +
	    lines * LINE_HEIGHT * raster->caption_scale + margin;
	if (width > MZ_MAX_SIDE || height > MZ_MAX_SIDE ||
	    width * height > MZ_MAX_PIXELS)
		return mz_fail(err, MZ_USAGE,
		    "the image would be %llu by %llu pixels, "
		    "past " MZ_PIXELS_LIMIT
		    ": lower --corridor-width or --wall-width",
		    width, height);
	raster->width = (uint32_t)width;
	raster->height = (uint32_t)height;
	raster->origin.x = (uint32_t)((width - figure->width) / 2);
	raster->pixels = mz_alloc(width + MZ_RASTER_SLACK, 1, err);
	if (raster->pixels == NULL || !figure->route)
		return raster->pixels != NULL;
	if (!mz_grid_init(&raster->route, grid->width, grid->height, err))
		return false;
	mz_mark_route(figure->maze, &raster->route, 0);
	return true;
}

void
mz_raster_free(struct mz_raster *raster)
{
	mz_free(raster->pixels);
	mz_grid_free(&raster->route);
}

bool
mz_raster_is_plain(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;

	return !figure->route && figure->heat == NULL &&
	    figure->symbols.count == 0 && !raster->is_hollow &&
	    raster->title.len + raster->caption.len == 0;
}

uint8_t
mz_raster_color(const struct mz_raster *raster, enum mz_color color)
{
	const uint32_t rgb = mz_themed_rgb(raster->theme, color);

	if (rgb == mz_themed_rgb(raster->theme, MZ_WALL_COLOR))
		return MZ_WALL_COLOR;
	return rgb == mz_themed_rgb(raster->theme, MZ_FLOOR_COLOR) ?
	    MZ_FLOOR_COLOR :
	    (uint8_t)color;
}

static void
fill(const struct mz_raster *raster, int64_t from, int64_t end, unsigned color)
{
	from = MZ_MAX(from, 0);
	end = MZ_MIN(end, (int64_t)raster->width);
	if (from < end)
		memset(raster->pixels + from, (int)color, (size_t)(end - from));
}

/* Paints the part of a line of text that crosses the current row. The text is
 * centred on `middle`. */
static void
paint_text(struct mz_raster *raster, struct mz_text text, int64_t middle,
    int64_t top, uint32_t scale, enum mz_color color)
{
	const int64_t down = raster->y - top;
	const unsigned y = (unsigned)(down / scale);
	int64_t x =
	    middle - ((int64_t)mz_bitmap_text_width(text) - 1) * scale / 2;

	while (down >= 0 && y < MZ_FONT_HEIGHT && text.len > 0) {
		const unsigned dots = mz_take_dots(&text, y, &raster->lacking);

		for (unsigned i = 0; i < MZ_FONT_WIDTH; i++, x += scale)
			if (dots << i & MZ_FIRST_DOT)
				fill(raster, x, x + scale,
				    mz_raster_color(raster, color));
	}
}

static void
paint_banner(const struct mz_raster *raster)
{
	const struct mz_coverage *banner = &raster->banner;
	const uint32_t y = raster->y - MIN_MARGIN / 2;
	uint8_t *row = raster->pixels + (raster->width - banner->width) / 2;

	for (uint32_t x = 0; y < banner->height && x < banner->width; x++)
		if (banner->pixels[(size_t)y * banner->width + x] >
		    INK_THRESHOLD)
			row[x] = mz_raster_color(raster, MZ_INK_COLOR);
}

static void
paint_title_and_caption(struct mz_raster *raster)
{
	struct mz_text caption = raster->caption;
	int64_t top = (int64_t)(raster->origin.y + raster->figure->height) +
	    raster->margin;

	if (raster->banner.pixels != NULL)
		paint_banner(raster);
	else
		paint_text(raster, raster->title, raster->width / 2,
		    MIN_MARGIN / 2, raster->title_scale, MZ_INK_COLOR);
	for (; caption.len > 0;
	     top += LINE_HEIGHT * (int64_t)raster->caption_scale)
		paint_text(raster, mz_text_line(&caption), raster->width / 2,
		    top, raster->caption_scale, MZ_INK_COLOR);
}

static uint8_t
color_of_wall(const struct mz_raster *raster, uint32_t x)
{
	const struct mz_pos pos = { x, raster->grid_y };

	if (raster->is_hollow &&
	    !mz_shows_wall(&raster->figure->maze->grid, pos))
		return MZ_OUTSIDE_COLOR;
	return MZ_WALL_COLOR;
}

static void
paint_walls_and_floor(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint64_t *row = mz_grid_row(grid, raster->grid_y);
	const uint8_t *heat = figure->heat ?
	    figure->heat + (size_t)raster->grid_y * grid->width :
	    NULL;
	uint8_t *to = raster->pixels + raster->origin.x;

	for (uint32_t x = 0; x < grid->width; x++) {
		uint32_t left = x % 2 == 1 ? figure->corridor : figure->wall;
		uint8_t color =
		    mz_bit(row, x) ? MZ_FLOOR_COLOR : color_of_wall(raster, x);

		if (heat != NULL && heat[x] > 0)
			color = (uint8_t)(MZ_HEAT_COLOR - 1 + heat[x]);
		for (; left > 0; left--)
			*to++ = color;
	}
}

/* Returns the pixels that the route's stroke covers across a row or column. */
static struct span
route_span(const struct mz_figure *figure, uint32_t line)
{
	const uint64_t edge = mz_edge(figure, line);
	const uint64_t size = mz_edge(figure, line + 1) - edge;
	const uint64_t width =
	    MZ_MAX(MZ_MIN((uint64_t)mz_route_width(figure), size), 1);
	const int64_t from = (int64_t)(edge + (size - width) / 2);

	return (struct span){ from, from + (int64_t)width };
}

/* At each of its positions the route is a square, with an arm towards each
 * neighbour that is also on the route. */
static void
paint_route(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const int64_t y = raster->y - raster->origin.y;
	const struct span down = route_span(figure, raster->grid_y);
	const bool above = y < down.from, below = y >= down.end;

	for (struct mz_pos pos = { 0, raster->grid_y };
	     pos.x < raster->route.width; pos.x++) {
		struct span across;
		unsigned arms;

		if (!mz_grid_get(&raster->route, pos))
			continue;
		arms = mz_grid_ways(&raster->route, pos);
		if ((above && !(arms >> MZ_NORTH & 1)) ||
		    (below && !(arms >> MZ_SOUTH & 1)))
			continue;
		across = route_span(figure, pos.x);
		if (!above && !below && arms >> MZ_WEST & 1)
			across.from = (int64_t)mz_edge(figure, pos.x);
		if (!above && !below && arms >> MZ_EAST & 1)
			across.end = (int64_t)mz_edge(figure, pos.x + 1);
		fill(raster, raster->origin.x + across.from,
		    raster->origin.x + across.end, MZ_ROUTE_COLOR);
	}
}

/* With no margin to stand in, a symbol in a gap is moved in until all of it
 * shows. */
static double
keep_inside(double middle, double radius, uint32_t size)
{
	return MZ_MAX(MZ_MIN(middle, size - radius), radius);
}

static void
paint_shape(const struct mz_raster *raster, enum mz_shape shape,
    struct mz_point centre, double r, unsigned color)
{
	const double dy = (raster->y + 0.5 - centre.y) / r;

	for (int64_t at = (int64_t)(centre.x - r);
	     dy >= -1 && dy <= 1 && (double)at < centre.x + r; at++)
		if (r < MIN_SHAPED_RADIUS ||
		    mz_shape_covers(
			shape, ((double)at + 0.5 - centre.x) / r, dy))
			fill(raster, at, at + 1, color);
}

bool
mz_raster_can_outline(const struct mz_figure *figure)
{
	return mz_symbol_radius(figure, &mz_start_symbol) >= MIN_SHAPED_RADIUS;
}

/* Ends in the usual gaps have white letters. All that is dark is then wall, so
 * the picture can be read exactly even after an editor has dropped its note. */
static enum mz_color
color_of_label(const struct mz_raster *raster, const struct mz_symbol *symbol)
{
	const bool is_light = mz_is_end(symbol) && !raster->outlined &&
	    raster->theme == NULL && !mz_maze_shows_ends(raster->figure->maze);

	return is_light ? MZ_WHITE : MZ_LABEL_COLOR;
}

/* A crowded symbol stays large enough for its label. */
static double
radius_of(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	const double radius = MZ_MAX(mz_symbol_radius(figure, symbol), 0.5);

	if (!symbol->is_crowded || symbol->is_badge || *symbol->label == '\0')
		return radius;
	return MZ_MIN(MZ_MAX(radius, MIN_LABELLED_RADIUS),
	    mz_symbol_radius(figure, &mz_door_symbol));
}

static void
paint_symbol(struct mz_raster *raster, const struct mz_symbol *symbol)
{
	const double r = radius_of(raster->figure, symbol);
	const struct mz_point at =
	    mz_symbol_centre(raster->figure, symbol, raster->margin > 0);
	const struct mz_point centre = { keep_inside(raster->origin.x + at.x, r,
					     raster->width),
		keep_inside(raster->origin.y + at.y, r, raster->height) };
	const uint32_t scale = (uint32_t)(r / MIN_LABELLED_RADIUS) /
	    (uint32_t)MZ_MAX(mz_composed_length(mz_text_of(symbol->label)), 1);
	const bool is_key = symbol->shape == MZ_KEY && r >= MIN_SHAPED_RADIUS;
	const struct mz_shape_part whole = { symbol->shape, { 0, 0 }, 1 };
	const struct mz_shape_part *parts = is_key ? mz_key_parts : &whole;
	const struct mz_point middle = mz_along(centre, parts->at, r);
	const int64_t label_top = (int64_t)middle.y -
	    (2 * MZ_FONT_TOP + MZ_CAPITAL_HEIGHT) * (int64_t)scale / 2;
	const bool has_rim = raster->outlined && *symbol->label != '\0';

	if (has_rim && !mz_raster_can_outline(raster->figure))
		return;
	for (size_t i = 0; i < (is_key ? MZ_KEY_PARTS : 1); i++)
		paint_shape(raster, parts[i].shape,
		    mz_along(centre, parts[i].at, r), parts[i].radius * r,
		    has_rim ? MZ_BLACK : symbol->color);
	if (has_rim)
		paint_shape(raster, parts->shape, middle,
		    parts->radius * r - MZ_MAX(r / 8, 1.2), MZ_WHITE);
	if (scale > 0)
		paint_text(raster, mz_text_of(symbol->label), (int64_t)middle.x,
		    label_top, scale, color_of_label(raster, symbol));
}

/* No symbol reaches more than one row of the grid from its own. */
static bool
is_near(const struct mz_raster *raster, size_t symbol)
{
	const struct mz_symbols *symbols = &raster->figure->symbols;

	return symbol < symbols->count &&
	    symbols->items[symbol].pos.y <= raster->grid_y + 1;
}

static void
paint_symbols(struct mz_raster *raster)
{
	const struct mz_symbol *symbols = raster->figure->symbols.items;

	while (is_near(raster, raster->first_symbol) &&
	    symbols[raster->first_symbol].pos.y + 1 < raster->grid_y)
		raster->first_symbol++;
	for (enum mz_layer layer = 0; layer < MZ_LAYERS; layer++)
		for (size_t i = raster->first_symbol; is_near(raster, i); i++)
			if (mz_layer_of(&symbols[i]) == layer)
				paint_symbol(raster, &symbols[i]);
}

/* Whether the pixel rows within this row of the grid may differ from each
 * other. In a PBM they do as soon as anything is dithered. */
static bool
is_decorated_row(const struct mz_raster *raster)
{
	return raster->figure->route || is_near(raster, raster->first_symbol) ||
	    (raster->outlined && !mz_raster_is_plain(raster));
}

/* When the image is read back, only the top-left pixel of each position is
 * looked at. This repaints any such pixel that a route, symbol or label has
 * made dark on floor or light on a wall. In a PNG only black is dark; in a PBM
 * any colour may be dithered to black. A PBM has no second white for the
 * outside of a shape, so there these pixels stay black. */
static void
restore_corners(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint64_t *row = mz_grid_row(grid, raster->grid_y);

	if (raster->outlined && figure->corridor < MZ_MIN_READABLE_CORRIDOR)
		return;
	for (uint32_t x = 0; x < grid->width; x++) {
		uint8_t *pixel =
		    raster->pixels + raster->origin.x + mz_edge(figure, x);

		if (!mz_bit(row, x))
			*pixel = raster->outlined ? MZ_BLACK :
						    color_of_wall(raster, x);
		else if (*pixel == MZ_WALL_COLOR || *pixel == MZ_LABEL_COLOR ||
		    raster->outlined)
			*pixel = MZ_FLOOR_COLOR;
	}
}

bool
mz_raster_next(struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	/* Above the figure, this wraps round to more than its height. */
	const uint64_t down = (uint64_t)raster->y - raster->origin.y;
	const bool in_figure = down < figure->height;
	bool changed;

	if (in_figure && down == mz_edge(figure, raster->grid_y + 1))
		raster->grid_y++;
	changed = !in_figure || down == mz_edge(figure, raster->grid_y) ||
	    is_decorated_row(raster);
	if (changed) {
		fill(raster, 0, raster->width,
		    mz_raster_color(raster, MZ_GROUND_COLOR));
		if (in_figure) {
			paint_walls_and_floor(raster);
			paint_route(raster);
		} else {
			paint_title_and_caption(raster);
		}
		paint_symbols(raster);
	}
	if (in_figure && down == mz_edge(figure, raster->grid_y) &&
	    is_decorated_row(raster))
		restore_corners(raster);
	raster->y++;
	return changed;
}
