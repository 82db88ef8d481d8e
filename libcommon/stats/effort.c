/* A person follows the route, and at each fork may take a false branch first.
 * The effort is the sum, over those branches, of the chance of that and what it
 * costs. It is worked out from both ends, and the less of the two counts.
 *
 * One breadth-first search outwards from the route finds every branch. The way
 * to a box or a pickup that must be fetched is an errand, and has false
 * branches of its own. No operation here differs between platforms. */
#include "stats/measure.h"

#include "maze/geometry.h"
#include "maze/rules.h"
#include "maze/walk.h"

/* Level 1 ends here, and each further level doubles it. */
#define FIRST_LEVEL_EFFORT 8.0

/* The cost of a wrong turn of one cell. It puts a page of 50 by 70 cells from
 * the backtracker at level 8. */
#define WRONG_TURN 11.0

/* A dead end of up to this many cells is seen, and not entered. */
#define SIGHT 3U

/* What it costs to look down any branch. */
#define GLANCE 2.0

/* The least chance of a wrong turn, except on a straight stretch. */
#define SLIP 0.05

/* A way is judged by where it gets to in this many cells. */
#define LOOK 6U

/* A way's appeal is its progress towards the goal, from -1 to 1, and this times
 * its progress straight on.  */
#define STRAIGHT_APPEAL 2.0

/* People trust those signs as far as the route bears them out. A way's lead in
 * appeal is multiplied by the first of these, plus the second times the route's
 * directness. If that makes 1, the way is always taken first. */
#define LEAST_TRUST 0.4
#define TRUST_IN_DIRECT_ROUTE 3.0

/* Following the route costs less than this, however long it is, and half of it
 * at this many cells. So a maze with no fork is at most level 2. */
#define MOST_FOR_LENGTH 15.0
#define LONG_ROUTE 20.0

/* A small maze is taken in at once. At this many cells, its cost is halved. */
#define SMALL_MAZE 32.0

#define NO_DETOUR UINT32_MAX

enum { FORWARDS, BACKWARDS, WAYS };

/* The route's nodes come first, and then the others by distance from it. */
struct visit {
	uint64_t node;
	uint32_t parent; /* an index among the visits */
	uint32_t depth;	 /* in steps from the route */
	uint32_t branch; /* its index plus one, or 0 if the node is needed */
	uint8_t height;	 /* steps to its farthest descendant, up to the sight */
	bool is_needed, has_loop;
};

struct branch {
	uint32_t fork;	 /* the visit that it leaves */
	uint32_t along;	 /* the step of the route nearest to that */
	uint32_t walked; /* its nodes that are out of sight of a dead end */
	uint32_t detour[WAYS]; /* the fewest steps lost by going through */
	double appeal[WAYS];
};

struct model {
	const struct mz_maze *maze;
	struct mz_error *err;
	uint32_t stride, steps;
	struct visit *visits;
	size_t count, cap;
	struct branch *branches;
	size_t branch_count, branch_cap;
	uint32_t *index; /* for each slot, its visit plus one */
	double trust;
	double errands; /* their cost */
};

double
mz_top_effort(unsigned level)
{
	return FIRST_LEVEL_EFFORT * (1U << level) / 2;
}

/* People skim a large branch and give up on it, so its cost is its cells to the
 * power of five eighths. */
static double
cost_of(const struct model *model, uint32_t nodes)
{
	const double root = sqrt((double)nodes / model->stride);

	return WRONG_TURN * root * sqrt(sqrt(root));
}

static uint32_t *
index_of(const struct model *model, uint64_t node)
{
	return &model->index[mz_node_slot(model->maze, node)];
}

static bool
add_visit(struct model *model, struct visit visit)
{
	if (model->count == UINT32_MAX - 1)
		return mz_refuse(model->err,
		    "a level is found for fewer than 2^32 positions");
	*index_of(model, visit.node) = (uint32_t)model->count + 1;
	return MZ_APPEND(
	    model->visits, model->count, model->cap, model->err, visit);
}

static bool
search(struct model *model, const struct mz_route *route)
{
	struct mz_walk walk = mz_walk_from_start(model->maze, route);
	bool ok = true;

	do
		ok = add_visit(model,
		    (struct visit){ .node = walk.node, .is_needed = true });
	while (ok && mz_walk_step(&walk));
	for (uint32_t i = 0; ok && i < model->count; i++) {
		const struct visit at = model->visits[i];
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(model->maze, at.node, moves);

		for (unsigned m = 0; ok && m < count; m++) {
			const uint32_t seen = *index_of(model, moves[m].to);

			if (seen == 0)
				ok = add_visit(model,
				    (struct visit){ .node = moves[m].to,
					.parent = i,
					.depth = at.depth + 1 });
			else if (seen - 1 != at.parent)
				model->visits[i].has_loop = true;
		}
	}
	return ok;
}

