#include "maze/chosen_ends.h"

#include "base/hash_set.h"
#include "maze/search.h"
#include "maze/walk.h"

/* No two nodes have the same hash. Unlike a struct mz_node_set, a set of these
 * takes no memory for the maze, so it suits a streamed maze, and nodes that may
 * lie outside the maze. */
static struct mz_hash
hash_of(uint64_t node)
{
	return (struct mz_hash){ mz_mix_bits(node), 1 };
}

/* Keeps only the first of any equal nodes. */
static bool
drop_repeated_nodes(struct mz_list *nodes, struct mz_error *err)
{
	struct mz_hash_set seen = { 0 };
	size_t kept = 0;

	for (size_t i = 0; i < nodes->count; i++)
		if (mz_hash_set_add(&seen, hash_of(nodes->items[i]), err))
			nodes->items[kept++] = nodes->items[i];
	nodes->count = kept;
	mz_free(seen.slots);
	return err->status == MZ_OK;
}

#define BLOCK_WORDS 64U

/* Draws open nodes uniformly, by their rank in reading order. */
struct sampler {
	const struct mz_maze *maze;
	struct mz_error *err;
	struct mz_random random;
	uint64_t open_count;

	/* For each block of the grid's words, the open nodes that come before
	 * it. A streamed maze has no blocks, and only its cells are drawn. */
	uint64_t *open_before;
	size_t blocks;

	/* These are for rejection sampling, of the start or of all goals. */
	struct mz_hash_set met, avoided;
	uint64_t ends;	/* that are in place */
	uint64_t fresh; /* open nodes that are neither avoided nor drawn */
	uint64_t last;	/* that was drawn */
};

/* The generator is seeded from the maze's seed, but is not the one that carves,
 * so that the draws change no wall. */
static bool
seed_sampler(struct sampler *sampler)
{
	struct mz_seed seed = { .kind = MZ_SEED_TEXT };
	bool ok;

	mz_puts(&seed.spelling, "ends:");
	mz_put_sink(&seed.spelling, &sampler->maze->seed.spelling);
	ok = mz_sink_check(&seed.spelling, sampler->err) &&
	    mz_random_seed(&sampler->random, &seed, sampler->err);
	mz_seed_free(&seed);
	return ok;
}

static bool
count_open_nodes(struct sampler *sampler)
{
	const struct mz_grid *grid = &sampler->maze->grid;
	const size_t words = grid->stride * grid->height;

	if (sampler->maze->streamed) {
		sampler->open_count =
		    (uint64_t)(grid->width / 2) * (grid->height / 2);
		return true;
	}
	sampler->blocks = (words + BLOCK_WORDS - 1) / BLOCK_WORDS;
	sampler->open_before =
	    mz_alloc(sampler->blocks, sizeof(uint64_t), sampler->err);
	if (sampler->open_before == NULL)
		return false;
	for (size_t i = 0; i < words; i++) {
		if (i % BLOCK_WORDS == 0)
			sampler->open_before[i / BLOCK_WORDS] =
			    sampler->open_count;
		sampler->open_count += mz_popcount(mz_grid_row(grid, 0)[i]);
	}
	return true;
}

/* Returns the open position with `rank` others before it. There must be one. */
static struct mz_pos
position_of_rank(const struct sampler *sampler, uint64_t rank)
{
	const size_t stride = sampler->maze->grid.stride;
	const size_t block =
	    mz_count_at_most(sampler->open_before, sampler->blocks, rank) - 1;
	const uint64_t *words = mz_grid_row(&sampler->maze->grid, 0);
	size_t index = block * BLOCK_WORDS;
	uint64_t bits;
	uint32_t x;

	rank -= sampler->open_before[block];
	for (; rank >= mz_popcount(words[index]); index++)
		rank -= mz_popcount(words[index]);
	for (bits = words[index]; rank > 0; rank--)
		bits &= bits - 1;
	x = (uint32_t)(index % stride * 64 + mz_lowest_bit(bits));
	return (struct mz_pos){ x, (uint32_t)(index / stride) };
}

/* With 64 random bits, the modulo bias is negligible. */
static uint64_t
draw_open_node(struct sampler *sampler)
{
	const uint64_t high = mz_random_next(&sampler->random);
	const uint64_t low = mz_random_next(&sampler->random);
	const uint64_t rank = (high << 32 | low) % sampler->open_count;
	const uint32_t columns = sampler->maze->grid.width / 2;

	if (sampler->maze->streamed)
		return mz_node_at(mz_cell_pos(
		    (uint32_t)(rank % columns), (uint32_t)(rank / columns)));
	return mz_node_at(position_of_rank(sampler, rank));
}

static bool
can_be_drawn(const struct mz_maze *maze, uint64_t node)
{
	if (maze->streamed)
		return mz_is_node(maze, node) && mz_is_cell(mz_pos_of(node));
	return mz_is_open(maze, node);
}

