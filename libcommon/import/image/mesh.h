/* import/image/mesh.h: finds the pitch of a maze along each axis, at any scale,
 * and lays a mesh on its posts that follows the walls where they bend. */
#ifndef MZ_IMPORT_IMAGE_MESH_H
#define MZ_IMPORT_IMAGE_MESH_H

#include "import/image/frame.h"

/* A place in a frame where a scanline enters ink, or leaves it. */
struct mz_edge {
	float along, across;
	bool enters;
};

/* The edges that are met along one axis. Starts out zeroed; release `items`
 * with mz_free(). */
struct mz_edges {
	struct mz_edge *items;
	size_t count, cap;
	double length, breadth; /* of the frame */
	double rough_pitch;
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
bool mz_find_period(const struct mz_edges *edges, struct mz_period *period,
    struct mz_error *err);
bool mz_period_near(const struct mz_edges *edges, double pitch,
    struct mz_period *period, struct mz_error *err);

/* Makes a mesh that covers the frame, with a point in the middle of each post.
 * Release its points with mz_free(). */
bool mz_fit_mesh(struct mz_mesh *mesh, const struct mz_maze_frame *frame,
    const struct mz_edges edges[MZ_AXIS_COUNT],
    const struct mz_period periods[MZ_AXIS_COUNT], struct mz_error *err);

#endif
