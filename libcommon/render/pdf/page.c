#include "render/pdf/page.h"

#include "base/number.h"
#include "base/wrap.h"

#define ELLIPSIS "..."

/* The first baseline is this share of the font size below the top, which leaves
 * room for accents. */
#define ASCENT 0.95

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
	const double width = size * mz_pdf_text_width(page->fonts, text);

	mz_putf(&page->content, "0 g BT 1 0 0 -1 %.2f %.2f Tm ",
	    at.x - width / 2, at.y);
	mz_pdf_put_text(&page->content, page->fonts, size, text);
	mz_puts(&page->content, "ET\n");
}

static void
put_number(struct mz_sink *out, double number)
{
	mz_put_decimal(out, number);
	mz_putc(out, ' ');
}

static double
grey_of(const struct mz_pdf_page *page, unsigned color)
{
	if (page->favours_route &&
	    (color == MZ_BLACK || color == MZ_ROUTE_COLOR))
		return mz_grey(color == MZ_BLACK ? MZ_ROUTE_COLOR : MZ_BLACK);
	return mz_grey(color);
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_pdf_page *page = page_of(canvas);
	struct mz_sink *out = &page->content;

	if (page->is_grey)
		put_number(out, grey_of(page, pen.color));
	for (int shift = 16; shift >= 0 && !page->is_grey; shift -= 8)
		put_number(out, (mz_rgb(pen.color) >> shift & 0xFF) / 255.0);
	if (pen.width > 0)
		mz_putf(out, "%s %.2f w %d J\n", page->is_grey ? "G" : "RG",
		    MZ_MAX(pen.width, page->least_line / page->scale),
		    pen.round ? ROUND_CAP : SQUARE_CAP);
	else
		mz_puts(out, page->is_grey ? "g\n" : "rg\n");
}

static void
put_operation(struct mz_canvas *canvas, const struct mz_point *points,
    size_t count, const char *name)
{
	struct mz_sink *out = &page_of(canvas)->content;

	for (size_t i = 0; i < count; i++) {
		put_number(out, points[i].x);
		put_number(out, points[i].y);
	}
	mz_puts(out, name);
}

static void
move(struct mz_canvas *canvas, struct mz_point to)
{
	put_operation(canvas, &to, 1, "m\n");
}

static void
line(struct mz_canvas *canvas, struct mz_point to)
{
	put_operation(canvas, &to, 1, "l\n");
}

static void
curve(struct mz_canvas *canvas, const struct mz_point points[3])
{
	put_operation(canvas, points, 3, "c\n");
}

static void
end_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	mz_puts(&page_of(canvas)->content, pen.width > 0 ? "S\n" : "f\n");
}

struct mz_pdf_page
mz_pdf_page_with(struct mz_pdf_fonts *fonts)
{
	return (struct mz_pdf_page){ .canvas = { begin_path, move, line, curve,
					 end_path, put_label },
		.fonts = fonts,
		.scale = 1 };
}

void
mz_pdf_begin_page(struct mz_pdf_page *page, double height, double shift)
{
	mz_putf(&page->content, "1 0 0 -1 %.2f %.2f cm\n", shift, height);
}

void
mz_pdf_push_transform(
    struct mz_pdf_page *page, struct mz_point origin, double scale)
{
	mz_putf(&page->content, "q %.9f 0 0 %.9f %.2f %.2f cm\n", scale, scale,
	    origin.x, origin.y);
	page->scale = scale;
}

void
mz_pdf_pop_transform(struct mz_pdf_page *page)
{
	mz_puts(&page->content, "Q\n");
	page->scale = 1;
}

static double
measure_character(void *fonts, struct mz_text character)
{
	return mz_pdf_text_width(fonts, character);
}

struct mz_lines
mz_fit_lines(
    struct mz_pdf_fonts *fonts, struct mz_text text, struct mz_fitting fitting)
{
	const double width = mz_pdf_text_width(fonts, text);
	struct mz_lines lines = { { text }, text.len > 0, fitting.size, false };
	struct mz_line_room room = { 0, measure_character, fonts };

	if (width * fitting.size <= fitting.width)
		return lines;
	lines.size = fitting.width / width;
	if (lines.size >= fitting.least_size)
		return lines;
	lines.size = fitting.least_size;
	room.width = fitting.width / lines.size;
	for (lines.count = 0;
	     text.len > 0 && lines.count + 1 < fitting.most_lines;
	     lines.count++)
		lines.lines[lines.count] = mz_take_words(&text, room);
	lines.is_cut = mz_pdf_text_width(fonts, text) > room.width;
	if (lines.is_cut)
		room.width -= mz_pdf_text_width(fonts, mz_text_of(ELLIPSIS));
	if (text.len > 0)
		lines.lines[lines.count++] = mz_take_fitting(&text, room);
	return lines;
}

void
mz_draw_lines(
    struct mz_pdf_page *page, const struct mz_lines *lines, struct mz_point top)
{
	struct mz_sink line = { 0 };

	top.y += ASCENT * lines->size;
	for (unsigned i = 0; i < lines->count;
	     i++, top.y += MZ_LEADING * lines->size) {
		line.len = 0;
		mz_put_text(&line, lines->lines[i]);
		mz_puts(&line,
		    lines->is_cut && i + 1 == lines->count ? ELLIPSIS : "");
		page->canvas.label(
		    &page->canvas, top, lines->size, mz_text_in(&line));
	}
	mz_sink_inherit_error(&page->content, &line);
	mz_sink_free(&line);
}
