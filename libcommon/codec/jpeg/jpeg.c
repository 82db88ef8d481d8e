/* Reads a JPEG's markers and header segments from its signature to its end, and
 * ignores whatever comes after. The file may be sequential or progressive, with
 * Huffman codes and 8-bit samples. */
#include "codec/jpeg/decoder.h"

/* The signature is the SOI marker and the prefix of the next marker. */
#define SIGNATURE "\xFF\xD8\xFF"

/* A segment begins with its length, which counts these bytes too. */
#define LENGTH_SIZE 2U

#define FRAME_HEAD 6U
#define COMPONENT_SIZE 3U
#define MAX_SAMPLING 4U
#define ADOBE_TRANSFORM_AT 11U

static uint32_t
load16(const void *from)
{
	return (uint32_t)mz_load_number(from, 2, true);
}

/* Refuses a kind of JPEG that is valid but is not read. */
static bool
unsupported(const struct mz_jpeg *jpeg, const char *feature)
{
	return mz_refuse(jpeg->source->err,
	    "the JPEG uses %s, which cannot be read: " MZ_CONVERT_ADVICE(
		MZ_CONVERT_COMMAND),
	    feature);
}

static bool
take_component(struct mz_jpeg *jpeg, const uint8_t *bytes)
{
	const struct mz_jpeg_component component = { .id = bytes[0],
		.across = bytes[1] / 16U,
		.down = bytes[1] % 16U,
		.quantizer_slot = bytes[2] };

	if (component.across == 0 || component.across > MAX_SAMPLING ||
	    component.down == 0 || component.down > MAX_SAMPLING ||
	    component.quantizer_slot >= MZ_JPEG_TABLE_SLOTS)
		return mz_jpeg_corrupt(
		    jpeg, "the frame has an impossible component");
	jpeg->components[jpeg->component_count++] = component;
	jpeg->max_across = MZ_MAX(jpeg->max_across, component.across);
	jpeg->max_down = MZ_MAX(jpeg->max_down, component.down);
	return true;
}

static void
measure_component(
    const struct mz_jpeg *jpeg, struct mz_jpeg_component *component)
{
	const uint32_t per_vector = MZ_JPEG_VECTOR / MZ_JPEG_BLOCK_SIDE;
	const uint32_t blocks = component->across *
	    mz_jpeg_divide_up(
		jpeg->width, jpeg->max_across * MZ_JPEG_BLOCK_SIDE);

	component->width = mz_jpeg_divide_up(
	    jpeg->width * component->across, jpeg->max_across);
	component->height =
	    mz_jpeg_divide_up(jpeg->height * component->down, jpeg->max_down);
	component->blocks_per_row =
	    mz_jpeg_divide_up(blocks, per_vector) * per_vector;
}

static bool
take_frame(struct mz_jpeg *jpeg, struct mz_text segment)
{
	const uint8_t *bytes = (const uint8_t *)segment.at;
	const size_t count = segment.len >= FRAME_HEAD ? bytes[5] : 0;

	if (jpeg->component_count > 0)
		return mz_jpeg_corrupt(jpeg, "there is a second frame header");
	if (count == 0 || segment.len != FRAME_HEAD + COMPONENT_SIZE * count)
		return mz_jpeg_corrupt(
		    jpeg, "the frame header has the wrong length");
	if (bytes[0] == 12)
		return unsupported(jpeg, "12-bit samples");
	jpeg->height = load16(bytes + 1);
	jpeg->width = load16(bytes + 3);
	if (bytes[0] != 8 || jpeg->width == 0)
		return mz_jpeg_corrupt(
		    jpeg, "the frame describes no possible image");
	if (jpeg->height == 0)
		return unsupported(
		    jpeg, "a height that follows its data (DNL)");
	if (count == 2 || count > MZ_JPEG_MAX_COMPONENTS)
		return unsupported(jpeg, "other than 1, 3 or 4 components");
	for (size_t i = 0; i < count; i++)
		if (!take_component(
			jpeg, bytes + FRAME_HEAD + COMPONENT_SIZE * i))
			return false;
	for (size_t i = 0; i < count; i++)
		measure_component(jpeg, &jpeg->components[i]);
	return mz_pixels_fit(jpeg->width, jpeg->height, jpeg->source->err);
}

