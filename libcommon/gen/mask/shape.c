#include "gen/mask/shape.h"

#include "gen/graph/layout.h"
#include "maze/flood.h"

/* The shapes that --shape names. */

#define MASK_WIDTH 1000U

const struct mz_named_shape mz_named_shapes[] = {
	{ "hexagon", "with a side at the top", MZ_HEXAGON },
	{ "triangle", "pointing up", MZ_TRIANGULAR },
	{ "circle", "round", MZ_CIRCLE },
	{ "heart", "two lobes over a point", MZ_HEART },
	{ "star", "with five points", MZ_STAR },
	{ "diamond", "a square on its corner", MZ_RHOMBUS },
	{ 0 },
};

/* Each shape is the same on both sides. These give the distances from its
 * middle between which it lies, so far down it, as shares of half its width. */
struct band {
	double inner, outer;
};

/* The lobes are circles, and the sides run from them to the point. */
static struct band
band_of_heart(double down)
{
	const double radius = 0.53, middle = 1 - radius, joint = 0.93,
		     height = 1.85;
	const double y = down * height, rise = y - radius;
	const double reach = sqrt(MZ_MAX(radius * radius - rise * rise, 0));
	const double at_joint = middle +
	    sqrt(radius * radius - (joint - radius) * (joint - radius));

	if (y > joint)
		return (struct band){ 0,
			at_joint * (height - y) / (height - joint) };
	return (struct band){ rise < 0 ? MZ_MAX(middle - reach, 0) : 0,
		middle + reach };
}

static double
between(double down, struct mz_point upper, struct mz_point lower)
{
	return mz_towards(upper, lower, (down - upper.y) / (lower.y - upper.y))
	    .x;
}

/* The star is plumper than a pentagram, to leave room for corridors. */
static struct band
band_of_star(double down)
{
	static const struct mz_point edge[] = { { 0, 0 }, { 0.32, 0.32 },
		{ 1, 0.382 }, { 0.52, 0.642 }, { 0.618, 1 } };
	static const struct mz_point crotch = { 0, 0.84 };
	size_t i = 1;

	while (i + 1 < MZ_COUNT(edge) && down > edge[i].y)
		i++;
	return (struct band){
		MZ_MAX(between(down, crotch, edge[MZ_COUNT(edge) - 1]), 0),
		between(down, edge[i - 1], edge[i])
	};
}

static struct band
band_of(enum mz_figure_shape shape, double down)
{
	const double from_middle = fabs(down - 0.5);

	switch (shape) {
	case MZ_HEART:
		return band_of_heart(down);
	case MZ_STAR:
		return band_of_star(down);
	case MZ_CIRCLE:
		return (struct band){ 0,
			2 * sqrt(0.25 - from_middle * from_middle) };
	case MZ_HEXAGON:
		return (struct band){ 0, 1 - from_middle };
	case MZ_RHOMBUS:
		return (struct band){ 0, 1 - 2 * from_middle };
	default:
		return (struct band){ 0, down };
	}
}

bool
mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err)
{
	static const uint32_t heights[] = { [MZ_HEXAGON] = 866,
		[MZ_TRIANGULAR] = 866,
		[MZ_CIRCLE] = 1000,
		[MZ_HEART] = 925,
		[MZ_STAR] = 951,
		[MZ_RHOMBUS] = 1000 };
	const uint32_t middle = MASK_WIDTH / 2;

	if (!mz_grid_init(mask, MASK_WIDTH, heights[shape], err))
		return false;
	for (uint32_t y = 0; y < mask->height; y++) {
		const struct band band =
		    band_of(shape, (y + 0.5) / mask->height);
		const uint32_t inner = (uint32_t)(band.inner * (middle - 1));
		const uint32_t outer =
		    (uint32_t)(band.outer * (middle - 1)) + 1;

		mz_row_fill(
		    mz_grid_row(mask, y), middle - outer, outer - inner);
		mz_row_fill(
		    mz_grid_row(mask, y), middle + inner, outer - inner);
	}
	return true;
}

/* Whether most of the pixels outside the silhouette are dark. */
static bool
has_dark_background(
    const struct mz_grid *dark, const struct mz_grid *silhouette)
{
	const uint64_t background =
	    (uint64_t)dark->width * dark->height - mz_grid_count(silhouette);
	uint64_t dark_background = 0;

	for (uint32_t y = 0; y < dark->height; y++)
		for (size_t i = 0; i < dark->stride; i++)
			dark_background += mz_popcount(mz_grid_row(dark, y)[i] &
			    ~mz_grid_row(silhouette, y)[i]);
	return 2 * dark_background > background;
}

/* The quarter allows for the grey edge of an anti-aliased shape, which is in
 * the silhouette but is not dark. */
void
mz_choose_image_shape(struct mz_grid *mask, const struct mz_grid *silhouette)
{
	bool is_dark;

	if (silhouette->words == NULL)
		return;
	is_dark = has_dark_background(mask, silhouette);
	if (is_dark)
		mz_grid_invert(mask);
	if (4 * mz_grid_count(mask) < 3 * mz_grid_count(silhouette)) {
		mz_grid_clear_all(mask);
		mz_grid_add(mask, silhouette);
	}
	if (is_dark)
		mz_grid_invert(mask);
}

/* The cells that a masked maze has. */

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
