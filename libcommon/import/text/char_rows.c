#include "import/text/char_art.h"

#include "import/text/conventions.h"
#include "save/reader.h"

/* Judges one line of a page by itself, as picture or as
 * text. */

enum mz_guess
mz_page_guess(struct mz_page *page, uint8_t kind)
{
	const struct mz_read_options *options = page->job->options;
	const uint32_t symbol = page->sheet.symbols[kind];
	enum mz_guess *guess = &page->guesses[kind];

	if (*guess != MZ_NOT_GUESSED)
		return *guess;
	if (options->wall_given && symbol == options->wall)
		*guess = MZ_INK;
	else if (mz_weight_of(symbol) <= MZ_DOT ||
	    (options->open_given && symbol == options->open))
		*guess = MZ_PAPER;
	else if (page->sample.is_staple[kind])
		*guess = MZ_INK;
	else if (mz_is_usual_floor(symbol))
		*guess = MZ_PAPER;
	else
		*guess = mz_is_one_of(symbol, MZ_USUAL_PAIRS) ? MZ_LETTER :
								MZ_STRANGE;
	return *guess;
}

/* The counts of a line's symbols, from its first that is not blank. */
struct row_tally {
	size_t known; /* ink, paper and letters, but not blanks */
	size_t ink, strange, blanks;
	size_t changes; /* of kind, from one symbol to the next */
};

static struct row_tally
tally_row(struct mz_page *page, struct mz_symbol_grid_row row)
{
	struct row_tally tally = { 0 };
	const size_t indent = mz_row_indent(row);

	for (size_t x = indent; x < row.len; x++) {
		const uint8_t kind = row.at[x];
		const enum mz_guess guess = mz_page_guess(page, kind);

		tally.blanks += kind == MZ_BLANK;
		tally.ink += guess == MZ_INK;
		tally.strange += guess == MZ_STRANGE;
		tally.changes += x > indent && kind != row.at[x - 1];
	}
	tally.known = row.len - indent - tally.blanks - tally.strange;
	return tally;
}

/* Whether what stands beside the picture is words, an arrow or a row's number,
 * and not a marker outside a gap. */
static bool
is_side_note(struct mz_page *page, struct mz_symbol_grid_row part)
{
	const struct mz_symbol_grid *sheet = &page->sheet;
	const size_t strange = tally_row(page, part).strange;

	if (strange == 0)
		return false;
	if (mz_has_word(sheet, part) || mz_is_numbers(sheet, part))
		return true;
	for (size_t x = 0; x < part.len; x++) {
		const uint32_t symbol = sheet->symbols[part.at[x]];

		if (mz_is_arrow(symbol) ||
		    (x > 0 && part.at[x] != part.at[x - 1] &&
			mz_is_letter(symbol) &&
			mz_is_letter(sheet->symbols[part.at[x - 1]])))
			return true;
	}
	return false;
}

/* Takes the notes off the sheet's open row, if the rest of it is picture. */
static void
cut_side_notes(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	const size_t left = page->sample.left, right = page->sample.right;
	const struct mz_symbol_grid_row row = mz_symbol_grid_open_row(sheet);
	const struct mz_symbol_grid_row body = mz_row_part(row, left, right);
	struct row_tally tally;

	if (row.len <= right && mz_row_indent(row) >= left)
		return;
	tally = tally_row(page, body);
	if (tally.strange > tally.known ||
	    (tally.strange > 1 && mz_has_word(sheet, body)))
		return;
	if (row.len > right && mz_page_guess(page, row.at[right]) != MZ_INK &&
	    !mz_is_letter(sheet->symbols[row.at[right]]) &&
	    is_side_note(page, mz_row_part(row, right, row.len))) {
		mz_symbol_grid_cut_open_row(sheet, right);
		page->is_unusual = true;
	}
	if (tally.known > 0 && is_side_note(page, mz_row_part(row, 0, left))) {
		memset(sheet->cells.data + sheet->cells.len -
			mz_symbol_grid_open_row(sheet).len,
		    MZ_BLANK, left);
		page->is_unusual = true;
	}
}

/* Whether a line that lies just where the rows do should count as one. It may
 * be the edge of a frame, or a row that a route or a label takes up. */
