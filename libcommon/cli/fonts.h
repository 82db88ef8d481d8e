/* cli/fonts.h: reads the font that --font names, or seeks one on the system. */
#ifndef MZ_CLI_FONTS_H
#define MZ_CLI_FONTS_H

#include "base/error.h"
#include "base/text.h"
#include "cli/run.h"
#include "codec/truetype/typeset.h"

/* Finds fonts in the system's usual folders. */

/* Gives a zeroed set the font at `path`. With NULL, the set may seek fonts when
 * it needs them. Free it whether or not this succeeds. */
bool cli_open_fonts(
    struct cli_run *run, const char *path, struct mz_typeset *set);

/* Warns of any text that was not set as it should be. */
void cli_warn_of_fonts(struct cli_run *run, const struct mz_typeset *set);

#endif
