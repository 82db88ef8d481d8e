/* Finds lines across doorways in the picture's own pixels. A line is a ridge:
 * in some channel it is darker than the floor on both its sides. A route
 * through the doorway is no ridge, nor is the edge of a shadow or of a tinted
 * cell, and a dot or a route beside a line does not hide it. */
#include "import/image/square.h"

/* A ridge is looked for this share of a corridor beyond the doorway, along at
 * most this many lanes, each with these steps to either side. */
#define STROKE_REACH 0.15
#define MAX_LANES 12U
#define MAX_STEPS 24

/* The floor beside a ridge is within this share of a corridor beyond that. None
 * is taken to be darker than MIN_LIGHT, or its grain would be amplified. */
#define FLOOR_REACH 0.35
#define MIN_LIGHT 96

/* The outer wall may lie this share of a corridor off the mesh, which lags
 * where the edge of a page curls. */
#define OUTER_REACH 0.5
#define OUTER_MIDDLE 0.7

/* Unlike specks, dashes cover this share of a doorway at this share of their
 * full strength, and stray by at most this share of its width. */
#define MIN_DASHED 0.5
#define DASH_STRENGTH 0.6
#define MAX_STRAY 0.05

/* A coloured stroke that is wider than the first share of a corridor is a mark,
 * unless it is as wide as the walls, and they are within the second. */
#define MAX_STROKE_WIDTH 0.35
#define MAX_TINTED_WALL 0.8

/* Art often has a line down its middle, so colour is sought this far aside. */
#define ART_OFFSET 0.05

/* No stroke is held against walls of less than this share of the usual. */
#define MIN_NEARBY 0.6

struct ridge {
	int strength; /* of 255, for all the light of the floor beside it */
	double where; /* in pixels from the middle of the doorway */
	double width; /* at half its strength */
};

/* Counts the run of samples around one that are darker than a level. Some
 * sample on each side is not. */
static int
count_darker(const uint8_t *lights, int middle, int level)
{
	int from = middle, to = middle;

	while (lights[from] < level)
		from--;
	while (lights[to] < level)
		to++;
	return to - from - 1;
}

/* Returns the strongest ridge on the lane that is `across` pixels aside. */
static struct ridge
find_ridge(const struct mz_patch *patch, double across, double beyond)
{
	const struct mz_ink *ink = patch->ink;
	const double half =
	    patch->length / 2 + (FLOOR_REACH + beyond) * patch->width;
	const int steps = (int)MZ_MIN(half / MZ_SEARCH_STEP + 1, MAX_STEPS);
	const double step = half / steps;
	const double reach = (patch->length + step) / 2 + beyond * patch->width;
	const uint8_t flip = ink->color.is_light ? UINT8_MAX : 0;
	struct ridge best = { 0 };

	for (unsigned c = 0; c < 3; c++) {
		uint8_t lights[2 * MAX_STEPS + 1] = { 0 };
		uint8_t before[2 * MAX_STEPS + 1] = { 0 };
		uint8_t lightest = 0;

		for (int i = 0; i <= 2 * steps; i++) {
			const struct mz_point at =
			    mz_patch_point(patch, (i - steps) * step, across);

			lights[i] = mz_plane_has(&ink->walls, at) ?
			    mz_channel_bilinear(ink->pixels, c, at) ^ flip :
			    UINT8_MAX;
			before[i] = lightest = MZ_MAX(lightest, lights[i]);
		}
		lightest = 0;
		for (int i = 2 * steps; i >= 0; i--) {
			const double where = (i - steps) * step;
			int floor, strength;

			lightest = MZ_MAX(lightest, lights[i]);
			floor = MZ_MIN(lightest, before[i]);
			strength = UINT8_MAX * (floor - lights[i]) /
			    MZ_MAX(MZ_MAX(lightest, before[i]), MIN_LIGHT);
			if (fabs(where) <= reach && strength > best.strength)
				best = (struct ridge){ strength, where,
					step *
					    count_darker(lights, i,
						(floor + lights[i]) / 2) };
		}
	}
	return best;
}

