/* import/image/square.h: the steps by which square.c reads a square grid. */
#ifndef MZ_IMPORT_IMAGE_SQUARE_H
#define MZ_IMPORT_IMAGE_SQUARE_H

#include "import/image/reading.h"

/* frame.c: finds the four sides of a maze, and from them its tilt and
 * perspective. They need only be rough, since the mesh follows the walls. */

/* A perspective transform (a homography), as a 3 by 3 matrix in rows. */
struct mz_warp {
	double m[9];
};

static inline struct mz_point
mz_warp_point(const struct mz_warp *warp, struct mz_point at)
{
	const double *m = warp->m;
	const double scale = 1 / (m[6] * at.x + m[7] * at.y + m[8]);

	return (struct mz_point){ (m[0] * at.x + m[1] * at.y + m[2]) * scale,
		(m[3] * at.x + m[4] * at.y + m[5]) * scale };
}

/* A plane, of about the picture's scale, in which the maze is upright. There it
 * lies between `from` and `to`. */
struct mz_maze_frame {
	struct mz_warp to_picture;
	double from[MZ_AXIS_COUNT], to[MZ_AXIS_COUNT];

	/* If there is a mesh, the warp leads to its coordinates. */
	struct mz_mesh mesh;
};

struct mz_maze_frame mz_upright_frame(struct mz_box box);

/* Fits a straight line to each side of the chosen ink. Returns false with no
 * error if some side is not straight, or if the maze is upright already. */
bool mz_fit_frame(
    const struct mz_subject *subject, struct mz_maze_frame *frame);

/* Takes a point that is so far into a frame along an axis, and across it, to
 * the picture. */
static inline struct mz_point
mz_frame_point(const struct mz_maze_frame *frame, enum mz_axis axis,
    double along, double across)
{
	const struct mz_point at = mz_warp_point(&frame->to_picture,
	    (struct mz_point){
		frame->from[MZ_X_AXIS] + (axis == MZ_X_AXIS ? along : across),
		frame->from[MZ_Y_AXIS] +
		    (axis == MZ_X_AXIS ? across : along) });

	return frame->mesh.points != NULL ? mz_mesh_point(&frame->mesh, at) :
					    at;
}

/* edges.c: finds the places in a frame where scanlines enter walls, and leave.
 */

struct mz_edge {
	float along, across;
	float weight; /* from 0 to 1 */
	bool enters;
};

/* A pitch is measured in tiles that are this many pitches long. */
#define MZ_TILE_LENGTH 10

/* The edges that are met along one axis. Starts out zeroed; release `items`
 * and `sums` with mz_free(). */
struct mz_edges {
	struct mz_edge *items;
	size_t count, cap;
	double length, breadth; /* of the frame */
	double rough_pitch;
	int level;	       /* the strength of the inner walls */
	struct mz_point *sums; /* room to work in: two for each tile */
};

bool mz_find_edges(struct mz_edges *edges, const struct mz_subject *subject,
    const struct mz_maze_frame *frame, enum mz_axis axis);

/* Does the same, where the pitch and the level are set, and makes no `sums`. */
bool mz_scan_frame(struct mz_edges *edges, const struct mz_subject *subject,
    const struct mz_maze_frame *frame, enum mz_axis axis);

/* mesh.c: finds the pitch of a maze along each axis, at any scale, and lays a
 * mesh on its posts that follows the walls where they bend. */

struct mz_period {
	double pitch;
	double coherence; /* how well the edges keep to it, from 0 to 1 */

	/* A wall's share of the pitch. With blocks it is near 0 or 1. */
	double wall;
};

/* Finds the longest pitch that the edges keep to. If there is none, or if
 * `pitch` is no period of theirs, these return a pitch of 0. */
struct mz_period mz_find_period(const struct mz_edges *edges);
struct mz_period mz_period_near(const struct mz_edges *edges, double pitch);

/* Makes a mesh that covers the frame, with a point in the middle of each post.
 * Release its points with mz_free(). */
bool mz_fit_mesh(struct mz_mesh *mesh, const struct mz_maze_frame *frame,
    const struct mz_edges edges[MZ_AXIS_COUNT],
    const struct mz_period periods[MZ_AXIS_COUNT],
    const struct mz_subject *subject);

/* Three steps tell from the pixels which positions are wall. The first classes
 * each by its ink, and a doorway also by the stroke across it. The second looks
 * for lines across the cells. The third settles what those leave in doubt. */

/* Blur makes a coloured wall this many times as wide as the rest. */
#define MZ_BLURRED_WALL 1.4

