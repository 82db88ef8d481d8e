#include "cli/meter.h"

#include <stdio.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"
#include "tui/host.h"

#define LONG_WORK (2 * MZ_SECOND)
#define REDRAW_INTERVAL (MZ_SECOND / 5)

/* A stage must run this long before its pace is used to predict its end. */
#define WARM_UP (MZ_SECOND / 2)

/* The line is erased with spaces and carriage returns, to suit any terminal. */
static void
draw(struct cli_meter *meter, const char *text)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");

	mz_putf(&out, "\r%-*s\r", (int)meter->shown, text);
	mz_sink_flush(&out);
	mz_sink_free(&out);
	meter->shown = strlen(text);
}

bool
cli_meter_text(struct cli_meter *meter, int64_t now, const char *doing,
    uint64_t done, uint64_t total, char *text, size_t size)
{
	double share =
	    total > 0 ? (double)MZ_MIN(done, total) / (double)total : 0;
	double expected;

	if (meter->stage == NULL)
		meter->began = now;
	expected = (double)(now - meter->began);
	if (meter->stage != doing) {
		meter->stage = doing;
		meter->stage_began = now;
	}
	if (share > 0 && now - meter->stage_began >= WARM_UP)
		expected +=
		    (double)(now - meter->stage_began) * (1 - share) / share;
	if (expected <= LONG_WORK ||
	    (meter->drawn_at != 0 && now - meter->drawn_at < REDRAW_INTERVAL))
		return false;
	meter->drawn_at = now;
	if (total > 0)
		snprintf(text, size, "%s: %s %d%%", meter->program, doing,
		    (int)(share * 100));
	else
		snprintf(text, size, "%s: %s, %lld s", meter->program, doing,
		    (long long)((now - meter->began) / MZ_SECOND));
	return true;
}

/* A job in the background would write over whatever the user is doing. */
static bool
in_background(void)
{
	pid_t foreground = tcgetpgrp(STDERR_FILENO);

	return foreground > 0 && foreground != getpgrp();
}

static void
on_progress(
    struct mz_progress *self, const char *doing, uint64_t done, uint64_t total)
{
	struct cli_meter *meter = (struct cli_meter *)(void *)self;
	char text[80];

	if (!meter->checked_terminal)
		meter->on_terminal = isatty(STDERR_FILENO);
	meter->checked_terminal = true;
	if (!meter->on_terminal)
		return;
	if (!cli_meter_text(
		meter, term_now(), doing, done, total, text, sizeof text))
		return;
	if (!in_background())
		draw(meter, text);
}

struct cli_meter
cli_meter_for(const char *program)
{
	return (struct cli_meter){ .progress = { on_progress },
		.program = program };
}

void
cli_meter_clear(struct cli_meter *meter)
{
	if (meter->shown > 0)
		draw(meter, "");
}
