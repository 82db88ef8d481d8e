/* cli/progress_line.h: a line of progress on standard error. It is shown only
 * on a terminal, and only for work that will take over two seconds. */
#ifndef MZ_CLI_PROGRESS_LINE_H
#define MZ_CLI_PROGRESS_LINE_H

#include <stdbool.h>

#include "base/progress.h"

struct cli_progress_line {
	struct mz_progress progress; /* first, so that it can be cast back */
	const char *program;
	bool on_terminal;
	int64_t began, drawn_at;
	const char *stage;
	int64_t stage_began;
	size_t width; /* of the text now on the screen */
};

struct cli_progress_line cli_progress_line_for(const char *program);

/* Erases the line. Call this before writing anything else to the terminal. */
void cli_progress_line_clear(struct cli_progress_line *line);

/* Formats the line for the time `now`. Returns false if it is not due to be
 * drawn. It is public so that tests can supply the time. */
bool cli_progress_line_text(struct cli_progress_line *line, int64_t now,
    const char *stage, uint64_t done, uint64_t total, char *text, size_t size);

#endif
