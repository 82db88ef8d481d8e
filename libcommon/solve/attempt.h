/* solve/attempt.h: reads someone's answer to a maze from a line of text. */
#ifndef MZ_SOLVE_ATTEMPT_H
#define MZ_SOLVE_ATTEMPT_H

#include "maze/maze.h"

/* Reads sides or coordinates into a zeroed route, which stays unknown if the
 * line has no answer, and has a flaw if the answer is bad. The maze must have a
 * start. With `by_cell` the line counts in the cells of a square maze, whose
 * start must be one, and the route still counts in positions. */
bool mz_parse_attempt(struct mz_text line, const struct mz_maze *maze,
    bool by_cell, struct mz_route *route, struct mz_error *err);

#endif
