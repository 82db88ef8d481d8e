/* Masks of named shapes and of images, and the cells that a mask gives to a
 * square maze. */
#include "gen/mask/shape.h"

#include <math.h>

#include "gen/symmetry.h"
#include "maze/flood.h"
#include "maze/search.h"

#define MASK_WIDTH 1000U

/* A maze for a page has about this many cells, and more if its strokes would be
 * under PRINTED_STROKE cells wide, up to a longer side of PRINTED_SIDE. */
#define PRINTED_CELLS 900.0
#define PRINTED_STROKE 4.0
#define PRINTED_SIDE 80.0

/* As shares of its shorter side: the widest pen of a line drawing, which is
 * under the stroke of a letter O, and half of the widest crack in its lines. */
#define WIDEST_PEN 0.09
#define CRACK 0.015

/* These are in pixels. A smaller picture is a plan of its cells. */
#define LEAST_DRAWING 24U
#define WIDEST_CRACK 64U

/* Filling a line drawing makes its area at least this many times as large. */
#define LEAST_ENCLOSED 1.6

const struct mz_named_shape mz_named_shapes[] = {
	{ "hexagon", "with a side at the top", MZ_HEXAGON },
	{ "triangle", "pointing up", MZ_TRIANGULAR },
	{ "circle", "round", MZ_CIRCLE },
	{ "heart", "two lobes over a point", MZ_HEART },
	{ "star", "with five points", MZ_STAR },
	{ "diamond", "a square on its corner", MZ_RHOMBUS },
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
	const double radius = 0.53, middle = 1 - radius, joint = 0.93,
		     height = 1.85;
	const double y = down * height, rise = y - radius;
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
	static const struct mz_point notch = { 0, 0.84 };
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
	const double from_middle = fabs(down - 0.5);

	switch (shape) {
	case MZ_HEART:
		return span_of_heart(down);
	case MZ_STAR:
		return span_of_star(down);
	case MZ_CIRCLE:
		return (struct span){ 0,
			2 * sqrt(0.25 - from_middle * from_middle) };
	case MZ_HEXAGON:
		return (struct span){ 0, 1 - from_middle };
	case MZ_RHOMBUS:
		return (struct span){ 0, 1 - 2 * from_middle };
	default:
		return (struct span){ 0, down };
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
		const struct span span =
		    span_of(shape, (y + 0.5) / mask->height);
		const uint32_t inner = (uint32_t)(span.inner * (middle - 1));
		const uint32_t outer =
		    (uint32_t)(span.outer * (middle - 1)) + 1;

		mz_row_fill(
		    mz_grid_row(mask, y), middle - outer, outer - inner);
		mz_row_fill(
		    mz_grid_row(mask, y), middle + inner, outer - inner);
	}
	return true;
}

/* Moves a mask's points into a new one of the given size. */
static bool
reframe(struct mz_grid *mask, struct mz_pos size, struct mz_pos shift,
    struct mz_error *err)
{
	struct mz_grid framed;

	if (!mz_grid_init(&framed, size.x, size.y, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(mask, &pos); pos.x++)
		mz_grid_set(&framed,
		    (struct mz_pos){ pos.x + shift.x, pos.y + shift.y });
	mz_grid_free(mask);
	*mask = framed;
	return true;
}

/* The mask must have something in it. */
static struct mz_pos
measure_box(const struct mz_grid *mask, struct mz_pos *corner)
{
	struct mz_pos least = { UINT32_MAX, UINT32_MAX }, most = { 0, 0 };

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(mask, &pos); pos.x++) {
		least = (struct mz_pos){ MZ_MIN(least.x, pos.x),
			MZ_MIN(least.y, pos.y) };
		most = (struct mz_pos){ MZ_MAX(most.x, pos.x), pos.y };
	}
	*corner = least;
	return (struct mz_pos){ most.x - least.x + 1, most.y - least.y + 1 };
}

bool
mz_crop_mask(struct mz_grid *mask, struct mz_error *err)
{
	struct mz_pos corner;
	const struct mz_pos size = measure_box(mask, &corner);

	return reframe(
	    mask, size, (struct mz_pos){ 0 - corner.x, 0 - corner.y }, err);
}

/* A long stroke's width is twice its area over its perimeter. */
double
mz_stroke_width(const struct mz_grid *mask)
{
	uint64_t perimeter = 0;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(mask, &pos); pos.x++)
		perimeter += MZ_DIRS - mz_popcount(mz_grid_ways(mask, pos));
	return 2.0 * (double)mz_grid_count(mask) / (double)perimeter;
}

double
mz_printable_scale(const struct mz_grid *mask)
{
	struct mz_pos corner;
	const struct mz_pos size = measure_box(mask, &corner);
	const double wanted = MZ_MAX(PRINTED_STROKE / mz_stroke_width(mask),
	    sqrt(PRINTED_CELLS / (double)mz_grid_count(mask)));

	return MZ_MIN(wanted, MZ_MIN(PRINTED_SIDE / MZ_MAX(size.x, size.y), 1));
}

