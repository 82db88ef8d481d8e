/* Spells a sketch's characters, with whatever stands in its cells. */
#include "render/text/sketch.h"

static bool
is_fog(enum mz_mark mark)
{
	return mark == MZ_MARK_LIGHT_FOG || mark == MZ_MARK_THICK_FOG;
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
	if (is_fog(under) ||
	    (!is_fog(over) &&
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

		if (mark != MZ_MARK_WALL && !is_fog(mark))
			return true;
		touches_fog |= is_fog(mark);
	}
	return !touches_fog;
}

static enum mz_mark
wall_of(const struct mz_sketch_view *view, unsigned ink)
{
	static const enum mz_mark halves[] = { MZ_MARK_FLOOR,
		MZ_MARK_UPPER_WALL, MZ_MARK_LOWER_WALL, MZ_MARK_WHOLE_WALL };

	if (view->half_blocks)
		return halves[ink & (MZ_INK_UPPER | MZ_INK_LOWER)];
	return ink & MZ_INK_STAR ? MZ_MARK_WALL : MZ_MARK_FLOOR;
}

static bool
covers_middle(enum mz_mark mark)
{
	return mark != MZ_MARK_FLOOR && mark != MZ_MARK_WALL && !is_fog(mark);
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
	const bool is_middle = sketch->ink[index] & MZ_INK_CENTRE;
	const char stairs =
	    covered_stairs(view, (struct mz_pos){ spot.x - 1, spot.y });

	if (stairs != '\0' && !is_middle)
		return stairs;
	if (wall != MZ_MARK_FLOOR && !is_middle) {
		if (touches_clear_cell(view, spot))
			return (char)wall;
		return (char)(is_fog(mark) ? mark : MZ_MARK_LIGHT_FOG);
	}
	if (is_fog(mark) || (is_middle && covers_middle(mark)))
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
		const bool is_shown = sketch->ink[index] & MZ_INK_CENTRE ||
		    (!only_middles &&
			wall_of(view, sketch->ink[index]) == MZ_MARK_FLOOR);

		row[x] = is_shown && sketch->owners[index] > 0 ?
		    heat[sketch->owners[index] - 1] :
		    0;
	}
}
