#include "gen/mask/shape.h"

#include "gen/graph/layout.h"
#include "maze/flood.h"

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

bool
mz_mask_is_whole(const struct mz_grid *mask, struct mz_pos size, bool *is_whole,
    struct mz_error *err)
{
	struct mz_grid cells = { 0 };
	struct mz_pos first = { 0, 0 };
	bool ok = stretch(&cells, mask, size.x, size.y, err);

	*is_whole = ok && mz_grid_seek(&cells, &first);
	if (*is_whole) {
		ok = clear_piece(&cells, first, err);
		*is_whole = !mz_grid_seek(&cells, &first);
	}
	mz_grid_free(&cells);
	return ok;
}

/* The cells are mended as those of a graph of squares. */
static bool
mend(struct mz_grid *cells, struct mz_mending *mending, struct mz_error *err)
{
	struct mz_graph graph = { .tiling = &mz_square_tiling,
		.width = cells->width,
		.height = cells->height,
		.floors = 1 };
	const bool ok = mz_graph_measure(&graph, MZ_REFUSED, err) &&
	    mz_lay_cells_in_mask(&graph, cells, mending, err);

	mz_grid_clear_all(cells);
	for (uint32_t slot = 0; ok && slot < mz_slot_count(&graph); slot++)
		if (graph.open[slot] != 0)
			mz_grid_set(cells, mz_place_of(&graph, slot));
	mz_graph_free(&graph);
	return ok;
}

bool
mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    struct mz_pos size, struct mz_mending *mending, struct mz_error *err)
{
	struct mz_grid cells = { 0 };
	bool is_whole;
	bool ok = mz_grid_init(shape, 2 * (uint64_t)size.x + 1,
		      2 * (uint64_t)size.y + 1, err) &&
	    mz_mask_is_whole(mask, size, &is_whole, err) &&
	    stretch(&cells, mask, size.x, size.y, err);

	ok = ok && (is_whole || mend(&cells, mending, err));
	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(&cells, &pos);
	     pos.x++)
		mz_grid_set(shape, mz_cell_pos(pos.x, pos.y));

	/* Shrinking can lose a thin line, so the file may not be to blame. */
	if (err->status == MZ_REFUSED &&
	    (size.x < mask->width || size.y < mask->height))
		mz_putf(&err->message,
		    ", once shrunk from %lu by %lu to %lu by %lu cells",
		    (unsigned long)mask->width, (unsigned long)mask->height,
		    (unsigned long)size.x, (unsigned long)size.y);
	mz_grid_free(&cells);
	return ok;
}
