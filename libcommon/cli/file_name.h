/* cli/file_name.h: what the name of an output means. It may have a placeholder
 * for the number of each maze, and its extension may imply a format. */
#ifndef MZ_CLI_FILE_NAME_H
#define MZ_CLI_FILE_NAME_H

#include "base/error.h"

/* Whether the name has %d in it, or a padded form from %01d to %099d. The name
 * may be NULL. */
bool cli_is_numbered(const char *name);

/* Refuses a numbered name for the single file that `option` writes. */
bool cli_check_not_numbered(
    const char *name, const char *option, struct mz_error *err);

/* Writes the name with `number` for each placeholder, and % for %%. Everything
 * else is copied: the name is never used as a format string. */
void cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number);

/* The types before CLI_TYPE_PICTURE can hold a textual report. */
enum cli_file_type {
	CLI_TYPE_UNKNOWN, /* no extension, or one of no known format */
	CLI_TYPE_TEXT,
	CLI_TYPE_JSON,
	CLI_TYPE_CSV,
	CLI_TYPE_PICTURE,    /* one that maze-render draws */
	CLI_TYPE_GIF,	     /* which --animate makes */
	CLI_TYPE_UNSUPPORTED /* a format that no command writes */
};

/* The path may be NULL. Case does not matter. */
enum cli_file_type cli_file_type_of(const char *path);

/* The end of the path from its last dot, or "". */
const char *cli_extension_of(const char *path);

/* Fails with a usage error that says the command cannot write this type of
 * file. If maze-render can, the message suggests a pipeline that begins with
 * `pipeline_head`, unless that is NULL. */
bool cli_refuse_extension(
    const char *path, const char *pipeline_head, struct mz_error *err);

#endif
