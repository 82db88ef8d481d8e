/* codec/jpeg/jpeg.h: decodes a JPEG file into colour. */
#ifndef MZ_CODEC_JPEG_JPEG_H
#define MZ_CODEC_JPEG_JPEG_H

#include "codec/image.h"

/* Reads a sequential or progressive JPEG with Huffman codes and 8-bit samples,
 * and ignores whatever follows it. Only `recognized` and `pixels` are set, and
 * the pixels are turned as the file's Exif data asks.
 *
 * Failures go to the source's error. The source can still be rewound if the
 * file was not recognized. Free the image whether or not this succeeds. */
bool mz_decode_jpeg(struct mz_source *source, struct mz_image *image);

#endif
