/* cli/extension.h: what the extension of an output's name promises. */
#ifndef CLI_EXTENSION_H
#define CLI_EXTENSION_H

#include "cli/run.h"

enum cli_promise {
	CLI_NO_PROMISE, /* there is no extension, or it names no known format */
	CLI_PROMISES_TEXT,
	CLI_PROMISES_JSON,
	CLI_PROMISES_CSV,
	CLI_PROMISES_PICTURE, /* one that maze-render draws */
	CLI_PROMISES_FILM,    /* one that --animate makes */
	CLI_PROMISES_OTHER    /* a format that no command writes */
};

/* The path may be NULL. Case does not matter. */
enum cli_promise cli_promise_of(const char *path);

/* The end of the path from its last dot, or "". */
const char *cli_extension_of(const char *path);

/* Refuses a name whose promise the command cannot keep, and gives the pipeline
 * that would keep it, if there is one. `as_run` is how the command would stand
 * in that pipeline, or NULL if it could not. */
bool cli_refuse_extension(
    struct cli_run *run, const char *path, const char *as_run);

#endif
