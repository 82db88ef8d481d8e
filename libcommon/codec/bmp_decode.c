/* Reads a BMP's headers and palette, up to where its rows begin. */
#include "codec/bmp_pixels.h"
#include "codec/decoders.h"

/* The second header is known by its size. V2 to V5 each extend the info header,
 * and OS/2's has the same first 40 bytes, or only the first 16. */
enum header_size {
	FILE_HEADER = 14,
	CORE_HEADER = 12,
	SHORT_OS2_HEADER = 16,
	INFO_HEADER = 40,
	V2_HEADER = 52,
	V3_HEADER = 56,
	OS2_HEADER = 64,
	V4_HEADER = 108,
	V5_HEADER = 124
};

/* These say where fields lie in the second header. */
enum { CORE_WIDTH = 4, CORE_HEIGHT = 6, CORE_DEPTH = 10 };
enum {
	WIDTH = 4,
	HEIGHT = 8,
	DEPTH = 14,
	COMPRESSION = 16,
	COLORS = 32,
	MASKS = 40
};

enum compression { PLAIN, RLE8, RLE4, BIT_FIELDS, JPEG, PNG, ALPHA_BIT_FIELDS };

struct file {
	struct mz_source *source;
	struct mz_bmp bmp;
	uint32_t taken, rows_at; /* in bytes from the start of the file */
	uint32_t header_size, compression;
	uint8_t header[V5_HEADER]; /* with zeros for the fields that it lacks */
};

static bool
refuse_corrupt(const struct file *file, const char *why)
{
	return mz_refuse(file->source->err, "the BMP is corrupt: %s", why);
}

static bool
take_into(struct file *file, uint8_t *to, uint32_t count, const char *part)
{
	const uint8_t *bytes =
	    mz_take_image_part(file->source, count, "BMP", part);

	if (bytes == NULL)
		return false;
	memcpy(to, bytes, count);
	file->taken += count;
	return true;
}

static bool
take_headers(struct file *file)
{
	static const uint64_t sizes[] = { CORE_HEADER, SHORT_OS2_HEADER,
		INFO_HEADER, V2_HEADER, V3_HEADER, OS2_HEADER, V4_HEADER,
		V5_HEADER };
	uint8_t start[FILE_HEADER + 4];

	if (!take_into(file, start + file->taken,
		(uint32_t)sizeof start - file->taken, "header"))
		return false;
	file->rows_at = mz_load_little(start + FILE_HEADER - 4, 4);
	file->header_size = mz_load_little(start + FILE_HEADER, 4);
	if (!mz_is_among(sizes, MZ_COUNT(sizes), file->header_size))
		return refuse_corrupt(file, "its header is of no known size");
	return take_into(
	    file, file->header + 4, file->header_size - 4, "header");
}

static bool
find_size(struct file *file)
{
	struct mz_bmp *bmp = &file->bmp;
	const uint8_t *header = file->header;

	if (file->header_size == CORE_HEADER) {
		bmp->width = mz_load_little(header + CORE_WIDTH, 2);
		bmp->height = mz_load_little(header + CORE_HEIGHT, 2);
		bmp->depth = mz_load_little(header + CORE_DEPTH, 2);
	} else {
		bmp->width = mz_load_little(header + WIDTH, 4);
		bmp->height = mz_load_little(header + HEIGHT, 4);
		bmp->depth = mz_load_little(header + DEPTH, 2);
	}

	/* A negative height says that the top row comes first. */
	bmp->top_down = bmp->height > INT32_MAX;
	if (bmp->top_down)
		bmp->height = 0 - bmp->height;
	if (bmp->width == 0 || bmp->width > INT32_MAX || bmp->height == 0)
		return refuse_corrupt(file, "its header has no size");
	return mz_pixels_fit(bmp->width, bmp->height, file->source->err) &&
	    mz_grid_fits(bmp->width, bmp->height, file->source->err);
}

static bool
depth_suits_compression(const struct file *file)
{
	static const uint64_t plain_depths[] = { 1, 2, 4, 8, 16, 24, 32 };
	const unsigned depth = file->bmp.depth;

	switch (file->compression) {
	case PLAIN:
		return mz_is_among(plain_depths, MZ_COUNT(plain_depths), depth);
	case RLE8:
		return depth == 8;
	case RLE4:
		return depth == 4;
	case BIT_FIELDS:
	case ALPHA_BIT_FIELDS:
		return depth == 16 || depth == 32;
	default:
		return false;
	}
}

