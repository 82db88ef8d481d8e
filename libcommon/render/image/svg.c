/* One maze as an SVG, between its title and its caption. */
#include "render/draw.h"
#include "render/image/layout.h"
#include "render/image/svg_canvas.h"

static void
put_head(const struct mz_render *render, const struct mz_seed *seed,
    double width, double height)
{
	struct mz_sink *out = render->out;

	mz_put_svg_tag(out, (struct mz_point){ width, height }, 1,
	    render->options->pixel_size);
	mz_puts(out, "<title>");
	mz_put_xml(out,
	    render->options->title ? mz_title_of(render) : mz_text_of("Maze"));
	mz_puts(out, "</title>\n");
	if (seed->kind != MZ_SEED_NONE) {
		mz_puts(out, "<desc>seed: ");
		mz_put_xml(out, mz_text_in(&seed->spelling));
		mz_puts(out, "</desc>\n");
	}
	mz_putf(out,
	    "<rect width=\"%.0f\" height=\"%.0f\" fill=\"#ffffff\"/>\n", width,
	    height);
}

static void
put_svg(const struct mz_render *render, const struct mz_figure *figure,
    struct mz_text caption)
{
	const struct mz_text title = mz_title_of(render);
	const struct mz_layout layout =
	    mz_lay_out(figure, title, caption, false);
	struct mz_svg_canvas svg = mz_svg_canvas_on(render->out);

	put_head(render, &figure->maze->seed, layout.width, layout.height);
	mz_draw_title(&svg.canvas, &layout, title);
	mz_putf(render->out, "<g transform=\"translate(%.0f %.0f)\">\n",
	    layout.origin.x, layout.origin.y);
	mz_draw_figure(&svg.canvas, figure);
	mz_puts(render->out, "</g>\n");
	mz_draw_caption(&svg.canvas, &layout, caption);
	mz_puts(render->out, "</svg>\n");
}

bool
mz_render_svg(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_figure figure;
	const bool ok = mz_figure_init(&figure, drawing->maze,
	    mz_figure_options(render->options, drawing), render->err);

	if (ok)
		put_svg(render, &figure, drawing->caption);
	mz_figure_free(&figure);
	return ok && mz_sink_check(render->out, render->err);
}
