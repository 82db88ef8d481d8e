/* Decodes one scan. Its header is checked against the frame, the tables and the
 * earlier scans, and then its minimum coded units (MCUs) and restart markers
 * are read in order. */
#include <stdio.h>

#include "codec/jpeg/decoder.h"

/* A scan of a few bytes may visit every block, so their number bounds the work.
 * Encoders write about ten. */
#define MAX_SCANS 100U
#define MAX_LOW_BIT 13U
#define RESTART_MARKERS (MZ_JPEG_RST7 - MZ_JPEG_RST0 + 1U)

bool
mz_jpeg_corrupt(const struct mz_jpeg *jpeg, const char *why)
{
	const struct mz_source *source = jpeg->source;
	const uint64_t taken =
	    source->arrived - (source->held.len - source->pos);

	return mz_refuse(source->err, "the JPEG is corrupt near byte %llu: %s",
	    (unsigned long long)taken, why);
}

bool
mz_jpeg_cut_short(const struct mz_jpeg *jpeg, const char *where)
{
	return mz_refuse(jpeg->source->err,
	    "the JPEG is cut short after %llu bytes, %s",
	    (unsigned long long)jpeg->source->arrived, where);
}

int
mz_jpeg_take_marker(const struct mz_jpeg *jpeg)
{
	bool has_prefix = false;
	int byte = mz_source_byte(jpeg->source);

	/* The standard allows only 0xFF as fill, but cameras write zeros. */
	while (byte == 0)
		byte = mz_source_byte(jpeg->source);
	for (; byte == MZ_JPEG_PREFIX; byte = mz_source_byte(jpeg->source))
		has_prefix = true;
	if (byte >= 0 && (!has_prefix || byte == 0))
		mz_jpeg_corrupt(jpeg, "data stands where a marker should");
	return jpeg->source->err->status == MZ_OK ? byte : -1;
}

/* Returns false if the band is impossible. */
static bool
take_band(struct mz_jpeg_scan *scan, const uint8_t *bytes)
{
	const unsigned earlier_low_bit = bytes[2] / 16U;

	scan->first = bytes[0];
	scan->last = bytes[1];
	scan->low_bit = bytes[2] % 16U;
	scan->refines = earlier_low_bit != 0;
	if (scan->low_bit > MAX_LOW_BIT ||
	    (scan->refines && earlier_low_bit != scan->low_bit + 1))
		return false;
	if (scan->first == 0)
		return scan->last == 0;
	return scan->member_count == 1 && scan->first <= scan->last &&
	    scan->last < MZ_JPEG_BLOCK_SIZE;
}

static const struct mz_jpeg_huffman *
find_table(const struct mz_jpeg_huffman *tables, unsigned slot)
{
	if (slot >= MZ_JPEG_TABLE_SLOTS || !tables[slot].is_defined)
		return NULL;
	return &tables[slot];
}

static bool
choose_tables(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan,
    struct mz_jpeg_member *member, uint8_t slots)
{
	struct mz_jpeg_component *component = member->component;

	member->dc_table = find_table(jpeg->dc_tables, slots / 16U);
	member->ac_table = find_table(jpeg->ac_tables, slots % 16U);
	if ((scan->first == 0 && !scan->refines && member->dc_table == NULL) ||
	    (scan->last > 0 && member->ac_table == NULL))
		return mz_jpeg_corrupt(
		    jpeg, "a scan's Huffman table is missing");
	if (!component->quantizer.is_defined)
		component->quantizer =
		    jpeg->quantizers[component->quantizer_slot];
	return component->quantizer.is_defined ||
	    mz_jpeg_corrupt(jpeg, "a scan's quantization table is missing");
}

/* Records which coefficients and bits a scan adds. The DC terms must come
 * first: they cost at least a bit a block, so memory grows only with data. */
static bool
record_progress(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan,
    struct mz_jpeg_component *component)
{
	for (unsigned at = scan->first; at <= scan->last; at++) {
		const bool is_next = scan->refines ?
		    component->bits_to_come[at] == scan->low_bit + 1 :
		    !component->is_begun[at];

		if (!is_next || (at > 0 && !component->is_begun[0]))
			return mz_jpeg_corrupt(
			    jpeg, "a scan is repeated or out of order");
		component->is_begun[at] = true;
		component->bits_to_come[at] = (uint8_t)scan->low_bit;
	}
	return true;
}

/* The header is a count, two bytes for each member, and three for the band. */
static bool
take_header(
    struct mz_jpeg *jpeg, struct mz_text segment, struct mz_jpeg_scan *scan)
{
	bool is_taken[MZ_JPEG_MAX_COMPONENTS] = { false };
	const uint8_t *header = (const uint8_t *)segment.at;
	const size_t count = segment.len > 0 ? header[0] : 0;

