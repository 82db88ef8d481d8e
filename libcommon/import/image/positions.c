#include "import/image/square.h"

/* The blurred edges of a band are left out: BLUR_PIXELS, but between these
 * shares of its width. */
#define BLUR_PIXELS 1.5
#define MIN_INSET 0.12
#define MAX_INSET 0.36

/* An area is sampled at this many points each way, and a side at that many. */
#define AREA_SAMPLES 5U
#define SIDE_SAMPLES 20U

/* A block or a post is floor up to the first share of ink, and wall from the
 * second. A cell between thin walls may hold a large mark, and is solid only
 * from the third. */
#define MAX_FLOOR_INK 0.4
#define MIN_WALL_INK 0.65
#define MIN_SOLID_INK 0.92

/* A thin wall may lie this share of the pitch off its line. */
#define WALL_DRIFT 0.2

/* Ink that reaches this share of a corridor beyond both faces of a thin wall,
 * or beyond one of a broken wall, is art. */
#define ART_REACH 0.22

/* These bound the holes in a side, as shares of it: in a wall, in a dashed wall
 * or a row of specks, and in a wall that is partly there. */
#define MAX_NICK 0.05
#define MAX_CRACK 0.27
#define MIN_DOOR 0.55

/* A route or a speck that touches neither post covers at most the first share,
 * and specks that do, the second. */
#define MAX_ROUTE 0.8
#define MAX_SPECKS 0.4

/* Art, and the wall of a hexagon, moves aside by more than this share of
 * its length. That shows only in a side of MIN_SLANT_SAMPLES. */
#define MAX_SLANT 0.2
#define MIN_SLANT_SAMPLES 5U

/* Points that are the first share of a position from its middle, each way, lie
 * in a disc that marks it, and those at the second do not. That shows only
 * from MIN_DISC pixels on. */
#define DISC_INSIDE 0.17
#define DISC_CORNER 0.38
#define MIN_DISC 6
#define MAX_DISCS 3U

struct mz_patch
mz_patch_of(
    const struct mz_reading *reading, struct mz_pos pos, enum mz_axis axis)
{
	const struct mz_picture_map *map = &reading->maze.picture;
	const double *x = map->column_edges + pos.x,
		     *y = map->row_edges + pos.y;
	const struct mz_point at = { (x[0] + x[1]) / 2, (y[0] + y[1]) / 2 };
	const struct mz_point edges[] = { { x[1], at.y }, { at.x, y[1] } };
	const struct mz_point front = mz_mesh_point(&map->mesh, edges[axis]);
	const struct mz_point side = mz_mesh_point(&map->mesh, edges[!axis]);
	struct mz_patch patch = { &reading->subject->ink,
		.middle = mz_mesh_point(&map->mesh, at) };

	patch.length = 2 * mz_span(patch.middle, front);
	patch.width = 2 * mz_span(patch.middle, side);
	if (patch.length > 0)
		patch.forward = mz_way(patch.middle, front);
	if (patch.width > 0)
		patch.aside = mz_way(patch.middle, side);
	return patch;
}

static inline bool
is_inked(const struct mz_patch *patch, double along, double across)
{
	const struct mz_point at = mz_patch_point(patch, along, across);

	return mz_plane_bilinear(&patch->ink->walls, at) >
	    patch->ink->threshold;
}

struct mz_samples
mz_spread_samples(double width, unsigned most)
{
	const double inset =
	    MZ_MAX(MIN_INSET * width, MZ_MIN(BLUR_PIXELS, MAX_INSET * width));
	const double inner = width - 2 * inset;
	const unsigned count = (unsigned)MZ_MIN(inner + 1.5, most);

	if (count == 1)
		return (struct mz_samples){ 1, 0, 0 };
	return (struct mz_samples){ count, -inner / 2, inner / (count - 1) };
}

