#include "gen/carver.h"

#include "gen/carve/random_bits.h"

/* A byte for each cell, for carvers that walk at
 * random. A byte is 0 outside the maze. Its low two bits are a direction. */

struct random_walk {
	uint8_t *bytes;
	uint8_t *root; /* near the middle, where walks find it soonest */
	size_t pitch, size;
	ptrdiff_t step[MZ_DIRS];
};

#define DIR_MASK 3U
#define NOT_IN_TREE 4U
#define IN_TREE 8U /* its direction leads towards the root */
#define TREE_ROOT 16U

/* Returns where a cell is in the grid. */
static struct mz_pos
random_walk_pos(const struct random_walk *walk, const uint8_t *cell)
{
	const size_t index = (size_t)(cell - walk->bytes);

	return mz_cell_pos((uint32_t)(index % walk->pitch),
	    (uint32_t)(index / walk->pitch - 1));
}

static bool
random_walk_begin(struct random_walk *walk, const struct mz_carving *job)
{
	const size_t pitch = job->width + 1;
	const uint32_t middle =
	    job->cells / 2 / job->width * job->width + job->width / 2;
	uint32_t rank = 0;

	*walk = (struct random_walk){ .pitch = pitch,
		.size = pitch * (job->height + 2),
		.step = { -(ptrdiff_t)pitch, 1, (ptrdiff_t)pitch, -1 } };
	walk->root = walk->bytes = mz_alloc(walk->size, 1, job->err);
	if (walk->bytes == NULL)
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *cells = mz_grid_row(job->grid, 2 * y + 1);
		uint8_t *row = walk->bytes + (y + 1) * pitch;

		for (uint32_t x = 0; x < job->width; x++) {
			if (!mz_bit(cells, 2 * x + 1))
				continue;
			row[x] = NOT_IN_TREE;
			if (rank++ == MZ_MIN(middle, job->cells - 1))
				walk->root = row + x;
		}
	}
	*walk->root = TREE_ROOT;
	mz_trace_shade(job->trace,
	    mz_node_at(random_walk_pos(walk, walk->root)), MZ_SHADE_FLOOR);
	return true;
}

/* Draws the direction of a step from a cell, for a job that leans. */
static unsigned
random_walk_lean(const struct random_walk *walk, const struct mz_carving *job,
    const uint8_t *cell, unsigned last)
{
	unsigned dirs = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		dirs |= (unsigned)(cell[walk->step[dir]] != 0) << dir;
	return mz_choose_way(job, dirs, last);
}

/* Opens the passage from each cell towards the root, and frees the bytes. */
static void
random_walk_finish(struct random_walk *walk, const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);

	for (uint32_t y = 0; y < job->height; y++) {
		const uint8_t *row = walk->bytes + (y + 1) * walk->pitch;
		uint64_t at = mz_grid_index(job->grid, mz_cell_pos(0, y));

		for (uint32_t x = 0; x < job->width; x++, at += 2)
			if (row[x] & IN_TREE)
				mz_bit_set(cells.words,
				    at + cells.step[row[x] & DIR_MASK]);
	}
	mz_free(walk->bytes);
}

/* The Aldous-Broder algorithm: walk at random, and join each cell by the step
 * that first enters it. Every maze is equally likely. It is the slowest carver,
 * since the walk must stumble on the very last cell. */

/* Takes a step unless it leads outside, and returns whether that joined a cell.
 */
static inline bool
take_step(const struct random_walk *walk, uint8_t **cell, unsigned dir)
{
	if ((*cell)[walk->step[dir]] != 0)
		*cell += walk->step[dir];
	if (**cell != NOT_IN_TREE)
		return false;
	**cell = (uint8_t)(IN_TREE | mz_opposite(dir));
	return true;
}

#define STEPS_PER_REPORT (1U << 20)

