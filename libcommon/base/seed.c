#include "base/seed.h"

#include "base/number.h"

bool
mz_seed_parse(struct mz_seed *seed, struct mz_text text, struct mz_error *err)
{
	struct mz_whole value;

	seed->spelling.len = 0;
	if (!mz_parse_whole(text, &value, &seed->spelling))
		return mz_seed_set(seed, MZ_SEED_TEXT, text, err);
	seed->kind = MZ_SEED_NUMBER;
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_set(struct mz_seed *seed, enum mz_seed_kind kind,
    struct mz_text spelling, struct mz_error *err)
{
	seed->kind = kind;
	seed->spelling.len = 0;
	mz_put_text(&seed->spelling, spelling);
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_number(struct mz_seed *seed, uint64_t number, struct mz_error *err)
{
	seed->kind = MZ_SEED_NUMBER;
	seed->spelling.len = 0;
	mz_put_uint(&seed->spelling, number);
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_copy(
    struct mz_seed *seed, const struct mz_seed *from, struct mz_error *err)
{
	return mz_seed_set(seed, from->kind, mz_text_in(&from->spelling), err);
}

bool
mz_seed_equals(const struct mz_seed *a, const struct mz_seed *b)
{
	return a->kind == b->kind &&
	    mz_text_equals(mz_text_in(&a->spelling), mz_text_in(&b->spelling));
}

void
mz_put_seed_json(struct mz_sink *sink, const struct mz_seed *seed)
{
	if (seed->kind == MZ_SEED_TEXT)
		mz_put_json_string(sink, mz_text_in(&seed->spelling));
	else if (seed->kind == MZ_SEED_NUMBER)
		mz_put_sink(sink, &seed->spelling);
	else
		mz_puts(sink, "null");
}

void
mz_seed_free(struct mz_seed *seed)
{
	mz_sink_free(&seed->spelling);
	seed->kind = MZ_SEED_NONE;
}
