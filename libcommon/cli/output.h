/* cli/output.h: where a command's results go.
 * A regular file is replaced all at once, by a temporary file beside it, and
 * keeps its mode and any symbolic link to it. Anything else is written as is.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/error.h"

struct cli_output {
	bool existed; /* whether there was a file to replace */
	struct mz_sink sink;
	struct mz_sink target, temporary; /* paths; empty when written as is */
};

/* NULL and "-" are standard output. The path must outlive the output, and only
 * one file may be open at a time. Close it only if this succeeds. */
bool cli_output_open(
    struct cli_output *output, const char *path, struct mz_error *err);

/* A file is replaced only if `keep` is set and everything was written. */
bool cli_output_close(
    struct cli_output *output, bool keep, struct mz_error *err);

bool cli_is_standard(const char *path);

/* Whether a regular file at the path would be replaced, and not written as is.
 */
bool cli_output_replaces(const char *path);

/* Whether writing to one path would write over the other, even if neither file
 * exists yet. */
bool cli_is_same_output(const char *one, const char *other);

#endif
