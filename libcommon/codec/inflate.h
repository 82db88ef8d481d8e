/* codec/inflate.h: unpacks a zlib stream (RFC 1950) in constant memory. */
#ifndef MZ_CODEC_INFLATE_H
#define MZ_CODEC_INFLATE_H

#include "base/error.h"
#include "base/text.h"

/* No stream unpacks to more than this many times its size. */
#define MZ_MOST_INFLATION 1032U

/* Hands the data to `take` piece by piece, and stops if that returns false,
 * which it must do with an error recorded. The checksum is verified. */
bool mz_inflate(struct mz_text packed, bool (*take)(void *, struct mz_text),
    void *context, struct mz_error *err);

#endif
