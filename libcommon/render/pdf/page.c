#include "render/pdf/page.h"

/* A line's grey differs from the floor's by this much of the way to white. */
#define LEAST_CONTRAST 0.25

enum line_cap { ROUND_CAP = 1, SQUARE_CAP = 2 };

static struct mz_pdf_page *
page_of(struct mz_canvas *canvas)
{
	return (struct mz_pdf_page *)(void *)canvas;
}

static void
put_label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	struct mz_pdf_page *page = page_of(canvas);
	const double width = size * mz_pdf_text_width(page->pdf, text);

	mz_putf(&page->content, "%d g BT 1 0 0 -1 %.2f %.2f Tm ",
	    !mz_is_dark(mz_label_rgb(canvas)), at.x - width / 2, at.y);
	mz_pdf_put_text(&page->content, page->pdf, size, text);
	mz_puts(&page->content, "ET\n");
}

static void
put_number(struct mz_sink *out, double number)
{
	mz_put_decimal(out, number);
	mz_putc(out, ' ');
}

/* Colours that differ only in hue would come out as one grey, so a wall or a
 * route that is too like the floor becomes black, or white on a dark floor. */
static double
grey_of(const struct mz_pdf_page *page, unsigned color)
{
	const struct mz_theme *theme = page->canvas.theme;
	const double grey = mz_grey(theme, color);
	const double under = mz_grey(theme, MZ_FLOOR_COLOR);
	const double boldest = under < 0.5;

	if (page->favours_route &&
	    (color == MZ_INK_COLOR || color == MZ_LABEL_COLOR))
		return grey +
		    MZ_ROUTE_GREY * (mz_grey(theme, MZ_GROUND_COLOR) - grey);
	if (color != MZ_WALL_COLOR && color != MZ_ROUTE_COLOR)
		return grey;
	if (page->favours_route && color == MZ_WALL_COLOR)
		return boldest + MZ_ROUTE_GREY * (under - boldest);
	return page->favours_route || fabs(grey - under) < LEAST_CONTRAST ?
	    boldest :
	    grey;
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_pdf_page *page = page_of(canvas);
	struct mz_sink *out = &page->content;
	const uint32_t rgb = mz_themed_rgb(canvas->theme, pen.color);
	const bool is_grey = page->pdf->is_book;
	const double least = is_grey ? MZ_BOOK_LINE / page->scale : 0;

	if (is_grey)
		put_number(out, grey_of(page, pen.color));
	for (int shift = 16; shift >= 0 && !is_grey; shift -= 8)
		if (canvas->theme != NULL) /* its colours must be exact */
			mz_putf(out, "%.4f ", (rgb >> shift & 0xFF) / 255.0);
		else
			put_number(out, (rgb >> shift & 0xFF) / 255.0);
	if (pen.width > 0)
		mz_putf(out, "%s %.2f w %d J\n", is_grey ? "G" : "RG",
		    MZ_MAX(pen.width, least),
		    pen.round ? ROUND_CAP : SQUARE_CAP);
	else
		mz_puts(out, is_grey ? "g\n" : "rg\n");
}

static void
add_to_path(
    struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	struct mz_sink *out = &page_of(canvas)->content;

	for (unsigned i = 0; i < mz_point_count(verb); i++) {
		put_number(out, points[i].x);
		put_number(out, points[i].y);
	}
	mz_putc(out, "mlc"[verb]);
	mz_putc(out, '\n');
}

static void
end_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	mz_puts(&page_of(canvas)->content, pen.width > 0 ? "S\n" : "f\n");
}

/* An image fills the unit square, with its first row at the top. */
static void
put_icon(struct mz_canvas *canvas, const struct mz_icon *icon,
    struct mz_point corner, struct mz_point size)
{
	mz_putf(&page_of(canvas)->content,
	    "q %.3f 0 0 %.3f %.3f %.3f cm /I%08lX Do Q\n", size.x, -size.y,
	    corner.x, corner.y + size.y, (unsigned long)icon->name);
}

struct mz_pdf_page
mz_pdf_page_in(struct mz_pdf *pdf)
{
	const struct mz_canvas canvas = { begin_path, add_to_path, end_path,
		put_label, put_icon, .theme = pdf->theme };

	return (struct mz_pdf_page){ canvas, .pdf = pdf, .scale = 1 };
}

void
mz_pdf_draw_figure(struct mz_pdf_page *page, const struct mz_figure *figure,
    struct mz_point origin, double scale)
{
	mz_putf(&page->content, "q %.9f 0 0 %.9f %.2f %.2f cm\n", scale, scale,
	    origin.x, origin.y);
	page->scale = scale;
	mz_draw_figure(&page->canvas, figure);
	mz_puts(&page->content, "Q\n");
	page->scale = 1;
}
