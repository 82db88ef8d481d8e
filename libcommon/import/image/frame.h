/* import/image/frame.h: finds the four sides of a maze, and from them its tilt
 * and perspective. They need only be rough, since mesh.h follows the walls. */
#ifndef MZ_IMPORT_IMAGE_FRAME_H
#define MZ_IMPORT_IMAGE_FRAME_H

#include "import/image/subject.h"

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

#endif