/* An errand costs as much as a wrong turn as long, and nothing if it is in
 * sight. */
static void
run_errand(struct model *model, uint64_t node)
{
	const uint32_t seen = *index_of(model, node),
		       sight = SIGHT * model->stride;
	uint32_t steps = 0;

	for (uint32_t i = seen - 1; seen > 0 && !model->visits[i].is_needed;
	     steps++) {
		model->visits[i].is_needed = true;
		i = model->visits[i].parent;
	}
	if (steps > sight)
		model->errands += cost_of(model, steps - sight);
}

static void
run_errands(struct model *model)
{
	const struct mz_maze *maze = model->maze;
	const enum mz_objective objective = mz_objective_of(maze);

	for (size_t i = 0;
	     objective == MZ_OPEN_DOORS && i < maze->quest.boxes.count; i++)
		run_errand(model, maze->quest.boxes.items[i].node);
	for (uint64_t node = 0; objective == MZ_TAKE_PICKUPS &&
	     mz_node_set_seek(&maze->pickups, &node);
	     node++)
		run_errand(model, node);
}

static struct mz_location
point_of(const struct model *model, uint32_t visit)
{
	return mz_locate(model->maze, model->visits[visit].node);
}

/* Returns the step of the route that is LOOK cells on, or else its end. */
static uint32_t
step_ahead(const struct model *model, uint32_t step, unsigned way)
{
	const uint32_t look = LOOK * model->stride;

	return way == FORWARDS ? MZ_MIN(step + look, model->steps) :
				 step - MZ_MIN(step, look);
}

static double
clamped(double value)
{
	return MZ_MAX(MZ_MIN(value, 1), -1);
}

/* Returns how nearly heading for a visit from a step of the route goes on in
 * the same straight line, from -1 to 1. */
static double
straightness_of(
    const struct model *model, uint32_t step, uint32_t visit, unsigned way)
{
	const double look = LOOK * model->stride;
	const struct mz_point here = point_of(model, step).point,
			      behind =
				  point_of(model, step_ahead(model, step, !way))
				      .point;

	return clamped(mz_dot(mz_along(here, behind, -1),
			   mz_along(point_of(model, visit).point, here, -1)) /
	    look / look);
}

static double
appeal_of(
    const struct model *model, uint32_t step, uint32_t visit, unsigned way)
{
	const struct mz_location end =
	    point_of(model, way == FORWARDS ? model->steps : 0);
	const double progress = mz_span3(point_of(model, step), end) -
	    mz_span3(point_of(model, visit), end);

	return clamped(progress / (LOOK * model->stride)) +
	    STRAIGHT_APPEAL * straightness_of(model, step, visit, way);
}

static bool
begin_branch(struct model *model, struct visit *first)
{
	const double least = -1 - STRAIGHT_APPEAL;
	struct branch branch = { first->parent, first->parent, 0,
		{ NO_DETOUR, NO_DETOUR }, { least, least } };

	while (branch.along > model->steps)
		branch.along = model->visits[branch.along].parent;
	first->branch = (uint32_t)model->branch_count + 1;
	return MZ_APPEND(model->branches, model->branch_count,
	    model->branch_cap, model->err, branch);
}

/* A branch has the appeal of the best place that it gets to in LOOK cells, or
 * at a dead end before that which is out of sight. */
static bool
find_branches(struct model *model)
{
	const uint32_t sight = SIGHT * model->stride,
		       look = LOOK * model->stride;

	for (size_t i = model->count - 1; i > model->steps; i--) {
		const struct visit *visit = &model->visits[i];
		uint8_t *height = &model->visits[visit->parent].height;

		*height = (uint8_t)MZ_MAX(*height,
		    MZ_MIN(
			visit->has_loop ? sight : visit->height + 1U, sight));
	}
	for (uint32_t i = model->steps + 1; i < model->count; i++) {
		struct visit *visit = &model->visits[i];
		struct branch *branch;

		if (visit->is_needed)
			continue;
		visit->branch = model->visits[visit->parent].branch;
		if (visit->branch == 0 && !begin_branch(model, visit))
			return false;
		branch = &model->branches[visit->branch - 1];
		branch->walked += visit->height == sight;
		if (branch->fork != branch->along || visit->depth > look ||
		    visit->depth <= sight ||
		    (visit->depth < look && visit->height > 0))
			continue;
		for (unsigned way = 0; way < WAYS; way++) {
			const double appeal =
			    appeal_of(model, branch->fork, i, way);

			branch->appeal[way] =
			    MZ_MAX(branch->appeal[way], appeal);
		}
	}
	return true;
}

