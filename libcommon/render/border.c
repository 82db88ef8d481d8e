/* Reads a maze's true outline onto the page, and finds the way to it. */
#include "render/rim.h"

/* These lengths are in cells. */
#define TILE 3.0
#define NEAR 0.06
#define TOLERANCE 0.002

/* Two parts of the rim that face each other stay this far apart, so that the
 * eye of an "e" is open. */
#define LEAST_SPACE 1.0

/* They face each other if a ray from one meets the other within 30 degrees of
 * its normal. The sides of a notch do not, and may meet. */
#define LEAST_FACING 0.866

#define MOST_STEPS 24U

/* A key has a tile's row, then its column, and then the index of a segment. */
#define INDEX_BITS 24U
#define COLUMN_BITS 20U

/* A real outline is never more than this many cells long for each cell. */
#define LENGTH_FOR_A_CELL 8U

struct mz_point
mz_border_point(
    const struct mz_border *border, struct mz_point at, uint32_t floor)
{
	const struct mz_extent box = border->floor;

	at.x = box.min.x + (box.max.x - box.min.x) * at.x / border->size.x;
	at.y = box.min.y + (box.max.y - box.min.y) * at.y / border->size.y;
	if (floor == 0)
		return at;
	return mz_along(at, mz_floor_corner(&border->figure->plan, floor), 1);
}

static void
measure_floor(struct mz_border *border, const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;
	const struct mz_graph *graph = figure->maze->graph;
	struct mz_extent *box = &border->floor;

	*border = (struct mz_border){ .figure = figure };
	if (graph == NULL) {
		border->cell = figure->wall + figure->corridor;
		border->size = (struct mz_point){ (grid->width - 1) / 2.0,
			(grid->height - 1) / 2.0 };
		box->min = mz_centre_of(figure, (struct mz_pos){ 0, 0 });
		box->max = mz_along(box->min, border->size, border->cell);
		return;
	}
	*box = mz_floor_extent(graph);
	border->cell = figure->plan.scale.x;
	border->size = graph->ring_sizes != NULL ?
	    box->max :
	    (struct mz_point){ graph->width, graph->height };
	box->min = mz_along(figure->plan.origin, box->min, border->cell);
	box->max = mz_along(figure->plan.origin, box->max, border->cell);
}

/* Adds a side of a polygon, in pieces of at most a cell. */
static bool
add_side(struct mz_border *border, struct mz_point from, struct mz_point to,
    struct mz_error *err)
{
	const struct mz_grid *grid = &border->figure->maze->grid;
	const size_t pieces = (size_t)ceil(mz_span(from, to) / border->cell);
	struct mz_segments *all = &border->outline;
	bool ok = all->count + pieces <
	    MZ_MIN(UINT64_C(1) << INDEX_BITS,
		(uint64_t)LENGTH_FOR_A_CELL * grid->width * grid->height);

	for (size_t i = 0; ok && i < pieces; i++)
		ok = MZ_APPEND(all->items, all->count, all->cap, err,
		    (struct mz_segment){
			mz_towards(from, to, (double)i / (double)pieces),
			mz_towards(from, to, (double)(i + 1) / (double)pieces),
			border->contours });
	return ok;
}

/* Takes the points that follow an M, and the Z that closes them. */
static bool
read_contour(struct mz_border *border, struct mz_text *path, uint32_t floor,
    struct mz_error *err)
{
	struct mz_point first = { 0, 0 }, last = first, at;
	struct mz_text word;

	for (size_t i = 0; !mz_text_is(word = mz_text_word(path), "Z"); i++) {
		if (!mz_parse_up_to(word, border->size.x, &at.x) ||
		    !mz_parse_up_to(mz_text_word(path), border->size.y, &at.y))
			return false;
		at = mz_border_point(border, at, floor);
		if (i == 0)
			first = at;
		else if (!add_side(border, last, at, err))
			return false;
		last = at;
	}
	return add_side(border, last, first, err);
}