static bool
take_quantizers(struct mz_jpeg *jpeg, struct mz_text segment)
{
	while (segment.len > 0) {
		const uint8_t *bytes = (const uint8_t *)segment.at;
		const unsigned step_size = bytes[0] / 16U + 1;
		const size_t slot = bytes[0] % 16U;

		mz_text_skip(&segment, 1);
		if (step_size > 2 || slot >= MZ_JPEG_TABLE_SLOTS ||
		    segment.len < step_size * MZ_JPEG_BLOCK_SIZE)
			return mz_jpeg_corrupt(
			    jpeg, "a quantization table is impossible");
		for (size_t i = 0; i < MZ_JPEG_BLOCK_SIZE; i++)
			jpeg->quantizers[slot].steps[mz_jpeg_zigzag[i]] =
			    (uint16_t)mz_sample_at(bytes + 1, i, 8 * step_size);
		mz_text_skip(&segment, step_size * MZ_JPEG_BLOCK_SIZE);
		jpeg->quantizers[slot].is_defined = true;
	}
	return true;
}

/* A table is its kind and slot, its counts of codes, and its symbols. */
static bool
take_huffman_table(struct mz_jpeg *jpeg, struct mz_text *segment)
{
	const uint8_t *bytes = (const uint8_t *)segment->at;
	const size_t kind = bytes[0] / 16U, slot = bytes[0] % 16U;
	struct mz_jpeg_huffman *tables =
	    kind == 0 ? jpeg->dc_tables : jpeg->ac_tables;
	const uint8_t *counts = bytes + 1;
	size_t len = 1 + MZ_JPEG_LONGEST_CODE;

	if (kind > 1 || slot >= MZ_JPEG_TABLE_SLOTS || segment->len < len)
		return false;
	len += mz_jpeg_symbol_count(counts);
	if (segment->len < len)
		return false;
	mz_text_skip(segment, len);
	return mz_jpeg_huffman_build(
	    &tables[slot], counts, counts + MZ_JPEG_LONGEST_CODE);
}

static void
take_application_data(struct mz_jpeg *jpeg, int marker, struct mz_text segment)
{
	const uint8_t *bytes = (const uint8_t *)segment.at;
	const size_t len = segment.len;

	if (marker == MZ_JPEG_APP_JFIF && mz_text_take(&segment, "JFIF"))
		jpeg->has_jfif = true;
	if (marker == MZ_JPEG_APP_EXIF && mz_text_take(&segment, "Exif") &&
	    jpeg->orientation == 0)
		jpeg->orientation = mz_exif_orientation(bytes, len);
	if (marker == MZ_JPEG_APP_ADOBE && mz_text_take(&segment, "Adobe") &&
	    len > ADOBE_TRANSFORM_AT) {
		jpeg->has_adobe = true;
		jpeg->adobe_transform = bytes[ADOBE_TRANSFORM_AT];
	}
}

