#include "import/text/char_art.h"

#include "base/wrap.h"
#include "import/text/conventions.h"

#define SAMPLE_BYTES 65536U
#define MOST_LINES_SKIPPED 200U

/* A row of a picture has few kinds in it. */
#define MOST_KINDS_IN_ROW 8U

struct survey {
	struct mz_symbol_grid *sheet;
	uint64_t uses[MZ_KINDS], rows_using[MZ_KINDS], all_uses;
	size_t mixed_rows;

	/* Each pair is for counting by characters, and by columns. */
	size_t last_length[2], equal_lengths[2];
};

/* Counts the kinds in a row, and the different digits among them. */
static unsigned
count_kinds(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row,
    bool uses[MZ_KINDS], unsigned *digits)
{
	unsigned kinds = 0;

	for (size_t x = mz_row_indent(row); x < row.len; x++) {
		if (uses[row.at[x]])
			continue;
		uses[row.at[x]] = true;
		kinds++;
		*digits += sheet->symbols[row.at[x]] - '0' < 10;
	}
	return kinds;
}

/* Counts the open row in, if it could be part of a picture. */
static bool
count_row(struct survey *survey)
{
	const struct mz_symbol_grid *sheet = survey->sheet;
	const struct mz_symbol_grid_row row = mz_symbol_grid_open_row(sheet);
	bool uses[MZ_KINDS] = { false };
	unsigned digits = 0;
	const unsigned kinds = count_kinds(sheet, row, uses, &digits);

	if (kinds == 0 || kinds > MOST_KINDS_IN_ROW ||
	    mz_has_word(sheet, row) ||
	    (mz_is_numbers(sheet, row) &&
		(digits > 2 || (digits == 2 && uses[MZ_BLANK]))))
		return false;
	for (size_t x = 0; x < row.len; x++) {
		survey->uses[row.at[x]]++;
		survey->all_uses += row.at[x] != MZ_BLANK;
	}
	for (unsigned kind = 0; kind < sheet->kinds; kind++)
		survey->rows_using[kind] += uses[kind];
	survey->mixed_rows += kinds > 1;
	return true;
}

static void
compare_lengths(struct survey *survey, struct mz_text line)
{
	const size_t lengths[] = { mz_symbol_grid_open_row(survey->sheet).len,
		mz_text_width(mz_text_trim_right(line)) };

	for (size_t i = 0; i < MZ_COUNT(lengths); i++) {
		survey->equal_lengths[i] +=
		    lengths[i] == survey->last_length[i];
		survey->last_length[i] = lengths[i];
	}
}

/* Takes the likely rows of the first block of lines that has several. */
static bool
take_rows(struct survey *survey, struct mz_import *job, bool by_columns)
{
	struct mz_symbol_grid *sheet = survey->sheet;
	struct mz_text line;

	while (job->line < MOST_LINES_SKIPPED + mz_symbol_grid_height(sheet) &&
	    mz_take_line(job, &line)) {
		if (line.len == 0 && survey->mixed_rows > 0 &&
		    mz_symbol_grid_height(sheet) >= 3)
			break;
		mz_symbol_grid_put_line(sheet, line, by_columns);
		if (!count_row(survey)) {
			mz_symbol_grid_cut_open_row(sheet, 0);
			continue;
		}
		compare_lengths(survey, line);
		if (!mz_symbol_grid_end_row(sheet, job->line, job->err))
			return false;
	}
	return job->err->status == MZ_OK &&
	    mz_sink_check(&sheet->cells, job->err);
}

static bool
survey_text(struct survey *survey, const struct mz_import *job,
    struct mz_text text, bool by_columns)
{
	struct mz_source source;
	struct mz_import trial = { .source = &source,
		.err = job->err,
		.quote = job->quote,
		.is_double_spaced = job->is_double_spaced };
	bool ok;

	*survey = (struct survey){ .sheet = survey->sheet };
	mz_symbol_grid_free(survey->sheet);
	mz_source_memory(&source, text, job->err);
	ok = take_rows(survey, &trial, by_columns);
	mz_source_free(&source);
	return ok;
}

/* Besides the common kinds, the wall that the user gave counts, and so does the
 * commonest of the usual walls, however rare it is. */
static void
find_staples(const struct survey *survey, const struct mz_read_options *options,
    struct mz_sample *sample)
{
	struct mz_symbol_grid *sheet = survey->sheet;
	const size_t rows = mz_symbol_grid_height(sheet);
	unsigned wall = MZ_BLANK;
	uint64_t wall_uses = 0;

	for (unsigned kind = 1; kind < sheet->kinds; kind++) {
		sample->is_staple[kind] =
		    survey->rows_using[kind] >= MZ_MIN(rows, 2 + rows / 4) &&
		    survey->uses[kind] > 2 &&
		    mz_is_visible(sheet->symbols[kind]) &&
		    20 * survey->uses[kind] >= survey->all_uses;
		if (mz_weight_of(sheet->symbols[kind]) == MZ_USUAL_WALL &&
		    survey->uses[kind] > wall_uses) {
			wall = kind;
			wall_uses = survey->uses[kind];
		}
	}
	if (options->wall_given)
		wall = mz_symbol_grid_kind(sheet, options->wall);
	sample->is_staple[wall] = wall != MZ_BLANK || options->wall_given;
	for (unsigned kind = 0; kind < sheet->kinds; kind++)
		sample->has_staples |= sample->is_staple[kind];
}

static void
find_extent(const struct mz_symbol_grid *sheet, struct mz_sample *sample)
{
	sample->left = sheet->width;
	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++) {
			if (!sample->is_staple[row.at[x]])
				continue;
			sample->left = MZ_MIN(sample->left, x);
			sample->right = MZ_MAX(sample->right, x + 1);
		}
	}
}

bool
mz_take_sample(struct mz_import *job, struct mz_symbol_grid *sheet,
    struct mz_sample *sample)
{
	struct mz_text text = mz_source_ahead(job->source, SAMPLE_BYTES);
	const bool is_cut = text.len >= SAMPLE_BYTES;
	struct survey survey = { .sheet = sheet };
	bool ok;

	text.len = MZ_MIN(text.len, SAMPLE_BYTES);
	ok = survey_text(&survey, job, text, false);
	*sample = (struct mz_sample){ .by_columns = survey.equal_lengths[1] >
		    survey.equal_lengths[0] };
	if (ok && sample->by_columns)
		ok = survey_text(&survey, job, text, true);
	find_staples(&survey, job->options, sample);
	find_extent(sheet, sample);

	/* Rows may be longer than the whole sample. */
	if (sample->right == 0 ||
	    (is_cut && mz_symbol_grid_height(sheet) < 3)) {
		sample->left = 0;
		sample->right = SIZE_MAX;
	}
	mz_symbol_grid_free(sheet);
	return ok;
}
