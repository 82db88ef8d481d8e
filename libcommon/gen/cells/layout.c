#include "gen/cells/layout.h"

#include "tiling/geometry.h"

/* Crumbs are at most this part of the cells. */
#define CRUMB_SHARE 5U

#define IN_PIECE 1U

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

/* Marks the cells of the first floor that are joined to one, and lists them. A
 * diagonal that depends on the points is not counted on. */
static bool
mark_piece(struct mz_graph *graph, struct mz_pos first, struct mz_list *piece,
    struct mz_error *err)
{
	const unsigned stride = graph->tiling->traits & MZ_HAS_POINTS ? 2 : 1;

	piece->count = 0;
	graph->open[mz_slot_of(graph, first)] |= IN_PIECE;
	if (!mz_list_push(piece, mz_node_at(first), err))
		return false;
	for (size_t i = 0; i < piece->count; i++) {
		for (unsigned side = 0; side < mz_side_up(graph);
		     side += stride) {
			struct mz_neighbor next;

			if (!mz_find_neighbor(graph, mz_pos_of(piece->items[i]),
				side, &next) ||
			    mz_open_sides(graph, next.place) != 0)
				continue;
			graph->open[mz_slot_of(graph, next.place)] |= IN_PIECE;
			if (!mz_list_push(piece, mz_node_at(next.place), err))
				return false;
		}
	}
	return true;
}

static bool
find_largest_piece(struct mz_graph *graph, struct mz_list *largest,
    uint64_t *cells, struct mz_error *err)
{
	struct mz_list piece = { 0 };
	bool ok = true;

	for (struct mz_pos cell = { 0, 0 }; ok && cell.y < graph->height;
	     cell.y++) {
		for (cell.x = 0; ok && cell.x < graph->width; cell.x++) {
			if (graph->open[mz_slot_of(graph, cell)] != MZ_IS_CELL)
				continue;
			ok = mark_piece(graph, cell, &piece, err);
			*cells += piece.count;
			if (piece.count > largest->count) {
				const struct mz_list smaller = *largest;

				*largest = piece;
				piece = smaller;
			}
		}
	}
	mz_free(piece.items);
	return ok;
}

bool
mz_lay_cells_in_mask(
    struct mz_graph *graph, const struct mz_grid *mask, struct mz_error *err)
{
	struct mz_list largest = { 0 };
	uint64_t cells = 0;
	bool ok;

	if (!mz_graph_make_places(graph, err))
		return false;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++)
		for (cell.x = 0; cell.x < mz_row_length(graph, cell.y);
		     cell.x++)
			if (is_in_mask(graph, mask, cell))
				put_cell(graph, cell, MZ_IS_CELL);
	ok = find_largest_piece(graph, &largest, &cells, err);
	memset(graph->open, 0, mz_slot_count(graph) * sizeof *graph->open);
	for (size_t i = 0; i < largest.count; i++)
		put_cell(graph, mz_pos_of(largest.items[i]), MZ_IS_CELL);
	mz_free(largest.items);
	if (ok && (cells == 0 || (cells - largest.count) * CRUMB_SHARE > cells))
		return mz_refuse(err,
		    "the shape is too fine for so few cells of a %s grid, and "
		    "falls "
		    "apart: make the maze larger",
		    graph->tiling->name);
	return ok;
}
