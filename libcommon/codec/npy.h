/* codec/npy.h: the header of NumPy's .npy file, and our arrays' values. */
#ifndef MZ_CODEC_NPY_H
#define MZ_CODEC_NPY_H

#include "base/source.h"

enum mz_npy_value {
	MZ_NPY_FLOOR,
	MZ_NPY_WALL,
	MZ_NPY_START,
	MZ_NPY_GOAL,
	MZ_NPY_ROUTE,
	MZ_NPY_STAIRS_UP,
	MZ_NPY_STAIRS_DOWN,
	MZ_NPY_BOTH_STAIRS,
	MZ_NPY_MOUTH /* of a passage that wraps */
};

#define MZ_NPY_MAGIC "\x93NUMPY"

/* An array is `count` planes. They are stored one by one and row by row, or in
 * Fortran's order, in which the first index changes fastest. */
struct mz_npy_shape {
	uint64_t count, height, width;
	uint64_t floors; /* only for writing: over 1, it is a second axis */
	size_t item_size;
	char type; /* 'b' for booleans, 'u' or 'i' for integers, or 'f' */
	bool is_big_endian, is_fortran;
	bool is_stack; /* it has three dimensions, as ours have */
	uint64_t next; /* the plane that a reader has come to */
};

/* The items must be unsigned, and little-endian. */
void mz_put_npy_header(struct mz_sink *out, const struct mz_npy_shape *shape);

/* Takes what follows the magic, up to the data. An array of two dimensions is
 * one plane. */
bool mz_take_npy_header(struct mz_source *source, struct mz_npy_shape *shape);

double mz_npy_item(const struct mz_npy_shape *shape, const uint8_t *bytes);

#endif
