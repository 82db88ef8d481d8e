#include "maze/marks.h"

#include <string.h>

/* patterns[b] has the marks of the eight positions whose bits are b. */
#define ONE(bits, i) ((bits) >> (i)&1 ? MZ_MARK_FLOOR : MZ_MARK_WALL)
#define EIGHT(b) \
	{ \
		ONE(b, 0), ONE(b, 1), ONE(b, 2), ONE(b, 3), ONE(b, 4), \
		    ONE(b, 5), ONE(b, 6), ONE(b, 7) \
	}
#define ROWS4(b) EIGHT(b), EIGHT((b) + 1), EIGHT((b) + 2), EIGHT((b) + 3)
#define ROWS16(b) ROWS4(b), ROWS4((b) + 4), ROWS4((b) + 8), ROWS4((b) + 12)
#define ROWS64(b) \
	ROWS16(b), ROWS16((b) + 16), ROWS16((b) + 32), ROWS16((b) + 48)
static const char patterns[256][8] = { ROWS64(0), ROWS64(64), ROWS64(128),
	ROWS64(192) };

void
mz_mark_walls(const uint64_t *row, uint32_t width, char *marks)
{
	for (uint32_t x = 0; x < width; x += 32) {
		uint64_t bits = row[x / 64] >> x % 64;

		memcpy(marks + x, patterns[bits & 0xFF], 8);
		memcpy(marks + x + 8, patterns[bits >> 8 & 0xFF], 8);
		memcpy(marks + x + 16, patterns[bits >> 16 & 0xFF], 8);
		memcpy(marks + x + 24, patterns[bits >> 24 & 0xFF], 8);
	}
}

void
mz_mark_set(
    const struct mz_grid *set, uint32_t y, enum mz_mark mark, char *marks)
{
	for (size_t i = 0; i < set->stride; i++)
		for (uint64_t bits = mz_grid_row(set, y)[i]; bits != 0;
		     bits &= bits - 1)
			marks[i * 64 + mz_lowest_bit(bits)] = (char)mark;
}
