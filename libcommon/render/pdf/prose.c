/* Title pages, the pages that open sections, and pages of plain text. */
#include "render/pdf/book.h"

#include <limits.h>

#include "base/wrap.h"

/* These sizes are in points, and the shares are of them. */
#define TITLE_SIZE 34.0
#define TEXT_SIZE 12.0
#define SUBTITLE_SHARE 0.45
#define WRAPPED_TITLE 0.7
#define TITLE_SPACING 0.5
#define HEADING_SHARE 1.6
#define TEXT_LEADING 1.4

/* These are shares of the body. Text is inset both above and below. */
#define TITLE_WIDTH 0.9
#define TEXT_INSET 0.04

/* In multiples of the type's size, lines that are easy to read are this long:
 * about 65 to 75 letters. */
#define SHORTEST_MEASURE 30.0
#define LONGEST_MEASURE 35.0

/* These are columns of the file. An editor wrapped a line if the next word
 * would have passed WRAP_COLUMN. One that could begin a sentence must go
 * further. */
#define LONGEST_HEADING 36U
#define SHORTEST_WRAPPED 45U
#define LONGEST_WRAPPED 80U
#define WRAP_COLUMN 60U
#define SURE_WRAP_COLUMN 68U

/* This many spaces may part the fields of a table, and this many surely do. */
#define NARROW_GAP 2U
#define WIDE_GAP 3U

#define MAX_COLUMNS 16U

/* These are in multiples of the type's size. A column is wider than its text by
 * SLACK, so that rounding wraps no cell. */
#define GUTTER 2.0
#define SLACK 0.05

/* The text is made smaller if it must be, and a third of the room that is left
 * goes above it. */
static void
draw_display(struct mz_part *part, struct mz_text text)
{
	const struct mz_rectangle box = part->layout.headless;
	const double size = MZ_MIN(TITLE_SIZE, box.height / 10);
	struct mz_fitting fitting = { TITLE_WIDTH * box.width, size,
		SUBTITLE_SHARE * size, WRAPPED_TITLE, MZ_BOOK_FONT_SIZE,
		TITLE_SPACING, UINT_MAX };
	const double height = mz_draw_lines(&part->page, text, fitting, NULL);
	const struct mz_point top = { box.x + box.width / 2,
		box.y + MZ_MAX(box.height - height, 0) / 3 };

	fitting.size *= MZ_MIN(box.height / height, 1);
	fitting.later_size = SUBTITLE_SHARE * fitting.size;
	mz_draw_lines(&part->page, text, fitting, &top);
}

bool
mz_add_display_page(struct mz_book *book, const char *template, bool has_title)
{
	struct mz_part *part = &book->parts[MZ_PUZZLES];
	struct mz_facts facts = book->facts;
	struct mz_sink words = { 0 };

	if (template == NULL)
		return true;
	facts.page = part->count + 1;
	mz_put_template(&words, has_title ? "{title}\n" : "", &facts);
	mz_put_template(&words, template, &facts);
	if (mz_sink_check(&words, book->err) && words.len > 0 &&
	    mz_turn_page(book, part))
		draw_display(part, mz_text_trim(mz_text_in(&words)));
	mz_sink_free(&words);
	return book->err->status == MZ_OK;
}

static size_t
indent_of(struct mz_text line)
{
	return line.len - mz_text_trim_left(line).len;
}

/* Returns the bytes before the text of a list's item, such as "2. " or "  - ",
 * or 0 if the line is not one. */
static size_t
marker_length(struct mz_text line)
{
	static const char *const bullets[] = { "-", "*", "+", "•", "·", "–",
		"□" };
	struct mz_text rest = line;
	const struct mz_text word = mz_text_word(&rest);
	const size_t digits = word.len > 0 ? strspn(word.at, "0123456789") : 0;
	const size_t label = MZ_MAX(digits, 1);
	bool is_marker = label <= 2 && word.len == label + 1 &&
	    strchr(".)", word.at[label]) != NULL;

	for (size_t i = 0; i < MZ_COUNT(bullets); i++)
		is_marker |= mz_text_is(word, bullets[i]);
	return is_marker ? line.len - mz_text_trim_left(rest).len : 0;
}

