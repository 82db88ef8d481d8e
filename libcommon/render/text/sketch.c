/* A sketch's walls, stairs and route are drawn once, and then each character is
 * looked up with whatever stands in its cell. Points are in half blocks. */
#include "render/text/sketch.h"

#include <stdio.h>

#include "maze/moves.h"

#define MAX_POINTS (MZ_MAX_CORNERS * MZ_ARC_PIECES + 1)

/* An inset corridor's corners are this share of the way from the cell's to its
 * centre. */
#define INSET (1.0 / 3)

/* Rounding adds just under a half, so that a rounding error cannot decide a
 * tie. */
#define NUDGE 0.499

static size_t
index_of(const struct mz_sketch *sketch, struct mz_pos spot)
{
	return (size_t)MZ_MIN(spot.y, sketch->height - 1) * sketch->width +
	    MZ_MIN(spot.x, sketch->width - 1);
}

static struct mz_pos
half_block_at(struct mz_point point)
{
	return (struct mz_pos){ (uint32_t)(point.x + NUDGE),
		(uint32_t)(point.y + NUDGE) };
}

static struct mz_pos
character_at(struct mz_point point)
{
	const struct mz_pos half = half_block_at(point);

	return (struct mz_pos){ half.x, half.y / 2 };
}

/* Bits of `ink`. */
enum { INK_UPPER = 1, INK_LOWER = 2, INK_STAR = 4, INK_CENTRE = 8 };

/* The first draws in half blocks, and the others in characters. */
enum pen { HALF_BLOCKS, STARS, DOTS };

static inline void
plot(struct mz_sketch *sketch, struct mz_pos at, enum pen pen)
{
	const size_t index = index_of(sketch,
	    (struct mz_pos){ at.x, pen == HALF_BLOCKS ? at.y / 2 : at.y });

	if (pen == HALF_BLOCKS)
		sketch->ink[index] |= at.y % 2 == 0 ? INK_UPPER : INK_LOWER;
	else if (pen == STARS)
		sketch->ink[index] |= INK_STAR;
	else if (sketch->letters[index] == '\0')
		sketch->letters[index] = MZ_MARK_ROUTE;
}

/* Draws a line. It looks the same whichever end is given first. */
static void
trace(struct mz_sketch *sketch, struct mz_pos a, struct mz_pos b, enum pen pen)
{
	const uint32_t steps =
	    MZ_MAX(mz_abs_diff(a.x, b.x), mz_abs_diff(a.y, b.y));
	const struct mz_point from = { a.x, a.y }, to = { b.x, b.y };

	plot(sketch, a, pen);
	for (uint32_t step = 1; step <= steps; step++)
		plot(sketch,
		    half_block_at(mz_towards(from, to, (double)step / steps)),
		    pen);
}

static void
draw_wall(struct mz_sketch *sketch, struct mz_point from, struct mz_point to)
{
	trace(sketch, half_block_at(from), half_block_at(to), HALF_BLOCKS);
	trace(sketch, character_at(from), character_at(to), STARS);
}

static bool
is_inside(const struct mz_point *points, size_t count, struct mz_point point)
{
	bool inside = false;

	for (size_t i = 0; i + 1 < count; i++) {
		const struct mz_point a = points[i], b = points[i + 1];

		if ((a.y <= point.y) != (b.y <= point.y))
			inside ^= point.x <
			    a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
	}
	return inside;
}

/* Makes a cell the owner of the characters inside its outline. The last point
 * is the first again. */
static void
claim_characters(struct mz_sketch *sketch, const struct mz_point *points,
    size_t count, uint32_t slot)
{
	struct mz_extent box = { points[0], points[0] };
	struct mz_pos least, most;

	for (size_t i = 1; i < count; i++)
		mz_extent_include(&box, points[i], (struct mz_point){ 0, 0 });
	least = character_at(box.min);
	most = character_at(box.max);
	for (struct mz_pos spot = least; spot.y <= most.y; spot.y++) {
		for (spot.x = least.x; spot.x <= most.x; spot.x++) {
			const size_t index = index_of(sketch, spot);

			if (!(sketch->ink[index] & INK_CENTRE) &&
			    is_inside(points, count,
				(struct mz_point){
				    spot.x + 0.01, 2 * spot.y + 0.5 }))
				sketch->owners[index] = slot + 1;
		}
	}
}

