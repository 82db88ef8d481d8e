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
	struct mz_symbol_grid *symbols;
	uint64_t uses[MZ_KINDS], rows_using[MZ_KINDS], all_uses;
	size_t mixed_rows;

	/* Index 0 measures rows in characters, and index 1 in screen columns.
	 * equal_lengths counts the rows that are as long as the one before. */
	size_t last_length[2], equal_lengths[2];
};

/* Adds the pending row to the counts and returns true, if it could be part of a
 * picture. */
static bool
count_row(struct sample_counts *counts)
{
	const struct mz_symbol_grid *symbols = counts->symbols;
	const struct mz_symbol_row row = mz_pending_row(symbols);
	bool uses[MZ_KINDS] = { false };
	unsigned kinds = 0, digits = 0; /* that differ */

	for (size_t x = mz_row_indent(row); x < row.len; x++)
		uses[row.at[x]] = true;
	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		kinds += uses[kind];
		digits +=
		    uses[kind] && mz_is_digit((int)symbols->alphabet[kind]);
	}
	if (kinds == 0 || kinds > MAX_KINDS_IN_ROW ||
	    mz_has_word(symbols, row) ||
	    (mz_is_numbers(symbols, row) &&
		(digits > 2 || (digits == 2 && uses[MZ_BLANK]))))
		return false;
	for (size_t x = 0; x < row.len; x++) {
		counts->uses[row.at[x]]++;
		counts->all_uses += row.at[x] != MZ_BLANK;
	}
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		counts->rows_using[kind] += uses[kind];
	counts->mixed_rows += kinds > 1;
	return true;
}

static void
compare_lengths(struct sample_counts *counts, struct mz_text line)
{
	const size_t lengths[] = { mz_pending_row(counts->symbols).len,
		mz_text_width(mz_text_trim_right(line)) };

	for (size_t i = 0; i < MZ_COUNT(lengths); i++) {
		counts->equal_lengths[i] +=
		    lengths[i] == counts->last_length[i];
		counts->last_length[i] = lengths[i];
	}
}

/* Takes the likely rows of the first block of lines that has several. */
static bool
take_rows(struct sample_counts *counts, struct mz_import *job, bool by_columns)
{
	struct mz_symbol_grid *symbols = counts->symbols;
	struct mz_text line;

	while (job->line < MAX_LINES_SKIPPED + symbols->height &&
	    mz_take_line(job, &line)) {
		if (line.len == 0 && counts->mixed_rows > 0 &&
		    symbols->height >= 3)
			break;
		mz_symbol_grid_put_line(symbols, line, by_columns);
		if (!count_row(counts)) {
			mz_trim_pending_row(symbols, 0);
			continue;
		}
		compare_lengths(counts, line);
		if (!mz_symbol_grid_end_row(symbols, job->line, job->err))
			return false;
	}
	return job->err->status == MZ_OK &&
	    mz_sink_check(&symbols->bytes, job->err);
}

static bool
count_text(struct sample_counts *counts, const struct mz_import *job,
    struct mz_text text, bool by_columns)
{
	struct mz_source source;
	struct mz_import trial = { .source = &source,
		.err = job->err,
		.quote = job->quote,
		.is_double_spaced = job->is_double_spaced };
	bool ok;

	*counts = (struct sample_counts){ .symbols = counts->symbols };
	mz_symbol_grid_free(counts->symbols);
	mz_source_memory(&source, text, job->err);
	ok = take_rows(counts, &trial, by_columns);
	mz_source_free(&source);
	return ok;
}

static size_t
find_rectangle(
    struct mz_symbol_grid *symbols, struct mz_text text, uint32_t wall)
{
	const uint8_t kind = mz_symbol_grid_kind(symbols, wall);
	size_t best = 0, most = 2, length = 0, run = 0;
	bool has_wall = false;

