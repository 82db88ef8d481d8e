/* Places a quest's doors along the route, and a box with the item for each.
 *
 * Each box goes in the zone that the previous door opens up. A zone is the
 * previous zone plus what lies behind that door, so a single flood, stopped at
 * each door in turn, serves every stage. */
#include "gen/quest/quest.h"

#include "maze/quest_plan.h"
#include "maze/walk.h"
#include "solve/routes.h"

struct plan {
	struct mz_maze *maze;
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;
	struct mz_route route;
	struct mz_door_sites doors;
	struct mz_grid unused;	  /* open, and not used by anything */
	struct mz_grid unreached; /* open, not reached, and no shut door */
	struct mz_grid unreached_before; /* as it was when this stage began */
	struct mz_grid dead_ends;	 /* of a graph */
	struct mz_list level, next;
	uint32_t *in_column; /* the pool's size in each column */
	bool may_bypass;     /* the flood has got round a door */
	bool bypasses;	     /* and on to a goal */
};

/* A box goes in the first of these pools that is not empty. Each holds unused
 * positions that the flood has reached; a NEW pool has only those reached in
 * this stage. */
enum pool { NEW_DEAD_END, NEW_POSITION, ANY_DEAD_END, ANY_POSITION, POOLS };

/* Spreads the doors evenly along the route, off its two ends. */
static void
place_doors(struct plan *plan, unsigned stages)
{
	const struct mz_graph *graph = plan->maze->graph;
	const uint64_t steps = plan->route.steps;
	struct mz_walk walk = mz_walk_from_start(plan->maze, &plan->route);

	for (unsigned stage = 1; stage <= stages; stage++) {
		const uint64_t at =
		    mz_round((double)(stage * steps) / (stages + 1));

		if (at > walk.steps_taken && at < steps) {
			mz_walk_until(&walk, at);
			while (graph != NULL &&
			    !mz_is_plain_cell(graph, mz_pos_of(walk.node)) &&
			    mz_walk_step(&walk))
				continue;
			if (walk.steps_taken < steps)
				plan->doors.nodes[plan->doors.count++] =
				    walk.node;
		}
	}
}

/* The guide stands on the first node of the route that nothing else uses. */
static void
place_guide(struct plan *plan)
{
	struct mz_quest *quest = &plan->maze->quest;
	struct mz_walk walk = mz_walk_from_start(plan->maze, &plan->route);

	while (!quest->has_guide && mz_walk_step(&walk))
		quest->has_guide =
		    mz_grid_get(&plan->unused, mz_pos_of(walk.node));
	quest->guide = walk.node;
	mz_grid_clear(&plan->unused, mz_pos_of(walk.node));
}

/* The flood passes under crossings, and only plain cells are used. */
static bool
prepare_cells(struct plan *plan)
{
	const struct mz_graph *graph = plan->maze->graph;

	if (!mz_grid_init(
		&plan->dead_ends, graph->columns, graph->rows, plan->err))
		return false;
	foreach_pos (place, graph->columns, graph->rows) {
		const unsigned open = mz_open_sides(graph, place);

		if (mz_is_under(graph, place) && open != 0)
			mz_grid_set(&plan->unreached, place);
		else if (!mz_is_plain_cell(graph, place))
			mz_grid_clear(&plan->unused, place);
		else if ((open & (open - 1)) == 0)
			mz_grid_set(&plan->dead_ends, place);
	}
	return true;
}

static bool
prepare(struct plan *plan)
{
	const struct mz_maze *maze = plan->maze;

	plan->in_column =
	    mz_alloc(maze->grid.width, sizeof *plan->in_column, plan->err);
	if (plan->in_column == NULL ||
	    !mz_grid_copy(&plan->unreached, &maze->grid, plan->err))
		return false;
	for (unsigned i = 0; i < plan->doors.count; i++)
		mz_grid_clear(
		    &plan->unreached, mz_pos_of(plan->doors.nodes[i]));
	if (!mz_grid_copy(&plan->unused, &plan->unreached, plan->err) ||
	    !mz_grid_copy(&plan->unreached_before, &plan->unreached, plan->err))
		return false;
	for (size_t i = 0; maze->pickups.bits.words && i < plan->unused.cap;
	     i++)
		plan->unused.words[i] &= ~maze->pickups.bits.words[i];
	for (size_t i = 0; i < mz_end_count(maze); i++)
		mz_grid_clear(
		    &plan->unused, mz_pos_of(mz_end_at(maze, i).node));
	return maze->graph == NULL || prepare_cells(plan);
}

