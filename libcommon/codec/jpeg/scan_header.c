/* Checks a scan's header against the frame, the tables and earlier scans. */
#include "codec/jpeg/scan.h"

/* A scan of a few bytes may visit every block, so their number bounds the work.
 * Encoders write about ten. */
#define MAX_SCANS 100U
#define MAX_LOW_BIT 13U

static bool
take_band(
    const struct mz_jpeg *jpeg, const uint8_t *bytes, struct mz_jpeg_scan *scan)
{
	const unsigned earlier_low_bit = bytes[2] / 16U;
	bool is_possible;

	/* Some encoders leave these bytes zero in a sequential scan. */
	if (!jpeg->is_progressive) {
		scan->last = MZ_JPEG_BLOCK_SIZE - 1;
		return true;
	}
	scan->first = bytes[0];
	scan->last = bytes[1];
	scan->low_bit = bytes[2] % 16U;
	scan->refines = earlier_low_bit != 0;
	if (scan->first == 0)
		is_possible = scan->last == 0;
	else
		is_possible = scan->member_count == 1 &&
		    scan->first <= scan->last &&
		    scan->last < MZ_JPEG_BLOCK_SIZE;
	if (!is_possible || scan->low_bit > MAX_LOW_BIT ||
	    (scan->refines && earlier_low_bit != scan->low_bit + 1))
		return mz_jpeg_corrupt(jpeg, "a scan has an impossible band");
	return true;
}

/* Some encoders give all components one id, so each is found only once. */
static struct mz_jpeg_component *
find_component(struct mz_jpeg *jpeg, uint8_t id, bool *is_taken)
{
	for (size_t i = 0; i < jpeg->component_count; i++) {
		if (jpeg->components[i].id == id && !is_taken[i]) {
			is_taken[i] = true;
			return &jpeg->components[i];
		}
	}
	return NULL;
}

static const struct mz_jpeg_huffman *
find_table(const struct mz_jpeg_huffman *tables, unsigned slot)
{
	return slot < MZ_JPEG_TABLE_SLOTS && tables[slot].is_defined ?
	    &tables[slot] :
	    NULL;
}

static bool
choose_tables(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan,
    struct mz_jpeg_member *member, uint8_t slots)
{
	struct mz_jpeg_component *component = member->component;
	const bool needs_dc = scan->first == 0 && !scan->refines;
	const bool needs_ac = scan->last > 0;

	member->dc_table = find_table(jpeg->dc_tables, slots / 16U);
	member->ac_table = find_table(jpeg->ac_tables, slots % 16U);
	if ((needs_dc && member->dc_table == NULL) ||
	    (needs_ac && member->ac_table == NULL))
		return mz_jpeg_corrupt(
		    jpeg, "a scan's Huffman table is missing");
	if (!component->quantizer.is_defined)
		component->quantizer =
		    jpeg->quantizers[component->quantizer_slot];
	if (!component->quantizer.is_defined)
		return mz_jpeg_corrupt(
		    jpeg, "a scan's quantization table is missing");
	return true;
}

/* The DC terms must come first. They cost at least a bit a block, so a plane
 * grows only as its data arrives. */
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
bool
mz_jpeg_scan_header(struct mz_jpeg *jpeg, struct mz_jpeg_segment segment,
    struct mz_jpeg_scan *scan)
{
	bool is_taken[MZ_JPEG_MAX_COMPONENTS] = { false };
	const size_t count = segment.len > 0 ? segment.bytes[0] : 0;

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
	if (!take_band(jpeg, segment.bytes + 1 + 2 * count, scan))
		return false;
	for (size_t i = 0; i < count; i++) {
		const uint8_t *bytes = segment.bytes + 1 + 2 * i;
		struct mz_jpeg_member *member = &scan->members[i];

		member->component = find_component(jpeg, bytes[0], is_taken);
		if (member->component == NULL)
			return mz_jpeg_corrupt(
			    jpeg, "a scan names an unknown component");
		if (!choose_tables(jpeg, scan, member, bytes[1]))
			return false;
		if (!record_progress(jpeg, scan, member->component))
			return false;
	}
	return true;
}
