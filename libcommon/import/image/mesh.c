/* At the true pitch, the edges that enter walls all have one phase, and those
 * that leave them another. So their unit vectors, as phasors, have a long sum.
 * Sums are taken over a few cells at a time, since the phase drifts where a
 * page curls. The mesh then grows from the middle, a post at a time, and each
 * post moves to the phase around it. */
#include "import/image/square.h"

/* In pixels. Every picture is periodic at one pixel, so a pitch is more. */
#define MIN_PITCH 1.8

/* Pitches are tried between these multiples of the rough one, which is too long
 * among rooms and too short among specks. They go up by PITCH_STEP, and then by
 * FINE_STEPS parts of that. The maze has room for MIN_CYCLES. */
#define LEAST_MULTIPLE 0.15
#define MOST_MULTIPLE 3.2
#define PITCH_STEP 0.025
#define FINE_STEPS 8
#define MIN_CYCLES 1.9
#define MAX_STEPS 128U

/* Phasors are summed in tiles that are this many rough pitches wide. The search
 * for a pitch looks at MAX_EDGES at most. */
#define TILE_BREADTH 6
#define MAX_EDGES 5000U

/* Any fraction of the true pitch is coherent too. So the longest is taken that
 * has this share of the best coherence, and is well above chance. */
#define SHARE_OF_BEST 0.8
#define MIN_COHERENCE 0.4

/* A post takes the phase of the walls that lie side by side within the first
 * many cells, or the second once it has a place. A curl shifts those that lie
 * end to end, so they weigh less. */
#define BLUR_ALONG 3U
#define REFINING_BLUR 2U
#define WEIGHT_ACROSS 0.35

/* A post moves only part of the way where the edges disagree: halfway at a
 * coherence of DOUBT_SHARE, or if there are only DOUBT_EDGES. */
#define DOUBT_SHARE 0.15
#define DOUBT_EDGES 2

/* The mesh has this share more posts than the frame seems to need, since the
 * pitch may shrink towards its sides. */
#define SPARE_POSTS 1.15

/* A mesh that sags by this share of a pitch is laid again this often along its
 * own lines, if its pitch has the pixels for that and its edges this coherence.
 * In a straight one, labels and texture would only pull it about. */
#define MIN_SAG 0.15
#define REFINEMENTS 4U
#define MIN_REFINED_PITCH 5
#define MIN_FIT 0.56

/* The sag is the mean of this many rows, or columns. */
#define SAG_LINES 5U

/* Parabolas give a sine to a thousandth, and unlike sin() alike on every
 * system. Angles are in turns here and below, and this one is above -1. */
static double
sine(double turns)
{
	const double part = turns + 1 - (double)(int64_t)(turns + 1.5);
	const double rough = 8 * part * (1 - 2 * fabs(part));

	return rough * (0.775 + 0.225 * fabs(rough));
}

static struct mz_point
phasor(double turns)
{
	return (struct mz_point){ sine(turns + 0.25), sine(turns) };
}

static double
length_of(struct mz_point sum)
{
	return sqrt(mz_dot(sum, sum));
}

/* Returns an angle from -0.5 to 0.5, by a quadratic within each octant that is
 * good to a thousandth. */
static double
angle_of(struct mz_point sum)
{
	const double x = fabs(sum.x), y = fabs(sum.y);
	const double slope = x + y > 0 ? MZ_MIN(x, y) / MZ_MAX(x, y) : 0;
	double turns = slope * (0.125 + 0.0435 * (1 - slope));

	turns = y > x ? 0.25 - turns : turns;
	turns = sum.x < 0 ? 0.5 - turns : turns;
	return sum.y < 0 ? -turns : turns;
}

/* Measures the coherence at a pitch. */
static struct mz_period
try_pitch(const struct mz_edges *edges, double pitch)
{
	struct mz_point *const sums = edges->sums;
	const size_t count = MZ_MIN(edges->count, MAX_EDGES);
	const struct mz_edge *items = edges->items;
	size_t at = (edges->count - count) / 2;
	const size_t end = at + count;
	const size_t tiles =
	    (size_t)(edges->length / (MZ_TILE_LENGTH * pitch)) + 1;
	const double tiles_per_pixel = (double)tiles / (edges->length + 1);
	struct mz_point apart = { 0, 0 };
	double length = 0, total = 0, wall;

	while (at < end) {
		const double limit =
		    items[at].across + TILE_BREADTH * edges->rough_pitch;

		memset(sums, 0, 2 * tiles * sizeof *sums);
		for (; at < end && items[at].across < limit; at++) {
			const struct mz_edge *edge = &items[at];
			struct mz_point *sum = sums + edge->enters +
			    2 * (size_t)(edge->along * tiles_per_pixel);

			*sum = mz_along(
			    *sum, phasor(edge->along / pitch), edge->weight);
			total += edge->weight;
		}
		for (size_t i = 0; i < tiles; i++) {
			const struct mz_point out = sums[2 * i],
					      in = sums[2 * i + 1];

			length += length_of(out) + length_of(in);
			apart.x += mz_dot(out, in);
			apart.y += out.y * in.x - out.x * in.y;
		}
	}
	wall = angle_of(apart);
	return (struct mz_period){ pitch, length / MZ_MAX(total, 1),
		wall - floor(wall) };
}

