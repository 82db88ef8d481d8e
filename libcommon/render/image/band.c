/* Where a maze's positions are pixels, its route hugs the walls in staircases.
 * This reshapes it as an elastic band that the walls repel. The band ends up
 * smooth, in the middle of corridors and straight across rooms, with its ends
 * unmoved. A change is made only if its new segments are clear of the walls. */
#include "render/image/over.h"

#include "maze/clearance.h"

#define ROUTE_SAMPLES 200U

/* A space that is wider than this share of the maze is a room, and no guide to
 * how bold a line should be. */
#define WIDEST_CORRIDOR 0.125

/* No point of a wall has this clearance, even at its corner. */
#define CLEAR_OF_WALLS 0.95

/* The clearance changes by less than this for each position travelled. */
#define STEEPEST 1.5
#define SHORTEST_PROBE 0.125

#define TIGHTENING_PASSES 3U
#define MIN_ROUNDS 20U
/* The band's distance from the tip of a wall doubles in this many rounds. */
#define ROUNDS_TO_DOUBLE 6U
#define SETTLING_ROUNDS 8U

/* The band's points are this share of their clearance apart. The fine spacing
 * is slow to move the band, and serves to round it at the end. */
#define COARSE 0.4
#define FINE 0.12

/* A wall repels the band within this many times the usual clearance. The long
 * reach finds the middle of a wider corridor too, but also pulls the band into
 * sharp corners at junctions. The short reach lets those smooth out. */
#define LONG_REACH 1.5
#define SHORT_REACH 0.85

/* Each round moves a point this share of its way to the corridor's middle. */
#define PUSH 0.5

struct band {
	struct mz_polyline line, spare;
	struct mz_clearance clearance;
	double usual; /* the clearance in the middle of a usual corridor */
	double coarseness, reach;
};

static struct mz_point
middle_of(uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (struct mz_point){ pos.x + 0.5, pos.y + 0.5 };
}

/* The clearance rises steeply from a wall to the middle of its corridor, and
 * only gently along the corridor, so the climb ends where it slows. */
static double
clearance_of_corridor(const struct band *band, uint64_t node)
{
	struct mz_point at = middle_of(node);
	double best = mz_clearance_at(&band->clearance, at), before;

	do {
		const struct mz_point corner = { at.x - 1, at.y - 1 };

		before = best;
		foreach_pos (step, 3, 3) {
			const struct mz_point next = { corner.x + step.x,
				corner.y + step.y };
			const double there =
			    mz_clearance_at(&band->clearance, next);

			if (there > best) {
				best = there;
				at = next;
			}
		}
	} while (best - before > 0.9);
	return best;
}

/* With a route, this is a low rank among samples along it, since junctions and
 * rooms are wider. Otherwise it is the least at any end. */
static double
usual_clearance(const struct band *band, const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	double sorted[ROUTE_SAMPLES] = { 0 }, least = HUGE_VAL;

	if (!maze->has_start || !maze->route.known) {
		for (size_t i = 0; i < mz_end_count(maze); i++)
			least = fmin(least,
			    clearance_of_corridor(
				band, mz_end_at(maze, i).node));
		return least;
	}
	for (unsigned count = 0; count < ROUTE_SAMPLES; count++) {
		unsigned place = count;
		double sample;

		mz_walk_until(&walk, maze->route.steps * count / ROUTE_SAMPLES);
		sample = clearance_of_corridor(band, walk.node);
		for (; place > 0 && sorted[place - 1] > sample; place--)
			sorted[place] = sorted[place - 1];
		sorted[place] = sample;
	}
	return sorted[ROUTE_SAMPLES / 3];
}

static double
manhattan_distance(struct mz_point a, struct mz_point b)
{
	return fabs(a.x - b.x) + fabs(a.y - b.y);
}

