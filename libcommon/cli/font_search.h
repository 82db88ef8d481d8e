/* cli/font_search.h: finds fonts in the system's usual folders. */
#ifndef CLI_FONT_SEARCH_H
#define CLI_FONT_SEARCH_H

#include "base/error.h"
#include "base/text.h"

/* Fills `file` with the TrueType font that has the most of the characters and
 * may be embedded. Of several, it takes a plain sans-serif. The file stays
 * empty if no font has any of them. */
bool cli_seek_font(
    struct mz_text wanted, struct mz_sink *file, struct mz_error *err);

#endif
