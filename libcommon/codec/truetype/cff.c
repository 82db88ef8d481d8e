/* Reads a glyph of a CFF table, by running its Type 2 charstring. Its curves
 * become TrueType's, so that it is painted and embedded like any other. */
#include "codec/truetype/face.h"

/* The depth is the format's limit. Its stack has only 48 operands, but some
 * fonts use more. No real glyph comes near the limit on steps. */
enum { MAX_DEPTH = 10, MAX_OPERANDS = 513, MAX_STEPS = 100000 };

/* A cubic curve becomes this many. A circle an em wide strays by 1/5000 em. */
#define PARABOLAS 4U

/* An operator that begins with ESCAPE is ESCAPED plus its second byte. */
enum { ESCAPE = 12, ESCAPED = 256, INT16 = 28, INT32, REAL, FIXED = 255 };
enum { CHARSTRINGS = 17, PRIVATE, SUBRS };
enum { FONT_MATRIX = ESCAPED + 7, FD_ARRAY = ESCAPED + 36, FD_SELECT };
enum { HSTEM = 1, VSTEM = 3, HSTEMHM = 18, HINTMASK, CNTRMASK, VSTEMHM = 23 };
enum { VMOVETO = 4, RLINETO, HLINETO, VLINETO, RRCURVETO, RMOVETO = 21 };
enum { HMOVETO = 22, RCURVELINE = 24, RLINECURVE, VVCURVETO, HHCURVETO };
enum { VHCURVETO = 30, HVCURVETO, HFLEX = ESCAPED + 34, FLEX, HFLEX1, FLEX1 };
enum { CALLSUBR = 10, RETURN, ENDCHAR = 14, CALLGSUBR = 29 };

/* The operands of an entry in a DICT. None that is read here has over six. */
struct entry {
	double values[6];
	size_t count;
};

struct pen {
	const struct mz_face *face;
	struct mz_contours *contours;
	struct mz_error *err;
	struct mz_text global_subrs, local_subrs;
	struct entry matrices[2]; /* of its own DICT, and of the top one */
	double stack[2 * MAX_OPERANDS]; /* with room to read past the last */
	size_t count, stems, steps, depth;
	struct mz_point at;
	bool is_transposed, has_ended, has_failed;
};

/* An INDEX has a count, the size of an offset, the offsets and the items. Any
 * item past the last is empty, and lies at the end. */
static uint64_t
offset_in(struct mz_text index, uint64_t item)
{
	const uint64_t count = mz_table_u16(index, 0);
	const unsigned size = count > 0 ? mz_table_uint(index, 2, 1) : 0;

	return 2 + (count + 1) * size +
	    mz_table_uint(index, 3 + MZ_MIN(item, count) * size, size);
}

static struct mz_text
item_of(struct mz_text index, uint64_t item)
{
	const uint64_t start = offset_in(index, item);

	return mz_table_part(index, start, offset_in(index, item + 1) - start);
}

static struct mz_text
after_index(struct mz_text index)
{
	return mz_table_rest(index, offset_in(index, UINT16_MAX));
}

/* Whatever cannot be an offset or an index becomes one that is out of range. */
static uint32_t
as_offset(double value)
{
	return value >= 0 && value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
}

/* Each half of a byte is a character, but 12 is "e-", and 15 is the end. */
static double
take_real(struct mz_cursor *cursor)
{
	char text[64];
	size_t len = 0;
	double value;

	for (uint32_t i = 0, byte = 0, half = 0; half != 15 && i < 32; i++) {
		byte = i % 2 ? byte : mz_take_unsigned(cursor, 1);
		half = i % 2 ? byte % 16 : byte / 16;
		if (half == 12)
			text[len++] = 'e';
		text[len++] = "0123456789.e-?- "[half];
	}
	return mz_parse_real((struct mz_text){ text, len }, &value) ? value : 0;
}

/* Takes the rest of a number. INT32 and REAL begin one only in a DICT. */
static double
take_number(struct mz_cursor *cursor, uint32_t first)
{
	if (first == INT16 || first == INT32)
		return mz_take_signed(cursor, first == INT16 ? 2 : 4);
	if (first == REAL)
		return take_real(cursor);
	if (first == FIXED)
		return mz_take_signed(cursor, 4) / 65536;
	if (first < 247)
		return first - 139.0;
	return (first < 251 ? 1.0 : -1.0) *
	    ((first - 247) % 4 * 256 + mz_take_unsigned(cursor, 1) + 108);
}

