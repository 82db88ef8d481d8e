#include "cli/animate.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/extension.h"
#include "cli/projector.h"
#include "solve/route_trace.h"
#include "tui/film.h"
#include "tui/keyboard.h"

bool
cli_wants_film(
    const struct cli_watching *options, const char *path, bool has_format)
{
	return options->animate && !has_format &&
	    cli_promise_of(path) == CLI_PROMISES_FILM;
}

bool
cli_find_audience(struct cli_audience *audience, struct cli_run *run,
    const struct cli_watching *options, bool wants_film)
{
	int terminal;

	*audience = (struct cli_audience){ run, options,
		wants_film ? CLI_OF_FILM : CLI_NOBODY };
	if (options->speed > 0 && !options->animate)
		return mz_fail(&run->err, MZ_USAGE, "--speed needs --animate");
	if (!options->animate || wants_film)
		return true;
	terminal = term_open_tty(O_WRONLY);
	if (terminal >= 0 || run->on_terminal)
		audience->kind = CLI_AT_TERMINAL;
	if (terminal >= 0)
		close(terminal);
	return true;
}

static bool
write_film(struct cli_run *run, const struct mz_show *show,
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	if (destination->count > 0 && !destination->numbered)
		return mz_fail(&run->err, MZ_USAGE,
		    "there is more than one maze, and a GIF holds one: put a "
		    "number in the name, as in --save maze-%%03d.gif");
	if (!cli_destination_begin_maze(destination, input))
		return false;
	return cli_destination_end_maze(
	    destination, mz_put_film(run->out, show, run->progress, &run->err));
}

static bool
play_on_terminal(struct cli_audience *audience, const struct mz_show *show)
{
	struct cli_run *run = audience->run;
	struct mz_sink terminal = mz_sink_to(term_open_tty(O_RDWR), "/dev/tty");
	struct cli_projector projector = { .out = run->on_terminal ? run->out :
								     &terminal,
		.keys = terminal.fd };
	bool ok;

	if (projector.out->fd < 0)
		return true;
	cli_meter_clear(&run->meter);
	projector.look =
	    cli_look_for(&audience->options->look, projector.out->fd);
	ok = cli_project(&projector, show, &run->err);
	if (projector.skips_rest)
		audience->kind = CLI_NOBODY;
	if (terminal.fd >= 0)
		close(terminal.fd);
	mz_sink_free(&terminal);
	return ok;
}

bool
cli_show(struct cli_audience *audience, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	show.speed = audience->options->speed;
	if (audience->kind == CLI_OF_FILM)
		return write_film(audience->run, &show, destination, input);
	return play_on_terminal(audience, &show);
}

void
cli_end_show(const struct cli_audience *audience,
    const struct cli_destination *destination)
{
	if (audience->kind == CLI_OF_FILM && destination->count == 0)
		cli_end_redirect(audience->run, false);
}

bool
cli_show_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze)
{
	struct cli_projector projector = { .out = run->out,
		.keys = -1,
		.look = cli_look_for(look, run->out->fd) };
	struct mz_trace trace = { 0 };
	const struct mz_show show = {
		.kind = MZ_ORIGINAL_SEARCH, .maze = maze, .trace = &trace
	};
	uint64_t visited;
	bool ok;

	cli_meter_clear(&run->meter);
	ok = mz_trace_route(maze, &trace, &visited, &run->err) &&
	    cli_project(&projector, &show, &run->err);
	mz_sink_free(&trace.events);
	return ok;
}
