/* Worksheets and books. A page of puzzles and a page of answers are filled side
 * by side, and the body of each is written as soon as it is full, so no maze is
 * kept. render/pdf/book.h puts them in order at the end. */
#include <stdio.h>

#include "render/pdf/book.h"

/* Any PDF is warned of walls thinner than this, in points. */
#define THINNEST_PRINTABLE 0.25

#define BOOK_ANSWERS_A_PAGE 4U
#define TITLE_PAGE_SIZE 34.0

struct part {
	struct mz_pdf_page page;
	struct mz_slots slots;
	uint32_t filled; /* slots of the page in hand */
};

struct book {
	struct mz_binding binding;
	struct part parts[MZ_PARTS];
	uint64_t mazes;
	struct mz_sink section; /* of the last maze */
	struct mz_used_keys keys;
};

/* Where a maze is to go in one part. */
struct place {
	struct mz_slots slots;
	uint32_t index;
	struct mz_plate plate;
};

static void
put_size(struct mz_sink *out, const struct mz_figure *figure, double share)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t positions = figure->thin ? 2 : 1;
	struct mz_pos size = { grid->width / positions,
		grid->height / positions };

	if (graph != NULL)
		size = (struct mz_pos){ graph->width, graph->height };
	if (graph == NULL || graph->ring_sizes == NULL)
		mz_putf(out, "%lu by ", (unsigned long)(size.x * share));
	mz_putf(out, "%lu %s", (unsigned long)(size.y * share),
	    graph != NULL && graph->ring_sizes != NULL ? "rings" : "cells");
}

/* Returns the most mazes to a page, under `slots`, at which this one fits, or
 * 0. */
static uint32_t
fewer_slots(struct mz_plate *plate, const struct mz_page_layout *layout,
    uint32_t slots, struct mz_error *err)
{
	while (--slots > 0) {
		const struct mz_slots fewer =
		    mz_choose_slots(layout, slots, plate->drawing->maze);

		if (!mz_fit_plate(plate, mz_slot_at(layout, fewer, 0), err))
			return 0;
		if (plate->share_that_fits >= 1)
			break;
	}
	return slots;
}

/* Refuses a maze that is too fine for a book, and says what would fit. The
 * plate was fitted to a page of `slots` mazes, and is fitted again in the
 * search for fewer. The size that is suggested is 3% under the limit, since
 * arrows do not shrink with the maze. This always returns false. */
static bool
refuse_misfit(struct mz_plate *plate, const struct mz_page_layout *layout,
    uint32_t slots, uint64_t number, struct mz_error *err)
{
	const struct mz_render_options *options = plate->options;
	struct mz_sink words = { 0 };

	mz_putf(&words,
	    "%s %llu would need %s, which a book may not have: it has ",
	    plate->is_answer ? "the answer to maze" : "maze",
	    (unsigned long long)number,
	    plate->needs_smaller_font ? "numbers under 7 pt on its doors" :
					"lines under 0.75 pt");
	put_size(&words, &plate->figure, 1);
	mz_puts(&words, ", and about ");
	put_size(&words, &plate->figure, 0.97 * plate->share_that_fits);
	mz_puts(&words, " would fit; or give ");
	slots = fewer_slots(plate, layout, slots, err);
	if (slots > 0)
		mz_putf(&words, "--%sper-page %lu, or ",
		    plate->is_answer ? "answers-" : "", (unsigned long)slots);
	if (options->wall_width + options->corridor_width > 0)
		mz_puts(&words, "a larger --wall-width, or ");
	mz_puts(&words, "a larger --paper");
	mz_sink_string(&words);
	if (mz_sink_check(&words, err))
		mz_error_set(err, MZ_REFUSED, "%s", words.data);
	mz_sink_free(&words);
	return false;
}

static uint32_t
mazes_a_page(const struct mz_page_options *options, enum mz_part part)
{
	const uint32_t puzzles = (uint32_t)MZ_MAX(options->per_page, 1);

	if (part == MZ_PUZZLES)
		return puzzles;
	if (options->answers_per_page > 0)
		return (uint32_t)options->answers_per_page;
	return options->book ? MZ_MAX(puzzles, BOOK_ANSWERS_A_PAGE) : puzzles;
}

