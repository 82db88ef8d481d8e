/* import/image/mesh.h: the steps that find where the lines of a square maze
 * run. */
#ifndef MZ_IMPORT_IMAGE_MESH_H
#define MZ_IMPORT_IMAGE_MESH_H

#include "import/image/subject.h"

/* frame.c: finds the four sides of a maze, and from them its tilt and
 * perspective. They need only be rough, since mesh.h follows the walls. */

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
};

struct mz_maze_frame mz_upright_frame(struct mz_box box);

/* Fits a straight line to each side of the chosen ink. Returns false with no
 * error if some side is not straight, or if the maze is upright already. */
bool mz_fit_frame(const struct mz_subject *subject, struct mz_maze_frame *frame,
    struct mz_error *err);

/* mesh.c: finds the pitch of a maze along each axis, at any scale, and lays a
 * mesh on its posts that follows the walls where they bend. */

/* A place in a frame where a scanline enters ink, or leaves it. */
struct mz_edge {
	float along, across;
	bool enters;
};

/* The edges that are met along one axis. Starts out zeroed; release `items`
 * and `sums` with mz_free(). */
struct mz_edges {
	struct mz_edge *items;
	size_t count, cap;
	double length, breadth; /* of the frame */
	double rough_pitch;
	struct mz_point *sums; /* room to work in: two for each tile */
};

bool mz_find_edges(struct mz_edges *edges, const struct mz_subject *subject,
    const struct mz_maze_frame *frame, enum mz_axis axis, struct mz_error *err);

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
    const struct mz_period periods[MZ_AXIS_COUNT], struct mz_error *err);

#endif
