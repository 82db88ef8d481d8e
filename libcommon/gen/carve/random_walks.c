/* The Aldous-Broder algorithm and Wilson's, which build a uniform spanning tree
 * from random walks.
 *
 * Each has a general loop, which handles a bias or a trace, and a fast one
 * without those tests. They make the same draws; the general loops take 20 to
 * 30% longer. */
#include "gen/carve/carving.h"

/* A cell's byte has one of these three flags, and a direction in its low two
 * bits. A byte outside the maze is 0. */
#define NOT_IN_TREE 4U
#define IN_TREE 8U /* its direction leads towards the root */
#define TREE_ROOT 16U
#define DIR_MASK 3U

#define STEPS_PER_REPORT (1U << 20)

struct walk {
	const struct mz_carving *job;
	struct mz_random_bits bits;
	uint8_t *bytes; /* one for each cell, with a border of zeros */
	uint8_t *root;	/* near the middle, where walks find it soonest */
	size_t pitch, size;
	ptrdiff_t step[MZ_DIRS];
	uint32_t joined, steps;
};

/* Returns where a cell is in the grid. */
static struct mz_pos
pos_of_cell(const struct walk *walk, const uint8_t *cell)
{
	const size_t index = (size_t)(cell - walk->bytes);

	return mz_cell_pos((uint32_t)(index % walk->pitch),
	    (uint32_t)(index / walk->pitch - 1));
}