static uint32_t
take_token(struct mz_cursor *cursor)
{
	const uint32_t byte = mz_take_unsigned(cursor, 1);

	return byte == ESCAPE ? ESCAPED + mz_take_unsigned(cursor, 1) : byte;
}

static struct entry
find_entry(struct mz_text dict, uint32_t key)
{
	struct mz_cursor cursor = { dict, false };
	struct entry entry = { 0 };

	for (uint32_t token; (token = take_token(&cursor)) != key;) {
		if (cursor.ran_out)
			return (struct entry){ 0 };
		if (token < INT16 || token >= ESCAPED)
			entry.count = 0;
		else
			entry.values[entry.count++ % MZ_COUNT(entry.values)] =
			    take_number(&cursor, token);
	}
	return entry;
}

/* Returns what an entry points to, which is empty if there is no such entry. */
static struct mz_text
follow(struct mz_text base, struct mz_text dict, uint32_t key)
{
	const struct entry entry = find_entry(dict, key);

	return mz_table_rest(
	    base, entry.count > 0 ? as_offset(entry.values[0]) : base.len);
}

/* Format 0 has a byte for each glyph, and format 3 has ranges of glyphs. */
static uint32_t
select_dict(struct mz_text select, uint32_t glyph)
{
	uint64_t range = 3;

	if (mz_table_uint(select, 0, 1) == 0)
		return mz_table_uint(select, 1 + (uint64_t)glyph, 1);
	while (range < select.len && mz_table_u16(select, range + 3) <= glyph)
		range += 3;
	return mz_table_uint(select, range + 2, 1);
}

/* Gives the pen a glyph's subroutines and matrices, and returns its charstring.
 * A CID-keyed font has several DICTs, and any other only the top one. */
static struct mz_text
find_glyph(struct pen *pen, uint32_t glyph)
{
	const struct mz_text cff = pen->face->cff;
	const struct mz_text tops =
	    after_index(mz_table_rest(cff, mz_table_uint(cff, 2, 1)));
	const struct mz_text top = item_of(tops, 0);
	const struct mz_text own = item_of(follow(cff, top, FD_ARRAY),
	    select_dict(follow(cff, top, FD_SELECT), glyph));
	const struct entry hints = find_entry(own.len > 0 ? own : top, PRIVATE);
	const struct mz_text base =
	    mz_table_rest(cff, as_offset(hints.values[1]));

	pen->matrices[0] = find_entry(own, FONT_MATRIX);
	pen->matrices[1] = find_entry(top, FONT_MATRIX);
	pen->local_subrs = follow(
	    base, mz_table_part(base, 0, as_offset(hints.values[0])), SUBRS);
	pen->global_subrs = after_index(after_index(tops));
	return item_of(follow(cff, top, CHARSTRINGS), glyph);
}

/* Moves the pen, and returns where it then is in the face's units. The matrices
 * lead to ems, and with none the charstring is in those units already. */
static struct mz_point
step(struct pen *pen, double dx, double dy)
{
	struct mz_point at = { pen->at.x += pen->is_transposed ? dy : dx,
		pen->at.y += pen->is_transposed ? dx : dy };
	double scale = 1;

	for (size_t i = 0; i < MZ_COUNT(pen->matrices); i++) {
		const double *m = pen->matrices[i].values;

		if (pen->matrices[i].count == 0)
			continue;
		at = (struct mz_point){ m[0] * at.x + m[2] * at.y + m[4],
			m[1] * at.x + m[3] * at.y + m[5] };
		scale = pen->face->units;
	}
	return (struct mz_point){ at.x * scale, at.y * scale };
}

/* The newest point ends its contour, until one follows that is not a move. */
static void
add_point(struct pen *pen, struct mz_point at, bool is_on_curve, bool is_move)
{
	struct mz_contours *out = pen->contours;

	if (out != NULL && out->count > 0)
		out->points[out->count - 1].ends_contour = is_move;
	pen->has_failed |= out == NULL ?
	    !is_move :
	    !MZ_APPEND(out->points, out->count, out->cap, pen->err,
		(struct mz_contour_point){ at, is_on_curve, true, 0 });
}

