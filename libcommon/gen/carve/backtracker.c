/* The depth-first backtracker: walk to a random new cell, and step back when
 * there is none.
 *
 * A cell has at most three new neighbours, so random.choice() looks at no more
 * than the top two bits of a draw. With one or two it rejects a draw whose top
 * bit is set; with three, a draw with both set. Holding those bits for many
 * draws in one word turns the rejection loop into a search for a bit.
 */
#include "gen/carver.h"

#define WINDOW 24U

/* A bit for each set of exactly three directions. */
#define THREE_WAYS 0x6880U

/* The direction that a choice takes from each set, at two bits a set. `few` is
 * the draw that one or two neighbours would accept, `three` that for three. */
#define LOWEST(set) ((set)&1 ? 0U : (set)&2 ? 1U : (set)&4 ? 2U : 3U)
#define REST(set) ((set) & ((set)-1) ? (set) & ((set)-1) : (set))
#define NTH(set, n) \
	LOWEST((n) == 0 ? (set) : (n) == 1 ? REST(set) : REST(REST(set)))
#define PICK(set, few, three) \
	(NTH(set, THREE_WAYS >> (set)&1 ? (three) : (few)) << 2 * (set))
#define PICK4(s, f, t) \
	(PICK(s, f, t) | PICK((s) + 1, f, t) | PICK((s) + 2, f, t) | \
	    PICK((s) + 3, f, t))
#define PICKS(f, t) \
	(PICK4(0, f, t) | PICK4(4, f, t) | PICK4(8, f, t) | PICK4(12, f, t))

/* Indexed by the two draws inverted, as the window has them. */
static const uint32_t choices[2][4] = {
	{ 0, PICKS(1, 2), PICKS(1, 1), PICKS(1, 0) },
	{ 0, PICKS(0, 2), PICKS(0, 1), PICKS(0, 0) },
};

/* Draws ahead, inverted, the next in the lowest two bits. The zeros that are
 * shifted in read as draws that every choice rejects. */
struct window {
	uint64_t draws;
	unsigned bits; /* how much of it is real */
};

static struct window
next_window(struct mz_random *random)
{
	struct window window = { 0, 0 };
	size_t count;

	if (random->used == MZ_RANDOM_BATCH)
		mz_random_refill(random);
	count = MZ_MIN(WINDOW, MZ_RANDOM_BATCH - random->used);
	for (size_t i = count; i > 0; i--)
		window.draws = window.draws << 2 |
		    ~random->batch[random->used + i - 1] >> 30;
	window.bits = 2 * (unsigned)count;
	random->used += count;
	return window;
}

/* As mz_choose_dir(). Both candidate draws are found before the set is looked
 * at, so that the work overlaps with fetching the neighbours. */
static inline unsigned
choose(struct window *window, struct mz_random *random, unsigned dirs)
{
	const uint64_t stop = UINT64_C(1) << 62;

	for (;; *window = next_window(random)) {
		uint64_t draws = window->draws;
		unsigned few =
		    mz_lowest_bit((draws >> 1 & MZ_EVEN_BITS) | stop);
		unsigned three = mz_lowest_bit(draws | stop) & ~1U;
		uint32_t picks = choices[draws >> few & 1][draws >> three & 3];
		unsigned taken = (THREE_WAYS >> dirs & 1 ? three : few) + 2;

		if (taken <= window->bits) {
			window->draws >>= taken;
			window->bits -= taken;
			return picks >> 2 * dirs & 3;
		}
	}
}

bool
mz_carve_backtracker(const struct mz_carving *job)
{
	const struct mz_cells cells = mz_cells_of(job->grid);
	struct window window = { 0, 0 };
	uint64_t at = mz_first_cell(job->grid);
	uint8_t *trail = NULL;
	size_t depth = 0, cap = 0;

	mz_bit_clear(cells.words, at);
	for (uint32_t joined = 1; joined < job->cells; joined++) {
		unsigned dirs, dir;

		while ((dirs = mz_cells_near(&cells, at)) == 0 && depth > 0)
			at -= 2 * cells.step[trail[--depth]];
		if (depth == cap) {
			size_t grown_cap = cap;
			uint8_t *grown =
			    mz_grow(trail, &grown_cap, depth + 1, 1, job->err);

			if (grown == NULL)
				break;
			trail = grown;
			cap = grown_cap;
		}
		dir = choose(&window, job->random, dirs);
		trail[depth++] = (uint8_t)dir;
		mz_bit_set(cells.words, at + cells.step[dir]);
		at += 2 * cells.step[dir];
		mz_bit_clear(cells.words, at);
		mz_carving_tick(job, joined);
	}
	job->random->used -= window.bits / 2;
	mz_free(trail);
	return job->err->status == MZ_OK;
}
