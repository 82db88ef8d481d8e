#include "render/arrows.h"

#include "codec/helvetica.h"

/* These are shares of an arrow's length. */
#define HEAD_LENGTH 0.5
#define HEAD_HALF_WIDTH 0.32
#define SHAFT_HALF_WIDTH 0.09
#define CLEARANCE 0.25
#define LABEL_SIZE 0.8
#define KEY_RADIUS 0.5

/* In a figure with no arrows, a length of one is at least this part of it. */
#define KEY_UNITS_ACROSS 60

/* A font may be this much wider than Helvetica. */
#define WIDER 1.2

static bool
has_label(const struct mz_figure *figure, const struct mz_symbol *end)
{
	return *end->label != '\0' &&
	    (end->place == NULL || mz_has_own_label(end)) &&
	    LABEL_SIZE * figure->arrow >= figure->least_font_size;
}

/* Whether an end has an icon, with no room for a label beside it. */
static bool
is_label_adrift(const struct mz_symbol *end)
{
	return end->place != NULL &&
	    mz_dot(end->place->label_way, end->place->label_way) == 0;
}

static double
label_width(struct mz_text label, double size)
{
	return WIDER * size * mz_helvetica_width(label);
}

/* Returns how far an inset corridor sticks out past the edge of its cell. */
static double
stub_length(const struct mz_figure *figure)
{
	return figure->inset ? mz_inset_width(figure) / 2 : 0;
}

/* Returns whether the gap is in the top or bottom row of a maze that has rows.
 * If so, *y is the height for a label just outside the walls there. */
static bool
find_label_row(const struct mz_figure *figure, struct mz_point gap, double *y)
{
	const struct mz_graph *graph = figure->maze->graph;
	const double near = figure->thin ? figure->corridor + figure->wall :
					   figure->corridor / 2.0;
	const double clear =
	    (CLEARANCE + 0.5) * figure->arrow + stub_length(figure);
	const bool is_at_top = gap.y < figure->walls.min.y + near;

	*y = is_at_top ? figure->walls.min.y - clear :
			 figure->walls.max.y + clear;
	if (graph != NULL && graph->ring_sizes != NULL)
		return false;
	return is_at_top || gap.y > figure->walls.max.y - near;
}

struct mz_point
mz_beside(struct mz_point from, struct mz_point half, struct mz_point way,
    double space)
{
	return mz_along(
	    from, way, space + half.x * fabs(way.x) + half.y * fabs(way.y));
}

/* The label is by the icon, or else beyond the arrow. Where it can, it goes
 * beside the arrow, towards the middle, which takes less of the page. */
bool
mz_find_arrow(const struct mz_figure *figure, const struct mz_symbol *end,
    struct mz_arrow *arrow)
{
	const struct mz_icon_place *place = end->place;
	const double length = place != NULL ? place->arrow : figure->arrow;
	const double clearance = CLEARANCE * length;
	const double size = has_label(figure, end) && !is_label_adrift(end) ?
	    LABEL_SIZE * figure->arrow :
	    0;
	const struct mz_point half = {
		label_width(mz_text_of(end->label), size) / 2, size / 2
	};
	const bool leads_in = end->color == MZ_START_COLOR;
	struct mz_side_midpoint gap;
	struct mz_point near, far;
	double row;

	if (length <= 0 || !mz_gap_of_end(figure, end->pos, &gap))
		return false;
	near = mz_along(gap.middle, gap.inward,
	    -clearance - stub_length(figure) -
		figure->wall * figure->thin / 2.0);
	far = mz_along(near, gap.inward, -length);
	*arrow = (struct mz_arrow){ .tail = leads_in ? far : near,
		.tip = leads_in ? near : far,
		.outer = far,
		.outwards = { -gap.inward.x, -gap.inward.y },
		.half_label = half };
	if (place != NULL) {
		arrow->label =
		    mz_beside(place->middle, mz_along(place->half, half, 1),
			place->label_way, clearance);
	} else if (find_label_row(figure, gap.middle, &row)) {
		arrow->label = (struct mz_point){ (near.x + far.x) / 2, row };
		arrow->label.x +=
		    (2 * gap.middle.x < (double)figure->width ? 1 : -1) *
		    (half.x + HEAD_HALF_WIDTH * length + clearance / 2);
	} else {
		arrow->label =
		    mz_beside(far, half, arrow->outwards, clearance / 2);
	}
	return true;
}

bool
mz_draw_arrow(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end)
{
	/* For each point, x is its distance back from the tip and y its
	 * distance to the side. */
	static const struct mz_point outline[] = {
		{ HEAD_LENGTH, HEAD_HALF_WIDTH },
		{ HEAD_LENGTH, SHAFT_HALF_WIDTH },
		{ 1, SHAFT_HALF_WIDTH },
		{ 1, -SHAFT_HALF_WIDTH },
		{ HEAD_LENGTH, -SHAFT_HALF_WIDTH },
		{ HEAD_LENGTH, -HEAD_HALF_WIDTH },
	};
	const double size = LABEL_SIZE * figure->arrow;
	struct mz_point back, side;
	struct mz_arrow arrow;

	if (!mz_find_arrow(figure, end, &arrow))
		return false;
	back = mz_along(arrow.tail, arrow.tip, -1);
	side = (struct mz_point){ -back.y, back.x };
	mz_path_use(path, (struct mz_pen){ .color = MZ_INK_COLOR });
	mz_path_move(path, arrow.tip);
	for (size_t i = 0; i < MZ_COUNT(outline); i++)
		mz_path_line(path,
		    mz_along(mz_along(arrow.tip, back, outline[i].x), side,
			outline[i].y));
	mz_path_end(path);
	arrow.label.y += 0.35 * size;
	if (arrow.half_label.y > 0)
		path->canvas->label(
		    path->canvas, arrow.label, size, mz_text_of(end->label));
	return true;
}

