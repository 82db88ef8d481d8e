/* Reads a line drawing whose lattice is known. Each post, side and cell covers
 * a rectangle of characters, its "patch", from which it is read as wall, floor,
 * a marker, or misaligned. */
#include "base/number.h"
#include "import/text/art.h"
#include "import/text/conventions.h"
#include "import/text/legend.h"

/* Stands for the symbol of a position whose strokes do not fit the lattice. */
#define MISALIGNED MZ_NO_SYMBOL

struct patch {
	size_t x, y, width, height;
};

/* A summary of the marks in a patch, which are its characters but for
 * blanks. */
struct marks {
	size_t size, count;	     /* of characters, and of marks */
	size_t horizontal, vertical; /* strokes that run only that way */
	size_t junctions;
	uint8_t first;	 /* the kind of the first mark */
	bool is_uniform; /* all are of that kind */
	bool is_centred; /* they are one run, in the middle of the patch */
	uint32_t letter; /* the only one, as in S, SS, [S] or .S., or else 0 */
};

struct side_reader {
	struct mz_line_drawing *drawing;
	uint32_t width, height;	 /* in positions */
	uint64_t uses[MZ_KINDS]; /* how often each kind occurs */
	uint8_t arms[MZ_KINDS];
};

static inline uint8_t
patch_kind(const struct side_reader *reader, struct patch patch, size_t index)
{
	return mz_kind_at(&reader->drawing->symbols,
	    patch.x + index % patch.width, patch.y + index / patch.width);
}

static struct marks
marks_in(const struct side_reader *reader, struct patch patch)
{
	struct marks marks = { .size = patch.width * patch.height,
		.is_uniform = true };
	size_t first = 0, last = 0;
	bool has_other_letter = false;

	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = patch_kind(reader, patch, i);
		const uint32_t symbol = reader->drawing->symbols.alphabet[kind];
		const unsigned arms = reader->arms[kind];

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

	return (struct patch){ drawing->left + pos.x / 2 * drawing->step_x +
		    pos.x % 2,
		drawing->top + pos.y / 2 * drawing->step_y + pos.y % 2,
		pos.x % 2 == 1 ? drawing->step_x - 1 : 1,
		pos.y % 2 == 1 ? drawing->step_y - 1 + shared : 1 };
}

static bool
patch_has_kind(
    const struct side_reader *reader, struct mz_pos pos, uint8_t kind)
{
	const struct patch patch = patch_at(reader->drawing, pos);

	if (pos.x >= reader->width || pos.y >= reader->height)
		return false;
	for (size_t i = 0; i < patch.width * patch.height; i++)
		if (patch_kind(reader, patch, i) == kind)
			return true;
	return false;
}

/* The outside counts as marked, since a route may come from there. */
static bool
patch_is_marked(const struct side_reader *reader, struct mz_pos pos)
{
	return pos.x >= reader->width || pos.y >= reader->height ||
	    marks_in(reader, patch_at(reader->drawing, pos)).count > 0;
}

/* Returns the marker that a word such as START or OUT stands for, or a
 * space. */
static uint32_t
marker_of_word(const struct side_reader *reader, struct patch patch)
{
	char word[16];
	size_t len = 0;
	uint32_t symbol;

	for (size_t i = 0; i < patch.width * patch.height && len < sizeof word;
	     i++) {
		symbol = reader->drawing->symbols
			     .alphabet[patch_kind(reader, patch, i)];
		if (symbol < 128 && mz_is_letter(symbol))
			word[len++] = (char)symbol;
	}
	symbol = mz_symbol_of_word((struct mz_text){ word, len });
	return mz_is_one_of(symbol, "SG") ? symbol : ' ';
}

/* Returns what an open position shows: its one letter, or its one other
 * mark. */
static uint32_t
patch_symbol(const struct side_reader *reader, struct patch patch)
{
	const struct marks marks = marks_in(reader, patch);
	uint32_t found = ' ';

	if (marks.letter != 0 || marks.count == 0)
		return marks.count == 0 ? ' ' : marks.letter;
	if (marker_of_word(reader, patch) != ' ')
		return marker_of_word(reader, patch);
	for (size_t i = 0; i < marks.size; i++) {
		const uint8_t kind = patch_kind(reader, patch, i);
		const uint32_t symbol = reader->drawing->symbols.alphabet[kind];

		if (reader->arms[kind] != 0 || mz_is_one_of(symbol, " []().") ||
		    symbol == found)
			continue;
		if (found != ' ')
			return ' ';
		found = symbol;
	}
	return found;
}

