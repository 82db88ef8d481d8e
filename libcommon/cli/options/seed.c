#include "cli/options/seed.h"

#include "base/bounds.h"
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

const struct cli_option cli_seed_option = {
	.name = "--seed",
	.letter = 's',
	.value = "SEED",
	.help = "any number or text; the same seed gives the same result",
	.set = set_seed,
	.release = release_seed,
	.heading = CLI_ABOUT_MAZE,
};

bool
cli_seed_or_random(
    struct mz_seed *seed, const struct mz_seed *given, struct mz_error *err)
{
	if (given->kind == MZ_SEED_NONE)
		return mz_seed_number(seed, term_entropy(), err);
	return mz_seed_copy(seed, given, err);
}
