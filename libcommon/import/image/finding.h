/* import/image/finding.h: a maze that was found in a picture, and what was seen
 * on the way. */
#ifndef MZ_IMPORT_IMAGE_FINDING_H
#define MZ_IMPORT_IMAGE_FINDING_H

#include "import/image/grid_lines.h"
#include "maze/maze.h"

/* Of several readings of a picture, the one that stands highest is taken. */
enum mz_confidence {
	MZ_NOT_FOUND,
	MZ_UNWALLED, /* the pixels bear a grid out, but it has no outer wall */
	MZ_WALLED,
	MZ_CONNECTED, /* also, nearly all of its floor is one piece */
	MZ_CERTAIN /* also, it has its ends, or walls so thin that they can be
		      nothing else */
};

enum mz_ends_by {
	MZ_ENDS_UNKNOWN,
	MZ_ENDS_BY_GAPS,
	MZ_ENDS_BY_MARKS,
	MZ_ENDS_BY_MARK_AND_GAP
};

/* Starts out zeroed. Sizes and places are in pixels of the whole picture. */
struct mz_finding {
	enum mz_confidence standing;
	struct mz_maze maze; /* with its map */
	enum mz_build build; /* if the map is of a grid */
	double pitch, thickness;
	bool light_walls, uneven_light, is_robot_map, has_rival;
	enum mz_hue wall_hue;
	enum mz_ends_by ends_by;
	enum mz_hue start_hue, goal_hue;
	size_t gaps;

	/* If a grid was nearly borne out, these say how nearly. */
	struct mz_pos doubted_size;
	uint64_t doubts;
	struct mz_point first_doubt;
};

/* Gives `best` the other's maze if that stands higher, and frees what is left
 * over. Either way, `best` remembers the grid with the fewest doubts. */
void mz_keep_better(struct mz_finding *best, struct mz_finding *other);

#endif