int
mz_strongest(
    const struct mz_patch *patch, double reach, double across, double *where)
{
	const int steps = (int)(reach / MZ_SEARCH_STEP + 0.5);
	int most = 0, sum = 1, moment = 0;

	for (int i = -steps; i <= steps; i++) {
		const int own = mz_plane_bilinear(&patch->ink->walls,
		    mz_patch_point(patch, i * MZ_SEARCH_STEP, across));

		most = MZ_MAX(most, own);
		sum += own;
		moment += i * own;
	}
	if (where != NULL)
		*where = MZ_SEARCH_STEP * moment / sum;
	return most;
}

double
mz_boldness(const struct mz_patch *patch)
{
	const double post = (patch->length + patch->width) / 2;
	const int before = mz_strongest(patch, 1, -post, NULL);
	const int after = mz_strongest(patch, 1, post, NULL);

	return MZ_MAX(
	    (double)MZ_MIN(before, after) / patch->ink->color.level, 1);
}

double
mz_ink_share(const struct mz_patch *patch)
{
	const struct mz_samples xs =
	    mz_spread_samples(patch->length, AREA_SAMPLES);
	const struct mz_samples ys =
	    mz_spread_samples(patch->width, AREA_SAMPLES);
	double share = 0;

	foreach_pos (at, xs.count, ys.count)
		share += is_inked(patch, xs.first + at.x * xs.step,
		    ys.first + at.y * ys.step);
	return share / (xs.count * ys.count);
}

/* A thin post is wall until the sides around it are settled. */
static enum mz_class
classify_area(const struct mz_reading *reading, struct mz_pos pos)
{
	const bool is_thin = reading->kind == MZ_THIN_WALLS;
	struct mz_patch patch;
	double share;

	if (is_thin && !mz_is_cell(pos))
		return MZ_WALL;
	patch = mz_patch_of(reading, pos, MZ_X_AXIS);
	share = mz_ink_share(&patch);
	if (is_thin)
		return share >= MIN_SOLID_INK ? MZ_WALL : MZ_FLOOR;
	if (share >= MIN_WALL_INK)
		return MZ_WALL;
	return share <= MAX_FLOOR_INK ? MZ_FLOOR : MZ_UNSURE;
}

/* What lies along the side of a cell, in samples. */
struct side {
	unsigned count, dark, dashes, longest_hole;
	unsigned posts; /* that the ink comes up to */
	bool slants;
};

static struct side
sample_side(const struct mz_patch *patch, bool is_thin)
{
	const struct mz_samples samples =
	    mz_spread_samples(patch->width, SIDE_SAMPLES);
	const double drift =
	    WALL_DRIFT * (patch->length + patch->width) - patch->length / 2;
	const double reach = MZ_MAX(is_thin ? drift : 0, MZ_SEARCH_STEP);
	const double threshold = patch->ink->threshold * mz_boldness(patch);
	struct side side = { .count = samples.count };
	double where, least = INFINITY, most = -INFINITY;
	unsigned hole = 0;

	for (unsigned i = 0; i < samples.count; i++) {
		if (mz_strongest(patch, reach, samples.first + i * samples.step,
			&where) <= threshold) {
			hole++;
			side.longest_hole = MZ_MAX(side.longest_hole, hole);
			continue;
		}
		least = MZ_MIN(least, where);
		most = MZ_MAX(most, where);
		side.dashes += side.dark++ == 0 || hole > 0;
		side.posts += i == 0;
		side.posts += i + 1 == samples.count;
		hole = 0;
	}
	side.slants = samples.count >= MIN_SLANT_SAMPLES &&
	    most - least > 1 + MAX_SLANT * -2 * samples.first;
	return side;
}

/* Counts the faces of a thin wall that have more of its ink beyond them. */
static unsigned
swollen_faces(const struct mz_patch *patch)
{
	const double reach = ART_REACH * patch->width;
	const double beyond = patch->length / 2 + reach;
	const double threshold = patch->ink->threshold * mz_boldness(patch);
	const struct mz_patch turned = { patch->ink, patch->middle,
		patch->aside, patch->forward, patch->width, patch->length };

	return (unsigned)(mz_strongest(&turned, reach / 2, -beyond, NULL) >
		   threshold) +
	    (mz_strongest(&turned, reach / 2, beyond, NULL) > threshold);
}

