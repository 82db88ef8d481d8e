/* cli/steps.h: the steps that several commands take with a maze. */
#ifndef MZ_CLI_STEPS_H
#define MZ_CLI_STEPS_H

#include "cli/run.h"
#include "maze/chosen_ends.h"
#include "save/reader.h"
#include "save/write.h"
#include "solve/routes.h"
#include "stats/measure.h"

/* Tells the user of chosen ends that spoil a maze. */

/* Both of these are silent unless an end was chosen, and a run gives each
 * warning at most twice. A maze is named by its number, and by its file unless
 * that is NULL. */

/* Warns of a goal on the start. */
void cli_warn_of_start(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

/* Does that, and also warns of a quest that cannot be won. A quest that was
 * laid after its ends were chosen always can be, and needs no such check. */
bool cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

/* These give the maze a kind of route, or its shortest. A maze whose ends are
 * unknown is refused. */
bool cli_find_route(struct cli_run *run, const struct mz_route_kind *kind,
    struct mz_maze *maze);
bool cli_solve(struct cli_run *run, struct mz_maze *maze);

/* Call this after a search that would find any way. It refuses a maze that has
 * none, if the way may have been lost in reading its picture. */
bool cli_trust_outcome(struct cli_run *run, const struct mz_maze *maze);

/* Gives the maze fresh measurements to carry. */
bool cli_measure(struct cli_run *run, struct mz_maze *maze);

/* A maze that came with a full report gets one whatever the depth. */
bool cli_measure_to(
    struct cli_run *run, enum mz_depth depth, struct mz_maze *maze);

/* Gives the id that a full report would, which lasts as long as the maze. */
bool cli_identify(
    struct cli_run *run, struct mz_maze *maze, struct mz_note *id);

/* Returns the spelling in which a filter passes on a maze that came so. */
static inline const struct mz_saver *
cli_saver_of_form(enum mz_form came_as)
{
	return &mz_savers[came_as == MZ_FORM_JSON ? MZ_SAVE_JSON :
						    MZ_SAVE_TEXT];
}

/* Writes the maze, with all that it carries, to run->out. */
bool cli_write(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze);

#endif
