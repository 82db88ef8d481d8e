/* Draws a maze as an SVG. Elements have plain attributes and no style sheet, so
 * that every viewer shows them alike. Their classes are for the user's own. */
#include "render/draw.h"
#include "render/image/image.h"

#define XLINK "xmlns:xlink=\"http://www.w3.org/1999/xlink\""

/* Writes text as ASCII. What XML cannot hold, and what a terminal might obey,
 * is replaced. */
static void
put_xml(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text);

		if (mz_is_control(code) || !mz_is_unicode(code) ||
		    code == 0xFFFE || code == 0xFFFF)
			code = mz_is_space(code) ? ' ' : 0xFFFD;
		if (code == '&')
			mz_puts(out, "&amp;");
		else if (code == '<')
			mz_puts(out, "&lt;");
		else if (code == '>')
			mz_puts(out, "&gt;");
		else if (code < 0x80)
			mz_putc(out, (char)code);
		else
			mz_putf(out, "&#%lu;", (unsigned long)code);
	}
}

void
mz_put_xml_number(struct mz_sink *out, const char *name, double value)
{
	mz_putc(out, ' ');
	mz_puts(out, name);
	mz_puts(out, "=\"");
	mz_put_decimal(out, value);
	mz_putc(out, '"');
}

void
mz_put_svg_tag(struct mz_sink *out, struct mz_point size, double pixel_size)
{
	mz_puts(out, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
	if (pixel_size > 0) {
		mz_putf(out, " width=\"%.10gmm\" height=\"%.10gmm\"",
		    size.x * pixel_size, size.y * pixel_size);
	} else {
		mz_put_xml_number(out, "width", size.x);
		mz_put_xml_number(out, "height", size.y);
	}
	mz_putf(out, " viewBox=\"0 0 %.14g %.14g\">\n", size.x, size.y);
}

void
mz_mark_svg_layers(struct mz_sink *out, const struct mz_maze *maze)
{
	if (maze->graph != NULL && mz_is_layered(maze->graph))
		mz_putf(out, "<!-- " MZ_LAYERED_MARK " -->\n", 1UL);
}

struct svg_canvas {
	struct mz_canvas canvas;
	struct mz_sink *out;
};

static struct mz_sink *
sink_of(struct mz_canvas *canvas)
{
	return ((struct svg_canvas *)(void *)canvas)->out;
}

static void
add_to_path(
    struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	struct mz_sink *out = sink_of(canvas);
	char *const room =
	    mz_sink_room(out, (size_t)3 * (2 * MZ_DECIMAL_ROOM + 2));
	char *at = room;

	if (room == NULL)
		return;
	*at++ = "MLC"[verb];
	for (unsigned i = 0; i < mz_point_count(verb); i++) {
		at = mz_spell_decimal(at, points[i].x);
		*at++ = ' ';
		at = mz_spell_decimal(at, points[i].y);
		*at++ = ' ';
	}
	out->len += (size_t)(at - 1 - room); /* without the last space */
}

static void
open_element(struct mz_sink *out, const char *name, const char *class)
{
	mz_putf(out, class != NULL ? "<%s class=\"%s\"" : "<%s", name, class);
}

static void
put_color(struct mz_sink *out, const char *name, uint32_t rgb)
{
	mz_putf(out, " %s=\"#%06lx\"", name, (unsigned long)rgb);
}

static const char *
class_of(const struct mz_canvas *canvas, unsigned color)
{
	static const char *const classes[] = { [MZ_WALL_COLOR] = "wall",
		[MZ_FLOOR_COLOR] = "floor",
		[MZ_ROUTE_COLOR] = "route" };

	if (color < MZ_COUNT(classes))
		return classes[color];
	return mz_is_heat(color) ? "heat" : canvas->class;
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_sink *out = sink_of(canvas);

	open_element(out, "path", class_of(canvas, pen.color));
	put_color(out, pen.width > 0 ? "stroke" : "fill",
	    mz_themed_rgb(canvas->theme, pen.color));
	if (pen.width > 0) {
		/* A style sheet that sets a fill must not flood a line. */
		mz_puts(out, " fill=\"none\" fill-opacity=\"0\"");
		mz_put_xml_number(out, "stroke-width", pen.width);
		mz_putf(out, " stroke-linecap=\"%s\"",
		    pen.round ? "round" : "square");
	}
	mz_puts(out, " d=\"");
}

static void
end_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	(void)pen;
	mz_puts(sink_of(canvas), "\"/>\n");
}

/* The class of a disc's letter is on a group round it, so that a style sheet
 * can fill the disc and leave the letter legible. */
