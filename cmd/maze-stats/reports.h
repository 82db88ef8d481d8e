/* reports.h: the forms in which maze-stats reports. */
#ifndef MAZE_STATS_REPORTS_H
#define MAZE_STATS_REPORTS_H

#include "cli/extension.h"
#include "maze/maze.h"
#include "stats/summary.h"

struct report {
	const char *name, *about;
	enum cli_promise chosen_by; /* the kind of extension that chooses it */
	bool passes_mazes;
	void (*put_header)(struct mz_sink *out, bool is_full); /* may be NULL */
	bool (*put_maze)(struct cli_run *run, const struct mz_maze *maze);
	void (*put_summary)(
	    struct mz_sink *out, const struct mz_summary *summary);
};

/* The first is the default. */
extern const struct report reports[];

#endif
