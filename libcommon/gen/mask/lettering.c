/* Draws a text as a mask, in the built-in letters or in TrueType fonts. */
#include "gen/mask/lettering.h"

#include "gen/mask/shape.h"

#include "base/wrap.h"
#include "codec/bitmap_font.h"

/* These lengths are in the mask's pixels. The built-in letters are those of
 * codec/bitmap_font.h, with round strokes from dot to dot. */
#define DOT (3 * MZ_LETTERING_SCALE)
#define BOLD_RADIUS 8
#define LIGHT_RADIUS 6
#define LINE_HEIGHT (12 * DOT)
#define BASELINE (10 * DOT)
#define SPACING (2 * MZ_LETTERING_SCALE) /* is added between letters */
#define BORDER (3 * DOT)

/* At this size a font's capitals are about as tall as the built-in ones. Their
 * outlines are then grown by EMBOLDENING pixels. */
#define FONT_SIZE 128.0
#define EMBOLDENING 3

uint32_t
mz_count_lines(struct mz_text text)
{
	uint32_t count = 0;

	for (; text.len > 0; count++)
		mz_text_line(&text);
	return count;
}

static void
put_disc(struct mz_grid *canvas, struct mz_pos middle, int radius)
{
	for (int dy = -radius; dy <= radius; dy++) {
		for (int dx = -radius; dx <= radius; dx++) {
			const struct mz_pos pos = { middle.x + (uint32_t)dx,
				middle.y + (uint32_t)dy };

			if (dx * dx + dy * dy <= radius * (radius + 1) &&
			    mz_grid_has(canvas, pos))
				mz_grid_set(canvas, pos);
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

/* Draws the dot at (x, y), and strokes to its neighbours. Diagonal neighbours
 * are joined only if no third dot touches both by a side. */
static void
put_strokes(struct mz_grid *canvas, uint32_t code, int x, int y,
    struct mz_pos at, int radius)
{
	static const int offsets[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 },
		{ -1, 1 } };

	put_disc(canvas, at, radius);
	for (size_t i = 0; i < MZ_COUNT(offsets); i++) {
		const int dx = offsets[i][0], dy = offsets[i][1];

		if (!has_dot(code, x + dx, y + dy) ||
		    (dx * dy != 0 &&
			(has_dot(code, x + dx, y) || has_dot(code, x, y + dy))))
			continue;
		for (int step = 1; step < (int)DOT; step++)
			put_disc(canvas,
			    (struct mz_pos){ at.x + (uint32_t)(dx * step),
				at.y + (uint32_t)(dy * step) },
			    radius);
	}
}

/* Returns the line's width. With a NULL canvas it only measures. */
static uint32_t
draw_builtin_line(struct mz_grid *canvas, struct mz_text line,
    struct mz_pos corner, int radius)
{
	uint32_t width = 0;

	while (line.len > 0) {
		const uint32_t code = mz_text_next(&line);
		int first, last;

		find_columns(code, &first, &last);
		for (int y = 0; canvas != NULL && y < (int)MZ_FONT_HEIGHT; y++)
			for (int x = first; x <= last; x++)
				if (has_dot(code, x, y))
					put_strokes(canvas, code, x, y,
					    (struct mz_pos){ corner.x + width +
						    (uint32_t)(x - first) * DOT,
						corner.y + (uint32_t)y * DOT },
					    radius);
		width += (uint32_t)(last - first + 2) * DOT + SPACING;
	}
	return width;
}

/* Emboldened letters would run together, so SPACING is added after each. */
static bool
draw_font_line(struct mz_grid *canvas, struct mz_text line,
    struct mz_pos corner, struct mz_typeset *fonts, struct mz_error *err)
{
	struct mz_coverage coverage = { canvas->width, LINE_HEIGHT + 2 * BORDER,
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
			put_disc(canvas,
			    (struct mz_pos){ (uint32_t)(i % coverage.width),
				corner.y - BORDER +
				    (uint32_t)(i / coverage.width) },
			    EMBOLDENING);
	mz_free(coverage.pixels);
	return ok;
}

/* The fonts are NULL for the built-in alphabet. */
static uint32_t
width_of(struct mz_text line, struct mz_typeset *fonts)
{
	if (fonts == NULL)
		return draw_builtin_line(
		    NULL, line, (struct mz_pos){ 0, 0 }, 0);
	return (uint32_t)(FONT_SIZE *
		   MZ_MIN(mz_typeset_width(fonts, line),
		       2.0 * MZ_MAX_LETTERING_BYTES)) +
	    SPACING * (uint32_t)mz_text_width(line);
}

static bool
draw_lines(struct mz_grid *canvas, struct mz_text text, int radius,
    struct mz_typeset *fonts, struct mz_error *err)
{
	uint32_t widest = 0, top = BORDER;

	for (struct mz_text rest = text; rest.len > 0;) {
		const uint32_t width = width_of(mz_text_line(&rest), fonts);

		widest = MZ_MAX(widest, width);
	}
	if (!mz_grid_init(canvas, widest + 2 * BORDER,
		mz_count_lines(text) * LINE_HEIGHT + 2 * BORDER, err))
		return false;
	for (; text.len > 0; top += LINE_HEIGHT) {
		const struct mz_text line = mz_text_line(&text);
		const struct mz_pos corner = { BORDER +
			    (widest - width_of(line, fonts)) / 2 /
				MZ_LETTERING_SCALE * MZ_LETTERING_SCALE,
			top };

		if (fonts == NULL)
			draw_builtin_line(canvas, line, corner, radius);
		else if (!draw_font_line(canvas, line, corner, fonts, err))
			return false;
	}
	return true;
}

/* Returns the first character that has no glyph, or 0. The fonts are NULL for
 * the built-in alphabet. */
static uint32_t
find_missing(struct mz_text text, const struct mz_typeset *fonts)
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
mz_mask_of_text(struct mz_grid *mask, struct mz_text text, bool is_light,
    struct mz_typeset *fonts, struct mz_error *err)
{
	if (!fonts->was_given && find_missing(text, NULL) == 0)
		fonts = NULL;
	if (fonts != NULL && !mz_typeset_cover(fonts, text, err))
		return false;
	if (find_missing(text, fonts) != 0)
		return mz_fail(err, MZ_USAGE,
		    "the font lacks U+%04lX of the text: give --font a "
		    "font that has it",
		    (unsigned long)find_missing(text, fonts));
	if (!draw_lines(
		mask, text, is_light ? LIGHT_RADIUS : BOLD_RADIUS, fonts, err))
		return false;
	if (mz_grid_count(mask) == 0)
		return mz_fail(
		    err, MZ_USAGE, "the text has no letter to carve in");
	return mz_crop_mask(mask, err);
}
