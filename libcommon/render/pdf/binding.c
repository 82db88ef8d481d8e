#include "render/pdf/book.h"

#include "base/number.h"
#include "codec/image.h"
#include "render/pdf/page.h"
#include "render/template.h"

#define FOOTER_SIZE 8.0
#define BOOK_FOOTER_SIZE 9.0

struct mz_bound_page *
mz_add_page(struct mz_binding *binding, enum mz_part part)
{
	struct mz_bound_pages *pages = &binding->pages[part];

	if (!MZ_APPEND(pages->items, pages->count, pages->cap, binding->pdf.err,
		(struct mz_bound_page){ 0 }))
		return NULL;
	return &pages->items[pages->count - 1];
}

/* A header hangs from the top of its box, and a footer stands on the bottom. */
static void
draw_running_text(struct mz_pdf_page *page, const struct mz_page_layout *layout,
    const struct mz_sink *text, bool is_header, uint64_t number)
{
	const struct mz_rectangle box =
	    is_header ? layout->header : layout->footer;
	const double footer_size =
	    layout->is_book ? BOOK_FOOTER_SIZE : FOOTER_SIZE;
	const double on_two_lines = box.height / (2.4 * MZ_LEADING);
	const struct mz_fitting fitting = { box.width,
		is_header ? layout->header_size : footer_size,
		MZ_MAX(on_two_lines, layout->is_book ? MZ_BOOK_FONT_SIZE : 0),
		2 };
	struct mz_sink numbered = { 0 };
	struct mz_lines lines;

	for (size_t i = 0; i < text->len; i++)
		if (text->data[i] == MZ_PAGE_MARK)
			mz_put_uint(&numbered, number);
		else
			mz_putc(&numbered, text->data[i]);
	lines = mz_fit_lines(page->fonts, mz_text_in(&numbered), fitting);
	mz_draw_lines(page, &lines,
	    (struct mz_point){ box.x + box.width / 2,
		box.y +
		    (is_header ? 0 : box.height - mz_lines_height(&lines)) });
	mz_sink_inherit_error(&numbered, text);
	mz_sink_inherit_error(&page->content, &numbered);
	mz_sink_free(&numbered);
}

static size_t
put_page(struct mz_binding *binding, const struct mz_page_layout *layout,
    const struct mz_bound_page *bound, uint64_t number)
{
	struct mz_pdf *pdf = &binding->pdf;
	struct mz_pdf_page page = mz_pdf_page_with(&binding->fonts);
	size_t frame, object;

	mz_pdf_begin_page(&page, layout->size.y,
	    mz_left_margin(layout, number, mz_page_count(binding)));
	draw_running_text(&page, layout, &bound->header, true, number);
	draw_running_text(&page, layout, &bound->footer, false, number);
	frame = mz_pdf_add_stream(pdf, &page.content, false);
	mz_sink_free(&page.content);
	if (bound->is_layered)
		mz_putf(pdf->out, "%% " MZ_LAYERED_MARK "\n",
		    (unsigned long)number);
	object = mz_pdf_open(pdf, MZ_PDF_NEW);
	mz_putf(pdf->out,
	    "/Type /Page /Parent %d 0 R /MediaBox [0 0 %g %g]\n"
	    "/Resources %d 0 R /Contents [%zu 0 R",
	    MZ_PDF_PAGES, layout->size.x, layout->size.y, MZ_PDF_RESOURCES,
	    frame);
	if (bound->body > 0)
		mz_putf(pdf->out, " %zu 0 R", bound->body);
	mz_putc(pdf->out, ']');
	mz_pdf_close(pdf);
	return object;
}

void
mz_bind(struct mz_binding *binding, const char *title)
{
	struct mz_list objects = { 0 };

	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++) {
		const struct mz_bound_pages *pages = &binding->pages[part];

		for (size_t i = 0; i < pages->count; i++)
			mz_list_push(&objects,
			    put_page(binding, &binding->layouts[part],
				&pages->items[i], objects.count + 1),
			    binding->pdf.err);
	}
	mz_pdf_add_fonts(&binding->pdf, &binding->fonts);
	mz_pdf_end(&binding->pdf, &objects, title);
	mz_free(objects.items);
}

void
mz_binding_free(struct mz_binding *binding)
{
	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++) {
		struct mz_bound_pages *pages = &binding->pages[part];

		for (size_t i = 0; i < pages->count; i++) {
			mz_sink_free(&pages->items[i].header);
			mz_sink_free(&pages->items[i].footer);
		}
		mz_free(pages->items);
	}
	mz_pdf_fonts_free(&binding->fonts);
	mz_free(binding->pdf.offsets.items);
}