static bool
use_segment(struct mz_jpeg *jpeg, int marker, struct mz_text segment)
{
	if (marker == MZ_JPEG_SOF_LOSSLESS || marker == MZ_JPEG_SOF_JPEG_LS)
		return unsupported(jpeg, "lossless coding");
	if (marker >= MZ_JPEG_SOF_FIRST_ARITHMETIC &&
	    marker <= MZ_JPEG_SOF_LAST_ARITHMETIC)
		return unsupported(jpeg, "arithmetic coding");
	if (marker == MZ_JPEG_DHP ||
	    (marker >= MZ_JPEG_SOF_FIRST_HIERARCHICAL &&
		marker <= MZ_JPEG_SOF_LAST_HIERARCHICAL))
		return unsupported(jpeg, "hierarchical coding");
	switch (marker) {
	case MZ_JPEG_SOF_BASELINE:
	case MZ_JPEG_SOF_EXTENDED:
	case MZ_JPEG_SOF_PROGRESSIVE:
		jpeg->is_progressive = marker == MZ_JPEG_SOF_PROGRESSIVE;
		return take_frame(jpeg, segment);
	case MZ_JPEG_SOS:
		return mz_jpeg_take_scan(jpeg, segment);
	case MZ_JPEG_DQT:
		return take_quantizers(jpeg, segment);
	case MZ_JPEG_DHT:
		while (segment.len > 0)
			if (!take_huffman_table(jpeg, &segment))
				return mz_jpeg_corrupt(
				    jpeg, "a Huffman table is impossible");
		return true;
	case MZ_JPEG_DRI:
		if (segment.len != 2)
			return mz_jpeg_corrupt(
			    jpeg, "the restart interval has the wrong length");
		jpeg->restart_interval = load16(segment.at);
		return true;
	case MZ_JPEG_COM:
	case MZ_JPEG_DNL:
		return true;
	default:
		if (marker < MZ_JPEG_APP_JFIF || marker > MZ_JPEG_APP_LAST)
			return mz_jpeg_corrupt(
			    jpeg, "a marker is of no known kind");
		take_application_data(jpeg, marker, segment);
		return true;
	}
}

static bool
follow_marker(struct mz_jpeg *jpeg, int marker)
{
	struct mz_text segment;
	size_t len = LENGTH_SIZE;

	/* These have no segment. Some encoders end a scan with a restart. */
	if (marker == MZ_JPEG_TEM ||
	    (marker >= MZ_JPEG_RST0 && marker <= MZ_JPEG_RST7))
		return true;
	if (marker == MZ_JPEG_SOI)
		return mz_jpeg_corrupt(jpeg, "another image begins inside it");
	segment = mz_source_ahead(jpeg->source, LENGTH_SIZE);
	if (segment.len >= LENGTH_SIZE)
		len = load16(segment.at);
	if (len < LENGTH_SIZE)
		return mz_jpeg_corrupt(
		    jpeg, "a segment has an impossible length");
	segment =
	    (struct mz_text){ (const char *)mz_take_bytes(jpeg->source, len),
		    len };
	if (segment.at == NULL)
		return mz_jpeg_cut_short(jpeg, "in a header");
	mz_text_skip(&segment, LENGTH_SIZE);
	return use_segment(jpeg, marker, segment);
}

/* Whether each component has begun to come or, with `in_full`, has all come. */
static bool
has_components(const struct mz_jpeg *jpeg, bool in_full)
{
	for (size_t i = 0; i < jpeg->component_count; i++) {
		const struct mz_jpeg_component *component =
		    &jpeg->components[i];

		if (!component->is_begun[0])
			return false;
		for (size_t at = 0; in_full && at < MZ_JPEG_BLOCK_SIZE; at++)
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
			return has_components(jpeg, true) ||
			    mz_jpeg_cut_short(jpeg, "before its last scan");
		if (marker == MZ_JPEG_EOI)
			return has_components(jpeg, false) ||
			    mz_jpeg_corrupt(
				jpeg, "it ends before its last scan");
		if (!follow_marker(jpeg, marker))
			return false;
	}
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
	mz_jpeg_huffman_defaults(jpeg.dc_tables, jpeg.ac_tables);
	ok = follow_markers(&jpeg);
	for (size_t i = 0; jpeg.is_progressive && i < jpeg.component_count; i++)
		ok = ok &&
		    mz_jpeg_plane_transform(&jpeg.components[i], source->err);
	ok = ok && mz_jpeg_compose(&jpeg, &image->pixels);
	for (size_t i = 0; i < jpeg.component_count; i++)
		mz_free(jpeg.components[i].plane);
	return ok && mz_exif_turn(image, jpeg.orientation, source->err);
}
