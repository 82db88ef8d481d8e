/* Finds what lies across a doorway in the picture's own pixels. A line is a
 * ridge: in some channel it is darker than the floor on both its sides. A route
 * through the doorway is no ridge, nor is the edge of a shadow or of a tinted
 * cell, and a dot or a route beside a line does not hide it. The doorway is
 * crossed in a few lanes side by side, and a line from post to post is in all
 * of them. */
#include <stdlib.h>

#include "import/image/square.h"

/* There are at most this many lanes. Each is the mean of a few scanlines, which
 * quietens the grain, and has at most this many steps to either side. */
#define MAX_LANES 5U
#define MAX_SCANLINES 3U
#define MAX_STEPS 200

/* What is plain to see needs a scanline at each post, and one between. */
#define PLAIN_LANES 3U

/* A ridge lies within this share of a corridor beyond a wall's face, less the
 * blur, since a route may run beyond that. The floor is sought just past the
 * blur, at the second share of a corridor beyond the ridge's face, and halfway.
 */
#define RIDGE_REACH 0.32
#define FLOOR_REACH 0.4
#define BLUR_PIXELS 1.0

/* The blurred edges of a band are left out: INSET_PIXELS, but between these
 * shares of its width. */
#define INSET_PIXELS 1.5
#define MIN_INSET 0.12
#define MAX_INSET 0.36

/* No floor is taken to be darker than this, or its grain would be amplified. */
#define MIN_LIGHT 96

/* A tinted stroke has this many times the tinge of the wall beside it, and this
 * much more, which JPEG's fringes do not. */
#define TINGE_RATIO 1.5
#define MIN_TINGE 14

/* Distances along a lane, in its steps. */
struct spacing {
	double step; /* in pixels */
	int reach, floors[3];
};

/* The strongest ridge in a lane. */
struct ridge {
	int strength, mass, offset;
};

struct mz_samples
mz_spread_samples(double width, unsigned most)
{
	const double inset =
	    MZ_MAX(MIN_INSET * width, MZ_MIN(INSET_PIXELS, MAX_INSET * width));
	const double inner = width - 2 * inset;
	const unsigned count = (unsigned)MZ_MIN(inner + 1.5, most);

	if (count == 1)
		return (struct mz_samples){ 1, 0, 0 };
	return (struct mz_samples){ count, -inner / 2, inner / (count - 1) };
}

static struct spacing
space_steps(const struct mz_patch *patch)
{
	const double face = patch->length / 2, corridor = patch->width;
	const double step = MZ_MAX(MZ_MAX(MZ_SEARCH_STEP, face / 2),
	    (patch->length + corridor) / (MAX_STEPS - 4));
	const double reach = face + RIDGE_REACH * corridor - BLUR_PIXELS;
	const double floors[] = { BLUR_PIXELS, FLOOR_REACH * corridor / 2,
		MZ_MAX(FLOOR_REACH * corridor, BLUR_PIXELS) };
	struct spacing spacing = { step,
		.reach =
		    (int)(MZ_MIN(reach, (patch->length + corridor) / 3) / step +
			0.4) };

	spacing.reach = MZ_MAX(spacing.reach, 0);
	for (size_t i = 0; i < MZ_COUNT(floors); i++)
		spacing.floors[i] = 3 * (int)((face + floors[i]) / step + 1);
	return spacing;
}

/* Beyond the picture is bare floor. */
static inline void
add_color(const struct mz_pixels *pixels, struct mz_point at, uint8_t flip,
    unsigned sums[3])
{
	if (at.x >= 0 && at.y >= 0 && at.x < pixels->width &&
	    at.y < pixels->height) {
		sums[0] += mz_channel_bilinear(pixels, 0, at) ^ flip;
		sums[1] += mz_channel_bilinear(pixels, 1, at) ^ flip;
		sums[2] += mz_channel_bilinear(pixels, 2, at) ^ flip;
	} else {
		for (unsigned c = 0; c < 3; c++)
			sums[c] += UINT8_MAX;
	}
}

/* Reads the colours of a lane into the bytes on both sides of `middle`, and
 * returns the lightest. */
static int
sample_lane(const struct mz_patch *patch, const struct spacing *spacing,
    struct mz_samples lines, uint8_t *middle)
{
	const struct mz_ink *ink = patch->ink;
	const uint8_t flip = ink->color.is_light ? UINT8_MAX : 0;
	const int half = spacing->reach + spacing->floors[2] / 3;
	int lightest = MIN_LIGHT;

	for (int i = -half; i <= half; i++) {
		unsigned sums[3] = { 0 };

		for (unsigned line = 0; line < lines.count; line++) {
			const struct mz_point at = mz_patch_point(patch,
			    i * spacing->step, lines.first + line * lines.step);

			add_color(ink->pixels, at, flip, sums);
		}
		for (int c = 0; c < 3; c++) {
			middle[3 * i + c] = (uint8_t)(sums[c] / lines.count);
			lightest = MZ_MAX(lightest, middle[3 * i + c]);
		}
	}
	return lightest;
}

/* Returns how much darker a sample is than the floor on both its sides, if it
 * is the top of a ridge. */
