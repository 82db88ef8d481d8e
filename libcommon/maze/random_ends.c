#include "maze/random_ends.h"

#include "maze/moves.h"

/* A hash set with linear probing, which is never half full. Unlike a struct
 * mz_node_set, its memory does not depend on the maze, so it suits a streamed
 * maze, and nodes that may lie outside the maze. */
struct hash_set {
	struct slot {
		uint64_t node;
		bool used;
	} * slots; /* release these with mz_free() */
	size_t slot_count, count;
};

static bool
set_init(struct hash_set *set, size_t max_nodes, struct mz_error *err)
{
	const uint64_t slot_count = 2 * (uint64_t)max_nodes + 1;

	*set = (struct hash_set){ .slot_count = (size_t)slot_count };
	set->slots = mz_alloc(slot_count, sizeof *set->slots, err);
	return set->slots != NULL;
}

/* Returns the slot that has the node, or the empty one where it belongs. */
static struct slot *
find_slot(const struct hash_set *set, uint64_t node)
{
	size_t at = (size_t)(mz_mix_bits(node) % set->slot_count);

	while (set->slots[at].used && set->slots[at].node != node)
		at = (at + 1) % set->slot_count;
	return &set->slots[at];
}

/* Returns whether the node is new to the set. */
static bool
set_add(struct hash_set *set, uint64_t node)
{
	struct slot *slot = find_slot(set, node);

	if (slot->used)
		return false;
	*slot = (struct slot){ node, true };
	set->count++;
	return true;
}

bool
mz_drop_repeated_nodes(struct mz_list *nodes, struct mz_error *err)
{
	struct hash_set seen;
	size_t kept = 0;

	if (!set_init(&seen, nodes->count, err))
		return false;
	for (size_t i = 0; i < nodes->count; i++)
		if (set_add(&seen, nodes->items[i]))
			nodes->items[kept++] = nodes->items[i];
	nodes->count = kept;
	mz_free(seen.slots);
	return true;
}

#define BLOCK_WORDS 64U

/* Draws open nodes uniformly, by their rank in reading order. */
struct sampler {
	const struct mz_maze *maze;
	struct mz_random random;
	uint64_t open_count;

	/* For each block of the grid's words, the open nodes that come before
	 * it. A streamed maze has no blocks, and only its cells are drawn. */
	uint64_t *open_before;
	size_t blocks;
};

static bool
seed_sampler(struct sampler *sampler, struct mz_error *err)
{
	struct mz_seed seed = { .kind = MZ_SEED_TEXT };
	bool ok;

	mz_puts(&seed.spelling, "ends:");
	mz_put_sink(&seed.spelling, &sampler->maze->seed.spelling);
	ok = mz_sink_check(&seed.spelling, err) &&
	    mz_random_seed(&sampler->random, &seed, err);
	mz_seed_free(&seed);
	return ok;
}

