/* codec/deflate.h: packs a zlib stream (RFC 1950) in constant memory. */
#ifndef MZ_CODEC_DEFLATE_H
#define MZ_CODEC_DEFLATE_H

#include "base/error.h"
#include "base/text.h"

struct mz_deflater;

/* Write failures are left in `out`. The result is NULL if memory is short. */
struct mz_deflater *mz_deflate_begin(struct mz_sink *out, struct mz_error *err);
void mz_deflate(struct mz_deflater *z, struct mz_text data);

/* Ends the stream and frees the deflater. */
void mz_deflate_end(struct mz_deflater *z);

#endif