static void
put_label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	struct mz_sink *out = sink_of(canvas);
	const bool is_grouped = canvas->class != NULL && canvas->is_on_symbol;

	if (is_grouped)
		mz_putf(out, "<g class=\"%s\">\n", canvas->class);
	open_element(out, "text", is_grouped ? NULL : canvas->class);
	mz_puts(out, " xml:space=\"preserve\"");
	if (is_grouped || mz_label_rgb(canvas) != 0)
		put_color(out, "fill", mz_label_rgb(canvas));
	mz_put_xml_number(out, "x", at.x);
	mz_put_xml_number(out, "y", at.y);
	mz_put_xml_number(out, "font-size", size);
	mz_puts(out,
	    " text-anchor=\"middle\" font-family=\"Helvetica, Arial, "
	    "sans-serif\">");
	put_xml(out, text);
	mz_puts(out, is_grouped ? "</text>\n</g>\n" : "</text>\n");
}

/* Each icon is embedded once, however many ends have it. Its name comes from
 * its pixels, so several mazes can share a web page. */
static void
embed_icon(
    struct mz_sink *out, const struct mz_icon *icon, struct mz_error *err)
{
	struct mz_sink png = { 0 };

	mz_putf(out,
	    "<defs><image " XLINK " id=\"icon-%08lx\" width=\"%lu\" "
	    "height=\"%lu\" xlink:href=\"data:image/png;base64,",
	    (unsigned long)icon->name, (unsigned long)icon->width,
	    (unsigned long)icon->height);
	if (mz_put_icon_png(&png, icon, err))
		mz_put_base64(out, mz_text_in(&png));
	mz_puts(out, "\"/></defs>\n");
	mz_sink_free(&png);
}

static void
put_icon(struct mz_canvas *canvas, const struct mz_icon *icon,
    struct mz_point corner, struct mz_point size)
{
	open_element(sink_of(canvas), "use", canvas->class);
	mz_putf(sink_of(canvas),
	    " " XLINK " xlink:href=\"#icon-%08lx\" transform=\"translate(%.2f "
	    "%.2f) scale(%.6f)\"/>\n",
	    (unsigned long)icon->name, corner.x, corner.y,
	    size.x / icon->width);
}

static void
put_head(const struct mz_render *render, const struct mz_seed *seed,
    const struct mz_layout *layout)
{
	const struct mz_render_options *options = render->options;
	const struct mz_point size = { layout->width, layout->height };
	struct mz_sink *out = render->out;

	mz_put_svg_tag(out, size, options->pixel_size);
	mz_puts(out, "<title>");
	put_xml(out, options->title ? layout->title : mz_text_of("Maze"));
	mz_puts(out, "</title>\n");
	if (seed->kind != MZ_SEED_NONE) {
		mz_puts(out, "<desc>seed: ");
		put_xml(out, mz_text_in(&seed->spelling));
		mz_puts(out, "</desc>\n");
	}
	if (options->theme != NULL && options->theme->ground == MZ_NO_COLOR)
		return;
	mz_putf(out, "<rect class=\"ground\" width=\"%.0f\" height=\"%.0f\"",
	    size.x, size.y);
	put_color(out, "fill", mz_themed_rgb(options->theme, MZ_GROUND_COLOR));
	mz_puts(out, "/>\n");
}

static void
put_svg(const struct mz_render *render, const struct mz_figure *figure,
    struct mz_text caption)
{
	const struct mz_theme *theme = render->options->theme;
	const struct mz_layout layout =
	    mz_lay_out(figure, mz_title_of(render), caption, false);
	struct svg_canvas svg = { { begin_path, add_to_path, end_path,
				      put_label, put_icon, .theme = theme,
				      .has_classes = true },
		render->out };

	put_head(render, &figure->maze->seed, &layout);
	mz_mark_svg_layers(render->out, figure->maze);
	for (unsigned i = 0; i < MZ_ICONS; i++)
		if (mz_has_new_icon(theme, i))
			embed_icon(render->out, &theme->icons[i], render->err);
	mz_draw_title(&svg.canvas, &layout);
	mz_putf(render->out, "<g transform=\"translate(%.0f %.0f)\">\n",
	    layout.origin.x, layout.origin.y);
	mz_draw_figure(&svg.canvas, figure);
	mz_puts(render->out, "</g>\n");
	mz_draw_caption(&svg.canvas, &layout);
	mz_puts(render->out, "</svg>\n");
}

bool
mz_render_svg(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_figure figure;

	if (mz_figure_init(&figure, drawing->maze,
		mz_figure_options(render->options, drawing), render->err) &&
	    mz_place_icons(&figure, render->options->theme, render->err))
		put_svg(render, &figure, drawing->caption);
	mz_figure_free(&figure);
	return mz_sink_check(render->out, render->err) &&
	    render->err->status == MZ_OK;
}