/* An open side has two walls that run out to the cell's edge. So has a closed
 * side of a crossing, since the lower passage runs out there. */
static void
draw_inset_side(struct mz_sketch *sketch, struct mz_pos place,
    const struct mz_cell_outline *outline, unsigned edge)
{
	const struct mz_graph *graph = sketch->maze->graph;
	const struct mz_point from = outline->corners[edge],
			      to = mz_edge_end(outline, edge);
	const struct mz_point inner_from =
				  mz_towards(from, outline->centre, INSET),
			      inner_to = mz_towards(to, outline->centre, INSET);
	const bool is_open =
	    mz_open_sides(graph, place) >> outline->sides[edge] & 1;

	if (!is_open)
		draw_wall(sketch, inner_from, inner_to);
	if (is_open || mz_is_crossing(graph, place)) {
		draw_wall(sketch, inner_from, mz_towards(from, to, INSET / 2));
		draw_wall(sketch, inner_to, mz_towards(to, from, INSET / 2));
	}
}

static void
draw_cell(struct mz_sketch *sketch, struct mz_pos place)
{
	static const char stairs[] = { '\0', MZ_MARK_STAIRS_UP,
		MZ_MARK_STAIRS_DOWN, MZ_MARK_BOTH_STAIRS };
	const struct mz_graph *graph = sketch->maze->graph;
	struct mz_point points[MAX_POINTS];
	struct mz_cell_outline outline;
	size_t count = 1, middle;

	mz_plan_outline(&sketch->plan, place, &outline);
	points[0] = outline.corners[0];
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const size_t first = count;

		count += mz_flatten_edge(&outline, edge, points + count);
		if (graph->tiling->traits & MZ_HAS_CROSSINGS)
			draw_inset_side(sketch, place, &outline, edge);
		else if (mz_draws_wall(graph, place, outline.sides[edge]))
			for (size_t i = first; i < count; i++)
				draw_wall(sketch, points[i - 1], points[i]);
	}
	claim_characters(sketch, points, count, mz_slot_of(graph, place));
	middle = index_of(sketch, character_at(outline.centre));
	sketch->ink[middle] |= INK_CENTRE;
	sketch->owners[middle] = mz_slot_of(graph, place) + 1;
	sketch->letters[middle] =
	    stairs[mz_open_sides(graph, place) >> mz_side_up(graph)];
}

/* The word is in capitals, since a small o is the player's mark. */
static void
number_floors(struct mz_sketch *sketch)
{
	for (uint32_t floor = 0; floor < sketch->maze->graph->floors; floor++) {
		const struct mz_pos corner =
		    character_at(mz_floor_corner(&sketch->plan, floor));
		char words[24];
		const int length =
		    snprintf(words, sizeof words, "FLOOR %lu", floor + 1UL);

		memcpy(sketch->letters + index_of(sketch, corner), words,
		    MZ_MIN((size_t)length, sketch->width - corner.x));
	}
}

bool
mz_sketch_init(
    struct mz_sketch *sketch, const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;
	const struct mz_plan_spacing spacing = {
		.scale = graph->tiling->text_unit, .gap = { 6, 4 }, .label = 2
	};
	uint64_t area;

	*sketch = (struct mz_sketch){ .maze = maze,
		.plan = mz_plan_floors(graph, spacing) };
	sketch->plan.pitch.y += (double)((uint64_t)sketch->plan.pitch.y % 2);
	sketch->width = (uint32_t)sketch->plan.size.x + 1;
	sketch->height = 1 +
	    (uint32_t)(mz_floor_corner(&sketch->plan, graph->floors - 1).y +
		sketch->plan.floor_size.y) /
		2;
	area = (uint64_t)sketch->width * sketch->height;
	sketch->ink = mz_alloc(area, 1, err);
	sketch->letters = mz_alloc(area, 1, err);
	sketch->owners = mz_alloc(area, sizeof *sketch->owners, err);
	if (sketch->ink == NULL || sketch->letters == NULL ||
	    sketch->owners == NULL)
		return false;
	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++)
		draw_cell(sketch, place);
	if (graph->floors > 1)
		number_floors(sketch);
	return true;
}

