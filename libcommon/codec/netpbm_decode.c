/* Netpbm's bitmaps, grey maps and pixel maps. P1, P2 and P3 are plain, with
 * their samples in decimal, and P4, P5 and P6 are the same in raw bytes. In a
 * bitmap a 1 is dark, and in the others a 0 is. */
#include "base/number.h"
#include "codec/decoders.h"

#define MAX_MAXVAL 65535U

static const struct kind {
	const char *name, *plain_magic, *raw_magic;
	unsigned channels; /* 0 in a bitmap */
} kinds[] = { { "PBM", "P1", "P4", 0 }, { "PGM", "P2", "P5", 1 },
	{ "PPM", "P3", "P6", 3 } };

struct file {
	struct mz_source *source;
	struct mz_error *err;
	struct mz_image *image;
	const struct kind *kind;
	bool is_raw;
	uint32_t width, height, maxval;
	unsigned long row; /* the one being read, counted from 1 */
};

static bool
is_blank(int byte)
{
	return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool
is_separator(int byte)
{
	return is_blank(byte) || byte == '#';
}

static bool
ends_line(int byte)
{
	return byte < 0 || byte == '\n' || byte == '\r';
}

/* Returns the byte that stands `at` bytes ahead, or -1 past the end. */
static int
byte_ahead(struct mz_source *source, size_t at)
{
	const struct mz_text ahead = mz_source_ahead(source, at + 1);

	return at < ahead.len ? (uint8_t)ahead.at[at] : -1;
}

/* Moves *at past any blanks and comments, and returns the byte there. If the
 * input ends with comments, which may be the rows of a maze, it returns '#'. */
static int
token_ahead(struct mz_source *source, size_t *at)
{
	for (bool met_comment = false;;) {
		const int byte = byte_ahead(source, *at);

		if (byte < 0 && met_comment)
			return '#';
		if (!is_separator(byte))
			return byte;
		met_comment |= byte == '#';
		++*at;
		while (byte == '#' && !ends_line(byte_ahead(source, *at)))
			++*at;
	}
}

/* Whether three equally long lines of 0 and 1 stand `at` bytes ahead. */
static bool
matrix_is_ahead(struct mz_source *source, size_t at)
{
	size_t first_len = 0;

	for (unsigned line = 0; line < 3; line++) {
		size_t len = 0;
		int byte;

		while (is_blank(byte_ahead(source, at)))
			at++;
		for (; !ends_line(byte = byte_ahead(source, at)); at++, len++)
			if (byte != '0' && byte != '1' && !is_blank(byte))
				return false;
		if (line == 0)
			first_len = len;
		if (len < 3 || len != first_len)
			return false;
	}
	return true;
}

/* Whether a width, a height and a maxval follow the magic number, as far as the
 * input goes. The numbers of a matrix under a title such as P2 do not count. */
static bool
three_numbers_follow(struct mz_source *source)
{
	size_t at = 2, first_line_end = 2;
	int byte = 0;

	for (unsigned i = 0; i < 3; i++) {
		byte = token_ahead(source, &at);
		if (!mz_is_digit(byte))
			return byte < 0;
		while (mz_is_digit(byte = byte_ahead(source, at)))
			at++;
	}
	if (byte >= 0 && !is_separator(byte))
		return false;
	while (first_line_end < at &&
	    !ends_line(byte_ahead(source, first_line_end)))
		first_line_end++;
	return first_line_end == at || !matrix_is_ahead(source, first_line_end);
}

bool
mz_netpbm_is_next(struct mz_source *source)
{
	const int digit =
	    byte_ahead(source, 0) == 'P' ? byte_ahead(source, 1) : -1;
	size_t at = 2;
	int byte;

	if (digit < '1' || digit > '6' || !is_separator(byte_ahead(source, at)))
		return false;
	if (digit != '1' && digit != '4')
		return three_numbers_follow(source);
	byte = token_ahead(source, &at);
	return byte < 0 || mz_is_digit(byte);
}

static bool
skip_comment(struct file *file)
{
	struct mz_source *source = file->source;
	const bool is_note = mz_source_take(source, "# " MZ_IMAGE_NOTE ":");
	int byte;

	for (size_t len = 0; !ends_line(byte = mz_source_peek(source)); len++) {
		if (len > MZ_MAX_TEXT)
			return mz_refuse(file->err,
			    "a comment is longer than " MZ_TEXT_LIMIT);
		source->pos++;
		if (is_note)
			mz_putc(&file->image->note, (char)byte);
	}
	return true;
}

/* Skips blanks and comments, and returns the next byte without taking it. */
static int
peek_token(struct file *file)
{
	for (;;) {
		const int byte = mz_source_peek(file->source);

		if (is_blank(byte))
			file->source->pos++;
		else if (byte != '#')
			return byte;
		else if (!skip_comment(file))
			return -1;
	}
}

/* Returns 0 if no number comes next. It stops once the number is past
 * MZ_MAX_SIDE, which is too large for any use. */
static uint32_t
take_number(struct file *file)
{
	struct mz_source *source = file->source;
	uint32_t number = 0;

	peek_token(file);
	while (mz_is_digit(mz_source_peek(source)) && number <= MZ_MAX_SIDE)
		number = number * 10 + (uint32_t)(mz_source_byte(source) - '0');
	return number;
}

static bool
take_header(struct file *file)
{
	struct mz_source *source = file->source;
	const char *name = file->kind->name;

	file->width = take_number(file);
	file->height = take_number(file);
	if (!mz_grid_fits(file->width, file->height, file->err))
		return false;
	file->maxval = file->image->is_bitmap ? 1 : take_number(file);
	if (mz_source_peek(source) == '#' && !skip_comment(file))
		return false;
	if (file->width == 0 || file->height == 0 ||
	    (file->maxval <= MAX_MAXVAL && !is_blank(mz_source_byte(source))))
		return mz_refuse(file->err,
		    "the %s header is cut short, or has no size", name);
	if (file->maxval == 0 || file->maxval > MAX_MAXVAL)
		return mz_refuse(file->err,
		    "the %s header's maxval is not from 1 to 65535", name);
	if (file->image->is_bitmap)
		return mz_grid_init(
		    &file->image->light, file->width, 0, file->err);
	file->image->pixels.width = file->width;
	return mz_pixels_fit(file->width, file->height, file->err);
}

static bool
refuse_cut_short(const struct file *file)
{
	return mz_refuse(file->err, "the %s is cut short, in row %lu of %lu",
	    file->kind->name, file->row, (unsigned long)file->height);
}

static bool
take_bit_row(struct file *file)
{
	uint64_t *row = mz_grid_add_row(&file->image->light, file->err);
	const bool is_raw = file->is_raw;
	int byte = 0;

	if (row == NULL)
		return false;
	for (uint32_t x = 0; x < file->width; x++) {
		if (!is_raw)
			peek_token(file);
		if (!is_raw || x % 8 == 0)
			byte = mz_source_byte(file->source);
		if (byte < 0)
			return refuse_cut_short(file);
		if (!is_raw && byte != '0' && byte != '1')
			return mz_refuse(file->err,
			    "pixel %lu in row %lu of the PBM is not 0 or 1",
			    x + 1UL, file->row);
		row[x / 64] |= (~(uint64_t)byte >> (is_raw ? 7 - x % 8 : 0) & 1)
		    << x % 64;
	}
	return true;
}

/* Takes one sample of the pixel in column x, and scales it to a byte. */
static bool
take_sample(struct file *file, uint32_t x, uint8_t *scaled)
{
	uint32_t sample = 0;

	if (file->is_raw) {
		for (uint32_t rest = file->maxval; rest > 0; rest >>= 8) {
			const int byte = mz_source_byte(file->source);

			if (byte < 0)
				return refuse_cut_short(file);
			sample = sample << 8 | (uint32_t)byte;
		}
	} else {
		const int byte = peek_token(file);

		if (byte < 0)
			return refuse_cut_short(file);
		sample = mz_is_digit(byte) ? take_number(file) : UINT32_MAX;
	}
	if (sample > file->maxval)
		return mz_refuse(file->err,
		    "pixel %lu in row %lu of the %s is not a number from 0 to "
		    "%lu",
		    x + 1UL, file->row, file->kind->name,
		    (unsigned long)file->maxval);
	*scaled = file->maxval == 255 ? (uint8_t)sample :
					mz_sample_to_byte(sample, file->maxval);
	return true;
}

static bool
take_sample_row(struct file *file)
{
	const unsigned channels = file->kind->channels;
	uint8_t *rgb;

	/* No row is allocated before it has a byte for each pixel. */
	if (mz_source_ahead(file->source, file->width).len < file->width)
		return refuse_cut_short(file);
	rgb = mz_pixels_add_row(&file->image->pixels, file->err);
	if (rgb == NULL)
		return false;
	for (uint32_t x = 0; x < file->width; x++, rgb += 3) {
		for (unsigned i = 0; i < channels; i++)
			if (!take_sample(file, x, &rgb[i]))
				return false;
		if (channels == 1)
			rgb[1] = rgb[2] = rgb[0];
	}
	return true;
}

/* Anything may follow a plain raster, but only another image a raw one. */
static bool
check_what_follows(struct file *file)
{
	if (peek_token(file) < 0 || !file->is_raw)
		return true;
	file->image->has_next = mz_netpbm_is_next(file->source);
	return file->image->has_next ||
	    mz_refuse(file->err,
		"the %s goes on past its header's %lu by %lu pixels",
		file->kind->name, (unsigned long)file->width,
		(unsigned long)file->height);
}

bool
mz_decode_netpbm(struct mz_source *source, struct mz_image *image)
{
	struct file file = { source, source->err, image, .kind = kinds };

	while (strcmp(file.kind->name, image->format) != 0)
		file.kind++;
	image->is_bitmap = file.kind->channels == 0;
	file.is_raw = mz_source_take(source, file.kind->raw_magic);
	if ((!file.is_raw && !mz_source_take(source, file.kind->plain_magic)) ||
	    !is_separator(mz_source_peek(source)))
		return mz_refuse(file.err,
		    "it does not begin as a %s does, with %s or %s",
		    file.kind->name, file.kind->plain_magic,
		    file.kind->raw_magic);
	mz_source_forget(source);
	if (!take_header(&file))
		return false;
	for (file.row = 1; file.row <= file.height; file.row++) {
		mz_source_renew(source);
		if (!(image->is_bitmap ? take_bit_row(&file) :
					 take_sample_row(&file)))
			return false;
	}
	return check_what_follows(&file);
}