/* Appends a position to the list if it is unreached, and marks it reached,
 * without a branch. Returns the new end of the list. */
static inline uint64_t *
reach(uint64_t *words, uint64_t at, uint64_t *list)
{
	*list = at;
	list += mz_bit(words, at);
	mz_bit_clear(words, at);
	return list;
}

/* Does that for each neighbour of a level's nodes. */
static uint64_t *
reach_neighbors(const struct plan *plan, struct mz_list level, uint64_t *end)
{
	const struct mz_grid *grid = &plan->unreached;
	const uint64_t down = mz_grid_offset(grid, MZ_SOUTH);
	uint64_t *const words = grid->words;
	struct mz_move moves[MZ_MAX_SIDES];

	if (plan->maze->graph == NULL) {
		for (size_t i = 0; i < level.count; i++) {
			const uint64_t at = level.items[i];

			end = reach(words, at - down, end);
			end = reach(words, at + 1, end);
			end = reach(words, at + down, end);
			end = reach(words, at - 1, end);
		}
		return end;
	}
	for (size_t i = 0; i < level.count; i++)
		for (unsigned m = mz_moves(plan->maze,
			 mz_node_at(mz_grid_pos(grid, level.items[i])), moves);
		     m-- > 0;)
			end = reach(words,
			    mz_grid_index(grid, mz_pos_of(moves[m].to)), end);
	return end;
}

/* This search works directly on the bits that pool_word() reads. With
 * maze/bfs.h instead, making a large maze with a quest takes 40% longer. */
static bool
flood_from(struct plan *plan, struct mz_pos from)
{
	const unsigned sides = mz_sides_of(plan->maze);

	mz_grid_clear(&plan->unreached, from);
	if (!mz_list_push(
		&plan->level, mz_grid_index(&plan->unreached, from), plan->err))
		return false;
	while (plan->level.count > 0) {
		const struct mz_list level = plan->level;
		struct mz_list *next = &plan->next;

		if (!mz_list_reserve(
			next, (uint64_t)level.count * sides, plan->err))
			return false;
		next->count =
		    (size_t)(reach_neighbors(plan, level, next->items) -
			next->items);
		plan->level = *next;
		*next = level;
	}
	return true;
}

static uint64_t
pool_word(const struct plan *plan, enum pool pool, size_t index)
{
	const struct mz_grid *grid = &plan->maze->grid;
	uint64_t word =
	    plan->unused.words[index] & ~plan->unreached.words[index];

	if (pool == NEW_DEAD_END || pool == NEW_POSITION)
		word &= plan->unreached_before.words[index];
	if (word != 0 && (pool == NEW_DEAD_END || pool == ANY_DEAD_END))
		word &= plan->maze->graph != NULL ?
		    plan->dead_ends.words[index] :
		    mz_exactly_one_open(
			mz_grid_around(grid, grid->words + index));
	return word;
}

static uint32_t
count_columns(struct plan *plan, enum pool pool)
{
	const struct mz_grid *grid = &plan->maze->grid;
	size_t index = grid->stride;
	uint32_t count = 0;

	memset(plan->in_column, 0, grid->width * sizeof *plan->in_column);
	for (uint32_t y = 0; y < grid->height; y++)
		for (size_t i = 0; i < grid->stride; i++, index++)
			for (uint64_t word = pool_word(plan, pool, index);
			     word != 0; word &= word - 1, count++)
				plan->in_column[i * 64 + mz_lowest_bit(word)]++;
	return count;
}

/* Returns the pool's position with that rank, sorting by x and then y as
 * py_maze does. count_columns() must have been called for the pool. */
static struct mz_pos
nth_by_column(const struct plan *plan, enum pool pool, uint32_t rank)
{
	struct mz_pos pos = { 0, 0 };

	while (rank >= plan->in_column[pos.x])
		rank -= plan->in_column[pos.x++];
	for (;; pos.y++) {
		const uint64_t at = mz_grid_index(&plan->unreached, pos);
		const uint64_t word = pool_word(plan, pool, (size_t)(at / 64));

		if ((word >> at % 64 & 1) && rank-- == 0)
			return pos;
	}
}

