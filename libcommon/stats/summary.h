/* stats/summary.h: each measurement over many mazes, in constant memory. */
#ifndef MZ_STATS_SUMMARY_H
#define MZ_STATS_SUMMARY_H

#include "maze/stats.h"

/* Starts out zeroed. A maze that lacks a measurement does not count towards it.
 */
struct mz_summary {
	uint64_t mazes;
	struct mz_spread {
		uint64_t count;
		double sum, least, most;
	} of[MZ_STATS];
};

void mz_summary_add(struct mz_summary *summary, const struct mz_stats *stats);

/* The count, mean, minimum and maximum: as a table to read, as CSV, as JSON. */
void mz_put_summary_lines(
    struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_csv(struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_json(struct mz_sink *out, const struct mz_summary *summary);

#endif