/* Keeps later draws off an end. With N open nodes, only the first N - 1 ends
 * are avoided, so that there is always a node left to draw. */
static void
add_end(struct sampler *sampler, uint64_t node, bool was_drawn)
{
	const bool avoided = ++sampler->ends < sampler->open_count;

	if (avoided)
		mz_hash_set_add(&sampler->avoided, hash_of(node), sampler->err);
	if ((avoided || was_drawn) &&
	    mz_hash_set_add(&sampler->met, hash_of(node), sampler->err))
		sampler->fresh -= can_be_drawn(sampler->maze, node);
}

/* Once no node is fresh, the last is simply repeated: any draw would be a
 * repeat, which is dropped later, and could take many tries. */
static uint64_t
draw_end(struct sampler *sampler)
{
	if (sampler->fresh > 0) {
		do
			sampler->last = draw_open_node(sampler);
		while (
		    mz_hash_set_has(&sampler->avoided, hash_of(sampler->last)));
		add_end(sampler, sampler->last, true);
	}
	return sampler->last;
}

/* Draws the start, or else the random goals. They avoid the fixed goals, or the
 * maze's own if none was chosen, and the goals avoid the start too. */
static bool
draw_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    bool is_start, struct sampler *sampler)
{
	sampler->met = sampler->avoided = (struct mz_hash_set){ 0 };
	sampler->ends = 0;
	sampler->fresh = sampler->open_count;
	if (!is_start)
		add_end(sampler, maze->start, false);
	for (size_t i = 0; i < maze->goals.count; i++)
		if (chosen->goal_count == 0 ||
		    mz_is_fixed_place(chosen->goals[i]))
			add_end(sampler, maze->goals.items[i], false);
	if (is_start)
		maze->start = draw_end(sampler);
	for (size_t i = 0; !is_start && i < chosen->goal_count; i++)
		if (chosen->goals[i].kind == MZ_RANDOM)
			maze->goals.items[i] = draw_end(sampler);
	mz_free(sampler->met.slots);
	mz_free(sampler->avoided.slots);
	return sampler->err->status == MZ_OK;
}

/* The fixed ends must be in place already. */
static bool
draw_random_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const bool start =
	    chosen->has_start && !mz_is_fixed_place(chosen->start);
	struct sampler sampler;
	bool goals = false, ok;

	for (size_t i = 0; i < chosen->goal_count; i++)
		goals |= chosen->goals[i].kind == MZ_RANDOM;
	if (!start && !goals)
		return true;
	sampler = (struct sampler){ .maze = maze, .err = err };
	ok = count_open_nodes(&sampler) && seed_sampler(&sampler) &&
	    (!start || draw_ends(maze, chosen, true, &sampler)) &&
	    (!goals || draw_ends(maze, chosen, false, &sampler));
	mz_free(sampler.open_before);
	return ok;
}

/* Finding a named place may take a scan of the maze, so each is found once. */
static bool
place_fixed_goals(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const uint64_t *found[MZ_PLACE_KINDS] = { NULL };

	if (chosen->goal_count == 0)
		return true;
	if (!mz_list_reserve(&maze->goals, chosen->goal_count, err))
		return false;
	maze->goals.count = chosen->goal_count;
	for (size_t i = 0; i < chosen->goal_count; i++) {
		const struct mz_place place = chosen->goals[i];
		uint64_t *goal = &maze->goals.items[i];

		if (!mz_is_fixed_place(place))
			continue;
		if (place.kind < MZ_EXACT && found[place.kind] != NULL)
			*goal = *found[place.kind];
		else if (!mz_find_fixed_place(maze, false, place, goal, err))
			return false;
		found[place.kind] = goal;
	}
	return true;
}

bool
mz_choose_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	maze->has_start |= chosen->has_start;
	if (chosen->has_start && mz_is_fixed_place(chosen->start) &&
	    !mz_find_fixed_place(maze, true, chosen->start, &maze->start, err))
		return false;
	if (!place_fixed_goals(maze, chosen, err) ||
	    !draw_random_ends(maze, chosen, err))
		return false;
	for (size_t i = 0; i < chosen->goal_count; i++)
		if (chosen->goals[i].kind == MZ_FARTHEST)
			maze->goals.items[i] = maze->start;
	return true;
}

/* A streamed maze has no walls in memory, so only the bounds are checked. A
 * maze is streamed only if every chosen end is sure to be open. */
static bool
check_end(const struct mz_maze *maze, const char *label, uint64_t node,
    enum mz_status status, struct mz_error *err)
{
	const struct mz_pos pos = mz_pos_of(node);

	if (!mz_check_inside(&maze->grid, label, pos, status, err))
		return false;
	return maze->streamed || mz_is_open(maze, node) ||
	    mz_fail(err, status, "%s %lu,%lu is in a wall", label,
		(unsigned long)pos.x, (unsigned long)pos.y);
}

