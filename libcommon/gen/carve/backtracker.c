/* The depth-first backtracker: walk to a random unvisited neighbour, and step
 * back when there is none.
 *
 * mz_walk_depth_first() is the plain version, which handles a bias or a trace.
 * This file has two tuned ones that make the same draws and the same maze. One
 * is for small mazes and needs no setting up; it nearly halves the time of a
 * batch. The other builds tables, and is three times as fast as the plain
 * version on a large maze. */
#include "gen/carve/carving.h"

/* The version for small mazes, whose map has one band.
 *
 * A cell has at most three unvisited neighbours, so mz_random_below() would use
 * only the top two bits of a draw. Among three neighbours it rejects the value
 * 3, and among fewer it rejects 2 as well. */
#define DRAWS_PER_WORD 24U

/* Bit n is set if n, as a set of directions, has three members. */
#define SETS_OF_THREE 0x6880U

/* A maze is small if its cells, with a spare column and two spare rows, number
 * at most this many. */
#define SMALL_AREA 4096U

enum { N, E, S, W };

/* Indexed by a set of directions and an accepted two-bit draw, this gives the
 * direction chosen. */
static const uint8_t choices[16][4] = { { 0, 0, 0 }, { N, N, 0 }, { E, E, 0 },
	{ N, E, 0 }, { S, S, 0 }, { N, S, 0 }, { E, S, 0 }, { N, E, S },
	{ W, W, 0 }, { N, W, 0 }, { E, W, 0 }, { N, E, W }, { S, W, 0 },
	{ N, S, W }, { E, S, W }, { 0, 0, 0 } };

/* `word` buffers the top two bits of the coming draws, the first lowest. It has
 * zeros above its lowest `bits` bits. */
struct draws {
	struct mz_random *random;
	uint64_t word;
	unsigned bits;
};

/* A cell's index in the byte map, and its index in the grid. */
struct place {
	uint32_t cell, at;
};

/* The buffered draws count as used, so any left over must be handed back. */
static inline void
refill_draws(struct draws *draws)
{
	struct mz_random *random = draws->random;
	size_t count;

	if (random->used == MZ_RANDOM_BATCH)
		mz_random_refill(random);
	count = MZ_MIN(DRAWS_PER_WORD, MZ_RANDOM_BATCH - random->used);
	draws->word = 0;
	for (size_t i = count; i > 0; i--)
		draws->word = draws->word << 2 |
		    random->batch[random->used + i - 1] >> 30;
	random->used += count;
	draws->bits = 2 * (unsigned)count;
}

/* Skips all the rejected draws at once, by finding the first two-bit field that
 * is acceptable. */
static inline unsigned
choose(struct draws *draws, unsigned dirs)
{
	for (;; refill_draws(draws)) {
		const uint64_t word = draws->word;
		const uint64_t unless_three =
		    (uint64_t)(SETS_OF_THREE >> dirs & 1) - 1;
		const unsigned skipped = mz_lowest_bit(
		    ~(word >> 1 & (word | unless_three)) & MZ_EVEN_BITS);

		if (skipped < draws->bits) {
			draws->word = word >> 2 >> skipped;
			draws->bits -= skipped + 2;
			return choices[dirs][word >> skipped & 3];
		}
	}
}

static inline unsigned
unvisited_neighbors(const uint8_t *cell, size_t pitch)
{
	return *(cell - pitch) + cell[1] * 2U +
	    (cell[pitch] + cell[-1] * 2U) * 4;
}

static void
backtrack_small(const struct mz_carving *job, struct mz_pos first)
{
	const uint32_t pitch = job->width + 1,
		       down = (uint32_t)mz_grid_offset(job->grid, MZ_SOUTH);
	const struct place steps[MZ_DIRS] = { { 0 - pitch, 0 - down }, { 1, 1 },
		{ pitch, down }, { UINT32_MAX, UINT32_MAX } };
	uint64_t *const words = job->grid->words;
	uint8_t map[SMALL_AREA];
	struct place stack[SMALL_AREA];
	struct place here = { (first.y / 2 + 1) * pitch + first.x / 2,
		(uint32_t)mz_grid_index(job->grid, first) };
	struct draws draws = { .random = job->random };
	size_t depth = 0;

	memset(map, 0, pitch * (job->height + 2));
	mz_map_cells(job, map, job->height);
	for (uint32_t left = job->cells - 1; left > 0; left--) {
		unsigned dirs;
		struct place step;

		map[here.cell] = 0;
		while (
		    (dirs = unvisited_neighbors(map + here.cell, pitch)) == 0 &&
		    depth > 0)
			here = stack[--depth];

		/* A cell with only one way on need not be returned to. */
		stack[depth] = here;
		depth += (dirs & (dirs - 1)) != 0;
		step = steps[choose(&draws, dirs)];
		mz_bit_set(words, here.at + step.at);
		here = (struct place){ here.cell + step.cell,
			here.at + 2 * step.at };
	}
	job->random->used -= draws.bits / 2;
}

