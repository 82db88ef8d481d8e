/* options.h: maze-stats's command line, and the formats that it writes. */
#ifndef MAZE_STATS_OPTIONS_H
#define MAZE_STATS_OPTIONS_H

#include "cli/file_name.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "stats/reports.h"

struct report {
	const char *name, *about;
	enum cli_file_type file_type; /* the extension that selects it */
	const struct mz_saver *saver; /* NULL unless whole mazes are written */
	void (*put_summary)(
	    struct mz_sink *out, const struct mz_summary *summary);
};

/* The first is the default. */
extern const struct report reports[];

struct stats_args {
	struct cli_reading reading;
	const char *save;
	const struct report *report; /* NULL to go by the extension */
	bool summary, all;
};

extern const struct cli_command maze_stats_command;

#endif
