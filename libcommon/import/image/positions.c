#include "import/image/square.h"

/* An area is sampled at this many points each way, and a side at that many. */
#define AREA_SAMPLES 5U
#define SIDE_SAMPLES 20U

/* A thick post is floor up to the first share of ink, and a block up to the
 * second. Either is wall from the third. A cell between thin walls may hold a
 * large mark, and is solid only from the last. */
#define MAX_BARE_INK 0.15
#define MAX_FLOOR_INK 0.4
#define MIN_WALL_INK 0.65
#define MIN_SOLID_INK 0.92

/* The doorways within this many positions of a box show if walls go on. */
#define BOX_REACH 3

/* A thin wall may lie this share of the pitch off its line. */
#define WALL_DRIFT 0.2

/* A thin wall is a ridge of this share of its ink's threshold. A line that is
 * pale has none of that ink at this multiple of it. */
#define MIN_RIDGE 0.7
#define SOLID_INK 1.7

/* At its least, a line has these shares of its usual strength and mass. It lies
 * within a pixel and this share of a corridor of a wall's faces. */
#define EVEN_STRENGTH 0.7
#define EVEN_MASS 0.55
#define MAX_OFFSET 0.08

/* In a flat doorway, the sum of the channels varies by no more than this. */
#define MAX_FLAT 18

/* The wall of a hexagon moves aside by more than this share of its length. */
#define MAX_SLANT 0.15

/* A scrap has this share of its strength beside both posts. It counts as a line
 * of this share of its mean. */
#define MIN_ENDS 0.4
#define SCRAP_SHARE 0.85

/* A coloured stroke that is wider than the first share of a corridor is a mark,
 * unless it is as wide as the walls, and they are within the second. */
#define MAX_LINE_WIDTH 0.5
#define MAX_TINTED_WALL 0.9

/* Art often has a line down its middle, so colour is sought this far aside. */
#define ART_OFFSET 0.05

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

int
mz_strongest(const struct mz_patch *patch, double reach, double across)
{
	const int steps = (int)(reach / MZ_SEARCH_STEP + 0.5);
	int most = 0;

	for (int i = -steps; i <= steps; i++)
		most = MZ_MAX(most,
		    mz_plane_bilinear(&patch->ink->walls,
			mz_patch_point(patch, i * MZ_SEARCH_STEP, across)));
	return most;
}

/* Returns the share of a patch that has the walls' ink. */
static double
ink_share(const struct mz_patch *patch)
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
	share = ink_share(&patch);
	if (is_thin)
		return share >= MIN_SOLID_INK ? MZ_WALL : MZ_FLOOR;
	if (share >= MIN_WALL_INK)
		return MZ_WALL;
	if (reading->kind == MZ_THICK_WALLS && mz_is_post(pos))
		return share <= MAX_BARE_INK ? MZ_FLOOR : MZ_ART;
	if (reading->kind == MZ_THICK_WALLS && mz_is_cell(pos))
		return MZ_FLOOR;
	return share <= MAX_FLOOR_INK ? MZ_FLOOR : MZ_ART;
}

/* Whether the walls' ink reaches from post to post. */
static bool
is_barred(const struct mz_patch *patch, bool is_thin)
{
	const struct mz_samples samples =
	    mz_spread_samples(patch->width, SIDE_SAMPLES);
	const double drift =
	    WALL_DRIFT * (patch->length + patch->width) - patch->length / 2;
	const double reach = MZ_MAX(is_thin ? drift : 0, MZ_SEARCH_STEP);

	for (unsigned i = 0; i < samples.count; i++)
		if (mz_strongest(
			patch, reach, samples.first + i * samples.step) <=
		    patch->ink->threshold)
			return false;
	return true;
}

bool
mz_has_hue(const struct mz_patch *patch, double along)
{
	return mz_plane_under(&patch->ink->hues,
		   mz_patch_point(patch, along, ART_OFFSET * patch->width)) !=
	    MZ_NO_HUE;
}

static bool
is_colored_mark(const struct mz_patch *patch, const struct mz_stroke *stroke)
{
	const double wall = patch->length, corridor = patch->width;
	const double widest = MZ_MAX(MAX_LINE_WIDTH * corridor,
	    wall <= MAX_TINTED_WALL * corridor ? MZ_BLURRED_WALL * wall + 1 :
						 0);

	return stroke->mass > widest * stroke->usual &&
	    stroke->usual > patch->ink->visible && mz_has_hue(patch, 0);
}

