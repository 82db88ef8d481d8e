#include "maze/route.h"

/* This bit is set in the code of each letter that is a direction. */
#define IS_LETTER 4U

bool
mz_route_resize(struct mz_route *route, uint64_t steps, struct mz_error *err)
{
	const uint64_t words =
	    ((steps << route->wide) + MZ_WORD_STEPS - 1) / MZ_WORD_STEPS;

	if (!mz_list_reserve(&route->packed, words, err))
		return false;
	while (route->packed.count < words)
		route->packed.items[route->packed.count++] = 0;
	route->known = true;
	route->steps = steps;
	return true;
}

bool
mz_route_widen(struct mz_route *route, struct mz_error *err)
{
	struct mz_route wide = *route;

	wide.wide = true;
	wide.packed = (struct mz_list){ 0 };
	if (route->steps > 0 && !mz_route_resize(&wide, route->steps, err))
		return false;
	for (uint64_t step = 0; step < route->steps; step++)
		mz_route_set(&wide, step, mz_route_side(route, step));
	mz_free(route->packed.items);
	*route = wide;
	return true;
}

bool
mz_route_add_letters(
    struct mz_route *route, struct mz_text letters, struct mz_error *err)
{
	static const uint8_t codes[256] = {
		['N'] = IS_LETTER | MZ_NORTH,
		['E'] = IS_LETTER | MZ_EAST,
		['S'] = IS_LETTER | MZ_SOUTH,
		['W'] = IS_LETTER | MZ_WEST,
	};
	uint64_t step = route->steps;
	size_t good = 0;

	while (route->flaw == MZ_NO_FLAW && good < letters.len &&
	    codes[(uint8_t)letters.at[good]] != 0)
		good++;
	if (good < letters.len)
		mz_route_add_flaw(route, MZ_GARBLED, letters.len - good);
	letters.len = good;
	if (!mz_route_resize(route, step + letters.len, err))
		return false;
	while (letters.len > 0) {
		const size_t count = (size_t)MZ_MIN(
		    letters.len, MZ_WORD_STEPS - step % MZ_WORD_STEPS);
		uint64_t word = 0;

		for (size_t i = count; i > 0; i--)
			word = word << 2 |
			    (codes[(uint8_t)letters.at[i - 1]] & 3U);
		route->packed.items[step / MZ_WORD_STEPS] |= word
		    << step % MZ_WORD_STEPS * 2;
		step += count;
		mz_text_skip(&letters, count);
	}
	return true;
}

/* Eight steps are spread out to a byte each, and turned into letters at once. A
 * letter is 'N', plus a term for each of the step's two bits, plus a correction
 * if both are set. No byte's sum carries into the next. */
void
mz_spell_steps(
    const struct mz_route *route, uint64_t first, size_t count, char *letters)
{
	for (size_t i = 0; i < count; i += 8) {
		const uint64_t step = first + i;
		uint64_t dirs = route->packed.items[step / MZ_WORD_STEPS] >>
			step % MZ_WORD_STEPS * 2 &
		    0xFFFF;
		uint64_t low, high;

		dirs = (dirs | dirs << 24) & UINT64_C(0x000000FF000000FF);
		dirs = (dirs | dirs << 12) & UINT64_C(0x000F000F000F000F);
		dirs |= dirs << 6;
		low = dirs & MZ_EACH_BYTE;
		high = dirs >> 1 & MZ_EACH_BYTE;
		mz_store64(letters + i,
		    MZ_EACH_BYTE * 'N' - low * ('N' - 'E') +
			high * ('S' - 'N') +
			(low & high) * ('W' - 'S' + 'N' - 'E'));
	}
}

/* Steps are compared with those before them a word at a time. */
uint64_t
mz_route_turns(const struct mz_route *route)
{
	const unsigned bits = route->wide ? 4 : 2;
	const uint64_t lowest_bits =
	    route->wide ? MZ_EACH_BYTE * 0x11 : MZ_EVEN_BITS;
	const uint64_t size = route->steps * bits;
	uint64_t turns = 0, before = size > 0 ? mz_route_side(route, 0) : 0;

	for (uint64_t at = 0; at < size; at += 64) {
		const uint64_t word = route->packed.items[at / 64];
		uint64_t changes = word ^ (word << bits | before);

		changes |= changes >> 1;
		changes |= changes >> (bits - 2);
		if (size - at < 64)
			changes &= (UINT64_C(1) << (size - at)) - 1;
		turns += mz_popcount(changes & lowest_bits);
		before = word >> (64 - bits);
	}
	return turns;
}

bool
mz_goes_by_pairs(const struct mz_route *route, uint64_t first)
{
	for (uint64_t step = first + 1; step < route->steps; step += 2)
		if (mz_route_side(route, step) !=
		    mz_route_side(route, step - 1))
			return false;
	return true;
}

void
mz_route_reject(struct mz_route *route, enum mz_route_flaw flaw)
{
	const uint64_t steps = route->steps + route->lost_steps;

	mz_route_free(route);
	mz_route_add_flaw(route, flaw, steps);
}

void
mz_route_free(struct mz_route *route)
{
	mz_free(route->packed.items);
	*route = (struct mz_route){ 0 };
}
