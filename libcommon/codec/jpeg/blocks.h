/* codec/jpeg/blocks.h: decodes what a scan says of one block. */
#ifndef MZ_CODEC_JPEG_BLOCKS_H
#define MZ_CODEC_JPEG_BLOCKS_H

#include "codec/jpeg/bits.h"

/* One of the components that a scan holds. */
struct mz_jpeg_member {
	struct mz_jpeg_component *component;
	const struct mz_jpeg_huffman *dc_table, *ac_table;
	int32_t last_dc;
};

struct mz_jpeg_scan {
	size_t member_count;
	struct mz_jpeg_member members[MZ_JPEG_MAX_COMPONENTS];

	/* The scan holds this band of coefficients, in zigzag order. It has all
	 * their bits down to `low_bit`, or that bit alone if it refines them.
	 */
	unsigned first, last, low_bit;
	bool refines;

	struct mz_jpeg_bits bits;
	uint32_t empty_bands; /* blocks to come that have no new coefficient */
};

/* These add to a block of coefficients that started out zeroed. They return
 * false if the data is impossible, and leave the caller to word that. */
bool mz_jpeg_sequential_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block);
bool mz_jpeg_progressive_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block);

#endif
