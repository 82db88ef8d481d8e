/* Items are never used up, so a player can reach whatever a breadth-first flood
 * can that empties each box, and waits at each door until its item is found. */
#include "maze/quest_plan.h"

#include "maze/ends.h"
#include "maze/rules.h"

/* These stand in `back` beside the sides, which are stored plus one. */
enum { UNSEEN = 0, NO_WAY_BACK = MZ_MAX_SIDES + 1 };

struct item_record {
	struct mz_list waiting; /* the doors that were met without it */
	uint64_t found_at;
};

struct flood {
	const struct mz_maze *maze;
	struct mz_player player;
	struct mz_node_set spots; /* the doors and boxes */
	uint8_t *back;		  /* for each node's slot */
	struct mz_list level, next;
	struct item_record *items; /* in the order of player.quest.items */
	bool has_won;		   /* and so player.node is a goal */
	struct mz_error *err;
};

/* Free the flood whether or not this succeeds. */
static bool
init_flood(
    struct flood *flood, const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_quest *quest = &maze->quest;

	*flood = (struct flood){ .maze = maze, .err = err };
	if (!mz_player_init(&flood->player, maze, MZ_OPEN_DOORS, err))
		return false;
	if (!mz_node_set_init(&flood->spots, maze, err))
		return false;
	for (size_t i = 0; i < quest->doors.count; i++)
		mz_node_set_add(&flood->spots, quest->doors.items[i].node);
	for (size_t i = 0; i < quest->boxes.count; i++)
		mz_node_set_add(&flood->spots, quest->boxes.items[i].node);
	flood->back = mz_alloc(mz_node_slots(maze), 1, err);
	flood->items =
	    mz_alloc(flood->player.quest.item_count, sizeof *flood->items, err);
	if (flood->back == NULL || flood->items == NULL)
		return false;

	/* This stays true only of an item that is in a box on the start. */
	for (size_t i = 0; i < flood->player.quest.item_count; i++)
		flood->items[i].found_at = maze->start;
	return true;
}

static void
free_flood(struct flood *flood)
{
	if (flood->items != NULL)
		for (size_t i = 0; i < flood->player.quest.item_count; i++)
			mz_free(flood->items[i].waiting.items);
	mz_free(flood->items);
	mz_free(flood->level.items);
	mz_free(flood->next.items);
	mz_free(flood->back);
	mz_node_set_free(&flood->spots);
	mz_player_free(&flood->player);
}

static uint8_t *
back_at(const struct flood *flood, uint64_t node)
{
	return &flood->back[mz_node_slot(flood->maze, node)];
}

static struct item_record *
record_of(const struct flood *flood, const struct mz_item *item)
{
	return &flood->items[item - flood->player.quest.items];
}

/* Lists a node to be entered, next or once the item for its door is found. */
static bool
approach(struct flood *flood, uint64_t node, uint8_t back)
{
	const struct mz_item *missing = NULL;

	if (*back_at(flood, node) != UNSEEN)
		return true;
	*back_at(flood, node) = back;
	if (mz_node_set_has(&flood->spots, node))
		missing = mz_item_missing_for_door(&flood->player.quest, node);
	return mz_list_push(missing != NULL ?
		&record_of(flood, missing)->waiting :
		&flood->next,
	    node, flood->err);
}

/* Doors are left unopened, so that mz_item_for_door() still knows them. */
static bool
empty_any_box(struct flood *flood, uint64_t node)
{
	const struct mz_item *item = mz_item_in_box(&flood->player.quest, node);
	struct item_record *record;

	if (item == NULL || item->held)
		return true;
	mz_quest_empty_box(&flood->player.quest, node);
	record = record_of(flood, item);
	record->found_at = node;
	for (size_t i = 0; i < record->waiting.count; i++)
		if (!mz_list_push(
			&flood->next, record->waiting.items[i], flood->err))
			return false;
	return true;
}

static bool
enter(struct flood *flood, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(flood->maze, node, moves);

	flood->player.node = node;
	flood->has_won = mz_has_won(&flood->player);
	if (mz_node_set_has(&flood->spots, node) && !empty_any_box(flood, node))
		return false;
	for (unsigned i = 0; i < count; i++)
		if (!approach(flood, moves[i].to, (uint8_t)(moves[i].back + 1)))
			return false;
	return true;
}