static bool
choose_box(struct plan *plan, struct mz_pos *box)
{
	for (enum pool pool = 0; pool < POOLS; pool++) {
		uint32_t count = count_columns(plan, pool);

		if (count > 0) {
			*box = nth_by_column(
			    plan, pool, mz_random_below(plan->random, count));
			return true;
		}
	}
	return false;
}

static bool
is_reached(const struct plan *plan, uint64_t node)
{
	return !mz_grid_get(&plan->unreached, mz_pos_of(node)) &&
	    !mz_is_among(plan->doors.nodes, plan->doors.count, node);
}

/* Whether the flood, while stopped at this door, has reached a later one. */
static bool
has_passed_door(const struct plan *plan, unsigned door)
{
	const struct mz_maze *maze = plan->maze;

	while (++door < plan->doors.count) {
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count =
		    mz_moves(maze, plan->doors.nodes[door], moves);

		for (unsigned i = 0; i < count; i++)
			if (is_reached(plan, moves[i].to))
				return true;
	}
	return false;
}

static bool
hide_boxes(struct plan *plan)
{
	struct mz_quest *quest = &plan->maze->quest;
	const struct mz_list *goals = &plan->maze->goals;
	struct mz_pos from = mz_pos_of(plan->maze->start);

	for (unsigned i = 0; i < plan->doors.count; i++) {
		const char digit = (char)('1' + i);
		const struct mz_text item = { &digit, 1 };
		struct mz_pos box;

		mz_report(
		    plan->progress, "laying the quest", i, plan->doors.count);
		if (!flood_from(plan, from))
			return false;
		if (!choose_box(plan, &box))
			break;
		mz_grid_clear(&plan->unused, box);
		for (size_t k = 0; k < goals->count; k++)
			plan->bypasses |= is_reached(plan, goals->items[k]);
		plan->may_bypass |= has_passed_door(plan, i);
		from = mz_pos_of(plan->doors.nodes[i]);
		if (!mz_spots_add(
			&quest->doors, mz_node_at(from), item, plan->err) ||
		    !mz_spots_add(
			&quest->boxes, mz_node_at(box), item, plan->err))
			return false;
		memcpy(plan->unreached_before.words, plan->unreached.words,
		    plan->unreached.cap * sizeof *plan->unreached.words);
	}
	quest->present = quest->doors.count > 0;
	if (!quest->present)
		mz_quest_free(quest);
	mz_quest_sort(quest);
	return true;
}

static void
free_plan(struct plan *plan)
{
	mz_route_free(&plan->route);
	mz_grid_free(&plan->unused);
	mz_grid_free(&plan->unreached);
	mz_grid_free(&plan->unreached_before);
	mz_grid_free(&plan->dead_ends);
	mz_free(plan->level.items);
	mz_free(plan->next.items);
	mz_free(plan->in_column);
}

/* A door with a way round it is still needed if a later box lies behind it, so
 * `may_bypass` only says that a search without each door is called for. */
static bool
lay_unlocked(struct plan *plan, unsigned stages)
{
	const struct mz_spots *doors = &plan->maze->quest.doors;
	struct mz_quest_plan without_door;

	place_doors(plan, stages);
	if (plan->doors.count == 0)
		return true;
	if (!prepare(plan))
		return false;
	place_guide(plan);
	if (!hide_boxes(plan))
		return false;
	for (size_t i = 0;
	     plan->may_bypass && !plan->bypasses && i < doors->count; i++) {
		if (!mz_plan_quest(plan->maze, &doors->items[i].node,
			MZ_WITHOUT_BOXES, &without_door, plan->err))
			return false;
		plan->bypasses = without_door.wins;
	}
	return true;
}

bool
mz_lay_quest(struct mz_maze *maze, unsigned stages, struct mz_random *random,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err)
{
	struct plan plan = { maze, random, progress, .err = err };
	const bool ok = mz_solve(maze, &plan.route, progress, err) &&
	    lay_unlocked(&plan, stages);

	*bypassed = plan.bypasses;
	free_plan(&plan);
	return ok;
}

/* The guide comes last, so that it cannot take the only place for a box. */
bool
mz_lay_locked_quest(const struct mz_making *making)
{
	struct plan plan = { making->maze, making->random, making->progress,
		.err = making->err };
	bool ok = mz_lock_route(making, &plan.route, &plan.doors);

	if (ok && plan.doors.count > 0)
		ok = prepare(&plan) && hide_boxes(&plan);
	if (ok && plan.maze->quest.present)
		place_guide(&plan);
	free_plan(&plan);
	return ok;
}
