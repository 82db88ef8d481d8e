/* import/image/judge.h: scores each reading that is proposed by how much of the
 * picture it explains and how like a maze it is, and keeps the best. */
#ifndef MZ_IMPORT_IMAGE_JUDGE_H
#define MZ_IMPORT_IMAGE_JUDGE_H

#include "import/image/reading.h"

/* Why a reading cannot stand. */
enum mz_fault {
	MZ_SOUND,
	MZ_TRIVIAL,
	MZ_MISFIT,
	MZ_OPEN,
	MZ_SHATTERED,
	MZ_TOO_FINE,
	MZ_TOO_FAINT
};

enum mz_sought {
	MZ_GRIDS_AND_DRAWINGS,
	MZ_DRAWINGS,
	MZ_BARE_DRAWINGS /* with walls as they are, and any floor within them */
};

/* Starts out zeroed, but for `search`. Release best.maze with mz_maze_free().
 */
struct mz_judge {
	enum mz_sought search;
	struct mz_reading best;
	bool has_second_maze;

	/* Nothing better is to be expected from the same core. */
	bool is_sure;

	/* Of the grids that were good but for their doubts: the last one's
	 * ends, and whether any had walls that fade away. */
	struct mz_point grid_ends[2];
	bool has_grid_ends, has_fading_grid;

	/* Of the readings that were rejected: the best, and the largest. */
	double rival_merit, rival_outline;
	bool is_rival_light;
	enum mz_fault fault;
	double fault_extent;
};

/* Finds the reading's ends and weighs it. The judge may take its maze, and
 * leave a zeroed one. */
bool mz_judge_reading(struct mz_judge *judge, struct mz_reading *reading,
    const struct mz_subject *subject, struct mz_error *err);

/* Refuses, with the cause, unless the judge has one maze. */
bool mz_judge_verdict(const struct mz_judge *judge, struct mz_error *err);

#endif
