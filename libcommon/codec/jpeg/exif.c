#include "codec/jpeg/exif.h"

#include <stdbool.h>

/* After its name, Exif data is a TIFF file: a byte order, a magic number, and
 * the offset of a directory, which is a count and that many entries. */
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
	uint32_t number = 0;

	if (at + size > tiff->len)
		return 0;
	for (size_t i = 0; i < size; i++)
		number = number << 8 |
		    tiff->bytes[at + (tiff->is_big_endian ? i : size - 1 - i)];
	return number;
}

/* An entry has a tag at 0, a type at 2, a count at 4 and a value at 8. */
static unsigned
orientation_at(const struct tiff *tiff, uint64_t entry)
{
	const size_t size = number_at(tiff, entry + 2, 2) == TYPE_LONG ? 4 : 2;
	const uint32_t value = number_at(tiff, entry + 8, size);

	return value <= MZ_EXIF_ORIENTATIONS ? value : 0;
}

unsigned
mz_exif_orientation(const uint8_t *bytes, size_t len)
{
	struct tiff tiff;
	uint64_t directory;
	uint32_t count;

	if (len <= NAME_SIZE)
		return 0;
	tiff = (struct tiff){ bytes + NAME_SIZE, len - NAME_SIZE,
		bytes[NAME_SIZE] == 'M' };
	if (number_at(&tiff, 2, 2) != TIFF_MAGIC)
		return 0;
	directory = number_at(&tiff, 4, 4);
	count = number_at(&tiff, directory, 2);
	for (uint64_t entry = directory + 2; count > 0 && entry < tiff.len;
	     entry += ENTRY_SIZE, count--)
		if (number_at(&tiff, entry, 2) == ORIENTATION_TAG)
			return orientation_at(&tiff, entry);
	return 0;
}