/* Whether a segment has at least so much clearance all along it. */
static bool
is_clear(const struct band *band, struct mz_point from, struct mz_point to,
    double least)
{
	const double length = mz_span(from, to);

	for (double gone = 0; gone < length;) {
		const double spare = mz_clearance_at(&band->clearance,
					 mz_towards(from, to, gone / length)) -
		    least;

		if (spare < 0)
			return false;
		gone += MZ_MAX(spare / STEEPEST, SHORTEST_PROBE);
	}
	return mz_clearance_at(&band->clearance, to) >= least;
}

/* Whether a stretch is a staircase with a clear line between its ends. Any
 * other stretch goes out of its way, and a straight line would hide that. */
static bool
is_needless_staircase(
    const struct band *band, const struct mz_point *points, size_t steps)
{
	double length = 0;

	for (size_t i = 0; i < steps; i++)
		length += manhattan_distance(points[i], points[i + 1]);
	return length < manhattan_distance(points[0], points[steps]) + 0.01 &&
	    is_clear(band, points[0], points[steps], CLEAR_OF_WALLS);
}

/* Whether a stretch stays near a straight line that is far from any wall. */
static bool
is_needless_bend(
    const struct band *band, const struct mz_point *points, size_t steps)
{
	const struct mz_point from = points[0], to = points[steps];

	if (!is_clear(band, from, to, LONG_REACH * band->usual))
		return false;
	for (size_t i = 1; i < steps; i++)
		if (mz_span(
			points[i], mz_nearest_on_line(from, to, points[i])) >
		    2 * band->usual)
			return false;
	return true;
}

/* Straightens overlapping stretches of the band, the short ones first. */
static void
straighten(const struct band *band,
    bool (*is_needless)(const struct band *, const struct mz_point *, size_t))
{
	const size_t count = band->line.count;

	for (size_t span = 2; span / 2 < count; span *= 2)
		for (size_t first = 0; first + 2 < count;
		     first += MZ_MAX(span / 4, 1)) {
			const size_t steps = MZ_MIN(span, count - 1 - first);
			struct mz_point *points = band->line.points + first;

			if (!is_needless(band, points, steps))
				continue;
			for (size_t i = 1; i < steps; i++)
				points[i] = mz_towards(points[0], points[steps],
				    (double)i / (double)steps);
		}
}

/* `most` is a multiple of the usual clearance. */
static double
clearance_up_to(const struct band *band, struct mz_point at, double most)
{
	const double clearance = mz_clearance_at(&band->clearance, at);

	return MZ_MIN(clearance, most * band->usual);
}

/* Points are closer together near a wall, where the band may turn sharply. */
static double
spacing_at(const struct band *band, struct mz_point at)
{
	return MZ_MAX(clearance_up_to(band, at, 1) * band->coarseness, 1);
}

/* Drops points that are crowded, and halves long segments. */
static void
respace(struct band *band)
{
	const struct mz_polyline old = band->line;
	struct mz_point last = old.points[0];

	band->line = band->spare;
	band->spare = old;
	band->line.count = 0;
	mz_polyline_add(&band->line, last);
	for (size_t i = 1; i < old.count; i++) {
		const struct mz_point *point = old.points + i;
		const struct mz_point middle = mz_towards(last, *point, 0.5);
		const double spacing = spacing_at(band, middle);

		if (i + 1 < old.count &&
		    mz_span(last, point[1]) < 1.2 * spacing &&
		    is_clear(band, last, point[1], CLEAR_OF_WALLS))
			continue;
		if (mz_span(last, *point) > 1.6 * spacing)
			mz_polyline_add(&band->line, middle);
		last = *point;
		mz_polyline_add(&band->line, last);
	}
}

/* Returns a better place for the middle one of three points: nearer to the line
 * between the others, and moved across that line away from the nearer wall. */