/* Whether each page of answers is the key to one page of puzzles. */
static bool
parts_match(const struct mz_page_options *options)
{
	return mazes_a_page(options, MZ_PUZZLES) ==
	    mazes_a_page(options, MZ_ANSWERS);
}

static void
write_page(struct book *book, enum mz_part which)
{
	struct part *part = &book->parts[which];
	const struct mz_bound_pages *pages = &book->binding.pages[which];

	if (part->filled > 0)
		pages->items[pages->count - 1].body = mz_pdf_add_stream(
		    &book->binding.pdf, &part->page.content, false);
	part->filled = 0;
}

static bool
begin_page(const struct mz_render *render, struct book *book,
    enum mz_part which, struct mz_facts facts)
{
	const struct mz_page_options *options = &render->options->pages;
	struct mz_bound_page *page;

	write_page(book, which);
	page = mz_add_page(&book->binding, which);
	if (page == NULL)
		return false;
	facts.page = 0;
	mz_put_header(&page->header, options, which, &facts);
	mz_put_footer(&page->footer, options, which, &facts,
	    book->binding.pages[which].count -
		(which == MZ_PUZZLES && options->title_page != NULL),
	    parts_match(options));
	return true;
}

static bool
add_title_page(const struct mz_render *render, struct book *book,
    const struct mz_facts *facts)
{
	const struct mz_rectangle body = book->binding.layouts[MZ_PUZZLES].body;
	const double size = MZ_MIN(TITLE_PAGE_SIZE, body.height / 10);
	struct mz_pdf_page *page = &book->parts[MZ_PUZZLES].page;
	struct mz_fitting fitting = { body.width, size,
		MZ_MAX(0.8 * size, MZ_BOOK_FONT_SIZE), MZ_MAX_WRAPPED_LINES };
	struct mz_point top = { body.x + body.width / 2,
		body.y + body.height / 4 };
	const char *const templates[] = { "{title}",
		render->options->pages.title_page };
	struct mz_sink words = { 0 };

	if (mz_add_page(&book->binding, MZ_PUZZLES) == NULL)
		return false;
	for (size_t i = 0; i < MZ_COUNT(templates); i++) {
		struct mz_lines lines;

		words.len = 0;
		mz_put_template(&words, templates[i], facts);
		fitting.size = MZ_MAX(fitting.size, fitting.least_size);
		lines = mz_fit_lines(page->fonts, mz_text_in(&words), fitting);
		mz_draw_lines(page, &lines, top);
		top.y += mz_lines_height(&lines) + size / 2;
		fitting.size = fitting.least_size =
		    MZ_MAX(0.42 * size, MZ_BOOK_FONT_SIZE);
	}
	mz_sink_inherit_error(&page->content, &words);
	mz_sink_free(&words);
	book->parts[MZ_PUZZLES].filled = 1;
	write_page(book, MZ_PUZZLES);
	return true;
}

/* Fonts are sought for all the text known so far at once, so that a single face
 * sets it if any can. */
static bool
choose_fonts(const struct mz_render *render, struct book *book,
    const struct mz_facts *facts)
{
	const struct mz_render_options *options = render->options;
	const char *const texts[] = { "Maze 0123456789,", options->title,
		options->start_label, options->goal_label, options->floor_label,
		options->pages.legend, options->pages.title_page };
	struct mz_sink sample = { 0 };

	for (size_t i = 0; i < MZ_COUNT(texts); i++)
		mz_puts(&sample, texts[i] != NULL ? texts[i] : "");
	mz_put_caption(&sample, &options->pages, facts);
	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++) {
		mz_put_header(&sample, &options->pages, part, facts);
		mz_put_footer(&sample, &options->pages, part, facts, 1, true);
	}
	if (mz_sink_check(&sample, render->err))
		mz_pdf_prepare_text(&book->binding.fonts, mz_text_in(&sample));
	mz_sink_free(&sample);
	if (options->pages.book && render->fonts->count == 0)
		return mz_fail(render->err, MZ_USAGE,
		    "a book must embed its font, and none was found on this "
		    "system: give --font FILE");
	if (render->fonts->was_given &&
	    !render->fonts->faces[0].may_be_embedded)
		return mz_fail(render->err, MZ_USAGE,
		    "the licence of the font %s forbids embedding it: give "
		    "another --font",
		    render->fonts->faces[0].name);
	return render->err->status == MZ_OK;
}

