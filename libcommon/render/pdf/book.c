/* Worksheets and books. A page of puzzles and a page of answers are filled side
 * by side, and the body of each is written as soon as the next begins, so no
 * maze is kept. render/pdf/book.h puts them in order at the end. */
#include "render/pdf/book.h"

#define BOOK_ANSWERS_A_PAGE 4U

static void
put_size(struct mz_sink *out, const struct mz_figure *figure, double share)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t pitch = figure->thin ? 2 : 1;
	const uint32_t width = graph ? graph->width : grid->width / pitch;
	const uint32_t height = graph ? graph->height : grid->height / pitch;

	if (graph != NULL && graph->ring_sizes != NULL)
		mz_putf(out, "%.0f rings", floor(height * share));
	else
		mz_putf(out, "%.0f by %.0f cells", floor(width * share),
		    floor(height * share));
}

/* One door needs no number to tell it from the others. */
static double
share_that_fits(const struct mz_plate *puzzle)
{
	return MZ_MIN(puzzle->line_share,
	    puzzle->figure.maze->quest.doors.count > 1 ? puzzle->number_share :
							 1);
}

/* Fits a maze to the next slot of a page that has `count` such slots. */
static bool
fit_slot(struct mz_plate *plate, uint32_t count)
{
	const struct mz_page_layout *layout = &plate->part->layout;
	const struct mz_slots slots = count == plate->part->slots.count ?
	    plate->part->slots :
	    mz_choose_slots(layout, count, plate->drawing->maze);

	plate->filling = plate->part->filling;
	return mz_fit_plate(
	    plate, mz_take_slot(layout, slots, &plate->filling));
}

/* Refuses a puzzle that is too fine for a book, and says what would fit. The
 * size that is suggested is 3% under the limit, since arrows do not shrink with
 * the maze. This always returns false. */
static bool
refuse_misfit(struct mz_plate *plate, uint64_t number, struct mz_error *err)
{
	const double share = share_that_fits(plate);
	const bool is_for_numbers = share < plate->line_share;
	uint32_t count = plate->part->slots.count - 1;
	struct mz_sink *words = &err->message;

	while (
	    count > 0 && fit_slot(plate, count) && share_that_fits(plate) < 1)
		count--;
	if (err->status != MZ_OK)
		return false;
	mz_error_set(err, MZ_REFUSED,
	    "maze %llu would need %s, which a book may not have: it has ",
	    (unsigned long long)number,
	    is_for_numbers ? "numbers under 7 pt on its doors" :
			     "lines under 0.75 pt");
	put_size(words, &plate->figure, 1);
	mz_puts(words, ", and about ");
	put_size(words, &plate->figure, 0.97 * share);
	mz_puts(words, " would fit; or give ");
	if (count > 0)
		mz_putf(words, "--per-page %lu, or ", (unsigned long)count);
	if (plate->options->wall_width + plate->options->corridor_width > 0)
		mz_puts(words, "a larger --wall-width, or ");
	mz_puts(words, "a larger --paper");
	return false;
}

/* An answer takes the room that it needs to be as printable as its puzzle. In a
 * book that may be a whole page, and at last the header's room too. Worksheets
 * go no further than the puzzle's slot, so that their keys match them. The
 * letters of links are worth half a page. */
static bool
fit_answer(struct mz_plate *plate, const struct mz_plate *puzzle)
{
	for (uint32_t count = plate->part->slots.count; count > 0; count--) {
		if (!fit_slot(plate, count))
			return false;
		if ((!plate->options->pages.book &&
			count <= puzzle->part->slots.count) ||
		    (plate->line_share >= puzzle->line_share &&
			plate->number_share >= puzzle->number_share &&
			(count <= 2 || !plate->lacks_letters)))
			return true;
	}
	plate->is_headless = true;
	return mz_fit_plate(plate, plate->part->layout.headless);
}

/* Fonts are sought for all the text known so far at once, so that a single face
 * sets it if any can. */
