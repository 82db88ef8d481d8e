#include "game/quest_check.h"

#include "game/quest_progress.h"
#include "maze/ends.h"
#include "maze/walk.h"

/* Items are never used up, so a player can reach whatever a flood can that
 * empties each box, and waits at each door until its item is found. */
struct flood {
	const struct mz_maze *maze;
	struct mz_quest_progress progress;
	struct mz_node_set seen;
	struct mz_node_set spots; /* the doors and boxes */
	struct mz_list to_enter;
	struct mz_list *waiting; /* for each item, the doors met without it */
	struct mz_error *err;
};

static bool
is_locked(const struct mz_quest_progress *progress, uint64_t node)
{
	return mz_item_missing_for_door(progress, node) != NULL;
}

bool
mz_count_unlocked_steps(const struct mz_maze *maze,
    const struct mz_route *route, uint64_t *steps, struct mz_error *err)
{
	struct mz_walk walk = mz_walk_from_start(maze, route);
	struct mz_quest_progress progress;
	const bool ok = mz_quest_progress_init(&progress, &maze->quest, err);

	while (ok && walk.steps_taken < *steps) {
		mz_quest_enter(&progress, walk.node);
		mz_walk_on(&walk);
		if (is_locked(&progress, walk.node))
			*steps = walk.steps_taken - 1;
	}
	mz_quest_progress_free(&progress);
	return ok;
}

bool
mz_route_obeys_doors(
    const struct mz_maze *maze, bool *obeys, struct mz_error *err)
{
	uint64_t steps = maze->route.steps;
	const bool ok =
	    mz_count_unlocked_steps(maze, &maze->route, &steps, err);

	*obeys = ok && steps == maze->route.steps;
	return ok;
}

static bool
init_flood(struct flood *flood)
{
	const struct mz_quest *quest = &flood->maze->quest;

	if (!mz_quest_progress_init(&flood->progress, quest, flood->err))
		return false;
	if (!mz_node_set_init(&flood->seen, flood->maze, flood->err))
		return false;
	if (!mz_node_set_init(&flood->spots, flood->maze, flood->err))
		return false;
	for (size_t i = 0; i < quest->doors.count; i++)
		mz_node_set_add(&flood->spots, quest->doors.items[i].node);
	for (size_t i = 0; i < quest->boxes.count; i++)
		mz_node_set_add(&flood->spots, quest->boxes.items[i].node);
	flood->waiting = mz_alloc(
	    flood->progress.item_count, sizeof *flood->waiting, flood->err);
	return flood->waiting != NULL;
}

static void
free_flood(struct flood *flood)
{
	if (flood->waiting != NULL)
		for (size_t i = 0; i < flood->progress.item_count; i++)
			mz_free(flood->waiting[i].items);
	mz_free(flood->waiting);
	mz_free(flood->to_enter.items);
	mz_node_set_free(&flood->seen);
	mz_node_set_free(&flood->spots);
	mz_quest_progress_free(&flood->progress);
}

static struct mz_list *
waiting_for(const struct flood *flood, const struct mz_item *item)
{
	return &flood->waiting[item - flood->progress.items];
}

/* Lists a node to be entered, now or once the item for its door is found. */
static bool
approach(struct flood *flood, uint64_t node)
{
	struct mz_list *list = &flood->to_enter;

	if (mz_node_set_has(&flood->seen, node))
		return true;
	mz_node_set_add(&flood->seen, node);
	if (mz_node_set_has(&flood->spots, node) &&
	    is_locked(&flood->progress, node))
		list = waiting_for(
		    flood, mz_item_for_door(&flood->progress, node));
	return mz_list_push(list, node, flood->err);
}

static bool
empty_any_box(struct flood *flood, uint64_t node)
{
	const struct mz_item *item = mz_item_in_box(&flood->progress, node);
	struct mz_list *doors;

	if (item == NULL)
		return true;
	mz_quest_enter(&flood->progress, node);
	doors = waiting_for(flood, item);
	while (doors->count > 0)
		if (!mz_list_push(&flood->to_enter,
			doors->items[--doors->count], flood->err))
			return false;
	return true;
}

static bool
spread(struct flood *flood)
{
	while (flood->to_enter.count > 0) {
		const uint64_t node =
		    flood->to_enter.items[--flood->to_enter.count];
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(flood->maze, node, moves);

		if (mz_node_set_has(&flood->spots, node) &&
		    !empty_any_box(flood, node))
			return false;
		for (unsigned i = 0; i < count; i++)
			if (!approach(flood, moves[i].to))
				return false;
	}
	return true;
}

static bool
has_entered_goal(const struct flood *flood)
{
	const struct mz_list *goals = &flood->maze->goals;

	for (size_t i = 0; i < goals->count; i++)
		if (mz_node_set_has(&flood->seen, goals->items[i]) &&
		    !is_locked(&flood->progress, goals->items[i]))
			return true;
	return false;
}

/* Says whether a player can win whose first step is to this node. */
static bool
can_win_by(const struct mz_maze *maze, uint64_t first, bool *can_win,
    struct mz_error *err)
{
	struct flood flood = { .maze = maze, .err = err };
	bool ok = init_flood(&flood);

	if (ok) {
		mz_quest_enter(&flood.progress, maze->start);
		ok = approach(&flood, first) && spread(&flood);
	}
	*can_win = ok && has_entered_goal(&flood);
	free_flood(&flood);
	return ok;
}

/* A player who starts in a doorway can leave it on any side, but may be unable
 * to come back. Each first step is then tried by itself. */
bool
mz_quest_can_be_won(
    const struct mz_maze *maze, bool *can_win, struct mz_error *err)
{
	const struct mz_spots *doors = &maze->quest.doors;
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned count;

	*can_win = mz_starts_on_goal(maze);
	if (*can_win || !mz_is_open(maze, maze->start))
		return true;
	if (mz_spots_find(doors, maze->start) == doors->count)
		return can_win_by(maze, maze->start, can_win, err);
	count = mz_moves(maze, maze->start, moves);
	for (unsigned i = 0; i < count && !*can_win; i++)
		if (!can_win_by(maze, moves[i].to, can_win, err))
			return false;
	return true;
}
