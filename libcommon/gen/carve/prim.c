/* Prim's algorithm: grow through a random wall of the frontier.
 * Half of the walls drawn lead to a cell that is joined already, and up to half
 * of the draws are rejected. Neither is branched on, so that the processor can
 * fetch the cells of many turns at once. */
#include "gen/carve/carving.h"

#define BATCH 64U

/* If `is_new` is 1, this marks the cell as joined, and lists the walls to its
 * unjoined neighbours. If it is 0, nothing changes. Returns the new count.
 *
 * A wall is the far cell's index times four, plus the direction to it. To avoid
 * branches all four are written, and the count moves past the real ones. */
static inline size_t
join_cell(const struct mz_grid_bits *cells, uint64_t at, uint64_t is_new,
    uint64_t *walls, size_t count)
{
	const size_t rows = (size_t)(cells->step[MZ_SOUTH] / 32);
	uint64_t *word = cells->words + at / 64;

	walls[count] = (at + 2 * cells->step[MZ_NORTH]) * 4 + MZ_NORTH;
	count += (size_t)(*(word - rows) >> at % 64 & is_new);
	walls[count] = (at + 2) * 4 + MZ_EAST;
	count +=
	    (size_t)(cells->words[(at + 2) / 64] >> (at + 2) % 64 & is_new);
	walls[count] = (at + 2 * cells->step[MZ_SOUTH]) * 4 + MZ_SOUTH;
	count += (size_t)(word[rows] >> at % 64 & is_new);
	walls[count] = (at - 2) * 4 + MZ_WEST;
	count +=
	    (size_t)(cells->words[(at - 2) / 64] >> (at - 2) % 64 & is_new);
	*word ^= is_new << at % 64;
	return count;
}

/* Draws frontier slots for as many turns ahead as possible, and returns how
 * many. A turn removes one wall and adds at most three, so during a batch the
 * count stays between `low` and `low + span`. A draw below that range is sure
 * to be accepted, and one above it to be rejected. The first draw inside it
 * ends the batch. */
static size_t
draw_slots(struct mz_random *random, size_t count, uint32_t slots[BATCH])
{
	const uint32_t low = (uint32_t)count - BATCH, span = 3 * BATCH;
	const size_t end = MZ_MIN(random->used + BATCH, MZ_RANDOM_BATCH);
	const unsigned shift = 32 - mz_bit_length(count);
	size_t drawn = 0, used = random->used;

	if (count > BATCH && mz_bit_length(low) == mz_bit_length(low + span)) {
		for (; used < end; used++) {
			const uint32_t slot = random->batch[used] >> shift;

			if (slot - low < span)
				break;
			slots[drawn] = slot;
			drawn += slot < low;
		}
	}
	random->used = used;
	if (drawn == 0)
		slots[drawn++] = mz_random_below(random, (uint32_t)count);
	return drawn;
}

/* Takes a batch of turns, and returns how many cells they joined. */
static uint64_t
take_turns(const struct mz_grid_bits *cells, struct mz_random *random,
    struct mz_list *frontier)
{
	const struct mz_grid_bits local = *cells;
	uint64_t *const walls = frontier->items;
	uint64_t joined = 0;
	size_t count = frontier->count;
	uint32_t slots[BATCH];
	const size_t turns = draw_slots(random, count, slots);

	for (size_t i = 0; i < turns; i++) {
		const uint64_t *word = local.words + walls[slots[i]] / 4 / 64;

		MZ_PREFETCH(word);
	}
	for (size_t i = 0; i < turns; i++) {
		const uint64_t wall = walls[slots[i]], at = wall / 4;
		const uint64_t is_new = local.words[at / 64] >> at % 64 & 1;
		const uint64_t passage = at - local.step[wall % 4];

		walls[slots[i]] = walls[--count];
		count = join_cell(&local, at, is_new, walls, count);
		local.words[passage / 64] |= is_new << passage % 64;
		joined += is_new;
	}
	frontier->count = count;
	return joined;
}

/* Takes one turn, with the same draw as take_turns() would make for it. */
static uint64_t
take_recorded_turn(const struct mz_carving *job,
    const struct mz_grid_bits *cells, struct mz_list *frontier)
{
	uint64_t *const walls = frontier->items;
	const uint32_t slot =
	    mz_random_below(job->random, (uint32_t)frontier->count);
	const uint64_t wall = walls[slot], at = wall / 4;
	const size_t kept = --frontier->count;

	walls[slot] = walls[kept];
	if (!mz_bit(cells->words, at))
		return 0;
	frontier->count = join_cell(cells, at, 1, walls, kept);
	for (size_t i = kept; i < frontier->count; i++)
		mz_record_shade(job, walls[i] / 4, MZ_SHADE_FRONTIER);
	mz_open_passage(job, at - cells->step[wall % 4]);
	return 1;
}

bool
mz_carve_prim(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_list walls = { 0 };
	uint64_t joined = 1;

	if (!mz_list_reserve(&walls, MZ_DIRS, job->err))
		return false;
	walls.count =
	    join_cell(&cells, mz_first_cell(job->grid), 1, walls.items, 0);
	for (uint32_t round = 1; walls.count > 0 &&
	     mz_list_reserve(&walls, walls.count + MZ_DIRS * BATCH, job->err);
	     round++) {
		joined += job->trace != NULL ?
		    take_recorded_turn(job, &cells, &walls) :
		    take_turns(&cells, job->random, &walls);
		if (round % 4096 == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
	mz_free(walls.items);
	return job->err->status == MZ_OK;
}
