/* A PNG of the maze's own picture, with the route and ends painted on. */
#include "render/image/over.h"
#include "render/image/rgb_png.h"
#include "render/render.h"

static bool
render_over(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (!mz_draw_over(drawing->backdrop, drawing->map, drawing->maze,
		!render->options->no_solution, render->err))
		return false;
	return mz_put_rgb_png(
	    render->out, drawing->backdrop, mz_text_of(""), render->err);
}

const struct mz_renderer mz_over_renderer = { .name = "png over a picture",
	.extension = ".png",
	.traits = MZ_BINARY,
	.draw = render_over };
