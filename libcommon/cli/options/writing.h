/* cli/options/writing.h: the options that say where and how mazes are written.
 */
#ifndef MZ_CLI_OPTIONS_WRITING_H
#define MZ_CLI_OPTIONS_WRITING_H

#include "cli/option.h"
#include "cli/run.h"
#include "save/write.h"

/* The field of both is one const char *, which is NULL if no file was named. */
extern const struct cli_option cli_save_option, cli_output_option;

/* The field is a const struct mz_saver *. */
extern const struct cli_option cli_saver_option;

/* Lists mz_savers as choices. */
struct cli_choice cli_saver_at(size_t index);

/* Chooses by --format, which is `given`, else by the extension of the path. If
 * neither says, *saver is NULL. A name that promises another format is refused.
 */
bool cli_choose_saver(struct cli_run *run, const struct mz_saver *given,
    const char *path, const struct mz_saver **saver);

#endif
