#include "codec/jpeg/segments.h"

#include "codec/jpeg/exif.h"
#include "codec/pixels.h"

#define FRAME_HEAD 6U
#define COMPONENT_SIZE 3U
#define MAX_SAMPLING 4U
#define ADOBE_TRANSFORM_AT 11U

static void
skip(struct mz_jpeg_segment *segment, size_t len)
{
	segment->bytes += len;
	segment->len -= len;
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
	const uint32_t blocks = component->across *
	    mz_jpeg_divide_up(
		jpeg->width, jpeg->max_across * MZ_JPEG_BLOCK_SIDE);

	component->width = mz_jpeg_divide_up(
	    jpeg->width * component->across, jpeg->max_across);
	component->height =
	    mz_jpeg_divide_up(jpeg->height * component->down, jpeg->max_down);
	component->blocks_per_row =
	    mz_jpeg_round_up(blocks, MZ_JPEG_RUN / MZ_JPEG_BLOCK_SIDE);
}

static bool
take_frame(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment)
{
	const size_t count = segment.len >= FRAME_HEAD ? segment.bytes[5] : 0;

	if (jpeg->component_count > 0)
		return mz_jpeg_corrupt(jpeg, "there is a second frame header");
	if (count == 0 || segment.len != FRAME_HEAD + COMPONENT_SIZE * count)
		return mz_jpeg_corrupt(
		    jpeg, "the frame header has the wrong length");
	if (segment.bytes[0] == 12)
		return mz_jpeg_unsupported(jpeg, "12-bit samples");
	jpeg->height = mz_jpeg_load16(segment.bytes + 1);
	jpeg->width = mz_jpeg_load16(segment.bytes + 3);
	if (segment.bytes[0] != 8 || jpeg->width == 0)
		return mz_jpeg_corrupt(
		    jpeg, "the frame describes no possible image");
	if (jpeg->height == 0)
		return mz_jpeg_unsupported(
		    jpeg, "a height that follows its data (DNL)");
	if (count == 2 || count > MZ_JPEG_MAX_COMPONENTS)
		return mz_jpeg_unsupported(
		    jpeg, "other than 1, 3 or 4 components");
	for (size_t i = 0; i < count; i++)
		if (!take_component(
			jpeg, segment.bytes + FRAME_HEAD + COMPONENT_SIZE * i))
			return false;
	for (size_t i = 0; i < count; i++)
		measure_component(jpeg, &jpeg->components[i]);
	return mz_pixels_fit(jpeg->width, jpeg->height, jpeg->source->err);
}

static bool
take_quantizers(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment)
{
	while (segment.len > 0) {
		const size_t step_size = segment.bytes[0] / 16U + 1;
		const size_t slot = segment.bytes[0] % 16U;

		skip(&segment, 1);
		if (step_size > 2 || slot >= MZ_JPEG_TABLE_SLOTS ||
		    segment.len < step_size * MZ_JPEG_BLOCK_SIZE)
			return mz_jpeg_corrupt(
			    jpeg, "a quantization table is impossible");
		for (size_t i = 0; i < MZ_JPEG_BLOCK_SIZE; i++) {
			jpeg->quantizers[slot].steps[mz_jpeg_zigzag[i]] =
			    step_size == 1 ? segment.bytes[0] :
					     mz_jpeg_load16(segment.bytes);
			skip(&segment, step_size);
		}
		jpeg->quantizers[slot].is_defined = true;
	}
	return true;
}

/* A table is its kind and slot, its counts of codes, and its symbols. */
static bool
take_huffman_table(struct mz_jpeg *jpeg, struct mz_jpeg_segment *segment)
{
	const size_t kind = segment->bytes[0] / 16U,
		     slot = segment->bytes[0] % 16U;
	struct mz_jpeg_huffman *tables =
	    kind == 0 ? jpeg->dc_tables : jpeg->ac_tables;
	const uint8_t *counts = segment->bytes + 1;
	size_t len = 1 + MZ_JPEG_LONGEST_CODE;

	if (kind > 1 || slot >= MZ_JPEG_TABLE_SLOTS || segment->len < len)
		return false;
	len += mz_jpeg_symbol_count(counts);
	if (segment->len < len)
		return false;
	skip(segment, len);
	return mz_jpeg_huffman_build(
	    &tables[slot], counts, counts + MZ_JPEG_LONGEST_CODE);
}

static bool
take_huffman_tables(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment)
{
	while (segment.len > 0)
		if (!take_huffman_table(jpeg, &segment))
			return mz_jpeg_corrupt(
			    jpeg, "a Huffman table is impossible");
	return true;
}

static bool
take_restart_interval(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment)
{
	if (segment.len != 2)
		return mz_jpeg_corrupt(
		    jpeg, "the restart interval has the wrong length");
	jpeg->restart_interval = mz_jpeg_load16(segment.bytes);
	return true;
}

static bool
is_named(struct mz_jpeg_segment segment, const char *name)
{
	return segment.len >= strlen(name) &&
	    memcmp(segment.bytes, name, strlen(name)) == 0;
}

static void
take_application_data(
    struct mz_jpeg *jpeg, int marker, struct mz_jpeg_segment segment)
{
	if (marker == MZ_JPEG_APP_JFIF && is_named(segment, "JFIF"))
		jpeg->has_jfif = true;
	if (marker == MZ_JPEG_APP_EXIF && is_named(segment, "Exif") &&
	    jpeg->orientation == 0)
		jpeg->orientation =
		    mz_exif_orientation(segment.bytes, segment.len);
	if (marker == MZ_JPEG_APP_ADOBE && is_named(segment, "Adobe") &&
	    segment.len > ADOBE_TRANSFORM_AT) {
		jpeg->has_adobe = true;
		jpeg->adobe_transform = segment.bytes[ADOBE_TRANSFORM_AT];
	}
}

/* Returns the kind of coding that a marker begins, if it is one that is not
 * read, or else NULL. */
static const char *
unsupported_coding(int marker)
{
	if (marker == MZ_JPEG_SOF_LOSSLESS || marker == MZ_JPEG_SOF_JPEG_LS)
		return "lossless coding";
	if (marker >= MZ_JPEG_SOF_FIRST_ARITHMETIC &&
	    marker <= MZ_JPEG_SOF_LAST_ARITHMETIC)
		return "arithmetic coding";
	if (marker == MZ_JPEG_DHP ||
	    (marker >= MZ_JPEG_SOF_FIRST_HIERARCHICAL &&
		marker <= MZ_JPEG_SOF_LAST_HIERARCHICAL))
		return "hierarchical coding";
	return NULL;
}

bool
mz_jpeg_use_segment(
    struct mz_jpeg *jpeg, int marker, struct mz_jpeg_segment segment)
{
	const char *coding = unsupported_coding(marker);

	if (coding != NULL)
		return mz_jpeg_unsupported(jpeg, coding);
	switch (marker) {
	case MZ_JPEG_SOF_BASELINE:
	case MZ_JPEG_SOF_EXTENDED:
	case MZ_JPEG_SOF_PROGRESSIVE:
		jpeg->is_progressive = marker == MZ_JPEG_SOF_PROGRESSIVE;
		return take_frame(jpeg, segment);
	case MZ_JPEG_DQT:
		return take_quantizers(jpeg, segment);
	case MZ_JPEG_DHT:
		return take_huffman_tables(jpeg, segment);
	case MZ_JPEG_DRI:
		return take_restart_interval(jpeg, segment);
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
