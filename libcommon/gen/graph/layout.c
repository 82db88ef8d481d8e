#include "gen/graph/layout.h"

#include "maze/geometry.h"

static void
put_cell(struct mz_graph *graph, struct mz_pos cell, uint16_t value)
{
	for (; cell.y < graph->rows; cell.y += graph->height)
		graph->open[mz_slot_of(graph, cell)] = value;
}

bool
mz_lay_all_cells(struct mz_graph *graph, struct mz_error *err)
{
	if (!mz_graph_make_places(graph, err))
		return false;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++)
		for (cell.x = 0; cell.x < mz_row_length(graph, cell.y);
		     cell.x++)
			put_cell(graph, cell, MZ_IS_CELL);
	return true;
}

bool
mz_lay_cells_in_shape(struct mz_graph *graph, enum mz_figure_shape shape,
    uint32_t side, struct mz_error *err)
{
	if (!mz_graph_make_places(graph, err))
		return false;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++)
		for (cell.x = 0; cell.x < graph->width; cell.x++)
			if (graph->tiling->is_in_shape(shape, side, cell))
				put_cell(graph, cell, MZ_IS_CELL);
	return true;
}

/* Cells in rows and columns take the mask by those, as squares do. */
static bool
is_in_mask(const struct mz_graph *graph, const struct mz_grid *mask,
    struct mz_pos cell)
{
	struct mz_point share = { (cell.x + 0.5) / graph->width,
		(cell.y + 0.5) / graph->height };

	if (graph->ring_sizes != NULL) {
		struct mz_cell_outline outline;

		mz_outline_at(graph, cell, &outline);
		share = mz_along((struct mz_point){ 0, 0 }, outline.centre,
		    0.5 / graph->height);
	}
	return mz_grid_get(mask,
	    (struct mz_pos){ (uint32_t)(share.x * mask->width),
		(uint32_t)(share.y * mask->height) });
}

bool
mz_lay_cells_in_mask(struct mz_graph *graph, const struct mz_grid *mask,
    struct mz_mending *mending, struct mz_error *err)
{
	const uint32_t slots = graph->columns * graph->height;
	uint8_t *inside = mz_alloc(slots, 1, err);
	bool ok = inside != NULL && mz_lay_all_cells(graph, err);

	for (uint32_t slot = 0; ok && slot < slots; slot++)
		inside[slot] = graph->open[slot] != 0 &&
		    is_in_mask(graph, mask, mz_place_of(graph, slot));
	ok = ok && mz_mend_cells(graph, inside, mending, err);
	for (uint32_t slot = 0; ok && slot < slots; slot++)
		if (!inside[slot])
			put_cell(graph, mz_place_of(graph, slot), 0);
	mz_free(inside);
	return ok;
}