/* Whether the picture is flat at both posts and between them. */
static bool
is_blank(const struct mz_patch *patch)
{
	const struct mz_samples lanes = mz_spread_samples(patch->width, 3);
	const int reach = (int)((patch->length + patch->width) / 3);
	int least = 3 * UINT8_MAX, most = 0;

	foreach_pos (step, 2 * (uint32_t)reach + 1, lanes.count) {
		const struct mz_point at = mz_patch_point(patch,
		    (int)step.x - reach, lanes.first + step.y * lanes.step);
		const uint8_t *rgb;

		if (!mz_plane_has(&patch->ink->walls, at) ||
		    most - least > MAX_FLAT)
			return false;
		rgb = mz_pixel_at(
		    patch->ink->pixels, (uint32_t)at.x, (uint32_t)at.y);
		least = MZ_MIN(least, rgb[0] + rgb[1] + rgb[2]);
		most = MZ_MAX(most, rgb[0] + rgb[1] + rgb[2]);
	}
	return true;
}

static enum mz_class
classify_stroke(const struct mz_patch *patch, const struct mz_stroke *stroke,
    bool is_thin, bool has_bar)
{
	const double threshold = patch->ink->threshold;
	const double usual = MZ_MAX(stroke->usual, stroke->mean);

	if (is_thin && stroke->ends > threshold &&
	    fabs(stroke->slant) > patch->length + MAX_SLANT * patch->width)
		return MZ_STRAY;
	if (has_bar)
		return !is_thin || stroke->least > MIN_RIDGE * threshold ?
		    MZ_WALL :
		    MZ_ART;
	if (is_colored_mark(patch, stroke))
		return MZ_MARK;
	if (stroke->ends <= MIN_ENDS * usual)
		return MZ_SPECK;
	if (stroke->offset > patch->length / 2 + 1 + MAX_OFFSET * patch->width)
		return MZ_STRAY;
	if (stroke->least < EVEN_STRENGTH * usual ||
	    stroke->least_mass < EVEN_MASS * stroke->mass ||
	    mz_strongest(patch, patch->width / 4, 0) > SOLID_INK * threshold)
		return MZ_SCRAP;
	return MZ_PALE_LINE;
}

void
mz_classify_doorway(
    const struct mz_reading *reading, struct mz_pos pos, enum mz_axis axis)
{
	const struct mz_patch patch = mz_patch_of(reading, pos, axis);
	const bool is_thin = reading->kind == MZ_THIN_WALLS;
	const bool has_bar = is_barred(&patch, is_thin);
	struct mz_stroke stroke = { 0 };
	enum mz_class kind;
	int strength;

	if (has_bar || !is_blank(&patch))
		stroke = mz_find_stroke(&patch, has_bar);
	kind = classify_stroke(&patch, &stroke, is_thin, has_bar);
	strength = kind < MZ_PALE_LINE ?
	    MZ_MAX(stroke.least, (int)(SCRAP_SHARE * stroke.mean)) :
	    stroke.usual;
	*mz_class_at(reading, pos) = (uint8_t)kind;
	*mz_stroke_at(reading, pos) = (uint8_t)(kind == MZ_MARK ? 0 : strength);
}

/* Beside a solid cell there is no floor to hold a ridge against. */
static void
classify_side(const struct mz_reading *reading, struct mz_pos pos)
{
	const unsigned dir = pos.x % 2 == 0 ? MZ_EAST : MZ_SOUTH;

	if (mz_is_walled(reading, mz_step(pos, dir)) ||
	    mz_is_walled(reading, mz_step(pos, mz_opposite(dir))))
		*mz_class_at(reading, pos) =
		    (uint8_t)classify_area(reading, pos);
	else
		mz_classify_doorway(reading, pos, mz_axis_of(dir));
}

/* Sides come after the cells that they part. Blocks have none. */
bool
mz_classify_positions(struct mz_reading *reading, struct mz_box box)
{
	const struct mz_picture_map *map = &reading->maze.picture;
	const bool has_sides = reading->kind != MZ_BLOCKS;
	struct mz_error *err = reading->subject->err;

	if (!mz_plane_init(&reading->classes, map->columns, map->rows, err) ||
	    !mz_plane_init(&reading->strokes, map->columns, map->rows, err))
		return false;
	foreach_pos (pos, map->columns, map->rows)
		if (!has_sides || pos.x % 2 == pos.y % 2)
			*mz_class_at(reading, pos) =
			    (uint8_t)classify_area(reading, pos);
	foreach_pos (pos, map->columns, map->rows)
		if (has_sides && pos.x % 2 != pos.y % 2 &&
		    mz_box_distance(
			box, (struct mz_point){ pos.x + 0.5, pos.y + 0.5 }) <
			BOX_REACH)
			classify_side(reading, pos);
	return true;
}