struct mz_period
mz_period_near(const struct mz_edges *edges, double pitch)
{
	struct mz_period best = { .coherence = MIN_COHERENCE };

	if (pitch < MIN_PITCH || MIN_CYCLES * pitch > edges->length)
		return best;
	for (int i = -FINE_STEPS; i <= FINE_STEPS; i++) {
		const struct mz_period near =
		    try_pitch(edges, pitch * (1 + i * PITCH_STEP / FINE_STEPS));

		if (near.coherence > best.coherence)
			best = near;
	}
	return best;
}

struct mz_period
mz_find_period(const struct mz_edges *edges)
{
	const double least =
	    MZ_MAX(MIN_PITCH, LEAST_MULTIPLE * edges->rough_pitch);
	double pitch = MZ_MIN(
	    MOST_MULTIPLE * edges->rough_pitch, edges->length / MIN_CYCLES);
	struct mz_period tried[MAX_STEPS + 1] = { { 0 } };
	double best = 0;
	size_t at = 0;

	for (size_t i = 0; i < MAX_STEPS && pitch >= least; i++) {
		tried[i] = try_pitch(edges, pitch);
		best = MZ_MAX(best, tried[i].coherence);
		pitch /= 1 + PITCH_STEP;
	}
	while (tried[at].coherence < SHARE_OF_BEST * best ||
	    tried[at].coherence < tried[at + 1].coherence)
		at++;
	return mz_period_near(edges, tried[at].pitch);
}

/* A field has coordinates of its own, as an edge does. */
enum way { ALONG, ACROSS, WAYS };

/* The phasors of the middles of walls along one axis, summed round a cell. */
struct field {
	struct sum {
		struct mz_point phasor;
		double count;
	} * sums;
	uint32_t size[WAYS];
	double pitches[WAYS];
};

static struct sum *
sum_at(const struct field *field, double along, double across)
{
	const double cell = MZ_MAX(along / field->pitches[ALONG], 0);
	const double line = MZ_MAX(across / field->pitches[ACROSS], 0);

	return field->sums +
	    (size_t)MZ_MIN(line, field->size[ACROSS] - 1) * field->size[ALONG] +
	    (size_t)MZ_MIN(cell, field->size[ALONG] - 1);
}

static struct sum
add_sums(struct sum a, struct sum b, double weight)
{
	return (struct sum){ mz_along(a.phasor, b.phasor, weight),
		a.count + weight * b.count };
}

/* Adds its two neighbours one way to each sum. */
static void
blur(const struct field *field, enum way way, double weight)
{
	const size_t steps[WAYS] = { 1, field->size[ALONG] };

	for (uint32_t line = 0; line < field->size[!way]; line++) {
		struct sum *sum = field->sums + line * steps[!way];
		struct sum before = { { 0, 0 }, 0 };

		for (uint32_t i = 0; i < field->size[way];
		     i++, sum += steps[way]) {
			const struct sum own = *sum;

			*sum = add_sums(own, before, weight);
			if (i + 1 < field->size[way])
				*sum = add_sums(*sum, sum[steps[way]], weight);
			before = own;
		}
	}
}

static bool
init_field(struct field *field, const struct mz_edges *edges,
    struct mz_period period, double pitch_across, unsigned reach,
    struct mz_error *err)
{
	*field = (struct field){ NULL,
		{ (uint32_t)(edges->length / period.pitch) + 1,
		    (uint32_t)(edges->breadth / pitch_across) + 1 },
		{ period.pitch, pitch_across } };
	field->sums =
	    mz_alloc((uint64_t)field->size[ALONG] * field->size[ACROSS],
		sizeof *field->sums, err);
	if (field->sums == NULL)
		return false;
	for (size_t i = 0; i < edges->count; i++) {
		const struct mz_edge *edge = &edges->items[i];
		const double middle = edge->along / period.pitch +
		    (edge->enters ? period.wall : -period.wall) / 2;
		struct sum *sum = sum_at(field, edge->along, edge->across);

		*sum = add_sums(
		    *sum, (struct sum){ phasor(middle), 1 }, edge->weight);
	}
	for (unsigned pass = 0; pass < reach; pass++)
		blur(field, ALONG, 1);
	blur(field, ACROSS, WEIGHT_ACROSS);
	return true;
}

