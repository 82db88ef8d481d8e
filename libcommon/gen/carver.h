/* gen/carver.h: the table of carvers, and the carvers of square grids. Those of
 * graphs are in gen/graph/carving.h.
 *
 * A carver is given a grid whose cells (the positions with two odd coordinates)
 * are open and all else wall. It opens the passages of a spanning tree. It may
 * clear cells as it visits them; the caller opens them again. Only an MZ_CAVERN
 * differs: it decides every position, cells included. A carver's random draws
 * must never change, so that a seed keeps its maze. */
#ifndef MZ_GEN_CARVER_H
#define MZ_GEN_CARVER_H

#include "base/progress.h"
#include "base/random.h"
#include "maze/trace.h"

enum mz_symmetry { MZ_NO_SYMMETRY, MZ_MIRRORED, MZ_ROTATED };

/* What --bias and --straight ask of the carvers that walk. Each is a strength
 * from 0 to 1. A side that is preferred is 1 / (1 - 0.95 * strength) times as
 * likely as another, so that no side is ever ruled out. */
struct mz_bias {
	double horizontal, vertical, straight;
};

/* Each has a bit for each side: the sides that may be chosen, and those that
 * each strength of the bias prefers. */
struct mz_side_masks {
	unsigned allowed, horizontal, vertical, straight;
};

/* This stands for the previous step of a walk that has just begun. No cell has
 * a side with this number. */
#define MZ_NO_LAST_STEP 15U

static inline bool
mz_is_biased(const struct mz_bias *bias)
{
	return bias->horizontal + bias->vertical + bias->straight > 0;
}

/* Draws one of the allowed sides, of which there must be some. */
unsigned mz_choose_biased(const struct mz_bias *bias, struct mz_random *random,
    struct mz_side_masks sides);

struct mz_carving {
	struct mz_grid *grid;
	uint32_t width, height; /* in cells */
	uint32_t cells;		/* how many are to be joined */
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;

	const struct mz_bias *bias; /* NULL unless the carver has MZ_WALKS */
	enum mz_symmetry symmetry;  /* only an MZ_CAVERN carver uses it */
	struct mz_trace *trace;	    /* NULL unless the work is recorded */
};

/* `take` is given the rows of a grid from the top, and may change them. If it
 * returns false, the carver stops. */
struct mz_row_sink {
	bool (*take)(void *context, uint64_t *row, uint32_t y);
	void *context;
};

struct mz_graph_carving;
struct mz_maze;

typedef bool mz_square_carver(const struct mz_carving *job);
typedef bool mz_graph_carver(struct mz_graph_carving *job);

enum mz_carver_trait {
	MZ_FOLLOWS_MASK = 1, /* some of the cells may be missing */
	MZ_WALKS = 2,	/* it chooses a side at each step, so takes a bias */
	MZ_CAVERN = 4,	/* it makes no tree, and leaves some cells solid */
	MZ_ONE_PATH = 8 /* its tree has no forks */
};

struct mz_carver {
	const char *name, *about;
	unsigned traits;
	mz_square_carver *carve;
	mz_graph_carver *carve_graph; /* the same algorithm, or NULL */

	/* Makes the same maze a row at a time with no grid, or is NULL. */
	bool (*carve_rows)(
	    const struct mz_carving *job, const struct mz_row_sink *sink);
};

/* The first carver is the default, and a row with no name ends the table. */
extern const struct mz_carver mz_carvers[];

/* Returns NULL if no carver has that name. */
const struct mz_carver *mz_find_carver(const char *name);

mz_square_carver mz_carve_backtracker, mz_carve_prim, mz_carve_division,
    mz_carve_kruskal, mz_carve_wilson, mz_carve_aldous_broder, mz_carve_eller,
    mz_carve_hunt_and_kill, mz_carve_growing_tree, mz_carve_sidewinder,
    mz_carve_binary_tree, mz_carve_true_prim, mz_carve_growing_forest,
    mz_carve_cave, mz_carve_unicursal;
bool mz_carve_eller_rows(
    const struct mz_carving *job, const struct mz_row_sink *sink);

/* How many trees a growing forest has. */
static inline uint32_t
mz_forest_size(uint32_t cells)
{
	return MZ_MIN(3 + cells / 100, cells);
}

/* On a chessboard with even sides, opposite corners have the same colour, and
 * no path through every square joins them. A labyrinth then ends at the bottom
 * left. */
static inline bool
mz_path_ends_on_left(uint32_t width, uint32_t height)
{
	return width % 2 == 0 && height % 2 == 0;
}

/* A cave need not reach the ends that are planned for its maze. This digs a
 * tunnel to each, and then restores any symmetry. */
void mz_finish_cave(const struct mz_carving *job, const struct mz_maze *maze);

/* symmetry.c: square mazes that look the same in a mirror, or upside down. The
 * counterpart of a position is where the symmetry maps it to. */

static inline struct mz_pos
mz_counterpart_of(
    const struct mz_grid *grid, enum mz_symmetry symmetry, struct mz_pos pos)
{
	return (struct mz_pos){ grid->width - 1 - pos.x,
		symmetry == MZ_ROTATED ? grid->height - 1 - pos.y : pos.y };
}

/* Copies each position to its counterpart, if that comes later. */
void mz_copy_first_half(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Opens the counterpart of each position that is open. */
void mz_open_counterparts(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Makes a carved maze symmetric. It keeps the passages of the first half,
 * copies them to the second, and joins the resulting components with as few
 * loops as the symmetry allows. Every cell must be open. */
bool mz_make_symmetric(const struct mz_carving *job);

#endif
