/* Dead-end filling fills each dead end back to its junction, which may make
 * another. In a maze without loops only the route is left.
 *
 * Cul-de-sac filling then also fills every part that has one way in and no
 * goal, even if it has loops. A depth-first search finds those parts by their
 * low links, as in Tarjan's search for articulation points.
 *
 * Both end with a breadth-first search for the shortest route in what is
 * left. */
#include "solve/solvers/solving.h"

/* A filled node also counts as visited, which keeps later searches out. */
static void
fill(struct mz_solving *job, uint64_t node)
{
	*mz_state_of(job, node) |= MZ_FILLED;
	mz_visit(job, node, MZ_SHADE_FILLED);
	mz_trace_step(job->trace);
}

/* *way_out is set to the one node beside a dead end, or to the node itself if
 * it has none. */
static bool
is_dead_end(const struct mz_solving *job, uint64_t node, uint64_t *way_out)
{
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned ways = 0;

	if (*mz_state_of(job, node) & MZ_FILLED || node == job->maze->start ||
	    mz_is_at_goal(job, node))
		return false;
	*way_out = node;
	for (unsigned i = mz_moves(job->maze, node, moves); i > 0; i--) {
		if (!(*mz_state_of(job, moves[i - 1].to) & MZ_FILLED)) {
			*way_out = moves[i - 1].to;
			ways++;
		}
	}
	return ways <= 1;
}

static void
fill_dead_ends(struct mz_solving *job)
{
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&job->maze->grid, &pos);
	     pos.x++) {
		uint64_t next;

		for (uint64_t node = mz_node_at(pos);
		     is_dead_end(job, node, &next); node = next)
			fill(job, node);
	}
}

bool
mz_solve_dead_end_filling(struct mz_solving *job)
{
	fill_dead_ends(job);
	return mz_solve_bfs(job);
}

/* A node on the stack of the depth-first search. */
struct frame {
	uint32_t number;   /* its place in `found`, from 1 */
	uint32_t low_link; /* the least number next to its subtree */
	uint8_t next_side;
	bool has_goal; /* in its subtree */
};

struct search {
	struct mz_solving *job;
	struct mz_list found; /* the nodes not yet filled, in the order found */
	uint32_t *numbers;    /* for each node, or 0 before it is found */
	struct frame *frames;
	size_t depth, cap;
};

static bool
enter(struct search *search, uint64_t node)
{
	struct mz_solving *job = search->job;
	const uint32_t number = (uint32_t)search->found.count + 1;
	const struct frame frame = { number, number, 0,
		mz_is_at_goal(job, node) };

	search->numbers[mz_node_slot(job->maze, node)] = number;
	return MZ_APPEND(search->frames, search->depth, search->cap, job->err,
		   frame) &&
	    mz_list_push(&search->found, node, job->err);
}

/* Pops a node. If its subtree has no goal, and no passage to a node found
 * before its parent, the subtree is a cul-de-sac. */
static void
leave(struct search *search)
{
	const struct frame child = search->frames[--search->depth];
	struct frame *parent;

	if (search->depth == 0)
		return;
	parent = &search->frames[search->depth - 1];
	parent->low_link = MZ_MIN(parent->low_link, child.low_link);
	parent->has_goal |= child.has_goal;
	if (child.has_goal || child.low_link < parent->number)
		return;
	while (search->found.count >= child.number)
		fill(search->job, search->found.items[--search->found.count]);
}

static bool
try_next_side(struct search *search, struct frame *frame)
{
	const struct mz_maze *maze = search->job->maze;
	const uint64_t node = search->found.items[frame->number - 1];
	struct mz_move move;
	uint32_t number;

	if (!mz_move_through(maze, node, frame->next_side++, &move) ||
	    *mz_state_of(search->job, move.to) & MZ_FILLED)
		return true;
	number = search->numbers[mz_node_slot(maze, move.to)];
	if (number == 0)
		return enter(search, move.to);
	frame->low_link = MZ_MIN(frame->low_link, number);
	return true;
}

bool
mz_solve_cul_de_sac_filling(struct mz_solving *job)
{
	struct search search = { .job = job,
		.numbers = mz_alloc(mz_node_slots(job->maze),
		    sizeof *search.numbers, job->err) };
	bool ok = search.numbers != NULL && enter(&search, job->maze->start);

	if (ok)
		fill_dead_ends(job);
	while (ok && search.depth > 0) {
		struct frame *frame = &search.frames[search.depth - 1];

		if (frame->next_side < mz_sides_of(job->maze))
			ok = try_next_side(&search, frame);
		else
			leave(&search);
	}
	mz_free(search.found.items);
	mz_free(search.numbers);
	mz_free(search.frames);
	return ok && mz_solve_bfs(job);
}
