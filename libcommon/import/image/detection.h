/* import/image/detection.h: a maze that was found in a picture, with how it was
 * found and how sure that is. */
#ifndef MZ_IMPORT_IMAGE_DETECTION_H
#define MZ_IMPORT_IMAGE_DETECTION_H

#include "import/image/grid_lines.h"
#include "maze/maze.h"

/* Of several detections, the one with the highest confidence is taken. */
enum mz_confidence {
	MZ_NOT_FOUND,
	MZ_UNWALLED, /* the grid fits the pixels, but has no outer wall */
	MZ_WALLED,
	MZ_CONNECTED, /* walled, and nearly all its floor is one piece */
	MZ_CERTAIN    /* connected and with ends, or walled with thin lines */
};

enum mz_ends_by {
	MZ_ENDS_UNKNOWN,
	MZ_ENDS_BY_GAPS,
	MZ_ENDS_BY_MARKS,
	MZ_ENDS_BY_MARK_AND_GAP
};

/* A grid that was rejected only because some positions are in doubt. */
struct mz_near_miss {
	struct mz_pos size;
	uint64_t doubts; /* 0 if there is no near miss to report */
	struct mz_point first_doubt;
};

/* Starts out zeroed. Sizes and places are in pixels of the whole picture. */
struct mz_detection {
	enum mz_confidence confidence;
	struct mz_maze maze;	     /* with its map */
	enum mz_wall_kind wall_kind; /* if the map is of a grid */
	double pitch, thickness;
	bool light_walls, uneven_light, is_robot_map, has_second_maze;
	enum mz_hue wall_hue;
	enum mz_ends_by ends_by;
	enum mz_hue start_hue, goal_hue;
	size_t gaps;
	struct mz_near_miss near_miss;
};

/* Gives `best` the other's maze if that has more confidence, and frees and
 * zeroes `other`. Either way, `best` keeps the near miss with fewer doubts. */
void mz_keep_better(struct mz_detection *best, struct mz_detection *other);

#endif
