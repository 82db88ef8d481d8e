/* maze/rules.h: what it takes to win a maze, in terms of nodes and moves.
 * The game, the solver, the grader and the generator all ask here. */
#ifndef MZ_MAZE_RULES_H
#define MZ_MAZE_RULES_H

#include "maze/moves.h"

/* An item that some door wants, or some box holds. */
struct mz_item {
	const char *name;
	const struct mz_spot *box; /* the first that holds it, or NULL */
	size_t shut_doors;	   /* that still want it */
	bool held;
};

/* How far a player has got with a quest. */
struct mz_quest_progress {
	const struct mz_quest *quest;
	struct mz_item *items; /* sorted by number */
	size_t item_count, held;
	size_t current; /* first item that a shut door wants, or item_count */
	bool *opened, *emptied; /* for each door, and each box */
};

/* Returns the item that a shut door at this node wants, or else NULL. */
const struct mz_item *mz_item_for_door(
    const struct mz_quest_progress *progress, uint64_t node);

/* Does the same, but only if the item is not held, so that the door is locked.
 */
const struct mz_item *mz_item_missing_for_door(
    const struct mz_quest_progress *progress, uint64_t node);

/* Returns the item in a full box at this node, or else NULL. */
const struct mz_item *mz_item_in_box(
    const struct mz_quest_progress *progress, uint64_t node);

/* Takes the item from any box at the node. */
void mz_quest_empty_box(struct mz_quest_progress *progress, uint64_t node);

/* Finds where to go next: to the current item's box, or with the item in hand
 * to its door. Returns false if every door is open or no box has the item. */
bool mz_quest_target(
    const struct mz_quest_progress *progress, uint64_t *target);

/* A player always wins by standing on a goal. The objective says what else must
 * be done first. */
enum mz_objective {
	MZ_REACH_GOAL,
	MZ_OPEN_DOORS,	/* a door admits only a player who holds its item */
	MZ_TAKE_PICKUPS /* no goal counts while a pickup is left in reach */
};

/* A maze whose note MZ_MODE_NOTE says this needs its pickups taken. */
#define MZ_COLLECT_MODE "collect"

/* Returns the objective that a maze was made for. A quest overrules the note.
 */
enum mz_objective mz_objective_of(const struct mz_maze *maze);

/* Whether the maze has any door or pickup that the objective is about. If not,
 * every route to a goal wins. */
bool mz_has_tasks(const struct mz_maze *maze, enum mz_objective objective);

/* The state of someone on the way through a maze. */
struct mz_player {
	const struct mz_maze *maze;
	enum mz_objective objective;
	uint64_t node;
	struct mz_node_set goals;
	struct mz_quest_progress quest; /* empty unless doors must be opened */

	/* The pickups that are not yet taken. Under MZ_TAKE_PICKUPS, any that
	 * are out of reach are left out, here and in `collectibles`. */
	struct mz_node_set pickups;
	uint64_t collected, collectibles;
};

/* Puts a player on the start of a maze, which must have its ends and outlive
 * the player. Free the player whether or not this succeeds. */
bool mz_player_init(struct mz_player *player, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_error *err);

/* Whether standing on a goal would win. */
static inline bool
mz_exit_is_open(const struct mz_player *player)
{
	return player->objective != MZ_TAKE_PICKUPS ||
	    player->collected == player->collectibles;
}

static inline bool
mz_is_on_goal(const struct mz_player *player)
{
	return mz_node_set_has(&player->goals, player->node);
}

static inline bool
mz_has_won(const struct mz_player *player)
{
	return mz_is_on_goal(player) && mz_exit_is_open(player);
}

/* Whether the node is a goal that does not count yet, and has no pickup. */
static inline bool
mz_is_shut_exit(const struct mz_player *player, uint64_t node)
{
	return !mz_exit_is_open(player) &&
	    mz_node_set_has(&player->goals, node) &&
	    !mz_node_set_has(&player->pickups, node);
}

/* Whether the rules let the player step onto an open node. */
bool mz_player_may_enter(const struct mz_player *player, uint64_t node);

/* Moves the player to a node, to take what lies there and open any door. */
void mz_player_enter(struct mz_player *player, uint64_t node);

void mz_player_free(struct mz_player *player);

/* Lowers *steps to the number of a route's that the maze's own objective
 * allows, and says whether the exit is open after them. They must all lead over
 * open nodes. */
bool mz_apply_rules(const struct mz_maze *maze, const struct mz_route *route,
    uint64_t *steps, bool *exit_is_open, struct mz_error *err);

/* Says whether the maze's own route wins it. That route must fit the maze. */
bool mz_route_wins(
    const struct mz_maze *maze, bool *wins, struct mz_error *err);

#endif
