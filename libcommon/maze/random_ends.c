#include "maze/random_ends.h"

#include "base/bits.h"
#include "maze/moves.h"

/* Finds the set positions of a grid by their rank in reading
 * order, each in logarithmic time. */

#define BLOCK_WORDS 64U

/* The grid must not change while the ranks are in use. Free them whether or not
 * this succeeds. */
static bool
ranks_init(
    struct mz_ranks *ranks, const struct mz_grid *grid, struct mz_error *err)
{
	const uint64_t *words = mz_grid_row(grid, 0);
	const size_t word_count = grid->stride * grid->height;

	*ranks = (struct mz_ranks){ .grid = grid,
		.blocks = (word_count + BLOCK_WORDS - 1) / BLOCK_WORDS };
	ranks->before = mz_alloc(ranks->blocks, sizeof *ranks->before, err);
	if (ranks->before == NULL)
		return false;
	for (size_t i = 0; i < word_count; i++) {
		if (i % BLOCK_WORDS == 0)
			ranks->before[i / BLOCK_WORDS] = ranks->count;
		ranks->count += mz_popcount(words[i]);
	}
	return true;
}

/* Returns the last block that has at most `rank` positions before it. */
static size_t
find_block(const struct mz_ranks *ranks, uint64_t rank)
{
	size_t low = 0, high = ranks->blocks;

	while (high - low > 1) {
		const size_t middle = low + (high - low) / 2;

		if (ranks->before[middle] <= rank)
			low = middle;
		else
			high = middle;
	}
	return low;
}

/* Returns the set position with `rank` others before it. There must be one. */
static struct mz_pos
ranks_find(const struct mz_ranks *ranks, uint64_t rank)
{
	const size_t stride = ranks->grid->stride;
	const size_t block = find_block(ranks, rank);
	const uint64_t *words = mz_grid_row(ranks->grid, 0);
	size_t index = block * BLOCK_WORDS;
	uint64_t bits;
	uint32_t x;

	rank -= ranks->before[block];
	for (; rank >= mz_popcount(words[index]); index++)
		rank -= mz_popcount(words[index]);
	for (bits = words[index]; rank > 0; rank--)
		bits &= bits - 1;
	x = (uint32_t)(index % stride * 64 + mz_lowest_bit(bits));
	return (struct mz_pos){ x, (uint32_t)(index / stride) };
}

static void
ranks_free(struct mz_ranks *ranks)
{
	mz_free(ranks->before);
	*ranks = (struct mz_ranks){ 0 };
}

/* The set is a hash table with linear probing, and is never half full. */

bool
mz_sparse_set_init(struct mz_sparse_set *set, size_t most, struct mz_error *err)
{
	const uint64_t slot_count = 2 * (uint64_t)most + 1;

	*set = (struct mz_sparse_set){ 0 };
	set->slots = mz_alloc(slot_count, sizeof *set->slots, err);
	if (set->slots == NULL)
		return false;
	set->slot_count = (size_t)slot_count;
	return true;
}

/* Returns the slot that has the node, or the empty one where it belongs. */
static struct mz_sparse_slot *
find_slot(const struct mz_sparse_set *set, uint64_t node)
{
	size_t at = (size_t)(mz_mix_bits(node) % set->slot_count);

	while (set->slots[at].used && set->slots[at].node != node)
		at = (at + 1) % set->slot_count;
	return &set->slots[at];
}

static bool
sparse_set_has(const struct mz_sparse_set *set, uint64_t node)
{
	return find_slot(set, node)->used;
}

bool
mz_sparse_set_add(struct mz_sparse_set *set, uint64_t node)
{
	struct mz_sparse_slot *slot = find_slot(set, node);

	if (slot->used)
		return false;
	*slot = (struct mz_sparse_slot){ node, true };
	set->count++;
	return true;
}

void
mz_sparse_set_free(struct mz_sparse_set *set)
{
	mz_free(set->slots);
	*set = (struct mz_sparse_set){ 0 };
}

/* Draws open nodes for the ends that are to be random. */