/* What lies across a doorway from post to post. */
struct stroke {
	int strength;
	double width;
	bool is_even; /* in strength and width, as a disc or art is not */
};

static bool
is_dash(struct ridge ridge, int strongest)
{
	return ridge.strength >= DASH_STRENGTH * strongest;
}

/* Finds a ridge in each lane, and returns the strength of the strongest, or 0
 * if none starts at the first post. One that bows out of reach is followed. */
static int
trace_ridge(const struct mz_patch *patch, double beyond,
    struct mz_samples lanes, struct ridge *ridges)
{
	int strongest = 0;
	double last = 0;

	for (unsigned i = 0; i < lanes.count; i++) {
		const double across = lanes.first + i * lanes.step;

		ridges[i] = find_ridge(patch, across, beyond);
		if (ridges[0].strength <= patch->ink->grain)
			return 0;
		if (!is_dash(ridges[i], strongest) && i + 1 < lanes.count) {
			struct mz_patch aside = *patch;

			aside.middle = mz_patch_point(patch, last, 0);
			ridges[i] = find_ridge(&aside, across, beyond);
			ridges[i].where += last;
		}
		strongest = MZ_MAX(strongest, ridges[i].strength);
		last = is_dash(ridges[i], strongest) ? ridges[i].where : last;
	}
	return strongest;
}

/* A stroke is whole, or in straight dashes. It is looked for `beyond` corridors
 * to each side of the doorway. */
static struct stroke
find_stroke(const struct mz_patch *patch, double beyond)
{
	const double slack = 1 + MAX_STRAY * patch->width;
	const struct mz_samples lanes =
	    mz_spread_samples(patch->width, MAX_LANES);
	struct ridge ridges[MAX_LANES] = { 0 };
	struct ridge least = { UINT8_MAX, INFINITY, INFINITY },
		     most = { 0, -INFINITY, 0 };
	unsigned dashes = 0;

	most.strength = trace_ridge(patch, beyond, lanes, ridges);
	if (most.strength == 0)
		return (struct stroke){ 0 };
	for (unsigned i = 0; i < lanes.count; i++) {
		least.strength = MZ_MIN(least.strength, ridges[i].strength);
		if (!is_dash(ridges[i], most.strength))
			continue;
		dashes++;
		least.where = MZ_MIN(least.where, ridges[i].where);
		most.where = MZ_MAX(most.where, ridges[i].where);
		least.width = MZ_MIN(least.width, ridges[i].width);
		most.width = MZ_MAX(most.width, ridges[i].width);
	}
	if (is_dash(ridges[0], most.strength) &&
	    is_dash(ridges[lanes.count - 1], most.strength) &&
	    dashes >= MIN_DASHED * lanes.count &&
	    most.where - least.where <= slack + patch->length)
		least.strength = MZ_MAX(
		    least.strength, (int)(DASH_STRENGTH * most.strength));
	return (struct stroke){ least.strength, most.width,
		dashes == lanes.count && most.width - least.width <= slack };
}

static bool
is_colored(const struct mz_patch *patch, double beyond)
{
	const int reach = (int)(patch->length / 2 + beyond * patch->width);

	for (int i = -reach; i <= reach; i++)
		if (mz_plane_under(&patch->ink->hues,
			mz_patch_point(patch, i, ART_OFFSET * patch->width)) !=
		    MZ_NO_HUE)
			return true;
	return false;
}

/* Returns the strength of the weakest wall that meets a doorway's posts, as a
 * share of a usual wall's. Shade and blur weaken a stroke as much. */
static double
strength_nearby(const struct mz_reading *reading, struct mz_pos pos,
    enum mz_axis axis, double most)
{
	const unsigned side = axis == MZ_X_AXIS ? MZ_NORTH : MZ_WEST;
	const struct mz_pos posts[] = { mz_step(pos, side),
		mz_step(pos, mz_opposite(side)) };

