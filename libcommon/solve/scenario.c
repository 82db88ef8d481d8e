#include "solve/scenario.h"

#include "base/bounds.h"
#include "base/number.h"
#include "maze/place.h"
#include "solve/octile.h"

/* These are the last fields of a line. Before them come a bucket and the map's
 * name, which may have spaces in it. */
enum field {
	WIDTH,
	HEIGHT,
	START_X,
	START_Y,
	GOAL_X,
	GOAL_Y,
	PUBLISHED,
	FIELDS
};

struct problem {
	struct mz_pos size, start, goal;
	struct mz_text published;
};

static bool
parse_problem(struct mz_text line, struct problem *problem)
{
	struct mz_text words[FIELDS] = { { 0 } }, word;
	uint32_t numbers[PUBLISHED];
	size_t count = 0;
	double length;

	for (; (word = mz_text_word(&line)).len > 0; count++) {
		memmove(words, words + 1, sizeof words - sizeof word);
		words[PUBLISHED] = word;
	}
	if (count < FIELDS + 2)
		return false;
	for (enum field field = 0; field < PUBLISHED; field++) {
		uint64_t number;

		if (!mz_parse_digits(words[field], &number))
			return false;
		numbers[field] = (uint32_t)MZ_MIN(number, INT32_MAX);
	}
	*problem = (struct problem){ { numbers[WIDTH], numbers[HEIGHT] },
		{ numbers[START_X], numbers[START_Y] },
		{ numbers[GOAL_X], numbers[GOAL_Y] }, words[PUBLISHED] };
	return (unsigned)*problem->published.at - '0' < 10 &&
	    mz_parse_real(problem->published, &length);
}

static bool
answer(struct mz_octile *octile, struct mz_text line, struct mz_sink *out,
    uint64_t *unsolved, struct mz_error *err)
{
	const struct mz_grid *map = octile->grid;
	struct problem p;
	double length;

	if (!parse_problem(line, &p))
		return mz_refuse(err,
		    "expected a bucket, a map, its width and height, a start, "
		    "a goal and a length");
	if (p.size.x != map->width || p.size.y != map->height)
		return mz_refuse(err,
		    "the problem is for a map of %lu by %lu, not %lu by %lu",
		    (unsigned long)p.size.x, (unsigned long)p.size.y,
		    (unsigned long)map->width, (unsigned long)map->height);
	if (!mz_check_open(map, "the start", p.start, MZ_REFUSED, err))
		return false;
	if (!mz_check_open(map, "the goal", p.goal, MZ_REFUSED, err))
		return false;
	if (!mz_octile_length(octile, p.start, p.goal, &length, err))
		return false;
	mz_putf(out, "%lu,%lu,%lu,%lu,", (unsigned long)p.start.x,
	    (unsigned long)p.start.y, (unsigned long)p.goal.x,
	    (unsigned long)p.goal.y);
	if (length >= 0)
		mz_putf(out, "%.8f", length);
	*unsolved += length < 0;
	mz_putc(out, ',');
	mz_put_text(out, p.published);
	mz_putc(out, '\n');
	return mz_sink_check(out, err);
}

/* Takes the next line that is not blank. Returns false at the end of the input,
 * or after a failure. */
static bool
take_line(struct mz_source *source, struct mz_text *line)
{
	while (source->err->status == MZ_OK) {
		enum mz_line got = mz_source_line(source, MZ_MAX_TEXT, line);

		if (got == MZ_LINE_NONE)
			break;
		if (got == MZ_LINE_TOO_LONG)
			return mz_refuse(source->err,
			    "the line is longer than %s (line %llu)",
			    MZ_TEXT_LIMIT,
			    (unsigned long long)source->line + 1);
		if (mz_text_trim(*line).len > 0) {
			mz_source_renew(source);
			return true;
		}
	}
	return false;
}

bool
mz_answer_scenario(struct mz_source *source, const struct mz_grid *map,
    struct mz_sink *out, uint64_t *unsolved, struct mz_progress *progress)
{
	struct mz_error *err = source->err;
	struct mz_octile octile = { .grid = map };
	struct mz_text line;

	mz_source_decode(source);
	mz_source_forget(source);
	if (!take_line(source, &line) ||
	    !mz_text_is(mz_text_word(&line), "version"))
		return mz_refuse(
		    err, "not a Moving AI scenario: it has no 'version' line");
	mz_puts(out, "start_x,start_y,goal_x,goal_y,length,published\n");
	mz_report(progress, "solving", source->line, 0);
	while (take_line(source, &line)) {
		answer(&octile, line, out, unsolved, err);
		if (err->status == MZ_REFUSED)
			mz_putf(&err->message, " (line %llu)",
			    (unsigned long long)source->line);
		mz_report(progress, "solving", source->line, 0);
	}
	mz_octile_free(&octile);
	return err->status == MZ_OK;
}