/* The state of one call of mz_draw_ends(). */
struct drawing {
	struct mz_random_ends *ends;
	struct mz_sparse_set avoided;
	uint64_t may_avoid; /* how many more ends of the list can be avoided */
	uint64_t allowed;   /* how many open nodes are not avoided */
	struct mz_sparse_set repeatable; /* drawn, but too late to be avoided */
};

static bool
seed_ends(
    struct mz_random *random, const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_seed own = { .kind = MZ_SEED_TEXT };
	bool ok;

	mz_puts(&own.spelling, "ends:");
	mz_put_sink(&own.spelling, &seed->spelling);
	ok = mz_sink_check(&own.spelling, err) &&
	    mz_random_seed(random, &own, err);
	mz_seed_free(&own);
	return ok;
}

bool
mz_random_ends_init(struct mz_random_ends *ends, const struct mz_maze *maze,
    struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	*ends = (struct mz_random_ends){ .maze = maze };
	if (maze->streamed)
		ends->open_count =
		    (uint64_t)(grid->width / 2) * (grid->height / 2);
	else if (ranks_init(&ends->ranks, grid, err))
		ends->open_count = ends->ranks.count;
	else
		return false;
	return seed_ends(&ends->random, &maze->seed, err);
}

static bool
can_be_drawn(const struct mz_maze *maze, uint64_t node)
{
	if (maze->streamed)
		return mz_is_node(maze, node) && mz_is_cell(mz_pos_of(node));
	return mz_is_open(maze, node);
}

/* The bias of a remainder from 64 bits is far too small to see. */
static uint64_t
draw_open_node(struct mz_random_ends *ends)
{
	const uint64_t high = mz_random_next(&ends->random);
	const uint64_t low = mz_random_next(&ends->random);
	const uint64_t rank = (high << 32 | low) % ends->open_count;
	const uint32_t across = ends->maze->grid.width / 2;

	if (ends->maze->streamed)
		return mz_node_at(mz_cell_pos(
		    (uint32_t)(rank % across), (uint32_t)(rank / across)));
	return mz_node_at(ranks_find(&ends->ranks, rank));
}

/* Keeps later draws off a node. Returns false if it is too late for that. */
static bool
avoid(struct drawing *drawing, uint64_t node)
{
	if (drawing->may_avoid == 0)
		return false;
	drawing->may_avoid--;
	if (mz_sparse_set_add(&drawing->avoided, node) &&
	    can_be_drawn(drawing->ends->maze, node))
		drawing->allowed--;
	return true;
}

/* Once every allowed node has been drawn, a further end can only repeat one.
 * Repeats are dropped later, so the last end serves, and spares a long hunt. */
static void
draw_into(struct drawing *drawing, struct mz_list *list, size_t count)
{
	uint64_t node = 0;

	for (size_t i = 0; i < list->count; i++)
		avoid(drawing, list->items[i]);
	for (size_t i = 0; i < count; i++) {
		if (drawing->repeatable.count < drawing->allowed) {
			do
				node = draw_open_node(drawing->ends);
			while (sparse_set_has(&drawing->avoided, node));
			if (!avoid(drawing, node))
				mz_sparse_set_add(&drawing->repeatable, node);
		}
		list->items[list->count++] = node;
	}
}

bool
mz_draw_ends(struct mz_random_ends *ends, struct mz_list *list, size_t count,
    struct mz_error *err)
{
	struct drawing drawing = { .ends = ends,
		.may_avoid = MZ_MAX(ends->open_count, 1) - 1,
		.allowed = ends->open_count };
	bool ok;

	if (!mz_list_reserve(list, (uint64_t)list->count + count, err))
		return false;
	ok = mz_sparse_set_init(&drawing.avoided, list->count + count, err) &&
	    mz_sparse_set_init(&drawing.repeatable, count, err);
	if (ok)
		draw_into(&drawing, list, count);
	mz_sparse_set_free(&drawing.avoided);
	mz_sparse_set_free(&drawing.repeatable);
	return ok;
}

void
mz_random_ends_free(struct mz_random_ends *ends)
{
	ranks_free(&ends->ranks);
}