	for (unsigned i = 0; i < 2 * MZ_DIRS; i++) {
		const unsigned dir = i / 2;
		const struct mz_pos wall = mz_step(posts[i % 2], dir);
		struct mz_patch patch;
		double strength;

		if (!mz_is_walled(reading, wall))
			continue;
		patch = mz_patch_of(reading, wall, !mz_axis_of(dir));
		strength = find_ridge(&patch, 0, STROKE_REACH).strength;
		most = MZ_MIN(most, strength / patch.ink->color.level);
	}
	return MZ_MAX(most, MIN_NEARBY);
}

/* The outer wall may be bold, or off the mesh, and then only the middle of the
 * doorway is clear of the wall round the corner. Colour there marks an
 * entrance. */
static bool
is_outer_wall(const struct mz_patch *patch)
{
	struct mz_patch middle = *patch;
	struct stroke stroke = find_stroke(patch, OUTER_REACH);

	if (!stroke.is_even) {
		middle.width *= OUTER_MIDDLE;
		stroke = find_stroke(&middle, OUTER_REACH / OUTER_MIDDLE);
		stroke.is_even &=
		    stroke.width <= MAX_STROKE_WIDTH * patch->width;
	}
	return stroke.is_even && stroke.strength > patch->ink->visible &&
	    !is_colored(patch, OUTER_REACH);
}

void
mz_inspect_doorway(
    const struct mz_reading *reading, struct mz_pos pos, enum mz_axis axis)
{
	const struct mz_ink *ink = &reading->subject->ink;
	const struct mz_patch patch = mz_patch_of(reading, pos, axis);
	const struct stroke stroke = find_stroke(&patch, STROKE_REACH);
	const double wall = patch.length, corridor = patch.width;
	const double widest = MZ_MAX(MAX_STROKE_WIDTH * corridor,
	    wall <= MAX_TINTED_WALL * corridor ? MZ_BLURRED_WALL * wall + 1 :
						 0);
	const bool is_outer = pos.x == 0 || pos.y == 0 ||
	    pos.x + 1 == reading->classes.width ||
	    pos.y + 1 == reading->classes.height;
	uint8_t *class = mz_class_at(reading, pos);
	double strength;

	if (is_outer && reading->kind == MZ_THIN_WALLS &&
	    is_outer_wall(&patch)) {
		*class = MZ_WALL;
		return;
	}
	if (stroke.strength <=
	    (stroke.width > widest ? ink->visible : ink->grain))
		return;
	if (is_colored(&patch, STROKE_REACH) &&
	    (is_outer || stroke.width > widest)) {
		if (*class == MZ_FLOOR && stroke.strength > ink->visible)
			*class = MZ_LIKELY_FLOOR;
		return;
	}
	strength = stroke.strength /
	    strength_nearby(reading, pos, axis, mz_boldness(&patch));
	mz_plane_row(&reading->strokes, pos.y)[pos.x] =
	    (uint8_t)MZ_MIN(strength, UINT8_MAX);
	if (*class >= MZ_UNSURE && stroke.is_even && stroke.width <= widest &&
	    strength > ink->threshold)
		*class = MZ_WALL;
}

bool
mz_has_spur(const struct mz_reading *reading, struct mz_pos post, unsigned dir)
{
	struct mz_patch patch = mz_patch_of(
	    reading, mz_step(post, mz_opposite(dir)), !mz_axis_of(dir));
	const double pitch = patch.length + patch.width;
	struct stroke stroke;

	patch.middle = mz_patch_point(
	    &patch, 0, dir == MZ_NORTH || dir == MZ_WEST ? -pitch : pitch);
	stroke = find_stroke(&patch, STROKE_REACH);
	return stroke.is_even && stroke.strength > patch.ink->visible;
}