	if (jpeg->component_count == 0)
		return mz_jpeg_corrupt(
		    jpeg, "a scan comes before the frame header");
	if (++jpeg->scan_count > MAX_SCANS)
		return mz_refuse(jpeg->source->err,
		    "the JPEG goes past the limit of %u scans", MAX_SCANS);
	if (count == 0 || count > jpeg->component_count ||
	    segment.len != 1 + 2 * count + 3)
		return mz_jpeg_corrupt(
		    jpeg, "a scan header has the wrong length");
	scan->member_count = count;
	/* Some encoders leave the band zero in a sequential scan. */
	scan->last = MZ_JPEG_BLOCK_SIZE - 1;
	if (jpeg->is_progressive && !take_band(scan, header + 1 + 2 * count))
		return mz_jpeg_corrupt(jpeg, "a scan has an impossible band");
	for (size_t i = 0; i < count; i++) {
		const uint8_t *bytes = header + 1 + 2 * i;
		struct mz_jpeg_member *member = &scan->members[i];
		size_t at = 0;

		/* Some encoders give all components one id. */
		while (at < jpeg->component_count &&
		    (jpeg->components[at].id != bytes[0] || is_taken[at]))
			at++;
		if (at == jpeg->component_count)
			return mz_jpeg_corrupt(
			    jpeg, "a scan names an unknown component");
		is_taken[at] = true;
		member->component = &jpeg->components[at];
		if (!choose_tables(jpeg, scan, member, bytes[1]) ||
		    !record_progress(jpeg, scan, member->component))
			return false;

		/* In a scan of one component, an MCU is one block. */
		member->across = count == 1 ? 1 : member->component->across;
		member->down = count == 1 ? 1 : member->component->down;
	}
	return true;
}

static bool
cut_short(const struct mz_jpeg *jpeg)
{
	char where[32];

	snprintf(where, sizeof where, "in scan %u", jpeg->scan_count);
	return mz_jpeg_cut_short(jpeg, where);
}

static bool
bad_data(const struct mz_jpeg *jpeg, const char *why)
{
	char cause[80];

	snprintf(cause, sizeof cause, "scan %u %s", jpeg->scan_count, why);
	return mz_jpeg_corrupt(jpeg, cause);
}

/* Reports why an MCU failed. The zeros that are read past the end of the data
 * may be an invalid code, so it checks for the end first. */
static bool
bad_mcu(const struct mz_jpeg *jpeg, const struct mz_jpeg_bits *bits)
{
	if (bits->padding > 0 && mz_source_ahead(jpeg->source, 2).len < 2)
		return cut_short(jpeg);
	if (bits->count < bits->padding)
		return bad_data(jpeg, "stops before its last block");
	return bad_data(jpeg, "has an impossible code");
}

static bool
take_block(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan,
    struct mz_jpeg_member *member, uint32_t x, uint32_t y)
{
	int16_t block[MZ_JPEG_BLOCK_SIZE];

	if (jpeg->is_progressive)
		return mz_jpeg_take_block(scan, member,
		    mz_jpeg_coefficients(member->component, x, y));
	memset(block, 0, sizeof block);
	if (!mz_jpeg_take_block(scan, member, block) || scan->eob_run > 0)
		return false;
	mz_jpeg_plane_put(member->component, x, y, block);
	return true;
}

static bool
take_mcu(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan, uint32_t column,
    uint32_t row)
{
	for (size_t i = 0; i < scan->member_count; i++) {
		struct mz_jpeg_member *member = &scan->members[i];

		for (uint32_t y = 0; y < member->down; y++)
			for (uint32_t x = 0; x < member->across; x++)
				if (!take_block(jpeg, scan, member,
					column * member->across + x,
					row * member->down + y))
					return false;
	}
	return scan->bits.count >= scan->bits.padding;
}

/* JPEG has no checksum, so data that is left over is often the only sign of
 * damage. Only the rest of a byte, and zeros, may be unread. */
static bool
end_interval(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan)
{
	if (scan->bits.word << scan->bits.count % 8 != 0 || scan->eob_run > 0)
		return bad_data(jpeg, "has more data than blocks");
	return true;
}

static bool
restart(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan,
    uint32_t earlier_restarts)
{
	int marker;

	if (!end_interval(jpeg, scan))
		return false;
	marker = mz_jpeg_take_marker(jpeg);
	if (marker < 0)
		return cut_short(jpeg);
	if (marker != MZ_JPEG_RST0 + (int)(earlier_restarts % RESTART_MARKERS))
		return bad_data(jpeg, "lacks a restart marker");
	scan->bits = (struct mz_jpeg_bits){ .source = jpeg->source };
	for (size_t i = 0; i < scan->member_count; i++)
		scan->members[i].dc_predictor = 0;
	return true;
}

static bool
take_data(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan)
{
	const struct mz_jpeg_member *members = scan->members;
	const uint32_t columns = mz_jpeg_divide_up(
	    members->component->width, members->across * MZ_JPEG_BLOCK_SIDE);
	const uint32_t rows = mz_jpeg_divide_up(
	    members->component->height, members->down * MZ_JPEG_BLOCK_SIDE);
	const uint32_t interval = jpeg->restart_interval;

	for (uint32_t row = 0, done = 0; row < rows; row++) {
		for (size_t i = 0; i < scan->member_count; i++)
			if (!mz_jpeg_plane_extend(jpeg, members[i].component,
				(row + 1) * members[i].down))
				return false;
		for (uint32_t column = 0; column < columns; column++, done++) {
			if (interval > 0 && done > 0 && done % interval == 0 &&
			    !restart(jpeg, scan, done / interval - 1))
				return false;
			if (!take_mcu(jpeg, scan, column, row))
				return bad_mcu(jpeg, &scan->bits);
		}
		mz_source_renew(jpeg->source);
	}
	return end_interval(jpeg, scan);
}

bool
mz_jpeg_take_scan(struct mz_jpeg *jpeg, struct mz_text header)
{
	struct mz_jpeg_scan scan = { .bits.source = jpeg->source };

	return take_header(jpeg, header, &scan) && take_data(jpeg, &scan);
}