static bool
spread_from(struct flood *flood, uint64_t first)
{
	if (!approach(flood, first, NO_WAY_BACK))
		return false;
	while (flood->next.count > 0 && !flood->has_won) {
		const struct mz_list spent = flood->level;

		flood->level = flood->next;
		flood->next = spent;
		flood->next.count = 0;
		for (size_t i = 0; i < flood->level.count && !flood->has_won;
		     i++)
			if (!enter(flood, flood->level.items[i]))
				return false;
	}
	return true;
}

/* Follows the way back from a node, until it meets a way that was followed
 * before, and lists the box that opened each door on it. */
static bool
list_boxes_behind(struct flood *flood, uint64_t node, struct mz_list *boxes)
{
	while (*back_at(flood, node) != UNSEEN) {
		const struct mz_item *item =
		    mz_item_for_door(&flood->player.quest, node);
		const uint8_t back = *back_at(flood, node);
		struct mz_move move = { .to = node };

		if (item != NULL &&
		    !mz_list_push(
			boxes, record_of(flood, item)->found_at, flood->err))
			return false;
		*back_at(flood, node) = UNSEEN;
		if (back != NO_WAY_BACK)
			mz_move_through(flood->maze, node, back - 1U, &move);
		node = move.to;
	}
	return true;
}

/* The boxes that are needed are those for the doors on the way to the goal, and
 * for the doors on the way to any of those boxes. */
static bool
find_needed_boxes(struct flood *flood, struct mz_node_set *needed)
{
	struct mz_list boxes = { 0 };
	bool ok = mz_node_set_init(needed, flood->maze, flood->err) &&
	    list_boxes_behind(flood, flood->player.node, &boxes);

	for (size_t i = 0; ok && i < boxes.count; i++) {
		const uint64_t box = boxes.items[i];

		if (box == flood->maze->start)
			continue;
		mz_node_set_add(needed, box);
		ok = list_boxes_behind(flood, box, &boxes);
	}
	mz_free(boxes.items);
	return ok;
}

/* Plans for a player who begins at `first`. `barred` may name a door that never
 * opens. */
static bool
plan_from(const struct mz_maze *maze, uint64_t first, const uint64_t *barred,
    struct mz_quest_plan *plan, struct mz_error *err)
{
	struct flood flood;
	bool ok = init_flood(&flood, maze, err);

	if (ok && barred != NULL)
		*back_at(&flood, *barred) = NO_WAY_BACK;
	ok = ok && spread_from(&flood, first);
	plan->wins = ok && flood.has_won;
	if (plan->wins)
		ok = find_needed_boxes(&flood, &plan->boxes);
	free_flood(&flood);
	return ok;
}

static bool
plan_without(const struct mz_maze *maze, const uint64_t *barred,
    struct mz_quest_plan *plan, struct mz_error *err)
{
	const struct mz_spots *doors = &maze->quest.doors;
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned count;

	*plan = (struct mz_quest_plan){ .wins = mz_starts_on_goal(maze) };
	if (plan->wins || !mz_is_open(maze, maze->start))
		return true;
	if (mz_spots_find(doors, maze->start) == doors->count)
		return plan_from(maze, maze->start, barred, plan, err);
	count = mz_moves(maze, maze->start, moves);
	plan->has_first_step = true;
	for (unsigned i = 0; i < count && !plan->wins; i++) {
		plan->first_step = moves[i];
		if (!plan_from(maze, moves[i].to, barred, plan, err))
			return false;
	}
	return true;
}

bool
mz_plan_quest(const struct mz_maze *maze, struct mz_quest_plan *plan,
    struct mz_error *err)
{
	return plan_without(maze, NULL, plan, err);
}

static bool
can_win_without(const struct mz_maze *maze, const uint64_t *barred,
    bool *can_win, struct mz_error *err)
{
	struct mz_quest_plan plan;
	const bool ok = plan_without(maze, barred, &plan, err);

	*can_win = plan.wins;
	mz_node_set_free(&plan.boxes);
	return ok;
}

bool
mz_quest_can_be_won(
    const struct mz_maze *maze, bool *can_win, struct mz_error *err)
{
	return can_win_without(maze, NULL, can_win, err);
}

bool
mz_quest_needs_all_doors(
    const struct mz_maze *maze, bool *needs_all, struct mz_error *err)
{
	const struct mz_spots *doors = &maze->quest.doors;
	bool can_win = false;

	for (size_t i = 0; i < doors->count && !can_win; i++)
		if (!can_win_without(
			maze, &doors->items[i].node, &can_win, err))
			return false;
	*needs_all = !can_win;
	return true;
}
