/* Finds the shape that an image shows, and crops, pads and measures masks. */
#include "gen/mask/shape.h"
#include "maze/reach.h"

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

struct box {
	struct mz_pos corner, size;
};

/* The box of an empty mask means nothing. */
static struct box
bounds_of(const struct mz_grid *mask)
{
	struct mz_pos least = { UINT32_MAX, UINT32_MAX }, end = { 0, 0 };

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(mask, &pos); pos.x++) {
		least.x = MZ_MIN(least.x, pos.x);
		least.y = MZ_MIN(least.y, pos.y);
		end = (struct mz_pos){ MZ_MAX(end.x, pos.x + 1), pos.y + 1 };
	}
	return (struct box){ least, { end.x - least.x, end.y - least.y } };
}

/* Leaves a mask with the size of a box, which must hold all of its points. */
static bool
reframe(struct mz_grid *mask, struct box box, struct mz_error *err)
{
	struct mz_grid framed;

	if (!mz_grid_init(&framed, box.size.x, box.size.y, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(mask, &pos); pos.x++)
		mz_grid_set(&framed,
		    (struct mz_pos){
			pos.x - box.corner.x, pos.y - box.corner.y });
	mz_grid_free(mask);
	*mask = framed;
	return true;
}

bool
mz_crop_mask(struct mz_grid *mask, struct mz_error *err)
{
	return reframe(mask, bounds_of(mask), err);
}

static bool
add_margin(struct mz_grid *mask, uint32_t margin, struct mz_error *err)
{
	const struct box box = { { 0 - margin, 0 - margin },
		{ mask->width + 2 * margin, mask->height + 2 * margin } };

	return reframe(mask, box, err);
}

bool
mz_surround_mask(struct mz_grid *mask, uint32_t margin, struct mz_error *err)
{
	if (!add_margin(mask, margin, err))
		return false;
	mz_grid_invert(mask);
	return true;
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
	const struct mz_pos size = bounds_of(mask).size;
	const double wanted = MZ_MAX(PRINTED_STROKE / mz_stroke_width(mask),
	    sqrt(PRINTED_CELLS / (double)mz_grid_count(mask)));

	return MZ_MIN(wanted, MZ_MIN(PRINTED_SIDE / MZ_MAX(size.x, size.y), 1));
}

/* Leaves only the points that are more than so many steps from a mask. */
static bool
keep_clear_of(struct mz_grid *mask, uint32_t steps, struct mz_error *err)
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
	mz_grid_invert(mask);
	return ok;
}

/* Finds what a drawing's lines enclose. They are thickened to close their
 * cracks, the outside is flooded from the top left, and that then grows back by
 * as much. */
static bool
find_enclosed(struct mz_node_set *found, const struct mz_grid *lines,
    uint32_t crack, struct mz_error *err)
{
	const struct box original = { { crack + 1, crack + 1 },
		{ lines->width, lines->height } };
	struct mz_maze paper = { 0 };
	const bool ok = mz_grid_copy(&paper.grid, lines, err) &&
	    add_margin(&paper.grid, crack + 1, err) &&
	    keep_clear_of(&paper.grid, crack, err) &&
	    mz_reachable(&paper, found, err);

	mz_maze_free(&paper);
	return ok && keep_clear_of(&found->bits, crack, err) &&
	    reframe(&found->bits, original, err);
}

bool
mz_fill_line_art(struct mz_grid *mask, struct mz_error *err)
{
	const double ink = (double)mz_grid_count(mask);
	const struct mz_pos size = bounds_of(mask).size;
	const double side = MZ_MIN(size.x, size.y);
	struct mz_node_set filled = { 0 };
	bool ok;

	if (ink == 0 || side < LEAST_DRAWING ||
	    mz_stroke_width(mask) / side > WIDEST_PEN)
		return true;
	ok = find_enclosed(
	    &filled, mask, (uint32_t)MZ_MIN(side * CRACK, WIDEST_CRACK), err);
	if (ok && (double)mz_node_set_count(&filled) > LEAST_ENCLOSED * ink)
		mz_grid_add(mask, &filled.bits);
	mz_node_set_free(&filled);
	return ok;
}

/* The background is dark if most of the pixels outside the silhouette are. The
 * quarter allows for the grey edge of an anti-aliased shape, which is in the
 * silhouette but is not dark. */
void
mz_choose_image_shape(struct mz_grid *mask, const struct mz_grid *silhouette)
{
	const uint64_t all = (uint64_t)mask->width * mask->height;
	const uint64_t dark = mz_grid_count(mask);
	uint64_t subject, dark_background = 0;
	bool is_dark;

	if (silhouette->words == NULL)
		return;
	subject = mz_grid_count(silhouette);
	foreach_pos (word, mask->stride, mask->height)
		dark_background +=
		    mz_popcount(mz_grid_row(mask, word.y)[word.x] &
			~mz_grid_row(silhouette, word.y)[word.x]);
	is_dark = 2 * dark_background > all - subject;
	if (4 * (is_dark ? all - dark : dark) >= 3 * subject)
		return;
	mz_grid_clear_all(mask);
	mz_grid_add(mask, silhouette);
	if (is_dark)
		mz_grid_invert(mask);
}
