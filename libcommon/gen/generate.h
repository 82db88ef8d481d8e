/* gen/generate.h: a recipe and a seed make one maze. */
#ifndef MZ_GEN_GENERATE_H
#define MZ_GEN_GENERATE_H

#include "gen/recipe.h"

/* Fills in a maze that holds only its seed and notes. *bypassed says whether
 * the quest that py_maze would make has a door that can be walked round, even
 * if a locked quest took its place.
 *
 * One generator serves the carver, any design, rooms, braid, pickups and quest,
 * in that order. A locked quest adds walls, and so comes before the pickups. */
bool mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err);

/* Whether the maze can be made a row at a time, never whole in memory. */
bool mz_recipe_streams(const struct mz_recipe *recipe);

/* For such a recipe, hands the same maze over row by row. Before the first row
 * the maze has its size and ends, and is marked as streamed. */
bool mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err);

#endif