/* Four spaces, dots or dashes in a row make a table, a rule or a form. */
static bool
is_tabular(struct mz_text line)
{
	mz_text_skip(&line, MZ_MAX(marker_length(line), indent_of(line)));
	for (size_t i = 0; i + 4 <= line.len; i++)
		if (strchr(" " MZ_RULE_MARKS, line.at[i]) != NULL &&
		    memcmp(line.at + i, line.at + i + 1, 3) == 0)
			return true;
	return false;
}

/* Takes off a line's indent and its text up to a gap of `least` spaces, and
 * drops the gap. Two spaces after a sentence are only a typist's habit. */
static struct mz_text
take_field(struct mz_text *line, size_t least)
{
	struct mz_text field = { line->at, 0 };
	size_t gap;

	do {
		mz_text_word(line);
		field.len = (size_t)(line->at - field.at);
		gap = mz_text_width(
		    (struct mz_text){ line->at, indent_of(*line) });
	} while (line->len > 0 &&
	    gap < (strchr(".!?", line->at[-1]) != NULL ? WIDE_GAP : least));
	*line = mz_text_trim_left(*line);
	return field;
}

/* The gap after the marker of a list's item does not count. */
static bool
has_gap(struct mz_text line, size_t least)
{
	mz_text_skip(&line, marker_length(line));
	take_field(&line, least);
	return line.len > 0;
}

/* A table has two rows or more. In long lines, narrow gaps alone are more
 * likely slips of typing. */
static bool
starts_table(struct mz_text text)
{
	const struct mz_text line = mz_text_line(&text),
			     next = mz_text_line(&text);

	return has_gap(line, NARROW_GAP) && has_gap(next, NARROW_GAP) &&
	    (has_gap(line, WIDE_GAP) || has_gap(next, WIDE_GAP) ||
		mz_text_width(line) < SHORTEST_WRAPPED);
}

/* Whether the break between two lines is only where an editor wrapped them. */
static bool
runs_on(struct mz_text line, struct mz_text next)
{
	const size_t columns = mz_text_width(line);
	struct mz_text rest = next;
	const struct mz_text word = mz_text_word(&rest);

	if (word.len == 0 || columns < SHORTEST_WRAPPED ||
	    columns > LONGEST_WRAPPED || marker_length(next) > 0 ||
	    is_tabular(line) || is_tabular(next) ||
	    (indent_of(next) > indent_of(line) && marker_length(line) == 0))
		return false;
	return columns + 1 +
	    (mz_starts_unspaced(word) ? 2 : mz_text_width(word)) >
	    (*word.at >= '0' && *word.at <= 'Z' ? SURE_WRAP_COLUMN :
						  WRAP_COLUMN);
}

/* Takes off a line, and those that continue it. Returns the bytes at its start
 * that later lines are to be indented by. */
static size_t
take_paragraph(struct mz_text *text, struct mz_sink *paragraph)
{
	struct mz_text line = mz_text_line(text), rest = *text,
		       next = mz_text_line(&rest);
	const size_t marker = marker_length(line);
	const size_t indent = MZ_MIN(indent_of(line), indent_of(next));

	paragraph->len = 0;
	mz_put_text(paragraph, line);
	for (; runs_on(line, next) && !starts_table(*text);
	     line = next, next = mz_text_line(&rest)) {
		const struct mz_text more = mz_text_trim_left(next);
		const bool has_hyphen = line.at[line.len - 1] == '-' &&
		    line.at[line.len - 2] != ' ';

		mz_puts(paragraph,
		    has_hyphen || mz_starts_unspaced(more) ? "" : " ");
		mz_put_text(paragraph, more);
		*text = rest;
	}
	return MZ_MAX(marker, indent);
}

/* The column in which a text is being set, and how far down it has come. */
struct galley {
	struct mz_book *book;
	struct mz_part *part;
	struct mz_rectangle box;
	double size, y;
};

