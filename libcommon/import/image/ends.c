/* Finds the ends that a person sees. The gaps, a room in the middle and the
 * marks are the candidates. Every pair of them is weighed, and the heaviest is
 * taken if it is clearly ahead. */
#include "maze/ends.h"
#include "import/image/reading.h"
#include "maze/clearance.h"
#include "maze/search.h"

/* What each candidate weighs. A sign is any mark at a gap or in the room. */
#define GAP 2.0
#define ROOM 1.6
#define GREY_MARK 2.0
#define COLORED_MARK 2.5
#define SIGN 1.0

/* Ends come in like pairs, which weigh this much more. So two grey marks beat a
 * gap and a mark, but only two colours beat two gaps. Those of a drawing or of
 * a poor grid may be holes, and lead a coloured mark by too little. */
#define TWO_MARKS 1.0
#define TWO_UNSURE_GAPS 1.0
#define TWO_GAPS 2.0
#define TWO_COLORS 2.5
#define GREEN_AND_RED 6.0
#define MIN_LEAD 0.7

/* A mark is plain only with this share of the strength of the boldest, and this
 * many times that of the third. */
#define BOLD_SHARE 0.3
#define CROWD_RATIO 2

/* Green and red that are this strong may have other marks for company. With
 * under this share of the strength of another of its hue, one is a scrap. */
#define SURE_STRENGTH 2
#define SCRAP_SHARE 0.75

/* Colour outside a gap may be a fringe of the route, up to this strength. */
#define FRINGE_STRENGTH 1.5

/* A mark that is less plain may be a rival to an end, but cannot be one. */
#define MIN_PLAINNESS 0.75

/* A reading with less of its floor in one piece may take anything for marks. */
#define MIN_CONNECTED 0.7

/* Below this score, a maze that seems to have one gap may have lost another. */
#define MIN_ONE_GAP_SCORE 0.8

/* The way through a maze is longer than this share of its shorter side, and in
 * a drawing this many times as long as one that never turns back. */
#define MIN_WAY 0.6
#define MIN_WINDING 1.03

/* A centre room is within this share of the maze's side from its middle. It
 * has this clearance: in positions of a grid, and in corridors of a drawing,
 * whose walls were thickened. */
#define MAX_OFF_CENTER 0.15
#define GRID_ROOM 2
#define DRAWING_ROOM 0.75

/* A mark is at a gap within this many pitches, as the cell inside it is and no
 * other. It is in the room within this many times the room's clearance. */
#define AT_GAP 1.05
#define IN_ROOM 2

struct end {
	struct mz_pos pos;
	double weight;
	double reach; /* of a gap or the room, in pixels; 0 for a mark */
	bool is_gap;

	/* These describe its strongest mark, if it has any. */
	double plainness; /* from 0 to 1 */
	enum mz_hue hue;
	struct mz_pos mark;
	bool is_marked; /* on the floor, and not just beside it */
};

struct ends {
	struct end items[MZ_LISTED_GAPS + 1 + MZ_LISTED_MARKS];
	size_t count;
};

struct pair {
	const struct end *start, *goal;
	double weight;
};

/* Of the positions with the most room, takes the nearest to the middle. */
static void
add_room(const struct mz_reading *reading, struct ends *ends)
{
	const struct mz_maze *maze = &reading->maze;
	const struct mz_point middle = mz_box_middle(reading->box);
	const bool is_grid = mz_is_square(reading);
	double most = MZ_CLEARANCE_UNIT *
	    (is_grid ? GRID_ROOM :
		       DRAWING_ROOM * (reading->pitch - reading->thickness));
	double least = INFINITY;
	struct mz_clearance clearance;
	struct end room = { .weight = ROOM };

	if (!mz_clearance_init(
		&clearance, &maze->grid, MZ_WALL_BEYOND, reading->subject->err))
		return;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++) {
		const uint16_t own = mz_clearance_row(&clearance, pos.y)[pos.x];
		const double off = own < most ?
		    INFINITY :
		    mz_span(mz_picture_middle(&maze->picture, pos), middle);

		if (own > most || off < least) {
			most = own;
			least = off;
			room.pos = pos;
		}
	}
	mz_free(clearance.distances);
	room.reach = IN_ROOM * most / MZ_CLEARANCE_UNIT *
	    (is_grid ? reading->pitch / 2 : 1);
	if (least <= MAX_OFF_CENTER * mz_box_side(reading->box))
		ends->items[ends->count++] = room;
}

/* Returns the candidate that a position is at, or else a new one.
 * Between thin walls, that is a cell. */
static struct end *
end_at(const struct mz_reading *reading, struct ends *ends, struct mz_pos pos)
{
	const struct mz_picture_map *map = &reading->maze.picture;

	if (reading->kind == MZ_THIN_WALLS &&
	    !mz_grid_on_border(&reading->maze.grid, pos))
		pos = (struct mz_pos){ pos.x | 1, pos.y | 1 };
	for (size_t i = 0; i < ends->count; i++)
		if (mz_span(mz_picture_middle(map, ends->items[i].pos),
			mz_picture_middle(map, pos)) <= ends->items[i].reach)
			return &ends->items[i];
	ends->items[ends->count].pos = pos;
	return &ends->items[ends->count++];
}

