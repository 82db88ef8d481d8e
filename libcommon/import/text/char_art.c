/* Imports a character picture: decides which of the spaces around it are margin
 * and which are floor, finds its layout, and passes it to the legend. */
#include "import/text/art.h"

#include "base/wrap.h"

/* A first look at a character picture, which finds the kinds that most of it is
 * drawn with and the columns that they lie in. */

#define MAX_LINES_SKIPPED 200U

/* A row of a picture has few kinds in it. */
#define MAX_KINDS_IN_ROW 8U

struct sample_counts {
	uint64_t uses[MZ_KINDS], rows_using[MZ_KINDS], all_uses;
	size_t mixed_rows;

	/* Index 0 measures rows in characters, and index 1 in screen columns.
	 * equal_lengths counts the rows that are as long as the one before. */
	size_t last_length[2], equal_lengths[2];
};

/* Adds the pending row, which is of this line, to the counts and returns true,
 * if it could be part of a picture. */
static bool
count_row(struct sample_counts *counts, const struct mz_symbol_grid *symbols,
    struct mz_text line)
{
	const struct mz_symbol_row row = mz_pending_row(symbols);
	size_t lengths[2] = { row.len };
	bool uses[MZ_KINDS] = { false };
	unsigned kinds = 0, digits = 0; /* that differ */

	for (size_t x = mz_row_indent(row); x < row.len; x++)
		uses[row.at[x]] = true;
	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		kinds += uses[kind];
		digits += uses[kind] && mz_is_digit((int)row.alphabet[kind]);
	}
	if (kinds == 0 || kinds > MAX_KINDS_IN_ROW || mz_has_word(row) ||
	    (mz_is_numbers(row) &&
		(digits > 2 || (digits == 2 && uses[MZ_BLANK]))))
		return false;
	for (size_t x = 0; x < row.len; x++) {
		counts->uses[row.at[x]]++;
		counts->all_uses += row.at[x] != MZ_BLANK;
	}
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		counts->rows_using[kind] += uses[kind];
	counts->mixed_rows += kinds > 1;
	lengths[1] = mz_text_width(mz_text_trim_right(line));
	for (size_t i = 0; i < MZ_COUNT(lengths); i++) {
		counts->equal_lengths[i] +=
		    lengths[i] == counts->last_length[i];
		counts->last_length[i] = lengths[i];
	}
	return true;
}

/* Takes the likely rows of the first block of lines that has several. A failure
 * is left in the job. */
static struct sample_counts
count_text(const struct mz_char_art *art, struct mz_text text)
{
	struct mz_symbol_grid *symbols = art->symbols;
	struct sample_counts counts = { 0 };
	struct mz_source source;
	struct mz_import trial = { .source = &source,
		.err = art->job->err,
		.quote = art->job->quote,
		.is_double_spaced = art->job->is_double_spaced };
	struct mz_text line;

	mz_symbol_grid_free(symbols);
	mz_source_memory(&source, text, trial.err);
	while (trial.line < MAX_LINES_SKIPPED + symbols->height &&
	    mz_take_line(&trial, &line)) {
		if (line.len == 0 && counts.mixed_rows > 0 &&
		    symbols->height >= 3)
			break;
		mz_add_screen_line(symbols, line, art->by_columns);
		if (!count_row(&counts, symbols, line))
			mz_trim_pending_row(symbols, 0);
		else if (!mz_end_row(symbols, trial.line, trial.err))
			break;
	}
	mz_sink_check(&symbols->bytes, trial.err);
	mz_source_free(&source);
	return counts;
}

static size_t
find_rectangle(
    struct mz_symbol_grid *symbols, struct mz_text text, uint32_t wall)
{
	const uint8_t kind = mz_kind_for(symbols, wall);
	size_t best = 0, most = 2, length = 0, run = 0;
	bool has_wall = false;

