/* cli/animate.h: --animate, which plays the recorded work of a carver or a
 * solver on the terminal, or writes it as a GIF. */
#ifndef MZ_CLI_ANIMATE_H
#define MZ_CLI_ANIMATE_H

#include "cli/destination.h"
#include "cli/options/writing.h"
#include "tui/playback.h"

/* Where animations go. If it is zeroed, they go nowhere. */
struct cli_audience {
	struct cli_run *run;
	const struct cli_watching *options;
	enum { CLI_NOBODY, CLI_AT_TERMINAL, CLI_OF_FILM } kind;
};

/* Whether a GIF is to be written in place of the mazes: --animate was given,
 * `path` ends in .gif, and there was no --format (`has_format`). */
bool cli_wants_film(
    const struct cli_watching *options, const char *path, bool has_format);

/* Chooses where animations go: to a GIF, else to a terminal if there is one,
 * else nowhere. It refuses --speed without --animate. */
bool cli_find_audience(struct cli_audience *audience, struct cli_run *run,
    const struct cli_watching *options, bool wants_film);

/* Plays an animation on run->out if that is a terminal, and otherwise on
 * /dev/tty. A GIF goes to `destination` in place of the maze, with `input` as
 * for cli_destination_begin_maze(). The speed is taken from the options. */
bool cli_show(struct cli_audience *audience, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input);

/* Call this last. If no GIF was written, it leaves any existing file alone. */
void cli_end_show(const struct cli_audience *audience,
    const struct cli_destination *destination);

/* Animates the search for a route on run->out, exactly as the original does. */
bool cli_animate_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze);

#endif
