/* cli/options/generation.h: the original's options for generating a maze: its
 * size, carver, braid, seed and pickups. */
#ifndef MZ_CLI_OPTIONS_GENERATION_H
#define MZ_CLI_OPTIONS_GENERATION_H

#include "cli/option.h"
#include "gen/generate.h"

/* The field is a struct mz_seed. */
extern const struct cli_option cli_seed_option;

/* Copies the seed that was given, or draws one if none was. */
bool cli_seed_or_random(
    struct mz_seed *seed, const struct mz_seed *given, struct mz_error *err);

/* A size in cells. A side of 0 means that none was given. */
struct cli_size {
	uint64_t width, height;
};

struct cli_generation {
	struct cli_size size;
	const struct mz_preset *preset; /* NULL if none was named */
	const struct mz_carver *carver;
	double braid;
	struct mz_seed seed;
	uint64_t pickups;
};

extern const struct cli_option cli_width_option, cli_height_option,
    cli_preset_option, cli_carver_option, cli_braid_option, cli_pickups_option;

/* `at` is the offset of a struct cli_generation. */
/* clang-format off */
#define CLI_MAKING_SLOTS(at) \
	{ &cli_width_option, .offset = (at) + offsetof(struct cli_generation, size.width) }, \
	{ &cli_height_option, .offset = (at) + offsetof(struct cli_generation, size.height) }, \
	{ &cli_preset_option, .offset = (at) + offsetof(struct cli_generation, preset) }, \
	{ &cli_carver_option, .offset = (at) + offsetof(struct cli_generation, carver) }, \
	{ &cli_braid_option, .offset = (at) + offsetof(struct cli_generation, braid) }, \
	{ &cli_seed_option, .offset = (at) + offsetof(struct cli_generation, seed) }, \
	{ &cli_pickups_option, .offset = (at) + offsetof(struct cli_generation, pickups) }

#define CLI_MAKING_DEFAULTS { .carver = mz_carvers }
/* clang-format on */

/* The size that was asked for, with the preset's for any side that was not. */
struct cli_size cli_size_asked(const struct cli_generation *generation);

/* Fills in a recipe's size, carver, braid and pickups, and zeroes the rest. A
 * size past the limits is refused. */
bool cli_recipe(struct mz_recipe *recipe,
    const struct cli_generation *generation, struct cli_size size,
    struct mz_error *err);

#endif
