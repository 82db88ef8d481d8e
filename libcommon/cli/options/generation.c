/* Defines the options for generating a maze, and turns them into a recipe. */
#include "cli/options/generation.h"

#include "tui/host.h"

static bool
set_seed(const struct cli_value *value, void *field)
{
	const struct mz_text text = mz_text_of(value->text);

	if (text.len > MZ_MAX_TEXT)
		return mz_fail(value->err, MZ_USAGE,
		    "the seed is longer than " MZ_TEXT_LIMIT);
	if (!mz_text_is_utf8(text))
		return mz_fail(
		    value->err, MZ_USAGE, "the seed is not UTF-8 text");
	return mz_seed_parse(field, text, value->err);
}

static void
release_seed(void *field)
{
	mz_seed_free(field);
}

const struct cli_option cli_seed_option = CLI_OPTION("--seed", CLI_ABOUT_MAZE,
    "any number or text; the same seed gives the same result", .letter = 's',
    .value = "SEED", .set = set_seed, .release = release_seed);

bool
cli_seed_or_random(
    struct mz_seed *seed, const struct mz_seed *given, struct mz_error *err)
{
	if (given->kind == MZ_SEED_NONE)
		return mz_seed_number(seed, term_entropy(), err);
	return mz_seed_copy(seed, given, err);
}

#define SIDE \
	CLI_WHOLE(2, UINT64_MAX, " of cells", \
	    "maze dimensions must be at least 2 cells")

CLI_CHOICES_FROM(preset_at, mz_presets)
CLI_CHOICES_FROM(carver_at, mz_carvers)

/* The backtracker is a depth-first search, and is often called that. */
static const char *
unalias_carver(const char *name)
{
	return strcmp(name, "dfs") == 0 ? "backtracker" : name;
}

const struct cli_option cli_width_option = CLI_OPTION("--width", CLI_ABOUT_MAZE,
    "cells across, in place of the preset's", .letter = 'w', .value = "WIDTH",
    SIDE);

const struct cli_option cli_height_option = CLI_OPTION("--height",
    CLI_ABOUT_MAZE, "cells down, in place of the preset's", .letter = 'H',
    .value = "HEIGHT", SIDE);

const struct cli_option cli_preset_option =
    CLI_OPTION("--difficulty", CLI_ABOUT_MAZE, "a preset size (default normal)",
	.letter = 'd', .value = "PRESET", CLI_CHOICE(preset_at));

const struct cli_option cli_carver_option = CLI_OPTION("--algorithm",
    CLI_ABOUT_MAZE, "how to carve (default backtracker, or dfs)", .letter = 'A',
    .value = "NAME", CLI_CHOICE(carver_at), .unalias = unalias_carver);

const struct cli_option cli_braid_option = CLI_OPTION("--braid", CLI_ABOUT_MAZE,
    "open this share of the dead ends, from 0 to 1 (alone: all)", .letter = 'b',
    .value = "SHARE", .set = cli_set_share, .value_optional = true,
    .noun = "a share of the dead ends",
    .rule = "the share of dead ends runs from 0 to 1");

const struct cli_option cli_pickups_option =
    CLI_OPTION("--collectibles", CLI_ABOUT_MAZE, "scatter this many pickups",
	.letter = 'c', .value = "COUNT",
	CLI_WHOLE(0, UINT64_MAX, " of collectibles",
	    "the number of collectibles cannot be negative"));

struct cli_size
cli_size_asked(const struct cli_generation *generation)
{
	const struct mz_preset *preset =
	    generation->preset != NULL ? generation->preset : MZ_DEFAULT_PRESET;
	const struct cli_size size = generation->size;

	return (struct cli_size){ size.width > 0 ? size.width : preset->width,
		size.height > 0 ? size.height : preset->height };
}

bool
cli_recipe(struct mz_recipe *recipe, const struct cli_generation *generation,
    struct cli_size size, struct mz_error *err)
{
	if (MZ_MAX(size.width, size.height) > MZ_MAX_SIDE_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "argument --%s: past " MZ_SIDE_LIMIT,
		    size.width > MZ_MAX_SIDE_CELLS ? "width/-w" : "height/-H");
	*recipe = (struct mz_recipe){ .width = (uint32_t)size.width,
		.height = (uint32_t)size.height,
		.carver = generation->carver,
		.braid = generation->braid,
		.pickups = generation->pickups };
	return true;
}