static bool
open_book(struct mz_render *render, const struct mz_facts *facts)
{
	const struct mz_page_options *options = &render->options->pages;
	const bool has_footer =
	    options->footer == NULL || *options->footer != '\0';
	struct book *book = mz_alloc(1, sizeof *book, render->err);

	render->state = book;
	if (book == NULL)
		return false;
	book->binding.pdf =
	    (struct mz_pdf){ .out = render->out, .err = render->err };
	book->binding.fonts = (struct mz_pdf_fonts){ .set = render->fonts,
		.must_embed = options->book,
		.err = render->err };
	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++) {
		struct mz_pdf_page *page = &book->parts[part].page;

		*page = mz_pdf_page_with(&book->binding.fonts);
		page->is_grey = options->book;
		page->favours_route = part == MZ_ANSWERS;
		page->least_line = options->book ? MZ_BOOK_LINE : 0;
		if (!mz_lay_out_page(&book->binding.layouts[part], options,
			mz_has_header(options, part, facts->title), has_footer,
			render->err))
			return false;
	}
	return choose_fonts(render, book, facts);
}

/* A new section starts a new page of puzzles, and its first maze decides the
 * number of columns. Answers do the same only if their pages match the
 * puzzles'. */
static struct place
next_place(const struct mz_render *render, const struct book *book,
    enum mz_part which, const struct mz_maze *maze)
{
	const struct mz_page_options *options = &render->options->pages;
	const struct part *part = &book->parts[which];
	const bool begins_section =
	    !mz_text_equals(mz_section_of(maze), mz_text_in(&book->section));
	struct place place = { .slots = part->slots };

	if (book->mazes == 0 ||
	    (begins_section && (which == MZ_PUZZLES || parts_match(options))))
		place.slots = mz_choose_slots(&book->binding.layouts[which],
		    mazes_a_page(options, which), maze);
	else
		place.index = part->filled % place.slots.count;
	return place;
}

static bool
fit_in_place(const struct mz_render *render, const struct book *book,
    enum mz_part which, struct place *place)
{
	const struct mz_page_layout *layout = &book->binding.layouts[which];

	if (!mz_fit_plate(&place->plate,
		mz_slot_at(layout, place->slots, place->index), render->err))
		return false;
	return place->plate.share_that_fits >= 1 ||
	    refuse_misfit(&place->plate, layout, place->slots.count,
		book->mazes + 1, render->err);
}

static bool
draw_in_place(struct mz_render *render, struct book *book, enum mz_part which,
    const struct place *place, const struct mz_facts *facts)
{
	struct mz_render_remarks *remarks = &render->remarks;
	struct part *part = &book->parts[which];
	const struct mz_bound_pages *pages = &book->binding.pages[which];
	const struct mz_graph *graph = facts->drawing->maze->graph;
	const double wall = mz_plate_wall(&place->plate);

	if (place->index == 0 && !begin_page(render, book, which, *facts))
		return false;
	if (graph != NULL && mz_is_layered(graph))
		pages->items[pages->count - 1].is_layered = true;
	part->slots = place->slots;
	part->filled++;
	mz_draw_plate(&part->page, &place->plate);
	if (part->filled == part->slots.count)
		write_page(book, which);
	remarks->was_shrunk |= place->plate.was_shrunk && which == MZ_PUZZLES;
	if (wall < THINNEST_PRINTABLE &&
	    (remarks->thinnest_maze == 0 || wall < remarks->thinnest_wall)) {
		remarks->thinnest_wall = wall;
		remarks->thinnest_maze = facts->number;
	}
	return mz_sink_check(&part->page.content, render->err);
}

/* A maze is fitted to both of its places before it is drawn in either, so that
 * a refusal leaves no trace. In a caption, the page is always the puzzle's. */