/* A marker may stand just outside its gap. */
static uint32_t
marker_outside(const struct side_reader *reader, struct mz_pos pos)
{
	const struct mz_symbol_grid *symbols = &reader->drawing->symbols;
	struct patch patch = patch_at(reader->drawing, pos);
	struct mz_symbol_row row;
	uint32_t letter;

	if (pos.y % 2 == 0) {
		patch.y = pos.y == 0 ? patch.y - 1 : patch.y + 1;
		row = mz_symbol_grid_row(symbols, patch.y);
	} else if (pos.x == 0) {
		row = mz_row_part(
		    mz_symbol_grid_row(symbols, patch.y), 0, patch.x);
		patch.width = patch.x;
		patch.x = 0;
	} else {
		row = mz_row_part(
		    mz_symbol_grid_row(symbols, patch.y), ++patch.x, SIZE_MAX);
		patch.width = row.len;
	}
	if (mz_has_word(symbols, row))
		return ' ';
	letter = marks_in(reader, patch).letter;
	return mz_is_one_of(letter, "SsEeGgFf") ? letter : ' ';
}

static inline bool
on_border(const struct side_reader *reader, struct mz_pos pos)
{
	return pos.x == 0 || pos.y == 0 || pos.x == reader->width - 1 ||
	    pos.y == reader->height - 1;
}

/* A side that holds one mark, which is no stroke, is a wall unless the mark is
 * a label, a marker or part of a route. */
static uint32_t
read_marked_side(const struct side_reader *reader, struct mz_pos pos,
    const struct marks *marks, bool between_marks)
{
	const struct mz_symbol_grid *symbols = &reader->drawing->symbols;
	const uint32_t symbol = symbols->alphabet[marks->first];
	const bool is_lone = reader->uses[marks->first] == marks->count;
	const bool is_dot = mz_weight_of(symbol) == MZ_DOT;

	if (symbol == reader->drawing->post && pos.y % 2 == 1 &&
	    symbol != '#' && !between_marks)
		return MISALIGNED;
	if (mz_is_one_of(symbol, "XxHIWw"))
		return is_lone && on_border(reader, pos) &&
			mz_is_end_marker(symbol) ?
		    symbol :
		    MZ_DRAWN_WALL;
	if (mz_is_letter(symbol) || mz_is_digit((int)symbol) ||
	    mz_is_end_marker(symbol) || mz_is_arrow(symbol) ||
	    !marks->is_centred)
		return symbol;
	if (mz_is_item(symbol) || is_dot)
		if ((between_marks && marks->count < MZ_MAX(marks->size, 2)) ||
		    (is_lone && on_border(reader, pos)))
			return symbol;

	/* Some drawings show an open side as dots, and others a wall. */
	if (is_dot && pos.y % 2 == 1 &&
	    !patch_has_kind(reader, (struct mz_pos){ 0, pos.y }, marks->first))
		return MISALIGNED;
	return MZ_DRAWN_WALL;
}

/* With a step of 1, a side has no characters of its own. It is a wall if the
 * arms of its two posts point at each other. */
static bool
posts_join(const struct side_reader *reader, struct mz_pos pos, unsigned dir)
{
	const struct mz_line_drawing *drawing = reader->drawing;
	const unsigned back = mz_opposite(dir);
	const struct patch from = patch_at(drawing, mz_step(pos, back)),
			   to = patch_at(drawing, mz_step(pos, dir));

	return reader->arms[patch_kind(reader, from, 0)] >> dir & 1 &&
	    reader->arms[patch_kind(reader, to, 0)] >> back & 1;
}

/* Strokes that run along a side make it a wall. A route may also be drawn in
 * '=', so that is a wall only if it does not continue into a cell. */
