/* Reads the rows of a character picture, and leaves out the text around it:
 * titles above, notes below, and labels at either side. */
#include "import/text/art.h"

/* A picture below more lines of title than this is unusual. */
#define USUAL_TITLES 3U

/* So many lines of numbers may come first, besides MZ_MAX_TITLES of words. */
#define MAX_NUMBER_LINES 100U

/* A row has at most one unknown symbol in this many. */
#define STRAYS_ONE_IN 8U

/* A picture has a wall in at least one position in this many. */
#define WALLS_ONE_IN 12U

#define NO_PICTURE "it is no picture of walls and floor"

enum mz_guess
mz_guess_kind(struct mz_char_art *art, uint8_t kind)
{
	const struct mz_read_options *options = art->job->options;
	const uint32_t symbol = art->symbols->alphabet[kind];
	enum mz_guess *guess = &art->guesses[kind];

	if (*guess != MZ_NOT_GUESSED)
		return *guess;
	if (options->wall_given && symbol == options->wall)
		*guess = MZ_GUESS_WALL;
	else if (mz_weight_of(symbol) <= MZ_DOT ||
	    (options->open_given && symbol == options->open))
		*guess = MZ_GUESS_FLOOR;
	else if (art->is_main[kind])
		*guess = MZ_GUESS_WALL;
	else if (mz_is_one_of(symbol, MZ_USUAL_PAIRS))
		*guess = MZ_GUESS_MARKER;
	else
		*guess = mz_is_usual_floor(symbol) ? MZ_GUESS_FLOOR :
						     MZ_GUESS_UNKNOWN;
	return *guess;
}

/* The counts of a line's symbols, from its first that is not blank. */
struct row_counts {
	size_t known; /* wall, floor and markers, but not blanks */
	size_t walls, unknown, blanks;
	size_t changes; /* of kind, from one symbol to the next */
};

static struct row_counts
count_row(struct mz_char_art *art, struct mz_symbol_row row)
{
	struct row_counts counts = { 0 };
	const size_t indent = mz_row_indent(row);

	for (size_t x = indent; x < row.len; x++) {
		const uint8_t kind = row.at[x];
		const enum mz_guess guess = mz_guess_kind(art, kind);

		counts.blanks += kind == MZ_BLANK;
		counts.walls += guess == MZ_GUESS_WALL;
		counts.unknown += guess == MZ_GUESS_UNKNOWN;
		counts.changes += x > indent && kind != row.at[x - 1];
	}
	counts.known = row.len - indent - counts.blanks - counts.unknown;
	return counts;
}

/* Whether what stands beside the picture is words, an arrow or a row's number,
 * and not a marker outside a gap. */
static bool
is_side_note(struct mz_char_art *art, struct mz_symbol_row part)
{
	if (count_row(art, part).unknown == 0)
		return false;
	for (size_t x = 0; x < part.len; x++)
		if (mz_is_arrow(mz_symbol_in(part, x)) ||
		    (x > 0 && part.at[x] != part.at[x - 1] &&
			mz_is_letter(mz_symbol_in(part, x)) &&
			mz_is_letter(mz_symbol_in(part, x - 1))))
			return true;
	return mz_has_word(part) || mz_is_numbers(part);
}

/* Removes any side notes from the pending row, if the rest of it is picture. */
static void
cut_side_notes(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = art->symbols;
	const size_t left = art->left, right = art->right;
	const struct mz_symbol_row row = mz_pending_row(symbols);
	const struct mz_symbol_row body = mz_row_part(row, left, right);
	struct row_counts counts;

	if (row.len <= right && mz_row_indent(row) >= left)
		return;
	counts = count_row(art, body);
	if (counts.unknown > counts.known ||
	    (counts.unknown > 1 && mz_has_word(body)))
		return;
	if (row.len > right &&
	    mz_guess_kind(art, row.at[right]) != MZ_GUESS_WALL &&
	    !mz_is_letter(mz_symbol_in(row, right)) &&
	    is_side_note(art, mz_row_part(row, right, row.len))) {
		mz_trim_pending_row(symbols, right);
		art->is_unusual = true;
	}
	if (counts.known > 0 && is_side_note(art, mz_row_part(row, 0, left))) {
		memset(symbols->bytes.data + symbols->bytes.len -
			mz_pending_row(symbols).len,
		    MZ_BLANK, left);
		art->is_unusual = true;
	}
}

