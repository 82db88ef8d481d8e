#include "render/draw.h"

#include <stdio.h>

#include "codec/helvetica.h"

/* These are shares of an arrow's length. */
#define HEAD_LENGTH 0.5
#define HEAD_RADIUS 0.32
#define SHAFT_RADIUS 0.09
#define CLEARANCE 0.25
#define LABEL_SIZE 0.8
#define KEY_RADIUS 0.5

/* In a figure with no arrows, a length of one is at least this part of it. */
#define KEY_UNITS_ACROSS 60

/* A font may be this much wider than Helvetica. */
#define WIDER 1.2

/* An end with an icon has a label too only if the user gave one. */
static bool
has_label(const struct mz_figure *figure, const struct mz_symbol *end)
{
	const bool is_usual = end->label == mz_start_symbol.label ||
	    end->label == mz_goal_symbol.label;

	return *end->label != '\0' && (end->place == NULL || !is_usual) &&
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
		    (half.x + HEAD_RADIUS * length + clearance / 2);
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
	/* Here x runs back from the tip, and y to the side. */
	static const struct mz_point edge[] = { { HEAD_LENGTH, HEAD_RADIUS },
		{ HEAD_LENGTH, SHAFT_RADIUS }, { 1, SHAFT_RADIUS },
		{ 1, -SHAFT_RADIUS }, { HEAD_LENGTH, -SHAFT_RADIUS },
		{ HEAD_LENGTH, -HEAD_RADIUS } };
	const double size = LABEL_SIZE * figure->arrow;
	struct mz_point back, side;
	struct mz_arrow arrow;

	if (!mz_find_arrow(figure, end, &arrow))
		return false;
	back = mz_along(arrow.tail, arrow.tip, -1);
	side = (struct mz_point){ -back.y, back.x };
	mz_path_use(path, (struct mz_pen){ .color = MZ_INK_COLOR });
	mz_path_move(path, arrow.tip);
	for (size_t i = 0; i < MZ_COUNT(edge); i++)
		mz_path_line(path,
		    mz_along(
			mz_along(arrow.tip, back, edge[i].x), side, edge[i].y));
	mz_path_end(path);
	arrow.label.y += 0.35 * size;
	if (arrow.half_label.y > 0)
		path->canvas->label(
		    path->canvas, arrow.label, size, mz_text_of(end->label));
	return true;
}

struct mz_extent
mz_extent_but_key(const struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	const bool has_mouths = graph != NULL && graph->wrap != MZ_NO_WRAP;
	const double reach = figure->inset ? HUGE_VAL : figure->arrow;
	const double least = figure->symbols.count > 0 ?
	    MZ_MIN(figure->corridor, reach) / 2 :
	    0.7 * figure->corridor;
	const double margin =
	    figure->arrow > 0 && !has_mouths ? least : mz_figure_margin(figure);
	const struct mz_point around = { margin, margin };
	const struct mz_point head = { HEAD_RADIUS * figure->arrow,
		HEAD_RADIUS * figure->arrow };
	struct mz_extent all = figure->walls;

	mz_extent_include(&all, figure->walls.min, around);
	mz_extent_include(&all, figure->walls.max, around);
	for (size_t i = 0; i < figure->symbols.count; i++) {
		const struct mz_symbol *end = &figure->symbols.items[i];
		struct mz_arrow arrow;

		if (!mz_is_end(end) || !mz_find_arrow(figure, end, &arrow))
			continue;
		if (end->place != NULL)
			mz_extent_include(&all, end->place->middle,
			    mz_along(end->place->half, head, 0.5));
		mz_extent_include(
		    &all, mz_towards(arrow.tail, arrow.tip, 0.1), head);
		mz_extent_include(
		    &all, mz_towards(arrow.tail, arrow.tip, 0.9), head);
		mz_extent_include(&all, arrow.label, arrow.half_label);
		mz_extent_include(
		    &all, mz_point_of(figure, end->pos, true), head);
	}
	return all;
}

/* The middle of a round maze has room for a disc to match the arrows. */
static double
disc_radius(const struct mz_figure *figure, const struct mz_symbol *end)
{
	const struct mz_graph *graph = figure->maze->graph;
	const bool is_hub = figure->arrow > 0 && graph != NULL &&
	    graph->ring_sizes != NULL && end->pos.y % graph->height == 0;

	return (is_hub ? 2 : 1) * mz_symbol_radius(figure, end);
}

