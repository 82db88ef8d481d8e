/* codec/checksum.h: the checksums of PNG and zlib, and the big-endian numbers
 * in which they are stored. */
#ifndef MZ_CODEC_CHECKSUM_H
#define MZ_CODEC_CHECKSUM_H

#include "base/text.h"

#define MZ_CRC_START 0U
#define MZ_ADLER_START 1U

/* Each continues a checksum from its start value, or from an earlier result. */
uint32_t mz_crc32(uint32_t crc, struct mz_text bytes);
uint32_t mz_adler32(uint32_t adler, struct mz_text bytes);

static inline uint32_t
mz_load_big32(const char *from)
{
	const uint8_t *b = (const uint8_t *)from;

	return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 |
	    (uint32_t)b[2] << 8 | b[3];
}

void mz_put_big32(struct mz_sink *sink, uint32_t value);

#endif
