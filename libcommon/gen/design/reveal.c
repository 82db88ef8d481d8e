/* A route that fills in a picture.
 *
 * Okamoto and Uehara walk round a spanning tree of the picture at half the
 * resolution. Crumpling gives the same kind of walk, a small loop at a time,
 * and works on every grid. The false branches are crumpled in just the same
 * way, so that the picture has no texture of its own. */
#include "gen/design/net.h"

/* The picture is this many cells from the nearest edge, at least. */
#define MARGIN 1.5

/* It shrinks by this factor, so many times at most, to clear a shape's edge. */
#define SHRINKING 0.95
#define MOST_SHRINKINGS 16U

/* The route and the picture must share this much of their union. The first
 * attempts ask for more, since a route that only just does may have missed a
 * stroke. */
#define LEAST_OVERLAP 0.75
static const double aims[] = { 0.86, 0.83, 0.8, 0.77, LEAST_OVERLAP,
	LEAST_OVERLAP };
#define FIRST_THICKENED 4U

/* A picture that covers less of the maze than this is a line drawing, and can
 * be thickened with no loss. */
#define MOST_INK_OF_LINES 0.12

/* In turn, the route fills all that it can, and then sends a loop to each part
 * of the picture that is farther from it than this. */
static const uint32_t reaches[] = { 3, 2, 2, 1 };

/* A path leaves the picture as little as it can, and so the joins are thin. A
 * long straight stretch would show where a stroke is. */
static const struct mz_tolls tolls = { .straying = 24, .straight = 8 };

/* A false branch begins this long, and crumpling adds up to this many cells. */
#define STEM 5U
#define MOST_CRUMPLED 24U

/* Marks the cells under the picture, whose middle is at the net's, and returns
 * whether any of them is on an edge. `scale` is in pixels to a cell. */
static bool
lay_picture(struct mz_net *net, const struct mz_grid *picture,
    struct mz_point middle, double scale)
{
	const struct mz_point half = { picture->width / 2.0,
		picture->height / 2.0 };
	bool meets_edge = false;

	for (uint32_t i = 0; i < net->count; i++) {
		const struct mz_point pixel = mz_along(
		    half, mz_along(net->points[i].point, middle, -1), scale);
		struct mz_net_cell *cell = &net->cells[i];

		cell->is_wanted = MZ_MIN(pixel.x, pixel.y) >= 0 &&
		    pixel.x < picture->width && pixel.y < picture->height &&
		    mz_grid_get(picture,
			(struct mz_pos){
			    (uint32_t)pixel.x, (uint32_t)pixel.y });
		meets_edge |= cell->is_wanted && cell->is_on_edge;
	}
	return meets_edge;
}

/* The picture is as large as will fit, in its own proportions. */
static void
fit_picture(struct mz_net *net, const struct mz_grid *picture)
{
	struct mz_extent extent = { net->points[0].point,
		net->points[0].point };
	struct mz_point size, middle;
	double scale;

	for (uint32_t i = 0; i < net->count; i++)
		mz_extent_include(
		    &extent, net->points[i].point, (struct mz_point){ 0, 0 });
	size = mz_along(extent.max, extent.min, -1);
	scale = MZ_MAX(picture->width / MZ_MAX(size.x - 2 * MARGIN, 1),
	    picture->height / MZ_MAX(size.y - 2 * MARGIN, 1));
	middle = mz_towards(extent.min, extent.max, 0.5);
	for (unsigned i = 0;
	     lay_picture(net, picture, middle, scale) && i < MOST_SHRINKINGS;
	     i++)
		scale /= SHRINKING;
}

/* Widens a line drawing by a cell on each side. */
static bool
thicken(struct mz_net *net, struct mz_list *cells)
{
	for (uint32_t i = 0; i < net->count; i++)
		if (net->cells[i].is_wanted &&
		    !mz_list_push(cells, i, net->err))
			return false;
	for (size_t i = 0; i < cells->count &&
	     (double)cells->count < MOST_INK_OF_LINES * net->count;
	     i++)
		foreach_door (door, net, cells->items[i])
			net->cells[door->to].is_wanted = true;
	cells->count = 0;
	return true;
}

static bool
fill_picture(struct mz_net *net, struct mz_list *cells)
{
	bool ok = mz_lay_route(net);

	for (size_t i = 0; ok && i <= MZ_COUNT(reaches); i++)
		ok = mz_list_cells(net, MZ_ON_ROUTE, cells) &&
		    mz_crumple(net, cells, UINT32_MAX) &&
		    (i == MZ_COUNT(reaches) ||
			mz_spread_route(net, reaches[i], false));
	return ok;
}

static double
overlap_of(const struct mz_net *net)
{
	uint32_t both = 0, either = 0;

	for (uint32_t i = 0; i < net->count; i++) {
		const bool is_on_route = net->cells[i].use == MZ_ON_ROUTE;

		both += net->cells[i].is_wanted && is_on_route;
		either += net->cells[i].is_wanted || is_on_route;
	}
	return (double)both / either;
}

/* Each fork is tried once, and the cells of a new branch become forks too. */
static bool
grow_ground(struct mz_net *net, struct mz_list *cells)
{
	struct mz_list forks = { 0 };
	bool ok = mz_list_cells(net, MZ_ON_ROUTE, &forks);

	while (ok && forks.count > 0) {
		const uint32_t pick =
		    mz_random_below(net->random, (uint32_t)forks.count);
		const uint32_t fork = (uint32_t)forks.items[pick];
		const uint32_t tip = mz_grow_branch(net, fork, NULL, STEM);

		forks.items[pick] = forks.items[--forks.count];
		if (tip == MZ_NO_CELL)
			continue;
		for (uint32_t cell = tip; ok && cell != fork;
		     cell = net->cells[cell].parent)
			ok = mz_list_push(cells, cell, net->err);
		ok = ok && mz_crumple(net, cells, MOST_CRUMPLED);
		for (uint32_t cell = tip; ok && cell != fork;
		     cell = net->cells[cell].parent)
			ok = mz_list_push(&forks, cell, net->err);
	}
	mz_free(forks.items);
	return ok;
}

bool
mz_reveal(struct mz_net *net, const struct mz_grid *picture)
{
	struct mz_list cells = { 0 };
	double overlap = 0;
	bool ok = true;

	net->tolls = tolls;
	fit_picture(net, picture);
	for (size_t i = 0; ok && i < MZ_COUNT(aims); i++) {
		ok = (i < FIRST_THICKENED || thicken(net, &cells)) &&
		    fill_picture(net, &cells);
		overlap = overlap_of(net);
		if (overlap >= aims[i])
			break;
	}
	if (ok && overlap < LEAST_OVERLAP)
		ok = mz_fail(net->err, MZ_NO_MATCH,
		    "the picture is too fine for this maze, and the route "
		    "would match only %.0f%% of it: give a larger size, or "
		    "bolder lines",
		    floor(100 * overlap));
	ok = ok && grow_ground(net, &cells) && mz_fill_tree(net);
	mz_free(cells.items);
	return ok;
}
