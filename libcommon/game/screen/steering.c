#include "game/screen/steering.h"

#include "maze/geometry.h"

#define SLANT 0.7071067811865476

/* A side is near a direction within three sixteenths of a turn. */
#define LEAST_COSINE 0.38

/* Of two sides that fit equally but for rounding, the first wins. */
#define ROUNDING 1e-6

/* The open sides of a cell that lead to another, and how well each fits each
 * direction. */
struct fits {
	unsigned count, sides[MZ_MOST_CORNERS];
	double cosines[MZ_MOST_CORNERS][MZ_BEARINGS];
};

static struct fits
fits_of(const struct mz_graph *graph, struct mz_pos place)
{
	static const struct mz_point ways[MZ_BEARINGS] = { { 0, -1 },
		{ SLANT, -SLANT }, { 1, 0 }, { SLANT, SLANT }, { 0, 1 },
		{ -SLANT, SLANT }, { -1, 0 }, { -SLANT, -SLANT } };
	struct mz_cell_outline outline;
	struct fits fits = { 0 };

	mz_outline_at(graph, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];
		const struct mz_point way = mz_way(
		    outline.centre, mz_doorway_of(&outline, side).middle);
		struct mz_neighbor next;

		if (!(mz_open_sides(graph, place) >> side & 1) ||
		    !mz_find_neighbor(graph, place, side, &next))
			continue;
		for (unsigned bearing = 0; bearing < MZ_BEARINGS; bearing++)
			fits.cosines[fits.count][bearing] =
			    mz_dot(way, ways[bearing]);
		fits.sides[fits.count++] = side;
	}
	return fits;
}

unsigned
mz_nearest_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	const struct fits fits = fits_of(graph, place);
	unsigned side = MZ_NO_SIDE;
	double best = LEAST_COSINE;

	for (unsigned i = 0; i < fits.count; i++) {
		if (fits.cosines[i][bearing] > best + ROUNDING) {
			best = fits.cosines[i][bearing];
			side = fits.sides[i];
		}
	}
	return side;
}

/* Sides and directions are paired off, the best fit first. */
unsigned
mz_own_side(const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	const struct fits fits = fits_of(graph, place);
	unsigned paired_sides = 0, paired_bearings = 0;

	for (unsigned round = 0; round < fits.count; round++) {
		unsigned best_side = 0, best_bearing = 0;
		double best = -2;

		for (unsigned pair = 0; pair < fits.count * MZ_BEARINGS;
		     pair++) {
			const unsigned i = pair / MZ_BEARINGS,
				       k = pair % MZ_BEARINGS;

			if (!(paired_sides >> i & 1) &&
			    !(paired_bearings >> k & 1) &&
			    fits.cosines[i][k] > best + ROUNDING) {
				best = fits.cosines[i][k];
				best_side = i;
				best_bearing = k;
			}
		}
		if (best_bearing == bearing)
			return fits.sides[best_side];
		paired_sides |= 1U << best_side;
		paired_bearings |= 1U << best_bearing;
	}
	return mz_nearest_side(graph, place, bearing);
}
