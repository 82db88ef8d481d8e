#include "import/text/row.h"

#include "import/text/customs.h"
#include "import/text/words.h"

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

struct mz_row_tally
mz_tally_row(struct mz_page *page, struct mz_symbol_grid_row row)
{
	struct mz_row_tally tally = { 0 };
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
	const size_t strange = mz_tally_row(page, part).strange;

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

void
mz_cut_side_notes(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	const size_t left = page->sample.left, right = page->sample.right;
	const struct mz_symbol_grid_row row = mz_symbol_grid_open_row(sheet);
	const struct mz_symbol_grid_row body = mz_row_part(row, left, right);
	struct mz_row_tally tally;

	if (row.len <= right && mz_row_indent(row) >= left)
		return;
	tally = mz_tally_row(page, body);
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
    const struct mz_row_tally *tally)
{
	if (mz_row_indent(row) != page->sample.left ||
	    row.len != page->sample.right)
		return false;
	if (mz_has_word(&page->sheet, row) || mz_is_numbers(&page->sheet, row))
		return tally->ink > 0 && tally->known >= tally->strange;
	return tally->changes > 0 && (tally->known > 0 || tally->blanks < 2);
}

bool
mz_row_is_text(const struct mz_page *page, struct mz_symbol_grid_row row,
    const struct mz_row_tally *tally)
{
	if (tally->strange == 0 || fills_a_row(page, row, tally))
		return false;
	return tally->strange > tally->known ||
	    (tally->strange > 1 && mz_has_word(&page->sheet, row)) ||
	    mz_is_numbers(&page->sheet, row);
}
