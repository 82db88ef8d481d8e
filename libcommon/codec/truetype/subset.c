/* Writes a subset of a TrueType font, for embedding in a PDF. */
#include "codec/truetype/face.h"

#include "codec/checksum.h"

/* The tables must be listed in the order of their tags. */
enum table { GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, TABLES };

static const char tags[TABLES][5] = { "glyf", "head", "hhea", "hmtx", "loca",
	"maxp" };

#define HEAD_CHECKSUM 8U
#define HEAD_MAGIC 0x5F0F3CF5U
#define WHOLE_CHECKSUM 0xB1B0AFBAU

struct subset {
	const struct mz_face *face;
	struct mz_sink tables[TABLES];
	int32_t bounds[4]; /* left, bottom, right and top */
	uint32_t count, max_advance, max_points, max_contours;
};

static void
put_words(struct mz_sink *out, const int32_t *words, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		mz_putc(out, (char)((uint32_t)words[i] >> 8));
		mz_putc(out, (char)words[i]);
	}
}

#define PUT_WORDS(out, ...) \
	put_words(out, (const int32_t[]){ __VA_ARGS__ }, \
	    sizeof((const int32_t[]){ __VA_ARGS__ }) / sizeof(int32_t))

static int32_t
coordinate(const struct mz_contour_point *point, unsigned axis)
{
	const double value = axis == 0 ? point->at.x : point->at.y;

	return (int32_t)(value + (value < 0 ? -0.5 : 0.5));
}

/* Every coordinate is written in full, since the stream is compressed anyway.
 * Returns the glyph's left edge. */
static int32_t
put_glyph(struct subset *subset, const struct mz_contours *contours)
{
	struct mz_sink *out = &subset->tables[GLYF];
	const struct mz_contour_point *points = contours->points;
	int32_t bounds[4] = { INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN };
	uint32_t contour_count = 0;

	for (size_t i = 0; i < contours->count; i++)
		contour_count += points[i].ends_contour;
	for (unsigned min = 0, max = 2; min < 2; min++, max++) {
		for (size_t i = 0; i < contours->count; i++) {
			const int32_t value = coordinate(&points[i], min);

			bounds[min] = MZ_MIN(bounds[min], value);
			bounds[max] = MZ_MAX(bounds[max], value);
		}
		subset->bounds[min] = MZ_MIN(subset->bounds[min], bounds[min]);
		subset->bounds[max] = MZ_MAX(subset->bounds[max], bounds[max]);
	}
	PUT_WORDS(out, (int32_t)contour_count);
	put_words(out, bounds, MZ_COUNT(bounds));
	for (size_t i = 0; i < contours->count; i++)
		if (points[i].ends_contour)
			PUT_WORDS(out, (int32_t)i);
	PUT_WORDS(out, 0);
	for (size_t i = 0; i < contours->count; i++)
		mz_putc(out, (char)points[i].is_on_curve);
	for (unsigned axis = 0; axis < 2; axis++)
		for (size_t i = 0; i < contours->count; i++)
			PUT_WORDS(out,
			    coordinate(&points[i], axis) -
				(i > 0 ? coordinate(&points[i - 1], axis) : 0));
	mz_put_repeat(out, 0, (0 - out->len) % 4);
	subset->max_contours = MZ_MAX(subset->max_contours, contour_count);
	subset->max_points =
	    MZ_MAX(subset->max_points, (uint32_t)contours->count);
	return bounds[0];
}

static void
add_glyph(
    struct subset *subset, const struct mz_contours *contours, uint32_t advance)
{
	const int32_t left =
	    contours->count > 0 ? put_glyph(subset, contours) : 0;

	PUT_WORDS(&subset->tables[HMTX], (int32_t)advance, left);
	mz_put_big32(&subset->tables[LOCA], (uint32_t)subset->tables[GLYF].len);
	subset->max_advance = MZ_MAX(subset->max_advance, advance);
	subset->count++;
}

