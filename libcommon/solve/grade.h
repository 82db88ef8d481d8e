/* solve/grade.h: the verdict on an attempt at a maze. */
#ifndef MZ_SOLVE_GRADE_H
#define MZ_SOLVE_GRADE_H

#include "base/bounds.h"
#include "maze/maze.h"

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
