/* Decodes a PNG of any colour type and depth, interlaced or not. The chunks are
 * read and their checksums verified first. The image data is then inflated,
 * unfiltered and painted a row at a time. */
#include <stdlib.h>

#include "codec/checksum.h"
#include "codec/decoders.h"
#include "codec/zlib.h"

/* A pass has a first pixel and steps across and down. Steps of 0 end a list. */
static const struct pass {
	uint32_t x, y, dx, dy;
} adam7[] = { { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
	{ 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 }, { 0 } },
  in_order[] = { { 0, 0, 1, 1 }, { 0 } };

enum filter { NONE, SUB, UP, AVERAGE, PAETH };

/* Red, green, blue and opacity each run from 0 to `full`. */
struct color {
	uint32_t rgba[4], full;
	bool is_wall; /* by our own note */
};

/* This is how a colour looks when it is laid over white. */
struct shade {
	bool is_light, is_opaque;
	uint8_t rgb[3], alpha;
};

/* A chunk's length and name come before its data, and its checksum after. */
#define CHUNK_HEAD 8U
#define CHUNK_OVERHEAD 12U

/* The bits of a colour type. */
enum { PNG_PALETTE = 1, PNG_COLOR = 2, PNG_ALPHA = 4 };

struct png {
	struct mz_source *source;
	struct mz_error *err;
	struct mz_image *image;
	char name[5];	       /* of the current chunk */
	struct mz_sink packed; /* the IDAT chunks, joined */

	/* These come from the IHDR, PLTE and tRNS chunks. */
	uint32_t width, height;
	unsigned depth, type, channels;
	struct color palette[MZ_PALETTE_SIZE];
	size_t colors;
	bool has_transparent;
	uint32_t transparent[3]; /* the one colour that is not drawn */

	unsigned orientation; /* from the eXIf chunk, or 0 */

	bool walls_are_indexed; /* as MZ_INDEXED_WORD says */
	bool keeps_color; /* image->pixels is filled, besides image->light */
	const struct pass *pass;
	uint32_t y;

	/* Each row has `size` bytes, of which the first names its filter. So
	 * far `filled` bytes of `row` have come. */
	uint8_t *row, *above;
	size_t size, filled;
};

static bool
bad_chunk(const struct png *png, const char *why)
{
	return mz_refuse(
	    png->err, "the PNG is corrupt: its %s chunk %s", png->name, why);
}

static bool
take_chunk(struct png *png, struct mz_text *data)
{
	struct mz_source *source = png->source;
	struct mz_text ahead = mz_source_ahead(source, CHUNK_HEAD);
	size_t len;

	if (ahead.len < CHUNK_HEAD)
		return mz_refuse(
		    png->err, "the PNG is cut short, before its IEND chunk");
	len = mz_load_big32(ahead.at);
	for (size_t i = 0; i < 4; i++) {
		png->name[i] = ahead.at[4 + i];
		if ((unsigned)(png->name[i] | 0x20) - 'a' >= 26)
			return mz_refuse(png->err,
			    "the PNG is corrupt: a chunk has no name");
	}
	if (len > INT32_MAX)
		return bad_chunk(png, "has an impossible length");
	if (strcmp(png->name, "IDAT") == 0)
		source->allowance += len;
	ahead = mz_source_ahead(source, len + CHUNK_OVERHEAD);
	if (ahead.len < len + CHUNK_OVERHEAD)
		return mz_refuse(png->err,
		    "the PNG is cut short, in its %s chunk", png->name);
	if (mz_crc32(MZ_CRC_START, (struct mz_text){ ahead.at + 4, len + 4 }) !=
	    mz_load_big32(ahead.at + CHUNK_HEAD + len))
		return bad_chunk(png, "fails its checksum");
	*data = (struct mz_text){ ahead.at + CHUNK_HEAD, len };
	source->pos += len + CHUNK_OVERHEAD;
	return true;
}

static bool
take_header(struct png *png, struct mz_text data)
{
	/* Each colour type may have these bit depths. */
	static const unsigned depths[] = { 1 | 2 | 4 | 8 | 16, 0, 8 | 16,
		1 | 2 | 4 | 8, 8 | 16, 0, 8 | 16 };
	const uint8_t *bytes = (const uint8_t *)data.at;

	if (strcmp(png->name, "IHDR") != 0 || data.len != 13)
		return bad_chunk(png, "stands where a header should");
	png->width = mz_load_big32(data.at);
	png->height = mz_load_big32(data.at + 4);
	png->depth = bytes[8];
	png->type = bytes[9];
	png->channels =
	    (png->type % 4 == PNG_COLOR ? 3U : 1U) + (png->type >= PNG_ALPHA);
	png->pass = bytes[12] == 1 ? adam7 : in_order;
	if (png->width == 0 || png->height == 0 ||
	    png->type >= MZ_COUNT(depths) || mz_popcount(png->depth) != 1 ||
	    (depths[png->type] & png->depth) == 0 || bytes[10] != 0 ||
	    bytes[11] != 0 || bytes[12] > 1)
		return bad_chunk(png, "describes no possible image");
	return mz_grid_fits(png->width, png->height, png->err);
}

static bool
take_palette(struct png *png, struct mz_text data)
{
	const uint8_t *rgb = (const uint8_t *)data.at;

	if (data.len % 3 != 0 || data.len / 3 > MZ_COUNT(png->palette))
		return bad_chunk(png, "has the wrong length");
	png->colors = data.len / 3;
	for (size_t i = 0; i < png->colors; i++, rgb += 3)
		png->palette[i] =
		    (struct color){ { rgb[0], rgb[1], rgb[2], 255 },
			    .full = 255 };
	return true;
}

static bool
take_transparency(struct png *png, struct mz_text data)
{
	const uint8_t *bytes = (const uint8_t *)data.at;

	if (png->type & PNG_ALPHA)
		return true;
	if (png->type & PNG_PALETTE) {
		if (data.len > png->colors)
			return bad_chunk(png, "is longer than the palette");
		for (size_t i = 0; i < data.len; i++)
			png->palette[i].rgba[3] = bytes[i];
		return true;
	}
	if (data.len != 2 * png->channels)
		return bad_chunk(png, "has the wrong length");
	for (size_t i = 0; i < 3; i++)
		png->transparent[i] =
		    mz_sample_at(bytes, i % png->channels, 16);
	png->has_transparent = true;
	return true;
}

/* A capital first letter says that a chunk may not be skipped. */
static bool
use_chunk(struct png *png, struct mz_text data)
{
	if (strcmp(png->name, "PLTE") == 0)
		return take_palette(png, data);
	if (strcmp(png->name, "tRNS") == 0)
		return take_transparency(png, data);
	if (strcmp(png->name, "IDAT") == 0)
		mz_put_text(&png->packed, data);
	else if (strcmp(png->name, "tEXt") == 0 &&
	    mz_text_take(&data, MZ_IMAGE_NOTE) && data.len > 0 &&
	    *data.at == '\0')
		mz_put(&png->image->note, data.at + 1, data.len - 1);
	else if (strcmp(png->name, "eXIf") == 0 && png->orientation == 0)
		png->orientation =
		    mz_exif_orientation((const uint8_t *)data.at, data.len);
	else if (png->name[0] < 'a' && strcmp(png->name, "IEND") != 0)
		return bad_chunk(png, "is out of place, or of no known kind");
	return mz_sink_check(&png->packed, png->err);
}

static size_t
row_size(const struct png *png, const struct pass *pass)
{
	const uint64_t pixels =
	    (png->width + pass->dx - 1 - pass->x) / pass->dx;

	return 1 + (size_t)((pixels * png->channels * png->depth + 7) / 8);
}

/* Moves to the first pass, from png->pass on, that has any pixels. */
static void
begin_pass(struct png *png)
{
	while (png->pass->dy > 0 &&
	    (png->pass->y >= png->height || png->pass->x >= png->width))
		png->pass++;
	if (png->pass->dy > 0) {
		png->y = png->pass->y;
		png->size = row_size(png, png->pass);
		memset(png->above, 0, png->size);
	}
}

static int
predict(unsigned filter, int left, int up, int corner)
{
	int off_left = abs(up - corner), off_up = abs(left - corner);
	int off_corner = abs(left + up - 2 * corner);

	if (filter == SUB)
		return left;
	if (filter == UP)
		return up;
	if (filter == AVERAGE)
		return (left + up) / 2;
	if (off_left <= off_up && off_left <= off_corner)
		return left;
	return off_up <= off_corner ? up : corner;
}

static bool
unfilter(struct png *png)
{
	const size_t to_left = (png->channels * png->depth + 7) / 8;
	const unsigned filter = png->row[0];

	if (filter > PAETH)
		return mz_refuse(png->err,
		    "the PNG is corrupt: row %lu has no known filter",
		    png->y + 1UL);
	for (size_t i = 1; filter != NONE && i < png->size; i++)
		png->row[i] = (uint8_t)(png->row[i] +
		    predict(filter, i > to_left ? png->row[i - to_left] : 0,
			png->above[i],
			i > to_left ? png->above[i - to_left] : 0));
	return true;
}

/* Returns false if the pixel names a colour that the palette lacks. */
static bool
find_color(const struct png *png, size_t pixel, struct color *color)
{
	const uint8_t *samples = png->row + 1;
	const size_t first = pixel * png->channels;
	uint32_t *rgba = color->rgba;

	if (png->type & PNG_PALETTE) {
		const uint32_t index = mz_sample_at(samples, first, png->depth);

		*color = png->palette[index];
		return index < png->colors;
	}
	color->full = (1U << png->depth) - 1;
	for (unsigned i = 0; i < 3; i++)
		rgba[i] = mz_sample_at(
		    samples, first + (png->channels > 2 ? i : 0), png->depth);
	if (png->type & PNG_ALPHA)
		rgba[3] = mz_sample_at(
		    samples, first + png->channels - 1, png->depth);
	else if (png->has_transparent &&
	    memcmp(rgba, png->transparent, sizeof png->transparent) == 0)
		rgba[3] = 0;
	else
		rgba[3] = color->full;
	return true;
}

/* A pixel is light if, laid over white, it is at least half as bright as white.
 * That is decided before the samples are rounded to bytes. */
static struct shade
shade_of(struct color color)
{
	const uint32_t *rgba = color.rgba, full = color.full;
	const uint64_t white = mz_weigh_color(full, full, full);
	const uint64_t darkness =
	    white - mz_weigh_color(rgba[0], rgba[1], rgba[2]);
	struct shade shade = { 2 * darkness * rgba[3] <= white * full,
		2 * rgba[3] >= full,
		.alpha =
		    rgba[3] == full ? 255 : mz_sample_to_byte(rgba[3], full) };

	for (unsigned i = 0; i < 3; i++)
		shade.rgb[i] = full == 255 && rgba[3] == 255 ?
		    (uint8_t)rgba[i] :
		    mz_over_white(rgba[i], rgba[3], full);
	return shade;
}

/* Whether the image has one bit a pixel, and no colour but black and white. */
static bool
is_black_and_white(const struct png *png)
{
	const size_t colors = png->type & PNG_PALETTE ? png->colors : 0;

	for (size_t i = 0; i < MZ_MIN(colors, 2); i++) {
		const struct shade shade = shade_of(png->palette[i]);

		if (memcmp(shade.rgb,
			shade.is_light ? "\xFF\xFF\xFF" : "\0\0\0", 3) != 0)
			return false;
	}
	return png->depth == 1;
}

/* An interlaced image skips rows, which its later passes fill in. */
static bool
add_rows_to_y(struct png *png)
{
	struct mz_image *image = png->image;

	while (image->light.height <= png->y && png->err->status == MZ_OK) {
		mz_grid_add_row(&image->light, png->err);
		if (image->wants_opaque)
			mz_grid_add_row(&image->opaque, png->err);
		if (image->wants_alpha)
			mz_pixels_add_row(&image->alpha, png->err);
		if (png->keeps_color)
			mz_pixels_add_row(&image->pixels, png->err);
	}
	return png->err->status == MZ_OK;
}

/* Most pixels of a maze repeat the one before, whose shade can be reused. */
static bool
repeats_last_pixel(const struct png *png, size_t pixel)
{
	const unsigned depth = png->depth;
	const size_t bytes = png->channels * depth / 8;
	const uint8_t *samples = png->row + 1;

	if (pixel == 0)
		return false;
	if (bytes == 0)
		return mz_sample_at(samples, pixel, depth) ==
		    mz_sample_at(samples, pixel - 1, depth);
	return memcmp(samples + pixel * bytes, samples + (pixel - 1) * bytes,
		   bytes) == 0;
}

static bool
paint_row(struct png *png)
{
	struct mz_image *image = png->image;
	uint64_t *bits = mz_grid_row(&image->light, png->y);
	struct shade shade = { 0 };
	struct mz_pos at = { png->pass->x, png->y };

	for (size_t pixel = 0; at.x < png->width;
	     at.x += png->pass->dx, pixel++) {
		if (!repeats_last_pixel(png, pixel)) {
			struct color color = { 0 };

			if (!find_color(png, pixel, &color))
				return mz_refuse(png->err,
				    "the PNG is corrupt: row %lu uses a colour "
				    "that its palette lacks",
				    at.y + 1UL);
			shade = shade_of(color);
			if (png->walls_are_indexed)
				shade.is_light = !color.is_wall;
		}
		bits[at.x / 64] |= (uint64_t)shade.is_light << at.x % 64;
		if (image->wants_opaque && shade.is_opaque)
			mz_grid_set(&image->opaque, at);
		if (image->wants_alpha)
			memset(mz_pixel_at(&image->alpha, at.x, at.y),
			    shade.alpha, 3);
		if (png->keeps_color)
			memcpy(mz_pixel_at(&image->pixels, at.x, at.y),
			    shade.rgb, 3);
	}
	return true;
}

static bool
finish_row(struct png *png)
{
	uint8_t *spare = png->above;

	if (!unfilter(png) || !add_rows_to_y(png) || !paint_row(png))
		return false;
	png->above = png->row;
	png->row = spare;
	png->filled = 0;
	png->y += png->pass->dy;
	if (png->y >= png->height) {
		png->pass++;
		begin_pass(png);
	}
	return true;
}

static bool
take_data(void *context, struct mz_text data)
{
	struct png *png = context;

	while (data.len > 0) {
		size_t count = MZ_MIN(data.len, png->size - png->filled);

		if (png->pass->dy == 0)
			return mz_refuse(png->err,
			    "the PNG is corrupt: it has more data than pixels");
		memcpy(png->row + png->filled, data.at, count);
		mz_text_skip(&data, count);
		png->filled += count;
		if (png->filled == png->size && !finish_row(png))
			return false;
	}
	return true;
}

static bool
refuse_too_little(const struct png *png)
{
	return mz_refuse(png->err,
	    "the PNG is cut short: it has too little data for %lu by %lu "
	    "pixels",
	    (unsigned long)png->width, (unsigned long)png->height);
}

/* Fills image->light, and image->pixels except where codec/image.h says
 * otherwise. */
static bool
decode_pixels(struct png *png)
{
	struct mz_image *image = png->image;
	const size_t longest = row_size(png, in_order);
	uint8_t *rows;
	bool ok;

	if ((uint64_t)(longest - 1) * png->height >
	    (uint64_t)png->packed.len * MZ_MAX_INFLATION)
		return refuse_too_little(png);
	rows = mz_alloc(longest, 2, png->err);
	if (rows == NULL)
		return false;
	png->keeps_color = !is_black_and_white(png) &&
	    (uint64_t)png->width * png->height <= MZ_MAX_COLOR_PIXELS;
	image->pixels.width = png->keeps_color ? png->width : 0;
	image->alpha.width = png->width;
	png->row = rows;
	png->above = rows + longest;
	begin_pass(png);
	ok = mz_grid_init(&image->light, png->width, 0, png->err) &&
	    (!image->wants_opaque ||
		mz_grid_init(&image->opaque, png->width, 0, png->err)) &&
	    mz_inflate(mz_text_in(&png->packed), take_data, png, png->err);
	mz_free(rows);
	return ok && (png->pass->dy == 0 || refuse_too_little(png));
}

/* Obeys MZ_INDEXED_WORD and MZ_HOLLOW_ENDING, if the note has them. */
static void
apply_note(struct png *png, struct mz_text note)
{
	struct mz_text rest = note;

	png->walls_are_indexed = png->type & PNG_PALETTE &&
	    mz_text_skip_past(&rest, MZ_INDEXED_WORD);
	png->palette[0].is_wall = true;
	if (png->colors > 2 && mz_text_take_ending(&note, MZ_HOLLOW_ENDING))
		png->palette[png->colors - 1] =
		    (struct color){ { 0, 0, 0, 255 }, 255, true };
}

bool
mz_decode_png(struct mz_source *source, struct mz_image *image)
{
	struct png png = { source, source->err, .image = image };
	struct mz_text data = { "", 0 };
	bool ok;

	if (!mz_source_take(source, MZ_PNG_SIGNATURE))
		return mz_refuse(source->err, "the PNG signature is %s",
		    mz_source_take(source, "\x89PNG") ? "cut short or corrupt" :
							"missing");
	mz_source_forget(source);
	ok = take_chunk(&png, &data) && take_header(&png, data);
	while (ok && strcmp(png.name, "IEND") != 0)
		ok = take_chunk(&png, &data) && use_chunk(&png, data);
	apply_note(&png, mz_text_in(&image->note));
	ok = ok && decode_pixels(&png);
	mz_sink_free(&png.packed);
	ok = ok && mz_exif_turn(image, png.orientation, png.err);
	image->has_next = ok && mz_source_take(source, MZ_PNG_SIGNATURE);
	if (image->has_next)
		source->pos -= strlen(MZ_PNG_SIGNATURE);
	return ok;
}
