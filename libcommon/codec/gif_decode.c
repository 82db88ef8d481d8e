/* Decodes the first frame of a GIF. As in a browser, the screen around the
 * frame is transparent, and grows if the frame does not fit on it. */
#include "codec/decoders.h"
#include "codec/gif.h"

#define MAX_CODE_BITS 12U

enum block { EXTENSION = 0x21, FRAME = 0x2C, TRAILER = 0x3B };
enum { GRAPHIC_CONTROL = 0xF9 };

/* These are bits in the flags of a screen, a frame or a graphic control. */
enum {
	HAS_TABLE = 0x80,
	INTERLACED = 0x40,
	TABLE_SIZE = 7,
	HAS_TRANSPARENT = 1
};

/* Each pass has a first row and a step down. A step of 0 ends a list. */
static const struct pass {
	uint32_t y, dy;
} interlaced[] = { { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 }, { 0, 0 } },
  in_order[] = { { 0, 1 }, { 0, 0 } };

struct file {
	struct mz_source *source;
	struct mz_error *err;
	uint32_t screen_width, screen_height;
	uint32_t left, top, width, height; /* of the frame */
	const struct pass *passes;
	uint8_t table[3 * MZ_PALETTE_SIZE];
	size_t colors;
	int transparent;	/* the index that is not drawn, or -1 */
	struct mz_sink indices; /* one for each pixel, in the file's order */
	/* The frame's data is codes, lowest bit first, in sub-blocks. */
	uint32_t bits;
	unsigned bit_count;
	int block_left; /* bytes; 0 after the last sub-block, or -1 at the end
			 */
	size_t
	    renewed_at; /* the count of indices when a sub-block last began */
};

static bool
take(struct file *file, uint8_t *to, size_t count, const char *part)
{
	return mz_take_image_part(file->source, to, count, "GIF", part);
}

/* A frame's own table takes the place of the screen's. */
static bool
take_table(struct file *file, unsigned flags)
{
	if (!(flags & HAS_TABLE))
		return true;
	file->colors = (size_t)2 << (flags & TABLE_SIZE);
	return take(file, file->table, 3 * file->colors, "colour table");
}

static bool
take_screen(struct file *file)
{
	uint8_t bytes[7];

	if (!take(file, bytes, sizeof bytes, "header"))
		return false;
	file->screen_width = mz_load_little(bytes, 2);
	file->screen_height = mz_load_little(bytes + 2, 2);
	return take_table(file, bytes[4]);
}

/* An extension is sub-blocks, each a length and data, up to an empty one. */
static bool
take_extension(struct file *file)
{
	bool is_control = mz_source_byte(file->source) == GRAPHIC_CONTROL;
	uint8_t len, bytes[UINT8_MAX];

	do {
		if (!take(file, &len, 1, "extensions") ||
		    !take(file, bytes, len, "extensions"))
			return false;
		if (is_control && len >= 4)
			file->transparent =
			    bytes[0] & HAS_TRANSPARENT ? bytes[3] : -1;
		is_control = false;
	} while (len > 0);
	return true;
}

static bool
find_frame(struct file *file)
{
	for (int block; (block = mz_source_byte(file->source)) != FRAME;) {
		if (block < 0)
			return mz_refuse(file->err,
			    "the GIF is cut short, before its first frame");
		if (block == TRAILER)
			return mz_refuse(file->err, "the GIF has no frame");

		/* Some writers leave a stray zero after an extension. */
		if (block != EXTENSION && block != 0)
			return mz_refuse(file->err,
			    "the GIF is corrupt: a block before its first "
			    "frame is of no known kind");
		if (block == EXTENSION && !take_extension(file))
			return false;
	}
	return true;
}

static bool
take_frame_header(struct file *file)
{
	uint8_t bytes[9];

	if (!take(file, bytes, sizeof bytes, "frame's header") ||
	    !take_table(file, bytes[8]))
		return false;
	file->left = mz_load_little(bytes, 2);
	file->top = mz_load_little(bytes + 2, 2);
	file->width = mz_load_little(bytes + 4, 2);
	file->height = mz_load_little(bytes + 6, 2);
	file->passes = bytes[8] & INTERLACED ? interlaced : in_order;
	if (file->width == 0 || file->height == 0)
		return mz_refuse(
		    file->err, "the GIF is corrupt: its frame has no size");
	if (file->colors == 0)
		return mz_refuse(file->err, "the GIF has no colour table");
	file->screen_width =
	    MZ_MAX(file->screen_width, file->left + file->width);
	file->screen_height =
	    MZ_MAX(file->screen_height, file->top + file->height);
	return mz_pixels_fit(
	    file->screen_width, file->screen_height, file->err);
}

/* Rows are counted in the order of the file. */
static bool
refuse_data(const struct file *file, const char *why)
{
	const size_t row =
	    MZ_MIN(file->indices.len / file->width + 1, file->height);

	return mz_refuse(file->err, "the GIF is %s, in row %zu of %lu", why,
	    row, (unsigned long)file->height);
}

