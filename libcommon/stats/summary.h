/* stats/summary.h: each measurement over many mazes, in constant memory. */
#ifndef MZ_STATS_SUMMARY_H
#define MZ_STATS_SUMMARY_H

#include "maze/measurements.h"

/* A summary starts out zeroed. A maze adds only to the measurements it has. */
struct mz_summary {
	bool is_full; /* the caller may set this */
	uint64_t mazes;
	struct mz_spread {
		uint64_t count;
		double sum, least, most;
	} of[MZ_STATS];
};

void mz_summary_add(struct mz_summary *summary, const struct mz_stats *stats);

/* These write the count, mean, minimum and maximum of each measurement. */
void mz_put_summary_lines(
    struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_csv(struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_json(struct mz_sink *out, const struct mz_summary *summary);

#endif
