#include "gen/batch/batch.h"

#include "base/number.h"
#include "gen/batch/likeness.h"
#include "stats/measure.h"

static bool
is_bounded(struct mz_range range)
{
	return range.least > 0 || range.most < UINT64_MAX;
}

static bool
needs_measuring(const struct mz_order *order)
{
	return is_bounded(order->difficulty) || is_bounded(order->steps) ||
	    is_bounded(order->level);
}

static bool
needs_likeness(const struct mz_batch *batch)
{
	return is_bounded(batch->order->split) || batch->excluded.count > 0;
}

bool
mz_batch_has_filters(const struct mz_batch *batch)
{
	const struct mz_order *order = batch->order;

	return order->unique || order->needs_door || needs_measuring(order) ||
	    needs_likeness(batch);
}

bool
mz_batch_exclude(
    struct mz_batch *batch, const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_wall_hash hash = { 0, 1 };
	bool is_new;

	return mz_likeness(maze, &hash.low, err) &&
	    mz_wall_set_add(&batch->excluded, hash, &is_new, err);
}

/* Whether every candidate that passes is wanted, however many they are. */
static bool
is_open_ended(const struct mz_order *order)
{
	return order->count == 0 && order->candidates > 0;
}

static uint64_t
wanted(const struct mz_order *order)
{
	return is_open_ended(order) ? UINT64_MAX : MZ_MAX(order->count, 1);
}

/* Adds one to a number of any length. It may be left with a leading zero. */
static void
increment_decimal(struct mz_sink *number)
{
	const bool negative = number->data[0] == '-';
	const char wraps = negative ? '0' : '9';
	size_t at = number->len;

	for (; at > 0 && number->data[at - 1] == wraps; at--)
		number->data[at - 1] = negative ? '9' : '0';
	if (at > 0) {
		number->data[at - 1] =
		    (char)(number->data[at - 1] + (negative ? -1 : 1));
	} else {
		number->data[0] = '1';
		mz_putc(number, '0');
	}
}

/* A negative seed makes the same maze as its positive. So a batch that comes up
 * from -S to 0 has seen the mazes of 1 to S, and goes on as if from S. */
static void
skip_mirrored_seeds(struct mz_batch *batch)
{
	struct mz_text first = mz_text_in(&batch->seed->spelling);

	if (mz_text_take(&first, "-") &&
	    mz_text_is(mz_text_in(&batch->last_seed), "0")) {
		batch->last_seed.len = 0;
		mz_put_text(&batch->last_seed, first);
	}
}

static bool
next_seed(struct mz_batch *batch, struct mz_seed *seed, struct mz_error *err)
{
	struct mz_sink *number = &batch->last_seed;

	if (batch->tried == 0 || batch->seed->kind == MZ_SEED_TEXT) {
		if (!mz_seed_copy(seed, batch->seed, err))
			return false;
		if (batch->tried > 0) {
			mz_putc(&seed->spelling, ':');
			mz_put_uint(&seed->spelling, batch->tried);
		}
	} else {
		skip_mirrored_seeds(batch);
		increment_decimal(number);
		if (!mz_sink_check(number, err) ||
		    !mz_seed_parse(seed, mz_text_in(number), err))
			return false;
	}
	number->len = 0;
	mz_put_sink(number, &seed->spelling);
	return mz_sink_check(number, err);
}

static bool
is_over(const struct mz_batch *batch)
{
	const struct mz_order *order = batch->order;

	if (batch->kept == wanted(order))
		return true;
	if (order->candidates > 0)
		return batch->tried == order->candidates;
	return batch->misses == order->most_misses;
}

bool
mz_batch_next(
    struct mz_batch *batch, struct mz_maze *maze, struct mz_error *err)
{
	if (is_over(batch) || !next_seed(batch, &maze->seed, err))
		return false;
	batch->tried++;
	return true;
}

/* Whether a measurement is within a range. It also widens `seen` to hold it. */
static bool
check_range(
    struct mz_range range, double value, struct mz_range *seen, bool first)
{
	const uint64_t whole = (uint64_t)value;

	seen->least = first ? whole : MZ_MIN(seen->least, whole);
	seen->most = MZ_MAX(seen->most, whole);
	return whole >= range.least && whole <= range.most;
}