static bool
begin_page(struct galley *galley)
{
	if (galley->part->count == MZ_MAX_BOOK_PAGES)
		return mz_fail(galley->book->err, MZ_USAGE,
		    "--front or --back would take over %u pages",
		    MZ_MAX_BOOK_PAGES);
	if (!mz_turn_page(galley->book, galley->part))
		return false;
	mz_put_footer(&galley->part->last->footer, galley->book, galley->part);
	galley->y = 0;
	return true;
}

/* Begins a page if this one has no room for another line. */
static bool
make_room(struct galley *galley, double size)
{
	return galley->y + TEXT_LEADING * size <= galley->box.height ||
	    begin_page(galley);
}

/* The line begins at `x` from the left of the galley. */
static void
set_line(struct galley *galley, struct mz_text line, double x, double size)
{
	struct mz_pdf_page *page = &galley->part->page;
	const struct mz_rectangle box = galley->box;

	x += size * mz_pdf_text_width(page->pdf, line) / 2;
	page->canvas.label(&page->canvas,
	    (struct mz_point){ box.x + x, box.y + galley->y + size }, size,
	    line);
}

/* Later lines are indented as far as the first `hanging` bytes reach. */
static bool
set_paragraph(
    struct galley *galley, struct mz_text text, size_t hanging, double size)
{
	struct mz_pdf_page *page = &galley->part->page;
	const struct mz_rectangle box = galley->box;
	const double indent = size *
	    mz_pdf_text_width(page->pdf, (struct mz_text){ text.at, hanging });

	galley->y += text.len == 0 ? TEXT_LEADING * size : 0;
	for (double x = 0; text.len > 0; x = MZ_MIN(indent, box.width / 2)) {
		const struct mz_text line =
		    mz_break_line(page->pdf, &text, (box.width - x) / size);

		if (!make_room(galley, size))
			return false;
		set_line(galley, line, x, size);
		galley->y += TEXT_LEADING * size;
	}
	return true;
}

/* The widths and the gutter are in multiples of the type's size. */
struct table {
	struct mz_text rows;
	size_t columns, indent; /* the most fields, and the least indent */
	double widths[MAX_COLUMNS], gutter;
	bool ends_in_numbers;
};

/* Fills MAX_COLUMNS cells, of which the last takes all that is left, and
 * returns how many fields there are. A short row that is indented has no first
 * cell. */
static size_t
split_row(const struct table *table, struct mz_text row, struct mz_text *cells)
{
	const bool is_indented = indent_of(row) > table->indent;
	size_t count = 0;

	for (size_t i = 0; i < MAX_COLUMNS; i++) {
		cells[i] =
		    i + 1 < MAX_COLUMNS ? take_field(&row, NARROW_GAP) : row;
		count += cells[i].len > 0;
	}
	if (is_indented && count < table->columns) {
		memmove(cells + 1, cells, count * sizeof *cells);
		cells[0].len = 0;
		cells[1] = mz_text_trim_left(cells[1]);
	}
	return count;
}

static struct table
take_table(struct mz_text *text)
{
	struct table table = { .rows = *text, .indent = SIZE_MAX };
	struct mz_text rest = *text, row, cells[MAX_COLUMNS];

	for (; has_gap(row = mz_text_line(&rest), NARROW_GAP); *text = rest) {
		const size_t count = split_row(&table, row, cells);

		table.columns = MZ_MAX(table.columns, count);
		table.indent = MZ_MIN(table.indent, indent_of(row));
	}
	table.rows.len -= text->len;
	return table;
}

/* The last column is one of numbers if half its cells are, which allows for a
 * head such as "Page". */
static void
measure_columns(struct table *table, struct mz_pdf *pdf)
{
	struct mz_text rest = table->rows, cells[MAX_COLUMNS];
	const struct mz_text *last = &cells[table->columns - 1];
	size_t filled = 0, numbers = 0;

	while (rest.len > 0) {
		split_row(table, mz_text_line(&rest), cells);
		for (size_t i = 0; i < table->columns; i++)
			table->widths[i] = MZ_MAX(table->widths[i],
			    mz_pdf_text_width(pdf, cells[i]) + SLACK);
		filled += last->len > 0;
		numbers += last->len > 0 &&
		    strspn(last->at, "0123456789.,:+-–%$€£") >= last->len;
	}
	table->ends_in_numbers = 2 * numbers >= filled;
}

