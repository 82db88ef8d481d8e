/* maze/measurements.h: the measurements that a maze can carry, and their names.
 * stats/measure.h takes them. */
#ifndef MZ_MAZE_MEASUREMENTS_H
#define MZ_MAZE_MEASUREMENTS_H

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

	/* These are taken only for a full report. */
	MZ_STAT_WIDTH,
	MZ_STAT_HEIGHT,
	MZ_STAT_TURNS,
	MZ_STAT_LOOPS,
	MZ_STAT_UNREACHABLE,
	MZ_STAT_EFFORT,
	MZ_STAT_LEVEL,
	MZ_STATS
};

#define MZ_BASIC_STATS MZ_STAT_WIDTH
#define MZ_HIGHEST_LEVEL 10U

/* A full report also says which maze it is of, and where that came from. */
#define MZ_ID_KEY "id"
#define MZ_FILE_KEY "file"

/* Doubles hold every count exactly. */
struct mz_stats {
	bool known[MZ_STATS];
	double value[MZ_STATS];
	bool is_full;
	char digest[24]; /* in a full report, the id of a maze that has none */
};

static inline enum mz_stat
mz_stat_count(bool is_full)
{
	return is_full ? MZ_STATS : MZ_BASIC_STATS;
}

static inline bool
mz_stat_is_whole(enum mz_stat stat)
{
	return stat != MZ_STAT_SHARE && stat != MZ_STAT_EFFORT;
}

struct mz_stat_name {
	const char *key;   /* in JSON, CSV and a text save */
	const char *label; /* in the two printed lines */
};

extern const struct mz_stat_name mz_stat_names[MZ_STATS];

/* Writes a known measurement, spelled as in JSON. */
void mz_put_stat(
    struct mz_sink *sink, const struct mz_stats *stats, enum mz_stat stat);

#endif