/* Returns the next byte of the frame's data, or -1 if there is no more. */
static int
take_data_byte(struct file *file)
{
	const int byte =
	    file->block_left > 0 ? mz_source_byte(file->source) : -1;

	if (file->block_left > 0 && --file->block_left == 0) {
		if (file->indices.len > file->renewed_at)
			mz_source_renew(file->source);
		file->renewed_at = file->indices.len;
		file->block_left = mz_source_byte(file->source);
	}
	return byte;
}

static bool
take_code(struct file *file, unsigned width, unsigned *code)
{
	for (; file->bit_count < width; file->bit_count += 8) {
		const int byte = take_data_byte(file);

		if (byte < 0)
			return false;
		file->bits |= (uint32_t)byte << file->bit_count;
	}
	*code = file->bits & ((1U << width) - 1);
	file->bits >>= width;
	file->bit_count -= width;
	return true;
}

/* The stretch may reach into its own copy. */
static void
repeat(struct mz_sink *out, size_t from, size_t end)
{
	char *to = mz_sink_room(out, end - from);

	if (to == NULL)
		return;
	out->len += end - from;
	for (const char *data = out->data; from < end; from++)
		*to++ = data[from];
}

/* Decodes LZW. Each code makes a new string, which is its own output and the
 * index after that. So strings are stretches of the output, and one runs from
 * its start to the start of the next, inclusive. */
static bool
unpack(struct file *file, unsigned clear, size_t wanted)
{
	struct mz_sink *out = &file->indices;
	size_t starts[MZ_LZW_CODES + 1];
	unsigned last = clear + 1, code; /* the last code that has a meaning */

	while (out->len < wanted && out->error == 0 &&
	    take_code(
		file, MZ_MIN(mz_bit_length(last), MAX_CODE_BITS), &code) &&
	    code != clear + 1) {
		if (code > last)
			return refuse_data(
			    file, "corrupt: a code stands for nothing");
		if (last < MZ_LZW_CODES)
			starts[++last] = out->len;
		if (code == clear)
			last = clear + 1;
		else if (code < clear)
			mz_putc(out, (char)code);
		else
			repeat(out, starts[code], starts[code + 1] + 1);
	}
	return mz_sink_check(out, file->err);
}

static bool
take_frame_data(struct file *file)
{
	const size_t wanted = (size_t)file->width * file->height;
	const int depth = mz_source_byte(file->source);

	if (depth < 0)
		return refuse_data(file, "cut short");
	if (depth < 2 || depth > 8)
		return mz_refuse(file->err,
		    "the GIF is corrupt: its frame's code size is not from 2 "
		    "to 8");
	file->block_left = mz_source_byte(file->source);
	if (!unpack(file, 1U << depth, wanted))
		return false;
	while (file->block_left > 0)
		take_data_byte(file);
	if (file->block_left < 0 || file->indices.len < wanted)
		return refuse_data(file, "cut short");
	return true;
}

static bool
paint_row(const struct file *file, const uint8_t *indices, uint32_t y,
    struct mz_image *image)
{
	struct mz_pos at = { file->left, file->top + y };
	uint8_t *rgb = mz_pixel_at(&image->pixels, at.x, at.y);

	for (uint32_t x = 0; x < file->width; x++, at.x++, rgb += 3) {
		if (indices[x] == file->transparent)
			continue;
		if (indices[x] >= file->colors)
			return mz_refuse(file->err,
			    "the GIF is corrupt: row %lu uses a colour that "
			    "its table lacks",
			    y + 1UL);
		memcpy(rgb, file->table + 3 * indices[x], 3);
		if (image->wants_alpha)
			memset(mz_pixel_at(&image->alpha, at.x, at.y), 255, 3);
		if (image->wants_opaque)
			mz_grid_set(&image->opaque, at);
	}
	return true;
}

static bool
paint_screen(const struct file *file, struct mz_image *image)
{
	const uint32_t width = file->screen_width, height = file->screen_height;
	const size_t area = (size_t)width * height;
	const uint8_t *indices = (const uint8_t *)mz_text_in(&file->indices).at;
	struct mz_error *err = file->err;

	if (!mz_undrawn_pixels_fit(
		area - (size_t)file->width * file->height, err) ||
	    !mz_pixels_init(&image->pixels, width, height, err) ||
	    (image->wants_opaque &&
		!mz_grid_init(&image->opaque, width, height, err)) ||
	    (image->wants_alpha &&
		!mz_pixels_init(&image->alpha, width, height, err)))
		return false;
	memset(image->pixels.rgb, 255, 3 * area);
	for (const struct pass *pass = file->passes; pass->dy > 0; pass++) {
		for (uint32_t y = pass->y; y < file->height; y += pass->dy) {
			if (!paint_row(file, indices, y, image))
				return false;
			indices += file->width;
		}
	}
	return true;
}

bool
mz_decode_gif(struct mz_source *source, struct mz_image *image)
{
	struct file file = { source, source->err, .transparent = -1 };
	bool ok;

	if (!mz_source_take(source, "GIF87a") &&
	    !mz_source_take(source, "GIF89a"))
		return mz_refuse(source->err,
		    "it does not begin as a GIF does, with GIF87a or GIF89a");
	mz_source_forget(source);
	ok = take_screen(&file) && find_frame(&file) &&
	    take_frame_header(&file) && take_frame_data(&file) &&
	    paint_screen(&file, image);
	mz_sink_free(&file.indices);
	return ok;
}
