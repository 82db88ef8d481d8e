#include "render/pdf/page.h"

#include "codec/zlib.h"

static uint64_t
offset(const struct mz_pdf *pdf)
{
	return pdf->out->flushed + pdf->out->len - pdf->origin;
}

static void
put_object(struct mz_pdf *pdf, size_t number, const char *ending)
{
	if (number < pdf->offsets.count)
		pdf->offsets.items[number] = offset(pdf);
	mz_putf(pdf->out, "%zu 0 obj\n<< ", number);
	mz_put_sink(pdf->out, &pdf->entries);
	mz_putf(pdf->out, " >>\n%s\n", ending);
	pdf->entries.len = 0;
}

/* Ends the open dictionary, and follows it with a stream. */
static void
put_stream(struct mz_pdf *pdf, size_t number, struct mz_sink *content)
{
	struct mz_sink packed = { 0 };
	struct mz_deflater *deflater = mz_deflate_begin(&packed, pdf->err);

	if (deflater != NULL) {
		mz_deflate(deflater, mz_text_in(content));
		mz_deflate_end(deflater);
	}
	mz_sink_check(content, pdf->err);
	mz_putf(&pdf->entries, "/Length %zu /Filter /FlateDecode", packed.len);
	put_object(pdf, number, "stream");
	mz_put_sink(pdf->out, &packed);
	mz_puts(pdf->out, "\nendstream\nendobj\n");
	mz_sink_free(content);
	mz_sink_free(&packed);
}

size_t
mz_pdf_add(struct mz_pdf *pdf, struct mz_sink *stream)
{
	const size_t number = MZ_MAX(pdf->offsets.count, MZ_PDF_RESOURCES + 1);

	if (pdf->offsets.count == 0) {
		pdf->origin = offset(pdf);
		mz_puts(pdf->out, "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n");
	}
	for (size_t i = pdf->offsets.count; i <= number; i++)
		mz_list_push(&pdf->offsets, 0, pdf->err);
	if (stream != NULL)
		put_stream(pdf, number, stream);
	else
		put_object(pdf, number, "endobj");
	return number;
}

void
mz_put_utf16_hex(struct mz_sink *out, uint32_t code)
{
	uint32_t units[2];
	const size_t count =
	    mz_utf16_units(mz_is_unicode(code) ? code : 0xFFFD, units);

	for (size_t i = 0; i < count; i++)
		mz_putf(out, "%04lX", (unsigned long)units[i]);
}

static size_t
add_info(struct mz_pdf *pdf, struct mz_text title)
{
	mz_puts(&pdf->entries, "/Producer (maze-render) /Title <FEFF");
	while (title.len > 0)
		mz_put_utf16_hex(&pdf->entries, mz_text_next_composed(&title));
	mz_putc(&pdf->entries, '>');
	return mz_pdf_add(pdf, NULL);
}

static void
add_catalog(struct mz_pdf *pdf, const struct mz_list *pages)
{
	struct mz_sink *entries = &pdf->entries;

	mz_putf(entries, "/Type /Catalog /Pages %d 0 R", MZ_PDF_PAGES);
	put_object(pdf, MZ_PDF_CATALOG, "endobj");
	mz_putf(entries, "/Type /Pages /Count %zu /Kids [", pages->count);
	for (size_t i = 0; i < pages->count; i++)
		mz_putf(entries, "\n%zu 0 R", (size_t)pages->items[i]);
	mz_putc(entries, ']');
	put_object(pdf, MZ_PDF_PAGES, "endobj");
}

void
mz_pdf_end(struct mz_pdf *pdf, const struct mz_list *pages, const char *title)
{
	const struct mz_list *offsets = &pdf->offsets;
	struct mz_sink *out = pdf->out;
	unsigned long long xref;
	size_t info;

	put_object(pdf, MZ_PDF_RESOURCES, "endobj");
	info = title != NULL ? add_info(pdf, mz_text_of(title)) : 0;
	add_catalog(pdf, pages);
	xref = offset(pdf);
	mz_putf(out, "xref\n0 %zu\n0000000000 65535 f \n", offsets->count);
	for (size_t i = 1; i < offsets->count; i++)
		mz_putf(out, "%010llu 00000 n \n",
		    (unsigned long long)offsets->items[i]);
	mz_putf(out, "trailer\n<< /Size %zu /Root %d 0 R", offsets->count,
	    MZ_PDF_CATALOG);
	if (info > 0)
		mz_putf(out, " /Info %zu 0 R", info);
	mz_putf(out, " >>\nstartxref\n%llu\n%%%%EOF\n", xref);
}

void
mz_pdf_free(struct mz_pdf *pdf)
{
	for (size_t i = 0; i < MZ_MAX_FACES; i++) {
		mz_free(pdf->used[i].glyphs.items);
		mz_free(pdf->used[i].codes.items);
		mz_free(pdf->used[i].cids);
	}
	mz_free(pdf->offsets.items);
	mz_sink_free(&pdf->entries);
}
