/* cli/fonts.h: loads the font that --font names, or finds one on the system. */
#ifndef MZ_CLI_FONTS_H
#define MZ_CLI_FONTS_H

#include "cli/run.h"
#include "codec/truetype/typeset.h"

/* Loads the font at `path` into a zeroed set. If `path` is NULL, the set will
 * search the system's fonts when it needs one. Free the set whether or not this
 * succeeds. */
bool cli_open_fonts(
    struct cli_run *run, const char *path, struct mz_typeset *set);

/* Warns of characters that the font lacks, or that need shaping, and of a
 * variable font that was set in a thin weight. */
void cli_warn_of_fonts(struct cli_run *run, const struct mz_typeset *set);

#endif
