/* cli/meter.h: a line of progress on standard error, if that is a terminal and
 * the work will take over two seconds. */
#ifndef CLI_METER_H
#define CLI_METER_H

#include <stdbool.h>

#include "base/progress.h"

struct cli_meter {
	struct mz_progress progress; /* first, so that it can be cast back */
	const char *program;
	bool checked_terminal, on_terminal;
	int64_t began, drawn_at;
	const char *stage;
	int64_t stage_began;
	size_t shown; /* columns */
};

struct cli_meter cli_meter_for(const char *program);

/* Wipes the line, as must be done before anything else is shown. */
void cli_meter_clear(struct cli_meter *meter);

/* Makes the text of the line at a given time. Returns false if none is due. */
bool cli_meter_text(struct cli_meter *meter, int64_t now, const char *doing,
    uint64_t done, uint64_t total, char *text, size_t size);

#endif