/* Adds the points that are within so many steps of a mask. */
static bool
dilate(struct mz_grid *mask, uint32_t steps, struct mz_error *err)
{
	struct mz_grid before = { 0 };
	const bool ok = mz_grid_copy(&before, mask, err);

	for (; ok && steps > 0; steps--) {
		for (uint32_t y = 0; y < mask->height; y++) {
			uint64_t *row = mz_grid_row(mask, y);

			for (size_t i = 0; i < mask->stride; i++) {
				const struct mz_around set = mz_grid_around(
				    &before, mz_grid_row(&before, y) + i);

				row[i] |=
				    set.north | set.east | set.south | set.west;
			}
			mz_bit_clear(row, mask->width);
		}
		mz_grid_add(&before, mask);
	}
	mz_grid_free(&before);
	return ok;
}

/* Leaves only the points that are joined to the top left one. */
static bool
keep_outside(struct mz_grid *paper, struct mz_error *err)
{
	const struct mz_maze maze = { .grid = *paper };
	struct mz_search search;
	bool ok = mz_search_from(&search, &maze, 0, err);

	mz_grid_clear_all(paper);
	for (; ok && mz_level_size(&search) > 0;
	     ok = mz_search_advance(&search, err))
		for (size_t i = 0; i < mz_level_size(&search); i++)
			mz_grid_set(
			    paper, mz_pos_of(mz_level_node(&search, i)));
	mz_search_free(&search);
	return ok;
}

/* The lines are thickened to close their cracks, and the outside then grows
 * back by as much. */
static bool
fill_enclosed(struct mz_grid *mask, uint32_t crack, struct mz_error *err)
{
	const struct mz_pos size = { mask->width, mask->height };
	const uint32_t margin = crack + 1;

	if (!reframe(mask,
		(struct mz_pos){ size.x + 2 * margin, size.y + 2 * margin },
		(struct mz_pos){ margin, margin }, err) ||
	    !dilate(mask, crack, err))
		return false;
	mz_grid_invert(mask);
	if (!keep_outside(mask, err) || !dilate(mask, crack, err))
		return false;
	mz_grid_invert(mask);
	return reframe(
	    mask, size, (struct mz_pos){ 0 - margin, 0 - margin }, err);
}

bool
mz_fill_line_art(struct mz_grid *mask, struct mz_error *err)
{
	const double ink = (double)mz_grid_count(mask);
	struct mz_grid filled = { 0 };
	struct mz_pos corner, size;
	double side, pen;
	bool ok;

	if (ink == 0)
		return true;
	size = measure_box(mask, &corner);
	side = MZ_MIN(size.x, size.y);
	pen = mz_stroke_width(mask) / side;
	if (pen > WIDEST_PEN || side < LEAST_DRAWING)
		return true;
	ok = mz_grid_copy(&filled, mask, err) &&
	    fill_enclosed(
		&filled, (uint32_t)MZ_MIN(side * CRACK, WIDEST_CRACK), err);
	if (ok && (double)mz_grid_count(&filled) > LEAST_ENCLOSED * ink)
		mz_grid_add(mask, &filled);
	mz_grid_free(&filled);
	return ok;
}

bool
mz_surround_mask(struct mz_grid *mask, uint32_t margin, struct mz_error *err)
{
	const struct mz_pos size = { mask->width + 2 * margin,
		mask->height + 2 * margin };

	if (!reframe(mask, size, (struct mz_pos){ margin, margin }, err))
		return false;
	mz_grid_invert(mask);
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

/* Scales a mask, taking for each cell the point under its centre. */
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

/* The repair works on graphs, so this goes through a graph of squares. */
static bool
repair_cells(
    struct mz_grid *cells, struct mz_mask_repair *repair, struct mz_error *err)
{
	struct mz_graph graph = { .tiling = &mz_square_tiling,
		.width = cells->width,
		.height = cells->height,
		.floors = 1 };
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
	bool ok = mz_grid_init(shape, 2 * (uint64_t)size.x + 1,
		      2 * (uint64_t)size.y + 1, err) &&
	    stretch(&cells, mask, size.x, size.y, err) &&
	    mz_check_connected(&cells, &is_connected, err);

	ok = ok && (is_connected || repair_cells(&cells, repair, err));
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
	const uint32_t columns = shape->width / 2, rows = shape->height / 2;
	const uint64_t before = mz_grid_count(shape);
	struct mz_grid cells = { 0 };
	bool ok, is_connected;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(shape, &pos); pos.x++)
		if (!mz_grid_get(
			shape, mz_counterpart_of(shape, symmetry, pos)))
			mz_grid_clear(shape, pos);

	/* Shrinking the shape to its size in cells picks out just the cells. */
	ok = stretch(&cells, shape, columns, rows, err) &&
	    mz_check_connected(&cells, &is_connected, err);
	mz_grid_free(&cells);
	if (!ok)
		return false;
	if (is_connected && before - mz_grid_count(shape) <= rows)
		return true;
	return mz_fail(err, MZ_USAGE,
	    "--symmetry needs a shape that is the same %s",
	    symmetry == MZ_ROTATED ? "upside down" :
				     "on its left and its right");
}
