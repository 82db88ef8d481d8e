/* stats/lines.h: measurements as the two lines that the original prints. */
#ifndef MZ_STATS_LINES_H
#define MZ_STATS_LINES_H

#include "maze/maze.h"

void mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats);

/* Writes two more, with the rest of a full report. */
void mz_put_further_lines(struct mz_sink *sink, const struct mz_maze *maze);

#endif
