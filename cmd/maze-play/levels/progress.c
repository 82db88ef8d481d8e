/* Reads and writes the JSON of a player's progress. */
#include "levels.h"

#include "codec/json.h"

#define PROGRESS_VERSION 1U

/* A value of the wrong kind does not stop the reading, since the file may yet
 * turn out to be of a later version. */
struct parse {
	struct mz_json json;
	struct progress *progress;
	struct mz_sink key, value;
	double version;
	unsigned lists;	     /* of stars */
	struct mz_sink *why; /* gets the first thing that is wrong */
};

/* Takes any value, and returns -1 for one that is no number. */
static double
take_number(struct parse *parse)
{
	double number;

	if (!mz_json_value(&parse->json, &parse->value) ||
	    !mz_parse_real(mz_text_in(&parse->value), &number))
		return -1;
	return number;
}

static void
take_stars(struct parse *parse)
{
	parse->lists++;
	for (size_t level = 0;
	     mz_json_ok(&parse->json) && mz_json_item(&parse->json); level++) {
		const double stars = take_number(parse);

		if (level < PROGRESS_MAX_LEVELS && stars >= 0 &&
		    stars <= MAX_STARS && stars == (uint8_t)stars)
			parse->progress->stars[level] = (uint8_t)stars;
		else if (parse->why->len == 0)
			mz_putf(parse->why,
			    "level %zu does not have 0 to 3 stars", level + 1);
	}
}

/* Saving would drop an unknown member, so that counts as damage. */
static bool
take_object(struct parse *parse)
{
	struct mz_json *json = &parse->json;

	if (!mz_json_enter(json, '{'))
		return false;
	while (mz_json_ok(json) && mz_json_member(json, &parse->key)) {
		const struct mz_text key = mz_text_in(&parse->key);

		if (mz_text_is(key, "version"))
			parse->version = take_number(parse);
		else if (mz_text_is(key, "stars") && mz_json_enter(json, '['))
			take_stars(parse);
		else if (mz_json_value(json, NULL) && parse->why->len == 0)
			mz_puts(parse->why,
			    "it has more than a version and a list of stars");
	}
	return mz_json_ok(json) && mz_json_peek(json) < 0;
}

enum progress_reading
progress_read(
    struct progress *progress, struct mz_source *source, struct mz_sink *why)
{
	struct parse parse = {
		.json.source = source, .progress = progress, .why = why
	};
	bool is_json;

	*progress = (struct progress){ { 0 } };
	mz_source_decode(source);
	mz_source_forget(source);
	is_json = take_object(&parse) && mz_json_ok(&parse.json);
	mz_sink_free(&parse.key);
	mz_sink_free(&parse.value);
	if (source->err->status == MZ_REFUSED) {
		why->len = 0;
		mz_put_sink(why, &source->err->message);
		mz_error_clear(source->err);
	}
	if (why->len == 0 &&
	    !(is_json && parse.version == PROGRESS_VERSION && parse.lists == 1))
		mz_puts(why,
		    "it is not one object with a version and a list of stars");
	mz_sink_check(why, source->err);
	if (why->len == 0 && is_json)
		return PROGRESS_READ;
	*progress = (struct progress){ { 0 } };
	return is_json && parse.version > PROGRESS_VERSION ? PROGRESS_TOO_NEW :
							     PROGRESS_DAMAGED;
}

/* Counts the levels up to the last that has a star. */
static size_t
levels_reached(const struct progress *progress)
{
	size_t count = PROGRESS_MAX_LEVELS;

	while (count > 0 && progress->stars[count - 1] == 0)
		count--;
	return count;
}

void
progress_write(struct mz_sink *out, const struct progress *progress)
{
	const size_t count = levels_reached(progress);

	mz_putf(out, "{\"version\": %u, \"stars\": [", PROGRESS_VERSION);
	for (size_t i = 0; i < count; i++)
		mz_putf(out, "%s%u", i > 0 ? ", " : "", progress->stars[i]);
	mz_puts(out, "]}\n");
}

size_t
progress_open_levels(const struct progress *progress)
{
	return MZ_MIN(levels_reached(progress) + 1, LEVEL_COUNT);
}

unsigned
progress_stars(const struct progress *progress)
{
	unsigned stars = 0;

	for (size_t i = 0; i < LEVEL_COUNT; i++)
		stars += progress->stars[i];
	return stars;
}
