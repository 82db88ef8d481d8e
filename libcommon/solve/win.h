/* solve/win.h: walks that win, by the rules of maze/rules.h. A walk may visit a
 * node more than once. The maze must have its ends. */
#ifndef MZ_SOLVE_WIN_H
#define MZ_SOLVE_WIN_H

#include "base/progress.h"

#include "maze/rules.h"

#define MZ_UNKNOWN_MOVES UINT64_MAX

enum mz_win_length { MZ_ANY_LENGTH, MZ_SHORTEST_ONLY };

/* Replaces *route with a walk that wins, or with none if no walk does. If the
 * objective needs no door or pickup, it is the route of mz_solve().
 *
 * It is the shortest such walk for up to 16 boxes and 32 doors, for up to 16
 * pickups, and for any number of pickups in a maze with no loop. Past that it
 * is found by a heuristic, or with MZ_SHORTEST_ONLY not at all. */
bool mz_find_winning_walk(const struct mz_maze *maze,
    enum mz_objective objective, enum mz_win_length length,
    struct mz_route *route, struct mz_progress *progress, struct mz_error *err);

/* Does the same for the maze's own objective, and any length. */
bool mz_solve_to_win(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

/* Counts the moves of the shortest walk that wins, or gives MZ_UNKNOWN_MOVES.
 */
bool mz_fewest_moves(const struct mz_maze *maze, enum mz_objective objective,
    uint64_t *moves, struct mz_error *err);

#endif
