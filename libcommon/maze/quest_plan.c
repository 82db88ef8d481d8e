/* Items are never used up, so one breadth-first search finds all that a player
 * can reach. It empties every box that it comes to, and holds back each locked
 * door until the door's item is found. */
#include "maze/quest_plan.h"

#include "maze/bfs.h"
#include "maze/ends.h"
#include "maze/rules.h"

struct item_record {
	struct mz_list waiting; /* the doors that were met without it */
	uint64_t found_at;
};

struct planner {
	struct mz_bfs bfs;
	uint64_t source;
	struct mz_player player;
	struct mz_node_set spots;  /* the doors and boxes */
	struct item_record *items; /* in the order of player.quest.items */
	bool has_won;		   /* and so player.node is a goal */
	struct mz_error *err;
};

/* Free the planner whether or not this succeeds. */
static bool
init_planner(struct planner *planner, const struct mz_maze *maze,
    unsigned bfs_options, struct mz_error *err)
{
	const struct mz_quest *quest = &maze->quest;

	*planner = (struct planner){ .err = err };
	if (!mz_bfs_init(&planner->bfs, maze, bfs_options, err) ||
	    !mz_player_init(&planner->player, maze, MZ_OPEN_DOORS, err) ||
	    !mz_node_set_init(&planner->spots, maze, err))
		return false;
	for (size_t i = 0; i < quest->doors.count; i++)
		mz_node_set_add(&planner->spots, quest->doors.items[i].node);
	for (size_t i = 0; i < quest->boxes.count; i++)
		mz_node_set_add(&planner->spots, quest->boxes.items[i].node);
	planner->items = mz_alloc(
	    planner->player.quest.item_count, sizeof *planner->items, err);
	if (planner->items == NULL)
		return false;

	/* The search overwrites this, except for an item in a box on the start,
	 * which the player holds already. */
	for (size_t i = 0; i < planner->player.quest.item_count; i++)
		planner->items[i].found_at = maze->start;
	return true;
}

static void
free_planner(struct planner *planner)
{
	if (planner->items != NULL)
		for (size_t i = 0; i < planner->player.quest.item_count; i++)
			mz_free(planner->items[i].waiting.items);
	mz_free(planner->items);
	mz_bfs_free(&planner->bfs);
	mz_node_set_free(&planner->spots);
	mz_player_free(&planner->player);
}

static struct item_record *
record_of(const struct planner *planner, const struct mz_item *item)
{
	return &planner->items[item - planner->player.quest.items];
}

/* Queues the node that a move leads to, or holds it back if it is a locked
 * door. */
static bool
discover(struct planner *planner, struct mz_move move)
{
	const struct mz_item *missing = NULL;

	if (!mz_bfs_discover(&planner->bfs, move))
		return true;
	if (mz_node_set_has(&planner->spots, move.to))
		missing =
		    mz_item_missing_for_door(&planner->player.quest, move.to);
	if (missing != NULL)
		return mz_list_push(&record_of(planner, missing)->waiting,
		    move.to, planner->err);
	return mz_queue_push(&planner->bfs.queue, move.to, planner->err);
}

/* Takes the item from a box at the node, and queues the doors that were waiting
 * for it. They are not marked as opened, so that mz_item_for_door() still
 * reports them. */
static bool
empty_any_box(struct planner *planner, uint64_t node)
{
	const struct mz_item *item =
	    mz_item_in_box(&planner->player.quest, node);
	struct item_record *record;

	if (item == NULL || item->held)
		return true;
	mz_quest_empty_box(&planner->player.quest, node);
	record = record_of(planner, item);
	record->found_at = node;
	for (size_t i = 0; i < record->waiting.count; i++)
		if (!mz_queue_push(&planner->bfs.queue,
			record->waiting.items[i], planner->err))
			return false;
	return true;
}

static bool
expand(struct planner *planner, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(planner->bfs.maze, node, moves);

	planner->player.node = node;
	planner->has_won = mz_has_won(&planner->player);
	if (mz_node_set_has(&planner->spots, node) &&
	    !empty_any_box(planner, node))
		return false;
	for (unsigned i = 0; i < count; i++)
		if (!discover(planner, moves[i]))
			return false;
	return true;
}

static bool
search_from(struct planner *planner, uint64_t source, const uint64_t *barred)
{
	uint64_t node;
	bool ok;

	if (barred != NULL)
		mz_node_set_add(&planner->bfs.seen, *barred);
	planner->source = source;
	ok = discover(planner, (struct mz_move){ .to = source });
	while (
	    ok && !planner->has_won && mz_queue_pop(&planner->bfs.queue, &node))
		ok = expand(planner, node);
	return ok;
}

/* Follows parents from a node, and lists the box that opened each door on the
 * way. Nodes are taken out of `seen`, so that no path is followed twice. */
static bool
list_boxes_on_path(
    struct planner *planner, uint64_t node, struct mz_list *boxes)
{
	while (mz_node_set_has(&planner->bfs.seen, node)) {
		const struct mz_item *item =
		    mz_item_for_door(&planner->player.quest, node);

		if (item != NULL &&
		    !mz_list_push(boxes, record_of(planner, item)->found_at,
			planner->err))
			return false;
		mz_node_set_remove(&planner->bfs.seen, node);
		if (node != planner->source)
			node = mz_bfs_back(&planner->bfs, node).to;
	}
	return true;
}

/* The boxes that are needed are those for the doors on the way to the goal, and
 * for the doors on the way to any of those boxes. */
static bool
find_needed_boxes(struct planner *planner, struct mz_node_set *needed)
{
	struct mz_list boxes = { 0 };
	bool ok = mz_node_set_init(needed, planner->bfs.maze, planner->err) &&
	    list_boxes_on_path(planner, planner->player.node, &boxes);

	for (size_t i = 0; ok && i < boxes.count; i++) {
		const uint64_t box = boxes.items[i];

		if (box == planner->bfs.maze->start)
			continue;
		mz_node_set_add(needed, box);
		ok = list_boxes_on_path(planner, box, &boxes);
	}
	mz_free(boxes.items);
	return ok;
}

/* If the start is a door, each first step from it is tried in turn. */
bool
mz_plan_quest(const struct mz_maze *maze, const uint64_t *barred,
    enum mz_plan_detail detail, struct mz_quest_plan *plan,
    struct mz_error *err)
{
	const unsigned bfs_options =
	    detail == MZ_WITH_BOXES ? MZ_BFS_PARENTS : 0;
	struct mz_move moves[MZ_MAX_SIDES] = { { .to = maze->start } };
	unsigned count = 1;
	bool ok = true;

	*plan = (struct mz_quest_plan){ .wins = mz_starts_on_goal(maze) };
	if (plan->wins || !mz_is_open(maze, maze->start))
		return true;
	plan->has_first_step = mz_has_spot(&maze->quest.doors, maze->start);
	if (plan->has_first_step)
		count = mz_moves(maze, maze->start, moves);
	for (unsigned i = 0; ok && i < count && !plan->wins; i++) {
		struct planner planner;

		plan->first_step = moves[i];
		ok = init_planner(&planner, maze, bfs_options, err) &&
		    search_from(&planner, moves[i].to, barred);
		plan->wins = ok && planner.has_won;
		if (plan->wins && detail == MZ_WITH_BOXES)
			ok = find_needed_boxes(&planner, &plan->boxes);
		free_planner(&planner);
	}
	return ok;
}
