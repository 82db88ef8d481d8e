#include "solve/scenario.h"

#include "base/bounds.h"
#include "base/number.h"
#include "maze/place.h"
#include "solve/scenario/pathfinder.h"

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
	struct mz_text map_name, published;
};

struct scenario {
	const struct mz_maze *map;
	struct mz_pathfinder on_land, in_water;
	struct mz_sink first_map_name;
	struct mz_scenario_counts *counts;
	struct mz_source *source;
	struct mz_sink *out;
	uint64_t lines_ahead; /* about how many more are buffered */
};

static bool
parse_problem(struct mz_text line, struct problem *problem)
{
	struct mz_text words[FIELDS] = { { 0 } }, word;
	uint32_t numbers[PUBLISHED];
	size_t count = 0;
	const char *name;
	double length;

	mz_text_word(&line);
	name = line.at;
	for (; (word = mz_text_word(&line)).len > 0; count++) {
		memmove(words, words + 1, sizeof words - sizeof word);
		words[PUBLISHED] = word;
	}
	if (count < FIELDS + 1)
		return false;
	for (enum field field = 0; field < PUBLISHED; field++) {
		uint64_t number;

		if (!mz_parse_digits(words[field], &number))
			return false;
		numbers[field] = (uint32_t)MZ_MIN(number, INT32_MAX);
	}
	*problem = (struct problem){ { numbers[WIDTH], numbers[HEIGHT] },
		{ numbers[START_X], numbers[START_Y] },
		{ numbers[GOAL_X], numbers[GOAL_Y] },
		mz_text_trim(
		    (struct mz_text){ name, (size_t)(words[WIDTH].at - name) }),
		words[PUBLISHED] };
	return mz_is_digit(*problem->published.at) &&
	    mz_parse_real(problem->published, &length);
}

static bool
check_map_name(struct scenario *scenario, struct mz_text name)
{
	struct mz_sink *first = &scenario->first_map_name;

	if (first->len == 0)
		mz_put_text(first, name);
	else if (!mz_text_equals(mz_text_in(first), name))
		return mz_refuse(scenario->source->err,
		    "the problem names another map than the first does: "
		    "keep one map to a scenario");
	return mz_sink_check(first, scenario->source->err);
}

static bool
is_in_wall(const struct mz_maze *map, struct mz_pos pos)
{
	return !mz_grid_get(&map->grid, pos) && !mz_grid_get(&map->water, pos);
}

/* The length is negative if there is no way. */
static bool
find_length(
    struct scenario *scenario, const struct problem *problem, double *length)
{
	const struct mz_maze *map = scenario->map;
	struct mz_pathfinder *finder =
	    mz_grid_get(&map->water, problem->start) ? &scenario->in_water :
						       &scenario->on_land;

	*length = -1;
	finder->upcoming = scenario->lines_ahead;
	if (is_in_wall(map, problem->start) || is_in_wall(map, problem->goal)) {
		scenario->counts->in_walls++;
		return true;
	}
	return !mz_grid_get(finder->plain.grid, problem->goal) ||
	    mz_find_length(finder, problem->start, problem->goal, length,
		scenario->source->err);
}

static void
put_row(struct mz_sink *out, const struct problem *problem, double length)
{
	const uint32_t ends[] = { problem->start.x, problem->start.y,
		problem->goal.x, problem->goal.y };

	for (size_t i = 0; i < MZ_COUNT(ends); i++) {
		mz_put_uint(out, ends[i]);
		mz_putc(out, ',');
	}
	if (length >= 0)
		mz_putf(out, "%.8f", length);
	mz_putc(out, ',');
	mz_put_text(out, problem->published);
	mz_putc(out, '\n');
}

static bool
answer(struct scenario *scenario, struct mz_text line)
{
	const struct mz_grid *map = &scenario->map->grid;
	struct mz_error *err = scenario->source->err;
	struct problem problem;
	double length;

	if (!parse_problem(line, &problem))
		return mz_refuse(err,
		    "expected a bucket, a map, its width and height, a start, "
		    "a goal and a length");
	if (problem.size.x != map->width || problem.size.y != map->height)
		return mz_refuse(err,
		    "the problem is for a map of %lu by %lu, not %lu by %lu",
		    (unsigned long)problem.size.x,
		    (unsigned long)problem.size.y, (unsigned long)map->width,
		    (unsigned long)map->height);
	if (!mz_check_inside(
		map, "the start", problem.start, MZ_REFUSED, err) ||
	    !mz_check_inside(map, "the goal", problem.goal, MZ_REFUSED, err))
		return false;
	if (!check_map_name(scenario, problem.map_name) ||
	    !find_length(scenario, &problem, &length))
		return false;
	scenario->counts->unsolved += length < 0;
	put_row(scenario->out, &problem, length);
	return mz_sink_check(scenario->out, err);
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
mz_answer_scenario(struct mz_source *source, const struct mz_maze *map,
    struct mz_sink *out, struct mz_scenario_counts *counts,
    struct mz_progress *progress)
{
	struct mz_error *err = source->err;
	struct scenario scenario = { .map = map,
		.on_land.plain.grid = &map->grid,
		.in_water.plain.grid = &map->water,
		.counts = counts,
		.source = source,
		.out = out };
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
		scenario.lines_ahead =
		    mz_source_ahead(source, 0).len / line.len;
		answer(&scenario, line);
		if (err->status == MZ_REFUSED)
			mz_putf(&err->message, " (line %llu)",
			    (unsigned long long)source->line);
		mz_report(progress, "solving", source->line, 0);
	}
	mz_pathfinder_free(&scenario.on_land);
	mz_pathfinder_free(&scenario.in_water);
	mz_sink_free(&scenario.first_map_name);
	return err->status == MZ_OK;
}