/* Dates, styles and everything to do with hints are zero. */
static void
put_headers(struct subset *subset)
{
	const struct mz_face *face = subset->face;
	struct mz_sink *head = &subset->tables[HEAD];
	const int32_t *bounds = subset->bounds;

	PUT_WORDS(head, 1, 0, 1, 0, 0, 0);
	mz_put_big32(head, HEAD_MAGIC);
	PUT_WORDS(head, 3, (int32_t)face->units, 0, 0, 0, 0, 0, 0, 0, 0);
	put_words(head, bounds, MZ_COUNT(subset->bounds));
	PUT_WORDS(head, 0, 8, 2, 1, 0);
	PUT_WORDS(&subset->tables[HHEA], 1, 0, face->ascent, face->descent, 0,
	    (int32_t)subset->max_advance, bounds[0], 0, bounds[2], 1, 0, 0, 0,
	    0, 0, 0, 0, (int32_t)subset->count);
	PUT_WORDS(&subset->tables[MAXP], 1, 0, (int32_t)subset->count,
	    (int32_t)subset->max_points, (int32_t)subset->max_contours, 0, 0, 1,
	    0, 0, 0, 0, 0, 0, 0, 0);
}

static uint32_t
checksum(const struct mz_sink *bytes)
{
	uint32_t sum = 0;

	for (size_t at = 0; at < bytes->len; at += 4)
		sum += mz_table_u32(mz_text_in(bytes), at);
	return sum;
}

static void
put_file(struct mz_sink *out, struct subset *subset)
{
	struct mz_sink directory = { 0 };
	uint64_t at = 12 + 16 * TABLES;
	uint32_t sum = 0;

	/* The last three numbers are for a binary search of six tables. */
	PUT_WORDS(&directory, 1, 0, TABLES, 64, 2, 32);
	for (enum table table = 0; table < TABLES; table++) {
		const struct mz_sink *bytes = &subset->tables[table];

		mz_puts(&directory, tags[table]);
		mz_put_big32(&directory, checksum(bytes));
		mz_put_big32(&directory, (uint32_t)at);
		mz_put_big32(&directory, (uint32_t)bytes->len);
		at += (bytes->len + 3) / 4 * 4;
		sum += checksum(bytes);
	}
	sum = WHOLE_CHECKSUM - sum - checksum(&directory);
	for (unsigned i = 0; i < 4 && subset->tables[HEAD].error == 0; i++)
		subset->tables[HEAD].data[HEAD_CHECKSUM + i] =
		    (char)(sum >> (24 - 8 * i));
	mz_put_sink(out, &directory);
	for (enum table table = 0; table < TABLES; table++) {
		mz_put_sink(out, &subset->tables[table]);
		mz_put_repeat(out, 0, (0 - subset->tables[table].len) % 4);
	}
	mz_sink_free(&directory);
}

bool
mz_put_subset(struct mz_sink *out, const struct mz_face *face,
    const struct mz_list *glyphs, struct mz_error *err)
{
	struct subset subset = { .face = face };
	struct mz_contours contours = { 0 };

	/* Some programs refuse a font whose glyf table is empty. */
	mz_put_repeat(&subset.tables[GLYF], 0, 4);
	mz_put_big32(&subset.tables[LOCA], (uint32_t)subset.tables[GLYF].len);
	add_glyph(&subset, &contours, 0);
	for (size_t i = 0; err->status == MZ_OK && i < glyphs->count; i++) {
		const uint32_t glyph = (uint32_t)glyphs->items[i];

		if (mz_read_contours(face, glyph, &contours, err))
			add_glyph(
			    &subset, &contours, mz_face_advance(face, glyph));
	}
	put_headers(&subset);
	put_file(out, &subset);
	for (enum table table = 0; table < TABLES; table++)
		mz_sink_free(&subset.tables[table]);
	mz_free(contours.points);
	return err->status == MZ_OK && mz_sink_check(out, err);
}
