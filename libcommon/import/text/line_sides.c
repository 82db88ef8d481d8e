#include "import/text/line_sides.h"

#include "import/text/conventions.h"
#include "import/text/legend.h"

/* What the characters of each position of a drawing
 * show. */

static inline uint8_t
patch_kind(
    const struct mz_line_reading *reading, struct mz_patch patch, size_t index)
{
	return mz_symbol_grid_at(&reading->drawing->sheet,
	    patch.x + index % patch.width, patch.y + index / patch.width);
}

struct mz_patch_marks
mz_patch_marks(const struct mz_line_reading *reading, struct mz_patch patch)
{
	struct mz_patch_marks marks = { .size = patch.width * patch.height,
		.is_uniform = true };
	size_t first = 0, last = 0;
	bool has_other_letter = false;

	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = patch_kind(reading, patch, i);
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

/* Between underscores, the line of a cell's floor is also one of its own. */
static inline struct mz_patch
patch_at(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const size_t shared = drawing->style == MZ_UNDERSCORES;

	return (struct mz_patch){ drawing->left + pos.x / 2 * drawing->step_x +
		    pos.x % 2,
		drawing->top + pos.y / 2 * drawing->step_y + pos.y % 2,
		pos.x % 2 == 1 ? drawing->step_x - 1 : 1,
		pos.y % 2 == 1 ? drawing->step_y - 1 + shared : 1 };
}

static bool
patch_has_kind(
    const struct mz_line_reading *reading, struct mz_pos pos, uint8_t kind)
{
	const struct mz_patch patch = patch_at(reading->drawing, pos);

	if (pos.x >= reading->width || pos.y >= reading->height)
		return false;
	for (size_t i = 0; i < patch.width * patch.height; i++)
		if (patch_kind(reading, patch, i) == kind)
			return true;
	return false;
}

/* The outside counts as marked, since a route may come from there. */
static bool
patch_is_marked(const struct mz_line_reading *reading, struct mz_pos pos)
{
	return pos.x >= reading->width || pos.y >= reading->height ||
	    mz_patch_marks(reading, patch_at(reading->drawing, pos)).count > 0;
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
			     .symbols[patch_kind(reading, patch, i)];
		if (symbol < 128 && mz_is_letter(symbol))
			word[len++] = (char)symbol;
	}
	symbol = mz_symbol_of_word((struct mz_text){ word, len });
	return mz_is_one_of(symbol, "SG") ? symbol : ' ';
}

/* Returns what an open position shows: its one letter, or its one other mark.
 */
static uint32_t
patch_symbol(const struct mz_line_reading *reading, struct mz_patch patch)
{
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);
	uint32_t found = ' ';

	if (marks.letter != 0 || marks.count == 0)
		return marks.count == 0 ? ' ' : marks.letter;
	if (marker_of_word(reading, patch) != ' ')
		return marker_of_word(reading, patch);
	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = patch_kind(reading, patch, i);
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

/* A marker may stand just outside its gap. */
static uint32_t
marker_outside(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_symbol_grid *sheet = &reading->drawing->sheet;
	struct mz_patch patch = patch_at(reading->drawing, pos);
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

/* Decides what one post, side or cell of a drawing is.
 */

/* This is the reading of a position whose strokes fit no lattice. */
#define OUT_OF_STEP MZ_NO_SYMBOL

static inline bool
patch_on_border(const struct mz_line_reading *reading, struct mz_pos pos)
{
	return pos.x == 0 || pos.y == 0 || pos.x == reading->width - 1 ||
	    pos.y == reading->height - 1;
}

/* A side that holds one mark, which is no stroke, is a wall unless the mark is
 * a label, a marker or part of a route. */
static uint32_t
read_marked_side(const struct mz_line_reading *reading, struct mz_pos pos,
    const struct mz_patch_marks *marks, bool between_marks)
{
	const struct mz_symbol_grid *sheet = &reading->drawing->sheet;
	const uint32_t symbol = sheet->symbols[marks->first];
	const bool is_lone = reading->uses[marks->first] == marks->count;
	const bool is_dot = mz_weight_of(symbol) == MZ_DOT;

	if (symbol == reading->drawing->post && pos.y % 2 == 1 &&
	    symbol != '#' && !between_marks)
		return OUT_OF_STEP;
	if (mz_is_one_of(symbol, "XxHIWw"))
		return is_lone && patch_on_border(reading, pos) &&
			mz_is_end_marker(symbol) ?
		    symbol :
		    MZ_DRAWN_WALL;
	if (mz_is_letter(symbol) || symbol - '0' < 10 ||
	    mz_is_end_marker(symbol) || mz_is_arrow(symbol) ||
	    !marks->is_centred)
		return symbol;
	if (mz_is_item(symbol) || is_dot)
		if ((between_marks && marks->count < MZ_MAX(marks->size, 2)) ||
		    (is_lone && patch_on_border(reading, pos)))
			return symbol;

	/* Some drawings show an open side as dots, and others a wall. */
	if (is_dot && pos.y % 2 == 1 &&
	    !patch_has_kind(reading, (struct mz_pos){ 0, pos.y }, marks->first))
		return OUT_OF_STEP;
	return MZ_DRAWN_WALL;
}

/* With no row or column for the cells, a side is a wall if both its posts reach
 * towards each other. */
static bool
posts_join(
    const struct mz_line_reading *reading, struct mz_pos pos, unsigned dir)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const unsigned back = mz_opposite(dir);
	const struct mz_patch from = patch_at(drawing, mz_step(pos, back)),
			      to = patch_at(drawing, mz_step(pos, dir));

	return reading->arms[patch_kind(reading, from, 0)] >> dir & 1 &&
	    reading->arms[patch_kind(reading, to, 0)] >> back & 1;
}