static bool
find_compression(struct file *file)
{
	const uint32_t compression =
	    mz_load_little(file->header + COMPRESSION, 4);

	file->compression = compression;
	file->bmp.has_runs = compression == RLE4 || compression == RLE8;
	if (compression == JPEG || compression == PNG ||
	    (file->header_size == OS2_HEADER && compression > RLE4))
		return mz_refuse(file->source->err,
		    "the BMP has compression %lu, which cannot be "
		    "read: " MZ_CONVERT_ADVICE(MZ_CONVERT_COMMAND),
		    (unsigned long)compression);
	if (!depth_suits_compression(file))
		return mz_refuse(file->source->err,
		    "the BMP is corrupt: its header has %u bits a pixel with "
		    "compression %lu",
		    file->bmp.depth, (unsigned long)compression);
	return true;
}

static bool
has_adjacent_bits(uint32_t mask)
{
	const uint64_t low = mask == 0 ? 0 : mask >> mz_lowest_bit(mask);

	return (low & (low + 1)) == 0;
}

/* The masks follow an info header, just where later headers hold them. */
static bool
take_masks(struct file *file)
{
	static const uint32_t five_bits[MZ_BMP_CHANNELS] = { 0x7C00, 0x3E0,
		0x1F, 0 };
	static const uint32_t eight_bits[MZ_BMP_CHANNELS] = { 0xFF0000, 0xFF00,
		0xFF, 0xFF000000 };
	struct mz_bmp *bmp = &file->bmp;
	const uint32_t count = file->compression == ALPHA_BIT_FIELDS ? 4 : 3;

	if (file->compression == PLAIN) {
		memcpy(bmp->masks, bmp->depth == 16 ? five_bits : eight_bits,
		    sizeof bmp->masks);
		return true;
	}
	if (file->header_size == INFO_HEADER &&
	    !take_into(file, file->header + MASKS, 4 * count, "bit fields"))
		return false;
	for (size_t i = 0; i < MZ_BMP_CHANNELS; i++) {
		bmp->masks[i] = mz_load_little(file->header + MASKS + 4 * i, 4);
		if (!has_adjacent_bits(bmp->masks[i]))
			return refuse_corrupt(
			    file, "a bit field has a gap in it");
	}
	return true;
}

/* A palette that has no stated length is full, or ends where the rows begin. */
static bool
take_palette(struct file *file)
{
	struct mz_bmp *bmp = &file->bmp;
	const uint32_t entry_size = file->header_size == CORE_HEADER ? 3 : 4;
	uint32_t colors = mz_load_little(file->header + COLORS, 4);

	if (colors == 0 || colors > 1U << bmp->depth)
		colors = 1U << bmp->depth;
	while (
	    bmp->colors < colors && file->taken + entry_size <= file->rows_at) {
		uint8_t *rgb = bmp->palette[bmp->colors++];
		uint8_t entry[4];

		if (!take_into(file, entry, entry_size, "palette"))
			return false;
		for (unsigned i = 0; i < 3; i++)
			rgb[i] = entry[2 - i];
	}
	if (bmp->colors == 0)
		return refuse_corrupt(file, "it has no room for a palette");
	return true;
}

static bool
skip_to_rows(struct file *file)
{
	if (file->rows_at < file->taken)
		return refuse_corrupt(file, "its rows begin inside its header");
	for (; file->taken < file->rows_at; file->taken++)
		if (mz_source_byte(file->source) < 0)
			return mz_refuse(file->source->err,
			    "the BMP is cut short, before its first row");
	return true;
}

bool
mz_decode_bmp(struct mz_source *source, struct mz_image *image)
{
	struct file file = { .source = source, .taken = 2 };

	if (!mz_source_take(source, "BM"))
		return mz_refuse(
		    source->err, "it does not begin as a BMP does, with BM");
	mz_source_forget(source);
	if (!take_headers(&file))
		return false;
	if (!find_size(&file) || !find_compression(&file))
		return false;
	if (!(file.bmp.depth > 8 ? take_masks(&file) : take_palette(&file)))
		return false;
	if (!skip_to_rows(&file))
		return false;
	return mz_bmp_pixels(&file.bmp, source, &image->pixels);
}
