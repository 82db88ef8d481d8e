/* Reads a PNG's chunks. Each one's checksum is verified before it is used. */
#include "codec/checksum.h"
#include "codec/decoders.h"
#include "codec/png_pixels.h"

/* A chunk's length and name come before its data, and its checksum after. */
#define CHUNK_HEAD 8U
#define CHUNK_OVERHEAD 12U

struct file {
	struct mz_source *source;
	struct mz_image *image;
	struct mz_png png;
	struct mz_sink packed;
	char name[5]; /* of the current chunk */
};

static bool
bad_chunk(const struct file *file, const char *why)
{
	return mz_refuse(file->source->err,
	    "the PNG is corrupt: its %s chunk %s", file->name, why);
}

static bool
take_chunk(struct file *file, struct mz_text *data)
{
	struct mz_source *source = file->source;
	struct mz_text ahead = mz_source_ahead(source, CHUNK_HEAD);
	size_t len;

	if (ahead.len < CHUNK_HEAD)
		return mz_refuse(file->source->err,
		    "the PNG is cut short, before its IEND chunk");
	len = mz_load_big32(ahead.at);
	for (size_t i = 0; i < 4; i++) {
		file->name[i] = ahead.at[4 + i];
		if ((unsigned)(file->name[i] | 0x20) - 'a' >= 26)
			return mz_refuse(file->source->err,
			    "the PNG is corrupt: a chunk has no name");
	}
	if (len > INT32_MAX)
		return bad_chunk(file, "has an impossible length");
	if (strcmp(file->name, "IDAT") == 0)
		source->allowance += len;
	ahead = mz_source_ahead(source, len + CHUNK_OVERHEAD);
	if (ahead.len < len + CHUNK_OVERHEAD)
		return mz_refuse(file->source->err,
		    "the PNG is cut short, in its %s chunk", file->name);
	if (mz_crc32(MZ_CRC_START, (struct mz_text){ ahead.at + 4, len + 4 }) !=
	    mz_load_big32(ahead.at + CHUNK_HEAD + len))
		return bad_chunk(file, "fails its checksum");
	*data = (struct mz_text){ ahead.at + CHUNK_HEAD, len };
	source->pos += len + CHUNK_OVERHEAD;
	return true;
}

static bool
take_header(struct file *file, struct mz_text data)
{
	/* Each colour type may have these bit depths. */
	static const unsigned depths[] = { 1 | 2 | 4 | 8 | 16, 0, 8 | 16,
		1 | 2 | 4 | 8, 8 | 16, 0, 8 | 16 };
	const uint8_t *bytes = (const uint8_t *)data.at;
	struct mz_png *png = &file->png;

	if (strcmp(file->name, "IHDR") != 0 || data.len != 13)
		return bad_chunk(file, "stands where a header should");
	png->width = mz_load_big32(data.at);
	png->height = mz_load_big32(data.at + 4);
	png->depth = bytes[8];
	png->type = bytes[9];
	png->interlaced = bytes[12] == 1;
	if (png->width == 0 || png->height == 0 ||
	    png->type >= MZ_COUNT(depths) || mz_popcount(png->depth) != 1 ||
	    (depths[png->type] & png->depth) == 0 || bytes[10] != 0 ||
	    bytes[11] != 0 || bytes[12] > 1)
		return bad_chunk(file, "describes no possible image");
	return mz_grid_fits(png->width, png->height, file->source->err);
}

static bool
take_palette(struct file *file, struct mz_text data)
{
	struct mz_png *png = &file->png;

	if (data.len % 3 != 0 || data.len / 3 > MZ_COUNT(png->palette))
		return bad_chunk(file, "has the wrong length");
	png->colors = data.len / 3;
	file->image->palette_crc = mz_crc32(MZ_CRC_START, data);
	for (size_t i = 0; i < png->colors; i++) {
		memcpy(png->palette[i], data.at + 3 * i, 3);
		png->palette[i][3] = 255;
	}
	return true;
}

static bool
take_transparency(struct file *file, struct mz_text data)
{
	const uint8_t *bytes = (const uint8_t *)data.at;
	struct mz_png *png = &file->png;

	if (png->type & MZ_PNG_ALPHA)
		return true;
	if (png->type & MZ_PNG_PALETTE) {
		if (data.len > png->colors)
			return bad_chunk(file, "is longer than the palette");
		for (size_t i = 0; i < data.len; i++)
			png->palette[i][3] = bytes[i];
		return true;
	}
	if (data.len != (png->type & MZ_PNG_COLOR ? 6U : 2U))
		return bad_chunk(file, "has the wrong length");
	for (size_t i = 0; i < 3; i++)
		png->transparent[i] = (uint32_t)bytes[2 * i % data.len] << 8 |
		    bytes[2 * i % data.len + 1];
	png->has_transparent = true;
	return true;
}

/* A capital first letter says that a chunk may not be skipped. */
static bool
use_chunk(struct file *file, struct mz_text data)
{
	if (strcmp(file->name, "PLTE") == 0)
		return take_palette(file, data);
	if (strcmp(file->name, "tRNS") == 0)
		return take_transparency(file, data);
	if (strcmp(file->name, "IDAT") == 0)
		mz_put_text(&file->packed, data);
	else if (strcmp(file->name, "tEXt") == 0 &&
	    mz_text_take(&data, MZ_IMAGE_NOTE) && data.len > 0 &&
	    *data.at == '\0')
		mz_put(&file->image->note, data.at + 1, data.len - 1);
	else if (file->name[0] < 'a' && strcmp(file->name, "IEND") != 0)
		return bad_chunk(file, "is out of place, or of no known kind");
	return mz_sink_check(&file->packed, file->source->err);
}

static bool
take_chunks(struct file *file)
{
	struct mz_text data = { "", 0 };

	if (!take_chunk(file, &data) || !take_header(file, data))
		return false;
	while (strcmp(file->name, "IEND") != 0)
		if (!take_chunk(file, &data) || !use_chunk(file, data))
			return false;
	return true;
}

/* Blackens the last colour of the palette if the note has MZ_HOLLOW_ENDING. */
static void
blacken_outside(struct mz_png *png, struct mz_text note)
{
	mz_text_skip(
	    &note, note.len - MZ_MIN(note.len, strlen(MZ_HOLLOW_ENDING)));
	if (png->colors > 2 && mz_text_is(note, MZ_HOLLOW_ENDING))
		memset(png->palette[png->colors - 1], 0, 3);
}

bool
mz_decode_png(struct mz_source *source, struct mz_image *image)
{
	struct file file = { .source = source, .image = image };
	bool ok;

	if (!mz_source_take(source, MZ_PNG_SIGNATURE))
		return mz_refuse(source->err, "the PNG signature is %s",
		    mz_source_take(source, "\x89PNG") ? "cut short or corrupt" :
							"missing");
	mz_source_forget(source);
	ok = take_chunks(&file);
	blacken_outside(&file.png, mz_text_in(&image->note));
	ok = ok &&
	    mz_png_pixels(
		&file.png, mz_text_in(&file.packed), image, source->err);
	mz_sink_free(&file.packed);
	image->has_next = ok && mz_source_take(source, MZ_PNG_SIGNATURE);
	if (image->has_next)
		source->pos -= strlen(MZ_PNG_SIGNATURE);
	return ok;
}
