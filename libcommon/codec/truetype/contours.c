#include "codec/truetype/face.h"

/* These bound the work of a glyph whose parts include each other. */
#define MAX_POINTS 16000U
#define MAX_PARTS 64U

#define FARTHEST 16000.0
#define HEADER_SIZE 10U

enum point_flag {
	ON_CURVE = 1,
	SHORT_X = 2, /* for y, this and SAME_X are shifted left by one */
	SAME_X = 16,
	REPEATS = 8
};

enum part_flag {
	WIDE_ARGUMENTS = 1,
	ARGUMENTS_ARE_OFFSETS = 2,
	ONE_SCALE = 8,
	MORE_PARTS = 0x20,
	TWO_SCALES = 0x40,
	MATRIX = 0x80
};

struct reading {
	const struct mz_face *face;
	struct mz_contours *contours;
	unsigned parts;
	struct mz_error *err;
};

static double
take_scale(struct mz_cursor *cursor)
{
	return mz_take_signed(cursor, 2) / 16384.0;
}

static void
take_coordinates(struct mz_cursor *data, unsigned axis,
    struct mz_contour_point *points, size_t count)
{
	double place = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t flag = (uint32_t)points[i].flags >> axis;

		if (flag & SHORT_X)
			place += mz_take_unsigned(data, 1) *
			    (flag & SAME_X ? 1.0 : -1.0);
		else if (!(flag & SAME_X))
			place += mz_take_signed(data, 2);
		*(axis == 0 ? &points[i].at.x : &points[i].at.y) = place;
	}
}

static bool
read_simple(struct reading *reading, struct mz_text glyph, uint32_t loops)
{
	struct mz_contours *contours = reading->contours;
	const uint64_t hints = HEADER_SIZE + 2 * (uint64_t)loops;
	const size_t count = mz_table_u16(glyph, hints - 2) + 1U;
	const uint64_t start = hints + 2 + mz_table_u16(glyph, hints);
	struct mz_cursor data = { mz_table_rest(glyph, start), false };
	struct mz_contour_point *points;

	if (contours->count + count > MAX_POINTS ||
	    !MZ_RESERVE(contours->points, contours->cap,
		contours->count + count, reading->err))
		return false;
	points = contours->points + contours->count;
	contours->count += count;
	for (size_t i = 0; i < count;) {
		const uint8_t flags = (uint8_t)mz_take_unsigned(&data, 1);
		const size_t repeats =
		    flags & REPEATS ? mz_take_unsigned(&data, 1) : 0;

		for (size_t k = 0; k <= repeats && i < count; k++)
			points[i++] = (struct mz_contour_point){
				.is_on_curve = flags & ON_CURVE, .flags = flags
			};
	}
	for (uint32_t i = 0; i < loops; i++) {
		const uint32_t end =
		    mz_table_u16(glyph, HEADER_SIZE + 2 * (uint64_t)i);

		if (end >= count)
			return false;
		points[end].ends_contour = true;
	}
	take_coordinates(&data, 0, points, count);
	take_coordinates(&data, 1, points, count);
	return !data.ran_out;
}

/* A part of a composite glyph is placed by an offset, or else so that one of
 * its points meets a point of an earlier part. */
struct part {
	uint32_t flags, glyph;
	int32_t arguments[2];
	struct mz_point across, up; /* where its own axes go */
};

static struct part
take_part(struct mz_cursor *cursor)
{
	struct part part = { .across = { 1, 0 }, .up = { 0, 1 } };

	part.flags = mz_take_unsigned(cursor, 2);
	part.glyph = mz_take_unsigned(cursor, 2);
	for (size_t i = 0; i < 2; i++) {
		const unsigned size = part.flags & WIDE_ARGUMENTS ? 2 : 1;

		part.arguments[i] = part.flags & ARGUMENTS_ARE_OFFSETS ?
		    (int32_t)mz_take_signed(cursor, size) :
		    (int32_t)mz_take_unsigned(cursor, size);
	}
	if (part.flags & (ONE_SCALE | TWO_SCALES | MATRIX))
		part.across.x = part.up.y = take_scale(cursor);
	if (part.flags & MATRIX) {
		part.across.y = take_scale(cursor);
		part.up.x = take_scale(cursor);
	}
	if (part.flags & (TWO_SCALES | MATRIX))
		part.up.y = take_scale(cursor);
	return part;
}