/* Whether the line is words or numbers, such as a title, and not picture. One
 * that spans exactly the picture's columns may be a row despite its unknown
 * symbols: the edge of a frame, or one that is filled by a route or a label. */
static bool
row_is_text(const struct mz_char_art *art, struct mz_symbol_row row,
    struct row_counts counts)
{
	if (counts.unknown == 0)
		return false;
	if (mz_row_indent(row) == art->left && row.len == art->right &&
	    (mz_has_word(row) || mz_is_numbers(row) ?
		    counts.walls > 0 && counts.known >= counts.unknown :
		    counts.changes > 0 &&
			(counts.known > 0 || counts.blanks < 2)))
		return false;
	return counts.unknown > counts.known ||
	    (counts.unknown > 1 && mz_has_word(row)) || mz_is_numbers(row);
}

struct row_reader {
	struct mz_char_art *art;
	struct mz_import *job;
	struct mz_symbol_grid *symbols;
	struct row_counts all;	/* summed over the rows */
	struct mz_list lengths; /* of each row, with its last spaces */
	size_t first, end;	/* the first nonblank row, and past the last */
	size_t titles, number_lines;
	size_t rows_with_words, rows_with_changes;
	bool has_note; /* text below the picture has ended it */
};

/* Counts the blank rows from `y` on, up or down, that are as wide as the
 * picture. */
static size_t
count_corridors(const struct row_reader *reader, size_t y, bool upwards)
{
	const struct mz_symbol_grid *symbols = reader->symbols;
	size_t count = 0;

	for (; y < symbols->height && mz_row_at(symbols, y).len == 0 &&
	     reader->lengths.items[y] >= symbols->width;
	     y = upwards ? y - 1 : y + 1)
		count++;
	return count;
}

/* Whether a line below the first row is a note, which ends the picture. After
 * an empty line it is one unless it could be more of the picture. Directly
 * below a row, it must plainly be text. */
static bool
is_note(const struct row_reader *reader, struct mz_symbol_row row,
    struct row_counts counts)
{
	const size_t blanks = reader->symbols->height - reader->end;

	if (count_corridors(reader, reader->end, false) < blanks)
		return counts.unknown > counts.walls / STRAYS_ONE_IN ||
		    counts.walls == 0;
	if (blanks > 0)
		return counts.unknown > counts.known;
	return row_is_text(reader->art, row, counts) &&
	    counts.unknown > 2 * counts.walls &&
	    (mz_has_word(row) || mz_is_numbers(row));
}

/* Takes the line that ended the picture, and some more. Text directly below the
 * picture is a note only if no row follows it. Several rows after any note are
 * another picture. */
static bool
take_notes(struct mz_char_art *art, struct mz_text line, bool is_adjacent)
{
	struct mz_import *job = art->job;
	const unsigned long note_line = job->line;
	size_t rows = 0;

	mz_take_heading_line(&job->heading, line);
	while (
	    job->line < note_line + MZ_MAX_TITLES && mz_take_line(job, &line)) {
		struct row_counts counts;

		mz_take_heading_line(&job->heading, line);
		mz_add_screen_line(art->symbols, line, art->by_columns);
		counts = count_row(art, mz_pending_row(art->symbols));
		mz_trim_pending_row(art->symbols, 0);
		is_adjacent &= line.len > 0;
		rows++;
		if (counts.walls <= 1 ||
		    counts.unknown > counts.known / STRAYS_ONE_IN)
			rows = 0;
		if (rows >= (is_adjacent ? 1U : 3U)) {
			job->resembles = true;
			return mz_refuse_at(job, note_line,
			    "is text, with more picture below: keep one maze "
			    "to a file");
		}
	}
	return job->err->status == MZ_OK;
}

static bool
skip_title(
    struct row_reader *reader, struct mz_symbol_row row, struct mz_text line)
{
	mz_take_heading_line(&reader->job->heading, line);
	if (mz_is_numbers(row))
		reader->number_lines++;
	else
		reader->titles++;
	reader->art->is_unusual |=
	    reader->titles + reader->number_lines > USUAL_TITLES;
	mz_keep_rows(reader->symbols, 0, 0);
	reader->lengths.count = 0;
	if (reader->titles > MZ_MAX_TITLES ||
	    reader->number_lines > MAX_NUMBER_LINES)
		return mz_refuse(
		    reader->job->err, "it does not begin with a picture");
	return true;
}