static uint32_t
read_side(const struct side_reader *reader, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reader->drawing;
	const bool is_horizontal = pos.y % 2 == 0;
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(reader, patch);
	const size_t along = is_horizontal ? marks.horizontal : marks.vertical;
	const size_t crossing = marks.horizontal + marks.vertical - along;
	const uint32_t first = drawing->symbols.alphabet[marks.first];
	const struct mz_pos a = mz_step(
				pos, is_horizontal ? MZ_NORTH : MZ_WEST),
			    b = mz_step(
				pos, is_horizontal ? MZ_SOUTH : MZ_EAST);
	bool continues, between_marks;

	if (marks.size == 0)
		return posts_join(
			   reader, pos, is_horizontal ? MZ_EAST : MZ_SOUTH) ?
		    MZ_DRAWN_WALL :
		    ' ';
	if (marks.count == 0)
		return ' ';
	if (along == marks.count && marks.is_centred && first != '=')
		return MZ_DRAWN_WALL;
	continues = patch_has_kind(reader, a, marks.first) ||
	    patch_has_kind(reader, b, marks.first);
	between_marks =
	    patch_is_marked(reader, a) && patch_is_marked(reader, b);
	if (along > 0 && !continues && along == marks.count && marks.is_centred)
		return MZ_DRAWN_WALL;
	if (along > 0 && first != '=')
		return on_border(reader, pos) && marks.letter != 0 ?
		    marks.letter :
		    MISALIGNED;
	if (crossing + marks.junctions > 0)
		return drawing->style == MZ_POSTS && between_marks ? ' ' :
								     MISALIGNED;
	if (!marks.is_uniform || continues)
		return patch_symbol(reader, patch);
	return read_marked_side(reader, pos, &marks, between_marks);
}

/* An underscore is the bottom side of a cell, or just continues under an open
 * vertical side. */
static bool
read_underscored_side(
    const struct side_reader *reader, struct mz_pos pos, uint32_t *symbol)
{
	struct mz_line_drawing *drawing = reader->drawing;
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(reader, patch);

	if (pos.y % 2 == 1) {
		if (marks.vertical == marks.size)
			*symbol = MZ_DRAWN_WALL;
		else if (marks.vertical > 0)
			*symbol = MISALIGNED;
		else if (on_border(reader, pos))
			*symbol = patch_symbol(reader, patch);
		else
			*symbol = ' ';
		return true;
	}
	if (marks.horizontal > 0) {
		*symbol = marks.count == marks.size || marks.is_centred ?
		    MZ_DRAWN_WALL :
		    MISALIGNED;
		return true;
	}
	*symbol = pos.y == 0 ? patch_symbol(reader, patch) : ' ';
	if (pos.y == 0 || marks.count < marks.size)
		return true;
	*symbol = MZ_DRAWN_WALL;
	return on_border(reader, pos) ||
	    mz_add_hidden_wall(drawing->job, &drawing->hidden, pos,
		mz_symbol_grid_line(&drawing->symbols, patch.y));
}

/* With MZ_POSTS, a route may be drawn through cells in strokes. A vertical one
 * must be centred and continue above or below; otherwise it is a misaligned
 * wall. */
static uint32_t
read_cell(const struct side_reader *reader, struct mz_pos pos)
{
	struct mz_line_drawing *drawing = reader->drawing;
	const struct patch patch = patch_at(drawing, pos);
	const struct marks marks = marks_in(reader, patch);
	const bool has_posts = drawing->style == MZ_POSTS;

	if (marks.vertical > 0 &&
	    !(has_posts && marks.is_centred &&
		(patch_has_kind(reader, mz_step(pos, MZ_NORTH), marks.first) ||
		    patch_has_kind(
			reader, mz_step(pos, MZ_SOUTH), marks.first))))
		return MISALIGNED;
	if (has_posts && marks.horizontal == marks.size &&
	    drawing->symbols.alphabet[marks.first] == '-' &&
	    !patch_has_kind(reader, mz_step(pos, MZ_WEST), marks.first) &&
	    !patch_has_kind(reader, mz_step(pos, MZ_EAST), marks.first))
		return MISALIGNED;
	if (drawing->style == MZ_STROKES &&
	    marks.horizontal + marks.junctions > 0)
		return MISALIGNED;
	drawing->marked_cells += marks.count > marks.horizontal;
	return patch_symbol(reader, patch);
}

static uint32_t
read_post(const struct side_reader *reader, struct mz_pos pos)
{
	const struct mz_line_drawing *drawing = reader->drawing;
	const uint8_t kind = patch_kind(reader, patch_at(drawing, pos), 0);
	const uint32_t symbol = drawing->symbols.alphabet[kind];

	if (reader->arms[kind] != 0 || symbol == drawing->post ||
	    mz_is_one_of(symbol, u8" o.,'`*\u00B7\u2022\u25AA\u25A0") ||
	    (drawing->style == MZ_UNDERSCORES && on_border(reader, pos)))
		return MZ_DRAWN_WALL;
	return MISALIGNED;
}

/* Gives MZ_DRAWN_WALL, MISALIGNED, or what stands on the floor there. */
static bool
read_position(
    const struct side_reader *reader, struct mz_pos pos, uint32_t *symbol)
{
	if (mz_is_cell(pos))
		*symbol = read_cell(reader, pos);
	else if (pos.x % 2 == pos.y % 2)
		*symbol = read_post(reader, pos);
	else if (reader->drawing->style != MZ_UNDERSCORES)
		*symbol = read_side(reader, pos);
	else if (!read_underscored_side(reader, pos, symbol))
		return false;
	if (*symbol == ' ' && on_border(reader, pos))
		*symbol = marker_outside(reader, pos);
	return true;
}