	while (text.len > 0) {
		struct mz_symbol_row row;

		mz_symbol_grid_put_line(symbols, mz_text_line(&text), false);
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

/* Finds the main kinds. Besides the common ones, the --wall-char is one, or
 * else the commonest of the usual walls, however rare it is. */
static void
find_main_kinds(const struct sample_counts *counts,
    const struct mz_read_options *options, struct mz_sample *sample)
{
	struct mz_symbol_grid *symbols = counts->symbols;
	const size_t rows = symbols->height;
	unsigned wall = MZ_BLANK;
	uint64_t wall_uses = 0;

	for (unsigned kind = 1; kind < symbols->kinds; kind++) {
		sample->is_main[kind] =
		    counts->rows_using[kind] >= MZ_MIN(rows, 2 + rows / 4) &&
		    counts->uses[kind] > 2 &&
		    mz_symbol_is_printable(symbols->alphabet[kind]) &&
		    20 * counts->uses[kind] >= counts->all_uses;
		if (mz_weight_of(symbols->alphabet[kind]) == MZ_USUAL_WALL &&
		    counts->uses[kind] > wall_uses) {
			wall = kind;
			wall_uses = counts->uses[kind];
		}
	}
	if (options->wall_given)
		wall = mz_symbol_grid_kind(symbols, options->wall);
	sample->is_main[wall] = wall != MZ_BLANK || options->wall_given;
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		sample->has_main_kinds |= sample->is_main[kind];
}

static void
find_extent(const struct mz_symbol_grid *symbols, struct mz_sample *sample)
{
	sample->left = symbols->width;
	foreach_row (row, symbols) {
		for (size_t x = 0; x < row.len; x++) {
			if (!sample->is_main[row.at[x]])
				continue;
			sample->left = MZ_MIN(sample->left, x);
			sample->right = MZ_MAX(sample->right, x + 1);
		}
	}
}

/* Fills art->sample from the input ahead, without consuming any. The grid gains
 * kinds, and no rows. */
static bool
take_sample(struct mz_char_art *art)
{
	struct mz_import *job = art->job;
	struct mz_symbol_grid *symbols = &art->symbols;
	struct mz_sample *sample = &art->sample;
	struct mz_text text = mz_source_ahead(job->source, MZ_SAMPLE_BYTES);
	const bool is_cut = text.len >= MZ_SAMPLE_BYTES;
	struct sample_counts counts = { .symbols = symbols };
	bool ok;

	text.len = MZ_MIN(text.len, MZ_SAMPLE_BYTES);
	ok = count_text(&counts, job, text, false);
	sample->by_columns = counts.equal_lengths[1] > counts.equal_lengths[0];
	if (ok && sample->by_columns)
		ok = count_text(&counts, job, text, true);
	find_main_kinds(&counts, job->options, sample);
	find_extent(symbols, sample);
	if (job->options->wall_given)
		sample->rectangle =
		    find_rectangle(symbols, text, job->options->wall);

	/* Rows may be longer than the whole sample. */
	if (sample->right == 0 || (is_cut && symbols->height < 3)) {
		sample->left = 0;
		sample->right = SIZE_MAX;
	}
	mz_symbol_grid_free(symbols);
	return ok;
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
	const size_t length = dir == MZ_EAST ?
	    art->symbols.width - x :
	    art->symbols.height - art->below - y;
	size_t walls = 0;
	bool has_corners = true;

	for (size_t i = 0; i < length; i++) {
		const uint8_t kind = dir == MZ_EAST ?
		    mz_kind_at(&art->symbols, x + i, y) :
		    mz_kind_at(&art->symbols, x, y + i);
		const enum mz_guess guess = mz_guess_kind(art, kind);
		const bool is_wall =
		    guess == MZ_GUESS_WALL || guess == MZ_GUESS_UNKNOWN;

		walls += is_wall;
		*blanks += kind == MZ_BLANK;
		has_corners &= is_wall || (i > 0 && i + 1 < length);
	}
	return 3 * walls >= 2 * length || (walls + 2 >= length && has_corners);
}

/* Whether the picture has a symbol for floor, and never uses a blank for it. */
static bool
has_drawn_floor(struct mz_char_art *art)
{
	unsigned wall_kinds = 0;

	if (art->has_inner_blanks)
		return false;
	for (unsigned kind = 1; kind < art->symbols.kinds; kind++) {
		const enum mz_guess guess = mz_guess_kind(art, (uint8_t)kind);

		if (!mz_symbol_grid_uses(&art->symbols, kind))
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
	const size_t end = art->symbols.height - (below ? art->below : 0);

	mz_symbol_grid_keep_rows(&art->symbols, first, end - first);
	art->above = art->below = 0;
}

/* Drops the spaces that lie outside an outer wall, or all those around the
 * picture if its floor is drawn in something else. One side alone may be mostly
 * wall by chance, so that needs two of the others. Spaces that fill out a
 * rectangle are seldom there for nothing, so then it needs few gaps as well. */
static void
drop_margins(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = &art->symbols;
	const size_t left = mz_symbol_grid_indent(symbols), top = art->above;
	const size_t right = symbols->width - 1;
	const size_t bottom = symbols->height - art->below - 1;
	const bool is_padded =
	    art->above + art->below > 0 || art->padded_width > symbols->width;
	size_t gaps = 0;
	bool north = is_outer_wall(art, left, top, MZ_EAST, &gaps);
	bool south = is_outer_wall(art, left, bottom, MZ_EAST, &gaps);
	bool west = is_outer_wall(art, left, top, MZ_SOUTH, &gaps);
	bool east = is_outer_wall(art, right, top, MZ_SOUTH, &gaps);

	if (has_drawn_floor(art))
		north = south = west = east = true;
	else if (north + south + west + east < 3 ||
	    (is_padded && gaps > MAX_OPEN_EDGE))
		north = south = west = east = false;
	if (!east)
		symbols->width = MZ_MAX(symbols->width, art->padded_width);
	if (left > 0 && west)
		mz_symbol_grid_keep_columns(symbols, left, 1);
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

static bool
build_maze(struct mz_char_art *art)
{
	struct mz_import *job = art->job;
	struct mz_legend_hints hints = { .needs_evidence = art->is_unusual };

	if (uses_layout(job, "blocks", mz_has_partial_blocks(art))) {
		hints.needs_evidence = true;
		mz_symbol_grid_keep_columns(
		    &art->symbols, mz_symbol_grid_indent(&art->symbols), 1);
		drop_rows(art, true, true);
		if (!mz_split_blocks(art))
			return false;
		if (art->hidden.count == 0 && mz_is_double(art) &&
		    !mz_halve_columns(art))
			return false;
	} else if (uses_layout(job, "spaced", mz_is_spaced(&art->symbols))) {
		if (!mz_remove_spacing(art))
			return false;
		drop_margins(art);
	} else {
		drop_margins(art);
		if (uses_layout(job, "double", mz_is_double(art)) &&
		    !mz_halve_columns(art))
			return false;
	}
	return mz_symbol_grid_to_maze(job, &art->symbols, hints) &&
	    mz_resolve_hidden(job, &art->hidden);
}

bool
mz_import_picture(struct mz_import *job)
{
	struct mz_char_art art = { .job = job,
		.symbols = MZ_EMPTY_SYMBOL_GRID };
	const bool ok =
	    take_sample(&art) && mz_take_picture_rows(&art) && build_maze(&art);

	job->resembles &= art.is_plausible;
	mz_symbol_grid_free(&art.symbols);
	return ok;
}