static bool
add_row(
    struct row_reader *reader, struct row_counts counts, struct mz_text line)
{
	struct mz_import *job = reader->job;
	const struct mz_symbol_row row = mz_pending_row(reader->symbols);
	const size_t spaces = line.len - mz_text_trim_right(line).len;
	struct row_counts *all = &reader->all;

	all->known += counts.known;
	all->walls += counts.walls;
	all->unknown += counts.unknown;
	all->blanks += counts.blanks;
	all->changes += counts.changes;
	reader->rows_with_changes += counts.changes > 1;
	reader->rows_with_words += counts.unknown > 1 && mz_has_word(row);
	if (all->unknown > 2 * MZ_SMALL_SIDE + all->known + all->blanks)
		return mz_refuse(
		    job->err, "by line %lu it is mostly text", job->line);
	job->claimed |= counts.walls > 2 * MZ_MAX_SIDE / 3;
	if (reader->end == 0)
		reader->first = row.y;
	reader->end = row.y + 1;
	return mz_list_push(&reader->lengths, row.len + spaces, job->err) &&
	    mz_end_row(reader->symbols, job->line, job->err) &&
	    mz_grid_fits(reader->symbols->width / 2, reader->end, job->err);
}

static bool
add_blank_row(struct row_reader *reader, struct mz_text line)
{
	size_t length = 0;

	for (; line.len > 0; length++)
		mz_text_next(&line);
	return mz_list_push(&reader->lengths, length, reader->job->err) &&
	    mz_end_row(reader->symbols, reader->job->line, reader->job->err);
}

static bool
take_line(struct row_reader *reader, struct mz_text line)
{
	struct mz_char_art *art = reader->art;
	struct mz_symbol_row row;
	struct row_counts counts;
	bool is_adjacent;

	if (mz_is_header(line, NULL))
		return mz_refuse_line(
		    art->job, "begins a save: keep one maze to a file");
	mz_add_screen_line(art->symbols, line, art->by_columns);
	row = mz_pending_row(art->symbols);
	if (row.len == 0)
		return add_blank_row(reader, line);
	if (row.len == art->rectangle &&
	    (counts = count_row(art, row)).blanks == 0) {
		counts.known += counts.unknown;
		counts.unknown = 0;
		return add_row(reader, counts, line);
	}
	cut_side_notes(art);
	row = mz_pending_row(art->symbols);
	counts = count_row(art, row);
	if (reader->end == 0 &&
	    (mz_is_fence(line) || row_is_text(art, row, counts)))
		return skip_title(reader, row, line);
	if (reader->end == 0 ||
	    !(mz_is_fence(line) || is_note(reader, row, counts)))
		return add_row(reader, counts, line);
	reader->has_note = true;
	is_adjacent = reader->end == art->symbols->height && !mz_is_fence(line);
	art->is_unusual |= is_adjacent;
	mz_trim_pending_row(art->symbols, 0);
	return take_notes(art, line, is_adjacent);
}

/* Whether a row has a wall in its first column, and each `step` further on. */
static bool
is_walled(struct mz_char_art *art, size_t y, size_t step)
{
	const struct mz_symbol_row row = mz_row_at(art->symbols, y);

	for (size_t x = 0; x < art->symbols->width; x += step)
		if (mz_guess_kind(art, mz_kind_in(row, x)) != MZ_GUESS_WALL)
			return false;
	return true;
}

/* An editor that strips trailing spaces turns a corridor from side to side into
 * an empty line. Such a line is taken for a corridor if the outer wall has no
 * other opening, and the parts above and below it are not both complete
 * mazes. */
static bool
is_stripped_corridor(const struct row_reader *reader, size_t blank)
{
	struct mz_char_art *art = reader->art;
	const size_t first = reader->first, last = reader->end - 1;

	for (size_t y = first; y <= last; y++)
		if (y != blank &&
		    !is_walled(art, y, MZ_MAX(art->symbols->width, 2) - 1))
			return false;
	return last - first + 1 >= MZ_SMALL_SIDE && is_walled(art, first, 1) &&
	    is_walled(art, last, 1) && reader->all.known == reader->all.walls &&
	    (blank - first < 3 || last - blank < 3 ||
		!is_walled(art, blank - 1, 1) || !is_walled(art, blank + 1, 1));
}

