/* import/image/frame.h: finds the four sides of a maze, and undoes its tilt and
 * perspective. */
#ifndef MZ_IMPORT_IMAGE_FRAME_H
#define MZ_IMPORT_IMAGE_FRAME_H

#include "import/image/subject.h"

/* The outer corners, clockwise from the top left. */
struct mz_quadrilateral {
	struct mz_point at[4];
};

struct mz_quadrilateral mz_corners_of_box(struct mz_box box);

/* Fits a straight line to each side of the chosen ink. Returns false with no
 * error if some side is not straight. */
bool mz_fit_corners(const struct mz_subject *subject,
    struct mz_quadrilateral *corners, struct mz_error *err);

/* A picture whose walls are this many pixels apart is not enlarged. */
#define MZ_ROOMY_PITCH 16U

/* The strengths of the ink within four corners, warped to an upright rectangle
 * with a margin round it. Starts out zeroed. */
struct mz_rectified {
	struct mz_plane plane;
	struct mz_warp warp; /* from the plane to the picture */
	uint32_t margin;
	uint32_t zoom; /* how many times a small picture is enlarged */
	uint8_t threshold;
};

bool mz_rectify(struct mz_rectified *rectified, const struct mz_ink *ink,
    const struct mz_quadrilateral *corners, uint32_t pitch,
    struct mz_error *err);

#endif