static bool
fills_a_row(const struct mz_page *page, struct mz_symbol_grid_row row,
    const struct row_tally *tally)
{
	if (mz_row_indent(row) != page->sample.left ||
	    row.len != page->sample.right)
		return false;
	if (mz_has_word(&page->sheet, row) || mz_is_numbers(&page->sheet, row))
		return tally->ink > 0 && tally->known >= tally->strange;
	return tally->changes > 0 && (tally->known > 0 || tally->blanks < 2);
}

/* Whether the line is words or numbers, such as a title, and not picture. */
static bool
row_is_text(const struct mz_page *page, struct mz_symbol_grid_row row,
    const struct row_tally *tally)
{
	if (tally->strange == 0 || fills_a_row(page, row, tally))
		return false;
	return tally->strange > tally->known ||
	    (tally->strange > 1 && mz_has_word(&page->sheet, row)) ||
	    mz_is_numbers(&page->sheet, row);
}

/* The rows of a character picture, before it is known
 * how many characters make a position. Titles and notes are left out. */

#define USUAL_TITLES 3U
#define MOST_NUMBER_LINES 100U

struct reading {
	struct mz_page *page;
	struct row_tally all;	/* of the rows */
	struct mz_list lengths; /* of each row's line, if it is blank */
	size_t first, end;	/* the rows between the blank ones */
	size_t titles, number_lines;
	size_t rows_with_words, rows_with_changes;
	bool has_note; /* text below the picture has ended it */
};

/* Counts the blank rows from `y` on, up or down, that are as wide as the
 * picture. */
static size_t
count_corridors(const struct reading *reading, size_t y, bool upwards)
{
	const struct mz_symbol_grid *sheet = &reading->page->sheet;
	size_t count = 0;

	for (; y < mz_symbol_grid_height(sheet) &&
	     mz_symbol_grid_row(sheet, y).len == 0 &&
	     reading->lengths.items[y] >= sheet->width;
	     y = upwards ? y - 1 : y + 1)
		count++;
	return count;
}

/* Text after an empty line is a note unless it could be more of the picture.
 * Without such a line, it must plainly be text. */
static bool
is_note(const struct reading *reading, struct mz_symbol_grid_row row,
    const struct row_tally *tally)
{
	const struct mz_page *page = reading->page;
	const size_t blanks =
	    mz_symbol_grid_height(&page->sheet) - reading->end;

	if (count_corridors(reading, reading->end, false) < blanks)
		return tally->strange > tally->ink / 8 || tally->ink == 0;
	if (blanks > 0)
		return tally->strange > tally->known;
	return row_is_text(page, row, tally) &&
	    tally->strange > 2 * tally->ink &&
	    (mz_has_word(&page->sheet, row) ||
		mz_is_numbers(&page->sheet, row));
}

/* Text that touches the picture is a note only if no more rows follow it. */
static bool
check_no_rows_follow(struct mz_page *page)
{
	struct mz_import *job = page->job;
	const unsigned long note_line = job->line;
	struct mz_text line;

	page->is_unusual = true;
	while (job->line < note_line + MZ_MOST_TITLES &&
	    mz_take_line(job, &line) && line.len > 0) {
		struct row_tally tally;

		mz_symbol_grid_put_line(
		    &page->sheet, line, page->sample.by_columns);
		tally = tally_row(page, mz_symbol_grid_open_row(&page->sheet));
		mz_symbol_grid_cut_open_row(&page->sheet, 0);
		if (tally.ink > 1 && tally.strange <= tally.known / 8) {
			job->resembles = true;
			return mz_refuse(job->err,
			    "line %lu is text, with more picture below",
			    note_line);
		}
	}
	return job->err->status == MZ_OK;
}

static bool
skip_title(struct reading *reading, struct mz_symbol_grid_row row)
{
	struct mz_symbol_grid *sheet = &reading->page->sheet;

	if (mz_is_numbers(sheet, row))
		reading->number_lines++;
	else
		reading->titles++;
	reading->page->is_unusual |=
	    reading->titles + reading->number_lines > USUAL_TITLES;
	mz_symbol_grid_keep_rows(sheet, 0, 0);
	reading->lengths.count = 0;
	if (reading->titles > MZ_MOST_TITLES ||
	    reading->number_lines > MOST_NUMBER_LINES)
		return mz_refuse(reading->page->job->err,
		    "it does not begin with a picture");
	return true;
}

