/* Lays a route on a net, and lengthens it. Every change is a cheap path
 * through the free cells. */
#include "gen/design/net.h"

/* Every door costs this, and up to as much again at random. */
#define STEP_TOLL 4U

/* A small loop has at most this many doors: those round a corner of the
 * triangle grid, but for the one that it replaces. */
#define LONGEST_LOOP 5U

enum path_kind { PAYING_TOLLS, SMALL_LOOP, SMALL_WANTED_LOOP };

/* A path is expected to pay this for each cell that it has yet to go. That is
 * more than the least, so that a search does not spread wide. */
#define HASTE 10.0

struct search {
	uint32_t from, to;
	enum path_kind kind;
	uint64_t limit; /* of the cost */
};

/* Returns 0 for a door that may not be used. */
static uint32_t
toll_of(struct mz_net *net, uint32_t from, const struct mz_door *door,
    enum path_kind kind)
{
	const struct mz_net_cell *cell = &net->cells[door->to];
	uint32_t toll = STEP_TOLL + mz_random_next(net->random) % STEP_TOLL;

	if (kind != PAYING_TOLLS)
		return kind == SMALL_LOOP || cell->is_wanted ||
		    cell->use != MZ_FREE;
	toll += door->was_open ? 0 : net->tolls.wall;
	toll += cell->is_wanted ? 0 : net->tolls.straying;
	if (net->doors[net->cells[from].came_by].side == door->side)
		toll += net->tolls.straight;
	foreach_door (onward, net, door->to)
		if (net->cells[onward->to].use != MZ_FREE || cell->is_on_edge)
			return toll + net->tolls.crowding;
	return toll;
}

/* Looks through the doors of a cell, whose cost then becomes 0 so that it stays
 * settled. A loop never takes a door straight to its end. */
static bool
settle(struct mz_net *net, uint32_t at, struct search search)
{
	const uint64_t so_far = net->cells[at].cost;
	const double haste = search.kind == PAYING_TOLLS ? HASTE : 0;

	net->cells[at].cost = 0;
	foreach_door (door, net, at) {
		struct mz_net_cell *cell = &net->cells[door->to];
		const uint64_t best =
		    cell->seen == net->searches ? cell->cost : search.limit + 1;
		uint64_t cost;

		if (best <= so_far ||
		    (door->to == search.to ?
			    search.kind != PAYING_TOLLS && at == search.from :
			    cell->use != MZ_FREE))
			continue;
		cost = so_far + toll_of(net, at, door, search.kind);
		if (cost == so_far || cost >= best)
			continue;
		cell->seen = net->searches;
		cell->cost = (uint32_t)MZ_MIN(cost, UINT32_MAX);
		cell->came_from = at;
		cell->came_by = (uint32_t)(door - net->doors);
		cost += (uint64_t)(haste *
		    mz_span3(net->points[door->to], net->points[search.to]));
		if (!mz_heap_push(&net->heap,
			(struct mz_heap_entry){ cost, door->to }, net->err))
			return false;
	}
	return true;
}

/* A* search, which leaves the path in `came_from`, except at its first cell.
 * Returns false if there is no path, or after a failure. */
static bool
find_path(struct mz_net *net, struct search search)
{
	uint32_t at = search.from;

	net->cells[at].seen = ++net->searches;
	net->cells[at].cost = 0;
	for (net->heap.count = 0; at != search.to;
	     at = (uint32_t)mz_heap_pop(&net->heap).item)
		if (((at == search.from || net->cells[at].cost > 0) &&
			!settle(net, at, search)) ||
		    net->heap.count == 0)
			return false;
	return true;
}

/* Sets the use of the cells on the path that was found, after its first. */
static void
mark_path(struct mz_net *net, uint32_t from, uint32_t to, enum mz_cell_use use)
{
	for (; to != from; to = net->cells[to].came_from)
		net->cells[to].use = (uint8_t)use;
}

/* Makes that path the way from `to` towards the start. */
static void
take_path(struct mz_net *net, uint32_t from, uint32_t to, enum mz_cell_use use)
{
	mark_path(net, from, to, use);
	for (; to != from; to = net->cells[to].parent) {
		struct mz_net_cell *cell = &net->cells[to];

		cell->parent = cell->came_from;
		cell->door = cell->came_by;
		if (use == MZ_ON_ROUTE)
			net->cells[cell->parent].next = to;
	}
}

