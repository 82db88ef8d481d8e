/* Reads a line drawing whose lattice is known. Each post, side and cell covers
 * a rectangle of characters, its "patch", from which it is read as wall, floor,
 * a marker, or misaligned. */
#include "import/text/art.h"

/* Stands for the symbol of a position whose strokes do not fit the lattice. */
#define MISALIGNED MZ_NO_SYMBOL

#define OTHER_POSTS u8" o.,'`*\u00B7\u2022\u25AA\u25A0"
#define OUT_OF_STEP "is out of step with the others, at column %zu"

struct patch {
	size_t x, y, width, height;
};

/* A summary of the marks in a patch: its characters but for blanks. */
struct marks {
	size_t size, count;	     /* of characters, and of marks */
	size_t horizontal, vertical; /* strokes that run only that way */
	size_t junctions;
	uint8_t first;	 /* the kind of the first mark */
	bool is_uniform; /* all are of that kind */
	bool is_centred; /* they are one run, in the middle of the patch */
	uint32_t letter; /* the only one, as in S, SS, [S] or .S., or else 0 */
};

static inline uint8_t
patch_kind(
    const struct mz_line_drawing *drawing, struct patch patch, size_t index)
{
	return mz_kind_at(drawing->symbols, patch.x + index % patch.width,
	    patch.y + index / patch.width);
}