/* Each parabola goes through the middle of its part of the curve. They meet
 * midway between their handles, so no point is needed there. */
static void
curve(struct pen *pen, double dx1, double dy1, double dx2, double dy2,
    double dx3, double dy3)
{
	const struct mz_point from = step(pen, 0, 0), one = step(pen, dx1, dy1);
	const struct mz_point two =
	    pen->is_transposed ? step(pen, dy2, dx2) : step(pen, dx2, dy2);
	const struct mz_point rest[] = { one, two, step(pen, dx3, dy3) };

	for (unsigned i = 0; i < PARABOLAS; i++) {
		const struct mz_point chord =
		    mz_towards(mz_on_curve(from, rest, (i + 0.0) / PARABOLAS),
			mz_on_curve(from, rest, (i + 1.0) / PARABOLAS), 0.5);
		const struct mz_point middle =
		    mz_on_curve(from, rest, (i + 0.5) / PARABOLAS);

		add_point(pen, mz_towards(chord, middle, 2), false, false);
	}
	add_point(pen, rest[2], true, false);
}

/* A flex is two curves. All but the general kind end level with their start, or
 * upright over it. Returns how many operands it takes. */
static size_t
flex(struct pen *pen, uint32_t op, const double *a)
{
	const double dx = a[0] + a[2] + a[4] + a[6] + a[8];
	const double dy = a[1] + a[3] + a[5] + a[7] + a[9];

	if (op == HFLEX) {
		curve(pen, a[0], 0, a[1], a[2], a[3], 0);
		curve(pen, a[4], 0, a[5], -a[2], a[6], 0);
		return 7;
	}
	if (op == HFLEX1) {
		curve(pen, a[0], a[1], a[2], a[3], a[4], 0);
		curve(pen, a[5], 0, a[6], a[7], a[8], -(a[1] + a[3] + a[7]));
		return 9;
	}
	curve(pen, a[0], a[1], a[2], a[3], a[4], a[5]);
	if (op == FLEX || fabs(dx) > fabs(dy))
		curve(pen, a[6], a[7], a[8], a[9], a[10],
		    op == FLEX ? a[11] : -dy);
	else
		curve(pen, a[6], a[7], a[8], a[9], -dx, a[10]);
	return op == FLEX ? 13 : 11;
}

/* Draws an operator's next segment from the `left` operands at `a`, and returns
 * how many that takes. An unknown operator takes too many. */
static size_t
draw_segment(struct pen *pen, uint32_t op, const double *a, size_t left)
{
	const size_t odd = left % 2;

	if (op == HLINETO || op == VLINETO) {
		add_point(pen, step(pen, a[0], 0), true, false);
		pen->is_transposed = !pen->is_transposed;
		return 1;
	}
	if (op == RLINETO || (op == RCURVELINE && left == 2) ||
	    (op == RLINECURVE && left > 6)) {
		add_point(pen, step(pen, a[0], a[1]), true, false);
		return 2;
	}
	if (op == RRCURVETO || op == RCURVELINE || op == RLINECURVE) {
		curve(pen, a[0], a[1], a[2], a[3], a[4], a[5]);
		return 6;
	}
	if (op == HHCURVETO || op == VVCURVETO) {
		curve(pen, a[odd], odd ? a[0] : 0, a[odd + 1], a[odd + 2],
		    a[odd + 3], 0);
		return 4 + odd;
	}
	if (op == HVCURVETO || op == VHCURVETO) {
		curve(pen, a[0], 0, a[1], a[2], left == 5 ? a[4] : 0, a[3]);
		pen->is_transposed = !pen->is_transposed;
		return left == 5 ? 5 : 4;
	}
	return op >= HFLEX && op <= FLEX1 ? flex(pen, op, a) : left + 1;
}

/* An operator that starts upright is its level twin with the axes swapped, but
 * for a curve's middle step. A move may have the glyph's width first. */