static struct mz_point
relaxed(const struct band *band, const struct mz_point points[3])
{
	const struct mz_point at =
	    mz_towards(points[1], mz_towards(points[0], points[2], 0.5), 0.5);
	const double length = mz_span(points[0], points[2]);
	const double probe = spacing_at(band, at);
	struct mz_point left, right;
	double slope;

	if (length < 0.01)
		return at;
	left = (struct mz_point){ at.x +
		    (points[2].y - points[0].y) * probe / length,
		at.y - (points[2].x - points[0].x) * probe / length };
	right = mz_towards(left, at, 2);
	slope = (clearance_up_to(band, left, band->reach) -
		    clearance_up_to(band, right, band->reach)) /
	    (2 * probe);
	return mz_towards(at, left, PUSH * slope);
}

static void
relax(struct band *band, double coarseness, double reach, unsigned rounds)
{
	band->coarseness = coarseness;
	band->reach = reach;
	for (; rounds > 0 && band->line.err->status == MZ_OK; rounds--) {
		respace(band);
		for (size_t i = 0; i + 2 < band->line.count; i++) {
			struct mz_point *points = band->line.points + i;
			const struct mz_point better = relaxed(band, points);

			if (is_clear(band, points[0], better, CLEAR_OF_WALLS) &&
			    is_clear(band, better, points[2], CLEAR_OF_WALLS))
				points[1] = better;
		}
	}
}

/* Makes a band of the walk up to its end, or to where it next turns back. Each
 * leg is relaxed alone, or it would pull out of dead ends that it visits. */
static void
relax_leg(struct band *band, struct mz_walk *walk)
{
	const unsigned doublings = mz_bit_length((uint32_t)band->usual);

	band->line.count = 0;
	do
		mz_polyline_add(&band->line, middle_of(walk->node));
	while ((band->line.count == 1 || !mz_turns_back(walk)) &&
	    mz_walk_step(walk));
	for (unsigned pass = 0; pass < TIGHTENING_PASSES; pass++)
		straighten(band, is_needless_staircase);

	/* A corridor of one or two positions has no middle to be found. */
	if (band->usual < 1.5)
		return;
	relax(band, COARSE, LONG_REACH,
	    MIN_ROUNDS + ROUNDS_TO_DOUBLE * doublings);
	straighten(band, is_needless_bend);
	relax(band, COARSE, SHORT_REACH, SETTLING_ROUNDS);
	relax(band, FINE, SHORT_REACH, SETTLING_ROUNDS);
}

static void
find_course(struct mz_over *over, struct band *band, double size)
{
	struct mz_walk walk =
	    mz_walk_from_start(over->maze, &over->maze->route);
	struct mz_polyline *course = &over->course;

	do {
		relax_leg(band, &walk);
		for (size_t i = 0; i < band->line.count; i++)
			mz_polyline_add(course, band->line.points[i]);
	} while (course->err->status == MZ_OK &&
	    walk.steps_taken < walk.route->steps);
	over->room = mz_alloc(course->count, sizeof *over->room, course->err);
	for (size_t i = 0; over->room != NULL && i < course->count; i++) {
		struct mz_point *point = course->points + i;

		over->room[i] =
		    (mz_clearance_at(&band->clearance, *point) - 0.5) * size;
		*point = mz_picture_point(over->map, *point);
	}
}

void
mz_relax_route(struct mz_over *over, double size)
{
	const struct mz_grid *grid = &over->maze->grid;
	const double most =
	    WIDEST_CORRIDOR / 2 * MZ_MAX(grid->width, grid->height);
	struct mz_error *err = over->course.err;
	struct band band = { .line.err = err, .spare.err = err };

	if (!mz_clearance_init(&band.clearance, grid, MZ_WALL_BEYOND, err))
		return;
	band.usual = fmax(fmin(usual_clearance(&band, over->maze), most), 1);
	over->corridor = (2 * band.usual - 1) * size;
	if (over->has_line)
		find_course(over, &band, size);
	mz_free(band.line.points);
	mz_free(band.spare.points);
	mz_free(band.clearance.distances);
}
