#include "codec/truetype/face.h"

/* These are where fields lie in their tables. */
enum {
	DIRECTORY_COUNT = 4,
	DIRECTORY_ENTRIES = 12,
	ENTRY_SIZE = 16,
	COLLECTION_COUNT = 8,
	COLLECTION_FIRST = 12,
	HEAD_UNITS = 18,
	HEAD_STYLE = 44,
	HEAD_LONG_OFFSETS = 50,
	HHEA_ASCENT = 4,
	HHEA_DESCENT = 6,
	HHEA_METRICS = 34,
	MAXP_GLYPHS = 4,
	OS2_WEIGHT = 4,
	OS2_EMBEDDING = 8
};

enum { RESTRICTED = 2, EMBEDDING_KINDS = 0xE, ONLY_BITMAPS = 0x200 };
enum { POSTSCRIPT_NAME = 6, ITALIC = 2 };
enum { UNICODE_PLATFORM = 0, WINDOWS_PLATFORM = 3, WINDOWS_SYMBOLS = 0 };

/* A font of symbols adds this to the code of each of its characters. */
#define SYMBOL_AREA 0xF000U

/* No more of a collection's fonts than this are looked at. */
#define MAX_COLLECTION 256U

struct directory {
	struct mz_text file;
	uint64_t at;
};

static bool
has_tag(struct mz_text bytes, uint64_t at, const char *tag)
{
	return mz_text_is(mz_table_part(bytes, at, 4), tag);
}

/* A table that is missing, or runs past the end of the file, is empty. */
static struct mz_text
find_table(const struct directory *font, const char *tag)
{
	const struct mz_text file = font->file;
	const uint32_t count = mz_table_u16(file, font->at + DIRECTORY_COUNT);

	for (uint64_t i = 0; i < count; i++) {
		const uint64_t entry =
		    font->at + DIRECTORY_ENTRIES + ENTRY_SIZE * i;

		if (has_tag(file, entry, tag))
			return mz_table_part(file,
			    mz_table_u32(file, entry + 8),
			    mz_table_u32(file, entry + 12));
	}
	return mz_text_of("");
}

static bool
has_table(const struct directory *font, const char *tag)
{
	return find_table(font, tag).len > 0;
}

static bool
has_colour(const struct directory *font)
{
	return has_table(font, "CBDT") || has_table(font, "sbix") ||
	    has_table(font, "COLR") || has_table(font, "SVG ");
}

static bool
check_tables(const struct directory *font, struct mz_error *err)
{
	const struct mz_text file = font->file;
	const bool is_cff =
	    has_table(font, "CFF ") || has_tag(file, font->at, "OTTO");
	const char *const needed[] = { "head", "hhea", "maxp", "hmtx", "cmap",
		is_cff ? "CFF " : "loca", is_cff ? "CFF " : "glyf" };

	if (has_tag(file, 0, "wOFF") || has_tag(file, 0, "wOF2"))
		return mz_refuse(err,
		    "this is a packed web font (WOFF): use its .ttf or .otf");
	if (mz_table_u32(file, font->at) != 0x10000 &&
	    !has_tag(file, font->at, "true") &&
	    !has_tag(file, font->at, "OTTO"))
		return mz_refuse(
		    err, "this is not a TrueType font, nor an OpenType one");
	if (has_table(font, "CFF2"))
		return mz_refuse(err,
		    "this font has variable CFF2 outlines, "
		    "which are not read: use a static .otf or a .ttf");
	if (has_colour(font) && !has_table(font, "glyf") &&
	    !has_table(font, "CFF "))
		return mz_refuse(
		    err, "this font has only colour pictures, and no outlines");
	for (size_t i = 0; i < MZ_COUNT(needed); i++)
		if (!has_table(font, needed[i]))
			return mz_refuse(err,
			    "the font's '%s' table is missing or cut short",
			    needed[i]);
	return true;
}

/* An axis has a tag and its least, default and greatest values. Old fonts have
 * no weight, or one on a scale that ends below 10, and pass for regular. */