static bool
end_row(struct reading *reading, size_t length)
{
	const struct mz_import *job = reading->page->job;

	return mz_list_push(&reading->lengths, length, job->err) &&
	    mz_symbol_grid_end_row(&reading->page->sheet, job->line, job->err);
}

static bool
add_row(struct reading *reading, const struct row_tally *tally)
{
	struct mz_import *job = reading->page->job;
	const struct mz_symbol_grid *sheet = &reading->page->sheet;
	struct row_tally *all = &reading->all;

	all->known += tally->known;
	all->ink += tally->ink;
	all->strange += tally->strange;
	all->blanks += tally->blanks;
	all->changes += tally->changes;
	reading->rows_with_changes += tally->changes > 1;
	reading->rows_with_words += tally->strange > 1 &&
	    mz_has_word(sheet, mz_symbol_grid_open_row(sheet));
	if (all->strange > 2 * MZ_SMALL_SIDE + all->known + all->blanks)
		return mz_refuse(
		    job->err, "by line %lu it is mostly text", job->line);
	job->claimed |= tally->ink > 2 * MZ_MAX_SIDE / 3;
	if (reading->end == 0)
		reading->first = mz_symbol_grid_height(sheet);
	reading->end = mz_symbol_grid_height(sheet) + 1;
	return end_row(reading, 0) &&
	    mz_grid_fits(sheet->width / 2, reading->end, job->err);
}

static size_t
count_characters(struct mz_text text)
{
	size_t count = 0;

	for (; text.len > 0; count++)
		mz_text_next(&text);
	return count;
}

static bool
take_line(struct reading *reading, struct mz_text line)
{
	struct mz_page *page = reading->page;
	struct mz_symbol_grid_row row;
	struct row_tally tally;

	if (mz_is_header(line, NULL))
		return mz_refuse(page->job->err,
		    "line %lu begins a save: keep one maze to a file",
		    page->job->line);
	mz_symbol_grid_put_line(&page->sheet, line, page->sample.by_columns);
	cut_side_notes(page);
	row = mz_symbol_grid_open_row(&page->sheet);
	tally = tally_row(page, row);
	if (row.len == 0)
		return end_row(reading, count_characters(line));
	if (reading->end == 0 && row_is_text(page, row, &tally))
		return skip_title(reading, row);
	if (reading->end == 0 ||
	    !(mz_is_fence(line) || is_note(reading, row, &tally)))
		return add_row(reading, &tally);
	reading->has_note = true;
	mz_symbol_grid_cut_open_row(&page->sheet, 0);
	if (reading->end == mz_symbol_grid_height(&page->sheet) &&
	    !mz_is_fence(line))
		return check_no_rows_follow(page);
	return true;
}

/* Solid bars of # among text are a script's comment, and not a picture. */
static bool
is_picture(const struct reading *reading, bool has_blank_rows)
{
	const struct mz_page *page = reading->page;
	const struct mz_read_options *options = page->job->options;
	const struct row_tally *all = &reading->all;
	const bool is_in_text = reading->titles > 0 || reading->has_note;
	const bool is_expected = options->wall_given || page->job->is_forced ||
	    (all->known > all->ink && all->changes > 2 * all->ink);

	if (all->changes == 0 && !has_blank_rows &&
	    (is_in_text ||
		all->known ==
		    page->sheet.width * (reading->end - reading->first)))
		return false;
	return all->ink >= (is_expected ? 1U : 3U);
}

static bool
is_ink_at(struct mz_page *page, size_t x, size_t y)
{
	return mz_page_guess(page, mz_symbol_grid_at(&page->sheet, x, y)) ==
	    MZ_INK;
}

static bool
is_solid(struct mz_page *page, size_t y)
{
	for (size_t x = 0; x < page->sheet.width; x++)
		if (!is_ink_at(page, x, y))
			return false;
	return true;
}

/* An editor that strips spaces turns a corridor from side to side into an empty
 * line. Such a line is taken for a corridor if it is the only way in or out,
 * and does not have what could be a whole maze on each side. */