static uint32_t
read_side(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const bool is_level = pos.y % 2 == 0;
	const struct mz_patch patch = patch_at(drawing, pos);
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);
	const size_t along = is_level ? marks.across : marks.upright;
	const size_t crossing = marks.across + marks.upright - along;
	const uint32_t first = drawing->sheet.symbols[marks.first];
	const struct mz_pos a = mz_step(pos, is_level ? MZ_NORTH : MZ_WEST),
			    b = mz_step(pos, is_level ? MZ_SOUTH : MZ_EAST);
	bool goes_on, between_marks;

	if (marks.size == 0)
		return posts_join(reading, pos, is_level ? MZ_EAST : MZ_SOUTH) ?
		    MZ_DRAWN_WALL :
		    ' ';
	if (marks.count == 0)
		return ' ';
	if (along == marks.count && marks.is_centred && first != '=')
		return MZ_DRAWN_WALL;
	goes_on = patch_has_kind(reading, a, marks.first) ||
	    patch_has_kind(reading, b, marks.first);
	between_marks =
	    patch_is_marked(reading, a) && patch_is_marked(reading, b);
	if (along > 0 && !goes_on && along == marks.count && marks.is_centred)
		return MZ_DRAWN_WALL;
	if (along > 0 && first != '=')
		return patch_on_border(reading, pos) && marks.letter != 0 ?
		    marks.letter :
		    OUT_OF_STEP;
	if (crossing + marks.junctions > 0)
		return drawing->style == MZ_POSTS && between_marks ?
		    ' ' :
		    OUT_OF_STEP;
	if (!marks.is_uniform || goes_on)
		return patch_symbol(reading, patch);
	return read_marked_side(reading, pos, &marks, between_marks);
}

/* An underscore is a cell's floor, or runs on under an open side. */
static bool
read_underscored_side(
    const struct mz_line_reading *reading, struct mz_pos pos, uint32_t *symbol)
{
	struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch patch = patch_at(drawing, pos);
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);

	if (pos.y % 2 == 1) {
		if (marks.upright == marks.size)
			*symbol = MZ_DRAWN_WALL;
		else if (marks.upright > 0)
			*symbol = OUT_OF_STEP;
		else if (patch_on_border(reading, pos))
			*symbol = patch_symbol(reading, patch);
		else
			*symbol = ' ';
		return true;
	}
	if (marks.across > 0) {
		*symbol = marks.count == marks.size || marks.is_centred ?
		    MZ_DRAWN_WALL :
		    OUT_OF_STEP;
		return true;
	}
	*symbol = pos.y == 0 ? patch_symbol(reading, patch) : ' ';
	if (pos.y == 0 || marks.count < marks.size)
		return true;
	*symbol = MZ_DRAWN_WALL;
	return patch_on_border(reading, pos) ||
	    mz_hide(drawing->job, &drawing->hidden, pos,
		mz_symbol_grid_line(&drawing->sheet, patch.y));
}

/* Between posts, a route may be drawn in strokes. An upright one must be in the
 * middle of its cell and go on, or it is a wall that has slipped. */
static uint32_t
read_cell(const struct mz_line_reading *reading, struct mz_pos pos)
{
	struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch patch = patch_at(drawing, pos);
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);
	const bool has_posts = drawing->style == MZ_POSTS;

	if (marks.upright > 0 &&
	    !(has_posts && marks.is_centred &&
		(patch_has_kind(reading, mz_step(pos, MZ_NORTH), marks.first) ||
		    patch_has_kind(
			reading, mz_step(pos, MZ_SOUTH), marks.first))))
		return OUT_OF_STEP;
	if (has_posts && marks.across == marks.size &&
	    drawing->sheet.symbols[marks.first] == '-' &&
	    !patch_has_kind(reading, mz_step(pos, MZ_WEST), marks.first) &&
	    !patch_has_kind(reading, mz_step(pos, MZ_EAST), marks.first))
		return OUT_OF_STEP;
	if (drawing->style == MZ_STROKES && marks.across + marks.junctions > 0)
		return OUT_OF_STEP;
	drawing->marked_cells += marks.count > marks.across;
	return patch_symbol(reading, patch);
}

