/* codec/jpeg/entropy.h: Huffman decoding of the coefficients of one block, in
 * sequential and progressive scans. */
#ifndef MZ_CODEC_JPEG_ENTROPY_H
#define MZ_CODEC_JPEG_ENTROPY_H

#include "codec/jpeg/file.h"

/* Reads the coded data of a scan, highest bit first. It starts out zeroed, but
 * for its source. The data stops at a marker or at the end of the input, and
 * zeros are read from there on, so a caller need check for an overrun only once
 * a block. */
struct mz_jpeg_bits {
	struct mz_source *source;
	uint64_t word;	  /* the next bit is the highest */
	unsigned count;	  /* of the bits in the word */
	unsigned padding; /* zeros that were added after the data stopped */
};

static inline bool
mz_jpeg_bits_overran(const struct mz_jpeg_bits *bits)
{
	return bits->count < bits->padding;
}

/* Whether all that is unread in the word is the rest of a byte, and zeros. */
static inline bool
mz_jpeg_bits_are_spent(const struct mz_jpeg_bits *bits)
{
	return bits->word << bits->count % 8 == 0;
}

/* One of the components that a scan holds. */
struct mz_jpeg_member {
	struct mz_jpeg_component *component;
	const struct mz_jpeg_huffman *dc_table, *ac_table;
	int32_t dc_predictor;
};

struct mz_jpeg_scan {
	size_t member_count;
	struct mz_jpeg_member members[MZ_JPEG_MAX_COMPONENTS];

	/* The standard's Ss, Se and Al. The scan holds the coefficients from
	 * `first` to `last`, in zigzag order. It has all their bits down to
	 * `low_bit`, or that bit alone if it refines them. */
	unsigned first, last, low_bit;
	bool refines;

	struct mz_jpeg_bits bits;
	uint32_t eob_run; /* blocks left in an end-of-band run */
};

/* These add to a block of coefficients that started out zeroed. They return
 * false if the data is invalid, and leave the caller to report that. */
bool mz_jpeg_sequential_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block);
bool mz_jpeg_progressive_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block);

#endif
