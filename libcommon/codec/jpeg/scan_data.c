/* Walks a scan's minimum coded units (MCUs), and its restart markers. */
#include <stdio.h>

#include "codec/jpeg/plane.h"
#include "codec/jpeg/scan.h"

#define RESTART_MARKERS (MZ_JPEG_RST7 - MZ_JPEG_RST0 + 1U)

struct extent {
	uint32_t across, down;
};

/* In a scan of one component, an MCU is one block whatever the sampling. */
static struct extent
blocks_per_mcu(
    const struct mz_jpeg_scan *scan, const struct mz_jpeg_component *component)
{
	if (scan->member_count == 1)
		return (struct extent){ 1, 1 };
	return (struct extent){ component->across, component->down };
}

static struct extent
count_mcus(const struct mz_jpeg_scan *scan)
{
	const struct mz_jpeg_component *component = scan->members[0].component;
	const struct extent blocks = blocks_per_mcu(scan, component);

	return (struct extent){ mz_jpeg_divide_up(component->width,
				    blocks.across * MZ_JPEG_BLOCK_SIDE),
		mz_jpeg_divide_up(
		    component->height, blocks.down * MZ_JPEG_BLOCK_SIDE) };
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

/* Words the failure of an MCU. Zeros past the end of the data may themselves
 * be impossible, so the end is blamed first. */
static bool
bad_mcu(const struct mz_jpeg *jpeg, const struct mz_jpeg_bits *bits)
{
	if (bits->padding > 0 && mz_source_ahead(jpeg->source, 2).len < 2)
		return cut_short(jpeg);
	if (mz_jpeg_bits_overran(bits))
		return bad_data(jpeg, "stops before its last block");
	return bad_data(jpeg, "has an impossible code");
}

static bool
take_block(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan,
    struct mz_jpeg_member *member, uint32_t x, uint32_t y)
{
	int16_t block[MZ_JPEG_BLOCK_SIZE];

	if (jpeg->is_progressive)
		return mz_jpeg_progressive_block(scan, member,
		    mz_jpeg_coefficients(member->component, x, y));
	memset(block, 0, sizeof block);
	if (!mz_jpeg_sequential_block(scan, member, block))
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
		const struct extent blocks =
		    blocks_per_mcu(scan, member->component);

		for (uint32_t y = 0; y < blocks.down; y++)
			for (uint32_t x = 0; x < blocks.across; x++)
				if (!take_block(jpeg, scan, member,
					column * blocks.across + x,
					row * blocks.down + y))
					return false;
	}
	return !mz_jpeg_bits_overran(&scan->bits);
}

/* JPEG has no checksum, so data that is left over is often the only sign of
 * damage. */
static bool
end_interval(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan)
{
	if (!mz_jpeg_bits_are_spent(&scan->bits) || scan->empty_bands > 0)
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
	if (!mz_jpeg_take_marker(jpeg, &marker))
		return false;
	if (marker < 0)
		return cut_short(jpeg);
	if (marker != MZ_JPEG_RST0 + (int)(earlier_restarts % RESTART_MARKERS))
		return bad_data(jpeg, "lacks a restart marker");
	scan->bits = (struct mz_jpeg_bits){ .source = jpeg->source };
	for (size_t i = 0; i < scan->member_count; i++)
		scan->members[i].last_dc = 0;
	return true;
}

static bool
extend_planes(const struct mz_jpeg *jpeg, const struct mz_jpeg_scan *scan,
    uint32_t mcu_rows)
{
	for (size_t i = 0; i < scan->member_count; i++) {
		struct mz_jpeg_component *component =
		    scan->members[i].component;

		if (!mz_jpeg_plane_extend(jpeg, component,
			mcu_rows * blocks_per_mcu(scan, component).down))
			return false;
	}
	return true;
}

bool
mz_jpeg_scan_data(const struct mz_jpeg *jpeg, struct mz_jpeg_scan *scan)
{
	const struct extent mcus = count_mcus(scan);
	const uint32_t interval = jpeg->restart_interval;
	uint32_t restarts = 0, since_restart = 0;

	scan->bits = (struct mz_jpeg_bits){ .source = jpeg->source };
	for (uint32_t row = 0; row < mcus.down; row++) {
		if (!extend_planes(jpeg, scan, row + 1))
			return false;
		for (uint32_t column = 0; column < mcus.across; column++) {
			if (interval > 0 && since_restart == interval) {
				if (!restart(jpeg, scan, restarts++))
					return false;
				since_restart = 0;
			}
			if (!take_mcu(jpeg, scan, column, row))
				return bad_mcu(jpeg, &scan->bits);
			since_restart++;
		}
		mz_source_renew(jpeg->source);
	}
	return end_interval(jpeg, scan);
}
