/* codec/jpeg/decoder.h: the state of a JPEG while it is being decoded, and the
 * stages that jpeg.c calls. The terms are those of the standard, ITU-T T.81. */
#ifndef MZ_CODEC_JPEG_DECODER_H
#define MZ_CODEC_JPEG_DECODER_H

#include "codec/decoders.h"

#define MZ_JPEG_LONGEST_CODE 16U
#define MZ_JPEG_MAX_SYMBOLS 256U

/* A code of up to this many bits is found with one look-up. */
#define MZ_JPEG_SHORT_CODE 10U

struct mz_jpeg_code {
	uint8_t length, symbol;
};

struct mz_jpeg_huffman {
	bool is_defined;

	/* The index is the next bits. A length of 0 means no short code. */
	struct mz_jpeg_code short_codes[1U << MZ_JPEG_SHORT_CODE];

	/* The codes of a length are consecutive, and so are their symbols. */
	struct mz_jpeg_code_range {
		uint32_t first_code, first_symbol, count;
	} ranges[MZ_JPEG_LONGEST_CODE + 1];
	uint8_t symbols[MZ_JPEG_MAX_SYMBOLS];
};

#define MZ_JPEG_BLOCK_SIDE 8U
#define MZ_JPEG_BLOCK_SIZE 64U
#define MZ_JPEG_MAX_COMPONENTS 4U
#define MZ_JPEG_TABLE_SLOTS 4U

/* Rows of samples are padded to a multiple of this, and processed this many at
 * a time so that compilers vectorise the loops. It is a multiple of a block's
 * side. */
#define MZ_JPEG_VECTOR 16U

/* A marker is a prefix byte and a code. Extra prefixes are fill. */
enum mz_jpeg_marker {
	MZ_JPEG_TEM = 0x01,
	MZ_JPEG_SOF_BASELINE = 0xC0,
	MZ_JPEG_SOF_EXTENDED = 0xC1,
	MZ_JPEG_SOF_PROGRESSIVE = 0xC2,
	MZ_JPEG_SOF_LOSSLESS = 0xC3,
	MZ_JPEG_DHT = 0xC4,
	MZ_JPEG_SOF_FIRST_HIERARCHICAL = 0xC5,
	MZ_JPEG_SOF_LAST_HIERARCHICAL = 0xC7,
	MZ_JPEG_SOF_FIRST_ARITHMETIC = 0xC9,
	MZ_JPEG_SOF_LAST_ARITHMETIC = 0xCF,
	MZ_JPEG_RST0 = 0xD0,
	MZ_JPEG_RST7 = 0xD7,
	MZ_JPEG_SOI = 0xD8,
	MZ_JPEG_EOI = 0xD9,
	MZ_JPEG_SOS = 0xDA,
	MZ_JPEG_DQT = 0xDB,
	MZ_JPEG_DNL = 0xDC,
	MZ_JPEG_DRI = 0xDD,
	MZ_JPEG_DHP = 0xDE,
	MZ_JPEG_APP_JFIF = 0xE0,
	MZ_JPEG_APP_EXIF = 0xE1,
	MZ_JPEG_APP_ADOBE = 0xEE,
	MZ_JPEG_APP_LAST = 0xEF,
	MZ_JPEG_SOF_JPEG_LS = 0xF7,
	MZ_JPEG_COM = 0xFE,
	MZ_JPEG_PREFIX = 0xFF
};

/* The steps are in the order of a block's rows, not in zigzag order. */
struct mz_jpeg_quantizer {
	bool is_defined;
	uint16_t steps[MZ_JPEG_BLOCK_SIZE];
};

struct mz_jpeg_component {
	uint8_t id, quantizer_slot;
	uint32_t across, down;	 /* the sampling factors */
	uint32_t width, height;	 /* in samples */
	uint32_t blocks_per_row; /* padded to whole MCUs and vectors */

	/* The component's first scan copies this from its slot. */
	struct mz_jpeg_quantizer quantizer;

	/* These say, in zigzag order, whether a scan has held each coefficient,
	 * and how many of its low bits are still to come. */
	bool is_begun[MZ_JPEG_BLOCK_SIZE];
	uint8_t bits_to_come[MZ_JPEG_BLOCK_SIZE];