static bool
are_green_and_red(enum mz_hue a, enum mz_hue b)
{
	return (a == MZ_GREEN && b == MZ_RED) || (a == MZ_RED && b == MZ_GREEN);
}

/* Returns 0 for a mark that may be clutter, and otherwise up to 1. The cube
 * makes little of one that falls short. */
static double
plainness_of(const struct mz_reading *reading, const struct mz_found_mark *mark)
{
	const struct mz_marks *marks = &reading->marks;
	double crowd = marks->count > 2 && !mark->is_outside ?
	    CROWD_RATIO * marks->items[2].strength :
	    0;
	double share, boldest = 0;
	bool has_partner = false;

	for (size_t i = 0; i < marks->count; i++) {
		has_partner |=
		    are_green_and_red(mark->hue, marks->items[i].hue);
		if (marks->items[i].hue == mark->hue)
			boldest = MZ_MAX(boldest, marks->items[i].strength);
	}
	if (has_partner)
		crowd =
		    MZ_MAX(MZ_MIN(crowd, SURE_STRENGTH), SCRAP_SHARE * boldest);
	else if (reading->connected < MIN_CONNECTED)
		return 0;
	if (mark->is_outside && mark->hue != MZ_NO_HUE)
		crowd = MZ_MAX(crowd, FRINGE_STRENGTH);
	share = mark->strength /
	    MZ_MAX(MZ_MAX(BOLD_SHARE * marks->items[0].strength, crowd), 1);
	return MZ_MIN(share * share * share, 1);
}

static void
list_ends(const struct mz_reading *reading, struct ends *ends)
{
	for (size_t i = 0; i < MZ_MIN(reading->gap_count, MZ_LISTED_GAPS); i++)
		ends->items[ends->count++] = (struct end){ reading->gaps[i],
			GAP, AT_GAP * reading->pitch, .is_gap = true };
	if (reading->gap_count == 1)
		add_room(reading, ends);
	for (size_t i = 0; i < reading->marks.count; i++) {
		const struct mz_found_mark *mark = &reading->marks.items[i];
		const double weight =
		    mark->hue == MZ_NO_HUE ? GREY_MARK : COLORED_MARK;
		struct end *end = end_at(reading, ends, mark->pos);

		if (end->plainness > 0)
			continue;
		end->plainness = plainness_of(reading, mark);
		end->weight +=
		    end->plainness * (end->reach > 0 ? SIGN : weight);
		end->hue = mark->hue;
		end->is_marked = !mark->is_outside;
		end->mark = mark->pos;
	}
}

static bool
are_two_colors(const struct end *a, const struct end *b)
{
	return a->hue != b->hue && a->hue != MZ_NO_HUE && b->hue != MZ_NO_HUE &&
	    MZ_MIN(a->plainness, b->plainness) >= MIN_PLAINNESS;
}

static double
weigh(
    const struct mz_reading *reading, const struct end *a, const struct end *b)
{
	const bool is_sure = mz_is_square(reading) &&
	    !reading->has_covered_gap &&
	    reading->unexplained + reading->left_out <= MZ_SLIGHT_MISFIT;
	const double plainness = MZ_MIN(a->plainness, b->plainness);
	double weight = a->weight + b->weight;

	if (a->is_gap && b->is_gap)
		weight += is_sure ? TWO_GAPS : TWO_UNSURE_GAPS;
	if (are_green_and_red(a->hue, b->hue))
		weight += plainness * GREEN_AND_RED;
	else if (a->is_marked && b->is_marked)
		weight +=
		    plainness * (are_two_colors(a, b) ? TWO_COLORS : TWO_MARKS);
	return weight;
}

/* Green starts, and of two other colours the first from red on. Otherwise the
 * likelier gap does, or the first mark in reading order. */
static bool
starts_before(const struct end *a, const struct end *b)
{
	const struct end *green = a->hue == MZ_GREEN ? a : b;

	if (a->hue != b->hue && green->hue == MZ_GREEN &&
	    green->plainness >= MIN_PLAINNESS)
		return green == a;
	if (are_two_colors(a, b) && a->is_marked && b->is_marked)
		return a->hue < b->hue;
	return a->is_gap || b->is_gap ? a < b :
					mz_node_at(a->pos) < mz_node_at(b->pos);
}

/* From green to red, every other plain red mark is a goal too. */
static bool
is_goal(const struct end *end, struct pair pair)
{
	return end == pair.goal ||
	    (are_green_and_red(pair.start->hue, pair.goal->hue) &&
		end->hue == MZ_RED && end->is_marked && end->plainness == 1);
}

