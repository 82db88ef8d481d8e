/* gen/generate.h: a recipe and a seed make one maze. */
#ifndef MZ_GENERATE_H
#define MZ_GENERATE_H

#include "gen/carver.h"
#include "maze/maze.h"

struct mz_preset {
	const char *name, *about;
	uint32_t width, height;
};

extern const struct mz_preset mz_presets[];
#define MZ_USUAL_PRESET (&mz_presets[1])

struct mz_recipe {
	uint32_t width, height; /* in cells */
	const struct mz_carver *carver;
	double braid;
	uint64_t pickups;
	unsigned quest_stages; /* 0 for no quest */
};

/* Refuses, as a usage error, a recipe that no seed could make. */
bool mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err);

/* Fills in a maze that holds only its seed. *bypassed is as for mz_lay_quest().
 * One generator serves the carver, braid, pickups and quest, in that order. */
bool mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err);

#endif