static bool
begin_walk(struct walk *walk, const struct mz_carving *job)
{
	const size_t pitch = job->width + 1;
	const uint32_t middle =
	    job->cells / 2 / job->width * job->width + job->width / 2;
	uint32_t rank = 0;

	*walk = (struct walk){ .job = job,
		.bits.random = job->random,
		.joined = 1,
		.pitch = pitch,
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
	mz_trace_shade(job->trace, mz_node_at(pos_of_cell(walk, walk->root)),
	    MZ_SHADE_FLOOR);
	return true;
}

/* Draws the direction of a step. Without a bias it may lead outside the maze,
 * and the walker then stays where it is. */
static unsigned
draw_direction(struct walk *walk, const uint8_t *cell, unsigned last)
{
	unsigned dirs = 0;

	if (walk->job->bias == NULL)
		return mz_take_bits(&walk->bits, 2);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		dirs |= (unsigned)(cell[walk->step[dir]] != 0) << dir;
	return mz_choose_step(walk->job, dirs, last);
}

/* Opens the passage from each cell towards the root, and frees the bytes. */
static void
finish_walk(struct walk *walk)
{
	const struct mz_carving *job = walk->job;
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
step_and_join(const struct walk *walk, uint8_t **cell, unsigned dir)
{
	if ((*cell)[walk->step[dir]] != 0)
		*cell += walk->step[dir];
	if (**cell != NOT_IN_TREE)
		return false;
	**cell = (uint8_t)(IN_TREE | mz_opposite(dir));
	return true;
}

static void
aldous_broder_fast(const struct walk *walk)
{
	const struct mz_carving *job = walk->job;
	struct mz_random_bits bits = walk->bits;
	uint8_t *cell = walk->root;

	for (uint32_t joined = 1, steps = 1; joined < job->cells; steps++) {
		if (step_and_join(walk, &cell, mz_take_bits(&bits, 2)))
			joined++;
		if (steps % STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
}

static void
aldous_broder_general(struct walk *walk)
{
	const struct mz_carving *job = walk->job;
	unsigned dir = MZ_NO_LAST_STEP;

	for (uint8_t *cell = walk->root; walk->joined < job->cells;) {
		const uint8_t *from = cell;

		dir = draw_direction(walk, cell, dir);
		if (step_and_join(walk, &cell, dir)) {
			mz_carving_tick(job, ++walk->joined);
			if (job->trace != NULL)
				mz_record_advance(job,
				    mz_grid_index(
					job->grid, pos_of_cell(walk, from)),
				    dir, MZ_SHADE_FLOOR);
		}
		if (job->trace != NULL)
			mz_trace_step_to(
			    job->trace, mz_node_at(pos_of_cell(walk, cell)));
	}
}

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct walk walk;

	if (!begin_walk(&walk, job))
		return false;
	if (job->trace != NULL || job->bias != NULL)
		aldous_broder_general(&walk);
	else
		aldous_broder_fast(&walk);
	finish_walk(&walk);
	return true;
}

/* Wilson's algorithm: from each cell outside the tree, walk at random until the
 * tree is met, and add the walk without its loops. Every maze is equally
 * likely. Keeping only the last way out of each cell erases the loops. */

/* Returns the cell that a step leads to, which is the same one at an edge. */
static inline uint8_t *
leave_cell(const struct walk *walk, uint8_t *cell, unsigned dir)
{
	*cell = (uint8_t)(NOT_IN_TREE | dir);
	return cell[walk->step[dir]] != 0 ? cell + walk->step[dir] : cell;
}

/* Walks until it meets the tree. It works on local copies, which stay in
 * registers because no store to a cell can alias them. */
static void
wilson_walk_fast(struct walk *walk, uint8_t *cell)
{
	struct mz_random_bits bits = walk->bits;
	uint32_t steps = walk->steps;

	while (*cell & NOT_IN_TREE) {
		cell = leave_cell(walk, cell, mz_take_bits(&bits, 2));
		if (++steps % STEPS_PER_REPORT == 0)
			mz_report(walk->job->progress, "carving", walk->joined,
			    walk->job->cells);
	}
	walk->bits = bits;
	walk->steps = steps;
}

static void
record_wandering(struct mz_trace *trace, struct mz_pos pos, unsigned dir)
{
	/* These are the cell, the passage and the next cell. */
	for (unsigned i = 0; i < 3; i++, pos = mz_step(pos, dir))
		mz_trace_add(trace, MZ_WALK_EXTENDED, mz_node_at(pos), 0);
	mz_trace_step(trace);
}

static void
wilson_walk_general(struct walk *walk, uint8_t *cell)
{
	const struct mz_carving *job = walk->job;

	for (unsigned dir = MZ_NO_LAST_STEP; *cell & NOT_IN_TREE;) {
		const uint8_t *from = cell;

		dir = draw_direction(walk, cell, dir);
		cell = leave_cell(walk, cell, dir);
		if (++walk->steps % STEPS_PER_REPORT == 0)
			mz_report(
			    job->progress, "carving", walk->joined, job->cells);
		if (job->trace != NULL && cell != from)
			record_wandering(
			    job->trace, pos_of_cell(walk, from), dir);
	}
}

static void
record_joining(const struct walk *walk, const uint8_t *cell)
{
	for (; *cell & NOT_IN_TREE; cell += walk->step[*cell & DIR_MASK])
		mz_record_opening(walk->job,
		    mz_step(pos_of_cell(walk, cell), *cell & DIR_MASK));
}

/* Adds the loop-erased walk from a cell to the tree, and returns its length. */
static uint32_t
join_path(const struct walk *walk, uint8_t *cell)
{
	uint32_t length = 0;

	for (; *cell & NOT_IN_TREE; length++) {
		*cell ^= NOT_IN_TREE | IN_TREE;
		cell += walk->step[*cell & DIR_MASK];
	}
	return length;
}

bool
mz_carve_wilson(const struct mz_carving *job)
{
	const bool is_general = job->trace != NULL || job->bias != NULL;
	struct walk walk;

	if (!begin_walk(&walk, job))
		return false;
	for (uint8_t *first = walk.bytes; first < walk.bytes + walk.size;
	     first++) {
		if (!(*first & NOT_IN_TREE))
			continue;
		if (is_general)
			wilson_walk_general(&walk, first);
		else
			wilson_walk_fast(&walk, first);
		if (job->trace != NULL)
			record_joining(&walk, first);
		walk.joined += join_path(&walk, first);
	}
	finish_walk(&walk);
	return true;
}
