/* gen/carve/carving.h: what the carvers of square grids share: random choices,
 * neighbours, and recording to a trace. A parameter named `at` is the index of
 * a position in the grid, as mz_grid_index() gives it. */
#ifndef MZ_GEN_CARVE_CARVING_H
#define MZ_GEN_CARVE_CARVING_H

#include "gen/carver.h"

/* Cuts 32-bit draws into groups of bits, lowest first. Set `random` and zero
 * the rest. */
struct mz_random_bits {
	struct mz_random *random;
	uint32_t word, left;
};

/* `count` must be the same on every call, and 1, 2, 4 or 8. */
static inline unsigned
mz_take_bits(struct mz_random_bits *bits, unsigned count)
{
	unsigned value;

	if (bits->left == 0) {
		bits->word = mz_random_next(bits->random);
		bits->left = 32;
	}
	value = bits->word & ((1U << count) - 1);
	bits->word >>= count;
	bits->left -= count;
	return value;
}

/* Returns a bit for each direction in which the neighbouring cell is set. */
static inline unsigned
mz_dirs_to_cells(const struct mz_grid_bits *cells, uint64_t at)
{
	const uint64_t *word = cells->words + at / 64;
	size_t rows = (size_t)(cells->step[MZ_SOUTH] / 32);

	return (unsigned)((*(word - rows) >> at % 64 & 1) |
	    (word[rows] >> at % 64 & 1) << MZ_SOUTH |
	    (uint64_t)mz_bit(cells->words, at + 2) << MZ_EAST |
	    (uint64_t)mz_bit(cells->words, at - 2) << MZ_WEST);
}

static inline void
mz_carving_tick(const struct mz_carving *job, uint64_t joined)
{
	mz_tick(job->progress, "carving", joined, job->cells);
}

void mz_open_cells_of_row(uint64_t *row, uint32_t cells);

/* The index of the first cell in reading order. */
uint64_t mz_first_cell(const struct mz_grid *grid);

/* Sets a bit of a zeroed byte map for each cell. The maze is cut into bands of
 * `rows` rows, and band n uses bit n of every byte. A spare row lies above and
 * below, and a zero byte after each row. */
void mz_map_cells(const struct mz_carving *job, uint8_t *map, uint32_t rows);

/* Returns the direction after `skip` others in a set. There must be one. */
static inline unsigned
mz_nth_dir(unsigned dirs, unsigned skip)
{
	dirs &= dirs - (skip > 0);
	dirs &= dirs - (skip > 1);
	dirs &= dirs - (skip > 2);
	return mz_lowest_bit(dirs);
}

/* Draws a direction from a set that is not empty, as random.choice() would. */
static inline unsigned
mz_choose_dir(struct mz_random *random, unsigned dirs)
{
	/* Each digit is the size of one set. */
	const uint32_t count = UINT64_C(0x4332322132212110) >> dirs * 4 & 15;

	return mz_nth_dir(dirs, mz_random_below(random, count));
}

/* Does the same for a carver that walks, applying any bias. `last` is the
 * direction of its previous step, or MZ_NO_LAST_STEP. */
static inline unsigned
mz_choose_step(const struct mz_carving *job, unsigned dirs, unsigned last)
{
	if (job->bias == NULL)
		return mz_choose_dir(job->random, dirs);
	return mz_choose_biased(job->bias, job->random,
	    (struct mz_side_masks){ dirs, mz_dirs_across(MZ_NORTH),
		mz_dirs_across(MZ_EAST), 1U << last });
}

/* Runs a plain backtracker from each of the cells with these indices, taking
 * turns. Every cell that they can reach is cleared and joined to one of their
 * trees. */
bool mz_walk_depth_first(
    const struct mz_carving *job, const uint64_t *roots, size_t count);

/* The mz_record functions add to job->trace, if that is not NULL. */

static inline void
mz_record(const struct mz_carving *job, enum mz_event_kind kind, uint64_t at,
    unsigned detail)
{
	if (job->trace != NULL)
		mz_trace_add(job->trace, kind,
		    mz_node_at(mz_grid_pos(job->grid, at)), detail);
}

static inline void
mz_record_shade(const struct mz_carving *job, uint64_t at, enum mz_shade shade)
{
	mz_record(job, MZ_SHADED, at, shade);
}

/* Moves a walker from a cell to the next, and shades that and the passage. It
 * does not end the step. */
static inline void
mz_record_advance(const struct mz_carving *job, uint64_t from, unsigned dir,
    enum mz_shade shade)
{
	if (job->trace != NULL) {
		const uint64_t step = mz_grid_offset(job->grid, dir);

		mz_record_shade(job, from + step, shade);
		mz_record_shade(job, from + 2 * step, shade);
		mz_record(job, MZ_WALKER_MOVED, from + 2 * step, 0);
	}
}

/* Records a finished maze one cell to a step, each with its passages in the
 * directions `dirs`. */
void mz_record_in_reading_order(const struct mz_carving *job, unsigned dirs);

/* Records how the grid differs from `before`, one row to a step. A zeroed
 * `before` stands for solid rock. */
void mz_record_changes(
    const struct mz_carving *job, const struct mz_grid *before);

/* Records as one step that a wall, and the cells on its sides, are floor. */
void mz_record_opening(const struct mz_carving *job, struct mz_pos wall);

/* Opens the wall between two cells, and records that. */
static inline void
mz_open_passage(const struct mz_carving *job, uint64_t at)
{
	mz_bit_set(job->grid->words, at);
	if (job->trace != NULL)
		mz_record_opening(job, mz_grid_pos(job->grid, at));
}

#endif