bool
mz_lay_route(struct mz_net *net)
{
	for (uint32_t i = 0; i < net->count; i++)
		net->cells[i].use = MZ_FREE;
	if (!find_path(net,
		(struct search){
		    net->start, net->goal, PAYING_TOLLS, INT64_MAX }))
		return false;
	take_path(net, net->start, net->goal, MZ_ON_ROUTE);
	net->cells[net->start].use = MZ_ON_ROUTE;
	return true;
}

/* Spreading. Each round draws the route out to the farthest cells, and the next
 * goes half as far. */

/* Rounds at the last distance try again where there was no room, and cut no
 * corners, which might undo what others did. */
#define LAST_ROUNDS 4U
#define MOST_STAND_INS 4U

struct nearness {
	uint32_t steps, cell; /* to the route, through walls */
};

struct spreading {
	struct mz_net *net;
	bool cuts_corners;
	struct nearness *near; /* for each cell */
	struct mz_list queue;
};

/* Marks the route's cells between two of them. */
static void
mark_stretch(
    struct mz_net *net, uint32_t first, uint32_t last, enum mz_cell_use use)
{
	while ((first = net->cells[first].next) != last)
		net->cells[first].use = (uint8_t)use;
}

/* Takes the route from `first` through a free cell to `last`, if there is room.
 * No leg may cost more than several times the straight one. */
static bool
reroute(struct mz_net *net, uint32_t first, uint32_t through, uint32_t last,
    uint32_t steps)
{
	const struct mz_tolls tolls = net->tolls;
	const uint64_t limit = (2 * (uint64_t)steps + 4) *
	    (2 * STEP_TOLL + tolls.wall + tolls.straight + tolls.crowding +
		tolls.straying);
	const struct search out = { first, through, PAYING_TOLLS, limit };
	const struct search back = { through, last, PAYING_TOLLS, limit };

	mark_stretch(net, first, last, MZ_FREE);
	if (find_path(net, out)) {
		mark_path(net, first, through, MZ_ON_ROUTE);
		if (find_path(net, back)) {
			take_path(net, first, last, MZ_ON_ROUTE);
			return true;
		}
		mark_path(net, first, through, MZ_FREE);
	}
	mark_stretch(net, first, last, MZ_ON_ROUTE);
	return false;
}

/* Queues the cells of the route from `last` back to `first`, and passes on
 * their nearness. All that it changes join the queue, in order of distance. */
static bool
update_nearness(
    struct spreading *job, uint32_t first, uint32_t last, struct mz_list *queue)
{
	for (queue->count = 0;; last = job->net->cells[last].parent) {
		job->near[last] = (struct nearness){ 0, last };
		if (!mz_list_push(queue, last, job->net->err))
			return false;
		if (last == first)
			break;
	}
	for (size_t i = 0; i < queue->count; i++) {
		const struct nearness near = job->near[queue->items[i]];

		foreach_door (door, job->net, queue->items[i]) {
			if (job->near[door->to].steps <= near.steps + 1)
				continue;
			job->near[door->to] =
			    (struct nearness){ near.steps + 1, near.cell };
			if (!mz_list_push(queue, door->to, job->net->err))
				return false;
		}
	}
	return true;
}

/* Returns a neighbour that is nearer the route, and if it can one that is off
 * the edge. */
static uint32_t
step_in(const struct spreading *job, uint32_t cell)
{
	uint32_t best = cell;

	foreach_door (door, job->net, cell)
		if (job->near[door->to].steps < job->near[cell].steps &&
		    (best == cell || job->net->cells[best].is_on_edge))
			best = door->to;
	return best;
}

/* A cell in a tip has no room for the way back, so one nearer may stand in for
 * it. If none will do, the cell counts as reached for the rest of the round. */
