/* maze/chosen_ends.h: puts the ends where the user asked for them. */
#ifndef MZ_MAZE_CHOSEN_ENDS_H
#define MZ_MAZE_CHOSEN_ENDS_H

#include "maze/ends.h"
#include "maze/place.h"

/* Zeroed, it leaves both ends as they are. */
struct mz_chosen_ends {
	bool has_start;
	struct mz_place start, *goals;
	size_t goal_count, goal_cap;
};

static inline bool
mz_any_end_chosen(const struct mz_chosen_ends *chosen)
{
	return chosen->has_start || chosen->goal_count > 0;
}

/* Lists the start, if that is chosen, and then each goal. */
static inline struct mz_place
mz_chosen_place(const struct mz_chosen_ends *chosen, size_t index)
{
	return chosen->has_start && index == 0 ?
	    chosen->start :
	    chosen->goals[index - chosen->has_start];
}

/* Adds a goal. Release `goals` with mz_free(). */
bool mz_choose_goal(
    struct mz_chosen_ends *chosen, struct mz_place place, struct mz_error *err);

/* Replaces the ends that were chosen, and checks nothing. A corner or the
 * centre is the nearest open node. A random end avoids the other ends while
 * there is room. A farthest goal is left on the start, for mz_finish_ends() to
 * find. */
bool mz_choose_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err);

/* Call this next, once no wall will change. It finds a farthest goal, drops
 * repeated goals, and fails with the given status if a chosen end is not open.
 */
bool mz_finish_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    enum mz_status status, struct mz_error *err);

/* Does both for a finished maze, and changes no wall. Only here may a place be
 * a symbol. A route that no longer joins the ends is dropped. */
bool mz_move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err);

#endif
