#include "codec/checksum.h"

#define ADLER_PRIME 65521U

/* The most bytes that can be summed before 32 bits overflow. */
#define ADLER_RUN 5552U

/* These work out the CRC table for four bits at a time. */
#define BIT(c) ((c) >> 1 ^ ((c) % 2 ? 0xEDB88320U : 0U))
#define NIBBLE(c) BIT(BIT(BIT(BIT(c))))
#define FOUR(c) NIBBLE(c), NIBBLE((c) + 1U), NIBBLE((c) + 2U), NIBBLE((c) + 3U)

uint32_t
mz_crc32(uint32_t crc, struct mz_text bytes)
{
	static const uint32_t table[16] = { FOUR(0U), FOUR(4U), FOUR(8U),
		FOUR(12U) };

	crc = ~crc;
	for (size_t i = 0; i < bytes.len; i++) {
		crc ^= (uint8_t)bytes.at[i];
		crc = crc >> 4 ^ table[crc & 15];
		crc = crc >> 4 ^ table[crc & 15];
	}
	return ~crc;
}

uint32_t
mz_adler32(uint32_t adler, struct mz_text bytes)
{
	uint32_t low = adler & 0xFFFF, high = adler >> 16;

	while (bytes.len > 0) {
		size_t run = MZ_MIN(bytes.len, ADLER_RUN);

		for (size_t i = 0; i < run; i++) {
			low += (uint8_t)bytes.at[i];
			high += low;
		}
		low %= ADLER_PRIME;
		high %= ADLER_PRIME;
		mz_text_skip(&bytes, run);
	}
	return high << 16 | low;
}

void
mz_put_big32(struct mz_sink *sink, uint32_t value)
{
	for (unsigned shift = 32; shift > 0; shift -= 8)
		mz_putc(sink, (char)(value >> (shift - 8) & 0xFF));
}
