/* options.h: maze-stats's command line. */
#ifndef MAZE_STATS_OPTIONS_H
#define MAZE_STATS_OPTIONS_H

#include "cli/destination.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "maze/maze.h"
#include "stats/reports.h"

/* The forms in which maze-stats reports. */

struct report {
	const char *name, *about;
	enum cli_file_type
	    chosen_by; /* the kind of extension that chooses it */
	bool passes_mazes;
	void (*put_header)(struct mz_sink *out, bool is_full); /* may be NULL */
	bool (*put_maze)(struct cli_run *run, const struct mz_maze *maze);
	void (*put_summary)(
	    struct mz_sink *out, const struct mz_summary *summary);
};

/* The first is the default. */
extern const struct report reports[];

struct stats_args {
	struct cli_reading reading;
	const char *save;
	const struct report *report; /* NULL to go by the name */
	bool summary, all;
};

extern const struct cli_command maze_stats_command;

#endif
