/* import/image/positions.h: tells from the pixels which positions of a square
 * grid are wall, in three steps. The first looks only for the walls' own ink,
 * where it should be. The second holds each passage against ink of any colour
 * and shape. The third settles what those leave in doubt. */
#ifndef MZ_IMPORT_IMAGE_POSITIONS_H
#define MZ_IMPORT_IMAGE_POSITIONS_H

#include "import/image/reading.h"

/* Blur makes a coloured wall this many times as wide as the rest. */
#define MZ_BLURRED_WALL 1.4

/* Steps of this many pixels cannot miss a line of one. */
#define MZ_SEARCH_STEP 0.7

/* In order of how much stands in the way. */
enum mz_class {
	MZ_FLOOR,
	MZ_LIKELY_FLOOR, /* a mark, or a very faint stroke */
	MZ_UNSURE,	 /* part of a wall, or art in the walls' ink */
	MZ_LIKELY_WALL,	 /* a plain stroke that is unlike the other walls */
	MZ_WALL
};

/* Starts out zeroed, but for the first two. */
struct mz_positions {
	const struct mz_ink *ink;
	struct mz_reading *reading; /* with its kind and its map */

	struct mz_plane classes; /* of enum mz_class */

	/* The strength of any stroke that lies across a passage. */
	struct mz_plane strokes;

	/* Positions whose ink the grid does not explain. */
	double misfits;
};

static inline uint8_t *
mz_class_at(const struct mz_positions *positions, struct mz_pos pos)
{
	return mz_plane_row(&positions->classes, pos.y) + pos.x;
}

/* Returns false outside the grid. */
static inline bool
mz_is_walled(const struct mz_positions *positions, struct mz_pos pos)
{
	return mz_plane_at(&positions->classes, pos.x, pos.y) == MZ_WALL;
}

/* A position's place in the picture, as seen by one who passes through it along
 * an axis. */
struct mz_patch {
	struct mz_point middle;
	struct mz_point forward, aside; /* each a pixel long */
	double length, width;
};

struct mz_patch mz_patch_of(
    const struct mz_reading *reading, struct mz_pos pos, enum mz_axis axis);

/* Returns the point that is so many pixels forward of the middle, and aside. */
static inline struct mz_point
mz_patch_point(const struct mz_patch *patch, double along, double across)
{
	return mz_along(mz_along(patch->middle, patch->forward, along),
	    patch->aside, across);
}

/* Samples that are spread over a width, but for its blurred edges. */
#define MZ_MAX_SAMPLES 20U
struct mz_samples {
	unsigned count;
	double first, step; /* in pixels from the middle */
};

struct mz_samples mz_spread_samples(double width, unsigned most);

/* Returns the walls' greatest strength within `reach` pixels forward or back,
 * on the line that is `across` pixels to the side of the middle, and sets
 * *where, unless that is NULL, to the middle of the ink there. */
int mz_strongest(const struct mz_ink *ink, const struct mz_patch *patch,
    double reach, double across, double *where);

/* Returns the share of a patch that has the walls' ink. */
double mz_ink_share(const struct mz_ink *ink, const struct mz_patch *patch);

/* Returns how many times stronger than a usual wall the posts on both sides of
 * a doorway are. The blur of a bold wall is as strong as a wall in shade. */
double mz_boldness(const struct mz_ink *ink, const struct mz_patch *patch);

/* Looks for a line of any colour across an open doorway, whose passage runs
 * along the axis. It sets the position's stroke, or its class. */
void mz_inspect_doorway(
    const struct mz_positions *positions, struct mz_pos pos, enum mz_axis axis);

/* Whether a stroke leads out from a post of the outer wall, as the side of a
 * cell beyond it would. */
bool mz_has_spur(
    const struct mz_positions *positions, struct mz_pos post, unsigned dir);

/* The three steps, in positions.c, passages.c and doubts.c. The last makes the
 * reading's grid. */
bool mz_classify_positions(
    struct mz_positions *positions, struct mz_error *err);
bool mz_inspect_passages(struct mz_positions *positions, struct mz_error *err);
bool mz_settle_doubts(struct mz_positions *positions, struct mz_error *err);

/* border.c: finds the outer wall among the positions of a square grid, and the
 * gaps in it. */

/* A maze has room for this many positions each way. */
#define MZ_MIN_POSITIONS 5U

/* Finds the best walled rectangle within a box of positions, and puts it in the
 * box. Returns false if there is none. */
bool mz_find_outer_wall(
    const struct mz_positions *positions, struct mz_box *box);

/* Makes a wall of each side of a thin-walled grid that is mostly open. Returns
 * false if none is. */
bool mz_close_open_sides(const struct mz_positions *positions);

/* Whether lines lead on from the outer wall, so that the grid is only a part of
 * a maze. */
bool mz_walls_go_on(const struct mz_positions *positions);

/* Sets the gaps of a reading from its grid. An open corner is closed if it
 * leads nowhere, or is the post of a wall. */
void mz_list_border_gaps(struct mz_reading *reading);

#endif
