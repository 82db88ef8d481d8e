#include "render/picture/pdf_file.h"

#include "codec/deflate.h"

/* Written last, but numbered first so that pages can refer to them. */
enum object { CATALOG = 1, PAGES, FONT, INFO, FIRST_FREE };

/* What WinAnsiEncoding has from 0x80 to 0x9F. The rest of it is Latin-1. */
static const uint16_t extras[32] = { 0x20AC, 0, 0x201A, 0x192, 0x201E, 0x2026,
	0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039, 0x152, 0, 0x17D, 0, 0,
	0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC, 0x2122,
	0x161, 0x203A, 0x153, 0, 0x17E, 0x178 };

/* 0 if the font lacks it. */
static uint32_t
encode(uint32_t code)
{
	if (code <= 0xFF)
		return mz_is_space(code) ? ' ' : mz_is_control(code) ? 0 : code;
	for (uint32_t i = 0; i < MZ_COUNT(extras); i++)
		if (extras[i] == code)
			return 0x80 + i;
	return 0;
}

static void
put_label(struct mz_canvas *canvas, double x, double y, double size,
    struct mz_text text)
{
	struct mz_pdf_page *page = (struct mz_pdf_page *)(void *)canvas;

	mz_putf(canvas->out, "0 g BT /F1 %.3f Tf 1 0 0 -1 %.2f %.2f Tm (", size,
	    x - size * mz_sans_width(text) / 2, y);
	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text), byte = encode(code);

		if (byte == 0)
			page->lacking = code > 0 ? code : 0xFFFD;
		if (byte == 0 || byte > '~' ||
		    strchr("()\\", (int)byte) != NULL)
			mz_putf(canvas->out, "\\%03lo",
			    (unsigned long)(byte > 0 ? byte : '?'));
		else
			mz_putc(canvas->out, (char)byte);
	}
	mz_puts(canvas->out, ") Tj ET\n");
}

static void
begin_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	for (unsigned shift = 24; shift > 0; shift -= 8) {
		mz_put_length(canvas->out,
		    (mz_rgb(pen.color) >> (shift - 8) & 0xFF) / 255.0);
		mz_putc(canvas->out, ' ');
	}
	if (pen.width > 0)
		mz_putf(canvas->out, "RG %.2f w %d J\n", pen.width,
		    pen.round ? 1 : 2);
	else
		mz_puts(canvas->out, "rg\n");
}

static void
end_path(struct mz_canvas *canvas, struct mz_pen pen)
{
	mz_puts(canvas->out, pen.width > 0 ? "S\n" : "f\n");
}

static uint64_t
offset(const struct mz_pdf *pdf)
{
	return pdf->out->flushed + pdf->out->len - pdf->origin;
}

void
mz_pdf_begin(
    struct mz_pdf *pdf, struct mz_sink *out, const struct mz_paper *paper)
{
	*pdf = (struct mz_pdf){
		.out = out, .paper = paper, .origin = out->flushed + out->len
	};
	mz_puts(out, "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n");
}

void
mz_pdf_new_page(const struct mz_pdf *pdf, struct mz_pdf_page *page)
{
	page->canvas =
	    (struct mz_canvas){ &page->content, { " m\n", " l\n", " c\n" },
		    true, begin_path, end_path, put_label };
	mz_putf(&page->content, "1 0 0 -1 0 %.2f cm\n", pdf->paper->height);
}

static bool
begin_object(struct mz_pdf *pdf, struct mz_error *err)
{
	if (!mz_list_push(&pdf->offsets, offset(pdf), err))
		return false;
	mz_putf(pdf->out, "%zu 0 obj\n", FIRST_FREE - 1 + pdf->offsets.count);
	return true;
}

bool
mz_pdf_add_page(struct mz_pdf *pdf, struct mz_pdf_page *page,
    struct mz_list *order, struct mz_error *err)
{
	const size_t stream = FIRST_FREE + pdf->offsets.count;
	struct mz_sink packed = { 0 };
	struct mz_deflater *z = mz_deflate_begin(&packed, err);
	bool ok = z != NULL;

