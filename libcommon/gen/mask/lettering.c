#include "gen/mask/lettering.h"

#include "base/wrap.h"
#include "codec/bitmap_font.h"

/* These are in the mask's positions. The built-in letters are those of
 * codec/font.h, with round strokes from dot to dot. */
#define DOT (3 * MZ_LETTERING_FINENESS)
#define STROKE_RADIUS 8
#define LINE_HEIGHT (12 * DOT)
#define SPACING (2 * MZ_LETTERING_FINENESS) /* is added between letters */
#define BORDER (3 * DOT)

/* A font's capitals come out about as tall as the built-in ones, and are made
 * fatter by so much all round. */
#define FONT_SIZE 128.0
#define FATTENING 3

#define BASELINE (10 * DOT)

uint32_t
mz_count_lines(struct mz_text text)
{
	uint32_t count = 0;

	for (; text.len > 0; count++)
		mz_text_line(&text);
	return count;
}

static void
put_disc(struct mz_grid *sheet, struct mz_pos middle, int radius)
{
	for (int dy = -radius; dy <= radius; dy++) {
		for (int dx = -radius; dx <= radius; dx++) {
			const struct mz_pos pos = { middle.x + (uint32_t)dx,
				middle.y + (uint32_t)dy };

			if (dx * dx + dy * dy <= radius * (radius + 1) &&
			    mz_grid_has(sheet, pos))
				mz_grid_set(sheet, pos);
		}
	}
}

/* The leftmost column is 0. */
static bool
has_dot(uint32_t code, int x, int y)
{
	const int last = MZ_FONT_WIDTH - 2;

	return x >= 0 && x <= last && y < (int)MZ_FONT_HEIGHT &&
	    mz_font_row(code, (unsigned)y) >> (last - x) & 1;
}

/* Gives the first and the last column of a letter that have a dot. A space
 * counts as one column. */
static void
find_columns(uint32_t code, int *first, int *last)
{
	unsigned all = 0;

	for (unsigned y = 0; y < MZ_FONT_HEIGHT; y++)
		all |= mz_font_row(code, y);
	all = MZ_MAX(all, 1);
	*first = (int)(MZ_FONT_WIDTH - 1 - mz_bit_length(all));
	*last = (int)(MZ_FONT_WIDTH - 2 - mz_lowest_bit(all));
}

/* Two dots are joined across a corner only if no others lead round it. */
static void
put_strokes(
    struct mz_grid *sheet, uint32_t code, int x, int y, struct mz_pos at)
{
	static const int ways[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 },
		{ -1, 1 } };

	put_disc(sheet, at, STROKE_RADIUS);
	for (size_t i = 0; i < MZ_COUNT(ways); i++) {
		const int dx = ways[i][0], dy = ways[i][1];

		if (!has_dot(code, x + dx, y + dy) ||
		    (dx * dy != 0 &&
			(has_dot(code, x + dx, y) || has_dot(code, x, y + dy))))
			continue;
		for (int step = 1; step < (int)DOT; step++)
			put_disc(sheet,
			    (struct mz_pos){ at.x + (uint32_t)(dx * step),
				at.y + (uint32_t)(dy * step) },
			    STROKE_RADIUS);
	}
}

/* Returns the line's width, and with a NULL sheet does nothing else. */
static uint32_t
set_in_dots(struct mz_grid *sheet, struct mz_text line, struct mz_pos corner)
{
	uint32_t width = 0;

	while (line.len > 0) {
		const uint32_t code = mz_text_next(&line);
		int first, last;

		find_columns(code, &first, &last);
		for (int y = 0; sheet != NULL && y < (int)MZ_FONT_HEIGHT; y++)
			for (int x = first; x <= last; x++)
				if (has_dot(code, x, y))
					put_strokes(sheet, code, x, y,
					    (struct mz_pos){ corner.x + width +
						    (uint32_t)(x - first) * DOT,
						corner.y + (uint32_t)y * DOT });
		width += (uint32_t)(last - first + 2) * DOT + SPACING;
	}
	return width;
}

/* Fat letters would run together, so each is set a little further on. */
static bool
set_in_font(struct mz_grid *sheet, struct mz_text line, struct mz_pos corner,
    struct mz_typeset *fonts, struct mz_error *err)
{
	struct mz_coverage coverage = { sheet->width, LINE_HEIGHT + 2 * BORDER,
		NULL };
	struct mz_point at = { corner.x, BORDER + BASELINE };
	bool ok;

