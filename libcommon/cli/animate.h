/* cli/animate.h: sends what --animate records to the terminal, or to a GIF. */
#ifndef MZ_CLI_ANIMATE_H
#define MZ_CLI_ANIMATE_H

#include "cli/destination.h"
#include "cli/options/writing.h"
#include "render/text/style.h"
#include "tui/playback.h"

/* Plays a show on the terminal. */

/* This starts out zeroed, and then nobody is watching. */
struct cli_audience {
	struct cli_run *run;
	const struct cli_watching *options;
	enum { CLI_NOBODY, CLI_AT_TERMINAL, CLI_OF_FILM } kind;
};

/* Whether the output is to be a film in place of the mazes. It is if it is
 * named as a GIF, unless `has_format` says that --format was given. */
bool cli_wants_film(
    const struct cli_watching *options, const char *path, bool has_format);

/* Finds who will watch. With no film and no terminal, nobody does. A speed
 * without --animate is refused. */
bool cli_find_audience(struct cli_audience *audience, struct cli_run *run,
    const struct cli_watching *options, bool wants_film);

/* Plays a show on run->out if that is a terminal, and else on the user's own. A
 * film is written to the destination, in the maze's place; `input` is as for
 * that. The show's speed is taken from the options. */
bool cli_show(struct cli_audience *audience, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input);

/* Call this last. With no maze there is no film, and any old file is left
 * alone. */
void cli_end_show(const struct cli_audience *audience,
    const struct cli_destination *destination);

/* Shows on run->out how a maze was solved, just as the original does. */
bool cli_show_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze);

#endif
