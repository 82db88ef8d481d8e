/* cli/groups/writing.h: the options that say where and how mazes are written.
 */
#ifndef CLI_GROUPS_WRITING_H
#define CLI_GROUPS_WRITING_H

#include "cli/option.h"
#include "save/write.h"

/* The field is a const char *, which is NULL if no file was named. */
extern const struct cli_option cli_save_option;

/* The field is a const struct mz_saver *. */
extern const struct cli_option cli_saver_option;

#endif