/* The version for large mazes. */

#define BATCH MZ_RANDOM_BATCH
#define NO_CHOICE MZ_DIRS
#define REJECTED 3U

struct walk {
	/* These tables replace the loop that rejects draws. A cell has at most
	 * three new neighbours, so a choice needs only a draw's top two bits.
	 * draws_from[i] has those bits of four draws from place i of the batch
	 * on, padded past its end with REJECTED. For such a byte and a set of
	 * neighbours, `choice` has the number of draws used times 8, plus the
	 * direction chosen. */
	uint8_t choice[256][16], draws_from[BATCH];
	size_t used;

	/* The map has a bit for each unvisited cell, in eight bands. Four
	 * neighbours are then four plain loads under one mask. */
	uint8_t *map, *cell;
	size_t pitch, size; /* of a row, and of a band */
	unsigned band;
	ptrdiff_t step[MZ_DIRS];

	/* The stack has the direction of each step from the first cell. */
	uint8_t *stack, *top;
	size_t stack_cap;

	/* `at` is the cell's index in the grid. Passages are opened a batch at
	 * a time, so that the walk does not wait for their rows to load. */
	uint64_t at, grid_step[MZ_DIRS];
	uint64_t passages[BATCH], *passages_end;
};

/* Returns an entry of the `choice` table: see struct walk. */
static uint8_t
choice_for(unsigned draws, unsigned dirs)
{
	const unsigned count = mz_popcount(dirs);

	for (unsigned used = 1; used <= 4; used++, draws >>= 2) {
		unsigned skip = (draws & 3) >> (count == 1);

		if (skip < MZ_MIN(count, REJECTED))
			return (uint8_t)(used * 8 + mz_nth_dir(dirs, skip));
	}
	return 4 * 8 + NO_CHOICE;
}

static void
pack_draws(struct walk *walk, struct mz_random *random)
{
	uint8_t top[BATCH + 3];

	if (random->used == BATCH)
		mz_random_refill(random);
	walk->used = random->used;
	memset(top + BATCH, REJECTED, 3);
	for (size_t i = 0; i < BATCH; i++)
		top[i] = (uint8_t)(random->batch[i] >> 30);
	for (size_t i = 0; i < BATCH; i++)
		walk->draws_from[i] = (uint8_t)(top[i] + top[i + 1] * 4 +
		    top[i + 2] * 16 + top[i + 3] * 64);
}

static bool
begin_walk(struct walk *walk, const struct mz_carving *job, struct mz_pos first)
{
	const uint32_t rows = (job->height + 7) / 8;
	const size_t pitch = job->width + 1;

	walk->pitch = pitch;
	walk->size = pitch * rows;
	walk->map = mz_alloc(walk->size + 2 * pitch, 1, job->err);
	if (walk->map == NULL)
		return false;
	mz_map_cells(job, walk->map, rows);
	walk->step[MZ_NORTH] = -(ptrdiff_t)pitch;
	walk->step[MZ_EAST] = 1;
	walk->step[MZ_SOUTH] = (ptrdiff_t)pitch;
	walk->step[MZ_WEST] = -1;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		walk->grid_step[dir] = mz_grid_offset(job->grid, dir);
	for (unsigned i = 0; i < sizeof walk->choice; i++)
		walk->choice[i / 16][i % 16] = choice_for(i / 16, i % 16);
	walk->at = mz_grid_index(job->grid, first);
	walk->band = first.y / 2 / rows;
	walk->cell = walk->map + (first.y / 2 % rows + 1) * pitch + first.x / 2;
	return true;
}

/* Moves a cell that has left its band into the next band. In a band's first or
 * last row, copies the neighbour in the adjoining band to the spare row. */
