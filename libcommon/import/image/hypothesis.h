/* import/image/hypothesis.h: one way of seeing a picture, in which a maze is
 * looked for. */
#ifndef MZ_IMPORT_IMAGE_HYPOTHESIS_H
#define MZ_IMPORT_IMAGE_HYPOTHESIS_H

#include "import/image/finding.h"
#include "import/image/subject.h"

/* Starts out zeroed. It is of the picture after that is shrunk. */
struct mz_hypothesis {
	struct mz_ink ink;
	struct mz_subject subject;
	struct mz_blobs marks; /* whose kinds are of enum mz_hue */
	uint32_t shrunk_by;
};

/* Finds a pictured maze's ends, from its coloured marks or
 * else its gaps. */

/* The finding must have its grid, map and pitch. `gaps` has the first two of
 * finding->gaps, with the likelier start first. Ends that cannot be told are
 * left unknown. */
bool mz_find_ends(struct mz_finding *finding,
    const struct mz_hypothesis *sighting, const struct mz_pos gaps[2],
    struct mz_error *err);

/* Reads a maze that has no square grid, with a
 * position for each pixel of the shrunk picture. */

/* Reads a round, hexagonal or hand-drawn maze into a zeroed finding, which
 * stays MZ_NOT_FOUND if the ink is not like the walls of one. */
bool mz_find_freeform_maze(struct mz_hypothesis *sighting,
    struct mz_finding *finding, struct mz_error *err);

/* Does the same for a robot's map, in which one flat grey is ground that was
 * never seen. */
bool mz_find_robot_map(const struct mz_pixels *pixels,
    struct mz_finding *finding, struct mz_error *err);

/* Looks for a maze on a square grid. */

/* Tries each likely frame and pitch, and keeps the best in a zeroed finding. */
bool mz_find_square_maze(struct mz_hypothesis *sighting,
    struct mz_finding *best, struct mz_error *err);

#endif