/* The part's points begin at `first`, and the whole glyph's at `base`. */
static bool
place_part(struct mz_contours *contours, const struct part *part, size_t base,
    size_t first)
{
	struct mz_contour_point *points = contours->points;
	struct mz_point offset = { part->arguments[0], part->arguments[1] };

	for (size_t i = first; i < contours->count; i++)
		points[i].at = mz_along(mz_along((struct mz_point){ 0, 0 },
					    part->across, points[i].at.x),
		    part->up, points[i].at.y);
	if (!(part->flags & ARGUMENTS_ARE_OFFSETS)) {
		const size_t fixed = base + (size_t)part->arguments[0];
		const size_t moved = first + (size_t)part->arguments[1];

		if (fixed >= first || moved >= contours->count)
			return false;
		offset = mz_along(points[fixed].at, points[moved].at, -1);
	}
	for (size_t i = first; i < contours->count; i++)
		points[i].at = mz_along(points[i].at, offset, 1);
	return true;
}

static uint64_t
offset_of(const struct mz_face *face, uint64_t glyph)
{
	return face->has_long_offsets ?
	    mz_table_u32(face->loca, 4 * glyph) :
	    2 * (uint64_t)mz_table_u16(face->loca, 2 * glyph);
}

static bool
read_glyph(struct reading *reading, uint32_t number)
{
	const uint64_t start = offset_of(reading->face, number);
	const uint64_t end = offset_of(reading->face, number + UINT64_C(1));
	const struct mz_text glyph =
	    mz_table_part(reading->face->glyf, start, end - start);
	const int32_t loops = mz_table_s16(glyph, 0);
	const size_t base = reading->contours->count;
	struct mz_cursor cursor = { glyph, false };
	struct part part;

	if (number >= reading->face->glyph_count ||
	    ++reading->parts > MAX_PARTS)
		return false;
	if (glyph.len < HEADER_SIZE)
		return start == end;
	if (loops >= 0)
		return loops == 0 ||
		    read_simple(reading, glyph, (uint32_t)loops);
	mz_text_skip(&cursor.bytes, HEADER_SIZE);
	do {
		const size_t first = reading->contours->count;

		part = take_part(&cursor);
		if (cursor.ran_out || !read_glyph(reading, part.glyph) ||
		    !place_part(reading->contours, &part, base, first))
			return false;
	} while (part.flags & MORE_PARTS);
	return true;
}

/* Two points enclose nothing, and may only give the bounds of a picture. */
static bool
is_blank(const struct mz_face *face, uint32_t glyph)
{
	const uint64_t start = offset_of(face, glyph);
	const struct mz_text data = mz_table_part(
	    face->glyf, start, offset_of(face, glyph + 1) - start);
	const uint64_t loops = mz_table_u16(data, 0);

	if (face->cff.len > 0)
		return mz_read_cff_glyph(face, glyph, NULL, NULL);
	return loops == 0 ||
	    (loops <= 2 && mz_table_u16(data, HEADER_SIZE + 2 * loops - 2) < 2);
}

/* Spaces, joiners and variation selectors are meant to be blank. */
uint32_t
mz_face_drawn_glyph(const struct mz_face *face, uint32_t code)
{
	const uint32_t glyph = mz_face_glyph(face, code);
	const bool must_show = face->has_colour && !mz_is_space(code) &&
	    (code < 0x200B || code > 0x200F) &&
	    (code < 0xFE00 || code > 0xFE0F);

	return must_show && is_blank(face, glyph) ? 0 : glyph;
}

bool
mz_read_contours(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err)
{
	struct reading reading = { face, contours, 0, err };
	bool ok;

	contours->count = 0;
	ok = face->cff.len > 0 ? mz_read_cff_glyph(face, glyph, contours, err) :
				 read_glyph(&reading, glyph);
	for (size_t i = 0; ok && i < contours->count; i++)
		ok = i < MAX_POINTS &&
		    fabs(contours->points[i].at.x) <= FARTHEST &&
		    fabs(contours->points[i].at.y) <= FARTHEST;
	return ok ||
	    mz_refuse(err,
		"the font %s is damaged: its glyph %lu cannot be read",
		face->name, (unsigned long)glyph);
}
