#include "maze/random_ends.h"

#include "maze/moves.h"
#include "maze/sparse_set.h"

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
	else if (mz_ranks_init(&ends->ranks, grid, err))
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
	return mz_node_at(mz_ranks_find(&ends->ranks, rank));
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
			while (mz_sparse_set_has(&drawing->avoided, node));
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
	mz_ranks_free(&ends->ranks);
}
