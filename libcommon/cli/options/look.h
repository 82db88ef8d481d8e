/* cli/options/look.h: --style and --color, which say how mazes look as text. */
#ifndef MZ_CLI_OPTIONS_LOOK_H
#define MZ_CLI_OPTIONS_LOOK_H

#include "cli/option.h"
#include "render/text/style.h"

struct cli_color_rule;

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

#endif
