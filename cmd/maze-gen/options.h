/* options.h: maze-gen's command line, and the notes that it asks for. */
#ifndef MAZE_GEN_OPTIONS_H
#define MAZE_GEN_OPTIONS_H

#include "cli/option.h"
#include "cli/options/game.h"
#include "cli/options/generation.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "game/mode.h"
#include "gen/batch.h"
#include "grid.h"
#include "maze/notes.h"

struct gen_args {
	struct cli_generation generation;
	struct cli_game game; /* its mode is NULL unless one was given */
	bool locked;
	struct mz_chosen_ends ends;
	struct grid_args grid;
	const char *mask, *text, *font, *reveal, *reveal_text;
	double hardening;	/* negative unless it was given */
	struct mz_range levels; /* 0 unless they were given */
	bool invert;
	struct mz_bias bias;
	enum mz_symmetry symmetry;
	uint64_t rooms;
	struct cli_animation_options animation;
	struct mz_batch_options batch;
	struct cli_strings excluded, notes;
	const char *save;
	const struct mz_saver *saver; /* NULL to go by the name */
};

extern const struct cli_command maze_gen_command;

static inline bool
has_outline(const struct gen_args *args)
{
	return args->mask != NULL || args->text != NULL ||
	    args->grid.shape != NULL;
}

/* Gives a maze the note of its mode and those of --note, in which %d stands for
 * `number`. */
bool add_notes(struct mz_notes *notes, const struct gen_args *args,
    uint64_t number, struct mz_error *err);

#endif
