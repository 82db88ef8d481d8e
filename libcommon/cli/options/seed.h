/* cli/options/seed.h: --seed. */
#ifndef MZ_CLI_OPTIONS_SEED_H
#define MZ_CLI_OPTIONS_SEED_H

#include "base/seed.h"
#include "cli/option.h"

/* The field is a struct mz_seed. */
extern const struct cli_option cli_seed_option;

/* Copies the seed that was given, or draws one if none was. */
bool cli_seed_or_random(
    struct mz_seed *seed, const struct mz_seed *given, struct mz_error *err);

#endif
