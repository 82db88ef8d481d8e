#include "import/text/words.h"

#include "import/text/customs.h"

#define MOST_LETTERS_NEEDED 5U

/* A row of a picture may be all letters too, but it repeats a few of them. */
static bool
is_word(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row run)
{
	uint64_t seen[MOST_LETTERS_NEEDED];
	size_t count = 0;

	for (size_t x = 0; x < run.len && count < MOST_LETTERS_NEEDED; x++) {
		const uint32_t letter = sheet->symbols[run.at[x]] | 0x20;

		if (!mz_is_among(seen, count, letter))
			seen[count++] = letter;
	}
	return count == MOST_LETTERS_NEEDED ||
	    (count >= 3 && 2 * count >= run.len);
}

size_t
mz_find_word(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	for (size_t begin = 0, x = 0; x <= row.len; x++) {
		if (x < row.len && mz_is_letter(sheet->symbols[row.at[x]]))
			continue;
		if (x - begin >= 3 &&
		    is_word(sheet, mz_row_part(row, begin, x)))
			return begin;
		begin = x + 1;
	}
	return row.len;
}

bool
mz_is_numbers(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	size_t digits = 0, signs = 0;

	for (size_t x = 0; x < row.len; x++) {
		const uint32_t symbol = sheet->symbols[row.at[x]];

		if (symbol - '0' < 10)
			digits++;
		else if (mz_is_one_of(symbol, ",;:-x()|"))
			signs++;
		else if (symbol != ' ' && symbol != '\t')
			return false;
	}
	return digits > 0 && signs <= 2 * digits;
}
