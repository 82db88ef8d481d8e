/* gen/carver.h: the table of carvers, and what they share.
 *
 * A carver is given a grid whose cells (the positions with two odd
 * coordinates) are open and all else wall. It opens the passages of a spanning
 * tree. It may clear cells as it visits them; the caller opens them again.
 * Only an MZ_CAVERN differs: it decides every position, cells included.
 * A carver's draws are a promise: a seed keeps its maze.
 */
#ifndef MZ_GEN_CARVER_H
#define MZ_GEN_CARVER_H

#include "base/progress.h"
#include "base/random.h"
#include "gen/bias.h"
#include "maze/trace.h"

enum mz_symmetry { MZ_NO_SYMMETRY, MZ_MIRRORED, MZ_ROTATED };

struct mz_carving {
	struct mz_grid *grid;
	uint32_t width, height; /* in cells */
	uint32_t cells;		/* how many are to be joined */
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;

	const struct mz_bias *bias; /* NULL, or for a carver that walks */
	enum mz_symmetry symmetry;  /* only a cavern heeds it */
	struct mz_trace *trace;	    /* NULL unless it is watched */
};

/* `take` is given the rows of a grid from the top, and may change them. If it
 * returns false, the carver stops. */
struct mz_row_sink {
	bool (*take)(void *context, uint64_t *row, uint32_t y);
	void *context;
};

struct mz_cell_carving;

enum mz_carver_trait {
	MZ_FOLLOWS_MASK = 1, /* some of the cells may be missing */
	MZ_WALKS = 2,	/* it chooses a side at each step, and so can lean */
	MZ_CAVERN = 4,	/* it makes no tree, and leaves some cells solid */
	MZ_ONE_PATH = 8 /* its tree has no forks */
};

struct mz_carver {
	const char *name, *about;
	unsigned traits;
	bool (*carve)(const struct mz_carving *job);

	/* If this is set, it carves a graph in the same manner. */
	bool (*carve_cells)(struct mz_cell_carving *job);

	/* If this is set, it makes the same maze without a grid. */
	bool (*carve_rows)(
	    const struct mz_carving *job, const struct mz_row_sink *sink);
};

/* The first carver is the default, and a row with no name ends the table. */
extern const struct mz_carver mz_carvers[];

/* Returns NULL if no carver has that name. */
const struct mz_carver *mz_find_carver(const char *name);

bool mz_carve_backtracker(const struct mz_carving *job);
bool mz_carve_prim(const struct mz_carving *job);
bool mz_carve_division(const struct mz_carving *job);
bool mz_carve_kruskal(const struct mz_carving *job);
bool mz_carve_wilson(const struct mz_carving *job);
bool mz_carve_aldous_broder(const struct mz_carving *job);
bool mz_carve_eller(const struct mz_carving *job);
bool mz_carve_hunt_and_kill(const struct mz_carving *job);
bool mz_carve_growing_tree(const struct mz_carving *job);
bool mz_carve_sidewinder(const struct mz_carving *job);
bool mz_carve_binary_tree(const struct mz_carving *job);
bool mz_carve_true_prim(const struct mz_carving *job);
bool mz_carve_growing_forest(const struct mz_carving *job);
bool mz_carve_cave(const struct mz_carving *job);
bool mz_carve_unicursal(const struct mz_carving *job);
bool mz_carve_eller_rows(
    const struct mz_carving *job, const struct mz_row_sink *sink);

/* On a chessboard with even sides, opposite corners have the same colour, and
 * no path through every square joins them. A labyrinth then ends at the bottom
 * left. */
static inline bool
mz_path_ends_on_left(uint32_t width, uint32_t height)
{
	return width % 2 == 0 && height % 2 == 0;
}

/* Joins a position inside the border to a finished cave. */
void mz_dig_into_cave(const struct mz_carving *job, struct mz_pos pos);

/* Adds its image to a cave whose tunnels are all dug, and keeps it one piece.
 */
void mz_make_cave_symmetric(const struct mz_carving *job);

/* A bit for each direction in which the next cell is set. */
static inline unsigned
mz_cells_near(const struct mz_grid_bits *cells, uint64_t at)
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

/* How many trees a growing forest has. */
static inline uint32_t
mz_forest_size(uint32_t cells)
{
	return MZ_MIN(3 + cells / 100, cells);
}

void mz_open_cells_of_row(uint64_t *row, uint32_t cells);

/* The index of the first cell in reading order. */
uint64_t mz_first_cell(const struct mz_grid *grid);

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

/* Does the same for a carver that walks, which may lean. `last` is the
 * direction of its last step, or MZ_NO_LAST_STEP. */
static inline unsigned
mz_choose_way(const struct mz_carving *job, unsigned dirs, unsigned last)
{
	if (job->bias == NULL)
		return mz_choose_dir(job->random, dirs);
	return mz_choose_biased(job->bias, job->random,
	    (struct mz_side_sets){ dirs, mz_dirs_across(MZ_NORTH),
		mz_dirs_across(MZ_EAST), 1U << last });
}

/* How the carvers of squares tell a trace what they do.
 * Each call needs the job to have a trace. A cell is known by its index in the
 * grid. */

void mz_watch_cell(
    const struct mz_carving *job, uint64_t at, enum mz_shade shade);

/* These move a walker from a cell to the next, and do not end the step. The
 * first gives the passage and that cell a shade, and the second makes the
 * passage floor. */
void mz_watch_walk(const struct mz_carving *job, uint64_t from, unsigned dir,
    enum mz_shade shade);
void mz_watch_retreat(
    const struct mz_carving *job, uint64_t from, unsigned dir);

/* Shows as one step that a wall has become floor, with the cells on its sides.
 */
void mz_watch_opening(const struct mz_carving *job, struct mz_pos wall);

/* Shows a finished maze a cell to a step, in reading order, each with those of
 * its passages that are in a set of directions. */
void mz_watch_in_reading_order(const struct mz_carving *job, unsigned dirs);

/* Shows how the grid differs from what it was, a row to a step. `before` may be
 * zeroed, for solid rock. */
void mz_watch_changes(
    const struct mz_carving *job, const struct mz_grid *before);

/* Opens a wall between two cells, whether or not the job has a trace. */
static inline void
mz_open_wall(const struct mz_carving *job, struct mz_pos wall)
{
	mz_grid_set(job->grid, wall);
	if (job->trace != NULL)
		mz_watch_opening(job, wall);
}

/* Does the same, given the wall's index. */
static inline void
mz_open_passage(const struct mz_carving *job, uint64_t at)
{
	mz_bit_set(job->grid->words, at);
	if (job->trace != NULL)
		mz_watch_opening(job, mz_grid_pos(job->grid, at));
}

#endif