static int
depth_at(const uint8_t *at, const int floors[3])
{
	const int a = floors[0], b = floors[1], c = floors[2];

	if (*at > at[-3] || *at > at[3])
		return 0;
	return MZ_MIN(MZ_MAX(MZ_MAX(at[-a], at[-b]), at[-c]),
		   MZ_MAX(MZ_MAX(at[a], at[b]), at[c])) -
	    *at;
}

/* Takes the channel in which the ridge is deepest. Its mass is the sum of the
 * depths around its top, as far as they are over a quarter of that. */
static struct ridge
find_ridge(const struct mz_patch *patch, const struct spacing *spacing,
    struct mz_samples lines)
{
	uint8_t colors[3 * (2 * MAX_STEPS + 1)];
	uint8_t *const middle = colors + (ptrdiff_t)3 * MAX_STEPS;
	const int light = sample_lane(patch, spacing, lines, middle);
	int top = 0, depth = 0, mass;

	for (int i = -3 * spacing->reach; i < 3 * spacing->reach + 3; i++) {
		const int own = depth_at(middle + i, spacing->floors);

		top = own > depth ? i : top;
		depth = MZ_MAX(depth, own);
	}
	mass = -depth;
	for (int way = -3; way <= 3; way += 6)
		for (int i = top;
		     depth > 0 && 4 * (middle[i] - middle[top]) < 3 * depth;
		     i += way)
			mass += depth - MZ_MAX(middle[i] - middle[top], 0);
	return (struct ridge){ UINT8_MAX * depth / light,
		UINT8_MAX * mass / light,
		(top + 3 * MAX_STEPS) / 3 - MAX_STEPS };
}

/* Puts a value in its place among the first `count`, which are in order. */
static void
insert(int *values, unsigned count, int value)
{
	for (; count > 0 && values[count - 1] > value; count--)
		values[count] = values[count - 1];
	values[count] = value;
}

struct mz_stroke
mz_find_stroke(const struct mz_patch *patch, bool is_plain)
{
	const struct spacing spacing = space_steps(patch);
	const struct mz_samples all = mz_spread_samples(
	    patch->width, is_plain ? PLAIN_LANES : MAX_LANES * MAX_SCANLINES);
	const unsigned count = MZ_MIN(all.count, MAX_LANES);
	struct mz_samples lines = { (all.count + count / 2) / count,
		.first = all.first };
	int strengths[MAX_LANES] = { 0 }, masses[MAX_LANES] = { 0 },
	    offsets[MAX_LANES] = { 0 };
	struct mz_stroke stroke = { .ends = UINT8_MAX };

	lines.step = -2 * all.first / MZ_MAX(count * lines.count - 1, 1);
	for (unsigned i = 0; i < count; i++) {
		const struct ridge ridge = find_ridge(patch, &spacing, lines);

		insert(strengths, i, ridge.strength);
		insert(masses, i, ridge.mass);
		insert(offsets, i, abs(ridge.offset));
		if (i == 0 || i + 1 == count) {
			stroke.ends = MZ_MIN(stroke.ends, ridge.strength);
			stroke.slant += (i > 0 ? spacing.step : -spacing.step) *
			    ridge.offset;
		}
		lines.first += lines.count * lines.step;
	}
	for (unsigned i = 0; i < count; i++)
		stroke.mean += strengths[MZ_MIN(i, MZ_MAX(count, 2) - 2)];
	stroke.mean /= (int)count;
	stroke.least = strengths[0];
	stroke.usual = strengths[count / 2];
	stroke.least_mass = masses[0] * spacing.step;
	stroke.mass = masses[count / 2] * spacing.step;
	stroke.offset = offsets[count / 2] * spacing.step;
	return stroke;
}

/* Returns by how much one channel of a point is above the mean of the others.
 */
static int
tinge_at(
    const struct mz_patch *patch, unsigned channel, double along, double across)
{
	const struct mz_point at = mz_patch_point(patch, along, across);
	int sum = 0;

	for (unsigned c = 0; c < 3 && mz_plane_has(&patch->ink->walls, at); c++)
		sum += mz_channel_bilinear(patch->ink->pixels, c, at) *
		    (c == channel ? 2 : -1);
	return sum / 2;
}

bool
mz_is_tinted(const struct mz_patch *patch)
{
	const double pitch = patch->length + patch->width;
	const int reach = (int)(RIDGE_REACH * patch->width / 2);

	for (unsigned c = 0; c < 3; c++) {
		const int own = tinge_at(patch, c, 0, 0);
		const int before = tinge_at(patch, c, -pitch / 2, 0);
		const int behind = tinge_at(patch, c, pitch / 2, 0);
		int beside = 0;

		if (own <= MZ_MAX(before, behind) ||
		    own <= MZ_MIN(before, behind) + MIN_TINGE)
			continue;
		for (int i = -reach; i <= reach; i++)
			beside = MZ_MAX(beside,
			    MZ_MAX(tinge_at(patch, c, i, -pitch),
				tinge_at(patch, c, i, pitch)));
		if (own > TINGE_RATIO * beside + MIN_TINGE)
			return true;
	}
	return false;
}