	/* These belong to plane.c. */
	void *plane;
	uint32_t block_rows, block_row_cap;
};

struct mz_jpeg {
	struct mz_source *source;

	/* These come from the frame header, and are zero before it. */
	uint32_t width, height;
	uint32_t max_across, max_down; /* the largest sampling factors */
	bool is_progressive;
	size_t component_count;
	struct mz_jpeg_component components[MZ_JPEG_MAX_COMPONENTS];

	struct mz_jpeg_quantizer quantizers[MZ_JPEG_TABLE_SLOTS];
	struct mz_jpeg_huffman dc_tables[MZ_JPEG_TABLE_SLOTS];
	struct mz_jpeg_huffman ac_tables[MZ_JPEG_TABLE_SLOTS];
	uint32_t restart_interval; /* in MCUs, or 0 for none */
	unsigned scan_count;

	bool has_jfif, has_adobe;
	uint8_t adobe_transform;
	unsigned orientation; /* Exif's 1 to 8, or 0 if none was given */
};

/* Maps a coefficient's zigzag index, as in the file, to that in a block. */
extern const uint8_t mz_jpeg_zigzag[MZ_JPEG_BLOCK_SIZE];

/* These refuse the file, name the byte that was reached, and return false. */
bool mz_jpeg_corrupt(const struct mz_jpeg *jpeg, const char *why);
bool mz_jpeg_cut_short(const struct mz_jpeg *jpeg, const char *where);

/* Takes a marker, and any padding before it. Returns -1 at the end of the
 * input, and after a failure. */
int mz_jpeg_take_marker(const struct mz_jpeg *jpeg);

/* Decodes a scan into the planes of its components, given its header. It
 * refuses one that does not follow from the scans before it. */
bool mz_jpeg_take_scan(struct mz_jpeg *jpeg, struct mz_text header);

static inline uint32_t
mz_jpeg_divide_up(uint32_t number, uint32_t divisor)
{
	return (number + divisor - 1) / divisor;
}

/* Reads the coded data of a scan, highest bit first. It starts out zeroed, but
 * for its source. The data stops at a marker or at the end of the input, and
 * zeros are read from there on, so a caller need check for an overrun, where
 * `count` is less than `padding`, only once a block. */
struct mz_jpeg_bits {
	struct mz_source *source;
	uint64_t word;	  /* the next bit is the highest */
	unsigned count;	  /* of the bits in the word */
	unsigned padding; /* zeros that were added after the data stopped */
};

/* One of the components that a scan holds. */
struct mz_jpeg_member {
	struct mz_jpeg_component *component;
	const struct mz_jpeg_huffman *dc_table, *ac_table;
	uint32_t across, down; /* its blocks in an MCU */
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

/* Adds to a block of coefficients that started out zeroed. It returns false if
 * the data is invalid, and leaves the caller to report that. */
bool mz_jpeg_take_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block);

/* A plane holds rows of samples. In a progressive file it holds blocks of
 * coefficients instead, until the last scan is over. Release a plane with
 * mz_free(). */

/* Makes a plane hold at least that many rows of blocks. New rows are zeroed. */
bool mz_jpeg_plane_extend(const struct mz_jpeg *jpeg,
    struct mz_jpeg_component *component, uint32_t block_rows);

/* Stores the samples of a block, whose place is counted in blocks. */
void mz_jpeg_plane_put(struct mz_jpeg_component *component, uint32_t x,
    uint32_t y, const int16_t *block);

/* Makes the picture, not yet turned, from planes that are whole. The pixels
 * must be empty, and stay so after a failure. */
bool mz_jpeg_compose(struct mz_jpeg *jpeg, struct mz_pixels *pixels);

static inline int16_t *
mz_jpeg_coefficients(
    const struct mz_jpeg_component *component, uint32_t x, uint32_t y)
{
	return (int16_t *)component->plane +
	    ((size_t)y * component->blocks_per_row + x) * MZ_JPEG_BLOCK_SIZE;
}

#endif
