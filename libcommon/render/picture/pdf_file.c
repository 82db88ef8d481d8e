#include "render/picture/pdf_file.h"

#include "codec/deflate.h"

/* These fixed objects are written last, but are numbered first so that pages
 * can refer to them. */
enum object { CATALOG = 1, PAGES, FONT, INFO, FIRST_FREE };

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

static bool
begin_object(struct mz_pdf *pdf, struct mz_error *err)
{
	if (!mz_list_push(&pdf->offsets, offset(pdf), err))
		return false;
	mz_putf(pdf->out, "%zu 0 obj\n", FIRST_FREE - 1 + pdf->offsets.count);
	return true;
}

/* Writes what `content` holds as a compressed stream, and empties it. */
static bool
add_stream(struct mz_pdf *pdf, struct mz_sink *content, struct mz_error *err)
{
	struct mz_sink packed = { 0 };
	struct mz_deflater *deflater = mz_deflate_begin(&packed, err);
	bool ok = deflater != NULL;

	if (ok) {
		mz_deflate(deflater, mz_text_in(content));
		mz_deflate_end(deflater);
		ok = mz_sink_check(content, err) && begin_object(pdf, err);
	}
	if (ok) {
		mz_putf(pdf->out,
		    "<< /Length %zu /Filter /FlateDecode >>\nstream\n",
		    packed.len);
		mz_put_sink(pdf->out, &packed);
		mz_puts(pdf->out, "\nendstream\nendobj\n");
	}
	content->len = 0;
	mz_sink_free(&packed);
	return ok;
}

bool
mz_pdf_add_page(struct mz_pdf *pdf, struct mz_pdf_page *page,
    struct mz_list *order, struct mz_error *err)
{
	const size_t stream = FIRST_FREE + pdf->offsets.count;

	if (!add_stream(pdf, &page->content, err) || !begin_object(pdf, err))
		return false;
	mz_putf(pdf->out,
	    "<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %g %g]\n"
	    "/Resources << /Font << /F1 %d 0 R >> >> /Contents %zu 0 R "
	    ">>\nendobj\n",
	    PAGES, pdf->paper->width, pdf->paper->height, FONT, stream);
	return mz_list_push(order, stream + 1, err);
}

/* The title is written as UTF-16 in hexadecimal, which can hold any text and
 * needs no escapes. */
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
put_fixed_object(const struct mz_pdf *pdf, enum object object,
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
	uint64_t fixed[FIRST_FREE] = { 0 };
	uint64_t xref;

	for (enum object object = CATALOG; object < FIRST_FREE; object++) {
		fixed[object] = offset(pdf);
		put_fixed_object(pdf, object, order, title);
	}
	xref = offset(pdf);
	mz_putf(pdf->out, "xref\n0 %zu\n0000000000 65535 f \n", count);
	for (size_t i = CATALOG; i < count; i++) {
		const unsigned long long at = i < FIRST_FREE ?
		    fixed[i] :
		    pdf->offsets.items[i - FIRST_FREE];

		mz_putf(pdf->out, "%010llu 00000 n \n", at);
	}
	mz_putf(pdf->out,
	    "trailer\n<< /Size %zu /Root %d 0 R /Info %d 0 R "
	    ">>\nstartxref\n%llu\n%%%%EOF\n",
	    count, CATALOG, INFO, (unsigned long long)xref);
}