	if (ok) {
		mz_deflate(z, mz_text_in(&page->content));
		mz_deflate_end(z);
	}
	page->content.len = 0;
	ok = ok && mz_sink_check(&page->content, err) && begin_object(pdf, err);
	if (ok) {
		mz_putf(pdf->out,
		    "<< /Length %zu /Filter /FlateDecode >>\nstream\n",
		    packed.len);
		mz_put_sink(pdf->out, &packed);
		mz_puts(pdf->out, "\nendstream\nendobj\n");
	}
	mz_sink_free(&packed);
	if (!ok || !begin_object(pdf, err))
		return false;
	mz_putf(pdf->out,
	    "<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %g %g]\n"
	    "/Resources << /Font << /F1 %d 0 R >> >> /Contents %zu 0 R "
	    ">>\nendobj\n",
	    PAGES, pdf->paper->width, pdf->paper->height, FONT, stream);
	return mz_list_push(order, stream + 1, err);
}

/* As UTF-16 in hex, which holds any text and can end no string. */
static void
put_info(struct mz_sink *out, struct mz_text title)
{
	mz_puts(out, "/Producer (maze-render) /Title <FEFF");
	while (title.len > 0) {
		const uint32_t code = mz_text_next(&title);
		uint32_t units[2];
		const size_t count =
		    mz_utf16_units(mz_is_unicode(code) ? code : 0xFFFD, units);

		for (size_t i = 0; i < count; i++)
			mz_putf(out, "%04lX", (unsigned long)units[i]);
	}
	mz_putc(out, '>');
}

static void
put_fixed(const struct mz_pdf *pdf, enum object object,
    const struct mz_list *order, struct mz_text title)
{
	mz_putf(pdf->out, "%d 0 obj\n<< ", (int)object);
	if (object == CATALOG) {
		mz_putf(pdf->out, "/Type /Catalog /Pages %d 0 R", PAGES);
	} else if (object == PAGES) {
		mz_putf(
		    pdf->out, "/Type /Pages /Count %zu /Kids [", order->count);
		for (size_t i = 0; i < order->count; i++)
			mz_putf(pdf->out, "\n%llu 0 R",
			    (unsigned long long)order->items[i]);
		mz_putc(pdf->out, ']');
	} else if (object == FONT) {
		mz_puts(pdf->out,
		    "/Type /Font /Subtype /Type1 /BaseFont /Helvetica "
		    "/Encoding /WinAnsiEncoding");
	} else {
		put_info(pdf->out, title.len > 0 ? title : mz_text_of("Mazes"));
	}
	mz_puts(pdf->out, " >>\nendobj\n");
}

void
mz_pdf_end(
    const struct mz_pdf *pdf, const struct mz_list *order, struct mz_text title)
{
	const size_t count = FIRST_FREE + pdf->offsets.count;
	uint64_t fixed[FIRST_FREE] = { 0 }, table;

	for (enum object object = CATALOG; object < FIRST_FREE; object++) {
		fixed[object] = offset(pdf);
		put_fixed(pdf, object, order, title);
	}
	table = offset(pdf);
	mz_putf(pdf->out, "xref\n0 %zu\n0000000000 65535 f \n", count);
	for (size_t i = CATALOG; i < count; i++)
		mz_putf(pdf->out, "%010llu 00000 n \n",
		    (unsigned long long)(i < FIRST_FREE ?
			    fixed[i] :
			    pdf->offsets.items[i - FIRST_FREE]));
	mz_putf(pdf->out,
	    "trailer\n<< /Size %zu /Root %d 0 R /Info %d 0 R "
	    ">>\nstartxref\n%llu\n%%%%EOF\n",
	    count, CATALOG, INFO, (unsigned long long)table);
}