void
mz_sketch_free(struct mz_sketch *sketch)
{
	mz_free(sketch->ink);
	mz_free(sketch->letters);
	mz_free(sketch->owners);
	*sketch = (struct mz_sketch){ 0 };
}

struct mz_pos
mz_spot_as_text(
    const struct mz_maze *maze, const struct mz_sketch *sketch, uint64_t node)
{
	if (sketch == NULL || maze->graph == NULL)
		return mz_pos_of(node);
	return character_at(mz_plan_centre(&sketch->plan, mz_pos_of(node)));
}

/* There is room for only the last letter of a link: to the right of stairs, or
 * in the mouth of a passage. */
static void
letter_link(struct mz_sketch *sketch, const struct mz_link *link, unsigned end)
{
	struct mz_cell_outline outline;
	struct mz_pos spot;

	mz_plan_outline(&sketch->plan, link->places[end], &outline);
	spot = character_at(link->is_stairs ?
		outline.centre :
		mz_side_midpoint_of(&outline, link->sides[end]).middle);
	spot.x += link->is_stairs;
	sketch->letters[index_of(sketch, spot)] =
	    link->label[strlen(link->label) - 1];
	sketch->ink[index_of(sketch, spot)] &= INK_CENTRE;
}

/* Under a bridge the route is hidden. */
static void
dot_to_side(struct mz_sketch *sketch, uint64_t node, unsigned side)
{
	const struct mz_graph *graph = sketch->maze->graph;
	struct mz_cell_outline outline;
	struct mz_pos door;

	if (side >= mz_side_up(graph))
		return;
	mz_plan_outline(&sketch->plan, mz_pos_of(node), &outline);
	door = character_at(mz_side_midpoint_of(&outline, side).middle);
	trace(sketch,
	    mz_is_under(graph, mz_pos_of(node)) ? door :
						  character_at(outline.centre),
	    door, DOTS);
}

void
mz_sketch_annotate(struct mz_sketch *sketch, bool with_route)
{
	const struct mz_maze *maze = sketch->maze;
	struct mz_move move = { .to = maze->start };

	for (struct mz_link link = { .graph = maze->graph };
	     mz_next_link(&link);)
		for (unsigned end = 0; end < 2; end++)
			letter_link(sketch, &link, end);
	for (uint64_t step = 0; with_route && step < maze->route.steps;
	     step++) {
		const unsigned side = mz_route_side(&maze->route, step);

		dot_to_side(sketch, move.to, side);
		mz_move_through(maze, move.to, side, &move);
		dot_to_side(sketch, move.to, move.back);
	}
}

/* Returns what the cell around a character shows, or a wall if it is in none.
 * What stands under a bridge shows through it. */
static enum mz_mark
mark_around(const struct mz_sketch_view *view, struct mz_pos spot)
{
	const struct mz_sketch *sketch = view->sketch;
	const struct mz_graph *graph = sketch->maze->graph;
	const uint32_t owner =
	    spot.x < sketch->width && spot.y < sketch->height ?
	    sketch->owners[(size_t)spot.y * sketch->width + spot.x] :
	    0;
	struct mz_pos place;
	enum mz_mark over, under;

	if (owner == 0)
		return MZ_MARK_WALL;
	place = mz_place_of(graph, owner - 1);
	over = view->mark(view->context, mz_node_at(place));
	if (!mz_is_crossing(graph, place) || over == MZ_MARK_PLAYER)
		return over;
	under = view->mark(view->context, mz_node_at(mz_under(graph, place)));
	if (mz_is_fog_mark(under) ||
	    (!mz_is_fog_mark(over) &&
		(under == MZ_MARK_WALL || under == MZ_MARK_FLOOR)))
		return over;
	return under == MZ_MARK_WALL ? MZ_MARK_FLOOR : under;
}

