/* gen/watch.h: how the carvers of squares tell a trace what they do.
 * Each call needs the job to have a trace. A cell is known by its index in the
 * grid. */
#ifndef MZ_GEN_WATCH_H
#define MZ_GEN_WATCH_H

#include "gen/carver.h"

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
