/* A first look at a character picture, which finds the kinds that most of it is
 * drawn with and the columns that they lie in. */
#include "base/number.h"
#include "base/wrap.h"
#include "import/text/art.h"
#include "import/text/conventions.h"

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
	for (size_t y = 0; y < symbols->height; y++) {
		const struct mz_symbol_row row = mz_symbol_grid_row(symbols, y);

		for (size_t x = 0; x < row.len; x++) {
			if (!sample->is_main[row.at[x]])
				continue;
			sample->left = MZ_MIN(sample->left, x);
			sample->right = MZ_MAX(sample->right, x + 1);
		}
	}
}

bool
mz_take_sample(struct mz_char_art *art)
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
