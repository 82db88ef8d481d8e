/* solve/stop_order.h: a short order in which to visit some stops, given the
 * length of the leg between every two. It knows nothing of mazes. */
#ifndef MZ_SOLVE_STOP_ORDER_H
#define MZ_SOLVE_STOP_ORDER_H

#include "base/alloc.h"

/* Stop 0 always comes first, and stop count - 1 last. */
struct mz_stop_order {
	size_t count;
	int64_t *legs;	 /* count by count */
	uint32_t *stops; /* in the order found */
	uint32_t *trial; /* room for another order */
};

/* There must be at least two stops. Free the order whether or not this
 * succeeds. */
bool mz_stop_order_init(
    struct mz_stop_order *order, size_t count, struct mz_error *err);

/* Sets the length of a leg, which is the same in both directions. */
void mz_set_leg(
    struct mz_stop_order *order, size_t from, size_t to, uint64_t length);

/* The same legs always give the same order. */
void mz_find_short_order(struct mz_stop_order *order);

void mz_stop_order_free(struct mz_stop_order *order);

#endif