static uint32_t
read_post(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const uint8_t kind = patch_kind(reading, patch_at(drawing, pos), 0);
	const uint32_t symbol = drawing->sheet.symbols[kind];

	if (reading->arms[kind] != 0 || symbol == drawing->post ||
	    mz_is_one_of(symbol, u8" o.,'`*\u00B7\u2022\u25AA\u25A0") ||
	    (drawing->style == MZ_UNDERSCORES && patch_on_border(reading, pos)))
		return MZ_DRAWN_WALL;
	return OUT_OF_STEP;
}

/* Gives MZ_DRAWN_WALL, OUT_OF_STEP, or what stands on the floor there. */
static bool
read_position(
    const struct mz_line_reading *reading, struct mz_pos pos, uint32_t *symbol)
{
	if (mz_is_cell(pos))
		*symbol = read_cell(reading, pos);
	else if (pos.x % 2 == pos.y % 2)
		*symbol = read_post(reading, pos);
	else if (reading->drawing->style != MZ_UNDERSCORES)
		*symbol = read_side(reading, pos);
	else if (!read_underscored_side(reading, pos, symbol))
		return false;
	if (*symbol == ' ' && patch_on_border(reading, pos))
		*symbol = marker_outside(reading, pos);
	return true;
}

/* Reads a drawing whose lattice is known, row by row, and refuses a line that
 * is out of step. */

static bool
refuse_out_of_step(const struct mz_line_drawing *drawing, size_t x, size_t y)
{
	return mz_refuse(drawing->job->err,
	    "line %llu is out of step with the others, at column %zu",
	    mz_symbol_grid_line(&drawing->sheet, y), x + 1);
}

/* Checks what the positions cannot show: a line that has slipped out past an
 * edge, holds a tab, or lacks its posts. */
static bool
check_line(const struct mz_line_reading *reading, size_t y)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const struct mz_symbol_grid_row row = mz_symbol_grid_row(sheet, y);
	const bool has_note = mz_has_word(sheet, row);

	for (size_t x = 0; x < row.len; x++) {
		const bool is_inside =
		    x >= drawing->left && x <= drawing->right;

		if (is_inside && !mz_is_visible(sheet->symbols[row.at[x]]))
			return mz_refuse(drawing->job->err,
			    "line %llu has a tab, a control character or a "
			    "byte that is not UTF-8",
			    mz_symbol_grid_line(sheet, y));
		if (!is_inside && reading->arms[row.at[x]] & MZ_UPRIGHT &&
		    (!has_note || x == drawing->right + 1))
			return refuse_out_of_step(drawing, x, y);
	}
	if (drawing->style != MZ_POSTS ||
	    (y - drawing->top) % drawing->step_y != 0)
		return true;
	if (row.len <= drawing->right)
		return mz_refuse(drawing->job->err,
		    "line %llu is %zu characters, expected %zu",
		    mz_symbol_grid_line(sheet, y), row.len, drawing->right + 1);
	for (size_t x = drawing->left; x <= drawing->right;
	     x += drawing->step_x)
		if (sheet->symbols[row.at[x]] == drawing->post)
			return true;
	return mz_refuse(drawing->job->err,
	    "line %llu should be a row of posts",
	    mz_symbol_grid_line(sheet, y));
}

static bool
read_row(const struct mz_line_reading *reading, uint32_t y,
    struct mz_symbol_grid *positions)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch first =
	    patch_at(drawing, (struct mz_pos){ 0, y });

	for (struct mz_pos pos = { 0, y }; pos.x < reading->width; pos.x++) {
		uint32_t symbol;

		if (!read_position(reading, pos, &symbol))
			return false;
		if (symbol == OUT_OF_STEP)
			return refuse_out_of_step(
			    drawing, patch_at(drawing, pos).x, first.y);
		mz_symbol_grid_put(positions, symbol);
	}
	for (size_t i = 0; i < first.height; i++)
		if (!check_line(reading, first.y + i))
			return false;
	return mz_symbol_grid_end_row(positions, 0, drawing->job->err);
}

bool
mz_read_sides(struct mz_line_drawing *drawing, struct mz_symbol_grid *positions)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const size_t span = drawing->bottom - drawing->top;
	const size_t width =
	    (drawing->right - drawing->left) / drawing->step_x * 2 + 1;
	const size_t height = span / drawing->step_y * 2 + 1;
	struct mz_line_reading reading = { .drawing = drawing,
		.width = (uint32_t)width,
		.height = (uint32_t)height };

	if (!mz_grid_fits(width, height, drawing->job->err))
		return false;
	mz_symbol_grid_kind(positions, MZ_DRAWN_WALL);
	for (unsigned kind = 0; kind < sheet->kinds; kind++)
		reading.arms[kind] = (uint8_t)mz_arms_of(sheet->symbols[kind]);
	for (size_t y = drawing->top; y <= drawing->bottom; y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			reading.uses[row.at[x]]++;
	}
	for (uint32_t y = 0; y < reading.height; y++)
		if (!read_row(&reading, y, positions))
			return false;
	if (span % drawing->step_y != 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no row of posts, so it may be "
		    "cut short",
		    mz_symbol_grid_line(sheet, drawing->bottom));
	return true;
}
