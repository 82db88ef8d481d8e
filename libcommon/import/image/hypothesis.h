/* import/image/hypothesis.h: one guess at which pixels of a picture are wall,
 * and the searches for a maze and its ends that start from it. */
#ifndef MZ_IMPORT_IMAGE_HYPOTHESIS_H
#define MZ_IMPORT_IMAGE_HYPOTHESIS_H

#include "import/image/detection.h"
#include "import/image/subject.h"

/* Starts out zeroed. Its pixels are those of the picture after that has been
 * reduced `shrunk_by` times. */
struct mz_hypothesis {
	struct mz_ink ink;
	struct mz_subject subject;
	struct mz_blobs marks; /* whose kinds are of enum mz_hue */
	uint32_t shrunk_by;
};

/* Sets the maze's ends from coloured marks, or else from gaps, or leaves them
 * unknown. The detection must have its grid, map and pitch. `gaps` has the
 * first two of its gaps, with the likelier start first. */
bool mz_find_ends(struct mz_detection *detection,
    const struct mz_hypothesis *hypothesis, const struct mz_pos gaps[2],
    struct mz_error *err);

/* Reads a round, hexagonal or hand-drawn maze into a zeroed detection, with a
 * position for each pixel. It stays MZ_NOT_FOUND if the ink is not like the
 * walls of a maze. */
bool mz_find_freeform_maze(struct mz_hypothesis *hypothesis,
    struct mz_detection *detection, struct mz_error *err);

/* Does the same for a robot's occupancy map, in which grey is unexplored. */
bool mz_find_robot_map(const struct mz_pixels *pixels,
    struct mz_detection *detection, struct mz_error *err);

/* Looks for a square grid at each likely frame and pitch, and keeps the best in
 * a zeroed detection. */
bool mz_find_square_maze(struct mz_hypothesis *hypothesis,
    struct mz_detection *best, struct mz_error *err);

#endif
