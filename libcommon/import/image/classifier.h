/* import/image/classifier.h: tells from its pixels whether one position is wall
 * or floor. */
#ifndef MZ_IMPORT_IMAGE_CLASSIFIER_H
#define MZ_IMPORT_IMAGE_CLASSIFIER_H

#include "import/image/grid_lines.h"

enum mz_class {
	MZ_CLASS_FLOOR,
	MZ_CLASS_SMUDGED, /* floor with some ink on it */
	MZ_CLASS_UNCLEAR,
	MZ_CLASS_WALL
};

/* The bytes are thresholds on the strength of ink, fitted to one picture. */
struct mz_classifier {
	const struct mz_sampling_grid *sampling;
	const struct mz_plane *plane;

	/* Wall is stronger than the threshold. A position whose median is
	 * within the margin of the threshold is unclear. */
	uint8_t threshold, margin;

	/* A solid cell that is weaker than this may be a shadow. */
	uint8_t solid;

	/* A thin post need only be stronger than this, since one that stands
	 * alone is a mere dot. */
	uint8_t faint;
};

/* Samples every position to fit the thresholds. It borrows `sampling`. */
void mz_classifier_init(
    struct mz_classifier *classifier, const struct mz_sampling_grid *sampling);

enum mz_class mz_classify_position(
    const struct mz_classifier *classifier, struct mz_pos pos);

/* Whether the thin wall at a side of a cell runs askew to the grid. The axis is
 * the one that crosses the wall. */
bool mz_wall_slants(const struct mz_classifier *classifier, struct mz_pos pos,
    enum mz_axis axis);

#endif
