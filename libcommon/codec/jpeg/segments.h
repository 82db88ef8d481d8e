/* codec/jpeg/segments.h: the frame header, tables and notes between scans. */
#ifndef MZ_CODEC_JPEG_SEGMENTS_H
#define MZ_CODEC_JPEG_SEGMENTS_H

#include "codec/jpeg/file.h"

/* Records what a segment says. The segment must not be a scan's header. */
bool mz_jpeg_use_segment(
    struct mz_jpeg *jpeg, int marker, struct mz_jpeg_segment segment);

#endif
