/* maze/stats.h: the measurements that a maze can carry, and their names.
 * stats/measure.h takes them. */
#ifndef MZ_MAZE_STATS_H
#define MZ_MAZE_STATS_H

#include "base/sink.h"

/* In the order in which they are written. */
enum mz_stat {
	MZ_STAT_CELLS,
	MZ_STAT_OPEN,
	MZ_STAT_DEAD_ENDS,
	MZ_STAT_OPENED,
	MZ_STAT_JUNCTIONS,
	MZ_STAT_CORRIDOR,
	MZ_STAT_SOLUTION,
	MZ_STAT_SHARE,
	MZ_STAT_DIFFICULTY,
	MZ_STATS
};

/* Doubles hold every count exactly. */
struct mz_stats {
	bool known[MZ_STATS];
	double value[MZ_STATS];
};

struct mz_stat_name {
	const char *key;   /* in JSON, CSV and a text save */
	const char *label; /* in the two printed lines */
};

extern const struct mz_stat_name mz_stat_names[MZ_STATS];

/* Writes a known measurement, spelled as in JSON. */
void mz_put_stat(
    struct mz_sink *sink, const struct mz_stats *stats, enum mz_stat stat);

#endif