static enum mz_class
classify_side(const struct mz_reading *reading, struct mz_pos pos)
{
	const unsigned dir = pos.x % 2 == 0 ? MZ_EAST : MZ_SOUTH;
	const struct mz_patch patch =
	    mz_patch_of(reading, pos, mz_axis_of(dir));
	const bool is_thin = reading->kind == MZ_THIN_WALLS;
	struct side side;
	bool is_broken;

	if (is_thin &&
	    (mz_is_walled(reading, mz_step(pos, dir)) ||
		mz_is_walled(reading, mz_step(pos, mz_opposite(dir)))))
		return MZ_WALL;
	side = sample_side(&patch, is_thin);
	if (side.longest_hole > MIN_DOOR * side.count ||
	    (side.dashes == 1 && side.posts == 0 &&
		side.dark <= MAX_ROUTE * side.count))
		return MZ_FLOOR;
	if (side.dark <= MAX_SPECKS * side.count)
		return MZ_LIKELY_FLOOR;
	is_broken =
	    side.posts == 0 || side.longest_hole > MAX_NICK * side.count + 1;
	if (side.longest_hole > MAX_CRACK * side.count ||
	    (is_broken && side.posts < 2) ||
	    (is_thin && (side.slants || swollen_faces(&patch) + is_broken > 1)))
		return MZ_UNSURE;
	return is_broken ? MZ_LIKELY_WALL : MZ_WALL;
}

/* A disc has ink all round its middle, and none in its square's corners. */
static bool
is_disc(const struct mz_reading *reading, struct mz_pos pos)
{
	const struct mz_patch patch = mz_patch_of(reading, pos, MZ_X_AXIS);
	const double side = MZ_MAX(patch.length, patch.width);

	foreach_pos (corner, 2, 2) {
		const double x = corner.x == 0 ? -side : side;
		const double y = corner.y == 0 ? -side : side;

		if (is_inked(&patch, DISC_CORNER * x, DISC_CORNER * y) ||
		    !is_inked(&patch, DISC_INSIDE * x, DISC_INSIDE * y))
			return false;
	}
	return side >= MIN_DISC;
}

/* A few discs in the walls' own ink are marks, and more are the walls. */
static void
open_discs(const struct mz_reading *reading)
{
	uint8_t *discs[MAX_DISCS];
	size_t count = 0;

	foreach_pos (pos, reading->classes.width, reading->classes.height) {
		if (*mz_class_at(reading, pos) < MZ_UNSURE ||
		    (reading->kind != MZ_BLOCKS && pos.x % 2 == 0 &&
			pos.y % 2 == 0) ||
		    !is_disc(reading, pos))
			continue;
		if (count == MAX_DISCS)
			return;
		discs[count++] = mz_class_at(reading, pos);
	}
	while (count > 0)
		*discs[--count] = MZ_LIKELY_FLOOR;
}

/* Sides come after the cells that they part. Blocks have none. */
bool
mz_classify_positions(struct mz_reading *reading)
{
	const struct mz_picture_map *map = &reading->maze.picture;
	const bool has_sides = reading->kind != MZ_BLOCKS;

	if (!mz_plane_init(&reading->classes, map->columns, map->rows,
		reading->subject->err))
		return false;
	foreach_pos (pos, map->columns, map->rows)
		if (!has_sides || pos.x % 2 == pos.y % 2)
			*mz_class_at(reading, pos) =
			    (uint8_t)classify_area(reading, pos);
	foreach_pos (pos, map->columns, map->rows)
		if (has_sides && pos.x % 2 != pos.y % 2)
			*mz_class_at(reading, pos) =
			    (uint8_t)classify_side(reading, pos);
	open_discs(reading);
	return true;
}
