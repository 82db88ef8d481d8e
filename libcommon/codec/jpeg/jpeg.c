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

/* These are the tables of T.81's annex K, for luminance and for chrominance.
 * An AC table's 16-bit codes are left out: they go to all the other symbols, in
 * rising order. */
static const uint8_t default_dc_symbols[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
	11 };
static const struct default_tables {
	uint8_t dc_counts[MZ_JPEG_LONGEST_CODE];
	uint8_t ac_counts[MZ_JPEG_LONGEST_CODE];
	uint8_t ac_symbols[MZ_JPEG_MAX_SYMBOLS];
} defaults[] = {
	{ { 0, 1, 5, 1, 1, 1, 1, 1, 1 },
	    { 0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125 },
	    { 0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41,
		0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14, 0x32, 0x81,
		0x91, 0xA1, 0x08, 0x23, 0x42, 0xB1, 0xC1, 0x15, 0x52, 0xD1,
		0xF0, 0x24, 0x33, 0x62, 0x72, 0x82 } },
	{ { 0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
	    { 0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119 },
	    { 0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12,
		0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22, 0x32, 0x81, 0x08,
		0x14, 0x42, 0x91, 0xA1, 0xB1, 0xC1, 0x09, 0x23, 0x33, 0x52,
		0xF0, 0x15, 0x62, 0x72, 0xD1, 0x0A, 0x16, 0x24, 0x34, 0xE1,
		0x25, 0xF1 } },
};

/* `counts` has the number of codes of each length from 1 to 16. */
static size_t
count_symbols(const uint8_t *counts)
{
	size_t sum = 0;

	for (size_t i = 0; i < MZ_JPEG_LONGEST_CODE; i++)
		sum += counts[i];
	return sum;
}

/* Returns false if there are more codes than their lengths allow. Codes rise
 * with their length, so the short ones fill their table in order. */
static bool
build_huffman(struct mz_jpeg_huffman *table, const uint8_t *counts,
    const uint8_t *symbols)
{
	const size_t symbol_count = count_symbols(counts);
	struct mz_jpeg_code *next = table->short_codes;
	uint32_t code = 0, symbol = 0;

	if (symbol_count > MZ_JPEG_MAX_SYMBOLS)
		return false;
	memset(table, 0, sizeof *table);
	memcpy(table->symbols, symbols, symbol_count);
	for (uint8_t length = 1; length <= MZ_JPEG_LONGEST_CODE; length++) {
		const uint32_t count = counts[length - 1];
		const uint32_t copies = 1U << MZ_JPEG_SHORT_CODE >> length;

		if (code + count > UINT32_C(1) << length)
			return false;
		table->ranges[length] =
		    (struct mz_jpeg_code_range){ code, symbol, count };
		for (uint32_t i = 0; i < count * copies; i++)
			*next++ = (struct mz_jpeg_code){ length,
				symbols[symbol + i / copies] };
		code = 2 * (code + count);
		symbol += count;
	}
	table->is_defined = true;
	return true;
}

/* Frames of motion JPEG use these tables without defining them. An AC symbol is
 * a run of zeros and a size, and they have every run with sizes 1 to 10. */
static void
build_defaults(struct mz_jpeg *jpeg, size_t slot)
{
	struct default_tables own = defaults[slot];
	size_t count = count_symbols(own.ac_counts) -
	    own.ac_counts[MZ_JPEG_LONGEST_CODE - 1];

	for (int symbol = 0; symbol <= UINT8_MAX; symbol++)
		if (symbol % 16 >= 1 && symbol % 16 <= 10 &&
		    memchr(own.ac_symbols, symbol, count) == NULL)
			own.ac_symbols[count++] = (uint8_t)symbol;
	build_huffman(
	    &jpeg->dc_tables[slot], own.dc_counts, default_dc_symbols);
	build_huffman(&jpeg->ac_tables[slot], own.ac_counts, own.ac_symbols);
}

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

static void
measure_component(const struct mz_jpeg *jpeg, struct mz_jpeg_component *own)
{
	const uint32_t per_vector = MZ_JPEG_VECTOR / MZ_JPEG_BLOCK_SIDE;
	const uint32_t mcus = mz_jpeg_divide_up(
	    jpeg->width, jpeg->max_across * MZ_JPEG_BLOCK_SIDE);

	own->width =
	    mz_jpeg_divide_up(jpeg->width * own->across, jpeg->max_across);
	own->height =
	    mz_jpeg_divide_up(jpeg->height * own->down, jpeg->max_down);
	own->blocks_per_row =
	    mz_jpeg_divide_up(own->across * mcus, per_vector) * per_vector;
}

static bool
take_components(struct mz_jpeg *jpeg, const uint8_t *bytes, size_t count)
{
	for (size_t i = 0; i < count; i++, bytes += COMPONENT_SIZE) {
		const uint32_t across = bytes[1] / 16U, down = bytes[1] % 16U;

		if (across == 0 || down == 0 ||
		    MZ_MAX(across, down) > MAX_SAMPLING ||
		    bytes[2] >= MZ_JPEG_TABLE_SLOTS)
			return mz_jpeg_corrupt(
			    jpeg, "the frame has an impossible component");
		jpeg->components[jpeg->component_count++] =
		    (struct mz_jpeg_component){ .id = bytes[0],
			    .quantizer_slot = bytes[2],
			    across,
			    down };
		jpeg->max_across = MZ_MAX(jpeg->max_across, across);
		jpeg->max_down = MZ_MAX(jpeg->max_down, down);
	}
	for (size_t i = 0; i < count; i++)
		measure_component(jpeg, &jpeg->components[i]);
	return true;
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
	return take_components(jpeg, bytes + FRAME_HEAD, count) &&
	    mz_pixels_fit(jpeg->width, jpeg->height, jpeg->source->err);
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
	len += count_symbols(counts);
	if (segment->len < len)
		return false;
	mz_text_skip(segment, len);
	return build_huffman(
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
	segment.at = (const char *)mz_take_bytes(jpeg->source, len);
	segment.len = len;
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
	int marker;

	while (
	    (marker = mz_jpeg_take_marker(jpeg)) >= 0 && marker != MZ_JPEG_EOI)
		if (!follow_marker(jpeg, marker))
			return false;
	if (marker == MZ_JPEG_EOI)
		return has_components(jpeg, false) ||
		    mz_jpeg_corrupt(jpeg, "it ends before its last scan");
	return jpeg->source->err->status == MZ_OK &&
	    (has_components(jpeg, true) ||
		mz_jpeg_cut_short(jpeg, "before its last scan"));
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
	for (size_t slot = 0; slot < MZ_COUNT(defaults); slot++)
		build_defaults(&jpeg, slot);
	ok = follow_markers(&jpeg) && mz_jpeg_compose(&jpeg, &image->pixels);
	for (size_t i = 0; i < jpeg.component_count; i++)
		mz_free(jpeg.components[i].plane);
	return ok && mz_exif_turn(image, jpeg.orientation, source->err);
}
