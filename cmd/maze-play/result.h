/* result.h: how a game went, as one line of JSON for --result. */
#ifndef MAZE_PLAY_RESULT_H
#define MAZE_PLAY_RESULT_H

#include "base/seed.h"
#include "cli/run.h"
#include "game/outcome.h"

/* A result is result_begin(), any number of counts, and result_end(). A count
 * of UINT64_MAX is unknown, and is written as null. */
void result_begin(struct mz_sink *out, enum mz_outcome outcome,
    const char *mode, const struct mz_seed *seed, int64_t played);
void result_add(struct mz_sink *out, const char *key, uint64_t count);
void result_end(struct mz_sink *out);

bool result_write(
    const char *path, const struct mz_sink *result, struct mz_error *err);

#endif