/* Whether an end's disc would be too small for its label. */
static bool
is_unlettered(const struct mz_figure *figure, const struct mz_symbol *end)
{
	return end->place == NULL && *end->label != '\0' &&
	    mz_label_size(
		end, disc_radius(figure, end), figure->least_font_size) == 0;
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
			((mz_is_long_label(end->label) ||
			     is_unlettered(figure, end)) &&
			    !mz_gap_of_end(figure, end->pos, &gap))))
			return end;
	}
	return NULL;
}

/* The key explains the marks of links. An end inside the maze has no room for a
 * long label, which goes there too. */
static unsigned
list_key(struct mz_named_symbol *entries, const struct mz_figure *figure)
{
	static const enum mz_color colors[] = { MZ_START_COLOR, MZ_GOAL_COLOR };
	unsigned count = 0;

	for (size_t i = 0; i < MZ_COUNT(colors); i++) {
		const struct mz_symbol *end =
		    find_unnamed_end(figure, colors[i]);

		if (end != NULL)
			entries[count++] = (struct mz_named_symbol){ end,
				mz_text_of(end->label) };
	}
	return count +
	    mz_list_legend(
		entries + count, figure->maze, figure->legend, false);
}

/* The icon is drawn about `at`, at `scale` times the size that it has in its
 * place. */
static void
draw_icon(struct mz_path *path, const struct mz_icon_place *place,
    struct mz_point at, double scale)
{
	const struct mz_point size = { 2 * scale * place->half.x,
		2 * scale * place->half.y };

	mz_path_end(path);
	path->canvas->icon(
	    path->canvas, place->icon, mz_along(at, size, -0.5), size);
}

/* With no letter, a start is a ring and a goal is solid. */
static void
draw_bare_disc(struct mz_path *path, const struct mz_symbol *end,
    struct mz_point at, double radius)
{
	const double line = end->color == MZ_START_COLOR ? 0.4 * radius : 0;

	mz_path_use(path, (struct mz_pen){ MZ_INK_COLOR, line, line > 0 });
	mz_trace_shape(path, MZ_DISC, at, radius - line / 2);
}

/* A disc has the first character of its label. If the other end's label begins
 * the same, it also has the first character in which they differ. */
static void
draw_disc(struct mz_path *path, const struct mz_figure *figure,
    struct mz_symbol end, struct mz_point at, double radius)
{
	struct mz_text own = mz_text_of(end.label);
	struct mz_text other =
	    mz_text_of(end.color == MZ_START_COLOR ? figure->goal_label :
						     figure->start_label);
	const struct mz_text first = mz_text_characters(&own, 1);
	struct mz_text second = { "", 0 };
	bool is_alike = mz_text_equals(first, mz_text_characters(&other, 1));
	char initials[2 * MZ_MAX_COMPOSED_BYTES + 1];

	if (is_unlettered(figure, &end)) {
		draw_bare_disc(path, &end, at, radius);
		return;
	}
	while (is_alike && own.len + other.len > 0) {
		second = mz_text_characters(&own, 1);
		is_alike =
		    mz_text_equals(second, mz_text_characters(&other, 1));
	}
	snprintf(initials, sizeof initials, "%.*s%.*s", (int)first.len,
	    first.at, is_alike ? 0 : (int)second.len, second.at);
	end.label = initials;
	mz_draw_symbol(path, &end, at, radius, figure->least_font_size);
}

/* What is drawn next belongs to this symbol, or to none if it is NULL. */
static void
classify(struct mz_path *path, const struct mz_symbol *symbol)
{
	const char *class = NULL;

	if (symbol != NULL && mz_is_end(symbol))
		class = symbol->color == MZ_START_COLOR ? "start" : "goal";
	if (class != path->canvas->class)
		mz_path_end(path);
	path->canvas->class = class;
}