static bool
pull_route(struct spreading *job, uint32_t cell)
{
	struct mz_net *net = job->net;
	const struct nearness near = job->near[cell];
	const uint32_t span = job->cuts_corners ? (near.steps + 1) / 2 : 0;
	uint32_t first = near.cell, last = near.cell, target = cell;
	bool is_done = false;

	if (net->cells[near.cell].use != MZ_ON_ROUTE)
		return true;
	for (uint32_t i = 0; !is_done && i < MOST_STAND_INS &&
	     net->cells[target].use == MZ_FREE;
	     i++) {
		for (uint32_t steps = i > 0 ? 1 : span;
		     steps > 0 && first != net->start; steps--)
			first = net->cells[first].parent;
		for (uint32_t steps = i > 0 ? 1 : MZ_MAX(span, 1);
		     steps > 0 && last != net->goal; steps--)
			last = net->cells[last].next;
		is_done = first != last &&
		    reroute(net, first, target, last, near.steps + span);
		target = step_in(job, target);
	}
	if (!is_done)
		first = last = cell;
	return net->err->status == MZ_OK &&
	    update_nearness(job, first, last, &job->queue);
}

/* *distance is that of the last round, and is halved for this one. */
static bool
spread_once(struct spreading *job, struct mz_list *order, uint32_t reach,
    uint32_t *distance)
{
	struct mz_net *net = job->net;

	for (uint32_t i = 0; i < net->count; i++)
		job->near[i].steps = UINT32_MAX;
	if (!update_nearness(job, net->start, net->goal, order))
		return false;
	*distance =
	    MZ_MIN(*distance, job->near[order->items[order->count - 1]].steps);
	*distance = MZ_MAX(*distance / 2, reach);
	for (size_t i = order->count; i-- > 0;) {
		const uint32_t cell = (uint32_t)order->items[i];

		if (net->cells[cell].is_wanted &&
		    job->near[cell].steps > *distance && !pull_route(job, cell))
			return false;
	}
	return true;
}

bool
mz_spread_route(struct mz_net *net, uint32_t reach, bool cuts_corners)
{
	struct spreading job = { net, cuts_corners,
		mz_alloc(net->count, sizeof *job.near, net->err), { 0 } };
	struct mz_list order = { 0 };
	uint32_t distance = UINT32_MAX;
	bool ok = job.near != NULL;

	for (unsigned rounds = 0; ok && rounds < LAST_ROUNDS;
	     rounds += distance == reach) {
		job.cuts_corners &= rounds == 0;
		ok = spread_once(&job, &order, reach, &distance);
	}
	mz_free(job.near);
	mz_free(job.queue.items);
	mz_free(order.items);
	return ok;
}

/* Puts a small loop in place of the way to a cell from its parent or else, on
 * the route, from the cell before that. Returns its start, or MZ_NO_CELL. */
static uint32_t
add_loop(struct mz_net *net, uint32_t last)
{
	struct mz_net_cell *cells = net->cells;
	const enum mz_cell_use use = cells[last].use;
	const uint32_t parent = cells[last].parent;
	struct search loop = { parent, last,
		use == MZ_ON_ROUTE ? SMALL_WANTED_LOOP : SMALL_LOOP,
		LONGEST_LOOP };

	if (last == net->start || use == MZ_FREE)
		return MZ_NO_CELL;
	if (!find_path(net, loop)) {
		loop.from = cells[parent].parent;
		if (use != MZ_ON_ROUTE || parent == net->start ||
		    !find_path(net, loop) || cells[last].cost <= 2)
			return MZ_NO_CELL;
		cells[parent].use = MZ_FREE;
	}
	take_path(net, loop.from, last, use);
	return loop.from;
}

bool
mz_crumple(struct mz_net *net, struct mz_list *cells, uint32_t most)
{
	while (net->err->status == MZ_OK && cells->count > 0 && most > 0) {
		const uint32_t pick =
		    mz_random_below(net->random, (uint32_t)cells->count);
		uint32_t cell = (uint32_t)cells->items[pick];
		const uint32_t first = add_loop(net, cell);

		if (first == MZ_NO_CELL)
			cells->items[pick] = cells->items[--cells->count];
		for (; first != MZ_NO_CELL &&
		     (cell = net->cells[cell].parent) != first;
		     most -= most > 0)
			mz_list_push(cells, cell, net->err);
	}
	cells->count = 0;
	return net->err->status == MZ_OK;
}
