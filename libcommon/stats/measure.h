/* stats/measure.h: the measurements of a maze, and their names. */
#ifndef MZ_STATS_MEASURE_H
#define MZ_STATS_MEASURE_H

#include "base/progress.h"
#include "maze/maze.h"

struct mz_stat_name {
	const char *key;   /* in JSON, CSV and a text save */
	const char *label; /* in the two printed lines */
};

extern const struct mz_stat_name mz_stat_names[MZ_STATS];

/* Fills in maze->stats from the maze as it is. It finds a route of its own
 * unless the solver just has. Only a braid can know MZ_STAT_OPENED. */
bool mz_measure(
    struct mz_maze *maze, struct mz_progress *progress, struct mz_error *err);

/* The dead ends among 64 positions of a row that is not the first or last. */
static inline uint64_t
mz_dead_ends_in(const struct mz_grid *grid, const uint64_t *row, size_t word)
{
	uint64_t ends =
	    row[word] & mz_one_way(mz_grid_around(grid, row + word));

	if (word == (grid->width - 1) / 64)
		ends &= ~(UINT64_C(1) << (grid->width - 1) % 64);
	return word == 0 ? ends & ~UINT64_C(1) : ends;
}

uint64_t mz_count_dead_ends(const struct mz_grid *grid);

/* A known measurement, spelled as in JSON. */
void mz_put_stat(
    struct mz_sink *sink, const struct mz_stats *stats, enum mz_stat stat);

/* The two printed lines. */
void mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats);

#endif