/* A wall shows if any cell beside it does. */
static bool
touches_clear_cell(const struct mz_sketch_view *view, struct mz_pos spot)
{
	bool touches_fog = false;

	for (uint32_t i = 0; i < 9; i++) {
		const enum mz_mark mark = mark_around(view,
		    (struct mz_pos){ spot.x + i % 3 - 1, spot.y + i / 3 - 1 });

		if (mark != MZ_MARK_WALL && !mz_is_fog_mark(mark))
			return true;
		touches_fog |= mz_is_fog_mark(mark);
	}
	return !touches_fog;
}

static enum mz_mark
wall_of(const struct mz_sketch_view *view, unsigned ink)
{
	static const enum mz_mark halves[] = { MZ_MARK_FLOOR,
		MZ_MARK_UPPER_WALL, MZ_MARK_LOWER_WALL, MZ_MARK_WHOLE_WALL };

	if (view->half_blocks)
		return halves[ink & (INK_UPPER | INK_LOWER)];
	return ink & INK_STAR ? MZ_MARK_WALL : MZ_MARK_FLOOR;
}

static bool
covers_middle(enum mz_mark mark)
{
	return mark != MZ_MARK_FLOOR && mark != MZ_MARK_WALL &&
	    !mz_is_fog_mark(mark);
}

/* Returns the stairs in the middle of a cell if a mark stands on them, or else
 * 0. */
static char
covered_stairs(const struct mz_sketch_view *view, struct mz_pos spot)
{
	const struct mz_sketch *sketch = view->sketch;
	const size_t index = (size_t)spot.y * sketch->width + spot.x;
	const char letter =
	    spot.x < sketch->width ? sketch->letters[index] : '\0';

	if (letter != MZ_MARK_STAIRS_UP && letter != MZ_MARK_STAIRS_DOWN &&
	    letter != MZ_MARK_BOTH_STAIRS)
		return '\0';
	return covers_middle(mark_around(view, spot)) ? letter : '\0';
}

/* Stairs that a mark stands on show to the right of it, even over a wall. */
static char
mark_at(const struct mz_sketch_view *view, struct mz_pos spot)
{
	const struct mz_sketch *sketch = view->sketch;
	const size_t index = (size_t)spot.y * sketch->width + spot.x;
	const enum mz_mark wall = wall_of(view, sketch->ink[index]);
	const enum mz_mark mark = mark_around(view, spot);
	const bool is_middle = sketch->ink[index] & INK_CENTRE;
	const char stairs =
	    covered_stairs(view, (struct mz_pos){ spot.x - 1, spot.y });

	if (stairs != '\0' && !is_middle)
		return stairs;
	if (wall != MZ_MARK_FLOOR && !is_middle) {
		if (touches_clear_cell(view, spot))
			return (char)wall;
		return (char)(mz_is_fog_mark(mark) ? mark : MZ_MARK_LIGHT_FOG);
	}
	if (mz_is_fog_mark(mark) || (is_middle && covers_middle(mark)))
		return (char)mark;
	return sketch->letters[index] != '\0' ? sketch->letters[index] :
						(char)MZ_MARK_FLOOR;
}

void
mz_sketch_marks(const struct mz_sketch_view *view, struct mz_pos first,
    uint32_t count, char *marks)
{
	for (uint32_t i = 0; i < count; i++)
		marks[i] =
		    mark_at(view, (struct mz_pos){ first.x + i, first.y });
}

void
mz_sketch_heat(const struct mz_sketch_view *view, uint32_t y,
    const uint8_t *heat, bool only_middles, uint8_t *row)
{
	const struct mz_sketch *sketch = view->sketch;

	for (size_t x = 0, index = (size_t)y * sketch->width; x < sketch->width;
	     x++, index++) {
		const bool is_shown = sketch->ink[index] & INK_CENTRE ||
		    (!only_middles &&
			wall_of(view, sketch->ink[index]) == MZ_MARK_FLOOR);

		row[x] = is_shown && sketch->owners[index] > 0 ?
		    heat[sketch->owners[index] - 1] :
		    0;
	}
}
