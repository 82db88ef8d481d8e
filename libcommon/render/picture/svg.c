/* One maze as an SVG, between its title and its caption. */
#include "codec/helvetica.h"
#include "render/draw.h"
#include "render/picture/svg_canvas.h"

/* A picture is widened rather than have smaller letters than these. */
#define SMALLEST_TITLE 12.0
#define SMALLEST_CAPTION 8.0

/* Returns the width that a line needs at size 1, even in a font that is a good
 * deal wider than Helvetica. */
static double
room_for(struct mz_text line)
{
	return 1.2 * mz_helvetica_width(line);
}

static double
room_for_lines(struct mz_text lines)
{
	double widest = 0;

	while (lines.len > 0) {
		const double room = room_for(mz_text_line(&lines));

		widest = MZ_MAX(widest, room);
	}
	return widest;
}

static double
fitting_size(double room, double width, double usual, double smallest)
{
	const double size = room * usual > width ? width / room : usual;

	return MZ_MAX(size, smallest);
}

static void
put_head(const struct mz_render *render, const struct mz_seed *seed,
    double width, double height)
{
	struct mz_sink *out = render->out;

	mz_puts(out, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
	mz_put_svg_attribute(out, "width", width);
	mz_put_svg_attribute(out, "height", height);
	mz_putf(out, " viewBox=\"0 0 %.0f %.0f\">\n<title>", width, height);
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

static double
round_down(double length)
{
	return (double)(uint64_t)length;
}

struct layout {
	double width, height;
	double title_size, caption_size;
	double maze_top, caption_top;
};

static struct layout
lay_out(const struct mz_figure *figure, struct mz_text title,
    struct mz_text caption)
{
	const double margin = round_down(mz_figure_margin(figure) + 3);
	const double title_room = room_for(title);
	const double caption_room = room_for_lines(caption);
	const double least_width = round_down(MZ_MAX(
	    title_room * SMALLEST_TITLE, caption_room * SMALLEST_CAPTION));
	const double width =
	    MZ_MAX((double)figure->width + 2 * margin, least_width);
	struct layout layout = {
		.width = width,
		.title_size =
		    fitting_size(title_room, width, width / 16, SMALLEST_TITLE),
		.caption_size = fitting_size(
		    caption_room, width, width / 36, SMALLEST_CAPTION),
		.maze_top = margin,
	};

	if (title.len > 0)
		layout.maze_top += round_down(1.6 * layout.title_size + 1);
	layout.caption_top = layout.maze_top + (double)figure->height + margin;
	layout.height = layout.caption_top;
	if (caption.len > 0)
		layout.height += round_down(3.4 * layout.caption_size + 1);
	return layout;
}

static void
put_svg(const struct mz_render *render, const struct mz_figure *figure,
    struct mz_text caption)
{
	const struct mz_text title = mz_title_of(render);
	const struct layout layout = lay_out(figure, title, caption);
	struct mz_svg_canvas svg = mz_svg_canvas_on(render->out);
	struct mz_canvas *canvas = &svg.canvas;
	struct mz_point at = { layout.width / 2, 1.25 * layout.title_size };

	put_head(render, &figure->maze->seed, layout.width, layout.height);
	if (title.len > 0)
		canvas->label(canvas, at, layout.title_size, title);
	mz_putf(render->out, "<g transform=\"translate(%.0f %.0f)\">\n",
	    (layout.width - (double)figure->width) / 2, layout.maze_top);
	mz_draw_figure(canvas, figure);
	mz_puts(render->out, "</g>\n");
	at.y = layout.caption_top;
	while (caption.len > 0) {
		at.y += 1.3 * layout.caption_size;
		canvas->label(
		    canvas, at, layout.caption_size, mz_text_line(&caption));
	}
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
