/* cli/steps.h: what several commands do with a maze: warn of badly chosen ends,
 * solve it, measure it and write it. */
#ifndef MZ_CLI_STEPS_H
#define MZ_CLI_STEPS_H

#include "cli/run.h"
#include "maze/chosen_ends.h"
#include "save/reader.h"
#include "save/write.h"
#include "solve/routes.h"
#include "stats/measure.h"

/* Warns if the user chose ends and the start is also a goal. The message names
 * the maze by `number`, and by `file` unless that is NULL. A run gives the
 * warning at most twice. */
void cli_warn_of_start(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

/* Does that, and likewise warns of a quest that cannot be won. A quest that was
 * placed after the ends were chosen can always be won, and needs no check. */
bool cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

/* These store a route in the maze: one of the given kind, or the shortest. A
 * maze whose ends are unknown is refused. */
bool cli_find_route(struct cli_run *run, const struct mz_route_kind *kind,
    struct mz_maze *maze);
bool cli_solve(struct cli_run *run, struct mz_maze *maze);

/* Call this after an exhaustive search. If it found no route in a maze read
 * from a picture whose cracks were sealed, the maze is refused, since the
 * sealing may have closed a real passage. */
bool cli_check_search_result(struct cli_run *run, const struct mz_maze *maze);

/* Stores fresh measurements in the maze. A maze that came with a full report is
 * measured in full, whatever the depth. */
bool cli_measure(
    struct cli_run *run, enum mz_depth depth, struct mz_maze *maze);

/* Gets the id that a full report would show. It borrows from the maze. */
bool cli_maze_id(struct cli_run *run, struct mz_maze *maze, struct mz_note *id);

/* Returns the format in which a filter writes a maze that it read in this
 * form. */
static inline const struct mz_saver *
cli_saver_of_form(enum mz_form input_form)
{
	return &mz_savers[input_form == MZ_FORM_JSON ? MZ_SAVE_JSON :
						       MZ_SAVE_TEXT];
}

/* Writes the maze, with all that it carries, to run->out. */
bool cli_write(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze);

#endif