/* Steps of this many pixels cannot miss a line of one. */
#define MZ_SEARCH_STEP 0.7

/* What is at a position, in order of how much it stands in the way. */
enum mz_class {
	MZ_FLOOR,
	MZ_MARK,      /* a disc, or a blot of colour */
	MZ_SPECK,     /* something that does not reach both posts */
	MZ_SCRAP,     /* a line that is broken or uneven */
	MZ_STRAY,     /* a line that is out of place */
	MZ_PALE_LINE, /* a line that is not in the walls' ink */
	MZ_ART,	      /* the walls' ink, in some other shape */
	MZ_WALL
};

static inline uint8_t *
mz_class_at(const struct mz_reading *reading, struct mz_pos pos)
{
	return mz_plane_row(&reading->classes, pos.y) + pos.x;
}

static inline uint8_t *
mz_stroke_at(const struct mz_reading *reading, struct mz_pos pos)
{
	return mz_plane_row(&reading->strokes, pos.y) + pos.x;
}

static inline bool
mz_is_post(struct mz_pos pos)
{
	return pos.x % 2 == 0 && pos.y % 2 == 0;
}

/* Returns false outside the grid. */
static inline bool
mz_is_walled(const struct mz_reading *reading, struct mz_pos pos)
{
	return mz_plane_at(&reading->classes, pos.x, pos.y) == MZ_WALL;
}

/* A position's place in the picture, as seen by one who passes through it along
 * an axis. */
struct mz_patch {
	const struct mz_ink *ink;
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
struct mz_samples {
	unsigned count;
	double first, step; /* in pixels from the middle */
};

struct mz_samples mz_spread_samples(double width, unsigned most);

/* Returns the walls' greatest strength within `reach` pixels forward or back,
 * on the line that is `across` pixels to the side of the middle. */
int mz_strongest(const struct mz_patch *patch, double reach, double across);

/* Whether a patch has a mark's colour, so many pixels forward of its middle. */
bool mz_has_hue(const struct mz_patch *patch, double along);

/* What lies across a doorway, from the ridges in its lanes. Strengths are of
 * 255, for all the floor's light, and a mass is a strength times a width. */
struct mz_stroke {
	int least, usual;
	int mean; /* with the strongest, which may be a speck, as the next */
	int ends; /* the lesser of those beside the posts */
	double least_mass, mass;
	double offset,
	    slant; /* in pixels from the middle, and from end to end */
};

/* Takes fewer samples of one that `is_plain` to see. */
struct mz_stroke mz_find_stroke(const struct mz_patch *patch, bool is_plain);

/* Whether the middle of a doorway has a colour that neither the next doorways
 * in line have, nor the floor before and behind it. */
bool mz_is_tinted(const struct mz_patch *patch);

/* Sets the class and the stroke of a position that is crossed along an axis. */
void mz_classify_doorway(
    const struct mz_reading *reading, struct mz_pos pos, enum mz_axis axis);

/* The three steps, in positions.c, passages.c and doubts.c. The first looks
 * only at the doorways in and around a box, and the last makes the grid. */
bool mz_classify_positions(struct mz_reading *reading, struct mz_box box);
bool mz_inspect_passages(struct mz_reading *reading);
bool mz_settle_doubts(struct mz_reading *reading);

/* border.c: finds the outer wall among the positions of a square grid, and the
 * gaps in it. */

/* A maze has room for this many positions each way. */
#define MZ_MIN_POSITIONS 5U

static inline bool
mz_is_roomy(struct mz_box box)
{
	return box.left + MZ_MIN_POSITIONS <= box.right &&
	    box.top + MZ_MIN_POSITIONS <= box.bottom;
}

/* Finds the best walled rectangle within a box of positions, and puts it in the
 * box. Returns false if there is none. */
bool mz_find_outer_wall(const struct mz_reading *reading, struct mz_box *box);

/* Makes a wall of each side of a thin-walled grid that is mostly open. Returns
 * false if none is. */
bool mz_close_open_sides(const struct mz_reading *reading);

/* Holds each side of the outer wall against the next, which have the same light
 * and boldness. It becomes a wall if it is like one, and else stays in doubt.
 */
void mz_inspect_border(struct mz_reading *reading);

/* Whether walls lead on from a box, so that it is only a part of a maze. */
bool mz_walls_go_on(const struct mz_reading *reading, struct mz_box box);

/* Sets the gaps of a reading from its grid. An open corner is closed if it
 * leads nowhere, or is the post of a wall. */
void mz_list_border_gaps(struct mz_reading *reading);

#endif
