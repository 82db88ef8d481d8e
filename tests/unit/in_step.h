/* The library and a plain version each draw from a generator of their own, and
 * must leave the two in step. */
#ifndef IN_STEP_H
#define IN_STEP_H

#include "plain.h"

/* In cells. A row of 32 cells is one position more than a word. */
static const uint32_t sides[] = { 2, 3, 5, 15, 16, 17, 31, 32, 33, 63, 64, 65 };

#define SIZES (MZ_COUNT(sides) * MZ_COUNT(sides))

static struct mz_random ours, theirs;

static inline void
seed_both(uint64_t number)
{
	struct mz_seed seed = { 0 };

	CHECK(mz_seed_number(&seed, number, &err));
	CHECK(mz_random_seed(&ours, &seed, &err));
	theirs = ours;
	mz_seed_free(&seed);
}

static inline void
check_in_step(void)
{
	CHECK_EQUAL(mz_random_next(&ours), mz_random_next(&theirs));
}

static inline uint32_t
below(size_t limit)
{
	unsigned bits = 0;
	uint32_t value;

	while ((uint64_t)limit >> bits != 0)
		bits++;
	do
		value = mz_random_next(&theirs) >> (32 - bits);
	while (value >= limit);
	return value;
}

static inline struct mz_pos
beyond(struct mz_pos pos, unsigned dir)
{
	return mz_step(mz_step(pos, dir), dir);
}

static inline struct mz_carving
job_for(struct mz_grid *grid)
{
	uint32_t width = grid->width / 2, height = grid->height / 2;

	return (struct mz_carving){ .grid = grid,
		.width = width,
		.height = height,
		.cells = width * height,
		.random = &ours,
		.err = &err };
}

#endif
