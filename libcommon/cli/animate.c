#include "cli/animate.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/values.h"
#include "play/search_frames.h"
#include "term/host.h"
#include "term/keyboard.h"
#include "tui/painter.h"

#define FRAME_TIME (MZ_SECOND / 20)

const struct cli_option cli_animate_option = {
	.name = "--animate",
	.letter = 'a',
	.help = "solve, and show the search on the terminal",
	CLI_FLAG,
	.heading = CLI_ABOUT_SOLVING,
};

static bool
show_on(struct cli_run *run, struct mz_sink *out,
    const struct cli_look *options, const struct mz_maze *maze)
{
	const struct mz_look look = cli_look_for(options, out->fd);
	struct mz_search_frames frames;
	bool ok = mz_search_frames_init(&frames, maze, &run->err);

	while (ok && !frames.over) {
		if (!term_is_dumb())
			mz_puts(out, MZ_CLEAR_SCREEN);
		ok = mz_search_frames_next(&frames, &look, out, &run->err);
		mz_sink_flush(out);
		ok = ok && mz_sink_check(out, &run->err);
		term_sleep(FRAME_TIME);
	}
	mz_search_frames_free(&frames);
	return ok;
}

bool
cli_animate(struct cli_run *run, const struct cli_look *options,
    const struct mz_maze *maze)
{
	struct mz_sink terminal;
	bool ok;

	cli_meter_clear(&run->meter);
	if (run->on_terminal)
		return show_on(run, run->out, options, maze);
	terminal = mz_sink_to(term_open_tty(O_WRONLY), "/dev/tty");
	if (terminal.fd < 0)
		return true;
	ok = show_on(run, &terminal, options, maze);
	close(terminal.fd);
	mz_sink_free(&terminal);
	return ok;
}
