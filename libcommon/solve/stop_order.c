/* This is iterated local search. The nearest-neighbour order is improved by
 * 2-opt and Or-opt moves until none helps. It is then shaken, by exchanging two
 * stretches of it, and improved again; the shortest order seen is kept. */
#include "solve/stop_order.h"

#include <string.h>

#include "base/bits.h"

/* An Or-opt move takes up to so many stops to another place in the order. */
#define LONGEST_MOVED 3U

/* A round of improvement takes time in proportion to the square of the stops.
 * There is a shake for each stop, but no more than fit in this many pairs,
 * which is about a tenth of a second. */
#define PAIRS_FOR_SHAKES (UINT64_C(1) << 22)

bool
mz_stop_order_init(
    struct mz_stop_order *order, size_t count, struct mz_error *err)
{
	*order = (struct mz_stop_order){ .count = count,
		.legs = mz_alloc((uint64_t)count * count, sizeof(int64_t), err),
		.stops = mz_alloc(count, sizeof(uint32_t), err),
		.trial = mz_alloc(count, sizeof(uint32_t), err) };
	return order->legs != NULL && order->stops != NULL &&
	    order->trial != NULL;
}

void
mz_set_leg(struct mz_stop_order *order, size_t from, size_t to, uint64_t length)
{
	order->legs[from * order->count + to] = (int64_t)length;
	order->legs[to * order->count + from] = (int64_t)length;
}

/* Returns the leg between the stops at two indexes of the trial order. */
static int64_t
leg(const struct mz_stop_order *order, size_t from, size_t to)
{
	return order
	    ->legs[order->trial[from] * order->count + order->trial[to]];
}

static int64_t
trial_length(const struct mz_stop_order *order)
{
	int64_t length = 0;

	for (size_t i = 1; i < order->count; i++)
		length += leg(order, i - 1, i);
	return length;
}

/* Reverses the stops from index `first` up to, but not including, `end`. */
static void
reverse(uint32_t *stops, size_t first, size_t end)
{
	for (; first + 1 < end; first++, end--) {
		const uint32_t stop = stops[first];

		stops[first] = stops[end - 1];
		stops[end - 1] = stop;
	}
}

/* Exchanges the stretch from `first` to `middle` with the one from there to
 * `end`. */
static void
exchange(uint32_t *stops, size_t first, size_t middle, size_t end)
{
	reverse(stops, first, middle);
	reverse(stops, middle, end);
	reverse(stops, first, end);
}

static void
take_nearest_each_time(struct mz_stop_order *order)
{
	for (size_t i = 0; i < order->count; i++)
		order->trial[i] = (uint32_t)i;
	for (size_t i = 1; i + 1 < order->count; i++) {
		size_t nearest = i;

		for (size_t k = i + 1; k + 1 < order->count; k++)
			if (leg(order, i - 1, k) < leg(order, i - 1, nearest))
				nearest = k;
		reverse(order->trial, i, nearest + 1);
	}
}

/* 2-opt: reverses each stretch from `first` that is better walked backwards. */
static bool
try_reversing(struct mz_stop_order *order, size_t first)
{
	bool improved = false;

	for (size_t end = first + 2; end < order->count; end++) {
		if (leg(order, first - 1, end - 1) + leg(order, first, end) <
		    leg(order, first - 1, first) + leg(order, end - 1, end)) {
			reverse(order->trial, first, end);
			improved = true;
		}
	}
	return improved;
}

/* Or-opt: moves a stretch, either way round, to the first place where it costs
 * less than it does now. */
static bool
try_moving(struct mz_stop_order *order, size_t first, size_t end)
{
	const size_t last = end - 1;
	const int64_t saving = leg(order, first - 1, first) +
	    leg(order, last, end) - leg(order, first - 1, end);

	for (size_t at = 1; saving > 0 && at < order->count; at++) {
		const int64_t ahead =
		    leg(order, first, at - 1) + leg(order, last, at);
		const int64_t turned =
		    leg(order, last, at - 1) + leg(order, first, at);

		if ((at >= first && at <= end) ||
		    MZ_MIN(ahead, turned) - leg(order, at - 1, at) >= saving)
			continue;
		if (turned < ahead)
			reverse(order->trial, first, end);
		if (at < first)
			exchange(order->trial, at, first, end);
		else
			exchange(order->trial, first, end, at);
		return true;
	}
	return false;
}

static void
improve(struct mz_stop_order *order)
{
	for (bool improved = true; improved;) {
		improved = false;
		for (size_t first = 1; first + 1 < order->count; first++) {
			const size_t last_end =
			    MZ_MIN(first + LONGEST_MOVED, order->count - 1);

			improved |= try_reversing(order, first);
			for (size_t end = first + 1; end <= last_end; end++)
				improved |= try_moving(order, first, end);
		}
	}
}

/* The three cuts are drawn from the number of the shake. */
static void
shake(struct mz_stop_order *order, uint64_t number)
{
	const size_t gaps = order->count - 1;
	const size_t a = 1 + (size_t)(mz_mix_bits(3 * number + 1) % gaps);
	const size_t b = 1 + (size_t)(mz_mix_bits(3 * number + 2) % gaps);
	const size_t c = 1 + (size_t)(mz_mix_bits(3 * number + 3) % gaps);
	const size_t first = MZ_MIN(a, MZ_MIN(b, c));
	const size_t end = MZ_MAX(a, MZ_MAX(b, c));

	exchange(order->trial, first, a + b + c - first - end, end);
}

void
mz_find_short_order(struct mz_stop_order *order)
{
	const size_t size = order->count * sizeof *order->stops;
	const uint64_t shakes = MZ_MIN(
	    order->count, PAIRS_FOR_SHAKES / order->count / order->count);
	int64_t least = INT64_MAX;

	take_nearest_each_time(order);
	for (uint64_t round = 0; round <= shakes; round++) {
		int64_t length;

		improve(order);
		length = trial_length(order);
		if (length <= least) {
			least = length;
			memcpy(order->stops, order->trial, size);
		}
		memcpy(order->trial, order->stops, size);
		shake(order, round);
	}
}

void
mz_stop_order_free(struct mz_stop_order *order)
{
	mz_free(order->legs);
	mz_free(order->stops);
	mz_free(order->trial);
}
