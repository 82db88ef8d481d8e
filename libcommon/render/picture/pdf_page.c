#include "render/picture/pdf_page.h"

#include "base/number.h"
#include "codec/helvetica.h"

enum line_cap { ROUND_CAP = 1, SQUARE_CAP = 2 };

/* WinAnsiEncoding has these from 0x80 to 0x9F. The rest of it is Latin-1. */
static const uint16_t win_ansi[32] = { 0x20AC, 0, 0x201A, 0x192, 0x201E, 0x2026,
	0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039, 0x152, 0, 0x17D, 0, 0,
	0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC, 0x2122,
	0x161, 0x203A, 0x153, 0, 0x17E, 0x178 };

/* Returns the character's byte in the font, or 0 if the font lacks it. */
static uint32_t
encode(uint32_t code)
{
	if (code <= 0xFF && mz_is_space(code))
		return ' ';
	if (code <= 0xFF)
		return mz_is_control(code) ? 0 : code;
	for (uint32_t i = 0; i < MZ_COUNT(win_ansi); i++)
		if (win_ansi[i] == code)
			return 0x80 + i;
	return 0;
}

static struct mz_pdf_page *
page_of(struct mz_canvas *canvas)
{
	return (struct mz_pdf_page *)(void *)canvas;
}

static void
put_character(struct mz_pdf_page *page, uint32_t code)
{
	const uint32_t byte = encode(code);

	if (byte == 0) {
		page->lacking = code > 0 ? code : 0xFFFD;
		mz_putf(&page->content, "\\%03o", (unsigned)'?');
	} else if (byte > '~' || strchr("()\\", (int)byte) != NULL) {
		mz_putf(&page->content, "\\%03o", (unsigned)byte);
	} else {
		mz_putc(&page->content, (char)byte);
	}
}

static void
put_label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	struct mz_pdf_page *page = page_of(canvas);

	mz_putf(&page->content, "0 g BT /F1 %.3f Tf 1 0 0 -1 %.2f %.2f Tm (",
	    size, at.x - size * mz_helvetica_width(text) / 2, at.y);
	while (text.len > 0)
		put_character(page, mz_text_next(&text));
	mz_puts(&page->content, ") Tj ET\n");
}

static void
put_number(struct mz_sink *out, double number)
{
	mz_put_decimal(out, number);
	mz_putc(out, ' ');
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_sink *out = &page_of(canvas)->content;
	const uint32_t rgb = mz_rgb(pen.color);

	put_number(out, (rgb >> 16) / 255.0);
	put_number(out, (rgb >> 8 & 0xFF) / 255.0);
	put_number(out, (rgb & 0xFF) / 255.0);
	if (pen.width > 0)
		mz_putf(out, "RG %.2f w %d J\n", pen.width,
		    pen.round ? ROUND_CAP : SQUARE_CAP);
	else
		mz_puts(out, "rg\n");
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

/* PDF has y running up, so the page begins by flipping that axis. */
void
mz_pdf_new_page(struct mz_pdf_page *page, double height)
{
	page->canvas = (struct mz_canvas){ begin_path, move, line, curve,
		end_path, put_label };
	mz_putf(&page->content, "1 0 0 -1 0 %.2f cm\n", height);
}

void
mz_pdf_push_transform(
    struct mz_pdf_page *page, struct mz_point origin, double scale)
{
	mz_putf(&page->content, "q %.9f 0 0 %.9f %.2f %.2f cm\n", scale, scale,
	    origin.x, origin.y);
}

void
mz_pdf_pop_transform(struct mz_pdf_page *page)
{
	mz_puts(&page->content, "Q\n");
}
