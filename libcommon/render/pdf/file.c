#include "render/pdf/page.h"

#include "codec/checksum.h"
#include "codec/zlib.h"

static uint64_t
offset(const struct mz_pdf *pdf)
{
	return pdf->out->flushed + pdf->out->len - pdf->origin;
}

static void
begin_file(struct mz_pdf *pdf)
{
	pdf->origin = pdf->out->flushed + pdf->out->len;
	mz_puts(pdf->out, "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n");
	for (size_t i = 0; i <= MZ_PDF_RESOURCES; i++)
		mz_list_push(&pdf->offsets, 0, pdf->err);
}

size_t
mz_pdf_open(struct mz_pdf *pdf, enum mz_pdf_fixed fixed)
{
	size_t number = fixed;

	if (pdf->offsets.count == 0)
		begin_file(pdf);
	if (fixed == MZ_PDF_NEW) {
		number = pdf->offsets.count;
		mz_list_push(&pdf->offsets, 0, pdf->err);
	}
	if (number < pdf->offsets.count)
		pdf->offsets.items[number] = offset(pdf);
	mz_putf(pdf->out, "%zu 0 obj\n<< ", number);
	return number;
}

void
mz_pdf_close(struct mz_pdf *pdf)
{
	mz_puts(pdf->out, " >>\nendobj\n");
}

/* Ends the open dictionary, and follows it with a stream. */
static void
put_stream(struct mz_pdf *pdf, struct mz_sink *content)
{
	struct mz_sink packed = { 0 };
	struct mz_deflater *deflater = mz_deflate_begin(&packed, pdf->err);

	if (deflater != NULL) {
		mz_deflate(deflater, mz_text_in(content));
		mz_deflate_end(deflater);
	}
	mz_sink_check(content, pdf->err);
	mz_putf(pdf->out, "/Length %zu /Filter /FlateDecode >>\nstream\n",
	    packed.len);
	mz_put_sink(pdf->out, &packed);
	mz_puts(pdf->out, "\nendstream\nendobj\n");
	content->len = 0;
	mz_sink_free(&packed);
}

size_t
mz_pdf_add_stream(struct mz_pdf *pdf, struct mz_sink *content, bool is_font)
{
	const size_t number = mz_pdf_open(pdf, MZ_PDF_NEW);

	if (is_font)
		mz_putf(pdf->out, "/Length1 %zu ", content->len);
	put_stream(pdf, content);
	return number;
}

/* `mask` is the number of the image's soft mask, or 0. This frees the samples.
 */
static size_t
add_image(struct mz_pdf *pdf, const struct mz_icon *icon,
    struct mz_sink *samples, const char *space, size_t mask)
{
	const size_t number = mz_pdf_open(pdf, MZ_PDF_NEW);

	mz_putf(pdf->out,
	    "/Type /XObject /Subtype /Image /Width %lu /Height "
	    "%lu\n/ColorSpace /Device%s /BitsPerComponent 8 ",
	    (unsigned long)icon->width, (unsigned long)icon->height, space);
	if (mask > 0)
		mz_putf(pdf->out, "/SMask %zu 0 R ", mask);
	put_stream(pdf, samples);
	mz_sink_free(samples);
	return number;
}

size_t
mz_pdf_add_icon(
    struct mz_pdf *pdf, const struct mz_icon *icon, const double *ground)
{
	const size_t size = (size_t)icon->width * icon->height * MZ_RGBA;
	struct mz_sink colors = { 0 }, greys = { 0 };
	size_t grey_image;

	for (const uint8_t *rgba = icon->rgba; rgba < icon->rgba + size;
	     rgba += MZ_RGBA) {
		const double own =
		    mz_brightness(mz_load_big32((const char *)rgba) >> 8);

		if (ground == NULL)
			mz_put(&colors, rgba, 3);
		mz_putc(&greys,
		    (char)(ground == NULL ?
			    rgba[3] :
			    mz_round(own * rgba[3] +
				*ground * (UINT8_MAX - rgba[3]))));
	}
	grey_image = add_image(pdf, icon, &greys, "Gray", 0);
	return ground == NULL ?
	    add_image(pdf, icon, &colors, "RGB", grey_image) :
	    grey_image;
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
	const size_t number = mz_pdf_open(pdf, MZ_PDF_NEW);

	mz_puts(pdf->out, "/Producer (maze-render) /Title <FEFF");
	while (title.len > 0)
		mz_put_utf16_hex(pdf->out, mz_text_next(&title));
	mz_putc(pdf->out, '>');
	mz_pdf_close(pdf);
	return number;
}

static void
add_catalog(struct mz_pdf *pdf, const struct mz_list *pages)
{
	mz_pdf_open(pdf, MZ_PDF_CATALOG);
	mz_putf(pdf->out, "/Type /Catalog /Pages %d 0 R", MZ_PDF_PAGES);
	mz_pdf_close(pdf);
	mz_pdf_open(pdf, MZ_PDF_PAGES);
	mz_putf(pdf->out, "/Type /Pages /Count %zu /Kids [", pages->count);
	for (size_t i = 0; i < pages->count; i++)
		mz_putf(pdf->out, "\n%llu 0 R",
		    (unsigned long long)pages->items[i]);
	mz_putc(pdf->out, ']');
	mz_pdf_close(pdf);
}

void
mz_pdf_end(struct mz_pdf *pdf, const struct mz_list *pages, const char *title)
{
	const size_t info =
	    title != NULL ? add_info(pdf, mz_text_of(title)) : 0;
	uint64_t xref;

	add_catalog(pdf, pages);
	xref = offset(pdf);
	mz_putf(
	    pdf->out, "xref\n0 %zu\n0000000000 65535 f \n", pdf->offsets.count);
	for (size_t i = 1; i < pdf->offsets.count; i++)
		mz_putf(pdf->out, "%010llu 00000 n \n",
		    (unsigned long long)pdf->offsets.items[i]);
	mz_putf(pdf->out, "trailer\n<< /Size %zu /Root %d 0 R",
	    pdf->offsets.count, MZ_PDF_CATALOG);
	if (info > 0)
		mz_putf(pdf->out, " /Info %zu 0 R", info);
	mz_putf(pdf->out, " >>\nstartxref\n%llu\n%%%%EOF\n",
	    (unsigned long long)xref);
}
