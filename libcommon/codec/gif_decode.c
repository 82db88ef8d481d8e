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
	uint32_t screen_width, screen_height;
	uint32_t left, top, width, height; /* of the frame */
	const struct pass *passes;
	uint8_t table[3 * MZ_PALETTE_SIZE];
	size_t colors;
	int transparent;	/* the index that is not drawn, or -1 */
	struct mz_sink indices; /* one for each pixel, in the file's order */
	struct mz_lzw lzw;
};

static void
reset(struct mz_lzw *lzw)
{
	lzw->next = lzw->clear + 2;
	lzw->previous = lzw->clear;
	lzw->width = mz_bit_length(lzw->clear);
}

void
mz_lzw_begin(struct mz_lzw *lzw, unsigned depth)
{
	*lzw = (struct mz_lzw){ .clear = 1U << depth };
	for (unsigned code = 0; code < lzw->clear; code++)
		lzw->strings[code] = (struct mz_lzw_string){
			.len = 1, .first = (uint8_t)code, .last = (uint8_t)code
		};
	reset(lzw);
}

/* The new string is the previous one and the first value of `code`, which may
 * be the new string's own code. */
static void
add_string(struct mz_lzw *lzw, unsigned code)
{
	const struct mz_lzw_string *before = &lzw->strings[lzw->previous];
	struct mz_lzw_string *added = &lzw->strings[lzw->next++];

	added->prefix = (uint16_t)lzw->previous;
	added->len = (uint16_t)(before->len + 1);
	added->first = before->first;
	added->last = lzw->strings[code].first;
	if (lzw->next == 1U << lzw->width && lzw->width < MAX_CODE_BITS)
		lzw->width++;
}

static void
put_string(const struct mz_lzw *lzw, unsigned code, struct mz_sink *out)
{
	const size_t len = lzw->strings[code].len;
	uint8_t *room = (uint8_t *)mz_sink_room(out, len);

	if (room == NULL)
		return;
	for (size_t i = len; i-- > 0; code = lzw->strings[code].prefix)
		room[i] = lzw->strings[code].last;
	out->len += len;
}

static bool
use_code(struct mz_lzw *lzw, unsigned code, struct mz_sink *out)
{
	const bool is_first = lzw->previous == lzw->clear;

	if (code == lzw->clear) {
		reset(lzw);
		return true;
	}
	if (code == lzw->clear + 1) {
		lzw->ended = true;
		return true;
	}
	if (code > lzw->next || (code == lzw->next && is_first))
		return false;
	if (!is_first && lzw->next < MZ_LZW_CODES)
		add_string(lzw, code);
	put_string(lzw, code, out);
	lzw->previous = code;
	return true;
}

bool
mz_lzw_feed(
    struct mz_lzw *lzw, uint8_t byte, struct mz_sink *out, size_t wanted)
{
	if (lzw->ended || out->len >= wanted)
		return true;
	lzw->bits |= (uint32_t)byte << lzw->bit_count;
	lzw->bit_count += 8;
	while (
	    lzw->bit_count >= lzw->width && !lzw->ended && out->len < wanted) {
		const unsigned code = lzw->bits & ((1U << lzw->width) - 1);

		lzw->bits >>= lzw->width;
		lzw->bit_count -= lzw->width;
		if (!use_code(lzw, code, out))
			return false;
	}
	return true;
}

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

/* An extension is sub-blocks, each a length and its data, up to an empty one.
 */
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
	struct mz_source *source = file->source;
	int block;

	while ((block = mz_source_byte(source)) != FRAME) {
		if (block < 0)
			return mz_refuse(source->err,
			    "the GIF is cut short, before its first frame");
		if (block == TRAILER)
			return mz_refuse(source->err, "the GIF has no frame");

		/* Some writers leave a stray zero after an extension. */
		if (block == 0)
			continue;
		if (block != EXTENSION)
			return mz_refuse(source->err,
			    "the GIF is corrupt: a block before its first "
			    "frame is of no known kind");
		if (!take_extension(file))
			return false;
	}
	return true;
}

