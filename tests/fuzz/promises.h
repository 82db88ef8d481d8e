/* What the product must do with any input, and with any maze that it accepts.
 */
#ifndef PROMISES_H
#define PROMISES_H

#include "maze/maze.h"

#define MUST(truth) ((truth) ? (void)0 : broken(__FILE__, __LINE__, #truth))

extern struct mz_error err;

_Noreturn void broken(const char *file, int line, const char *what);

/* A failure must have this status, and words. It is then cleared. */
void must_be(enum mz_status status);

/* The maze must be solved, measured, drawn and saved, and must read back. */
void must_work(struct mz_maze *maze);

/* The bytes must be a maze, which the caller frees. */
struct mz_maze read_back(const struct mz_sink *bytes, bool wall_is_1);

#endif
