/* Hardening spreads the route through the whole maze, leaving room on each side
 * of it, and fills that room with false branches too deep to see into. */
#include "gen/design/net.h"

/* At full strength, no cell is farther than this from the route. At any, none
 * is farther than this share of the maze's side. */
#define REACH 4.0
#define REACH_OF_SIDE 0.16
#define LEAST_STRENGTH 0.02

/* People are drawn straight on, and as much towards the end that they seek as
 * by a straight run of this many cells. */
#define PULL_OF_END 2.0

/* The route keeps to the carver's passages where that is not far round, and the
 * more so at a low strength. It keeps clear of itself and of the edges, where a
 * branch has no room. */
static const struct mz_tolls tolls = {
	.wall = 10, .crowding = 24, .straight = 3
};

/* Long branches are grown first, while there is room, and then those where the
 * route is least inviting. At full strength each round tries this share of the
 * route's cells, if the route gains no more than `most_gain` there. */
static const struct {
	uint32_t length;
	double share, most_gain;
} rounds[] = { { 28, 0.02, 0 }, { 14, 0.1, 0 }, { 9, 1, 0 }, { 9, 1, 10 },
	{ 9, 1, INFINITY }, { 6, 1, INFINITY } };

/* Finds the point that a person is drawn to at a fork, and returns what the
 * route gains on it: its next few cells times that pull. */
static double
find_lure(const struct mz_net *net, uint32_t fork, bool is_forwards,
    struct mz_point *lure)
{
	const struct mz_point
	    here = net->points[fork].point,
	    end = net->points[is_forwards ? net->goal : net->start].point;
	uint32_t later = fork, earlier = fork;
	struct mz_point pull;

	for (unsigned i = 0; i < MZ_LURED_CELLS; i++) {
		later = later != net->goal ? net->cells[later].next : later;
		earlier = earlier != net->start ? net->cells[earlier].parent :
						  earlier;
	}
	pull = mz_along(
	    here, net->points[is_forwards ? earlier : later].point, -1);
	pull = mz_along(pull, mz_along(end, here, -1),
	    PULL_OF_END / (mz_span(here, end) + 1));
	*lure = mz_along(here, pull, MZ_LURED_CELLS);
	return mz_dot(pull,
	    mz_along(
		net->points[is_forwards ? later : earlier].point, here, -1));
}

/* Every other branch is for a person who starts from the goal. */
bool
mz_harden(struct mz_net *net, double strength)
{
	struct mz_list forks = { 0 };
	struct mz_point lure;
	bool ok;

	for (uint32_t i = 0; i < net->count; i++)
		net->cells[i].is_wanted = true;
	strength = MZ_MAX(strength, LEAST_STRENGTH);
	net->tolls = tolls;
	net->tolls.wall = (uint32_t)(tolls.wall / strength);
	net->tolls.crowding = (uint32_t)(tolls.crowding / sqrt(strength));
	ok = mz_lay_route(net) &&
	    mz_spread_route(net,
		(uint32_t)ceil(MZ_MIN(
		    REACH / sqrt(strength), REACH_OF_SIDE * sqrt(net->count))),
		true);
	for (size_t round = 0; ok && round < MZ_COUNT(rounds); round++) {
		const double share = rounds[round].share * strength * strength;

		forks.count = 0;
		ok = mz_list_cells(net, MZ_ON_ROUTE, &forks);
		for (size_t i = 0;
		     ok && (double)i < share * (double)forks.count; i++)
			if (find_lure(net, (uint32_t)forks.items[i], i % 2,
				&lure) <= rounds[round].most_gain)
				mz_grow_branch(net, (uint32_t)forks.items[i],
				    &lure, rounds[round].length);
	}
	mz_free(forks.items);
	return ok && mz_fill_tree(net);
}
