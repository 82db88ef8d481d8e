/* codec/jpeg/scan.h: decodes a scan into the planes of its components. */
#ifndef MZ_CODEC_JPEG_SCAN_H
#define MZ_CODEC_JPEG_SCAN_H

#include "codec/jpeg/entropy.h"

/* Fills in a zeroed scan, and refuses one that does not follow from the scans
 * before it. It records in each component what the scan will add. */
bool mz_jpeg_scan_header(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment,
    struct mz_jpeg_scan *scan);

/* Takes the coded data that follows the header, up to the next marker. */
bool mz_jpeg_scan_data(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan);

#endif
