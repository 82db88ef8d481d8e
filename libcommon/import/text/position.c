#include "import/text/position.h"

#include "import/text/customs.h"
#include "import/text/legend.h"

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
		return MZ_OUT_OF_STEP;
	if (mz_is_one_of(symbol, "XxHIWw"))
		return is_lone && mz_patch_on_border(reading, pos) &&
			mz_is_end_marker(symbol) ?
		    symbol :
		    MZ_DRAWN_WALL;
	if (mz_is_letter(symbol) || symbol - '0' < 10 ||
	    mz_is_end_marker(symbol) || mz_is_arrow(symbol) ||
	    !marks->is_centred)
		return symbol;
	if (mz_is_item(symbol) || is_dot)
		if ((between_marks && marks->count < MZ_MAX(marks->size, 2)) ||
		    (is_lone && mz_patch_on_border(reading, pos)))
			return symbol;

	/* Some drawings show an open side as dots, and others a wall. */
	if (is_dot && pos.y % 2 == 1 &&
	    !mz_patch_has_kind(
		reading, (struct mz_pos){ 0, pos.y }, marks->first))
		return MZ_OUT_OF_STEP;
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
	const struct mz_patch from = mz_patch_at(drawing, mz_step(pos, back)),
			      to = mz_patch_at(drawing, mz_step(pos, dir));

	return reading->arms[mz_patch_kind(reading, from, 0)] >> dir & 1 &&
	    reading->arms[mz_patch_kind(reading, to, 0)] >> back & 1;
}

static uint32_t
read_side(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const bool is_level = pos.y % 2 == 0;
	const struct mz_patch patch = mz_patch_at(drawing, pos);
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
	goes_on = mz_patch_has_kind(reading, a, marks.first) ||
	    mz_patch_has_kind(reading, b, marks.first);
	between_marks =
	    mz_patch_is_marked(reading, a) && mz_patch_is_marked(reading, b);
	if (along > 0 && !goes_on && along == marks.count && marks.is_centred)
		return MZ_DRAWN_WALL;
	if (along > 0 && first != '=')
		return mz_patch_on_border(reading, pos) && marks.letter != 0 ?
		    marks.letter :
		    MZ_OUT_OF_STEP;
	if (crossing + marks.junctions > 0)
		return drawing->style == MZ_POSTS && between_marks ?
		    ' ' :
		    MZ_OUT_OF_STEP;
	if (!marks.is_uniform || goes_on)
		return mz_patch_symbol(reading, patch);
	return read_marked_side(reading, pos, &marks, between_marks);
}

/* An underscore is a cell's floor, or runs on under an open side. */
static bool
read_underscored_side(
    const struct mz_line_reading *reading, struct mz_pos pos, uint32_t *symbol)
{
	struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch patch = mz_patch_at(drawing, pos);
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);

	if (pos.y % 2 == 1) {
		if (marks.upright == marks.size)
			*symbol = MZ_DRAWN_WALL;
		else if (marks.upright > 0)
			*symbol = MZ_OUT_OF_STEP;
		else if (mz_patch_on_border(reading, pos))
			*symbol = mz_patch_symbol(reading, patch);
		else
			*symbol = ' ';
		return true;
	}
	if (marks.across > 0) {
		*symbol = marks.count == marks.size || marks.is_centred ?
		    MZ_DRAWN_WALL :
		    MZ_OUT_OF_STEP;
		return true;
	}
	*symbol = pos.y == 0 ? mz_patch_symbol(reading, patch) : ' ';
	if (pos.y == 0 || marks.count < marks.size)
		return true;
	*symbol = MZ_DRAWN_WALL;
	return mz_patch_on_border(reading, pos) ||
	    mz_hide(drawing->job, &drawing->hidden, pos,
		mz_symbol_grid_line(&drawing->sheet, patch.y));
}

/* Between posts, a route may be drawn in strokes. An upright one must be in the
 * middle of its cell and go on, or it is a wall that has slipped. */
static uint32_t
read_cell(const struct mz_line_reading *reading, struct mz_pos pos)
{
	struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch patch = mz_patch_at(drawing, pos);
	const struct mz_patch_marks marks = mz_patch_marks(reading, patch);
	const bool has_posts = drawing->style == MZ_POSTS;

	if (marks.upright > 0 &&
	    !(has_posts && marks.is_centred &&
		(mz_patch_has_kind(
		     reading, mz_step(pos, MZ_NORTH), marks.first) ||
		    mz_patch_has_kind(
			reading, mz_step(pos, MZ_SOUTH), marks.first))))
		return MZ_OUT_OF_STEP;
	if (has_posts && marks.across == marks.size &&
	    drawing->sheet.symbols[marks.first] == '-' &&
	    !mz_patch_has_kind(reading, mz_step(pos, MZ_WEST), marks.first) &&
	    !mz_patch_has_kind(reading, mz_step(pos, MZ_EAST), marks.first))
		return MZ_OUT_OF_STEP;
	if (drawing->style == MZ_STROKES && marks.across + marks.junctions > 0)
		return MZ_OUT_OF_STEP;
	drawing->marked_cells += marks.count > marks.across;
	return mz_patch_symbol(reading, patch);
}

static uint32_t
read_post(const struct mz_line_reading *reading, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const uint8_t kind =
	    mz_patch_kind(reading, mz_patch_at(drawing, pos), 0);
	const uint32_t symbol = drawing->sheet.symbols[kind];

	if (reading->arms[kind] != 0 || symbol == drawing->post ||
	    mz_is_one_of(symbol, u8" o.,'`*\u00B7\u2022\u25AA\u25A0") ||
	    (drawing->style == MZ_UNDERSCORES &&
		mz_patch_on_border(reading, pos)))
		return MZ_DRAWN_WALL;
	return MZ_OUT_OF_STEP;
}

bool
mz_read_position(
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
	if (*symbol == ' ' && mz_patch_on_border(reading, pos))
		*symbol = mz_marker_outside(reading, pos);
	return true;
}
