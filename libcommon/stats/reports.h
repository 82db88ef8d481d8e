/* stats/reports.h: writes measurements: as lines of text, as rows of CSV, or as
 * a summary over many mazes, which takes constant memory. */
#ifndef MZ_STATS_REPORTS_H
#define MZ_STATS_REPORTS_H

#include "maze/maze.h"

/* Writes the two lines that the original prints. */
void mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats);

/* Writes two more, with the rest of a full report. */
void mz_put_further_lines(struct mz_sink *sink, const struct mz_maze *maze);

/* The table is CSV, with a row for each maze. */
void mz_put_table_header(struct mz_sink *out, bool is_full);

/* The maze must have been measured. On a terminal, control characters in its
 * texts are spelled out. */
void mz_put_table_row(
    struct mz_sink *out, const struct mz_maze *maze, bool terminal);

/* Writes a note's value as one field, which a spreadsheet will not run. */
void mz_put_note_field(struct mz_sink *out, struct mz_note note, bool terminal);

/* A summary starts out zeroed. A maze adds only to the measurements it has. */
struct mz_summary {
	bool is_full; /* the caller may set this */
	uint64_t mazes;
	struct mz_aggregate {
		uint64_t count;
		double sum, min, max;
	} of[MZ_STATS];
};

void mz_summary_add(struct mz_summary *summary, const struct mz_stats *stats);

/* These write the count, mean, minimum and maximum of each measurement. */
void mz_put_summary_lines(
    struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_csv(struct mz_sink *out, const struct mz_summary *summary);
void mz_put_summary_json(struct mz_sink *out, const struct mz_summary *summary);

#endif