static bool
take_frame_header(struct file *file)
{
	struct mz_error *err = file->source->err;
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
		    err, "the GIF is corrupt: its frame has no size");
	if (file->colors == 0)
		return mz_refuse(err, "the GIF has no colour table");
	file->screen_width =
	    MZ_MAX(file->screen_width, file->left + file->width);
	file->screen_height =
	    MZ_MAX(file->screen_height, file->top + file->height);
	return mz_pixels_fit(file->screen_width, file->screen_height, err);
}

/* Rows are counted in the order of the file. */
static bool
refuse_data(const struct file *file, const char *why)
{
	const size_t row =
	    MZ_MIN(file->indices.len / file->width + 1, file->height);

	return mz_refuse(file->source->err, "the GIF is %s, in row %zu of %lu",
	    why, row, (unsigned long)file->height);
}

static bool
take_frame_data(struct file *file)
{
	struct mz_source *source = file->source;
	struct mz_sink *indices = &file->indices;
	const size_t wanted = (size_t)file->width * file->height;
	const int depth = mz_source_byte(source);
	int len;

	if (depth < 0)
		return refuse_data(file, "cut short");
	if (depth < 2 || depth > 8)
		return mz_refuse(source->err,
		    "the GIF is corrupt: its frame's code size is not from 2 "
		    "to 8");
	mz_lzw_begin(&file->lzw, (unsigned)depth);
	while ((len = mz_source_byte(source)) > 0) {
		const size_t before = indices->len;

		for (; len > 0; len--) {
			const int byte = mz_source_byte(source);

			if (byte < 0)
				return refuse_data(file, "cut short");
			if (!mz_lzw_feed(
				&file->lzw, (uint8_t)byte, indices, wanted))
				return mz_sink_check(indices, source->err) &&
				    refuse_data(file,
					"corrupt: a code stands for nothing");
		}
		if (!mz_sink_check(indices, source->err))
			return false;
		if (indices->len > before)
			mz_source_renew(source);
	}
	if (len < 0 || indices->len < wanted)
		return refuse_data(file, "cut short");
	return true;
}

static bool
paint_row(const struct file *file, const uint8_t *indices, uint32_t y,
    struct mz_image *image)
{
	uint8_t *rgb = mz_pixel_at(&image->pixels, file->left, file->top + y);

	for (uint32_t x = 0; x < file->width; x++, rgb += 3) {
		if (indices[x] == file->transparent)
			continue;
		if (indices[x] >= file->colors)
			return mz_refuse(file->source->err,
			    "the GIF is corrupt: row %lu uses a colour that "
			    "its table lacks",
			    y + 1UL);
		memcpy(rgb, file->table + 3 * indices[x], 3);
		if (image->wants_alpha)
			memset(mz_pixel_at(&image->alpha, file->left + x,
				   file->top + y),
			    255, 3);
		if (image->wants_opaque)
			mz_grid_set(&image->opaque,
			    (struct mz_pos){ file->left + x, file->top + y });
	}
	return true;
}

static bool
paint_screen(const struct file *file, struct mz_image *image)
{
	struct mz_pixels *pixels = &image->pixels;
	struct mz_error *err = file->source->err;
	const uint8_t *indices = (const uint8_t *)file->indices.data;
	const size_t area = (size_t)file->screen_width * file->screen_height;

	if (!mz_undrawn_pixels_fit(
		area - (size_t)file->width * file->height, err) ||
	    !mz_pixels_init(
		pixels, file->screen_width, file->screen_height, err))
		return false;
	if (image->wants_opaque &&
	    !mz_grid_init(&image->opaque, pixels->width, pixels->height, err))
		return false;
	if (image->wants_alpha &&
	    !mz_pixels_init(&image->alpha, pixels->width, pixels->height, err))
		return false;
	memset(pixels->rgb, 255, 3 * area);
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
	struct file file = { .source = source, .transparent = -1 };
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
