/* Sizes a raster, and places the title, the figure and the caption in it. */
#include "base/bounds.h"
#include "maze/walk.h"
#include "render/image/raster.h"

/* Text grows by a step of scale for each so many pixels of a figure's width. */
#define TITLE_STEP 180U
#define CAPTION_STEP 600U

uint64_t
mz_raster_text_width(struct mz_text text)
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
	    MZ_MAX((uint32_t)mz_figure_margin(figure) + 1, MZ_RASTER_MARGIN) :
	    0;
	uint64_t widest = 0, lines = 0, width, height;

	raster->figure = figure;
	raster->title = title;
	raster->caption = caption;
	for (; caption.len > 0; lines++) {
		const uint64_t line =
		    mz_raster_text_width(mz_text_line(&caption));

		widest = MZ_MAX(widest, line);
	}
	raster->margin = margin;
	raster->title_scale =
	    text_scale(figure->width, mz_raster_text_width(title), TITLE_STEP);
	raster->caption_scale = text_scale(figure->width, widest, CAPTION_STEP);
	raster->origin.y =
	    margin + (title.len > 0 ? MZ_RASTER_LINE * raster->title_scale : 0);
	if (raster->banner.pixels != NULL)
		raster->origin.y =
		    margin + MZ_RASTER_MARGIN / 2 + raster->banner.height;
	widest = MZ_MAX(widest,
	    raster->banner.pixels != NULL ? raster->banner.width :
					    mz_raster_text_width(title));
	width = MZ_MAX(figure->width, widest) + 2 * (uint64_t)margin;
	height = raster->origin.y + figure->height +
	    lines * MZ_RASTER_LINE * raster->caption_scale + margin;
	if (width > MZ_MAX_SIDE || height > MZ_MAX_SIDE ||
	    width * height > MZ_MAX_PIXELS)
		return mz_fail(err, MZ_USAGE,
		    "the image would be %llu by %llu pixels, "
		    "past " MZ_PIXELS_LIMIT
		    ": lower --corridor-width or --wall-width",
		    (unsigned long long)width, (unsigned long long)height);
	raster->width = (uint32_t)width;
	raster->height = (uint32_t)height;
	raster->origin.x = (uint32_t)((width - figure->width) / 2);
	raster->pixels = mz_alloc(width + MZ_RASTER_SLACK, 1, err);
	if (raster->pixels == NULL)
		return false;
	return !figure->route || trace_route(raster, err);
}

void
mz_raster_free(struct mz_raster *raster)
{
	mz_free(raster->pixels);
	mz_free(raster->banner.pixels);
	mz_grid_free(&raster->route);
}