static struct marks
marks_in(const struct mz_line_drawing *drawing, struct patch patch)
{
	struct marks marks = { .size = patch.width * patch.height,
		.is_uniform = true };
	size_t first = 0, last = 0;
	bool has_other_letter = false;

	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = patch_kind(drawing, patch, i);
		const uint32_t symbol = drawing->symbols->alphabet[kind];
		const unsigned arms = drawing->arms[kind];

		if (kind == MZ_BLANK)
			continue;
		if (marks.count++ == 0) {
			marks.first = kind;
			first = i;
		}
		last = i;
		marks.is_uniform &= kind == marks.first;
		marks.horizontal += arms != 0 && !(arms & MZ_VERTICAL);
		marks.vertical += arms != 0 && !(arms & MZ_HORIZONTAL);
		marks.junctions += arms & MZ_VERTICAL && arms & MZ_HORIZONTAL;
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

/* With underscores, the line that holds a cell's bottom side is also the last
 * line of the cell itself. */
static inline struct patch
patch_at(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const size_t shared = drawing->style == MZ_UNDERSCORES;
	const size_t x = drawing->left + pos.x / 2 * drawing->step_x;
	const size_t y = drawing->top + pos.y / 2 * drawing->step_y;

	return (struct patch){ x + pos.x % 2, y + pos.y % 2,
		pos.x % 2 == 1 ? drawing->step_x - 1 : 1,
		pos.y % 2 == 1 ? drawing->step_y - 1 + shared : 1 };
}

static bool
patch_has_kind(
    const struct mz_line_drawing *drawing, struct mz_pos pos, uint8_t kind)
{
	const struct patch patch = patch_at(drawing, pos);

	if (!mz_grid_has(&drawing->size, pos))
		return false;
	for (size_t i = 0; i < patch.width * patch.height; i++)
		if (patch_kind(drawing, patch, i) == kind)
			return true;
	return false;
}

/* The outside counts as marked, since a route may come from there. */
static bool
patch_is_marked(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	return !mz_grid_has(&drawing->size, pos) ||
	    marks_in(drawing, patch_at(drawing, pos)).count > 0;
}

/* Returns what an open position shows: its one letter, the marker that a word
 * such as START or OUT stands for, or its one other mark. */
static uint32_t
patch_symbol(const struct mz_line_drawing *drawing, struct patch patch)
{
	const struct marks marks = marks_in(drawing, patch);
	char word[16];
	size_t len = 0, others = 0;
	uint32_t other = ' ', marker;

	if (marks.letter != 0 || marks.count == 0)
		return marks.count == 0 ? ' ' : marks.letter;
	for (size_t i = 0; i < patch.width * patch.height; i++) {
		const uint8_t kind = patch_kind(drawing, patch, i);
		const uint32_t symbol = drawing->symbols->alphabet[kind];

		if (symbol < 128 && mz_is_letter(symbol) && len < sizeof word)
			word[len++] = (char)symbol;
		if (drawing->arms[kind] == 0 &&
		    !mz_is_one_of(symbol, " []().")) {
			others += symbol != other;
			other = symbol;
		}
	}
	marker = mz_symbol_of_word((struct mz_text){ word, len });
	if (mz_is_one_of(marker, "SG"))
		return marker;
	return others == 1 ? other : ' ';
}

/* A marker may stand just outside its gap. */
static uint32_t
marker_outside(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	struct patch patch = patch_at(drawing, pos);
	struct mz_symbol_row row = mz_row_at(drawing->symbols, patch.y);
	uint32_t letter;

	if (pos.y % 2 == 0) {
		patch.y = pos.y == 0 ? patch.y - 1 : patch.y + 1;
		row = mz_row_at(drawing->symbols, patch.y);
	} else if (pos.x == 0) {
		row = mz_row_part(row, 0, patch.x);
		patch = (struct patch){ 0, patch.y, patch.x, patch.height };
	} else {
		row = mz_row_part(row, ++patch.x, SIZE_MAX);
		patch.width = row.len;
	}
	letter = mz_has_word(row) ? 0 : marks_in(drawing, patch).letter;
	return mz_is_one_of(letter, "SsEeGgFf") ? letter : ' ';
}

/* A side that holds one mark, which is no stroke, is a wall unless the mark is
 * a label, a marker or part of a route. */
static uint32_t
read_marked_side(const struct mz_line_drawing *drawing, struct mz_pos pos,
    struct marks marks, bool between_marks)
{
	const uint32_t symbol = drawing->symbols->alphabet[marks.first];
	const bool is_lone_gap = drawing->uses[marks.first] == marks.count &&
	    mz_grid_on_border(&drawing->size, pos);
	const bool is_dot = mz_weight_of(symbol) == MZ_DOT;

	if (symbol == drawing->post && pos.y % 2 == 1 && symbol != '#' &&
	    !between_marks)
		return MISALIGNED;
	if (mz_is_one_of(symbol, "XxHIWw"))
		return is_lone_gap && mz_is_end_marker(symbol) ? symbol :
								 MZ_DRAWN_WALL;
	if (mz_is_letter(symbol) || mz_is_digit((int)symbol) ||
	    mz_is_end_marker(symbol) || mz_is_arrow(symbol) ||
	    !marks.is_centred)
		return symbol;
	if ((mz_is_one_of(symbol, MZ_USUAL_ITEMS) || is_dot) &&
	    (is_lone_gap ||
		(between_marks && marks.count < MZ_MAX(marks.size, 2))))
		return symbol;

	/* Some drawings show an open side as dots, and others a wall. */
	if (is_dot && pos.y % 2 == 1 &&
	    !patch_has_kind(drawing, (struct mz_pos){ 0, pos.y }, marks.first))
		return MISALIGNED;
	return MZ_DRAWN_WALL;
}

/* Whether the patch on either side of a position, that way, has the kind. */
static bool
is_beside(const struct mz_line_drawing *drawing, struct mz_pos pos,
    unsigned dir, uint8_t kind)
{
	return patch_has_kind(drawing, mz_step(pos, dir), kind) ||
	    patch_has_kind(drawing, mz_step(pos, mz_opposite(dir)), kind);
}

/* With a step of 1, a side has no characters of its own. It is a wall if the
 * arms of its two posts point at each other. */
static bool
posts_join(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const unsigned dir = pos.y % 2 == 0 ? MZ_EAST : MZ_SOUTH;
	const unsigned back = mz_opposite(dir);
	const struct patch from = patch_at(drawing, mz_step(pos, back)),
			   to = patch_at(drawing, mz_step(pos, dir));

	return drawing->arms[patch_kind(drawing, from, 0)] >> dir & 1 &&
	    drawing->arms[patch_kind(drawing, to, 0)] >> back & 1;
}

/* Strokes that run along a side make it a wall. A route may also be drawn in
 * '=', so that is a wall only if it does not continue into a cell. */
static uint32_t
read_side(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const unsigned across = pos.y % 2 == 0 ? MZ_NORTH : MZ_WEST;
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(drawing, patch);
	const size_t along = pos.y % 2 == 0 ? marks.horizontal : marks.vertical;
	const bool is_double = drawing->symbols->alphabet[marks.first] == '=';
	bool between_marks;

	if (marks.count == 0)
		return marks.size == 0 && posts_join(drawing, pos) ?
		    MZ_DRAWN_WALL :
		    ' ';
	if (along == marks.count && marks.is_centred &&
	    !(is_double && is_beside(drawing, pos, across, marks.first)))
		return MZ_DRAWN_WALL;
	if (along > 0 && !is_double)
		return mz_grid_on_border(&drawing->size, pos) &&
			marks.letter != 0 ?
		    marks.letter :
		    MISALIGNED;
	between_marks = patch_is_marked(drawing, mz_step(pos, across)) &&
	    patch_is_marked(drawing, mz_step(pos, mz_opposite(across)));
	if (marks.horizontal + marks.vertical + marks.junctions > along)
		return drawing->style == MZ_POSTS && between_marks ? ' ' :
								     MISALIGNED;
	if (!marks.is_uniform || is_beside(drawing, pos, across, marks.first))
		return patch_symbol(drawing, patch);
	return read_marked_side(drawing, pos, marks, between_marks);
}

/* An underscore is the bottom side of a cell, or just continues under an open
 * vertical side. */
static uint32_t
read_underscored_side(struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(drawing, patch);
	const bool on_border = mz_grid_on_border(&drawing->size, pos);

	if (pos.y % 2 == 1 && marks.vertical > 0)
		return marks.vertical == marks.size ? MZ_DRAWN_WALL :
						      MISALIGNED;
	if (pos.y % 2 == 1)
		return on_border ? patch_symbol(drawing, patch) : ' ';
	if (marks.horizontal > 0)
		return marks.count == marks.size || marks.is_centred ?
		    MZ_DRAWN_WALL :
		    MISALIGNED;
	if (pos.y == 0)
		return patch_symbol(drawing, patch);
	if (marks.count < marks.size)
		return ' ';
	if (!on_border &&
	    !mz_add_hidden_wall(drawing->job, &drawing->hidden, pos,
		mz_line_at(drawing->symbols, patch.y)))
		return MISALIGNED;
	return MZ_DRAWN_WALL;
}

/* With MZ_POSTS, a route may be drawn through cells in strokes. A vertical one
 * must be centred and continue above or below; otherwise it is a misaligned
 * wall. */
static uint32_t
read_cell(struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(drawing, patch);
	const bool has_posts = drawing->style == MZ_POSTS;

	if (marks.vertical > 0 &&
	    !(has_posts && marks.is_centred &&
		is_beside(drawing, pos, MZ_NORTH, marks.first)))
		return MISALIGNED;
	if (has_posts && marks.horizontal == marks.size &&
	    drawing->symbols->alphabet[marks.first] == '-' &&
	    !is_beside(drawing, pos, MZ_WEST, marks.first))
		return MISALIGNED;
	if (drawing->style == MZ_STROKES &&
	    marks.horizontal + marks.junctions > 0)
		return MISALIGNED;
	drawing->marked_cells += marks.count > marks.horizontal;
	return patch_symbol(drawing, patch);
}

/* Returns what stands on the floor there, or MZ_DRAWN_WALL, or MISALIGNED,
 * which also follows a failure. */
static uint32_t
read_position(struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const bool has_underscores = drawing->style == MZ_UNDERSCORES;
	uint8_t post;

	if (mz_is_cell(pos))
		return read_cell(drawing, pos);
	if (pos.x % 2 != pos.y % 2)
		return has_underscores ? read_underscored_side(drawing, pos) :
					 read_side(drawing, pos);
	post = patch_kind(drawing, patch_at(drawing, pos), 0);
	if (drawing->arms[post] != 0 ||
	    drawing->symbols->alphabet[post] == drawing->post ||
	    mz_is_one_of(drawing->symbols->alphabet[post], OTHER_POSTS) ||
	    (has_underscores && mz_grid_on_border(&drawing->size, pos)))
		return MZ_DRAWN_WALL;
	return MISALIGNED;
}

/* Checks for faults that no patch shows: a vertical stroke outside the edges, a
 * tab, or a row of posts that is short or has no posts. */
static bool
check_line(const struct mz_line_drawing *drawing, size_t y)
{
	const struct mz_import *job = drawing->job;
	const struct mz_symbol_row row = mz_row_at(drawing->symbols, y);
	const size_t left = drawing->left, right = drawing->right;
	const bool has_note = mz_has_word(row);

	for (size_t x = 0; x < row.len; x++) {
		const bool is_inside = x >= left && x <= right;

		if (is_inside && !mz_symbol_is_printable(mz_symbol_in(row, x)))
			return mz_refuse_row(job, y,
			    "has a tab, a control character or a byte that is "
			    "not UTF-8");
		if (!is_inside && drawing->arms[row.at[x]] & MZ_VERTICAL &&
		    (!has_note || x == right + 1))
			return mz_refuse_row(job, y, OUT_OF_STEP, x + 1);
	}
	if (drawing->style != MZ_POSTS ||
	    (y - drawing->top) % drawing->step_y != 0)
		return true;
	if (row.len <= right)
		return mz_refuse_row(job, y, "is %zu characters, expected %zu",
		    row.len, right + 1);
	for (size_t x = left; x <= right; x += drawing->step_x)
		if (mz_symbol_in(row, x) == drawing->post)
			return true;
	return mz_refuse_row(job, y, "should be a row of posts");
}

static bool
read_row(struct mz_line_drawing *drawing, uint32_t y)
{
	const struct patch first = patch_at(drawing, (struct mz_pos){ 0, y });

	for (struct mz_pos pos = { 0, y }; pos.x < drawing->size.width;
	     pos.x++) {
		uint32_t symbol = read_position(drawing, pos);

		if (symbol == ' ' && mz_grid_on_border(&drawing->size, pos))
			symbol = marker_outside(drawing, pos);
		if (symbol == MISALIGNED)
			return mz_refuse_row(drawing->job, first.y, OUT_OF_STEP,
			    patch_at(drawing, pos).x + 1);
		mz_add_symbol(&drawing->positions, symbol);
	}
	for (size_t i = 0; i < first.height; i++)
		if (!check_line(drawing, first.y + i))
			return false;
	return mz_end_row(&drawing->positions, 0, drawing->job->err);
}

bool
mz_read_sides(struct mz_line_drawing *drawing)
{
	const struct mz_symbol_grid *symbols = drawing->symbols;
	const size_t span = drawing->bottom - drawing->top;
	const size_t width =
	    (drawing->right - drawing->left) / drawing->step_x * 2 + 1;
	const size_t height = span / drawing->step_y * 2 + 1;

	mz_symbol_grid_free(&drawing->positions);
	drawing->positions = MZ_EMPTY_SYMBOL_GRID;
	if (!mz_grid_fits(width, height, drawing->job->err))
		return false;
	drawing->size.width = (uint32_t)width;
	drawing->size.height = (uint32_t)height;
	memset(drawing->uses, 0, sizeof drawing->uses);
	mz_kind_for(&drawing->positions, MZ_DRAWN_WALL);
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		drawing->arms[kind] =
		    (uint8_t)mz_arms_of(symbols->alphabet[kind]);
	foreach_row (row, symbols)
		if (row.y >= drawing->top && row.y <= drawing->bottom)
			for (size_t x = 0; x < row.len; x++)
				drawing->uses[row.at[x]]++;
	for (uint32_t y = 0; y < drawing->size.height; y++)
		if (!read_row(drawing, y))
			return false;
	if (span % drawing->step_y != 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no row of posts, so it may be "
		    "cut short",
		    mz_line_at(symbols, drawing->bottom));
	return true;
}
