/* Follows a JPEG's markers from its signature to its end, and ignores whatever
 * comes after. The file may be sequential or progressive, with Huffman codes
 * and 8-bit samples. Its pixels are turned as its Exif data asks. */
#include "codec/decoders.h"
#include "codec/jpeg/compose.h"
#include "codec/jpeg/plane.h"
#include "codec/jpeg/scan.h"
#include "codec/jpeg/segments.h"

/* The signature is the SOI marker and the prefix of the next marker. */
#define SIGNATURE "\xFF\xD8\xFF"

/* A segment begins with its length, which counts these bytes too. */
#define LENGTH_SIZE 2U

static bool
take_segment(const struct mz_jpeg *jpeg, struct mz_jpeg_segment *segment)
{
	struct mz_text ahead = mz_source_ahead(jpeg->source, LENGTH_SIZE);
	size_t len = LENGTH_SIZE;

	if (ahead.len >= LENGTH_SIZE)
		len = mz_jpeg_load16((const uint8_t *)ahead.at);
	if (len < LENGTH_SIZE)
		return mz_jpeg_corrupt(
		    jpeg, "a segment has an impossible length");
	ahead = mz_source_ahead(jpeg->source, len);
	if (ahead.len < len)
		return mz_jpeg_cut_short(jpeg, "in a header");
	segment->bytes = (const uint8_t *)ahead.at + LENGTH_SIZE;
	segment->len = len - LENGTH_SIZE;
	jpeg->source->pos += len;
	return true;
}

static bool
follow_marker(struct mz_jpeg *jpeg, int marker)
{
	struct mz_jpeg_segment segment = { NULL, 0 };
	struct mz_jpeg_scan scan = { 0 };

	/* These have no segment. Some encoders end a scan with a restart. */
	if (marker == MZ_JPEG_TEM ||
	    (marker >= MZ_JPEG_RST0 && marker <= MZ_JPEG_RST7))
		return true;
	if (marker == MZ_JPEG_SOI)
		return mz_jpeg_corrupt(jpeg, "another image begins inside it");
	if (!take_segment(jpeg, &segment))
		return false;
	if (marker != MZ_JPEG_SOS)
		return mz_jpeg_use_segment(jpeg, marker, segment);
	if (!mz_jpeg_scan_header(jpeg, segment, &scan))
		return false;
	return mz_jpeg_scan_data(jpeg, &scan);
}

static bool
has_every_component(const struct mz_jpeg *jpeg)
{
	for (size_t i = 0; i < jpeg->component_count; i++)
		if (!jpeg->components[i].is_begun[0])
			return false;
	return jpeg->component_count > 0;
}

static bool
has_every_bit(const struct mz_jpeg *jpeg)
{
	for (size_t i = 0; i < jpeg->component_count; i++) {
		const struct mz_jpeg_component *component =
		    &jpeg->components[i];

		for (size_t at = 0; at < MZ_JPEG_BLOCK_SIZE; at++)
			if (!component->is_begun[at] ||
			    component->bits_to_come[at] > 0)
				return false;
	}
	return jpeg->component_count > 0;
}

/* An encoder may choose never to send the finest detail, so a file that has its
 * EOI marker needs only some data for each component. A file without it must
 * have nothing left to send. */
static bool
follow_markers(struct mz_jpeg *jpeg)
{
	for (;;) {
		int marker;

		if (!mz_jpeg_take_marker(jpeg, &marker))
			return false;
		if (marker < 0)
			return has_every_bit(jpeg) ||
			    mz_jpeg_cut_short(jpeg, "before its last scan");
		if (marker == MZ_JPEG_EOI)
			return has_every_component(jpeg) ||
			    mz_jpeg_corrupt(
				jpeg, "it ends before its last scan");
		if (!follow_marker(jpeg, marker))
			return false;
	}
}

static bool
decode(struct mz_jpeg *jpeg, struct mz_pixels *pixels)
{
	mz_jpeg_huffman_defaults(jpeg->dc_tables, jpeg->ac_tables);
	if (!follow_markers(jpeg))
		return false;
	if (jpeg->is_progressive)
		for (size_t i = 0; i < jpeg->component_count; i++)
			if (!mz_jpeg_plane_transform(
				&jpeg->components[i], jpeg->source->err))
				return false;
	return mz_jpeg_compose(jpeg, pixels);
}

bool
mz_decode_jpeg(struct mz_source *source, struct mz_image *image)
{
	struct mz_jpeg jpeg = { .source = source };
	bool ok;

	if (!mz_source_take(source, SIGNATURE))
		return mz_refuse(source->err, "the JPEG signature is missing");
	source->pos--; /* The prefix is read again, with its marker. */
	image->recognized = true;
	mz_source_forget(source);
	ok = decode(&jpeg, &image->pixels);
	for (size_t i = 0; i < jpeg.component_count; i++)
		mz_free(jpeg.components[i].plane);
	return ok;
}