static int32_t
weight_of(const struct directory *font)
{
	const struct mz_text fvar = find_table(font, "fvar");
	const int32_t weight =
	    mz_table_s16(find_table(font, "OS/2"), OS2_WEIGHT);

	for (uint64_t i = 0; i < mz_table_u16(fvar, 8); i++) {
		const uint64_t axis =
		    mz_table_u16(fvar, 4) + i * mz_table_u16(fvar, 10);

		if (has_tag(fvar, axis, "wght") &&
		    mz_table_s16(fvar, axis + 12) >= 10)
			return mz_table_s16(fvar, axis + 8);
	}
	return weight >= 10 ? weight : MZ_REGULAR_WEIGHT;
}

/* Takes a collection's first font. If that is thin, as it is where a family is
 * in order of weight, it takes the first that is regular. */
static struct directory
choose_font(struct mz_text file)
{
	const uint32_t count = has_tag(file, 0, "ttcf") ?
	    MZ_MIN(mz_table_u32(file, COLLECTION_COUNT), MAX_COLLECTION) :
	    0;
	struct directory font = { file, 0 };

	for (uint64_t i = 0; i < count; i++) {
		font.at = mz_table_u32(file, COLLECTION_FIRST + 4 * i);
		if (i == 0 ? weight_of(&font) >= MZ_LEAST_WEIGHT :
			     weight_of(&font) == MZ_REGULAR_WEIGHT)
			return font;
	}
	font.at = count > 0 ? mz_table_u32(file, COLLECTION_FIRST) : 0;
	return font;
}

/* Format 12 has every character, and format 4 those below U+10000. */
static void
choose_character_map(struct mz_face *face, struct mz_text cmap)
{
	unsigned best = 0;

	for (uint64_t i = 0; i < mz_table_u16(cmap, 2); i++) {
		const uint32_t platform = mz_table_u16(cmap, 4 + 8 * i);
		const uint32_t at = mz_table_u32(cmap, 8 + 8 * i);
		const uint32_t format = mz_table_u16(cmap, at);
		const bool is_symbolic = platform == WINDOWS_PLATFORM &&
		    mz_table_u16(cmap, 6 + 8 * i) == WINDOWS_SYMBOLS;
		const unsigned rank = format - is_symbolic;

		if ((platform != UNICODE_PLATFORM &&
			platform != WINDOWS_PLATFORM) ||
		    (format != 4 && format != 12) || rank <= best)
			continue;
		best = rank;
		face->cmap = mz_table_rest(cmap, at);
		face->is_symbolic = is_symbolic;
	}
}

