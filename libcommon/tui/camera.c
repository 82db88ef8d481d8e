#include "tui/camera.h"

#include "render/draw.h"
#include "render/image/image.h"
#include "render/image/pixel_canvas.h"

/* A picture is shrunk towards this many pixels a side, to suit a slide. */
#define USUAL_LONGEST 1200U

static const struct mz_text no_text = { "", 0 };

/* Returns the options for the same figure, with thinner lines. */
static struct mz_figure_options
shrink(const struct mz_figure *figure, struct mz_figure_options options)
{
	const uint64_t longest = MZ_MAX(figure->width, figure->height);
	const uint32_t least =
	    figure->maze->graph != NULL ? MZ_LEAST_SLANTED_PITCH : 2;
	const uint32_t fitting = (uint32_t)((figure->wall + figure->corridor) *
	    USUAL_LONGEST / longest);
	const uint32_t pitch = MZ_MAX(fitting, least);

	options.wall = figure->thin ? MZ_MAX(pitch / 10, 1) : pitch / 2;
	options.corridor = figure->thin ? pitch - options.wall : options.wall;
	return options;
}

/* A carving at a pixel a position has no symbols, like its PNG. */
static bool
fit_figure(
    struct mz_figure *figure, const struct mz_show *show, struct mz_error *err)
{
	const struct mz_figure_options options = { .route = true };

	*figure = mz_bare_figure(show->maze, options);
	if (MZ_MAX(figure->width, figure->height) > USUAL_LONGEST)
		*figure = mz_bare_figure(show->maze, shrink(figure, options));
	return (show->kind == MZ_CARVING && figure->corridor == 1) ||
	    mz_add_symbols(figure, err);
}

static bool
check_size(struct mz_point size, struct mz_error *err)
{
	if (MZ_MAX(size.x, size.y) <= MZ_GIF_LONGEST_SIDE &&
	    size.x * size.y <= (double)MZ_MAX_COLOR_PIXELS)
		return true;
	return mz_fail(err, MZ_USAGE,
	    "the GIF would be %.0f by %.0f pixels, past 65,535 a side "
	    "or " MZ_COLOR_PIXELS_LIMIT,
	    size.x, size.y);
}

static bool
measure(struct mz_camera *camera, struct mz_error *err)
{
	const struct mz_figure *figure = &camera->figure;
	struct mz_point size = { (double)figure->width,
		(double)figure->height };
	struct mz_raster raster = { 0 };
	bool ok = check_size(size, err);

	if (figure->maze->graph != NULL) {
		camera->layout = mz_lay_out(figure, no_text, no_text, true);
		size = (struct mz_point){ camera->layout.width,
			camera->layout.height };
	} else if (ok) {
		ok = mz_raster_init(&raster, figure, no_text, no_text, err);
		size = (struct mz_point){ raster.width, raster.height };
		mz_raster_free(&raster);
	}
	if (!ok || !check_size(size, err))
		return false;
	camera->width = (uint32_t)size.x;
	camera->height = (uint32_t)size.y;
	return true;
}

bool
mz_camera_init(
    struct mz_camera *camera, const struct mz_show *show, struct mz_error *err)
{
	const struct mz_grid *grid = &show->maze->grid;

	*camera = (struct mz_camera){ 0 };
	if (!fit_figure(&camera->figure, show, err) || !measure(camera, err))
		return false;
	camera->pixels = mz_alloc(camera->width, camera->height, err);
	camera->tints = mz_alloc(grid->width, grid->height, err);
	camera->palette = mz_alloc(1, sizeof *camera->palette, err);
	if (camera->pixels == NULL || camera->tints == NULL ||
	    camera->palette == NULL)
		return false;
	mz_film_palette_init(camera->palette);
	return true;
}

static uint8_t
tint_of(enum mz_color color)
{
	return color == MZ_WHITE ? 0 : (uint8_t)(color - MZ_HEAT_COLOR + 1);
}

/* Where a search's frontier is a passage as thin as a wall, the cell beyond
 * shows it too. */