static struct mz_extent
extent_with_arrows(const struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	const bool has_mouths = graph != NULL && graph->wrap != MZ_NO_WRAP;
	const double reach = figure->inset ?
	    figure->corridor :
	    MZ_MIN(figure->corridor, figure->arrow);
	const double margin = figure->arrow > 0 && !has_mouths ?
	    (figure->symbols.count > 0 ? reach / 2 : 0.7 * figure->corridor) :
	    mz_figure_margin(figure);
	const struct mz_point around = { margin, margin };
	const struct mz_point head = { HEAD_HALF_WIDTH * figure->arrow,
		HEAD_HALF_WIDTH * figure->arrow };
	struct mz_extent extent = figure->walls;

	mz_extent_include(&extent, figure->walls.min, around);
	mz_extent_include(&extent, figure->walls.max, around);
	for (size_t i = 0; i < figure->symbols.count; i++) {
		const struct mz_symbol *symbol = &figure->symbols.items[i];
		struct mz_arrow arrow;

		if (!mz_is_end(symbol) ||
		    !mz_find_arrow(figure, symbol, &arrow))
			continue;
		if (symbol->place != NULL)
			mz_extent_include(&extent, symbol->place->middle,
			    mz_along(symbol->place->half, head, 0.5));
		mz_extent_include(
		    &extent, mz_towards(arrow.tail, arrow.tip, 0.1), head);
		mz_extent_include(
		    &extent, mz_towards(arrow.tail, arrow.tip, 0.9), head);
		mz_extent_include(&extent, arrow.label, arrow.half_label);
		mz_extent_include(
		    &extent, mz_point_of(figure, symbol->pos, true), head);
	}
	return extent;
}

/* Finds an end of this colour whose label has no room where it stands. */
static const struct mz_symbol *
find_unnamed_end(const struct mz_figure *figure, enum mz_color color)
{
	for (size_t i = 0; figure->arrow > 0 && i < figure->symbols.count;
	     i++) {
		const struct mz_symbol *end = &figure->symbols.items[i];
		struct mz_side_midpoint gap;

		if (end->color == color && has_label(figure, end) &&
		    (is_label_adrift(end) ||
			(mz_is_long_label(end->label) &&
			    !mz_gap_of_end(figure, end->pos, &gap))))
			return end;
	}
	return NULL;
}

static void
list_entries(struct mz_figure_key *key, const struct mz_figure *figure)
{
	const struct mz_symbol *const ends[] = { find_unnamed_end(
						     figure, MZ_START_COLOR),
		find_unnamed_end(figure, MZ_GOAL_COLOR) };
	struct mz_named_symbol links[MZ_LEGEND_WORDS];
	const unsigned count =
	    mz_list_legend(links, figure->maze, figure->legend, false);

	for (size_t i = 0; i < MZ_COUNT(ends); i++)
		if (ends[i] != NULL)
			key->entries[key->count++].named =
			    (struct mz_named_symbol){ ends[i],
				    mz_text_of(ends[i]->label) };
	for (unsigned i = 0; i < count; i++)
		key->entries[key->count++].named = links[i];
}

/* The key is to the scale of the arrows, or of those that there would be. */
struct mz_figure_key
mz_key_of_figure(const struct mz_figure *figure)
{
	const double unit = figure->arrow > 0 ?
	    figure->arrow :
	    MZ_MAX(figure->corridor, (double)figure->width / KEY_UNITS_ACROSS);
	const double space = CLEARANCE * unit, between = 5 * space;
	const double lead = 2 * KEY_RADIUS * unit + space;
	struct mz_figure_key key = { .radius = KEY_RADIUS * unit,
		.font_size = LABEL_SIZE * unit,
		.without = extent_with_arrows(figure) };
	struct mz_point at = {
		(figure->walls.min.x + figure->walls.max.x + between) / 2,
		key.without.max.y + key.radius + (figure->arrow > 0 ? 0 : space)
	};

	key.extent = key.without;
	list_entries(&key, figure);
	for (size_t i = 0; i < key.count; i++)
		at.x -= (lead + between +
			    label_width(
				key.entries[i].named.words, key.font_size)) /
		    2;
	for (size_t i = 0; i < key.count; i++) {
		struct mz_key_entry *entry = &key.entries[i];
		const double width =
		    label_width(entry->named.words, key.font_size);
		const struct mz_point half = { (lead + width) / 2,
			key.radius + space };

		entry->symbol = (struct mz_point){ at.x + key.radius, at.y };
		entry->words = (struct mz_point){ at.x + lead + width / 2,
			at.y + 0.35 * key.font_size };
		mz_extent_include(&key.extent,
		    (struct mz_point){ at.x + half.x, at.y }, half);
		at.x += lead + width + between;
	}
	return key;
}

struct mz_extent
mz_figure_extent(const struct mz_figure *figure)
{
	return mz_key_of_figure(figure).extent;
}
