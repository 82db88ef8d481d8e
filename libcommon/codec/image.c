#include "codec/image.h"

#include "codec/checksum.h"

uint32_t
mz_walls_checksum(const struct mz_grid *grid)
{
	uint32_t crc = MZ_CRC_START;

	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x += 64) {
			const size_t count =
			    MZ_MIN((grid->width - x + 7) / 8, 8);
			char bytes[8];

			for (size_t i = 0; i < count; i++)
				bytes[i] = (char)(row[x / 64] >> 8 * i & 0xFF);
			crc = mz_crc32(crc, (struct mz_text){ bytes, count });
		}
	}
	return crc;
}
