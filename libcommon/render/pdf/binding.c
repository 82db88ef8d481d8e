#include "render/pdf/book.h"

static void
write_body(struct mz_book *book, struct mz_part *part)
{
	if (mz_sink_check(&part->page.content, book->err) &&
	    part->page.content.len > 0)
		part->last->body = mz_pdf_add(&book->pdf, &part->page.content);
}

bool
mz_turn_page(struct mz_book *book, struct mz_part *part)
{
	write_body(book, part);
	if (!MZ_APPEND(part->pages, part->count, part->cap, book->err,
		(struct mz_bound_page){ 0 }))
		return false;
	part->last = &part->pages[part->count - 1];
	book->pages++;
	return true;
}

/* A header hangs from the top margin, and a footer stands on the bottom one. */
static void
draw_running_text(struct mz_pdf_page *page, const struct mz_page_layout *layout,
    const struct mz_sink *text, bool is_header, uint64_t number)
{
	const struct mz_fitting fitting =
	    is_header ? layout->header : layout->footer;
	struct mz_point top = { layout->body.x + fitting.width / 2,
		layout->headless.y };
	struct mz_sink numbered = { 0 };

	for (size_t i = 0; i < text->len; i++)
		if (text->data[i] == MZ_PAGE_MARK)
			mz_put_uint(&numbered, number);
		else
			mz_putc(&numbered, text->data[i]);
	if (!is_header)
		top.y = layout->bottom -
		    mz_draw_lines(page, mz_text_in(&numbered), fitting, NULL);
	mz_draw_lines(page, mz_text_in(&numbered), fitting, &top);
	mz_sink_inherit_error(&numbered, text);
	mz_sink_inherit_error(&page->content, &numbered);
	mz_sink_free(&numbered);
}

/* A book has no bleed, so its ground keeps within the margins. */
static void
draw_ground(
    struct mz_pdf_page *page, const struct mz_page_layout *layout, double left)
{
	struct mz_point min = { -left, 0 }, max = layout->size;

	if (page->pdf->is_book) {
		min = (struct mz_point){ 0, layout->margin };
		max.x = layout->body.width + 2 * layout->body.x;
		max.y -= layout->margin;
	}
	mz_draw_ground(&page->canvas, min, max);
}

static size_t
put_page(struct mz_book *book, const struct mz_page_layout *layout,
    const struct mz_bound_page *bound, uint64_t number)
{
	struct mz_pdf *pdf = &book->pdf;
	struct mz_pdf_page page = mz_pdf_page_in(pdf);
	const double left = mz_left_margin(book, number);
	size_t frame;

	/* For the body too, y runs down and x begins at the left margin. */
	mz_putf(&page.content, "1 0 0 -1 %.2f %.2f cm\n", left, layout->size.y);
	draw_ground(&page, layout, left);
	draw_running_text(&page, layout, &bound->header, true, number);
	draw_running_text(&page, layout, &bound->footer, false, number);
	frame = mz_pdf_add(pdf, &page.content);
	if (bound->is_layered)
		mz_putf(pdf->out, "%% " MZ_LAYERED_MARK "\n",
		    (unsigned long)number);
	mz_putf(&pdf->entries,
	    "/Type /Page /Parent %d 0 R /MediaBox [0 0 %g %g]\n"
	    "/Resources %d 0 R /Contents [%zu 0 R",
	    MZ_PDF_PAGES, layout->size.x, layout->size.y, MZ_PDF_RESOURCES,
	    frame);
	if (bound->body > 0)
		mz_putf(&pdf->entries, " %zu 0 R", bound->body);
	mz_putc(&pdf->entries, ']');
	return mz_pdf_add(pdf, NULL);
}

void
mz_bind(struct mz_book *book, const char *title)
{
	struct mz_list objects = { 0 };

	for (struct mz_part *part = book->parts; part < book->parts + MZ_PARTS;
	     part++) {
		write_body(book, part);

		/* A sheet that is alone needs no number. */
		if (part->sheets == 1 && book->options->footer == NULL &&
		    !book->options->book)
			part->last->footer.len = 0;
		for (size_t i = 0; i < part->count; i++)
			mz_list_push(&objects,
			    put_page(book, &part->layout, &part->pages[i],
				objects.count + 1),
			    book->err);
	}
	mz_pdf_add_resources(&book->pdf);
	mz_pdf_end(&book->pdf, &objects, title);
	mz_free(objects.items);
}
