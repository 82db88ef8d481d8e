#include "gen/shape.h"

#include "square/flood.h"

static bool
stretch(struct mz_grid *cells, const struct mz_grid *mask, uint32_t width,
    uint32_t height, struct mz_error *err)
{
	if (!mz_grid_init(cells, width, height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++) {
		const uint64_t *row = mz_grid_row(mask,
		    (uint32_t)((2 * (uint64_t)pos.y + 1) * mask->height /
			height / 2));

		for (pos.x = 0; pos.x < width; pos.x++)
			if (mz_bit(row,
				(2 * (uint64_t)pos.x + 1) * mask->width /
				    width / 2))
				mz_grid_set(cells, pos);
	}
	return true;
}

/* Clears the cells that can be reached from the first. */
static bool
clear_piece(struct mz_grid *cells, struct mz_pos first, struct mz_error *err)
{
	struct mz_flood flood;
	bool ok = mz_flood_init(&flood, cells, MZ_BY_POSITION, err) &&
	    mz_flood_source(&flood, first, err);

	for (; ok && flood.level.count > 0; ok = mz_flood_advance(&flood, err))
		for (size_t i = 0; i < flood.level.count; i++)
			mz_grid_clear(cells, mz_flood_pos(&flood, i));
	mz_flood_free(&flood);
	return ok;
}

/* Refuses cells that are not one connected piece. It clears the first piece. */
static bool
check_one_piece(struct mz_grid *cells, struct mz_error *err)
{
	struct mz_pos first = { 0, 0 }, other = first;

	if (!mz_grid_seek(cells, &first))
		return mz_refuse(err, "the mask has no cell inside it");
	if (!clear_piece(cells, first, err))
		return false;
	if (mz_grid_seek(cells, &other))
		return mz_refuse(err,
		    "the mask is in separate pieces: column %lu of row %lu is "
		    "not connected to column %lu of row %lu (cells touch by "
		    "their sides, not their corners)",
		    other.x + 1UL, other.y + 1UL, first.x + 1UL, first.y + 1UL);
	return true;
}

bool
mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    uint32_t width, uint32_t height, struct mz_error *err)
{
	struct mz_grid cells = { 0 };
	bool ok = mz_grid_init(shape, 2 * (uint64_t)width + 1,
		      2 * (uint64_t)height + 1, err) &&
	    stretch(&cells, mask, width, height, err);

	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(&cells, &pos);
	     pos.x++)
		mz_grid_set(shape, mz_cell_pos(pos.x, pos.y));
	ok = ok && check_one_piece(&cells, err);

	/* Shrinking can lose a thin line, so the file may not be to blame. */
	if (err->status == MZ_REFUSED &&
	    (width < mask->width || height < mask->height))
		mz_putf(&err->message,
		    ", once shrunk from %lu by %lu to %lu by %lu cells",
		    (unsigned long)mask->width, (unsigned long)mask->height,
		    (unsigned long)width, (unsigned long)height);
	mz_grid_free(&cells);
	return ok;
}
