/* The micromouse .maz file: a byte for each cell, with a bit for each of its
 * walls. It goes up each column in turn, from the bottom left. */
#include "import/text/cell_list.h"
#include "maze/gaps.h"

#define CLASSIC_SIDE 16U
#define HALF_SIZE_SIDE 32U

/* The byte of a cell with walls on its south and west alone. */
#define SOUTH_WEST_CORNER (1 << MZ_SOUTH | 1 << MZ_WEST)

/* The left column has a wall on its west all the way up, and the bottom row one
 * on its south. No text has such bytes in just those places. */
static bool
has_outer_walls(struct mz_text bytes, size_t side)
{
	size_t missing = 0;

	for (size_t i = 0; i < side; i++)
		missing += (size_t) !((uint8_t)bytes.at[i] >> MZ_WEST & 1) +
		    (i * side < bytes.len &&
			!((uint8_t)bytes.at[i * side] >> MZ_SOUTH & 1));
	return missing <= MZ_MOST_GAPS;
}

static bool
has_only_wall_bits(struct mz_text bytes)
{
	for (size_t i = 0; i < bytes.len; i++)
		if ((uint8_t)bytes.at[i] > MZ_ALL_WAYS)
			return false;
	return true;
}

/* Some programs keep flags of their own in the upper four bits. */
static bool
read_cells(struct mz_import *job, struct mz_text bytes, size_t side)
{
	struct mz_cell_list list = { .unit = "byte" };
	bool ok = true;

	for (size_t i = 0; ok && i < bytes.len; i++) {
		job->line = i;
		ok = mz_cell_list_add(&list, i / side, i % side,
		    ~(unsigned)bytes.at[i] & MZ_ALL_WAYS, job);
	}
	ok = ok && mz_cell_list_build(&list, true, job);
	mz_free(list.cells);
	return ok;
}

bool
mz_import_maz(struct mz_import *job)
{
	const size_t most = HALF_SIZE_SIDE * HALF_SIZE_SIDE;
	const struct mz_text bytes = mz_source_ahead(job->source, most + 1);
	const size_t side =
	    bytes.len > most / 2 ? HALF_SIZE_SIDE : CLASSIC_SIDE;
	const bool has_walls = bytes.len > side && has_outer_walls(bytes, side);

	job->claimed = has_walls && has_only_wall_bits(bytes) &&
	    memchr(bytes.at, SOUTH_WEST_CORNER, bytes.len) != NULL;
	if (bytes.len != side * side)
		return mz_refuse(job->err,
		    "it has %s%zu bytes, and should have 256 or 1,024",
		    bytes.len > most ? "over " : "", MZ_MIN(bytes.len, most));
	if (!has_walls && job->options->from == NULL)
		return mz_refuse(job->err, "it has no outer wall");
	return read_cells(job, bytes, side) &&
	    mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_mouse_ends(job->maze, job->err);
}