static bool
check_likeness(struct mz_batch *batch, const struct mz_maze *maze, bool *keep,
    struct mz_error *err)
{
	const struct mz_range split = batch->order->split;
	struct mz_wall_hash hash = { 0, 1 };

	if (!mz_likeness(maze, &hash.low, err))
		return false;
	*keep = false;
	if (hash.low % MZ_SPLIT_PARTS < split.least ||
	    hash.low % MZ_SPLIT_PARTS > split.most)
		batch->in_other_parts++;
	else if (mz_wall_set_has(&batch->excluded, hash))
		batch->in_earlier_sets++;
	else
		*keep = true;
	return true;
}

bool
mz_batch_judge(struct mz_batch *batch, const struct mz_maze *maze, bool *keep,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_order *order = batch->order;
	struct mz_stats stats;
	const double *value = stats.value;

	*keep = true;
	if (needs_likeness(batch) && !check_likeness(batch, maze, keep, err))
		return false;
	if (*keep && needs_measuring(order)) {
		const bool first = ++batch->measured == 1;

		if (!mz_measure(maze,
			is_bounded(order->level) ? MZ_WITH_LEVEL :
						   MZ_AS_ORIGINAL,
			&stats, progress, err))
			return false;
		*keep = check_range(order->difficulty,
		    value[MZ_STAT_DIFFICULTY], &batch->difficulty, first);
		*keep &= check_range(order->steps, value[MZ_STAT_SOLUTION],
		    &batch->steps, first);
		*keep &= check_range(
		    order->level, value[MZ_STAT_LEVEL], &batch->level, first);
	}
	if (*keep && order->needs_door) {
		*keep = maze->quest.doors.count > 0;
		batch->doorless += !*keep;
	}
	if (*keep && order->unique) {
		if (!mz_wall_set_add(
			&batch->walls, mz_hash_walls(maze), keep, err))
			return false;
		batch->repeats += !*keep;
	}
	batch->kept += *keep;
	batch->misses = *keep ? 0 : batch->misses + 1;
	return true;
}

bool
mz_batch_filled(const struct mz_batch *batch, struct mz_error *err)
{
	const struct mz_order *order = batch->order;
	const bool by_tries = order->candidates > 0;

	if (batch->kept == wanted(order) || is_open_ended(order))
		return true;
	mz_fail(err, MZ_NO_MATCH,
	    "found %llu of %llu, and stopped after %llu %s",
	    (unsigned long long)batch->kept, (unsigned long long)wanted(order),
	    (unsigned long long)(by_tries ? batch->tried : batch->misses),
	    by_tries ? "candidates" : "misses in a row (--max-misses)");
	if (batch->measured > 0)
		mz_putf(&err->message,
		    "; difficulty ran from %llu to %llu, and steps from %llu "
		    "to %llu",
		    (unsigned long long)batch->difficulty.least,
		    (unsigned long long)batch->difficulty.most,
		    (unsigned long long)batch->steps.least,
		    (unsigned long long)batch->steps.most);
	if (batch->measured > 0 && is_bounded(order->level))
		mz_putf(&err->message,
		    "; levels ran from %llu to %llu, and rise with the maze's "
		    "size",
		    (unsigned long long)batch->level.least,
		    (unsigned long long)batch->level.most);
	if (batch->doorless > 0)
		mz_putf(&err->message, "; %llu had no room for a door",
		    (unsigned long long)batch->doorless);
	if (batch->in_other_parts > 0)
		mz_putf(&err->message, "; %llu were outside the split",
		    (unsigned long long)batch->in_other_parts);
	if (batch->in_earlier_sets > 0)
		mz_putf(&err->message, "; %llu were excluded",
		    (unsigned long long)batch->in_earlier_sets);
	if (order->unique)
		mz_putf(&err->message, "; %llu were repeats",
		    (unsigned long long)batch->repeats);
	return false;
}

void
mz_batch_free(struct mz_batch *batch)
{
	mz_sink_free(&batch->last_seed);
	mz_free(batch->walls.slots);
	mz_free(batch->excluded.slots);
}
