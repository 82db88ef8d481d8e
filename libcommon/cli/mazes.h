/* cli/mazes.h: the steps that commands take with a maze, as the options say. */
#ifndef CLI_MAZES_H
#define CLI_MAZES_H

#include "cli/run.h"
#include "gen/generate.h"
#include "save/write.h"

#define CLI_NO_WAY "the maze has no way through"

/* Gives args.width and args.height their values from the preset, if need be. */
void cli_settle_size(struct cli_args *args);

/* Draws a seed if none was given. Refuses a size past the limits. */
bool cli_recipe(struct cli_run *run, struct mz_recipe *recipe);

/* On a terminal, says how a quest just laid falls short of what was asked. */
void cli_quest_hints(
    struct cli_run *run, const struct mz_maze *maze, bool bypassed);

/* Readies a loaded maze for a mode: outside quest mode its quest is dropped,
 * and in quest mode it gets one if it has none. *content is the seed that
 * served for that, if any did. */
bool cli_set_up_mode(
    struct cli_run *run, struct mz_maze *maze, const struct mz_seed **content);

/* Solves a maze, unless its ends are unknown. */
bool cli_solve(struct cli_run *run, struct mz_maze *maze);

/* Measures it, if it is to carry measurements. */
bool cli_measure(struct cli_run *run, struct mz_maze *maze);

/* Writes it to run->out, with fresh measurements if it carries any. */
bool cli_write(
    struct cli_run *run, const struct mz_saver *saver, struct mz_maze *maze);

/* Writes it as the original would to the file that --save names, and leaves
 * run->out as it is. */
bool cli_save_original(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze);

#endif
