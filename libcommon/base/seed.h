/* base/seed.h: a seed is a whole number of any size, or any text. */
#ifndef MZ_BASE_SEED_H
#define MZ_BASE_SEED_H

#include "base/error.h"
#include "base/text.h"

enum mz_seed_kind { MZ_SEED_NONE, MZ_SEED_NUMBER, MZ_SEED_TEXT };

/* A seed starts out zeroed. The next four functions replace its contents. */
struct mz_seed {
	enum mz_seed_kind kind;
	struct mz_sink spelling; /* a number is in plain decimal */
};

/* Makes a number seed if Python's int() accepts the text, else a text seed. */
bool mz_seed_parse(
    struct mz_seed *seed, struct mz_text text, struct mz_error *err);
bool mz_seed_set(struct mz_seed *seed, enum mz_seed_kind kind,
    struct mz_text spelling, struct mz_error *err);
bool mz_seed_number(
    struct mz_seed *seed, uint64_t number, struct mz_error *err);
bool mz_seed_copy(
    struct mz_seed *seed, const struct mz_seed *from, struct mz_error *err);

bool mz_seed_equals(const struct mz_seed *a, const struct mz_seed *b);

/* Writes the seed as a JSON number, string or null. */
void mz_put_seed_json(struct mz_sink *sink, const struct mz_seed *seed);
void mz_seed_free(struct mz_seed *seed);

#endif