/* Returns the heaviest pair, other than the start and a goal of `except`. */
static struct pair
heaviest(const struct mz_reading *reading, const struct ends *ends,
    struct pair except)
{
	const struct end *last = ends->items + ends->count;
	struct pair best = { 0 };

	for (const struct end *a = ends->items; a < last; a++)
		for (const struct end *b = ends->items; b < last; b++)
			if (starts_before(a, b) &&
			    weigh(reading, a, b) > best.weight &&
			    (a != except.start || !is_goal(b, except)))
				best =
				    (struct pair){ a, b, weigh(reading, a, b) };
	return best;
}

/* Art on the outer wall can enclose a pocket that has two gaps. The way between
 * those is short, as is one through faint walls or round the outside. */
static bool
has_short_way(
    const struct mz_reading *reading, struct mz_pos from, struct mz_pos to)
{
	const struct mz_maze *maze = &reading->maze;
	const double direct =
	    mz_abs_diff(from.x, to.x) + mz_abs_diff(from.y, to.y);
	const double least = mz_is_square(reading) ?
	    MIN_WAY * MZ_MIN(maze->grid.width, maze->grid.height) :
	    MZ_MAX(
		MIN_WAY * mz_box_breadth(reading->box), MIN_WINDING * direct);
	struct mz_error *err = reading->subject->err;
	struct mz_search flood;
	bool ok = mz_search_from(&flood, maze, mz_node_at(from), err);
	bool found = false;

	for (; ok && !found && (double)flood.distance < least;
	     ok = mz_search_advance(&flood, err))
		for (size_t i = 0; i < mz_level_size(&flood); i++)
			found |= mz_level_node(&flood, i) == mz_node_at(to);
	mz_search_free(&flood);
	return found;
}

/* Whether the reading may have made up these ends, or lost the true ones. A
 * picture's one green and one red dot may be in its walls, or outside. */
static bool
are_doubtful(
    const struct mz_reading *reading, const struct end *a, const struct end *b)
{
	const uint32_t *dots = reading->marks.dots;

	if ((a->reach == 0 && a->plainness < MIN_PLAINNESS) ||
	    (b->reach == 0 && b->plainness < MIN_PLAINNESS) ||
	    ((!mz_is_square(reading) || !a->is_gap) && dots[MZ_GREEN] == 1 &&
		dots[MZ_RED] == 1 && !are_green_and_red(a->hue, b->hue)))
		return true;
	if (a->is_gap && b->is_gap)
		return (!mz_is_square(reading) || reading->unexplained > 0) &&
		    !are_green_and_red(a->hue, b->hue) &&
		    has_short_way(reading, a->pos, b->pos);
	return a->is_gap != b->is_gap && !are_two_colors(a, b) &&
	    !(a->is_marked && b->is_marked) &&
	    (reading->gap_count > 1 || reading->has_covered_gap ||
		reading->score < MIN_ONE_GAP_SCORE);
}

static const char *
describe(const struct end *a, const struct end *b)
{
	if (are_two_colors(a, b))
		return NULL;
	if (a->is_gap && b->is_gap)
		return "the two gaps in the outer wall";
	if (!a->is_gap && !b->is_gap)
		return "the two marks";
	return a->reach > 0 && b->reach > 0 ?
	    "the one gap, and the room in the middle" :
	    "a mark, and a gap in the outer wall";
}

/* Opens an end. Of two colours, a dot that stands clear within a gap is the end
 * itself. */
static uint64_t
open_end(struct mz_reading *reading, const struct end *end, struct pair pair)
{
	const struct mz_ink *ink = &reading->subject->ink;
	const struct mz_point at =
	    mz_picture_middle(&reading->maze.picture, end->pos);

	if (end->is_gap && end->is_marked &&
	    (are_two_colors(pair.start, pair.goal) ||
		are_green_and_red(pair.start->hue, pair.goal->hue)) &&
	    mz_plane_under(&ink->any, at) <= ink->grain)
		return mz_node_at(end->mark);
	mz_grid_set(&reading->maze.grid, end->pos);
	return mz_node_at(end->pos);
}

void
mz_find_ends(struct mz_reading *reading)
{
	struct mz_maze *maze = &reading->maze;
	struct ends ends = { 0 };
	struct pair best = { 0 };

	mz_find_marks(reading);
	list_ends(reading, &ends);
	best = heaviest(reading, &ends, best);

	if (best.start == NULL ||
	    best.weight < heaviest(reading, &ends, best).weight + MIN_LEAD ||
	    are_doubtful(reading, best.start, best.goal))
		return;
	reading->ends = describe(best.start, best.goal);
	reading->start_hue = best.start->hue;
	reading->goal_hue = best.goal->hue;
	mz_maze_set_start(maze, open_end(reading, best.start, best));
	for (size_t i = 0; i < ends.count; i++)
		if (is_goal(&ends.items[i], best))
			mz_maze_add_goal(maze,
			    open_end(reading, &ends.items[i], best),
			    reading->subject->err);
}