/* Returns how well the edges in two fields keep to the pitch, nearby. */
static double
coherence_of(const struct field fields[MZ_AXIS_COUNT])
{
	double length = 0, count = 1;

	for (const struct field *field = fields; field < fields + MZ_AXIS_COUNT;
	     field++)
		for (size_t i = 0;
		     i < (size_t)field->size[ALONG] * field->size[ACROSS];
		     i++) {
			length += length_of(field->sums[i].phasor);
			count += field->sums[i].count;
		}
	return length / count;
}

/* Returns how far a point is from the nearest wall across an axis, by the phase
 * in a sum. */
static double
offset_to_wall(struct sum sum, double at, double pitch)
{
	const double turns = angle_of(sum.phasor) - at / pitch;

	return (turns - floor(turns + 0.5)) * pitch;
}

static double
snap(const struct field *field, double along, double across)
{
	const struct sum sum = *sum_at(field, along, across);
	const double length = length_of(sum.phasor);

	return along +
	    offset_to_wall(sum, along, field->pitches[ALONG]) * length /
	    (length + DOUBT_SHARE * (sum.count - length) + DOUBT_EDGES);
}

/* Returns the coordinate of a wall near the middle of the frame, by the nearest
 * cells along the axis that have edges. */
static double
seed(const struct field *field)
{
	const double pitch = field->pitches[ALONG];
	const double along = field->size[ALONG] / 2 * pitch;
	const double across = field->size[ACROSS] / 2 * field->pitches[ACROSS];
	struct sum sum = { { 0, 0 }, 0 };

	for (uint32_t i = 0; sum.count == 0 && i < field->size[ALONG]; i++)
		sum = *sum_at(field, along + i * pitch, across);
	return along + offset_to_wall(sum, along, pitch);
}

/* Lists the numbers below `count` from the middle outwards: up, then down. */
static uint32_t
outwards(uint32_t index, uint32_t count)
{
	const uint32_t at = count / 2 + index;

	return at < count ? at : count - 1 - index;
}

/* A post is expected a pitch on from its neighbours towards the middle. */
static void
place_post(const struct mz_mesh *mesh, const struct field *across,
    const struct field *down, uint32_t x, uint32_t y)
{
	const int dx = (x > mesh->columns / 2) - (x < mesh->columns / 2);
	const int dy = (y > mesh->rows / 2) - (y < mesh->rows / 2);
	struct mz_point *post = mesh->points + (size_t)y * mesh->columns + x;
	struct mz_point beside = post[-dx], at;
	struct mz_point above = post[-dy * (ptrdiff_t)mesh->columns];

	beside.x += dx * across->pitches[ALONG];
	above.y += dy * down->pitches[ALONG];
	at = dx == 0 ? above : beside;
	if (dx != 0 && dy != 0)
		at = mz_towards(beside, above, 0.5);
	post->x = snap(across, at.x, at.y);
	post->y = snap(down, at.y, at.x);
}

static bool
grow(struct mz_mesh *mesh, const struct field *across, const struct field *down,
    struct mz_error *err)
{
	/* The seed is a post off the middle, and each side needs one more. */
	const uint32_t width =
	    (uint32_t)(SPARE_POSTS * across->size[ALONG]) + 5;
	const uint32_t height = (uint32_t)(SPARE_POSTS * down->size[ALONG]) + 5;

	*mesh = (struct mz_mesh){ width, height,
		mz_alloc((uint64_t)width * height, sizeof *mesh->points, err) };
	if (mesh->points == NULL)
		return false;
	mesh->points[(size_t)(height / 2) * width + width / 2] =
	    (struct mz_point){ seed(across), seed(down) };
	foreach_pos (at, width, height)
		place_post(mesh, across, down, outwards(at.x, width),
		    outwards(at.y, height));
	return true;
}

/* Moves each post to the walls that are met along the lines of the mesh, within
 * a box of posts. They are straight there however the page curls. In that frame
 * each post is in the middle of a cell of the field. */
