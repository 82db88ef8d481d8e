#include "maze/route.h"

bool
mz_route_resize(struct mz_route *route, uint64_t steps, struct mz_error *err)
{
	uint64_t words = (steps + 31) / 32;

	if (!mz_list_reserve(&route->dirs, words, err))
		return false;
	while (route->dirs.count < words)
		route->dirs.items[route->dirs.count++] = 0;
	route->known = true;
	route->steps = steps;
	return true;
}

/* Where a whole word of steps leads. A direction's low bit is set for east and
 * west, and its high bit for south and west, so counting bits counts steps. */
static struct mz_pos
follow_word(struct mz_pos pos, uint64_t dirs)
{
	uint64_t low = dirs & MZ_EVEN_BITS, high = dirs >> 1 & MZ_EVEN_BITS;
	unsigned west = mz_popcount(low & high), sideways = mz_popcount(low);
	unsigned south = mz_popcount(high) - west;

	return (struct mz_pos){ pos.x + sideways - 2 * west,
		pos.y + 2 * south - (32 - sideways) };
}

struct mz_pos
mz_route_follow(const struct mz_route *route, struct mz_pos from,
    uint64_t first, uint64_t end)
{
	while (first < end) {
		if (first % 32 == 0 && end - first >= 32) {
			from = follow_word(from, route->dirs.items[first / 32]);
			first += 32;
		} else {
			from = mz_step(from, mz_route_dir(route, first++));
		}
	}
	return from;
}

uint64_t
mz_route_turns(const struct mz_route *route)
{
	uint64_t turns = 0;

	for (uint64_t i = 1; i < route->steps; i++)
		turns += mz_route_dir(route, i) != mz_route_dir(route, i - 1);
	return turns;
}

void
mz_route_free(struct mz_route *route)
{
	mz_free(route->dirs.items);
	*route = (struct mz_route){ 0 };
}