	while (text.len > 0) {
		struct mz_symbol_row row;

		mz_add_screen_line(symbols, mz_text_line(&text), false);
		row = mz_pending_row(symbols);
		if (row.len != length)
			run = has_wall = 0;
		length = row.len;
		has_wall |= memchr(row.at, kind, row.len) != NULL;
		if (++run > most && has_wall) {
			most = run;
			best = length;
		}
		mz_trim_pending_row(symbols, 0);
	}
	return best;
}

/* Finds the main kinds, and their columns. Besides the common kinds, the
 * --wall-char is one, or else the commonest usual wall, however rare. */
static void
find_main_kinds(struct mz_char_art *art, const struct sample_counts *counts)
{
	const struct mz_read_options *options = art->job->options;
	struct mz_symbol_grid *symbols = art->symbols;
	const size_t rows = symbols->height;
	unsigned wall = MZ_BLANK;

	for (unsigned kind = 1; kind < symbols->kinds; kind++) {
		const uint64_t uses = counts->uses[kind];

		art->is_main[kind] =
		    counts->rows_using[kind] >= MZ_MIN(rows, 2 + rows / 4) &&
		    uses > 2 && 20 * uses >= counts->all_uses &&
		    mz_symbol_is_printable(symbols->alphabet[kind]);
		if (mz_weight_of(symbols->alphabet[kind]) == MZ_USUAL_WALL &&
		    uses > (wall == MZ_BLANK ? 0 : counts->uses[wall]))
			wall = kind;
	}
	if (options->wall_given)
		wall = mz_kind_for(symbols, options->wall);
	art->is_main[wall] = wall != MZ_BLANK || options->wall_given;
	art->left = symbols->width;
	foreach_row (row, symbols) {
		for (size_t x = 0; x < row.len; x++) {
			if (!art->is_main[row.at[x]])
				continue;
			art->left = MZ_MIN(art->left, x);
			art->right = MZ_MAX(art->right, x + 1);
		}
	}
}

/* This takes no input. The grid gains kinds, and no rows. */
static bool
take_sample(struct mz_char_art *art)
{
	const struct mz_import *job = art->job;
	struct mz_text text = mz_source_ahead(job->source, MZ_SAMPLE_BYTES);
	struct sample_counts counts;

	text.len = MZ_MIN(text.len, MZ_SAMPLE_BYTES);
	counts = count_text(art, text);
	art->by_columns = counts.equal_lengths[1] > counts.equal_lengths[0];
	if (art->by_columns)
		counts = count_text(art, text);
	find_main_kinds(art, &counts);
	if (job->options->wall_given)
		art->rectangle =
		    find_rectangle(art->symbols, text, job->options->wall);

	/* Rows may be longer than the whole sample. */
	if (art->right == 0 ||
	    (text.len == MZ_SAMPLE_BYTES && art->symbols->height < 3)) {
		art->left = 0;
		art->right = SIZE_MAX;
	}
	mz_symbol_grid_free(art->symbols);
	return job->err->status == MZ_OK;
}

/* Margins and layouts. */

/* Two gaps are this many characters, at two a position. */
#define MAX_OPEN_EDGE 4U

/* Whether an edge of the picture, which runs east or south from x,y, is an
 * outer wall: two thirds wall, or whole from corner to corner but for two gaps.
 * Its blanks are added to *blanks. */
static bool
is_outer_wall(
    struct mz_char_art *art, size_t x, size_t y, unsigned dir, size_t *blanks)
{
	const struct mz_symbol_grid *symbols = art->symbols;
	const size_t dx = dir == MZ_EAST, dy = dir == MZ_SOUTH;
	const size_t length =
	    dx ? symbols->width - x : symbols->height - art->below - y;
	size_t walls = 0;
	bool has_corners = true;

	for (size_t i = 0; i < length; i++) {
		const uint8_t kind =
		    mz_kind_at(symbols, x + i * dx, y + i * dy);
		const enum mz_guess guess = mz_guess_kind(art, kind);
		const bool is_wall =
		    guess == MZ_GUESS_WALL || guess == MZ_GUESS_UNKNOWN;

		walls += is_wall;
		*blanks += kind == MZ_BLANK;
		has_corners &= is_wall || (i > 0 && i + 1 < length);
	}
	return 3 * walls >= 2 * length || (walls + 2 >= length && has_corners);
}

