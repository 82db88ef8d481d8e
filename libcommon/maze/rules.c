#include "maze/rules.h"

#include "maze/ends.h"
#include "maze/reach.h"
#include "maze/walk.h"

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
	    !mz_quest_progress_init(&player->quest, &maze->quest, err))
		return false;
	mz_enter(player, maze->start);
	return true;
}

bool
mz_is_shut_exit(const struct mz_player *player, uint64_t node)
{
	return !mz_exit_is_open(player) &&
	    mz_node_set_has(&player->goals, node) &&
	    !mz_node_set_has(&player->pickups, node);
}

/* A shut exit can be crossed unless it is a dead end, since a pickup may lie
 * beyond it. */
bool
mz_may_enter(const struct mz_player *player, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];

	if (player->objective == MZ_OPEN_DOORS)
		return mz_item_missing_for_door(&player->quest, node) == NULL;
	return !mz_is_shut_exit(player, node) ||
	    mz_moves(player->maze, node, moves) > 1;
}

void
mz_enter(struct mz_player *player, uint64_t node)
{
	player->node = node;
	if (mz_node_set_has(&player->pickups, node)) {
		mz_node_set_remove(&player->pickups, node);
		player->collected++;
	}
	if (player->objective == MZ_OPEN_DOORS)
		mz_quest_enter(&player->quest, node);
}

uint64_t
mz_follow_route(
    struct mz_player *player, const struct mz_route *route, uint64_t steps)
{
	struct mz_walk walk = { player->maze, route, player->node, 0 };

	while (walk.steps_taken < steps && mz_walk_on(&walk)) {
		if (!mz_may_enter(player, walk.node))
			return walk.steps_taken - 1;
		mz_enter(player, walk.node);
	}
	return walk.steps_taken;
}

void
mz_player_free(struct mz_player *player)
{
	mz_node_set_free(&player->goals);
	mz_node_set_free(&player->pickups);
	mz_quest_progress_free(&player->quest);
}

bool
mz_route_wins(const struct mz_maze *maze, bool *wins, struct mz_error *err)
{
	const enum mz_objective objective = mz_objective_of(maze);
	const struct mz_route *route = &maze->route;
	struct mz_player player;
	bool ok;

	*wins = route->known && !route->unfinished;
	if (!*wins || !mz_has_tasks(maze, objective))
		return true;
	ok = mz_player_init(&player, maze, objective, err);
	*wins = ok &&
	    mz_follow_route(&player, route, route->steps) == route->steps &&
	    mz_has_won(&player);
	mz_player_free(&player);
	return ok;
}