static bool
draw(struct pen *pen, uint32_t op)
{
	const double *a = pen->stack;
	size_t used = 0;

	pen->is_transposed = op == VMOVETO || op == VLINETO ||
	    op == VVCURVETO || op == VHCURVETO;
	if (op == RMOVETO || op == HMOVETO || op == VMOVETO) {
		used = op == RMOVETO ? 2 : 1;
		a += pen->count > used;
		add_point(
		    pen, step(pen, a[0], used == 2 ? a[1] : 0), true, true);
		return pen->count >= used;
	}
	while (used < pen->count)
		used += draw_segment(pen, op, a + used, pen->count - used);
	return used == pen->count;
}

static bool run(struct pen *pen, struct mz_text charstring);

/* Draws a letter or an accent, which is named by Adobe's Standard Encoding. */
static bool
draw_part(struct pen *pen, uint32_t code, struct mz_point at)
{
	enum { GRAVE = 193, DOTLESS_I = 245 };
	static const uint16_t accents[] = { '`', 0xB4, 0x2C6, 0x2DC, 0xAF,
		0x2D8, 0x2D9, 0xA8, 0, 0x2DA, 0xB8, 0, 0x2DD, 0x2DB, 0x2C7 };
	uint32_t glyph;

	if (code - GRAVE < MZ_COUNT(accents))
		code = accents[code - GRAVE];
	else if (code >= 0x80 && code <= DOTLESS_I)
		code = code == DOTLESS_I ? 0x131 : 0;
	glyph = mz_face_glyph(pen->face, code);
	pen->at = at;
	pen->count = pen->stems = 0;
	pen->has_ended = false;
	return glyph != 0 && run(pen, find_glyph(pen, glyph));
}

/* With four operands, the glyph is a letter, and an accent at an offset. */
static bool
end_glyph(struct pen *pen)
{
	const double *a = pen->stack + pen->count % 2;
	const struct mz_point offset = { a[0], a[1] };
	const uint32_t letter = as_offset(a[2]), accent = as_offset(a[3]);

	pen->has_ended = true;
	return pen->count < 4 ||
	    (draw_part(pen, letter, (struct mz_point){ 0, 0 }) &&
		draw_part(pen, accent, offset));
}

/* Hints are only counted, since a mask has a bit for each. */
static bool
operate(struct pen *pen, uint32_t op, struct mz_cursor *cursor)
{
	const struct mz_text subrs =
	    op == CALLSUBR ? pen->local_subrs : pen->global_subrs;
	const uint32_t count = mz_table_u16(subrs, 0);
	const double bias = count < 1240 ? 107 : count < 33900 ? 1131 : 32768;
	const bool is_mask = op == HINTMASK || op == CNTRMASK;
	bool ok = true;

	if (op == CALLSUBR || op == CALLGSUBR)
		return pen->count > 0 &&
		    run(pen,
			item_of(
			    subrs, as_offset(pen->stack[--pen->count] + bias)));
	if (is_mask || op == HSTEM || op == VSTEM || op == HSTEMHM ||
	    op == VSTEMHM)
		pen->stems += pen->count / 2;
	else
		ok = op == ENDCHAR ? end_glyph(pen) : draw(pen, op);
	for (size_t bits = 0; is_mask && bits < pen->stems; bits += 8)
		mz_take_unsigned(cursor, 1);
	pen->count = 0;
	return ok;
}

static bool
run(struct pen *pen, struct mz_text charstring)
{
	struct mz_cursor cursor = { charstring, false };
	bool ok = pen->depth++ <= MAX_DEPTH && charstring.len > 0;

	while (ok && cursor.bytes.len > 0 && !pen->has_ended) {
		const uint32_t token = take_token(&cursor);

		if (token == RETURN)
			break;
		if (token == INT16 || (token > HVCURVETO && token < ESCAPED))
			pen->stack[pen->count++] = take_number(&cursor, token);
		else
			ok = operate(pen, token, &cursor);
		ok = ok && !cursor.ran_out && !pen->has_failed &&
		    pen->count <= MAX_OPERANDS && ++pen->steps <= MAX_STEPS;
	}
	pen->depth--;
	return ok;
}

bool
mz_read_cff_glyph(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err)
{
	struct pen pen = { .face = face, .contours = contours, .err = err };

	return run(&pen, find_glyph(&pen, glyph));
}