/* Sets *node to the level's first node in reading order. Cells under crossings
 * have no address, and are skipped. If the level has only those, *node is
 * unchanged. */
static void
take_first_in_level(const struct mz_search *search, uint64_t *node)
{
	uint64_t least = UINT64_MAX;

	for (size_t i = 0; i < mz_level_size(search); i++) {
		if (mz_level_slot(search, i) < least &&
		    mz_is_open(search->maze, mz_level_node(search, i))) {
			least = mz_level_slot(search, i);
			*node = mz_level_node(search, i);
		}
	}
}

/* Of the nodes most steps from the start, finds the first in reading order. */
static bool
find_farthest(const struct mz_maze *maze, uint64_t *found,
    enum mz_status status, struct mz_error *err)
{
	struct mz_search search;
	bool ok;

	if (!maze->has_start)
		return mz_refuse(err,
		    "the file does not settle where the maze starts, which "
		    "--goal farthest needs: give --start X,Y, counted from 0,0 "
		    "at the top left");
	if (!check_end(maze, "the start", maze->start, status, err))
		return false;
	ok = mz_search_from(&search, maze, maze->start, err);
	while (ok && mz_level_size(&search) > 0) {
		take_first_in_level(&search, found);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

bool
mz_finish_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    enum mz_status status, struct mz_error *err)
{
	uint64_t *const goals = maze->goals.items;
	bool has_farthest = false;
	size_t kept = 0;

	if (chosen->has_start &&
	    !check_end(maze, "--start", maze->start, status, err))
		return false;
	for (size_t i = 0; i < chosen->goal_count; i++) {
		if (chosen->goals[i].kind == MZ_FARTHEST) {
			if (has_farthest)
				continue;
			if (!find_farthest(maze, &goals[i], status, err))
				return false;
			has_farthest = true;
		}
		if (!check_end(maze, "--goal", goals[i], status, err))
			return false;
		goals[kept++] = goals[i];
	}
	if (chosen->goal_count == 0)
		return true;
	maze->goals.count = kept;
	return drop_repeated_nodes(&maze->goals, err);
}

static bool
move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const uint64_t old_start = maze->start;

	if (!mz_choose_ends(maze, chosen, err) ||
	    !mz_finish_ends(maze, chosen, MZ_REFUSED, err))
		return false;

	/* Set the ends again, to update `start_moved` and `goals_moved`. */
	if (chosen->has_start)
		mz_maze_set_start(maze, maze->start);
	if (chosen->goal_count > 0) {
		const uint64_t last = maze->goals.items[--maze->goals.count];

		if (!mz_maze_add_goal(maze, last, err))
			return false;
	}
	if (maze->route.known &&
	    (maze->start != old_start || !mz_route_fits(maze)))
		mz_route_free(&maze->route);
	return true;
}

bool
mz_choose_goal(
    struct mz_chosen_ends *chosen, struct mz_place place, struct mz_error *err)
{
	return MZ_APPEND(
	    chosen->goals, chosen->goal_count, chosen->goal_cap, err, place);
}

/* Adds a place to a list of goals. A symbol adds each of its positions. */
static bool
add_positions(const struct mz_maze *maze, const char *label,
    struct mz_place place, struct mz_chosen_ends *list, struct mz_error *err)
{
	const size_t before = list->goal_count;

	if (place.kind != MZ_SYMBOL)
		return mz_choose_goal(list, place, err);
	for (size_t i = 0; i < maze->symbols.count; i++) {
		const struct mz_symbol_at mark = maze->symbols.items[i];
		const struct mz_place exact = { .kind = MZ_EXACT,
			.pos = mz_pos_of(mark.node) };

		if (mark.symbol == place.symbol &&
		    !mz_choose_goal(list, exact, err))
			return false;
	}
	if (list->goal_count > before)
		return true;
	return mz_refuse_symbol(label, place.symbol,
	    "is not on the floor of a foreign picture, drawing or matrix",
	    MZ_REFUSED, err);
}

/* Copies the chosen ends, with positions in place of symbols. */
static bool
locate_symbols(const struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_chosen_ends *located, struct mz_error *err)
{
	if (chosen->has_start) {
		if (!add_positions(
			maze, "--start", chosen->start, located, err))
			return false;
		if (located->goal_count > 1)
			return mz_refuse_symbol("--start", chosen->start.symbol,
			    "is in more than one place", MZ_REFUSED, err);
		located->has_start = true;
		located->start = located->goals[--located->goal_count];
	}
	for (size_t i = 0; i < chosen->goal_count; i++)
		if (!add_positions(
			maze, "--goal", chosen->goals[i], located, err))
			return false;
	return true;
}

bool
mz_move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	struct mz_chosen_ends located = { 0 };
	bool ok;

	if (!mz_any_end_chosen(chosen))
		return true;
	ok = locate_symbols(maze, chosen, &located, err) &&
	    move_ends(maze, &located, err);
	mz_free(located.goals);
	return ok;
}