static bool
refine(struct mz_mesh *mesh, struct mz_box box, int level,
    const struct mz_period periods[MZ_AXIS_COUNT],
    const struct mz_subject *subject)
{
	const double x = periods[0].pitch, y = periods[1].pitch;
	const struct mz_maze_frame frame = { { { 1 / x, 0, box.left - 0.5, 0,
						 1 / y, box.top - 0.5, 0, 0,
						 1 } },
		.to = { x * (box.right - box.left),
		    y * (box.bottom - box.top) },
		.mesh = *mesh };
	struct mz_point *points = mz_alloc(
	    (uint64_t)mesh->columns * mesh->rows, sizeof *points, subject->err);
	struct field fields[MZ_AXIS_COUNT] = { { 0 } };
	bool ok = points != NULL;

	for (enum mz_axis axis = 0; ok && axis < MZ_AXIS_COUNT; axis++) {
		struct mz_edges edges = { .rough_pitch = periods[!axis].pitch,
			.level = level };

		ok = mz_scan_frame(&edges, subject, &frame, axis) &&
		    init_field(&fields[axis], &edges, periods[axis],
			edges.rough_pitch, REFINING_BLUR, subject->err);
		mz_free(edges.items);
	}
	foreach_pos (post, mesh->columns, ok ? mesh->rows : 0) {
		const struct mz_point at = { (post.x + 0.5 - box.left) * x,
			(post.y + 0.5 - box.top) * y };

		points[(size_t)post.y * mesh->columns + post.x] =
		    mz_frame_point(&frame, MZ_X_AXIS,
			snap(&fields[0], at.x, at.y),
			snap(&fields[1], at.y, at.x));
	}
	mz_free(fields[0].sums);
	mz_free(fields[1].sums);
	mz_free(mesh->points);
	mesh->points = points;
	return ok;
}

/* Returns the box of the posts that lie within a pitch's half of the frame. */
static struct mz_box
box_of_posts(
    const struct mz_mesh *mesh, const struct mz_edges *edges, double pitch)
{
	struct mz_box box = { mesh->columns / 2, mesh->rows / 2,
		mesh->columns / 2 + 1, mesh->rows / 2 + 1 };
	const struct mz_point *post = mesh->points;

	foreach_pos (at, mesh->columns, mesh->rows) {
		if (fabs(2 * post->x - edges->length) < edges->length + pitch &&
		    fabs(2 * post->y - edges->breadth) < edges->breadth + pitch)
			box = mz_box_union(box,
			    (struct mz_box){ at.x, at.y, at.x + 1, at.y + 1 });
		post++;
	}
	return box;
}

/* Returns how far the middles of a box's lines are from midway between their
 * ends. */
static double
sag_of(const struct mz_mesh *mesh, struct mz_box box, enum mz_axis axis)
{
	struct mz_point sag = { 0, 0 };

	foreach_pos (at, 3, SAG_LINES) {
		const double shares[] = { at.x / 2.0,
			(at.y + 0.5) / SAG_LINES };
		const struct mz_point post = { box.left +
			    shares[axis] * (box.right - 1 - box.left),
			box.top + shares[!axis] * (box.bottom - 1 - box.top) };

		sag = mz_along(
		    sag, mz_mesh_point(mesh, post), at.x == 1 ? 1 : -0.5);
	}
	return length_of(sag) / SAG_LINES;
}

bool
mz_fit_mesh(struct mz_mesh *mesh, const struct mz_maze_frame *frame,
    const struct mz_edges edges[MZ_AXIS_COUNT],
    const struct mz_period periods[MZ_AXIS_COUNT],
    const struct mz_subject *subject)
{
	const double pitch = periods[0].pitch;
	struct mz_error *err = subject->err;
	struct field fields[MZ_AXIS_COUNT] = { { 0 } };
	bool ok = init_field(&fields[0], &edges[0], periods[0],
		      periods[1].pitch, BLUR_ALONG, err) &&
	    init_field(
		&fields[1], &edges[1], periods[1], pitch, BLUR_ALONG, err) &&
	    grow(mesh, &fields[0], &fields[1], err);
	const bool fits = ok && coherence_of(fields) >= MIN_FIT;
	struct mz_box box;
	double sag;

	mz_free(fields[0].sums);
	mz_free(fields[1].sums);
	if (!ok)
		return false;
	box = box_of_posts(mesh, &edges[0], pitch);
	sag =
	    MZ_MAX(sag_of(mesh, box, MZ_X_AXIS), sag_of(mesh, box, MZ_Y_AXIS));
	for (size_t i = 0; i < (size_t)mesh->columns * mesh->rows; i++)
		mesh->points[i] = mz_frame_point(
		    frame, MZ_X_AXIS, mesh->points[i].x, mesh->points[i].y);
	if (fits && sag > MIN_SAG * pitch && pitch > MIN_REFINED_PITCH)
		for (unsigned i = 0; ok && i < REFINEMENTS; i++)
			ok =
			    refine(mesh, box, edges[0].level, periods, subject);
	return ok;
}
