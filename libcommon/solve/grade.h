/* solve/grade.h: reads someone's attempt at a maze from a line of text, and
 * gives a verdict on it. The words that name sides are here too. */
#ifndef MZ_SOLVE_GRADE_H
#define MZ_SOLVE_GRADE_H

#include "base/bounds.h"
#include "maze/maze.h"

/* Returns the name that output gives a side, such as "N" or "OUT1". */
const char *mz_name_of_side(const struct mz_maze *maze, unsigned side);

/* Finds the side that a word means, in any case. The word is its name, a word
 * such as "north" or "left", or one of the letters U, D, L and R. */
bool mz_find_side(
    const struct mz_maze *maze, struct mz_text word, unsigned *side);

/* Reads sides or coordinates into a zeroed route, which stays unknown if the
 * line has no answer, and has a flaw if the answer is bad. The maze must have a
 * start. With `by_cell`, the line is in the cells of a square maze, whose start
 * must be a cell, but the route is still in positions. */
bool mz_parse_attempt(struct mz_text line, const struct mz_maze *maze,
    bool by_cell, struct mz_route *route, struct mz_error *err);

enum mz_verdict {
	MZ_OPTIMAL,
	MZ_LONGER,
	MZ_UNFINISHED,
	MZ_INTO_WALL,
	MZ_JUMPED,
	MZ_LOCKED_OUT,
	MZ_STARTED_ELSEWHERE,
	MZ_UNREADABLE,
	MZ_MISSING,
	MZ_VERDICTS
};

extern const char *const mz_verdict_names[MZ_VERDICTS];

/* Any count may be MZ_NO_COUNT. `steps` is the length of the whole attempt, and
 * `failed_at` counts from 1. */
struct mz_grade {
	enum mz_verdict verdict;
	uint64_t steps, shortest, failed_at;
};

/* Judges a line of text, or with NULL the route that the maze carries, which
 * need not fit it. With `by_cell` a square maze counts in cells. A maze whose
 * ends are unknown is refused. */
bool mz_grade(const struct mz_maze *maze, const struct mz_text *line,
    bool by_cell, struct mz_grade *grade, struct mz_error *err);

#endif
