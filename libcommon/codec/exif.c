/* Finds the orientation in Exif data, and turns an image by it. */
#include "codec/decoders.h"

#define ORIENTATIONS 8U

/* After its name, Exif data is a TIFF file: a byte order, a magic number, and
 * the offset of a directory, which is a count and that many entries. */
#define NAME "Exif"
#define NAME_SIZE 6U
#define TIFF_MAGIC 42U
#define ENTRY_SIZE 12U
#define ORIENTATION_TAG 0x0112U
#define TYPE_LONG 4U

struct tiff {
	const uint8_t *bytes;
	size_t len;
	bool is_big_endian;
};

/* Returns the number of `size` bytes at an offset, or 0 past the end. */
static uint32_t
number_at(const struct tiff *tiff, uint64_t at, size_t size)
{
	if (at + size > tiff->len)
		return 0;
	return (uint32_t)mz_load_number(
	    tiff->bytes + at, size, tiff->is_big_endian);
}

unsigned
mz_exif_orientation(const uint8_t *bytes, size_t len)
{
	const size_t start =
	    len > NAME_SIZE && memcmp(bytes, NAME, strlen(NAME)) == 0 ?
	    NAME_SIZE :
	    0;
	const struct tiff tiff = { bytes + start, len - start,
		len > 0 && bytes[start] == 'M' };
	const uint64_t directory = number_at(&tiff, 4, 4);
	uint32_t count = number_at(&tiff, directory, 2);

	if (number_at(&tiff, 2, 2) != TIFF_MAGIC)
		return 0;

	/* An entry has a tag at 0, a type at 2, a count at 4, a value at 8. */
	for (uint64_t entry = directory + 2; count > 0 && entry < tiff.len;
	     entry += ENTRY_SIZE, count--) {
		const bool is_long =
		    number_at(&tiff, entry + 2, 2) == TYPE_LONG;
		const uint32_t value =
		    number_at(&tiff, entry + 8, is_long ? 4 : 2);

		if (number_at(&tiff, entry, 2) == ORIENTATION_TAG)
			return value <= ORIENTATIONS ? value : 0;
	}
	return 0;
}

/* The stored image is mirrored first, and then its axes are swapped. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_BOTH = FLIP_X | FLIP_Y, SWAP = 4 };
static const unsigned turns[ORIENTATIONS + 1] = { 0, 0, FLIP_X, FLIP_BOTH,
	FLIP_Y, SWAP, FLIP_Y | SWAP, FLIP_BOTH | SWAP, FLIP_X | SWAP };

/* Rows are moved this many at a time, so that turning them into columns still
 * writes whole cache lines. */
#define BAND_ROWS 64U

static inline struct mz_pos
swap_axes(unsigned turn, struct mz_pos pos)
{
	return turn & SWAP ? (struct mz_pos){ pos.y, pos.x } : pos;
}

/* Returns where a viewer shows a pixel of a stored image of that size. */
static inline struct mz_pos
shown_at(unsigned turn, struct mz_pos size, struct mz_pos pos)
{
	if (turn & FLIP_X)
		pos.x = size.x - 1 - pos.x;
	if (turn & FLIP_Y)
		pos.y = size.y - 1 - pos.y;
	return swap_axes(turn, pos);
}

static bool
turn_pixels(unsigned turn, struct mz_pixels *pixels, struct mz_error *err)
{
	const struct mz_pos size = { pixels->width, pixels->height };
	const struct mz_pos shown = swap_axes(turn, size);
	struct mz_pixels from = *pixels, to;

	if (from.rgb == NULL)
		return true;
	if (!mz_pixels_init(pixels, shown.x, shown.y, err))
		return false;
	to = *pixels;
	for (uint32_t top = 0; top < size.y; top += BAND_ROWS) {
		/* Each column of the band is taken from top to bottom. */
		foreach_pos (step, MZ_MIN(BAND_ROWS, size.y - top), size.x) {
			const struct mz_pos pos = { step.y, top + step.x };
			const struct mz_pos at = shown_at(turn, size, pos);

			memcpy(mz_pixel_at(&to, at.x, at.y),
			    mz_pixel_at(&from, pos.x, pos.y), 3);
		}
	}
	mz_free(from.rgb);
	return true;
}

static bool
turn_grid(unsigned turn, struct mz_grid *grid, struct mz_error *err)
{
	const struct mz_pos size = { grid->width, grid->height };
	const struct mz_pos shown = swap_axes(turn, size);
	struct mz_grid turned = { 0 };

	if (grid->words == NULL)
		return true;
	if (!mz_grid_init(&turned, shown.x, shown.y, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		mz_grid_set(&turned, shown_at(turn, size, pos));
	mz_grid_free(grid);
	*grid = turned;
	return true;
}

bool
mz_exif_turn(struct mz_image *image, unsigned orientation, struct mz_error *err)
{
	const unsigned turn = turns[orientation];

	if (turn == 0)
		return true;
	if (!mz_text_is(mz_text_in(&image->note), MZ_LAYERED_NOTE))
		image->note.len = 0;
	return turn_pixels(turn, &image->pixels, err) &&
	    turn_pixels(turn, &image->alpha, err) &&
	    turn_grid(turn, &image->light, err) &&
	    turn_grid(turn, &image->opaque, err);
}