static void
cross_bands(struct walk *walk)
{
	const size_t pitch = walk->pitch, size = walk->size;
	const uint8_t *first = walk->map + pitch;

	if (walk->cell < first) {
		walk->cell += size;
		walk->band--;
	} else if (walk->cell >= first + size) {
		walk->cell -= size;
		walk->band++;
	}
	if (walk->cell < first + pitch)
		*(walk->cell - pitch) =
		    (uint8_t)(walk->cell[size - pitch] << 1);
	if (walk->cell >= first + size - pitch)
		walk->cell[pitch] = *(walk->cell + pitch - size) >> 1;
}

/* Walks until the batch is spent or a band's edge is reached. It calls nothing,
 * so that its state stays in registers. Returns false once the maze is done. */
static bool
walk_within_band(struct walk *walk)
{
	const size_t pitch = walk->pitch;
	const size_t inner_size = walk->size - MZ_MIN(walk->size, 2 * pitch);
	const uint8_t *const inner = walk->map + 2 * pitch;
	const unsigned band = walk->band, bit = 1U << band;
	uint8_t *cell = walk->cell, *top = walk->top;
	uint64_t at = walk->at;
	uint64_t *passages_end = walk->passages_end;
	size_t used = walk->used;

	do {
		const unsigned dirs = (*(cell - pitch) & bit) +
		    (cell[1] & bit) * 2 +
		    ((cell[pitch] & bit) + (cell[-1] & bit) * 2) * 4;
		size_t entry, dir;

		*cell &= (uint8_t)~bit;
		if (dirs == 0) {
			if ((dir = *--top) == NO_CHOICE)
				break;
			cell -= walk->step[dir];
			at -= 2 * walk->grid_step[dir];
			continue;
		}
		entry = walk->choice[walk->draws_from[used]][dirs >> band];
		used += entry / 8;
		if ((dir = entry % 8) != NO_CHOICE) {
			*passages_end++ = at + walk->grid_step[dir];
			at += 2 * walk->grid_step[dir];
			cell += walk->step[dir];
			*top++ = (uint8_t)dir;
		}
		if (used >= BATCH)
			break;
	} while ((size_t)(cell - inner) < inner_size);
	walk->cell = cell;
	walk->top = top;
	walk->at = at;
	walk->passages_end = passages_end;
	walk->used = used;
	return top > walk->stack;
}

/* Makes sure of room for a batch of steps. The first entry marks the bottom. */
static bool
grow_stack(struct walk *walk, struct mz_error *err)
{
	size_t depth =
	    walk->stack != NULL ? (size_t)(walk->top - walk->stack) : 1;

	if (!MZ_RESERVE(walk->stack, walk->stack_cap, depth + BATCH, err))
		return false;
	walk->stack[0] = NO_CHOICE;
	walk->top = walk->stack + depth;
	return true;
}

static void
backtrack_large(const struct mz_carving *job, struct walk *walk)
{
	uint64_t *const words = job->grid->words;
	uint64_t joined = 1;

	for (uint32_t round = 1;
	     joined < job->cells && grow_stack(walk, job->err); round++) {
		size_t opened;

		pack_draws(walk, job->random);
		walk->passages_end = walk->passages;
		do
			cross_bands(walk);
		while (walk_within_band(walk) && walk->used < BATCH);
		job->random->used = MZ_MIN(walk->used, BATCH);
		opened = (size_t)(walk->passages_end - walk->passages);
		for (size_t i = 0; i < opened; i++)
			mz_bit_set(words, walk->passages[i]);
		joined += opened;
		if (round % 256 == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
}

bool
mz_carve_backtracker(const struct mz_carving *job)
{
	const uint64_t root = mz_first_cell(job->grid);
	const struct mz_pos first = mz_grid_pos(job->grid, root);
	struct walk *walk;

	if (job->trace != NULL || job->bias != NULL)
		return mz_walk_depth_first(job, &root, 1);
	if ((uint64_t)(job->width + 1) * (job->height + 2) <= SMALL_AREA) {
		backtrack_small(job, first);
		return true;
	}
	walk = mz_alloc(1, sizeof *walk, job->err);
	if (walk == NULL)
		return false;
	if (begin_walk(walk, job, first))
		backtrack_large(job, walk);
	mz_free(walk->stack);
	mz_free(walk->map);
	mz_free(walk);
	return job->err->status == MZ_OK;
}
