/* cli/animate.h: --animate, which plays the recorded work of a carver or a
 * solver on the terminal, or writes it as a GIF. */
#ifndef MZ_CLI_ANIMATE_H
#define MZ_CLI_ANIMATE_H

#include "cli/destination.h"
#include "cli/options/writing.h"
#include "tui/show.h"

/* Where animations go. If it is zeroed, they go nowhere. */
struct cli_animation_target {
	struct cli_run *run;
	const struct cli_animation_options *options;
	enum { CLI_NO_ANIMATION, CLI_TO_TERMINAL, CLI_TO_GIF } kind;
};

/* Whether a GIF is to be written in place of the mazes: --animate was given,
 * `path` ends in .gif, and there was no --format (`has_format`). */
bool cli_wants_gif(const struct cli_animation_options *options,
    const char *path, bool has_format);

/* Chooses where animations go: to a GIF, else to a terminal if there is one,
 * else nowhere. It refuses --speed without --animate. */
bool cli_choose_animation_target(struct cli_animation_target *target,
    struct cli_run *run, const struct cli_animation_options *options,
    bool wants_gif);

/* Plays an animation on run->out if that is a terminal, and otherwise on
 * /dev/tty. A GIF goes to `destination` in place of the maze, with `input` as
 * for cli_destination_begin_maze(). The speed is taken from the options. */
bool cli_animate(struct cli_animation_target *target, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input);

/* Call this last. If no GIF was written, it leaves any existing file alone. */
void cli_end_animation(const struct cli_animation_target *target,
    const struct cli_destination *destination);

/* Animates the search for a route on run->out, exactly as the original does. */
bool cli_animate_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze);

#endif
