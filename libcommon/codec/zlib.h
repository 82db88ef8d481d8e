/* codec/zlib.h: compresses and decompresses zlib streams (RFC 1950), in
 * constant memory. */
#ifndef MZ_CODEC_ZLIB_H
#define MZ_CODEC_ZLIB_H

#include "base/error.h"
#include "base/text.h"

/* No stream unpacks to more than this many times its size. */
#define MZ_MAX_INFLATION 1032U

/* Hands the data to `take` piece by piece, and stops if that returns false,
 * which it must do with an error recorded. The checksum is verified. */
bool mz_inflate(struct mz_text packed, bool (*take)(void *, struct mz_text),
    void *context, struct mz_error *err);

struct mz_deflater;

/* Write failures are left in `out`. The result is NULL if memory is short. */
struct mz_deflater *mz_deflate_begin(struct mz_sink *out, struct mz_error *err);
void mz_deflate(struct mz_deflater *z, struct mz_text data);

/* Ends the stream and frees the deflater. */
void mz_deflate_end(struct mz_deflater *z);

#endif