static bool
is_name_character(char byte)
{
	return byte == '-' || mz_is_digit(byte) ||
	    (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}

/* Keeps only the letters, digits and hyphens of the PostScript name. That also
 * drops the zero bytes of a name in UTF-16. */
static void
take_name(struct mz_face *face, struct mz_text names)
{
	size_t length = 0;

	for (uint64_t i = 0; i < mz_table_u16(names, 2) && length == 0; i++) {
		const uint64_t record = 6 + 12 * i;
		const struct mz_text name = mz_table_part(names,
		    mz_table_u16(names, 4) + mz_table_u16(names, record + 10),
		    mz_table_u16(names, record + 8));

		if (mz_table_u16(names, record + 6) != POSTSCRIPT_NAME)
			continue;
		for (size_t k = 0; k < MZ_MIN(name.len, 2 * sizeof face->name);
		     k++)
			if (is_name_character(name.at[k]) &&
			    length + 1 < sizeof face->name)
				face->name[length++] = name.at[k];
	}
	if (length == 0)
		memcpy(face->name, "Font", sizeof "Font");
}

bool
mz_face_open(struct mz_face *face, struct mz_text file, struct mz_error *err)
{
	const struct directory font = choose_font(file);
	const struct mz_text head = find_table(&font, "head");
	const struct mz_text hhea = find_table(&font, "hhea");
	const uint32_t embedding =
	    mz_table_u16(find_table(&font, "OS/2"), OS2_EMBEDDING);

	if (!check_tables(&font, err))
		return false;
	*face = (struct mz_face){
		.units = mz_table_u16(head, HEAD_UNITS),
		.ascent = mz_table_s16(hhea, HHEA_ASCENT),
		.descent = mz_table_s16(hhea, HHEA_DESCENT),
		.glyph_count =
		    mz_table_u16(find_table(&font, "maxp"), MAXP_GLYPHS),
		.may_be_embedded =
		    (embedding & EMBEDDING_KINDS) != RESTRICTED &&
		    !(embedding & ONLY_BITMAPS),
		.weight = weight_of(&font),
		.is_variable = has_table(&font, "fvar"),
		.is_italic = mz_table_u16(head, HEAD_STYLE) & ITALIC,
		.has_colour = has_colour(&font),
		.cff = find_table(&font, "CFF "),
		.hmtx = find_table(&font, "hmtx"),
		.loca = find_table(&font, "loca"),
		.glyf = find_table(&font, "glyf"),
		.metric_count = mz_table_u16(hhea, HHEA_METRICS),
		.has_long_offsets = mz_table_u16(head, HEAD_LONG_OFFSETS) != 0,
	};
	choose_character_map(face, find_table(&font, "cmap"));
	take_name(face, find_table(&font, "name"));
	if (face->units < 16 || face->units > 16384 ||
	    face->metric_count == 0 ||
	    face->hmtx.len / 4 < face->metric_count ||
	    (face->cff.len == 0 &&
		face->loca.len / (face->has_long_offsets ? 4 : 2) <=
		    face->glyph_count))
		return mz_refuse(
		    err, "the font is damaged: its tables disagree");
	if (face->cmap.len == 0)
		return mz_refuse(
		    err, "the font has no table of Unicode characters");
	return true;
}

/* Binary search for the first of `count` ranges that ends at or after `code`.
 * Their ends are `stride` bytes apart. */
static uint64_t
find_range(struct mz_text ends, uint64_t count, unsigned stride, uint32_t code)
{
	uint64_t first = 0;

	while (first < count) {
		const uint64_t middle = (first + count) / 2;

		if (mz_table_uint(ends, stride * middle, MZ_MIN(stride, 4)) <
		    code)
			first = middle + 1;
		else
			count = middle;
	}
	return first;
}

/* The subtable has four parallel arrays: endCode, startCode, idDelta and
 * idRangeOffset. */
static uint32_t
look_up_in_format_4(struct mz_text map, uint32_t code)
{
	const uint64_t size = mz_table_u16(map, 6) & ~1U;
	const uint64_t at =
	    2 * find_range(mz_table_part(map, 14, size), size / 2, 2, code);
	const uint32_t start = mz_table_u16(map, 16 + size + at);
	const uint32_t delta = mz_table_u16(map, 16 + 2 * size + at);
	const uint32_t offset = mz_table_u16(map, 16 + 3 * size + at);
	uint32_t glyph;

	if (at == size || code < start)
		return 0;
	if (offset == 0)
		return (code + delta) & 0xFFFF;
	glyph =
	    mz_table_u16(map, 16 + 3 * size + at + offset + 2 * (code - start));
	return glyph == 0 ? 0 : (glyph + delta) & 0xFFFF;
}

/* Each range has a start, an end and a first glyph. */
static uint32_t
look_up_in_format_12(struct mz_text map, uint32_t code)
{
	const uint64_t count = mz_table_u32(map, 12);
	const uint64_t range =
	    find_range(mz_table_part(map, 20, 12 * count - 4), count, 12, code);
	const uint32_t start = mz_table_u32(map, 16 + 12 * range);

	if (range == count || code < start)
		return 0;
	return mz_table_u32(map, 24 + 12 * range) + (code - start);
}

uint32_t
mz_face_glyph(const struct mz_face *face, uint32_t code)
{
	uint32_t glyph;

	if (face->is_symbolic && code <= 0xFF)
		code += SYMBOL_AREA;
	glyph = mz_table_u16(face->cmap, 0) == 4 ?
	    look_up_in_format_4(face->cmap, code) :
	    look_up_in_format_12(face->cmap, code);
	return glyph < face->glyph_count ? glyph : 0;
}

uint32_t
mz_face_advance(const struct mz_face *face, uint32_t glyph)
{
	return mz_table_u16(
	    face->hmtx, 4 * (uint64_t)MZ_MIN(glyph, face->metric_count - 1));
}
