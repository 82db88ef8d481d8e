#include "import/text/patches.h"

#include "import/text/customs.h"
#include "import/text/words.h"

struct mz_patch_marks
mz_patch_marks(const struct mz_line_reading *reading, struct mz_patch patch)
{
	struct mz_patch_marks marks = { .size = patch.width * patch.height,
		.is_uniform = true };
	size_t first = 0, last = 0;
	bool has_other_letter = false;

	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = mz_patch_kind(reading, patch, i);
		const uint32_t symbol = reading->drawing->sheet.symbols[kind];
		const unsigned arms = reading->arms[kind];

		if (kind == MZ_BLANK)
			continue;
		if (marks.count++ == 0) {
			marks.first = kind;
			first = i;
		}
		last = i;
		marks.is_uniform &= kind == marks.first;
		marks.across += arms != 0 && !(arms & MZ_UPRIGHT);
		marks.upright += arms != 0 && !(arms & MZ_SIDEWAYS);
		marks.junctions += arms & MZ_UPRIGHT && arms & MZ_SIDEWAYS;
		if (mz_is_letter(symbol)) {
			has_other_letter |=
			    marks.letter != 0 && marks.letter != symbol;
			marks.letter = symbol;
		}
	}
	marks.letter = has_other_letter ? 0 : marks.letter;
	marks.is_centred =
	    first + last + 1 == marks.size && marks.count == last - first + 1;
	return marks;
}

bool
mz_patch_has_kind(
    const struct mz_line_reading *reading, struct mz_pos pos, uint8_t kind)
{
	const struct mz_patch patch = mz_patch_at(reading->drawing, pos);

	if (pos.x >= reading->width || pos.y >= reading->height)
		return false;
	for (size_t i = 0; i < patch.width * patch.height; i++)
		if (mz_patch_kind(reading, patch, i) == kind)
			return true;
	return false;
}

bool
mz_patch_is_marked(const struct mz_line_reading *reading, struct mz_pos pos)
{
	return pos.x >= reading->width || pos.y >= reading->height ||
	    mz_patch_marks(reading, mz_patch_at(reading->drawing, pos)).count >
	    0;
}

/* Returns the marker that a word such as START or OUT stands for, or a space.
 */
static uint32_t
marker_of_word(const struct mz_line_reading *reading, struct mz_patch patch)
{
	char word[16];
	size_t len = 0;
	uint32_t symbol;

	for (size_t i = 0; i < patch.width * patch.height && len < sizeof word;
	     i++) {
		symbol = reading->drawing->sheet
			     .symbols[mz_patch_kind(reading, patch, i)];
		if (symbol < 128 && mz_is_letter(symbol))
			word[len++] = (char)symbol;
	}
	symbol = mz_symbol_of_word((struct mz_text){ word, len });
	return mz_is_one_of(symbol, "SG") ? symbol : ' ';
}

uint32_t
mz_patch_symbol(const struct mz_line_reading *reading, struct mz_patch patch)
{
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);
	uint32_t found = ' ';

	if (marks.letter != 0 || marks.count == 0)
		return marks.count == 0 ? ' ' : marks.letter;
	if (marker_of_word(reading, patch) != ' ')
		return marker_of_word(reading, patch);
	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = mz_patch_kind(reading, patch, i);
		const uint32_t symbol = reading->drawing->sheet.symbols[kind];

		if (reading->arms[kind] != 0 ||
		    mz_is_one_of(symbol, " []().") || symbol == found)
			continue;
		if (found != ' ')
			return ' ';
		found = symbol;
	}
	return found;
}

uint32_t
mz_marker_outside(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_symbol_grid *sheet = &reading->drawing->sheet;
	struct mz_patch patch = mz_patch_at(reading->drawing, pos);
	struct mz_symbol_grid_row row;
	uint32_t letter;

	if (pos.y % 2 == 0) {
		patch.y = pos.y == 0 ? patch.y - 1 : patch.y + 1;
		row = mz_symbol_grid_row(sheet, patch.y);
	} else if (pos.x == 0) {
		row =
		    mz_row_part(mz_symbol_grid_row(sheet, patch.y), 0, patch.x);
		patch.width = patch.x;
		patch.x = 0;
	} else {
		row = mz_row_part(
		    mz_symbol_grid_row(sheet, patch.y), ++patch.x, SIZE_MAX);
		patch.width = row.len;
	}
	if (mz_has_word(sheet, row))
		return ' ';
	letter = mz_patch_marks(reading, patch).letter;
	return mz_is_one_of(letter, "SsEeGgFf") ? letter : ' ';
}