bool
mz_read_border(struct mz_border *border, const struct mz_figure *figure,
    struct mz_error *err)
{
	const struct mz_maze *maze = figure->maze;
	const uint32_t floors = maze->graph != NULL ? maze->graph->floors : 1;
	const struct mz_text outline = mz_outline_of(&maze->notes);

	if (outline.len == 0)
		return false;
	measure_floor(border, figure);
	for (uint32_t floor = 0; floor < floors; floor++)
		for (struct mz_text path = outline; path.len > 0;
		     border->contours++)
			if (!mz_text_is(mz_text_word(&path), "M") ||
			    !read_contour(border, &path, floor, err))
				return false;
	border->offsets = mz_alloc(border->contours + 1, sizeof(double), err);
	return border->offsets != NULL && border->outline.count > 0;
}

/* Returns the first key of a tile. Those of the page are counted from 2, which
 * leaves room for a point just off it to have neighbours. */
static uint64_t
key_at(
    const struct mz_border *border, struct mz_point point, int across, int down)
{
	const double tile = TILE * border->cell;
	const uint64_t column =
	    (uint64_t)(MZ_MAX(point.x / tile + 2, 1) + across);
	const uint64_t row = (uint64_t)(MZ_MAX(point.y / tile + 2, 1) + down);

	return (row << COLUMN_BITS | column) << INDEX_BITS;
}

static bool
sort_segments(const struct mz_border *border, struct mz_segments *all,
    struct mz_error *err)
{
	for (size_t i = 0; i < all->count; i++)
		if (!mz_list_push(&all->keys,
			key_at(border, all->items[i].from, 0, 0) + i + 1, err))
			return false;
	mz_list_sort(&all->keys);
	return all->count < UINT64_C(1) << INDEX_BITS;
}

bool
mz_sort_border(struct mz_border *border, struct mz_error *err)
{
	return sort_segments(border, &border->outline, err) &&
	    sort_segments(border, &border->circles, err) &&
	    sort_segments(border, &border->rim, err);
}

/* Goes through the segments in the nine tiles around a point. Set the first
 * three fields, and zero the rest. */
struct nearby {
	const struct mz_border *border;
	const struct mz_segments *all;
	struct mz_point point;
	int rows;
	size_t at, end;
};

static const struct mz_segment *
next_nearby(struct nearby *near)
{
	const struct mz_list *keys = &near->all->keys;

	for (; near->at == near->end; near->rows++) {
		if (near->rows == 3)
			return NULL;
		near->at = mz_count_at_most(keys->items, keys->count,
		    key_at(near->border, near->point, -1, near->rows - 1));
		near->end = mz_count_at_most(keys->items, keys->count,
		    key_at(near->border, near->point, 2, near->rows - 1));
	}
	return &near->all
		    ->items[keys->items[near->at++] % (1U << INDEX_BITS) - 1];
}

/* Where the nearest point is a corner, the side of it that faces the point more
 * squarely says whether that is inside. */
struct mz_nearest
mz_nearest_border(const struct mz_border *border, struct mz_point point)
{
	const double slack = 1e-9 * border->cell * border->cell;
	struct nearby near = {
		.border = border, .all = &border->outline, .point = point
	};
	struct mz_nearest best = { 0 };
	struct mz_point foot = point;
	double least = INFINITY, height = 0;

	for (const struct mz_segment *one;
	     (one = next_nearby(&near)) != NULL;) {
		const struct mz_point off = mz_along(point, one->from, -1);
		const struct mz_point on =
		    mz_nearest_on_line(one->from, one->to, point);
		const double squared = mz_squared_span(point, on);
		struct mz_point outward;

		if (!(squared < least + slack))
			continue;
		outward = mz_left_of(one->from, one->to);
		if (squared > least - slack &&
		    fabs(mz_dot(off, outward)) <= fabs(height))
			continue;
		best = (struct mz_nearest){ true, 0, outward, one->contour };
		least = squared;
		height = mz_dot(off, outward);
		foot = on;
	}
	best.distance = height < 0 ? -sqrt(least) : sqrt(least);
	if (best.is_found && least > slack)
		best.outward =
		    height < 0 ? mz_way(point, foot) : mz_way(foot, point);
	return best;
}

