/* codec/jpeg/file.h: the state of a JPEG while it is being decoded, and the
 * stages that jpeg.c calls. The terms are those of the standard, ITU-T T.81. */
#ifndef MZ_CODEC_JPEG_FILE_H
#define MZ_CODEC_JPEG_FILE_H

#include "base/source.h"
#include "codec/jpeg/huffman.h"
#include "codec/pixels.h"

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

	/* These belong to codec/jpeg/plane.h. */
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

/* The body of a marker segment, borrowed from the source. */
struct mz_jpeg_segment {
	const uint8_t *bytes;
	size_t len;
};

/* Maps a coefficient's zigzag index, as in the file, to its index in a
 * block. */
extern const uint8_t mz_jpeg_zigzag[MZ_JPEG_BLOCK_SIZE];

/* These refuse the file, name the byte that was reached, and return false. */
bool mz_jpeg_corrupt(const struct mz_jpeg *jpeg, const char *why);
bool mz_jpeg_cut_short(const struct mz_jpeg *jpeg, const char *where);

/* Refuses a kind of JPEG that is valid but is not read, and returns false. */
bool mz_jpeg_unsupported(const struct mz_jpeg *jpeg, const char *feature);

/* Takes a marker, and any padding before it. At the end of the input it
 * succeeds, and the marker is -1. */
bool mz_jpeg_take_marker(const struct mz_jpeg *jpeg, int *marker);

/* Decodes a scan into the planes of its components, given its header. It
 * refuses one that does not follow from the scans before it. */
bool mz_jpeg_take_scan(struct mz_jpeg *jpeg, struct mz_jpeg_segment header);

/* Makes the picture, not yet turned. Every component's plane must hold all
 * its samples. The pixels must be empty, and stay so after a failure. */
bool mz_jpeg_compose(const struct mz_jpeg *jpeg, struct mz_pixels *pixels);

static inline uint16_t
mz_jpeg_load16(const uint8_t *bytes)
{
	return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static inline uint32_t
mz_jpeg_divide_up(uint32_t number, uint32_t divisor)
{
	return (number + divisor - 1) / divisor;
}

#endif