static bool
choose_fonts(struct mz_book *book)
{
	const struct mz_render_options *options = book->render->options;
	const struct mz_typeset *fonts = book->pdf.fonts;
	const char *const texts[] = { "Maze 0123456789,", options->title,
		options->start_label, options->goal_label, options->floor_label,
		options->pages.legend, options->pages.title_page,
		options->pages.section_page, options->pages.front,
		options->pages.back };
	struct mz_sink sample = { 0 };

	for (size_t i = 0; i < MZ_COUNT(texts); i++)
		mz_puts(&sample, texts[i] != NULL ? texts[i] : "");
	mz_put_caption(&sample, book, 1);
	mz_put_header(&sample, book, &book->parts[MZ_PUZZLES]);
	mz_put_header(&sample, book, &book->parts[MZ_ANSWERS]);
	mz_put_footer(&sample, book, &book->parts[MZ_PUZZLES]);
	if (mz_sink_check(&sample, book->err))
		mz_pdf_prepare_text(&book->pdf, mz_text_in(&sample));
	mz_sink_free(&sample);
	if (options->pages.book && fonts->count == 0)
		return mz_fail(book->err, MZ_USAGE,
		    "a book must embed its font, and none was found on this "
		    "system: give --font FILE");
	if (fonts->was_given && !fonts->faces[0].may_be_embedded)
		return mz_fail(book->err, MZ_USAGE,
		    "the licence of the font %s forbids embedding it: give "
		    "another --font",
		    fonts->faces[0].name);
	return book->err->status == MZ_OK;
}

static uint32_t
mazes_a_page(const struct mz_page_options *options, enum mz_part_name part)
{
	const uint32_t puzzles = (uint32_t)MZ_MAX(options->per_page, 1);

	if (part == MZ_PUZZLES)
		return puzzles;
	if (options->answers_per_page > 0)
		return (uint32_t)options->answers_per_page;
	return options->book ? MZ_MAX(puzzles, BOOK_ANSWERS_A_PAGE) : puzzles;
}

/* The back matter is set now too, so that it counts towards a book's limit. */
static bool
open_book(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_page_options *options = &render->options->pages;
	struct mz_book *book = mz_alloc(1, sizeof *book, render->err);

	render->state = book;
	if (book == NULL)
		return false;
	*book = (struct mz_book){ render, options, render->err,
		.pdf = { render->out, render->err, render->fonts,
		    render->options->theme, .is_book = options->book },
		.parts_match = mazes_a_page(options, MZ_PUZZLES) ==
		    mazes_a_page(options, MZ_ANSWERS),
		.facts = { drawing, mz_title_of(render), 1, 0 } };
	for (enum mz_part_name name = MZ_PUZZLES; name < MZ_PARTS; name++) {
		struct mz_part *part = &book->parts[name];

		part->name = name;
		part->header = name == MZ_ANSWERS ? options->answers_title :
						    options->header;
		part->page = mz_pdf_page_in(&book->pdf);
		part->page.favours_route = name == MZ_ANSWERS;
		if (!mz_lay_out_part(book, part))
			return false;
	}
	return choose_fonts(book) &&
	    mz_add_display_page(book, options->title_page, true) &&
	    mz_add_text_pages(book, &book->parts[MZ_PUZZLES], options->front) &&
	    mz_add_text_pages(
		book, &book->parts[MZ_BACK_MATTER], options->back);
}

/* In a book, adds a blank page if the next would be a left-hand one. */
static bool
turn_to_recto(struct mz_book *book)
{
	struct mz_part *part = &book->parts[MZ_PUZZLES];

	return !book->options->book || part->count % 2 == 0 ||
	    mz_turn_page(book, part);
}

/* A new section starts a new page of puzzles, and its first maze decides the
 * number of columns. Answers do the same only if their pages match the
 * puzzles'. A section's page, its first puzzle and the first of all are on the
 * right. */
static bool
begin_section(struct mz_book *book)
{
	const bool is_first = book->facts.number == 1;
	const enum mz_part_name last =
	    is_first || book->parts_match ? MZ_ANSWERS : MZ_PUZZLES;

	for (struct mz_part *part = book->parts; part->name <= last; part++) {
		part->slots = mz_choose_slots(&part->layout,
		    mazes_a_page(book->options, part->name),
		    book->facts.drawing->maze);
		part->filling = (struct mz_filling){ 0 };
	}
	if (!is_first && book->options->section_page == NULL)
		return true;
	return turn_to_recto(book) &&
	    mz_add_display_page(book, book->options->section_page, false) &&
	    turn_to_recto(book);
}

static struct mz_plate
next_plate(struct mz_book *book, enum mz_part_name name)
{
	struct mz_part *part = &book->parts[name];

	if (part->filling.count == part->slots.count)
		part->filling = (struct mz_filling){ 0 };
	return (struct mz_plate){ book->render->options, book->facts.drawing,
		part, .is_answer = name == MZ_ANSWERS };
}

