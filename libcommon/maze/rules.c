#include "maze/rules.h"

#include <stdlib.h>

#include "maze/ends.h"
#include "maze/reach.h"
#include "maze/walk.h"

/* Numbers have no leading zero, so the longer of two is the greater. */
static int
by_number(const void *left, const void *right)
{
	const char *a = ((const struct mz_item *)left)->name;
	const char *b = ((const struct mz_item *)right)->name;

	if (strlen(a) != strlen(b))
		return strlen(a) < strlen(b) ? -1 : 1;
	return strcmp(a, b);
}

static struct mz_item *
item_of(const struct mz_quest_progress *progress, const struct mz_spot *spot)
{
	const struct mz_item wanted = { .name = spot->item };

	return bsearch(&wanted, progress->items, progress->item_count,
	    sizeof wanted, by_number);
}

static void
advance_current_item(struct mz_quest_progress *progress)
{
	while (progress->current < progress->item_count &&
	    progress->items[progress->current].shut_doors == 0)
		progress->current++;
}

/* Lists each item once, in order of number. Free the progress whether or not
 * this succeeds. */
static bool
quest_progress_init(struct mz_quest_progress *progress,
    const struct mz_quest *quest, struct mz_error *err)
{
	const struct mz_spots *doors = &quest->doors, *boxes = &quest->boxes;
	size_t spots = doors->count + boxes->count;
	struct mz_item *items = mz_alloc(spots, sizeof *items, err);

	*progress = (struct mz_quest_progress){ .quest = quest,
		.items = items,
		.opened = mz_alloc(doors->count, sizeof(bool), err),
		.emptied = mz_alloc(boxes->count, sizeof(bool), err) };
	if (items == NULL || progress->opened == NULL ||
	    progress->emptied == NULL)
		return false;
	for (size_t i = 0; i < doors->count; i++)
		items[i].name = doors->items[i].item;
	for (size_t i = 0; i < boxes->count; i++)
		items[doors->count + i].name = boxes->items[i].item;
	qsort(items, spots, sizeof *items, by_number);
	for (size_t i = 0; i < spots; i++)
		if (i == 0 ||
		    by_number(&items[i], &items[progress->item_count - 1]) != 0)
			items[progress->item_count++] = items[i];
	for (size_t i = 0; i < doors->count; i++)
		item_of(progress, &doors->items[i])->shut_doors++;
	for (size_t i = boxes->count; i > 0; i--)
		item_of(progress, &boxes->items[i - 1])->box =
		    &boxes->items[i - 1];
	advance_current_item(progress);
	return true;
}

const struct mz_item *
mz_item_for_door(const struct mz_quest_progress *progress, uint64_t node)
{
	const size_t door = mz_spots_find(&progress->quest->doors, node);

	if (door == progress->quest->doors.count || progress->opened[door])
		return NULL;
	return item_of(progress, &progress->quest->doors.items[door]);
}

const struct mz_item *
mz_item_missing_for_door(
    const struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_item *item = mz_item_for_door(progress, node);

	return item != NULL && !item->held ? item : NULL;
}

const struct mz_item *
mz_item_in_box(const struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_spots *boxes = &progress->quest->boxes;
	const size_t box = mz_spots_find(boxes, node);

	if (box == boxes->count || progress->emptied[box])
		return NULL;
	return item_of(progress, &boxes->items[box]);
}

void
mz_quest_empty_box(struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_spots *boxes = &progress->quest->boxes;
	const size_t box = mz_spots_find(boxes, node);
	struct mz_item *item;

	if (box == boxes->count)
		return;
	item = item_of(progress, &boxes->items[box]);
	progress->emptied[box] = true;
	progress->held += !item->held;
	item->held = true;
}

/* Opens any door at the node whose item is held, and empties any box there. */
static void
quest_enter(struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_item *wanted = mz_item_for_door(progress, node);

	if (wanted != NULL && wanted->held) {
		size_t door = mz_spots_find(&progress->quest->doors, node);

		progress->opened[door] = true;
		progress->items[wanted - progress->items].shut_doors--;
		advance_current_item(progress);
	}
	mz_quest_empty_box(progress, node);
}

