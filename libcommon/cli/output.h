/* cli/output.h: an output file. A regular file is replaced atomically, through
 * a temporary file beside it, and keeps its mode and any symbolic link to it.
 * Anything else, such as a device or a pipe, is written in place. */
#ifndef MZ_CLI_OUTPUT_H
#define MZ_CLI_OUTPUT_H

#include "base/error.h"

struct cli_output {
	bool existed; /* whether there was a file to replace */
	struct mz_sink sink;
	struct mz_sink target, temporary; /* paths, for an atomic replacement */
};

/* NULL and "-" are standard output. The path must outlive the output, and only
 * one file may be open at a time. Close it only if this succeeds. */
bool cli_output_open(
    struct cli_output *output, const char *path, struct mz_error *err);

/* A file is replaced only if `keep` is set and everything was written. */
bool cli_output_close(
    struct cli_output *output, bool keep, struct mz_error *err);

/* Whether the path is NULL or "-", which stand for a standard stream. */
bool cli_is_standard(const char *path);

/* Whether a regular file at the path would be replaced atomically, rather than
 * written in place. */
bool cli_output_replaces(const char *path);

/* Whether writing to one path would write over the other, even if neither file
 * exists yet. */
bool cli_is_same_output(const char *one, const char *other);

#endif
