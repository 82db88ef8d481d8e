/* codec/jpeg/huffman.h: Huffman tables, laid out for decoding. */
#ifndef MZ_CODEC_JPEG_HUFFMAN_H
#define MZ_CODEC_JPEG_HUFFMAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

	/* The codes of each length are consecutive, and so are their symbols.
	 */
	struct mz_jpeg_code_range {
		uint32_t first_code, first_symbol, count;
	} ranges[MZ_JPEG_LONGEST_CODE + 1];
	uint8_t symbols[MZ_JPEG_MAX_SYMBOLS];
};

/* `counts` has the number of codes of each length from 1 to 16. This returns
 * their sum. */
size_t mz_jpeg_symbol_count(const uint8_t *counts);

/* Returns false if there are more codes than their lengths allow. */
bool mz_jpeg_huffman_build(struct mz_jpeg_huffman *table, const uint8_t *counts,
    const uint8_t *symbols);

/* Fills the first two slots of each kind with the standard's example tables,
 * which frames of motion JPEG use without defining them. */
void mz_jpeg_huffman_defaults(
    struct mz_jpeg_huffman *dc_tables, struct mz_jpeg_huffman *ac_tables);

/* Finds the code that 16 bits begin with, if it is not a short one. The length
 * is 0 if there is none. */
struct mz_jpeg_code mz_jpeg_long_code(
    const struct mz_jpeg_huffman *table, uint32_t bits);

#endif
