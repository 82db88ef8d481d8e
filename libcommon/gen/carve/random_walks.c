/* The Aldous-Broder algorithm and Wilson's, which build a uniform spanning tree
 * from random walks. */
#include "gen/carve/carving.h"

/* A cell's byte has one of these two flags, and above them the way by which
 * Wilson's walk last left it. A byte outside the maze is 0. */
#define NOT_IN_TREE 1U
#define IN_TREE 2U
#define EXIT_SHIFT 2U

#define DRAWS_PER_REPORT 65536U

struct walk {
	const struct mz_carving *job;
	uint8_t *bytes; /* one for each cell, with a border of zeros */
	uint8_t *root;	/* near the middle, where walks find it soonest */
	size_t pitch, size;
	ptrdiff_t step[MZ_DIRS];
	uint32_t joined, draws;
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
	uint32_t skip = MZ_MIN(middle, job->cells - 1);

	*walk = (struct walk){ .job = job,
		.joined = 1,
		.pitch = pitch,
		.size = pitch * (job->height + 2),
		.step = { -(ptrdiff_t)pitch, 1, (ptrdiff_t)pitch, -1 } };
	walk->root = walk->bytes = mz_alloc(walk->size, 1, job->err);
	if (walk->bytes == NULL)
		return false;
	mz_map_cells(job, walk->bytes, job->height);
	while (*walk->root == 0 || skip-- > 0)
		walk->root++;
	*walk->root = IN_TREE;
	mz_trace_shade(job->trace, mz_node_at(pos_of_cell(walk, walk->root)),
	    MZ_SHADE_FLOOR);
	return true;
}

static unsigned
draw_biased(const struct walk *walk, const uint8_t *cell, unsigned last)
{
	unsigned dirs = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		dirs |= (unsigned)(cell[walk->step[dir]] != 0) << dir;
	return mz_choose_step(walk->job, dirs, last);
}

/* Draws the direction of a step. Without a bias it may lead outside the maze,
 * and the walker then stays where it is. A biased walk never fills `bits`, so
 * one test keeps both it and the reports out of the usual step. */
static inline unsigned
draw_direction(struct walk *walk, struct mz_random_bits *bits,
    const uint8_t *cell, unsigned last)
{
	const struct mz_carving *job = walk->job;

	if (bits->left == 0) {
		if (++walk->draws % DRAWS_PER_REPORT == 0)
			mz_report(
			    job->progress, "carving", walk->joined, job->cells);
		if (job->bias != NULL)
			return draw_biased(walk, cell, last);
	}
	return mz_take_bits(bits, 2);
}

/* The Aldous-Broder algorithm: walk at random, and join each cell by the step
 * that first enters it. Every maze is equally likely. It is the slowest carver,
 * since the walk must stumble on the very last cell. */

static void
join_by_step(struct walk *walk, uint8_t *cell, unsigned dir)
{
	const struct mz_grid *grid = walk->job->grid;
	const uint64_t step = mz_grid_offset(grid, dir);
	const uint64_t at = mz_grid_index(grid, pos_of_cell(walk, cell));

	*cell = IN_TREE;
	walk->joined++;
	mz_bit_set(grid->words, at - step);
	mz_record_advance(walk->job, at - 2 * step, dir, MZ_SHADE_FLOOR);
}

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct mz_random_bits bits = { .random = job->random };
	struct walk walk;
	unsigned dir = MZ_NO_LAST_STEP;

	if (!begin_walk(&walk, job))
		return false;
	for (uint8_t *cell = walk.root; walk.joined < job->cells;) {
		/* Nearly every step stays in the tree, and matters only to a
		 * trace. */
		do {
			dir = draw_direction(&walk, &bits, cell, dir);
			cell += walk.step[dir];
		} while (*cell == IN_TREE && job->trace == NULL);
		if (*cell == 0)
			cell -= walk.step[dir];
		if (*cell == NOT_IN_TREE)
			join_by_step(&walk, cell, dir);
		mz_trace_step_to(
		    job->trace, mz_node_at(pos_of_cell(&walk, cell)));
	}
	mz_free(walk.bytes);
	return true;
}

/* Records one step of a loop-erased walk. The trace must not be NULL. */
static void
record_wandering(const struct mz_carving *job, struct mz_pos pos, unsigned dir)
{
	/* These are the cell, the passage and the next cell. */
	for (unsigned i = 0; i < 3; i++, pos = mz_step(pos, dir))
		mz_trace_add(job->trace, MZ_WALK_EXTENDED, mz_node_at(pos), 0);
	mz_trace_step(job->trace);
}

/* Wilson's algorithm: from each cell outside the tree, walk at random until the
 * tree is met, and add the walk without its loops. Every maze is equally
 * likely. Keeping only the last way out of each cell erases the loops. */

static inline void
walk_to_tree(struct walk *walk, struct mz_random_bits *bits, uint8_t *cell)
{
	for (unsigned dir = MZ_NO_LAST_STEP; *cell & NOT_IN_TREE;) {
		dir = draw_direction(walk, bits, cell, dir);
		*cell = (uint8_t)(NOT_IN_TREE + (dir << EXIT_SHIFT));
		if (cell[walk->step[dir]] == 0)
			continue;
		if (walk->job->trace != NULL)
			record_wandering(
			    walk->job, pos_of_cell(walk, cell), dir);
		cell += walk->step[dir];
	}
}

/* Adds the loop-erased walk from a cell to the tree. */
static void
join_path(struct walk *walk, const struct mz_grid_bits *cells, uint8_t *cell)
{
	uint64_t at = mz_grid_index(walk->job->grid, pos_of_cell(walk, cell));

	for (; *cell & NOT_IN_TREE; walk->joined++) {
		const unsigned dir = *cell >> EXIT_SHIFT;

		*cell = IN_TREE;
		mz_open_passage(walk->job, at + cells->step[dir]);
		cell += walk->step[dir];
		at += 2 * cells->step[dir];
	}
}

bool
mz_carve_wilson(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_random_bits bits = { .random = job->random };
	struct walk walk;

	if (!begin_walk(&walk, job))
		return false;
	for (uint8_t *first = walk.bytes; first < walk.bytes + walk.size;
	     first++) {
		if (*first & NOT_IN_TREE) {
			walk_to_tree(&walk, &bits, first);
			join_path(&walk, &cells, first);
		}
	}
	mz_free(walk.bytes);
	return true;
}