static void
draw_key_symbol(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *symbol, struct mz_point at, double radius)
{
	const struct mz_icon_place *place = symbol->place;

	classify(path, symbol);
	if (place != NULL)
		draw_icon(path, place, at,
		    radius / MZ_MAX(place->half.x, place->half.y));
	else if (mz_is_end(symbol))
		draw_disc(path, figure, *symbol, at, radius);
	else
		mz_draw_symbol(path, symbol, at, radius, 0);
	mz_path_end(path);
}

/* Draws the key, unless `path` is NULL, and returns the figure's extent with
 * it. It is to the scale of the arrows, or of those that there would be. */
static struct mz_extent
draw_key(struct mz_path *path, const struct mz_figure *figure)
{
	const double unit = figure->arrow > 0 ?
	    figure->arrow :
	    MZ_MAX(figure->corridor, (double)figure->width / KEY_UNITS_ACROSS);
	const double radius = KEY_RADIUS * unit, size = LABEL_SIZE * unit;
	const double space = CLEARANCE * unit, between = 5 * space;
	const double lead = 2 * radius + space;
	struct mz_named_symbol entries[2 + MZ_LEGEND_WORDS];
	const unsigned count = list_key(entries, figure);
	struct mz_extent all = mz_extent_but_key(figure);
	const double y = all.max.y + radius + (figure->arrow > 0 ? 0 : space);
	double x = (figure->walls.min.x + figure->walls.max.x + between) / 2;

	for (unsigned i = 0; i < count; i++)
		x -= (lead + between + label_width(entries[i].words, size)) / 2;
	for (unsigned i = 0; i < count; i++) {
		const double width = label_width(entries[i].words, size);
		const struct mz_point half = { (lead + width) / 2,
			radius + space };
		const struct mz_point words = { x + lead + width / 2,
			y + 0.35 * size };

		mz_extent_include(
		    &all, (struct mz_point){ x + half.x, y }, half);
		if (path != NULL) {
			draw_key_symbol(path, figure, entries[i].symbol,
			    (struct mz_point){ x + radius, y }, radius);
			path->canvas->label(
			    path->canvas, words, size, entries[i].words);
		}
		x += lead + width + between;
	}
	return all;
}

struct mz_extent
mz_figure_extent(const struct mz_figure *figure)
{
	return draw_key(NULL, figure);
}

/* An end that is too small to find beside the arrows gets a ring round it. */
static void
draw_end(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end, struct mz_point at)
{
	const struct mz_icon_place *place = end->place;
	double radius = disc_radius(figure, end);

	if (place != NULL) {
		radius = MZ_MAX(place->half.x, place->half.y);
		draw_icon(path, place, place->middle, 1);
	}
	if (mz_draw_arrow(path, figure, end))
		return;
	if (radius < figure->arrow / 4) {
		mz_path_use(path,
		    (struct mz_pen){ end->color, figure->arrow / 8, true });
		mz_trace_shape(path, MZ_DISC, at, figure->arrow / 2);
	}
	if (place == NULL)
		draw_disc(path, figure, *end, at, radius);
}

static void
draw_symbol(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *symbol)
{
	const double radius = mz_symbol_radius(figure, symbol);
	const struct mz_point at = mz_symbol_centre(figure, symbol, true);

	classify(path, symbol);
	if (mz_is_end(symbol))
		draw_end(path, figure, symbol, at);
	else
		mz_draw_symbol(
		    path, symbol, at, radius, figure->least_font_size);
}

void
mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	const struct mz_theme *theme = canvas->theme;
	const struct mz_symbols *symbols = &figure->symbols;
	struct mz_path path = { .canvas = canvas };

	if (theme != NULL && theme->floor != theme->ground && !figure->inset)
		mz_draw_floor(&path, figure);
	mz_draw_heat(&path, figure);
	mz_draw_walls(&path, figure);
	if (figure->route)
		mz_draw_route(&path, figure);
	for (enum mz_layer layer = 0; layer < MZ_LAYERS; layer++)
		for (size_t i = 0; i < symbols->count; i++)
			if (mz_layer_of(&symbols->items[i]) == layer)
				draw_symbol(&path, figure, &symbols->items[i]);
	draw_key(&path, figure);
	classify(&path, NULL);
	if (figure->maze->graph != NULL)
		mz_draw_links(&path, figure);
	mz_path_end(&path);
}
