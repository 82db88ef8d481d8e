/* options.h: maze-gen's command line, and the notes that it asks for. */
#ifndef MAZE_GEN_OPTIONS_H
#define MAZE_GEN_OPTIONS_H

#include "cli/options/game.h"
#include "cli/options/generation.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "gen/batch.h"
#include "gen/mask/shape.h"

/* A value of --wrap, --symmetry or --bias. */
struct choice {
	const char *name, *about;
	enum mz_wrap wrap;
	enum mz_symmetry symmetry;
};

/* Unless it says otherwise, a field is NULL or 0 if it was not given. */
struct gen_args {
	struct cli_generation generation;
	struct cli_game game;
	bool locked, invert;
	struct mz_chosen_ends ends;
	const struct mz_tiling *tiling;
	const struct mz_named_shape *shape;
	const struct choice *wrap, *symmetry;
	uint64_t rings, floors, rooms;
	const char *mask, *text, *font, *reveal, *reveal_text;
	double hardening, crossings; /* negative unless they were given */
	struct mz_range levels;
	struct mz_bias bias;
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
	return args->mask != NULL || args->text != NULL || args->shape != NULL;
}

/* Gives a maze the note of its mode and those of --note, in which %d stands for
 * `number`. */
bool add_notes(struct mz_notes *notes, const struct gen_args *args,
    uint64_t number, struct mz_error *err);

#endif