static bool
refuse_misaligned(const struct mz_line_drawing *drawing, size_t x, size_t y)
{
	return mz_refuse(drawing->job->err,
	    "line %llu is out of step with the others, at column %zu",
	    mz_symbol_grid_line(&drawing->symbols, y), x + 1);
}

/* Checks for faults that no patch shows: a vertical stroke outside the edges, a
 * tab, or a row of posts that is short or has no posts. */
static bool
check_line(const struct side_reader *reader, size_t y)
{
	const struct mz_line_drawing *drawing = reader->drawing;
	const struct mz_symbol_grid *symbols = &drawing->symbols;
	const struct mz_symbol_row row = mz_symbol_grid_row(symbols, y);
	const bool has_note = mz_has_word(symbols, row);

	for (size_t x = 0; x < row.len; x++) {
		const bool is_inside =
		    x >= drawing->left && x <= drawing->right;

		if (is_inside &&
		    !mz_symbol_is_printable(symbols->alphabet[row.at[x]]))
			return mz_refuse(drawing->job->err,
			    "line %llu has a tab, a control character or a "
			    "byte that is not UTF-8",
			    mz_symbol_grid_line(symbols, y));
		if (!is_inside && reader->arms[row.at[x]] & MZ_VERTICAL &&
		    (!has_note || x == drawing->right + 1))
			return refuse_misaligned(drawing, x, y);
	}
	if (drawing->style != MZ_POSTS ||
	    (y - drawing->top) % drawing->step_y != 0)
		return true;
	if (row.len <= drawing->right)
		return mz_refuse(drawing->job->err,
		    "line %llu is %zu characters, expected %zu",
		    mz_symbol_grid_line(symbols, y), row.len,
		    drawing->right + 1);
	for (size_t x = drawing->left; x <= drawing->right;
	     x += drawing->step_x)
		if (symbols->alphabet[row.at[x]] == drawing->post)
			return true;
	return mz_refuse(drawing->job->err,
	    "line %llu should be a row of posts",
	    mz_symbol_grid_line(symbols, y));
}

static bool
read_row(const struct side_reader *reader, uint32_t y,
    struct mz_symbol_grid *positions)
{
	const struct mz_line_drawing *drawing = reader->drawing;
	const struct patch first = patch_at(drawing, (struct mz_pos){ 0, y });

	for (struct mz_pos pos = { 0, y }; pos.x < reader->width; pos.x++) {
		uint32_t symbol;

		if (!read_position(reader, pos, &symbol))
			return false;
		if (symbol == MISALIGNED)
			return refuse_misaligned(
			    drawing, patch_at(drawing, pos).x, first.y);
		mz_symbol_grid_put(positions, symbol);
	}
	for (size_t i = 0; i < first.height; i++)
		if (!check_line(reader, first.y + i))
			return false;
	return mz_symbol_grid_end_row(positions, 0, drawing->job->err);
}

bool
mz_read_sides(struct mz_line_drawing *drawing, struct mz_symbol_grid *positions)
{
	const struct mz_symbol_grid *symbols = &drawing->symbols;
	const size_t span = drawing->bottom - drawing->top;
	const size_t width =
	    (drawing->right - drawing->left) / drawing->step_x * 2 + 1;
	const size_t height = span / drawing->step_y * 2 + 1;
	struct side_reader reader = { .drawing = drawing,
		.width = (uint32_t)width,
		.height = (uint32_t)height };

	if (!mz_grid_fits(width, height, drawing->job->err))
		return false;
	mz_symbol_grid_kind(positions, MZ_DRAWN_WALL);
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		reader.arms[kind] =
		    (uint8_t)mz_arms_of(symbols->alphabet[kind]);
	for (size_t y = drawing->top; y <= drawing->bottom; y++) {
		const struct mz_symbol_row row = mz_symbol_grid_row(symbols, y);

		for (size_t x = 0; x < row.len; x++)
			reader.uses[row.at[x]]++;
	}
	for (uint32_t y = 0; y < reader.height; y++)
		if (!read_row(&reader, y, positions))
			return false;
	if (span % drawing->step_y != 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no row of posts, so it may be "
		    "cut short",
		    mz_symbol_grid_line(symbols, drawing->bottom));
	return true;
}
