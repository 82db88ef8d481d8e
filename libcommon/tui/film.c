/* Each frame is drawn just as a PNG of its maze is, at the size of the finished
 * maze. */
#include "tui/show.h"

#include "base/bits.h"
#include "codec/gif.h"
#include "render/draw.h"
#include "render/image/image.h"
#include "render/image/pixel_canvas.h"
#include "render/palette.h"

/* A GIF has too few colours for all that anti-aliasing makes. Each enum
 * mz_color is its own index in this palette, and some blends come after them.
 */

#define CACHE_SIZE 4096U

struct film_palette {
	uint32_t colors[MZ_GIF_COLORS];
	unsigned count;

	/* A cache of nearest(). An entry is an RGB colour, shifted left by 8,
	 * and its index. */
	uint32_t cache[CACHE_SIZE];
};

static void
add_blends(
    struct film_palette *palette, unsigned from, unsigned to, unsigned parts)
{
	for (unsigned part = 1; part < parts && palette->count < MZ_GIF_COLORS;
	     part++)
		palette->colors[palette->count++] =
		    mz_blend(mz_rgb(from), mz_rgb(to), part, parts);
}

/* The palette must be zeroed. Walls and letters are black, and they and the
 * route may lie on any floor. */
static void
film_palette_init(struct film_palette *palette)
{
	for (; palette->count < MZ_SHOW_COLORS; palette->count++)
		palette->colors[palette->count] = mz_rgb(palette->count);
	add_blends(palette, MZ_WHITE, MZ_BLACK, 32);
	for (unsigned color = MZ_ROUTE_COLOR; color < MZ_HEAT_COLOR; color++) {
		add_blends(palette, color, MZ_BLACK, 6);
		add_blends(palette, color, MZ_WHITE, 8);
	}
	for (unsigned color = MZ_ROCK_COLOR; color < MZ_SHOW_COLORS; color++) {
		add_blends(palette, color, MZ_BLACK, 8);
		add_blends(palette, color, MZ_WHITE, 4);
		add_blends(palette, color, MZ_ROUTE_COLOR, 4);
	}
}

static uint32_t
nearest(const struct film_palette *palette, const uint8_t rgb[3])
{
	uint32_t best = 0;
	int32_t least = INT32_MAX;

	for (uint32_t i = 0; i < palette->count; i++) {
		const int32_t color = (int32_t)palette->colors[i];
		const int32_t red = (color >> 16 & 0xFF) - rgb[0];
		const int32_t green = (color >> 8 & 0xFF) - rgb[1];
		const int32_t blue = (color & 0xFF) - rgb[2];
		const int32_t distance =
		    red * red + green * green + blue * blue;

		if (distance < least) {
			least = distance;
			best = i;
		}
	}
	return best;
}

/* Maps RGB pixels to their nearest colours. A cache entry that is still 0 is
 * valid, since black has index 0. */
