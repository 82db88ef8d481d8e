/* base/bounds.h: the documented limits, and how messages spell them. */
#ifndef MZ_BASE_BOUNDS_H
#define MZ_BASE_BOUNDS_H

#include <stdint.h>

#define MZ_MAX_SIDE_CELLS 1000000U
#define MZ_MAX_SIDE (2 * MZ_MAX_SIDE_CELLS + 1)
#define MZ_MAX_CELLS (UINT64_C(1) << 30)
#define MZ_MAX_PIXELS (UINT64_C(1) << 34)
#define MZ_MAX_NESTING 512U
#define MZ_MAX_TEXT (1U << 20)
#define MZ_MAX_DIGITS 4300U
#define MZ_MAX_NOTES 10000U
#define MZ_MAX_PLACES 1000000U
#define MZ_MAX_KEYS 1000000U
#define MZ_MAX_LISTED_CELLS 10000000U

/* This stands for a count that is unknown or does not apply. JSON has null. */
#define MZ_NO_COUNT UINT64_MAX

/* No route is longer than the largest maze has positions. */
#define MZ_MAX_STEPS (5 * MZ_MAX_CELLS)

/* The most input that may be read with no row, step or pickup added to a maze.
 */
#define MZ_MAX_IDLE_BYTES (UINT64_C(64) << 20)

/* A converter's input and output may each be this large, which holds 48
 * megapixels uncompressed. One run of it may take this long, which is several
 * times what such a photograph needs. */
#define MZ_MAX_CONVERTED (UINT32_C(256) << 20)
#define MZ_MAX_CONVERTER_SECONDS 30

/* This fits the longest row in four-byte characters, and some stray spaces. */
#define MZ_MAX_LINE (4 * MZ_MAX_SIDE + 4096)

/* No picture of a maze has this many lines, even with a caption. */
#define MZ_MAX_LINES (MZ_MAX_SIDE + 1000)

#define MZ_SIDE_LIMIT \
	"the limit of 1,000,000 cells (2,000,001 positions) a side"
#define MZ_CELLS_LIMIT "the limit of 2^30 (1,073,741,824) cells"
#define MZ_PIXELS_LIMIT "the limit of 2,000,001 a side, or 2^34 in all"
#define MZ_TEXT_LIMIT "the limit of 1 MiB"
#define MZ_NOTES_LIMIT "the limit of 1 MiB or 10,000 notes"
#define MZ_PLACES_LIMIT "the limit of 1,000,000 goals, doors and boxes"
#define MZ_KEYS_LIMIT "the limit of 1,000,000 keys"
#define MZ_LISTED_CELLS_LIMIT "the limit of 10,000,000 listed cells"
#define MZ_IDLE_LIMIT "the limit of 64 MiB"
#define MZ_CONVERTED_LIMIT "the limit of 256 MiB"
#define MZ_CONVERTER_TIME_LIMIT "the limit of 30 seconds"

#endif