static void
walk_quickly(const struct mz_carving *job, const struct random_walk *walk)
{
	struct mz_random_bits bits = { .random = job->random };
	uint8_t *cell = walk->root;

	for (uint32_t joined = 1, steps = 1; joined < job->cells; steps++) {
		if (take_step(walk, &cell, mz_take_bits(&bits, 2)))
			joined++;
		if (steps % STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
}

/* This is the walk of a job that leans or is watched. */
static void
walk_plainly(const struct mz_carving *job, const struct random_walk *walk)
{
	struct mz_random_bits bits = { .random = job->random };
	unsigned dir = MZ_NO_LAST_STEP;
	uint8_t *cell = walk->root;

	for (uint32_t joined = 1; joined < job->cells;) {
		dir = job->bias != NULL ?
		    random_walk_lean(walk, job, cell, dir) :
		    mz_take_bits(&bits, 2);
		if (take_step(walk, &cell, dir)) {
			mz_carving_tick(job, ++joined);
			if (job->trace != NULL)
				mz_watch_walk(job,
				    mz_grid_index(job->grid,
					random_walk_pos(
					    walk, cell - walk->step[dir])),
				    dir, MZ_SHADE_FLOOR);
		}
		if (job->trace != NULL)
			mz_trace_step_to(job->trace,
			    mz_node_at(random_walk_pos(walk, cell)));
	}
}

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct random_walk walk;

	if (!random_walk_begin(&walk, job))
		return false;
	if (job->trace != NULL || job->bias != NULL)
		walk_plainly(job, &walk);
	else
		walk_quickly(job, &walk);
	random_walk_finish(&walk, job);
	return true;
}

/* Wilson's algorithm: from each cell outside the tree, walk at random until the
 * tree is met, and add the walk without its loops. Every maze is equally
 * likely. Keeping only the last way out of each cell erases the loops. */

struct wilson {
	const struct mz_carving *job;
	struct random_walk walk;
	struct mz_random_bits bits;
	uint64_t joined;
	uint32_t steps;
};

/* Returns the cell that a step leads to, which is the same one at an edge. */
static inline uint8_t *
leave(const struct random_walk *walk, uint8_t *cell, unsigned dir)
{
	*cell = (uint8_t)(NOT_IN_TREE | dir);
	return cell[walk->step[dir]] != 0 ? cell + walk->step[dir] : cell;
}

/* It works on copies, which no store to a cell can change, to keep them in
 * registers. */
static void
wander_quickly(struct wilson *wilson, uint8_t *cell)
{
	struct mz_random_bits bits = wilson->bits;
	uint32_t steps = wilson->steps;

	while (*cell & NOT_IN_TREE) {
		cell = leave(&wilson->walk, cell, mz_take_bits(&bits, 2));
		if (++steps % STEPS_PER_REPORT == 0)
			mz_report(wilson->job->progress, "carving",
			    wilson->joined, wilson->job->cells);
	}
	wilson->bits = bits;
	wilson->steps = steps;
}

static void
watch_place(const struct mz_carving *job, struct mz_pos pos)
{
	mz_trace_add(job->trace, MZ_WANDERED, mz_node_at(pos), 0);
}

/* This is the walk of a job that leans or is watched. */
static void
wander_plainly(struct wilson *wilson, uint8_t *cell)
{
	const struct mz_carving *job = wilson->job;

	for (unsigned dir = MZ_NO_LAST_STEP; *cell & NOT_IN_TREE;) {
		const struct mz_pos from = random_walk_pos(&wilson->walk, cell);
		const uint8_t *before = cell;

		dir = job->bias != NULL ?
		    random_walk_lean(&wilson->walk, job, cell, dir) :
		    mz_take_bits(&wilson->bits, 2);
		cell = leave(&wilson->walk, cell, dir);
		if (++wilson->steps % STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", wilson->joined,
			    job->cells);
		if (job->trace == NULL || cell == before)
			continue;
		watch_place(job, from);
		watch_place(job, mz_step(from, dir));
		watch_place(job, random_walk_pos(&wilson->walk, cell));
		mz_trace_step(job->trace);
	}
}

static void
watch_joining(const struct wilson *wilson, const uint8_t *cell)
{
	for (; *cell & NOT_IN_TREE; cell += wilson->walk.step[*cell & DIR_MASK])
		mz_watch_opening(wilson->job,
		    mz_step(random_walk_pos(&wilson->walk, cell),
			*cell & DIR_MASK));
}

bool
mz_carve_wilson(const struct mz_carving *job)
{
	const bool is_plain = job->trace != NULL || job->bias != NULL;
	struct wilson wilson = {
		.job = job, .bits.random = job->random, .joined = 1
	};
	struct random_walk *walk = &wilson.walk;

	if (!random_walk_begin(walk, job))
		return false;
	for (uint8_t *first = walk->bytes; first < walk->bytes + walk->size;
	     first++) {
		if (!(*first & NOT_IN_TREE))
			continue;
		if (is_plain)
			wander_plainly(&wilson, first);
		else
			wander_quickly(&wilson, first);
		if (job->trace != NULL)
			watch_joining(&wilson, first);
		for (uint8_t *cell = first; *cell & NOT_IN_TREE;
		     wilson.joined++) {
			*cell ^= NOT_IN_TREE | IN_TREE;
			cell += walk->step[*cell & DIR_MASK];
		}
	}
	random_walk_finish(walk, job);
	return true;
}
