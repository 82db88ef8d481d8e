/* Estimates how long the work will take, and draws the progress line. */
#include "cli/run.h"

#include <stdio.h>
#include <unistd.h>

#include "tui/host.h"

#define MIN_DURATION (2 * MZ_SECOND)
#define REDRAW_INTERVAL (MZ_SECOND / 5)

/* A stage must run this long before its rate is used to predict its end. */
#define WARM_UP (MZ_SECOND / 2)

/* The line is erased with spaces and carriage returns, to suit any terminal. */
static void
draw(struct cli_progress_line *line, const char *text)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");

	mz_putf(&out, "\r%-*s\r", (int)line->width, text);
	mz_sink_flush(&out);
	mz_sink_free(&out);
	line->width = strlen(text);
}

bool
cli_progress_line_text(struct cli_progress_line *line, int64_t now,
    const char *stage, uint64_t done, uint64_t total, char *text, size_t size)
{
	double share =
	    total > 0 ? (double)MZ_MIN(done, total) / (double)total : 0;
	double expected;

	if (line->stage == NULL)
		line->began = now;
	expected = (double)(now - line->began);
	if (line->stage != stage) {
		line->stage = stage;
		line->stage_began = now;
	}
	if (share > 0 && now - line->stage_began >= WARM_UP)
		expected +=
		    (double)(now - line->stage_began) * (1 - share) / share;
	if (expected <= MIN_DURATION ||
	    (line->drawn_at != 0 && now - line->drawn_at < REDRAW_INTERVAL))
		return false;
	line->drawn_at = now;
	if (total > 0)
		snprintf(text, size, "%s: %s %d%%", line->program, stage,
		    (int)(share * 100));
	else
		snprintf(text, size, "%s: %s, %lld s", line->program, stage,
		    (long long)((now - line->began) / MZ_SECOND));
	return true;
}

/* A job in the background would write over whatever the user is doing. */
static void
on_progress(
    struct mz_progress *self, const char *stage, uint64_t done, uint64_t total)
{
	struct cli_progress_line *line =
	    (struct cli_progress_line *)(void *)self;
	char text[80];
	pid_t foreground;

	if (!line->on_terminal ||
	    !cli_progress_line_text(
		line, term_now(), stage, done, total, text, sizeof text))
		return;
	foreground = tcgetpgrp(STDERR_FILENO);
	if (foreground <= 0 || foreground == getpgrp())
		draw(line, text);
}

struct cli_progress_line
cli_progress_line_for(const char *program)
{
	return (struct cli_progress_line){ .progress = { on_progress },
		.program = program,
		.on_terminal = isatty(STDERR_FILENO) };
}

void
cli_progress_line_clear(struct cli_progress_line *line)
{
	if (line->width > 0)
		draw(line, "");
}
