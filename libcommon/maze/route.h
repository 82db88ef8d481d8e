/* maze/route.h: the sides through which a walk leaves each node in turn.
 * How they are packed is known only here, in route.c and in walk.c. */
#ifndef MZ_MAZE_ROUTE_H
#define MZ_MAZE_ROUTE_H

#include "base/bit_grid.h"
#include "base/text.h"

/* A word of a route that is not wide holds this many steps. */
#define MZ_WORD_STEPS 32U

/* Why a route that was read has a step that cannot be stored as a side. */
enum mz_route_flaw { MZ_NO_FLAW, MZ_WRONG_START, MZ_JUMP, MZ_GARBLED };

/* Starts out zeroed, which is no route. */
struct mz_route {
	bool known;
	bool shortest;	 /* just found by the solver, not read from a file */
	bool unfinished; /* a player's walk, which stops short of a goal */
	bool wide;	 /* a step has four bits, and not two */
	uint64_t steps;
	struct mz_list packed;

	/* A route that was read may have a flaw after its first `steps`. The
	 * steps from there on are not stored, and only counted. */
	enum mz_route_flaw flaw;
	uint64_t lost_steps;
};

/* Counts steps that cannot be kept. Only the first flaw is remembered. */
static inline void
mz_route_add_flaw(
    struct mz_route *route, enum mz_route_flaw flaw, uint64_t steps)
{
	route->known = true;
	route->lost_steps += steps;
	if (route->flaw == MZ_NO_FLAW)
		route->flaw = flaw;
}

/* Counts every step as lost, for a flaw that comes before the first. */
void mz_route_reject(struct mz_route *route, enum mz_route_flaw flaw);

static inline unsigned
mz_route_side(const struct mz_route *route, uint64_t step)
{
	if (route->wide)
		return route->packed.items[step / 16] >> step % 16 * 4 & 15;
	return mz_pair(route->packed.items, step);
}

/* The step must be new. A side past the fourth needs a wide route. */
static inline void
mz_route_set(struct mz_route *route, uint64_t step, unsigned side)
{
	if (route->wide)
		route->packed.items[step / 16] |= (uint64_t)side
		    << step % 16 * 4;
	else
		route->packed.items[step / 32] |= (uint64_t)side
		    << step % 32 * 2;
}

/* Makes the route known and `steps` long. The caller sets the new steps. */
bool mz_route_resize(
    struct mz_route *route, uint64_t steps, struct mz_error *err);

/* Makes room in each step for any side of any tiling. */
bool mz_route_widen(struct mz_route *route, struct mz_error *err);

static inline bool
mz_route_add(struct mz_route *route, unsigned side, struct mz_error *err)
{
	if (side >= MZ_DIRS && !route->wide && !mz_route_widen(route, err))
		return false;

	/* Only after a multiple of 16 steps can the last word be full. */
	if (route->steps % 16 != 0)
		route->steps++;
	else if (!mz_route_resize(route, route->steps + 1, err))
		return false;
	mz_route_set(route, route->steps - 1, side);
	return true;
}

/* Adds a step for each letter. Any but N, E, S and W is a flaw. */
bool mz_route_add_letters(
    struct mz_route *route, struct mz_text letters, struct mz_error *err);

/* Writes `count` steps of a route that is not wide as N, E, S and W. `first`
 * must be a multiple of 8, and up to MZ_LETTERS_SLACK bytes past the last
 * letter may be overwritten. */
#define MZ_LETTERS_SLACK 7U
void mz_spell_steps(
    const struct mz_route *route, uint64_t first, size_t count, char *letters);

/* Counts the changes of direction. */
uint64_t mz_route_turns(const struct mz_route *route);

/* Whether the steps from `first` on come in pairs of one direction, as they do
 * in a square maze if the route turns only at cells. */
bool mz_goes_by_pairs(const struct mz_route *route, uint64_t first);

void mz_route_free(struct mz_route *route);

#endif