bool
mz_pinches(
    const struct mz_border *border, struct mz_point from, struct mz_point to)
{
	struct nearby near = { .border = border,
		.all = &border->circles,
		.point = mz_towards(from, to, 0.5) };

	for (const struct mz_segment *one; (one = next_nearby(&near)) != NULL;)
		if (mz_span(
			one->from, mz_nearest_on_line(from, to, one->from)) <
		    mz_span(one->from, one->to))
			return true;
	return false;
}

bool
mz_is_on_border(const struct mz_border *border, struct mz_point point)
{
	const struct mz_nearest nearest = mz_nearest_border(border, point);

	return fabs(nearest.distance - border->offsets[nearest.contour]) <
	    NEAR * border->cell;
}

/* In a notch, going straight to one side leads too near the other, and so the
 * point zigzags to where they meet. In a slit that the offset closes, it never
 * settles. */
struct mz_point
mz_settle_on_border(const struct mz_border *border, struct mz_point from)
{
	struct mz_point at = from;

	for (unsigned step = 0; step < MOST_STEPS; step++) {
		const struct mz_nearest nearest = mz_nearest_border(border, at);
		const double short_by =
		    border->offsets[nearest.contour] - nearest.distance;

		if (!nearest.is_found)
			break;
		at = mz_along(at, nearest.outward, short_by);
		if (fabs(short_by) < NEAR * border->cell / 2)
			return at;
	}
	return from;
}

/* Returns how far a ray goes before it meets a segment that faces it, or
 * infinity. */
static double
space_ahead(const struct mz_border *border, const struct mz_segments *all,
    struct mz_point from, struct mz_point way)
{
	const struct mz_point across = { -way.y, way.x };
	const double slack = TOLERANCE * border->cell;
	struct nearby near = { .border = border, .all = all, .point = from };
	double least = INFINITY;

	for (const struct mz_segment *one;
	     (one = next_nearby(&near)) != NULL;) {
		const double before =
		    mz_dot(mz_along(one->from, from, -1), across);
		const double after =
		    mz_dot(mz_along(one->to, from, -1), across);
		double ahead;

		if (before < -slack || after > slack ||
		    before - after < LEAST_FACING * mz_span(one->from, one->to))
			continue;
		ahead = mz_dot(way,
		    mz_along(mz_towards(
				 one->from, one->to, before / (before - after)),
			from, -1));
		if (ahead > -slack)
			least = MZ_MIN(least, MZ_MAX(ahead, 0));
	}
	return least;
}

/* A step as long as the distance to the outline never crosses it. */
struct mz_point
mz_move_to_border(const struct mz_border *border, struct mz_point from,
    struct mz_point way, double back, double most)
{
	const double space = space_ahead(border, &border->rim, from, way) -
	    LEAST_SPACE * border->cell;
	double gone = 0, last = INFINITY;

	if (space < 2 * most &&
	    space_ahead(border, &border->outline, from, way) < INFINITY)
		most = MZ_MAX(space / 2, 0);
	for (unsigned step = 0;
	     step < MOST_STEPS && fabs(gone - last) > TOLERANCE * border->cell;
	     step++) {
		const struct mz_nearest nearest =
		    mz_nearest_border(border, mz_along(from, way, gone));

		last = gone;
		if (nearest.is_found)
			gone +=
			    border->offsets[nearest.contour] - nearest.distance;
		gone = MZ_MIN(MZ_MAX(gone, -back), most);
	}
	return mz_along(from, way, gone);
}

void
mz_border_free(struct mz_border *border)
{
	struct mz_segments *const all[] = { &border->outline, &border->rim,
		&border->circles };

	for (size_t i = 0; i < MZ_COUNT(all); i++) {
		mz_free(all[i]->items);
		mz_free(all[i]->keys.items);
	}
	mz_free(border->offsets);
}