static bool
check_one_picture(const struct row_reader *reader)
{
	struct mz_import *job = reader->job;
	const struct row_counts *all = &reader->all;
	const size_t width = reader->symbols->width;
	const bool is_expected = job->options->wall_given || job->is_forced ||
	    (all->known > all->walls && all->changes > 2 * all->walls);
	size_t blanks = 0, split = 0;

	for (size_t y = reader->first; y < reader->end; y++) {
		if (mz_row_at(reader->symbols, y).len > 0)
			continue;
		blanks++;
		if (split == 0 && reader->lengths.items[y] < width)
			split = y;
	}

	/* Solid bars of # among text are a script's comment. */
	if (all->walls < (is_expected ? 1U : 3U) ||
	    (all->changes == 0 && blanks == 0 &&
		(reader->titles > 0 || reader->has_note ||
		    all->known == width * (reader->end - reader->first))))
		return mz_refuse(job->err, NO_PICTURE);
	if (split == 0 || is_stripped_corridor(reader, split))
		return true;
	job->resembles = true;
	return mz_refuse_row(job, split,
	    "is blank, with more picture below: fill it with spaces if it is a "
	    "corridor, or keep one maze to a file");
}

/* Finds the length that most rows have, by Boyer and Moore's vote. */
static size_t
usual_length(const struct row_reader *reader)
{
	const uint64_t *lengths = reader->lengths.items;
	size_t usual = 0, lead = 0, count = 0;

	for (size_t y = reader->first; y < reader->end; y++) {
		usual = lead == 0 ? (size_t)lengths[y] : usual;
		lead = lengths[y] == usual ? lead + 1 : lead - 1;
	}
	for (size_t y = reader->first; y < reader->end; y++)
		count += lengths[y] == usual;
	return 2 * count > reader->end - reader->first ? usual : 0;
}

static bool
take_lines(struct row_reader *reader)
{
	struct mz_char_art *art = reader->art;
	struct mz_text line;
	bool has_main_kinds = false;

	for (unsigned kind = 0; kind < art->symbols->kinds; kind++)
		has_main_kinds |= art->is_main[kind];
	if (!has_main_kinds)
		return mz_refuse(art->job->err, NO_PICTURE);
	while (!reader->has_note && mz_take_line(art->job, &line))
		if (!take_line(reader, line))
			return false;
	if (art->job->err->status != MZ_OK || !check_one_picture(reader))
		return false;
	art->above = count_corridors(reader, reader->first - 1, true);
	art->below = count_corridors(reader, reader->end, false);
	art->padded_width = usual_length(reader);
	art->has_inner_blanks = reader->all.blanks > 0 ||
	    (reader->all.known == reader->all.walls &&
		reader->all.changes == 0);
	mz_keep_rows(art->symbols, reader->first - art->above,
	    art->above + reader->end - reader->first + art->below);
	return true;
}

/* Whether the rows look like a picture: walls are a good part of the area,
 * alternate often with other symbols, and few symbols are unknown. Common
 * commas suggest a table instead, and bars with dashes a line drawing. */
static bool
is_plausible(const struct row_reader *reader)
{
	const struct row_counts *all = &reader->all;
	const bool *is_main = reader->art->is_main;
	const uint8_t *kind = reader->symbols->ascii_kinds;
	const size_t rows = reader->end - reader->first;
	const uint64_t width =
	    MZ_MAX(reader->symbols->width, reader->art->left) -
	    reader->art->left;

	if (is_main[kind[',']] || is_main[kind['|']] ||
	    (is_main[kind[':']] && is_main[kind['-']]) ||
	    (kind['|'] != 0 && (is_main[kind['-']] || is_main[kind['_']])))
		return false;
	return rows >= 3 && width >= 3 &&
	    WALLS_ONE_IN * (uint64_t)all->walls >= width * rows &&
	    all->walls >= rows && all->changes >= rows &&
	    reader->rows_with_words <= rows / 4 &&
	    2 * all->unknown <= all->known &&
	    2 * reader->rows_with_changes >= rows - 1;
}

bool
mz_take_picture_rows(struct mz_char_art *art)
{
	struct row_reader reader = { art, art->job, .symbols = art->symbols };
	const bool ok = take_lines(&reader);

	art->is_plausible = is_plausible(&reader);
	mz_free(reader.lengths.items);
	return ok;
}
