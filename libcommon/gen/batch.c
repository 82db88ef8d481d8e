#include "gen/batch.h"

#include "base/number.h"
#include "stats/measure.h"

static bool
is_bounded(struct mz_range range)
{
	return range.least > 0 || range.most < UINT64_MAX;
}

static bool
needs_measuring(const struct mz_order *order)
{
	return is_bounded(order->difficulty) || is_bounded(order->steps);
}

bool
mz_order_has_filters(const struct mz_order *order)
{
	return order->unique || needs_measuring(order);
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
count_up(struct mz_sink *number)
{
	const bool negative = number->data[0] == '-';
	const char spent = negative ? '0' : '9';
	size_t at = number->len;

	for (; at > 0 && number->data[at - 1] == spent; at--)
		number->data[at - 1] = negative ? '9' : '0';
	if (at > 0) {
		number->data[at - 1] =
		    (char)(number->data[at - 1] + (negative ? -1 : 1));
	} else {
		number->data[0] = '1';
		mz_putc(number, '0');
	}
}

static bool
next_seed(struct mz_batch *batch, struct mz_seed *seed, struct mz_error *err)
{
	struct mz_sink *number = &batch->number;

	if (batch->tried == 0 || batch->seed->kind == MZ_SEED_TEXT) {
		if (!mz_seed_copy(seed, batch->seed, err))
			return false;
		if (batch->tried > 0) {
			mz_putc(&seed->spelling, ':');
			mz_put_uint(&seed->spelling, batch->tried);
		}
	} else {
		count_up(number);
		if (!mz_sink_check(number, err) ||
		    !mz_seed_parse(seed, mz_text_in(number), err))
			return false;
	}
	number->len = 0;
	mz_put_sink(number, &seed->spelling);
	return mz_sink_check(number, err);
}

bool
mz_batch_next(
    struct mz_batch *batch, struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_order *order = batch->order;

	if (batch->kept == wanted(order) ||
	    (order->candidates > 0 ? batch->tried == order->candidates :
				     batch->misses == order->most_misses) ||
	    !next_seed(batch, &maze->seed, err))
		return false;
	batch->tried++;
	return true;
}

static uint64_t
scramble(uint64_t word)
{
	word = (word ^ word >> 32) * UINT64_C(0x9E3779B97F4A7C15);
	word = (word ^ word >> 29) * UINT64_C(0xD1B54A32D192ED03);
	return word ^ word >> 32;
}

/* Where a print is, or belongs. A print's second word is never zero. */
static uint64_t *
find_slot(uint64_t *table, size_t slots, const uint64_t print[2])
{
	for (size_t at = (size_t)print[0];; at++) {
		uint64_t *slot = table + 2 * (at & (slots - 1));

		if (slot[1] == 0 ||
		    (slot[0] == print[0] && slot[1] == print[1]))
			return slot;
	}
}

static bool
enlarge(struct mz_batch *batch, struct mz_error *err)
{
	const size_t slots = MZ_MAX(2 * batch->slots, 64);
	uint64_t *table = mz_alloc(slots, 2 * sizeof *table, err);

	if (table == NULL)
		return false;
	for (size_t i = 0; i < 2 * batch->slots; i += 2)
		if (batch->prints[i + 1] != 0)
			memcpy(find_slot(table, slots, batch->prints + i),
			    batch->prints + i, 2 * sizeof *table);
	mz_free(batch->prints);
	batch->prints = table;
	batch->slots = slots;
	return true;
}

/* Walls are known by a print of 127 bits. Two that shared one by chance would
 * cost a candidate, and could never let a repeat through. */
static bool
is_new(struct mz_batch *batch, const struct mz_grid *grid, bool *keep,
    struct mz_error *err)
{
	uint64_t print[2] = { 1, 2 }, *slot;

	if (batch->kept >= batch->slots / 2 && !enlarge(batch, err))
		return false;
	for (const uint64_t *word = mz_grid_row(grid, 0);
	     word < mz_grid_row(grid, grid->height); word++) {
		print[0] = scramble(print[0] ^ *word);
		print[1] = scramble(print[1] + print[0]);
	}
	print[1] |= 1;
	slot = find_slot(batch->prints, batch->slots, print);
	*keep = slot[1] == 0;
	batch->repeats += !*keep;
	memcpy(slot, print, sizeof print);
	return true;
}

static bool
is_within(
    struct mz_range range, double value, struct mz_range *seen, bool first)
{
	const uint64_t whole = (uint64_t)value;

	seen->least = first ? whole : MZ_MIN(seen->least, whole);
	seen->most = MZ_MAX(seen->most, whole);
	return whole >= range.least && whole <= range.most;
}

bool
mz_batch_judge(struct mz_batch *batch, const struct mz_maze *maze, bool *keep,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_order *order = batch->order;
	struct mz_stats stats;
	const double *value = stats.value;

	*keep = true;
	if (needs_measuring(order)) {
		if (!mz_measure(maze, &stats, progress, err))
			return false;
		*keep = is_within(order->difficulty, value[MZ_STAT_DIFFICULTY],
		    &batch->difficulty, batch->tried == 1);
		*keep &= is_within(order->steps, value[MZ_STAT_SOLUTION],
		    &batch->steps, batch->tried == 1);
	}
	if (*keep && order->unique && !is_new(batch, &maze->grid, keep, err))
		return false;
	batch->kept += *keep;
	batch->misses = *keep ? 0 : batch->misses + 1;
	return true;
}

bool
mz_batch_filled(const struct mz_batch *batch, struct mz_error *err)
{
	const struct mz_order *order = batch->order;

	if (batch->kept == wanted(order) || is_open_ended(order))
		return true;
	mz_fail(err, MZ_NO_MATCH,
	    "found %llu of %llu, and stopped after %llu %s",
	    (unsigned long long)batch->kept, (unsigned long long)wanted(order),
	    (unsigned long long)(order->candidates > 0 ? batch->tried :
							 batch->misses),
	    order->candidates > 0 ? "candidates" :
				    "misses in a row (--max-misses)");
	if (needs_measuring(order))
		mz_putf(&err->message,
		    "; difficulty ran from %llu to %llu, and steps from %llu "
		    "to %llu",
		    (unsigned long long)batch->difficulty.least,
		    (unsigned long long)batch->difficulty.most,
		    (unsigned long long)batch->steps.least,
		    (unsigned long long)batch->steps.most);
	if (order->unique)
		mz_putf(&err->message, "; %llu were repeats",
		    (unsigned long long)batch->repeats);
	return false;
}

void
mz_batch_free(struct mz_batch *batch)
{
	mz_sink_free(&batch->number);
	mz_free(batch->prints);
}
