/* SVG in plain attributes, with no style sheet, so that any program shows it
 * alike. */
#include "render/draw.h"
#include "render/picture/image.h"
#include "stats/lines.h"
#include "stats/measure.h"

/* A picture is widened rather than have smaller letters than these. */
#define SMALLEST_TITLE 12.0
#define SMALLEST_CAPTION 8.0

/* As ASCII. What XML cannot hold, and what a terminal might obey, is replaced.
 */
static void
put_xml(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text);

		if (mz_is_control(code) || !mz_is_unicode(code) ||
		    code == 0xFFFE || code == 0xFFFF)
			code = mz_is_space(code) ? ' ' : 0xFFFD;
		if (code == '&' || code == '<' || code == '>')
			mz_puts(out,
			    code == '&'	    ? "&amp;" :
				code == '<' ? "&lt;" :
					      "&gt;");
		else if (code < 0x80)
			mz_putc(out, (char)code);
		else
			mz_putf(out, "&#%lu;", (unsigned long)code);
	}
}

static void
put_attribute(struct mz_sink *out, const char *name, double value)
{
	mz_putf(out, " %s=\"", name);
	mz_put_length(out, value);
	mz_putc(out, '"');
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	mz_putf(canvas->out, "<path %s=\"#%06lx\"",
	    pen.width > 0 ? "fill=\"none\" stroke" : "fill",
	    (unsigned long)mz_rgb(pen.color));
	if (pen.width > 0) {
		put_attribute(canvas->out, "stroke-width", pen.width);
		mz_putf(canvas->out, " stroke-linecap=\"%s\"",
		    pen.round ? "round" : "square");
	}
	mz_puts(canvas->out, " d=\"");
}

static void
end_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	(void)pen;
	mz_puts(canvas->out, "\"/>\n");
}

static void
put_label(struct mz_canvas *canvas, double x, double y, double size,
    struct mz_text text)
{
	mz_puts(canvas->out, "<text xml:space=\"preserve\"");
	put_attribute(canvas->out, "x", x);
	put_attribute(canvas->out, "y", y);
	put_attribute(canvas->out, "font-size", size);
	mz_puts(canvas->out,
	    " text-anchor=\"middle\" font-family=\"Helvetica, Arial, "
	    "sans-serif\">");
	put_xml(canvas->out, text);
	mz_puts(canvas->out, "</text>\n");
}

/* At size 1, even in a font a good deal wider than Helvetica. */
static double
room_for(struct mz_text line)
{
	return 1.2 * mz_sans_width(line);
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
	put_attribute(out, "width", width);
	put_attribute(out, "height", height);
	mz_putf(out, " viewBox=\"0 0 %.0f %.0f\">\n<title>", width, height);
	put_xml(out,
	    render->options->title ? mz_title_of(render) : mz_text_of("Maze"));
	mz_puts(out, "</title>\n");
	if (seed->kind != MZ_SEED_NONE) {
		mz_puts(out, "<desc>seed: ");
		put_xml(out, mz_text_in(&seed->spelling));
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
	struct mz_canvas canvas = { render->out, { "M", "L", "C" }, false,
		begin_path, end_path, put_label };
	const struct mz_text title = mz_title_of(render);
	const double margin = (double)(uint64_t)(mz_figure_margin(figure) + 3);
	const double title_room = room_for(title),
		     caption_room = room_for_lines(caption);
	const double words = (double)(uint64_t)MZ_MAX(
	    title_room * SMALLEST_TITLE, caption_room * SMALLEST_CAPTION);
	const double width = MZ_MAX((double)figure->width + 2 * margin, words);
	const double large =
	    fitting_size(title_room, width, width / 16, SMALLEST_TITLE);
	const double small =
	    fitting_size(caption_room, width, width / 36, SMALLEST_CAPTION);
	const double top =
	    margin + (title.len > 0 ? (double)(uint64_t)(1.6 * large + 1) : 0);
	double y = top + (double)figure->height + margin;

	put_head(render, &figure->maze->seed, width,
	    y + (caption.len > 0 ? (double)(uint64_t)(3.4 * small + 1) : 0));
	if (title.len > 0)
		put_label(&canvas, width / 2, 1.25 * large, large, title);
	mz_putf(render->out, "<g transform=\"translate(%.0f %.0f)\">\n",
	    (width - (double)figure->width) / 2, top);
	mz_draw_vector(&canvas, figure);
	mz_puts(render->out, "</g>\n");
	while (caption.len > 0)
		put_label(&canvas, width / 2, y += 1.3 * small, small,
		    mz_text_line(&caption));
	mz_puts(render->out, "</svg>\n");
}

bool
mz_render_svg(struct mz_render *render, struct mz_maze *maze)
{
	struct mz_sink caption = { 0 };
	struct mz_figure figure;
	bool ok = mz_figure_init(
	    &figure, maze, mz_figure_options(render->options), render->err);

	if (maze->has_stats)
		mz_put_stat_lines(&caption, &maze->stats);
	ok = ok && mz_sink_check(&caption, render->err);
	if (ok)
		put_svg(render, &figure, mz_text_in(&caption));
	mz_sink_free(&caption);
	mz_figure_free(&figure);
	return ok && mz_sink_check(render->out, render->err);
}