static bool
add_plate(struct mz_book *book, const struct mz_plate *plate)
{
	struct mz_render_remarks *remarks = &book->render->remarks;
	struct mz_part *part = plate->part;
	const struct mz_graph *graph = plate->figure.maze->graph;
	const double wall = plate->wall;

	if (plate->filling.count == 1) {
		if (!mz_turn_page(book, part))
			return false;
		part->sheets++;
		if (!plate->is_headless)
			mz_put_header(&part->last->header, book, part);
		mz_put_footer(&part->last->footer, book, part);
	}
	part->last->is_layered |= graph != NULL && mz_is_layered(graph);
	part->filling = plate->filling;
	mz_draw_plate(plate);
	remarks->was_shrunk |= plate->was_shrunk && !plate->is_answer;
	if (wall < MZ_THINNEST_PRINTABLE &&
	    (remarks->thinnest_maze == 0 || wall < remarks->thinnest_wall)) {
		remarks->thinnest_wall = wall;
		remarks->thinnest_maze = book->facts.number;
	}
	return mz_sink_check(&part->page.content, book->err);
}

/* A maze is fitted to both of its places before it is drawn in either, so that
 * a refusal leaves it in neither. In a caption, the page is always the
 * puzzle's. */
static bool
add_maze(struct mz_book *book)
{
	const bool has_answer = book->render->options->answers;
	struct mz_plate puzzle = next_plate(book, MZ_PUZZLES);
	struct mz_plate answer = next_plate(book, MZ_ANSWERS);
	const bool begins_page = puzzle.part->filling.count == 0;
	struct mz_sink caption = { 0 };
	uint64_t pages = book->pages + begins_page;
	bool ok;

	mz_put_caption(&caption, book, puzzle.part->count + begins_page);
	puzzle.caption = answer.caption = mz_text_in(&caption);
	ok = mz_sink_check(&caption, book->err) &&
	    fit_slot(&puzzle, puzzle.part->slots.count) &&
	    (!book->options->book || share_that_fits(&puzzle) >= 1 ||
		refuse_misfit(&puzzle, book->facts.number, book->err)) &&
	    (!has_answer || fit_answer(&answer, &puzzle));
	pages += answer.filling.count == 1;
	if (ok && book->options->book && pages > MZ_MAX_BOOK_PAGES)
		ok = mz_refuse(book->err,
		    "a book has at most %u pages, and maze %llu would go past "
		    "them",
		    MZ_MAX_BOOK_PAGES, (unsigned long long)book->facts.number);
	ok = ok && add_plate(book, &puzzle) &&
	    (!has_answer || add_plate(book, &answer));
	mz_figure_free(&puzzle.figure);
	mz_figure_free(&answer.figure);
	mz_sink_free(&caption);
	return ok;
}

bool
mz_render_pdf(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_book *book;
	struct mz_sink last;
	bool is_same;

	if (render->state == NULL && !open_book(render, drawing))
		return false;
	book = render->state;
	book->facts.drawing = drawing;
	last = book->section;
	book->section = (struct mz_sink){ 0 };
	mz_put_section(&book->section, book);
	is_same = book->facts.number > 1 &&
	    mz_text_equals(mz_text_in(&last), mz_text_in(&book->section));
	mz_sink_free(&last);
	if (!mz_sink_check(&book->section, book->err) ||
	    (!is_same && !begin_section(book)) || !add_maze(book))
		return false;
	book->facts.number++;
	mz_note_unknown_key(book);
	return render->err->status == MZ_OK;
}

static void
free_book(struct mz_book *book)
{
	for (struct mz_part *part = book->parts; part < book->parts + MZ_PARTS;
	     part++) {
		for (size_t i = 0; i < part->count; i++) {
			mz_sink_free(&part->pages[i].header);
			mz_sink_free(&part->pages[i].footer);
		}
		mz_free(part->pages);
		mz_sink_free(&part->page.content);
	}
	mz_pdf_free(&book->pdf);
	mz_sink_free(&book->section);
	mz_free(book);
}

/* The pages before a refused maze still make a whole file. */
bool
mz_finish_pdf(struct mz_render *render)
{
	struct mz_book *book = render->state;
	const char *title = render->options->title;

	if (book == NULL)
		return true;
	if (book->facts.number > 1 || book->pdf.offsets.count > 0) {
		while (book->options->book && book->pages < MZ_MIN_BOOK_PAGES &&
		    mz_turn_page(book, &book->parts[MZ_BACK_MATTER]))
			render->remarks.blank_pages++;
		title = title != NULL ? title : "Mazes";
		mz_bind(book, book->options->book ? NULL : title);
	}
	free_book(book);
	render->state = NULL;
	return mz_sink_check(render->out, render->err) &&
	    render->err->status == MZ_OK;
}