/* Narrows the widest columns until the table fits in `room`. */
static void
fit_columns(struct table *table, double room)
{
	double total = INFINITY;

	table->gutter = MZ_MIN(GUTTER, room / 4 / (double)table->columns);
	for (double most = room; total > room && most > SLACK; most -= SLACK) {
		total = -table->gutter;
		for (size_t i = 0; i < table->columns; i++) {
			table->widths[i] = MZ_MIN(table->widths[i], most);
			total += table->widths[i] + table->gutter;
		}
	}
}

/* Takes a line off each cell and sets it. Returns true if any cell has more. */
static bool
set_cells(
    struct galley *galley, const struct table *table, struct mz_text *cells)
{
	struct mz_pdf *pdf = galley->part->page.pdf;
	bool has_more = false;
	double left = 0;

	for (size_t i = 0; i < table->columns; i++) {
		const double width = table->widths[i];
		const struct mz_text line =
		    mz_break_line(pdf, &cells[i], width);
		double x = left;

		if (table->ends_in_numbers && i + 1 == table->columns)
			x += width - mz_pdf_text_width(pdf, line);
		set_line(galley, line, x * galley->size, galley->size);
		left += width + table->gutter;
		has_more |= cells[i].len > 0;
	}
	galley->y += TEXT_LEADING * galley->size;
	return has_more;
}

static bool
set_table(struct galley *galley, struct table table)
{
	struct mz_text cells[MAX_COLUMNS];

	measure_columns(&table, galley->part->page.pdf);
	fit_columns(&table, galley->box.width / galley->size);
	while (table.rows.len > 0) {
		split_row(&table, mz_text_line(&table.rows), cells);
		do {
			if (!make_room(galley, galley->size))
				return false;
		} while (set_cells(galley, &table, cells));
	}
	return true;
}

/* A heading is a short first line with a blank one under it. One with a digit
 * or a stop is more likely a notice, such as that of copyright. */
static bool
has_heading(struct mz_text text)
{
	const struct mz_text line = mz_text_line(&text);

	return mz_text_take(&text, "\n") &&
	    mz_text_width(line) <= LONGEST_HEADING &&
	    strcspn(line.at, "0123456789.,\n") == line.len;
}

/* Sets the text that lies between two form feeds. */
static bool
set_chapter(struct galley *galley, struct mz_text text)
{
	double size = galley->size * (has_heading(text) ? HEADING_SHARE : 1);
	struct mz_sink paragraph = { 0 };
	bool ok = begin_page(galley);

	for (; ok && text.len > 0; size = galley->size) {
		size_t hanging;

		if (starts_table(text)) {
			ok = set_table(galley, take_table(&text));
			continue;
		}
		hanging = take_paragraph(&text, &paragraph);
		ok = mz_sink_check(&paragraph, galley->book->err) &&
		    set_paragraph(
			galley, mz_text_in(&paragraph), hanging, size);
	}
	mz_sink_free(&paragraph);
	return ok;
}

bool
mz_add_text_pages(struct mz_book *book, struct mz_part *part, const char *text)
{
	const struct mz_rectangle body = part->layout.headless;
	const double size =
	    MZ_MAX(MZ_MIN(body.width / SHORTEST_MEASURE, TEXT_SIZE),
		MZ_BOOK_FONT_SIZE);
	const double width = MZ_MIN(body.width, LONGEST_MEASURE * size);
	const struct mz_rectangle box = { body.x + (body.width - width) / 2,
		body.y + TEXT_INSET * body.height, width,
		(1 - 2 * TEXT_INSET) * body.height };
	struct galley galley = { book, part, box, size, 0 };

	for (const char *at = text; at != NULL && *at != '\0';) {
		const size_t length = strcspn(at, "\f");
		struct mz_text chapter =
		    mz_text_trim_right((struct mz_text){ at, length });

		/* A form feed may begin the text, or have a line to itself. */
		mz_text_take(&chapter, "\n");
		if ((at > text || chapter.len > 0) &&
		    !set_chapter(&galley, chapter))
			return false;
		at += length + (at[length] == '\f');
	}
	return true;
}
