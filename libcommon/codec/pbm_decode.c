/* Netpbm bitmaps: P1 with digits, P4 with packed bits. A 1 is dark. */
#include "base/bounds.h"
#include "codec/decoders.h"

static bool
is_blank(int byte)
{
	return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool
is_digit(int byte)
{
	return byte >= '0' && byte <= '9';
}

static bool
skip_comment(struct mz_source *source, struct mz_image *image)
{
	bool is_note = mz_source_take(source, "# " MZ_IMAGE_NOTE ":");
	int byte;

	for (size_t len = 0; (byte = mz_source_peek(source)) >= 0 &&
	     byte != '\n' && byte != '\r';
	     len++) {
		if (len > MZ_MAX_TEXT)
			return mz_refuse(source->err,
			    "a comment is longer than " MZ_TEXT_LIMIT);
		source->pos++;
		if (is_note)
			mz_putc(&image->note, (char)byte);
	}
	return true;
}

/* Skips blanks and comments, and returns the next byte without taking it. */
static int
peek_token(struct mz_source *source, struct mz_image *image)
{
	for (;;) {
		int byte = mz_source_peek(source);

		if (is_blank(byte))
			source->pos++;
		else if (byte != '#')
			return byte;
		else if (!skip_comment(source, image))
			return -1;
	}
}

static uint64_t
take_size(struct mz_source *source, struct mz_image *image)
{
	uint64_t size = 0;

	peek_token(source, image);
	while (is_digit(mz_source_peek(source)) && size <= MZ_MAX_SIDE)
		size = size * 10 + (unsigned)(mz_source_byte(source) - '0');
	return size;
}

static bool
take_row(struct mz_source *source, struct mz_image *image, bool packed,
    uint64_t height)
{
	struct mz_grid *light = &image->light;
	uint64_t *row = mz_grid_add_row(light, source->err);
	int byte = 0;

	if (row == NULL)
		return false;
	mz_source_renew(source);
	for (uint32_t x = 0; x < light->width; x++) {
		if (!packed)
			peek_token(source, image);
		if (!packed || x % 8 == 0)
			byte = mz_source_byte(source);
		if (byte < 0)
			return mz_refuse(source->err,
			    "the PBM is cut short, in row %lu of %llu",
			    (unsigned long)light->height,
			    (unsigned long long)height);
		if (!packed && byte != '0' && byte != '1')
			return mz_refuse(source->err,
			    "pixel %lu in row %lu of the PBM is not 0 or 1",
			    x + 1UL, (unsigned long)light->height);
		row[x / 64] |= (~(uint64_t)byte >> (packed ? 7 - x % 8 : 0) & 1)
		    << x % 64;
	}
	return true;
}

/* Takes P1 or P4. A blank or a comment must follow, and then a digit or the end
 * of the input, or the file is some other text that happens to begin so. */
static bool
take_signature(struct mz_source *source, struct mz_image *image, bool *packed)
{
	int next;

	*packed = mz_source_take(source, "P4");
	if (!*packed && !mz_source_take(source, "P1"))
		return false;
	next = mz_source_peek(source);
	if (!is_blank(next) && next != '#')
		return false;
	next = peek_token(source, image);
	return next < 0 || is_digit(next);
}

bool
mz_netpbm_is_next(struct mz_source *source)
{
	const size_t start = source->pos;
	struct mz_image unused = { 0 };
	bool packed;
	const bool found = take_signature(source, &unused, &packed);

	source->pos = start;
	mz_image_free(&unused);
	return found;
}

bool
mz_decode_pbm(struct mz_source *source, struct mz_image *image)
{
	uint64_t width, height;
	bool packed;

	if (!take_signature(source, image, &packed))
		return mz_refuse(source->err,
		    "it does not begin as a PBM does, with P1 or P4");
	image->is_bitmap = true;
	mz_source_forget(source);
	width = take_size(source, image);
	height = take_size(source, image);
	if (!mz_grid_fits(width, height, source->err))
		return false;
	if (mz_source_peek(source) == '#' && !skip_comment(source, image))
		return false;
	if (width == 0 || height == 0 || !is_blank(mz_source_byte(source)))
		return mz_refuse(
		    source->err, "the PBM header is cut short, or has no size");
	if (!mz_grid_init(&image->light, width, 0, source->err))
		return false;
	while (image->light.height < height)
		if (!take_row(source, image, packed, height))
			return false;
	if (peek_token(source, image) >= 0)
		return mz_refuse(source->err,
		    "the PBM goes on past its header's %llu by %llu pixels",
		    (unsigned long long)width, (unsigned long long)height);
	return true;
}
