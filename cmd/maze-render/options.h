/* options.h: maze-render's command line. */
#ifndef MAZE_RENDER_OPTIONS_H
#define MAZE_RENDER_OPTIONS_H

#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "lengths.h"

struct render_args {
	struct cli_reading reading;
	const char *save, *over, *font;
	const char *start_image, *goal_image, *colors, *front, *back;
	const struct mz_renderer *renderer; /* NULL to go by the extension */
	struct mz_render_options render;
	struct cli_look look;
	struct width wall, corridor;
	bool heat, outline;
};

extern const struct cli_command maze_render_command;

#endif
