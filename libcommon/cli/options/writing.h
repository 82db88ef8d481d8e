/* cli/options/writing.h: the options for output: how mazes look as text, how
 * fast --animate runs, and where and in what format mazes are saved. */
#ifndef MZ_CLI_OPTIONS_WRITING_H
#define MZ_CLI_OPTIONS_WRITING_H

#include "cli/run.h"
#include "render/text/style.h"
#include "save/write.h"

/* Each is NULL if its option was not given. */
struct cli_look {
	const struct mz_style *style;
	const struct cli_color_rule *color;
};

extern const struct cli_option cli_style_option, cli_color_option;

/* `at` is the offset of a struct cli_look. */
/* clang-format off */
#define CLI_LOOK_SLOTS(at) \
	{ &cli_style_option, .offset = (at) + offsetof(struct cli_look, style) }, \
	{ &cli_color_option, .offset = (at) + offsetof(struct cli_look, color) }
/* clang-format on */

/* Works out the look that the options, the locale and a descriptor allow. */
struct mz_look cli_look_for(const struct cli_look *options, int fd);

struct cli_animation_options {
	bool animate;
	uint64_t speed; /* 0 if none was given */
	struct cli_look look;
};

/* This sets `speed`. Each command has its own option for `animate`. */
extern const struct cli_option cli_speed_option;

/* The field of both is one const char *, which is NULL if no file was named. */
extern const struct cli_option cli_save_option, cli_output_option;

/* The field is a const struct mz_saver *. */
extern const struct cli_option cli_saver_option;

/* Lists mz_savers as choices. */
struct cli_choice cli_saver_at(size_t index);

/* Chooses the format: `given` if --format gave one, else by the extension of
 * the path, else NULL. An extension of any other known format is refused. */
bool cli_choose_saver(struct cli_run *run, const struct mz_saver *given,
    const char *path, const struct mz_saver **saver);

#endif