static bool
count_open_nodes(struct sampler *sampler, struct mz_error *err)
{
	const struct mz_grid *grid = &sampler->maze->grid;
	const size_t words = grid->stride * grid->height;

	if (sampler->maze->streamed) {
		sampler->open_count =
		    (uint64_t)(grid->width / 2) * (grid->height / 2);
		return true;
	}
	sampler->blocks = (words + BLOCK_WORDS - 1) / BLOCK_WORDS;
	sampler->open_before = mz_alloc(sampler->blocks, sizeof(uint64_t), err);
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

/* Returns the last block that has at most `rank` open nodes before it. */
static size_t
find_block(const struct sampler *sampler, uint64_t rank)
{
	return mz_count_at_most(sampler->open_before, sampler->blocks, rank) -
	    1;
}

/* Returns the open position with `rank` others before it. There must be one. */
static struct mz_pos
position_of_rank(const struct sampler *sampler, uint64_t rank)
{
	const size_t stride = sampler->maze->grid.stride;
	const size_t block = find_block(sampler, rank);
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

/* The state of rejection sampling. With N open nodes, only the first N - 1 ends
 * are avoided, so that there is always a node left to draw. */
struct rejection {
	struct hash_set avoided;
	uint64_t may_avoid;	    /* how many more ends can be avoided */
	uint64_t allowed;	    /* how many open nodes are not avoided */
	struct hash_set repeatable; /* drawn, but too late to be avoided */
};

/* Keeps later draws off a node. Returns false if no more can be avoided. */
static bool
avoid(struct rejection *state, const struct mz_maze *maze, uint64_t node)
{
	if (state->may_avoid == 0)
		return false;
	state->may_avoid--;
	if (set_add(&state->avoided, node) && can_be_drawn(maze, node))
		state->allowed--;
	return true;
}

/* Adds `count` open nodes to a list of ends, avoiding those before them. Once
 * every allowed node has been drawn, the last is simply repeated: any draw
 * would be a repeat, which is dropped later, and could take many tries. */
static bool
draw_ends(struct sampler *sampler, struct mz_list *ends, size_t count,
    struct mz_error *err)
{
	struct rejection state = { .allowed = sampler->open_count,
		.may_avoid = MZ_MAX(sampler->open_count, 1) - 1 };
	const bool ok =
	    mz_list_reserve(ends, (uint64_t)ends->count + count, err) &&
	    set_init(&state.avoided, ends->count + count, err) &&
	    set_init(&state.repeatable, count, err);
	uint64_t node = 0;

	for (size_t i = 0; ok && i < ends->count; i++)
		avoid(&state, sampler->maze, ends->items[i]);
	for (size_t i = 0; ok && i < count; i++) {
		if (state.repeatable.count < state.allowed) {
			do
				node = draw_open_node(sampler);
			while (find_slot(&state.avoided, node)->used);
			if (!avoid(&state, sampler->maze, node))
				set_add(&state.repeatable, node);
		}
		ends->items[ends->count++] = node;
	}
	mz_free(state.avoided.slots);
	mz_free(state.repeatable.slots);
	return ok;
}

/* Adds the fixed goals to a list, or the maze's own if none was chosen. */
static bool
list_fixed_goals(const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, struct mz_list *list,
    struct mz_error *err)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		if ((chosen->goal_count == 0 ||
			mz_is_fixed_place(chosen->goals[i])) &&
		    !mz_list_push(list, maze->goals.items[i], err))
			return false;
	return true;
}

static bool
draw_start(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct sampler *sampler, struct mz_error *err)
{
	struct mz_list ends = { 0 };
	const bool ok = list_fixed_goals(maze, chosen, &ends, err) &&
	    draw_ends(sampler, &ends, 1, err);

	if (ok)
		maze->start = ends.items[ends.count - 1];
	mz_free(ends.items);
	return ok;
}

static bool
draw_goals(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    size_t count, struct sampler *sampler, struct mz_error *err)
{
	struct mz_list ends = { 0 };
	const bool ok = mz_list_push(&ends, maze->start, err) &&
	    list_fixed_goals(maze, chosen, &ends, err) &&
	    draw_ends(sampler, &ends, count, err);

	for (size_t i = 0; ok && i < chosen->goal_count; i++)
		if (chosen->goals[i].kind == MZ_RANDOM)
			maze->goals.items[i] = ends.items[ends.count - count--];
	mz_free(ends.items);
	return ok;
}

bool
mz_draw_random_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const bool start =
	    chosen->has_start && !mz_is_fixed_place(chosen->start);
	struct sampler sampler;
	size_t goals = 0;
	bool ok;

	for (size_t i = 0; i < chosen->goal_count; i++)
		goals += chosen->goals[i].kind == MZ_RANDOM;
	if (!start && goals == 0)
		return true;
	sampler = (struct sampler){ .maze = maze };
	ok = count_open_nodes(&sampler, err) && seed_sampler(&sampler, err);
	if (ok && start)
		ok = draw_start(maze, chosen, &sampler, err);
	if (ok && goals > 0)
		ok = draw_goals(maze, chosen, goals, &sampler, err);
	mz_free(sampler.open_before);
	return ok;
}