static enum mz_shade
shade_in_picture(
    const struct mz_playback *playback, struct mz_pos pos, bool has_thin_nodes)
{
	const struct mz_grid *grid = &playback->maze.grid;
	const enum mz_shade shade = mz_shade_of(playback, mz_node_at(pos));

	if (shade != MZ_SHADE_FLOOR || !has_thin_nodes ||
	    playback->has_walker || !mz_is_cell(pos))
		return shade;
	for (unsigned ways = mz_grid_ways(grid, pos); ways != 0;
	     ways &= ways - 1)
		if (mz_shade_of(playback,
			mz_node_at(mz_step(pos, mz_lowest_bit(ways)))) ==
		    MZ_SHADE_FRONTIER)
			return MZ_SHADE_FRONTIER;
	return shade;
}

/* A walker's last two places are tinted, since one may be as thin as a wall. */
static void
lay_tints(struct mz_camera *camera, const struct mz_playback *playback)
{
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
	    camera->figure.corridor > camera->figure.wall &&
	    playback->show->kind != MZ_CARVING;
	const struct mz_pos spots[] = { mz_pos_of(playback->spot),
		mz_pos_of(
		    has_thin_nodes ? playback->last_spot : playback->spot) };
	uint8_t *to = camera->tints;

	for (struct mz_pos pos = { 0, 0 }; pos.y < maze->grid.height; pos.y++)
		for (pos.x = 0; pos.x < maze->grid.width; pos.x++)
			*to++ = tints[shade_in_picture(
			    playback, pos, has_thin_nodes)];
	for (size_t i = 0; playback->has_walker && i < MZ_COUNT(spots); i++)
		camera->tints[(size_t)spots[i].y * maze->grid.width +
		    spots[i].x] = tint_of(MZ_WALKER_COLOR);
}

/* The raster is laid out with the symbols, so that every frame has one size. */
static bool
paint_squares(struct mz_camera *camera, struct mz_figure *figure,
    bool shows_symbols, struct mz_error *err)
{
	struct mz_raster raster = { .is_hollow = shows_symbols &&
		    figure->symbols.count > 0 && mz_hides_some_wall(figure) };
	const bool ok = mz_raster_init(&raster, figure, no_text, no_text, err);

	if (!shows_symbols)
		figure->symbols.count = 0;
	for (uint32_t y = 0; ok && y < camera->height; y++) {
		mz_raster_next(&raster);
		memcpy(camera->pixels + (size_t)y * camera->width,
		    raster.pixels, camera->width);
	}
	mz_raster_free(&raster);
	return ok;
}

static bool
paint_cells(struct mz_camera *camera, const struct mz_figure *figure,
    struct mz_error *err)
{
	struct mz_pixel_canvas canvas;

	if (mz_pixel_canvas_init(&canvas, camera->width, camera->height, err)) {
		canvas.origin = camera->layout.origin;
		mz_draw_figure(&canvas.canvas, figure);
		mz_index_pixels(camera->palette, canvas.pixels.rgb,
		    (size_t)camera->width * camera->height, camera->pixels);
	}
	mz_pixel_canvas_free(&canvas);
	return err->status == MZ_OK;
}

bool
mz_take_picture(struct mz_camera *camera, const struct mz_playback *playback,
    bool with_tints, struct mz_error *err)
{
	const bool shows_symbols =
	    playback->show->kind != MZ_CARVING || mz_playback_is_over(playback);
	struct mz_figure figure = camera->figure;

	figure.maze = &playback->maze;
	figure.plan.graph = playback->maze.graph;
	figure.route = playback->maze.route.known;
	if (with_tints) {
		lay_tints(camera, playback);
		figure.heat = camera->tints;
	}
	if (playback->maze.graph == NULL)
		return paint_squares(camera, &figure, shows_symbols, err);
	if (!shows_symbols)
		figure.symbols.count = 0;
	return paint_cells(camera, &figure, err);
}

void
mz_camera_free(struct mz_camera *camera)
{
	mz_figure_free(&camera->figure);
	mz_free(camera->pixels);
	mz_free(camera->tints);
	mz_free(camera->palette);
}
