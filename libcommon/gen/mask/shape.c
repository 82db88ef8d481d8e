/* Masks of named shapes, and the cells that a mask gives to a square maze. */
#include "gen/mask/shape.h"

#include "maze/reach.h"

#define MASK_WIDTH 1000U

const struct mz_named_shape mz_named_shapes[] = {
	[MZ_HEXAGON] = { "hexagon", "with a side at the top", MZ_HEXAGON, 866 },
	[MZ_TRIANGULAR] = { "triangle", "pointing up", MZ_TRIANGULAR, 866 },
	[MZ_CIRCLE] = { "circle", "round", MZ_CIRCLE, 1000 },
	[MZ_HEART] = { "heart", "two lobes over a point", MZ_HEART, 925 },
	[MZ_STAR] = { "star", "with five points", MZ_STAR, 951 },
	[MZ_RHOMBUS] = { "diamond", "a square on its corner", MZ_RHOMBUS,
	    1000 },
	{ 0 },
};

/* Every shape is symmetric from left to right, so a row of it lies between two
 * distances from the middle, given as fractions of half its width. The
 * parameter `down` runs from 0 at the top to 1 at the bottom. */
struct span {
	double inner, outer;
};

/* The lobes are circles, and the sides run from them to the point. */
static struct span
span_of_heart(double down)
{
	const double radius = 0.53, joint = 0.93, height = 1.85;
	const double middle = 1 - radius, y = down * height, rise = y - radius;
	const double reach = sqrt(MZ_MAX(radius * radius - rise * rise, 0));
	const double at_joint = middle +
	    sqrt(radius * radius - (joint - radius) * (joint - radius));

	if (y > joint)
		return (struct span){ 0,
			at_joint * (height - y) / (height - joint) };
	return (struct span){ rise < 0 ? MZ_MAX(middle - reach, 0) : 0,
		middle + reach };
}

static double
x_on_line(double down, struct mz_point upper, struct mz_point lower)
{
	return mz_towards(upper, lower, (down - upper.y) / (lower.y - upper.y))
	    .x;
}

/* The star is plumper than a pentagram, to leave room for corridors. */
static struct span
span_of_star(double down)
{
	static const struct mz_point edge[] = { { 0, 0 }, { 0.32, 0.32 },
		{ 1, 0.382 }, { 0.52, 0.642 }, { 0.618, 1 } };
	const struct mz_point notch = { 0, 0.84 };
	size_t i = 1;

	while (i + 1 < MZ_COUNT(edge) && down > edge[i].y)
		i++;
	return (struct span){
		MZ_MAX(x_on_line(down, notch, edge[MZ_COUNT(edge) - 1]), 0),
		x_on_line(down, edge[i - 1], edge[i])
	};
}

static struct span
span_of(enum mz_figure_shape shape, double down)
{
	const double away = fabs(down - 0.5);

	switch (shape) {
	case MZ_HEART:
		return span_of_heart(down);
	case MZ_STAR:
		return span_of_star(down);
	case MZ_CIRCLE:
		return (struct span){ 0, 2 * sqrt(0.25 - away * away) };
	case MZ_HEXAGON:
		return (struct span){ 0, 1 - away };
	case MZ_RHOMBUS:
		return (struct span){ 0, 1 - 2 * away };
	default:
		return (struct span){ 0, down };
	}
}

bool
mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err)
{
	const uint32_t middle = MASK_WIDTH / 2;

	if (!mz_grid_init(mask, MASK_WIDTH, mz_named_shapes[shape].height, err))
		return false;
	for (uint32_t y = 0; y < mask->height; y++) {
		const struct span span =
		    span_of(shape, (y + 0.5) / mask->height);
		const uint32_t inner = (uint32_t)(span.inner * (middle - 1));
		const uint32_t end = (uint32_t)(span.outer * (middle - 1)) + 1;

		mz_row_fill(mz_grid_row(mask, y), middle - end, end - inner);
		mz_row_fill(mz_grid_row(mask, y), middle + inner, end - inner);
	}
	return true;
}

bool
mz_clip_to_disc(
    struct mz_grid *copy, const struct mz_grid *mask, struct mz_error *err)
{
	if (!mz_grid_copy(copy, mask, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(copy, &pos); pos.x++)
		if (fabs(2 * (pos.x + 0.5) / mask->width - 1) >
		    span_of(MZ_CIRCLE, (pos.y + 0.5) / mask->height).outer)
			mz_grid_clear(copy, pos);
	return true;
}

/* Scales a mask, taking for each cell the point under its centre, and says
 * whether the cells are connected. */
static bool
stretch(struct mz_grid *cells, const struct mz_grid *mask, struct mz_pos size,
    bool *is_connected, struct mz_error *err)
{
	if (!mz_grid_init(cells, size.x, size.y, err))
		return false;
	for (uint64_t y = 0; y < size.y; y++) {
		const uint64_t *from = mz_grid_row(
		    mask, (uint32_t)((2 * y + 1) * mask->height / size.y / 2));
		uint64_t *row = mz_grid_row(cells, (uint32_t)y);

		for (uint64_t x = 0; x < size.x; x++)
			if (mz_bit(
				from, (2 * x + 1) * mask->width / size.x / 2))
				mz_bit_set(row, x);
	}
	return mz_check_connected(cells, is_connected, err);
}

/* The repair works on graphs, so this goes through a graph of squares. */
static bool
repair_cells(
    struct mz_grid *cells, struct mz_mask_repair *repair, struct mz_error *err)
{
	struct mz_graph graph = { &mz_square_tiling, cells->width,
		cells->height, .floors = 1 };
	const bool ok = mz_graph_measure(&graph, MZ_REFUSED, err) &&
	    mz_lay_cells_in_mask(&graph, cells, repair, err);

	mz_grid_clear_all(cells);
	for (uint32_t slot = 0; ok && slot < mz_slot_count(&graph); slot++)
		if (graph.open[slot] != 0)
			mz_grid_set(cells, mz_place_of(&graph, slot));
	mz_graph_free(&graph);
	return ok;
}

bool
mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    struct mz_pos size, struct mz_mask_repair *repair, struct mz_error *err)
{
	struct mz_grid cells = { 0 };
	bool is_connected;
	const bool ok =
	    mz_grid_init(shape, 2ULL * size.x + 1, 2ULL * size.y + 1, err) &&
	    stretch(&cells, mask, size, &is_connected, err) &&
	    (is_connected || repair_cells(&cells, repair, err));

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

bool
mz_trim_to_symmetry(
    struct mz_grid *shape, enum mz_symmetry symmetry, struct mz_error *err)
{
	const struct mz_pos size = { shape->width / 2, shape->height / 2 };
	const uint64_t before = mz_grid_count(shape);
	struct mz_grid cells = { 0 };
	bool ok, is_connected;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(shape, &pos); pos.x++)
		if (!mz_grid_get(
			shape, mz_counterpart_of(shape, symmetry, pos)))
			mz_grid_clear(shape, pos);

	/* Shrinking the shape to its size in cells picks out just the cells. */
	ok = stretch(&cells, shape, size, &is_connected, err);
	mz_grid_free(&cells);
	if (!ok || (is_connected && before - mz_grid_count(shape) <= size.y))
		return ok;
	return mz_fail(err, MZ_USAGE,
	    "--symmetry needs a shape that is the same %s",
	    symmetry == MZ_ROTATED ? "upside down" :
				     "on its left and its right");
}