/* A branch that meets another, or the route, is a way on. What is lost by it is
 * its length, less the steps of the route that it skips. */
static void
find_detours(struct model *model, const struct visit *visit)
{
	struct branch *branch = &model->branches[visit->branch - 1];
	struct mz_move moves[MZ_MAX_SIDES];

	for (unsigned m = mz_moves(model->maze, visit->node, moves); m-- > 0;) {
		const uint32_t met = *index_of(model, moves[m].to) - 1;
		const struct visit *other = &model->visits[met];
		const int64_t length = (int64_t)visit->depth + other->depth + 1;
		int64_t skipped = -(int64_t)branch->along;

		if (other->branch == visit->branch || met == visit->parent ||
		    (other->branch == 0 && met > model->steps))
			continue;
		skipped += other->branch > 0 ?
		    model->branches[other->branch - 1].along :
		    met;
		for (unsigned way = 0; way < WAYS; way++, skipped = -skipped)
			branch->detour[way] = (uint32_t)MZ_MIN(
			    branch->detour[way], MZ_MAX(length - skipped, 0));
	}
}

/* On an errand, either way at a fork is as likely. A dead end that is seen for
 * what it is has no appeal. */
static double
chance_of(const struct model *model, const struct branch *branch, unsigned way)
{
	const uint32_t fork = branch->fork,
		       ahead = step_ahead(model, fork, way);
	double lead, slip;

	if (fork != branch->along)
		return 0.5;
	lead = (branch->walked > 0 ? branch->appeal[way] : 0) -
	    appeal_of(model, fork, ahead, way);
	slip = SLIP * (1 - straightness_of(model, fork, ahead, way));
	return MZ_MAX((1 + clamped(lead * model->trust)) / 2, slip);
}

/* A detour that turns back within sight is no wrong turn. */
static double
wrong_turn(const struct model *model, const struct branch *branch, unsigned way)
{
	const uint32_t in_sight = 2 * SIGHT * model->stride;
	double cost;

	if (branch->detour[way] <= in_sight)
		return 0;
	cost = cost_of(
	    model, MZ_MIN(branch->walked, branch->detour[way] - in_sight));
	return (GLANCE + cost) * chance_of(model, branch, way);
}

/* Where the route is direct, a branch that turns away is soon given up. */
static double
total(struct model *model)
{
	const double steps = (double)model->steps / model->stride;
	const double size = (double)model->count / model->stride;
	const double directness = clamped(
	    mz_span3(point_of(model, 0), point_of(model, model->steps)) /
	    (model->steps + 1));
	double sums[WAYS] = { 0, 0 }, wrong_turns;

	model->trust = LEAST_TRUST + TRUST_IN_DIRECT_ROUTE * directness;
	for (size_t i = 0; i < model->count; i++)
		if (model->visits[i].has_loop && model->visits[i].branch > 0)
			find_detours(model, &model->visits[i]);
	for (size_t i = 0; i < model->branch_count; i++)
		for (unsigned way = 0; way < WAYS; way++)
			sums[way] +=
			    wrong_turn(model, &model->branches[i], way);
	wrong_turns =
	    MZ_MIN(sums[FORWARDS], sums[BACKWARDS]) * (1 - directness);
	return (wrong_turns + model->errands) * size / (size + SMALL_MAZE) +
	    MOST_FOR_LENGTH * steps / (steps + LONG_ROUTE);
}

bool
mz_measure_effort(const struct mz_maze *maze, const struct mz_route *route,
    unsigned stride, double *effort, struct mz_error *err)
{
	struct model model = { .maze = maze,
		.err = err,
		.stride = stride,
		.steps = (uint32_t)route->steps,
		.index =
		    mz_alloc(mz_node_slots(maze), sizeof *model.index, err) };
	bool ok = model.index != NULL && search(&model, route);

	if (ok)
		run_errands(&model);
	ok = ok && find_branches(&model);
	if (ok)
		*effort = rint(10 * total(&model)) / 10;
	mz_free(model.visits);
	mz_free(model.branches);
	mz_free(model.index);
	return ok;
}
