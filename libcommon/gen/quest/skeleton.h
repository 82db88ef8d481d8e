/* gen/quest/skeleton.h: walls for the quests of caves and symmetric mazes.
 *
 * A cave has no passages to wall up, and in a symmetric maze each new wall has
 * a twin, which may cut the maze in two. So these are first stripped to a
 * skeleton: thin paths that join the ends and the rooms. Once doors divide that
 * into zones, the rest is put back, except where it would join two zones. */
#ifndef MZ_GEN_QUEST_SKELETON_H
#define MZ_GEN_QUEST_SKELETON_H

#include "gen/recipe.h"

/* Set the first four fields, and zero the rest. */
struct mz_skeleton {
	struct mz_maze *maze;
	enum mz_symmetry symmetry;
	bool is_cave;
	struct mz_error *err;

	struct mz_grid whole; /* the grid as it was; the caller frees it */
};

/* Leaves only the skeleton open in the maze's grid. It has the symmetry too. */
bool mz_strip_to_skeleton(struct mz_skeleton *skeleton);

/* `zones` has a byte for each node's slot, which is 0 off the skeleton. Every
 * cell comes back, but in a cave a pocket behind a new wall stays solid. This
 * uses up `whole`. */
bool mz_regrow_skeleton(struct mz_skeleton *skeleton, uint8_t *zones);

#endif