	coverage.pixels =
	    mz_alloc((uint64_t)coverage.width * coverage.height, 1, err);
	ok = coverage.pixels != NULL;
	while (ok && line.len > 0) {
		const struct mz_text letter = mz_text_characters(&line, 1);
		const double advance = mz_typeset_width(fonts, letter);

		ok = mz_typeset_paint(
		    fonts, letter, at, FONT_SIZE, &coverage, err);
		at.x += advance > 0 ? FONT_SIZE * advance + SPACING : 0;
	}
	for (size_t i = 0; ok && i < (size_t)coverage.width * coverage.height;
	     i++)
		if (coverage.pixels[i] > UINT8_MAX / 2)
			put_disc(sheet,
			    (struct mz_pos){ (uint32_t)(i % coverage.width),
				corner.y - BORDER +
				    (uint32_t)(i / coverage.width) },
			    FATTENING);
	mz_free(coverage.pixels);
	return ok;
}

/* The fonts are NULL for the built-in alphabet. */
static uint32_t
width_of(struct mz_text line, struct mz_typeset *fonts)
{
	if (fonts == NULL)
		return set_in_dots(NULL, line, (struct mz_pos){ 0, 0 });
	return (uint32_t)(FONT_SIZE *
		   MZ_MIN(mz_typeset_width(fonts, line),
		       2.0 * MZ_LONGEST_LETTERING)) +
	    SPACING * (uint32_t)mz_text_width(line);
}

static bool
set_lines(struct mz_grid *sheet, struct mz_text text, struct mz_typeset *fonts,
    struct mz_error *err)
{
	uint32_t widest = 0, top = BORDER;

	for (struct mz_text rest = text; rest.len > 0;) {
		const uint32_t width = width_of(mz_text_line(&rest), fonts);

		widest = MZ_MAX(widest, width);
	}
	if (!mz_grid_init(sheet, widest + 2 * BORDER,
		mz_count_lines(text) * LINE_HEIGHT + 2 * BORDER, err))
		return false;
	for (; text.len > 0; top += LINE_HEIGHT) {
		const struct mz_text line = mz_text_line(&text);
		const struct mz_pos corner = { BORDER +
			    (widest - width_of(line, fonts)) / 2 /
				MZ_LETTERING_FINENESS * MZ_LETTERING_FINENESS,
			top };

		if (fonts == NULL)
			set_in_dots(sheet, line, corner);
		else if (!set_in_font(sheet, line, corner, fonts, err))
			return false;
	}
	return true;
}

static bool
crop(struct mz_grid *mask, const struct mz_grid *sheet, struct mz_error *err)
{
	struct mz_pos least = { UINT32_MAX, UINT32_MAX }, most = { 0, 0 };

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(sheet, &pos); pos.x++) {
		least = (struct mz_pos){ MZ_MIN(least.x, pos.x),
			MZ_MIN(least.y, pos.y) };
		most = (struct mz_pos){ MZ_MAX(most.x, pos.x), pos.y };
	}
	if (least.x > most.x)
		return mz_fail(
		    err, MZ_USAGE, "--text has no letter to carve in");
	if (!mz_grid_init(
		mask, most.x - least.x + 1, most.y - least.y + 1, err))
		return false;
	for (struct mz_pos pos = least; mz_grid_seek(sheet, &pos); pos.x++)
		mz_grid_set(
		    mask, (struct mz_pos){ pos.x - least.x, pos.y - least.y });
	return true;
}

/* Returns a character that the fonts lack, or with NULL the built-in alphabet,
 * or else 0. */
static uint32_t
find_lacking(struct mz_text text, const struct mz_typeset *fonts)
{
	while (text.len > 0) {
		const uint32_t code = mz_as_set(mz_text_next(&text));

		if (fonts != NULL ? mz_typeset_find(fonts, code).face == NULL :
				    !mz_font_has(code))
			return code;
	}
	return 0;
}

bool
mz_mask_of_text(struct mz_grid *mask, struct mz_text text,
    struct mz_typeset *fonts, struct mz_error *err)
{
	struct mz_grid sheet = { 0 };
	bool ok;

	if (!fonts->was_given && find_lacking(text, NULL) == 0)
		fonts = NULL;
	if (fonts != NULL && !mz_typeset_cover(fonts, text, err))
		return false;
	if (find_lacking(text, fonts) != 0)
		return mz_fail(err, MZ_USAGE,
		    "the font lacks U+%04lX of --text: give --font a TrueType "
		    "font that has it",
		    (unsigned long)find_lacking(text, fonts));
	ok = set_lines(&sheet, text, fonts, err) && crop(mask, &sheet, err);
	mz_grid_free(&sheet);
	return ok;
}