static void
index_pixels(struct film_palette *palette, const uint8_t *rgb, size_t count,
    uint8_t *indices)
{
	for (size_t i = 0; i < count; i++, rgb += 3) {
		const uint32_t color =
		    (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
		uint32_t *entry =
		    &palette->cache[mz_mix_bits(color) % CACHE_SIZE];

		if (*entry >> 8 != color)
			*entry = color << 8 | nearest(palette, rgb);
		indices[i] = (uint8_t)*entry;
	}
}

/* A picture is shrunk towards this many pixels a side, to suit a slide. */
#define USUAL_LONGEST 1200U

static const struct mz_text no_text = { "", 0 };

/* A carving at a pixel a position has no symbols, like its PNG. */
static bool
fit_figure(
    struct mz_figure *figure, const struct mz_show *show, struct mz_error *err)
{
	struct mz_figure_options options = { .route = true };
	const struct mz_figure usual = mz_bare_figure(show->maze, options);
	const uint64_t longest = MZ_MAX(usual.width, usual.height);
	const uint32_t least =
	    show->maze->graph != NULL ? MZ_MIN_SLANTED_PITCH : 2;

	if (longest > USUAL_LONGEST) {
		const uint32_t fitting =
		    (uint32_t)((usual.wall + usual.corridor) * USUAL_LONGEST /
			longest);
		const uint32_t pitch = MZ_MAX(fitting, least);

		options.wall = usual.thin ? MZ_MAX(pitch / 10, 1) : pitch / 2;
		options.corridor =
		    usual.thin ? pitch - options.wall : options.wall;
	}
	*figure = mz_bare_figure(show->maze, options);
	return (show->kind == MZ_CARVING && figure->corridor == 1) ||
	    mz_add_symbols(figure, err);
}

/* Sets the size of each frame, unless it is too large. */
static bool
set_size(struct mz_gif *gif, double width, double height, struct mz_error *err)
{
	if (MZ_MAX(width, height) > MZ_GIF_LONGEST_SIDE ||
	    width * height > (double)MZ_MAX_COLOR_PIXELS)
		return mz_fail(err, MZ_USAGE,
		    "the GIF would be %.0f by %.0f pixels, past 65,535 a side "
		    "or " MZ_COLOR_PIXELS_LIMIT,
		    width, height);
	gif->width = (uint32_t)width;
	gif->height = (uint32_t)height;
	return true;
}

struct film {
	struct mz_playback playback;
	struct mz_gif gif; /* with the size of each frame */
	struct mz_error *err;

	uint8_t *pixels; /* indices of the palette, row by row */
	struct film_palette palette;
	struct mz_figure figure;
	struct mz_point origin; /* only if the maze has a graph */
	uint8_t *tints;		/* for each place, as a level of heat */
};

static bool
measure(struct film *film, struct mz_error *err)
{
	const struct mz_figure *figure = &film->figure;
	struct mz_gif *gif = &film->gif;
	struct mz_raster raster = { 0 };
	bool ok;

	if (!set_size(gif, (double)figure->width, (double)figure->height, err))
		return false;
	if (figure->maze->graph != NULL) {
		const struct mz_layout layout =
		    mz_lay_out(figure, no_text, no_text, true);

		film->origin = layout.origin;
		return set_size(gif, layout.width, layout.height, err);
	}
	ok = mz_raster_init(&raster, figure, no_text, no_text, err) &&
	    set_size(gif, raster.width, raster.height, err);
	mz_raster_free(&raster);
	return ok;
}

/* mz_put_film() frees the film, whether or not this succeeds. */
static bool
film_init(struct film *film, const struct mz_show *show, struct mz_error *err)
{
	if (!fit_figure(&film->figure, show, err) || !measure(film, err))
		return false;
	film_palette_init(&film->palette);
	film->pixels = mz_alloc(film->gif.width, film->gif.height, err);
	film->tints =
	    mz_alloc(show->maze->grid.width, show->maze->grid.height, err);
	return film->pixels != NULL && film->tints != NULL &&
	    mz_playback_init(&film->playback, show, err) &&
	    mz_gif_begin(&film->gif, film->palette.colors, err);
}

static uint8_t
tint_of(enum mz_color color)
{
	return color == MZ_WHITE ? 0 : (uint8_t)(color - MZ_HEAT_COLOR + 1);
}

/* A frontier node that is as thin as a wall would be hard to see, so the cell
 * beyond it is shaded as frontier too. */
static enum mz_shade
shade_in_picture(
    const struct mz_playback *playback, struct mz_pos pos, bool has_thin_nodes)
{
	const enum mz_shade shade = mz_shade_of(playback, mz_node_at(pos));

	if (shade != MZ_SHADE_FLOOR || !has_thin_nodes ||
	    playback->has_walker || !mz_is_cell(pos))
		return shade;
	for (unsigned ways = mz_grid_ways(&playback->maze.grid, pos); ways != 0;
	     ways &= ways - 1)
		if (mz_shade_of(playback,
			mz_node_at(mz_step(pos, mz_lowest_bit(ways)))) ==
		    MZ_SHADE_FRONTIER)
			return MZ_SHADE_FRONTIER;
	return shade;
}

/* A walker's last two places are tinted, since one may be as thin as a wall. */
static void
lay_tints(struct film *film)
{
	const struct mz_playback *playback = &film->playback;
	const struct mz_maze *maze = &playback->maze;
	const uint8_t tints[] = {
		[MZ_SHADE_FLOOR] = tint_of(MZ_WHITE),
		[MZ_SHADE_ROCK] =
		    tint_of(maze->graph != NULL ? MZ_ROCK_COLOR : MZ_WHITE),
		[MZ_SHADE_FRONTIER] = tint_of(MZ_FRONTIER_COLOR),
		[MZ_SHADE_EXPLORED] = tint_of(MZ_EXPLORED_COLOR),
		[MZ_SHADE_FILLED] = tint_of(MZ_FILLED_COLOR),
	};
	const bool has_thin_nodes = maze->graph == NULL &&
	    film->figure.corridor > film->figure.wall &&
	    playback->show->kind != MZ_CARVING;
	const struct mz_pos spots[] = { mz_pos_of(playback->focus),
		mz_pos_of(has_thin_nodes ? playback->previous_focus :
					   playback->focus) };
	uint8_t *to = film->tints;

	foreach_pos (pos, maze->grid.width, maze->grid.height)
		*to++ = tints[shade_in_picture(playback, pos, has_thin_nodes)];
	for (size_t i = 0; playback->has_walker && i < MZ_COUNT(spots); i++)
		film->tints[(size_t)spots[i].y * maze->grid.width +
		    spots[i].x] = tint_of(MZ_WALKER_COLOR);
}

/* The raster is laid out with the symbols, so that every frame has one size. */
static bool
paint_squares(struct film *film, struct mz_figure *figure, bool shows_symbols)
{
	struct mz_raster raster = { .is_hollow = shows_symbols &&
		    figure->symbols.count > 0 && mz_hides_some_wall(figure) };
	const bool ok =
	    mz_raster_init(&raster, figure, no_text, no_text, film->err);

	if (!shows_symbols)
		figure->symbols.count = 0;
	for (uint32_t y = 0; ok && y < film->gif.height; y++) {
		mz_raster_next(&raster);
		memcpy(film->pixels + (size_t)y * film->gif.width,
		    raster.pixels, film->gif.width);
	}
	mz_raster_free(&raster);
	return ok;
}

static bool
paint_cells(struct film *film, struct mz_figure *figure, bool shows_symbols)
{
	struct mz_error *err = film->err;
	struct mz_pixels pixels = { 0 };
	struct mz_pixel_canvas canvas = { 0 };

	if (!shows_symbols)
		figure->symbols.count = 0;
	if (mz_white_pixels(&pixels, film->gif.width, film->gif.height, err) &&
	    mz_pixel_canvas_init(&canvas, &pixels, err)) {
		canvas.stroker.origin = film->origin;
		mz_draw_figure(&canvas.stroker.canvas, figure);
		index_pixels(&film->palette, pixels.rgb,
		    (size_t)film->gif.width * film->gif.height, film->pixels);
	}
	mz_pixel_canvas_free(&canvas);
	mz_pixels_free(&pixels);
	return err->status == MZ_OK;
}

/* Without tints, the last step is the plain finished picture. */
static bool
add_frame(struct film *film, uint64_t step, bool with_tints, uint64_t delay)
{
	const struct mz_playback *playback = &film->playback;
	struct mz_figure figure = film->figure;
	bool shows_symbols;

	if (!mz_playback_seek(&film->playback, step, film->err))
		return false;
	shows_symbols =
	    playback->show->kind != MZ_CARVING || mz_playback_is_over(playback);
	figure.maze = &playback->maze;
	figure.plan.graph = playback->maze.graph;
	figure.route = playback->maze.route.known;
	if (with_tints) {
		lay_tints(film);
		figure.heat = film->tints;
	}
	if (!(playback->maze.graph == NULL ? paint_squares : paint_cells)(
		film, &figure, shows_symbols))
		return false;
	mz_gif_add_frame(
	    &film->gif, film->pixels, (uint16_t)MZ_MIN(delay, UINT16_MAX));
	return mz_sink_check(film->gif.out, film->err);
}

#define MAX_FRAMES 298U
#define MIN_FRAMES 20U

/* A film has fewer frames if it would otherwise take more pixels than this to
 * draw. An anti-aliased pixel counts as several. */
#define PIXELS_A_FILM 500000000U
#define COST_OF_SMOOTH_PIXEL 8U

/* These are in hundredths of a second. Browsers slow down a shorter frame. */
#define SHORTEST_DELAY 2U
#define RESULT_DELAY 200U
#define LAST_DELAY 300U

/* The steps before the last are shared out evenly among the frames. */
static bool
add_frames(
    struct film *film, const struct mz_show *show, struct mz_progress *progress)
{
	const uint64_t last = mz_last_step(show), steps = last - 1;
	const uint64_t speed =
	    show->speed > 0 ? show->speed : mz_default_speed(show);
	const uint64_t length = 100 * steps / speed;
	const uint64_t cost = (uint64_t)film->gif.width * film->gif.height *
	    (film->figure.maze->graph != NULL ? COST_OF_SMOOTH_PIXEL : 1);
	const uint64_t affordable =
	    MZ_MIN(MZ_MAX(PIXELS_A_FILM / cost, MIN_FRAMES), MAX_FRAMES);
	const uint64_t frames = MZ_MIN(
	    MZ_MIN(steps, affordable), MZ_MAX(length / SHORTEST_DELAY, 1));

	for (uint64_t i = 0; i < frames; i++) {
		const uint64_t delay =
		    (i + 1) * length / frames - i * length / frames;

		mz_report(progress, "drawing", i, frames);
		if (!add_frame(film, 1 + i * steps / frames, true,
			MZ_MAX(delay, SHORTEST_DELAY)))
			return false;
	}
	if (show->kind != MZ_CARVING &&
	    !add_frame(film, last, true, RESULT_DELAY))
		return false;
	return add_frame(film, last, false, LAST_DELAY);
}

bool
mz_put_film(struct mz_sink *out, const struct mz_show *show,
    struct mz_progress *progress, struct mz_error *err)
{
	struct film film = { .gif.out = out, .err = err };
	const bool ok =
	    film_init(&film, show, err) && add_frames(&film, show, progress);

	if (ok)
		mz_gif_end(&film.gif);
	mz_gif_free(&film.gif);
	mz_figure_free(&film.figure);
	mz_free(film.pixels);
	mz_free(film.tints);
	mz_playback_free(&film.playback);
	return ok && mz_sink_check(out, err);
}