bool
mz_quest_target(const struct mz_quest_progress *progress, uint64_t *target)
{
	const struct mz_spots *doors = &progress->quest->doors;
	const struct mz_item *item = progress->items + progress->current;

	if (progress->current == progress->item_count || item->box == NULL)
		return false;
	*target = item->box->node;
	for (size_t i = doors->count; item->held && i > 0; i--)
		if (!progress->opened[i - 1] &&
		    strcmp(doors->items[i - 1].item, item->name) == 0)
			*target = doors->items[i - 1].node;
	return true;
}

enum mz_objective
mz_objective_of(const struct mz_maze *maze)
{
	const struct mz_notes *notes = &maze->notes;
	const size_t mode = mz_notes_find(notes, mz_text_of(MZ_MODE_NOTE));

	if (maze->quest.present)
		return MZ_OPEN_DOORS;
	if (mode < notes->count &&
	    mz_text_is(mz_note_at(notes, mode).value, MZ_COLLECT_MODE))
		return MZ_TAKE_PICKUPS;
	return MZ_REACH_GOAL;
}

bool
mz_has_tasks(const struct mz_maze *maze, enum mz_objective objective)
{
	if (objective == MZ_OPEN_DOORS)
		return maze->quest.doors.count > 0;
	return objective == MZ_TAKE_PICKUPS &&
	    mz_node_set_count(&maze->pickups) > 0;
}

static bool
count_pickups(struct mz_player *player, struct mz_error *err)
{
	const struct mz_maze *maze = player->maze;

	player->collectibles = mz_node_set_count(&maze->pickups);
	if (player->collectibles == 0)
		return true;
	if (player->objective != MZ_TAKE_PICKUPS)
		return mz_node_set_copy(&player->pickups, &maze->pickups, err);
	if (!mz_reachable(maze, &player->pickups, err))
		return false;
	mz_node_set_keep_common(&player->pickups, &maze->pickups);
	player->collectibles = mz_node_set_count(&player->pickups);
	return true;
}

bool
mz_player_init(struct mz_player *player, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_error *err)
{
	*player = (struct mz_player){ .maze = maze, .objective = objective };
	if (!mz_maze_goal_set(maze, &player->goals, err))
		return false;
	if (!count_pickups(player, err))
		return false;
	if (objective == MZ_OPEN_DOORS &&
	    !quest_progress_init(&player->quest, &maze->quest, err))
		return false;
	mz_player_enter(player, maze->start);
	return true;
}

/* A shut exit can be crossed unless it is a dead end, since a pickup may lie
 * beyond it. */
bool
mz_player_may_enter(const struct mz_player *player, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];

	if (player->objective == MZ_OPEN_DOORS)
		return mz_item_missing_for_door(&player->quest, node) == NULL;
	return !mz_is_shut_exit(player, node) ||
	    mz_moves(player->maze, node, moves) > 1;
}

void
mz_player_enter(struct mz_player *player, uint64_t node)
{
	player->node = node;
	if (mz_node_set_has(&player->pickups, node)) {
		mz_node_set_remove(&player->pickups, node);
		player->collected++;
	}
	if (player->objective == MZ_OPEN_DOORS)
		quest_enter(&player->quest, node);
}

void
mz_player_free(struct mz_player *player)
{
	mz_node_set_free(&player->goals);
	mz_node_set_free(&player->pickups);
	mz_free(player->quest.items);
	mz_free(player->quest.opened);
	mz_free(player->quest.emptied);
}

bool
mz_apply_rules(const struct mz_maze *maze, const struct mz_route *route,
    uint64_t *steps, bool *exit_is_open, struct mz_error *err)
{
	const enum mz_objective objective = mz_objective_of(maze);
	struct mz_walk walk = mz_walk_from_start(maze, route);
	struct mz_player player;
	bool ok;

	*exit_is_open = true;
	if (!mz_has_tasks(maze, objective))
		return true;
	ok = mz_player_init(&player, maze, objective, err);
	while (ok && walk.steps_taken < *steps && mz_walk_step(&walk)) {
		if (mz_player_may_enter(&player, walk.node))
			mz_player_enter(&player, walk.node);
		else
			*steps = walk.steps_taken - 1;
	}
	*exit_is_open = mz_exit_is_open(&player);
	mz_player_free(&player);
	return ok;
}

bool
mz_route_wins(const struct mz_maze *maze, bool *wins, struct mz_error *err)
{
	uint64_t steps = maze->route.steps;

	*wins = maze->route.known && !maze->route.unfinished;
	if (*wins && !mz_apply_rules(maze, &maze->route, &steps, wins, err))
		return false;
	*wins &= steps == maze->route.steps;
	return true;
}
