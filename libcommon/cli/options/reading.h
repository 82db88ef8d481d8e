/* cli/options/reading.h: --start, --goal and the options that say how input is
 * read. */
#ifndef MZ_CLI_OPTIONS_READING_H
#define MZ_CLI_OPTIONS_READING_H

#include "cli/input.h"

/* The field of both is one struct mz_chosen_ends. */
extern const struct cli_option cli_start_option, cli_goal_option;

/* The field of both is one struct mz_read_options. */
extern const struct cli_option cli_wall_char_option, cli_open_char_option;

/* Their fields are `from`, `allow_empty` and `explain` in that struct. */
extern const struct cli_option cli_from_option, cli_allow_empty_option,
    cli_explain_option;

/* clang-format off */
#define CLI_ENDS_SLOTS(at) \
	{ &cli_start_option, .offset = (at) }, \
	{ &cli_goal_option, .offset = (at) }

/* `at` is the offset of a struct cli_reading. */
#define CLI_READING_SLOTS(at) \
	{ &cli_wall_char_option, .offset = (at) + offsetof(struct cli_reading, options) }, \
	{ &cli_open_char_option, .offset = (at) + offsetof(struct cli_reading, options) }, \
	CLI_ENDS_SLOTS((at) + offsetof(struct cli_reading, ends)), \
	{ &cli_from_option, .offset = (at) + offsetof(struct cli_reading, options.from) }

#define CLI_READING_DEFAULTS { .options = MZ_READ_DEFAULTS }
/* clang-format on */

#endif