/* Whether the picture has a symbol for floor. */
static bool
has_drawn_floor(struct mz_char_art *art)
{
	unsigned wall_kinds = 0;

	for (unsigned kind = 1; kind < art->symbols->kinds; kind++) {
		const enum mz_guess guess = mz_guess_kind(art, (uint8_t)kind);

		if (!mz_uses_kind(art->symbols, kind))
			continue;
		wall_kinds += guess == MZ_GUESS_WALL;
		if (guess == MZ_GUESS_FLOOR || wall_kinds > 1)
			return true;
	}
	return false;
}

static void
drop_rows(struct mz_char_art *art, bool above, bool below)
{
	const size_t first = above ? art->above : 0;
	const size_t end = art->symbols->height - (below ? art->below : 0);

	mz_keep_rows(art->symbols, first, end - first);
	art->above = art->below = 0;
}

/* Drops the spaces that lie outside an outer wall, or all those around the
 * picture if its floor is drawn in something else. One side alone may be mostly
 * wall by chance, so that needs two of the others. Spaces that fill out a
 * rectangle are seldom there for nothing, so then it needs few gaps as well. */
static void
drop_margins(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = art->symbols;
	const size_t left = mz_least_indent(symbols), top = art->above;
	const size_t right = symbols->width - 1;
	const size_t bottom = symbols->height - art->below - 1;
	const bool is_padded =
	    art->above + art->below > 0 || art->padded_width > symbols->width;
	size_t gaps = 0;
	bool north = is_outer_wall(art, left, top, MZ_EAST, &gaps);
	bool south = is_outer_wall(art, left, bottom, MZ_EAST, &gaps);
	bool west = is_outer_wall(art, left, top, MZ_SOUTH, &gaps);
	bool east = is_outer_wall(art, right, top, MZ_SOUTH, &gaps);

	if (!art->has_inner_blanks && has_drawn_floor(art))
		north = south = west = east = true;
	else if (north + south + west + east < 3 ||
	    (is_padded && gaps > MAX_OPEN_EDGE))
		north = south = west = east = false;
	if (!east)
		symbols->width = MZ_MAX(symbols->width, art->padded_width);
	if (left > 0 && west)
		mz_keep_columns(symbols, left, 1);
	drop_rows(art, north, south);
}

/* Whether to use the layout of that name: because --from names it or, without
 * --from, because it is detected. */
static bool
uses_layout(struct mz_import *job, const char *name, bool is_detected)
{
	if (job->options->from != NULL)
		return strcmp(job->format, name) == 0;
	if (is_detected)
		job->format = name;
	return is_detected;
}

/* Leaves one symbol a position. */
static bool
undo_layout(struct mz_char_art *art)
{
	struct mz_import *job = art->job;

	if (uses_layout(job, "blocks", mz_has_partial_blocks(art))) {
		art->is_unusual = true;
		mz_keep_columns(art->symbols, mz_least_indent(art->symbols), 1);
		drop_rows(art, true, true);
		return mz_split_blocks(art) &&
		    (art->hidden.count > 0 || !mz_is_double(art) ||
			mz_halve_columns(art));
	}
	if (uses_layout(job, "spaced", mz_is_spaced(art->symbols))) {
		if (!mz_remove_spacing(art))
			return false;
		drop_margins(art);
		return true;
	}
	drop_margins(art);
	return !uses_layout(job, "double", mz_is_double(art)) ||
	    mz_halve_columns(art);
}

bool
mz_import_picture(struct mz_import *job)
{
	struct mz_char_art art = { .job = job, .symbols = job->symbols };
	const bool ok = take_sample(&art) && mz_take_picture_rows(&art) &&
	    undo_layout(&art) &&
	    mz_symbols_to_maze(job, job->symbols,
		(struct mz_legend_hints){ .needs_evidence = art.is_unusual }) &&
	    mz_resolve_hidden(job, &art.hidden);

	job->resembles &= art.is_plausible;
	return ok;
}
