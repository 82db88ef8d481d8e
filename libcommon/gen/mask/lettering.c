/* Draws a text as a mask, in the built-in letters or in TrueType fonts. */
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

struct pen {
	struct mz_grid *canvas;
	struct mz_typeset *fonts; /* NULL for the built-in letters */
	int radius;
};

uint32_t
mz_count_lines(struct mz_text text)
{
	uint32_t count = 0;

	for (; text.len > 0; count++)
		mz_text_line(&text);
	return count;
}

static void
put_disc(const struct pen *pen, int x, int y)
{
	const int radius = pen->radius;

	for (int dy = -radius; dy <= radius; dy++) {
		for (int dx = -radius; dx <= radius; dx++) {
			const struct mz_pos pos = { (uint32_t)(x + dx),
				(uint32_t)(y + dy) };

			if (dx * dx + dy * dy <= radius * (radius + 1) &&
			    mz_grid_has(pen->canvas, pos))
				mz_grid_set(pen->canvas, pos);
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

/* Draws a letter's dot at (x, y), and strokes to its neighbours. Diagonal ones
 * are joined only if no third dot touches both by a side. `left` and `top` are
 * those of the letter, in pixels. */
static void
put_strokes(
    const struct pen *pen, uint32_t code, int x, int y, int left, int top)
{
	static const int ways[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 },
		{ -1, 1 } };

	left += x * DOT;
	top += y * DOT;
	put_disc(pen, left, top);
	for (size_t i = 0; i < MZ_COUNT(ways); i++) {
		const int dx = ways[i][0], dy = ways[i][1];

		if (!has_dot(code, x + dx, y + dy) ||
		    (dx * dy != 0 &&
			(has_dot(code, x + dx, y) || has_dot(code, x, y + dy))))
			continue;
		for (int step = 1; step < DOT; step++)
			put_disc(pen, left + dx * step, top + dy * step);
	}
}

/* Returns where the line ends. With a NULL pen it only measures. A letter takes
 * only the columns that have a dot, and a space counts as one. */
static int
draw_builtin_line(const struct pen *pen, struct mz_text line, int left, int top)
{
	while (line.len > 0) {
		const uint32_t code = mz_text_next_composed(&line);
		unsigned all = 0;
		int first, last;

		for (unsigned y = 0; y < MZ_FONT_HEIGHT; y++)
			all |= mz_font_row(code, y);
		all = MZ_MAX(all, 1);
		first = (int)(MZ_FONT_WIDTH - 1 - mz_bit_length(all));
		last = (int)(MZ_FONT_WIDTH - 2 - mz_lowest_bit(all));
		left -= first * DOT;
		for (int y = 0; pen != NULL && y < (int)MZ_FONT_HEIGHT; y++)
			for (int x = first; x <= last; x++)
				if (has_dot(code, x, y))
					put_strokes(pen, code, x, y, left, top);
		left += (last + 2) * DOT + SPACING;
	}
	return left;
}

/* Emboldened letters would run together, so SPACING is added after each. */
static bool
draw_font_line(const struct pen *pen, struct mz_text line, int left, int top,
    struct mz_error *err)
{
	const uint32_t width = pen->canvas->width,
		       height = LINE_HEIGHT + 2 * BORDER;
	struct mz_coverage coverage = { width, height,
		mz_alloc(width, height, err) };
	struct mz_point at = { left, BORDER + BASELINE };
	bool ok = coverage.pixels != NULL;

	while (ok && line.len > 0) {
		const struct mz_text letter = mz_text_characters(&line, 1);
		const double advance = mz_typeset_width(pen->fonts, letter);

		ok = mz_typeset_paint(
		    pen->fonts, letter, at, FONT_SIZE, &coverage, err);
		at.x += advance > 0 ? FONT_SIZE * advance + SPACING : 0;
	}
	foreach_pos (pos, width, height)
		if (ok &&
		    coverage.pixels[pos.y * width + pos.x] > UINT8_MAX / 2)
			put_disc(pen, (int)pos.x, top - BORDER + (int)pos.y);
	mz_free(coverage.pixels);
	return ok;
}

static int
width_of(struct mz_text line, struct mz_typeset *fonts)
{
	if (fonts == NULL)
		return draw_builtin_line(NULL, line, 0, 0);
	return (int)(FONT_SIZE *
		   MZ_MIN(mz_typeset_width(fonts, line),
		       2.0 * MZ_MAX_LETTERING_BYTES)) +
	    SPACING * (int)mz_text_width(line);
}

static bool
draw_lines(const struct pen *pen, struct mz_text text, struct mz_error *err)
{
	int widest = 0;

	for (struct mz_text rest = text; rest.len > 0;) {
		const int width = width_of(mz_text_line(&rest), pen->fonts);

		widest = MZ_MAX(widest, width);
	}
	if (!mz_grid_init(pen->canvas, (uint32_t)(widest + 2 * BORDER),
		mz_count_lines(text) * LINE_HEIGHT + 2 * BORDER, err))
		return false;
	for (int top = BORDER; text.len > 0; top += LINE_HEIGHT) {
		const struct mz_text line = mz_text_line(&text);
		const int indent = (widest - width_of(line, pen->fonts)) / 2;
		const int left = BORDER + indent - indent % MZ_LETTERING_SCALE;

		if (pen->fonts == NULL)
			draw_builtin_line(pen, line, left, top);
		else if (!draw_font_line(pen, line, left, top, err))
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
		const uint32_t code = mz_as_set(mz_text_next_composed(&text));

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
	struct pen pen = { mask, fonts, EMBOLDENING };

	if (!fonts->was_given && find_missing(text, NULL) == 0)
		pen = (struct pen){ mask, NULL,
			is_light ? LIGHT_RADIUS : BOLD_RADIUS };
	else if (!mz_typeset_cover(fonts, text, err))
		return false;
	else if (find_missing(text, fonts) != 0)
		return mz_fail(err, MZ_USAGE,
		    "the font lacks U+%04lX of the text: give --font a "
		    "font that has it",
		    (unsigned long)find_missing(text, fonts));
	if (!draw_lines(&pen, text, err))
		return false;
	if (mz_grid_count(mask) == 0)
		return mz_fail(
		    err, MZ_USAGE, "the text has no letter to carve in");
	return mz_crop_mask(mask, err);
}