static bool
is_stripped_corridor(const struct reading *reading, size_t blank)
{
	struct mz_page *page = reading->page;
	const size_t first = reading->first, last = reading->end - 1;

	for (size_t y = first; y <= last; y++)
		if (y != blank &&
		    (!is_ink_at(page, 0, y) ||
			!is_ink_at(page, page->sheet.width - 1, y)))
			return false;
	return last - first + 1 >= MZ_SMALL_SIDE && is_solid(page, first) &&
	    is_solid(page, last) && reading->all.known == reading->all.ink &&
	    (blank - first < 3 || last - blank < 3 ||
		!is_solid(page, blank - 1) || !is_solid(page, blank + 1));
}

static bool
refuse_as_no_picture(const struct mz_page *page)
{
	return mz_refuse(page->job->err,
	    "it is no picture of walls and floor; --wall-char says what a wall "
	    "is");
}

static bool
check_one_picture(const struct reading *reading)
{
	struct mz_page *page = reading->page;
	const struct mz_symbol_grid *sheet = &page->sheet;
	size_t blanks = 0, split = 0;

	for (size_t y = reading->first; y < reading->end; y++) {
		if (mz_symbol_grid_row(sheet, y).len > 0)
			continue;
		blanks++;
		if (split == 0 && reading->lengths.items[y] < sheet->width)
			split = y;
	}
	if (!is_picture(reading, blanks > 0))
		return refuse_as_no_picture(page);
	if (split == 0 || is_stripped_corridor(reading, split))
		return true;
	page->job->resembles = true;
	return mz_refuse(page->job->err,
	    "line %llu is blank, with more picture below: fill it with "
	    "spaces if it is a corridor, or keep one maze to a file",
	    mz_symbol_grid_line(sheet, split));
}

static bool
take_lines(struct reading *reading)
{
	struct mz_page *page = reading->page;
	struct mz_text line;

	if (!page->sample.has_staples)
		return refuse_as_no_picture(page);
	while (!reading->has_note && mz_take_line(page->job, &line))
		if (!take_line(reading, line))
			return false;
	if (page->job->err->status != MZ_OK || !check_one_picture(reading))
		return false;
	page->above = count_corridors(reading, reading->first - 1, true);
	page->below = count_corridors(reading, reading->end, false);
	page->has_inner_blanks = reading->all.blanks > 0 ||
	    (reading->all.known == reading->all.ink &&
		reading->all.changes == 0);
	mz_symbol_grid_keep_rows(&page->sheet, reading->first - page->above,
	    page->above + reading->end - reading->first + page->below);
	return true;
}

/* In a picture the ink is a good part of the whole, changes often to something
 * else, and is nearly all there is besides paper. Commas make a table, and bars
 * with dashes a drawing. */
static bool
is_plausible(const struct reading *reading)
{
	const struct mz_symbol_grid *sheet = &reading->page->sheet;
	const struct row_tally *all = &reading->all;
	const bool *is_staple = reading->page->sample.is_staple;
	const size_t rows = reading->end - reading->first;
	const uint64_t width =
	    sheet->width - MZ_MIN(sheet->width, reading->page->sample.left);

	if (is_staple[sheet->ascii_kinds[',']] ||
	    is_staple[sheet->ascii_kinds['|']] ||
	    (is_staple[sheet->ascii_kinds[':']] &&
		is_staple[sheet->ascii_kinds['-']]) ||
	    (sheet->ascii_kinds['|'] != 0 &&
		(is_staple[sheet->ascii_kinds['-']] ||
		    is_staple[sheet->ascii_kinds['_']])))
		return false;
	return rows >= 3 && width >= 3 &&
	    12 * (uint64_t)all->ink >= width * rows && all->ink >= rows &&
	    all->changes >= rows && reading->rows_with_words <= rows / 4 &&
	    2 * all->strange <= all->known &&
	    2 * reading->rows_with_changes >= rows - 1;
}

bool
mz_page_read(struct mz_page *page, struct mz_import *job)
{
	struct reading reading = { .page = page };
	bool ok;

	*page = (struct mz_page){ .job = job, .sheet = MZ_EMPTY_SYMBOL_GRID };
	ok = mz_take_sample(job, &page->sheet, &page->sample) &&
	    take_lines(&reading);
	page->is_plausible = is_plausible(&reading);
	mz_free(reading.lengths.items);
	return ok;
}