static bool
add_maze(struct mz_render *render, struct book *book, struct mz_facts facts)
{
	const struct mz_page_options *options = &render->options->pages;
	const enum mz_part last =
	    render->options->answers ? MZ_ANSWERS : MZ_PUZZLES;
	const bool needs_title_page =
	    book->mazes == 0 && options->title_page != NULL;
	struct place places[MZ_PARTS] = { 0 };
	struct mz_sink caption = { 0 };
	uint64_t pages = mz_page_count(&book->binding) + needs_title_page;
	bool ok;

	for (enum mz_part part = MZ_PUZZLES; part <= last; part++) {
		places[part] =
		    next_place(render, book, part, facts.drawing->maze);
		pages += places[part].index == 0;
	}
	facts.page = book->binding.pages[MZ_PUZZLES].count + needs_title_page +
	    (places[MZ_PUZZLES].index == 0);
	mz_put_caption(&caption, options, &facts);
	ok = mz_sink_check(&caption, render->err);
	if (options->book && pages > MZ_MAX_BOOK_PAGES)
		ok = mz_refuse(render->err,
		    "a book has at most %u pages, and maze %llu would go past "
		    "them",
		    MZ_MAX_BOOK_PAGES, (unsigned long long)facts.number);
	for (enum mz_part part = MZ_PUZZLES; ok && part <= last; part++) {
		places[part].plate =
		    (struct mz_plate){ .options = render->options,
			    .drawing = facts.drawing,
			    .fonts = &book->binding.fonts,
			    .caption = mz_text_in(&caption),
			    .is_answer = part == MZ_ANSWERS };
		ok = fit_in_place(render, book, part, &places[part]);
	}
	if (ok && needs_title_page)
		ok = add_title_page(render, book, &facts);
	for (enum mz_part part = MZ_PUZZLES; part <= last; part++) {
		ok = ok &&
		    draw_in_place(render, book, part, &places[part], &facts);
		mz_plate_free(&places[part].plate);
	}
	mz_sink_free(&caption);
	return ok;
}

bool
mz_render_pdf(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_facts facts = { drawing, mz_title_of(render), 1, 1 };
	struct book *book;

	if (render->state == NULL && !open_book(render, &facts))
		return false;
	book = render->state;
	facts.number = book->mazes + 1;
	if (!add_maze(render, book, facts))
		return false;
	book->mazes++;
	book->section.len = 0;
	mz_put_text(&book->section, mz_section_of(drawing->maze));
	mz_note_used_keys(&book->keys, &render->options->pages, drawing->maze);
	return mz_sink_check(&book->section, render->err) &&
	    render->err->status == MZ_OK;
}

static void
finish_book(struct mz_render *render, struct book *book)
{
	const struct mz_render_options *options = render->options;
	const struct mz_text unknown =
	    mz_unknown_key(&book->keys, &options->pages);
	const char *title = options->title != NULL ? options->title : "Mazes";

	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++)
		write_page(book, part);
	while (options->pages.book &&
	    mz_page_count(&book->binding) < MZ_MIN_BOOK_PAGES &&
	    mz_add_page(&book->binding, MZ_ANSWERS) != NULL)
		render->remarks.blank_pages++;
	mz_bind(&book->binding, options->pages.book ? NULL : title);
	snprintf(render->remarks.unknown_key,
	    sizeof render->remarks.unknown_key, "%.*s",
	    (int)MZ_MIN(unknown.len, sizeof render->remarks.unknown_key),
	    unknown.at);
}

/* The mazes before a refused one still make a whole file. */
bool
mz_finish_pdf(struct mz_render *render)
{
	struct book *book = render->state;

	if (book == NULL)
		return true;
	if (book->mazes > 0)
		finish_book(render, book);
	for (enum mz_part part = MZ_PUZZLES; part < MZ_PARTS; part++)
		mz_sink_free(&book->parts[part].page.content);
	mz_binding_free(&book->binding);
	mz_sink_free(&book->section);
	mz_free(book);
	render->state = NULL;
	return mz_sink_check(render->out, render->err) &&
	    render->err->status == MZ_OK;
}
