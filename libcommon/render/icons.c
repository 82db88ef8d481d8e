/* Finds room for the icons of a figure's ends. The figure is first painted on a
 * coarse map, so one search serves every grid and every shape. */
#include "codec/helvetica.h"
#include "render/draw.h"
#include "render/image/pixel_canvas.h"

/* An icon spans two cells, or else the figure's width divided by this. */
#define ICONS_ACROSS 7

/* That is this many pixels of the map, which reaches three icons past the
 * figure. */
#define ICON_PIXELS 48.0
#define MAP_MARGIN (3 * ICON_PIXELS)
#define ARROW_GAP 3 /* pixels between an icon and its arrow */

/* An icon with no room is moved out or aside by NUDGE of its size at a time,
 * and then shrunk, until it is half as wide as a cell. */
#define NUDGE 0.2
#define STEPS_OUT 4U
#define SHRINKAGE 0.85

struct map {
	struct mz_stroker stroker;
	struct mz_grid taken;
};

static void
take_run(void *target, struct mz_pixel_run run)
{
	const struct map *map = target;

	mz_row_fill(mz_grid_row(&map->taken, run.y), run.x, run.length);
}

static void
take_box(struct mz_canvas *canvas, struct mz_point middle, struct mz_point half)
{
	struct mz_path path = { .canvas = canvas };

	mz_path_box(
	    &path, mz_along(middle, half, -1), mz_along(middle, half, 1));
	mz_path_end(&path);
}

static void
take_label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	take_box(canvas, (struct mz_point){ at.x, at.y - size / 3 },
	    (struct mz_point){
		0.6 * size * mz_helvetica_width(text), size / 2 });
}

/* Whether a box is clear, with a pixel to spare all round. */
static bool
is_free(const struct map *map, struct mz_point middle, struct mz_point half)
{
	const struct mz_stroker *view = &map->stroker;
	const struct mz_point min =
	    mz_along(view->origin, mz_along(middle, half, -1), view->scale);
	const struct mz_point max = mz_along(min, half, 2 * view->scale);

	for (uint32_t y = (uint32_t)MZ_MAX(min.y - 1, 0); y < max.y + 1; y++)
		for (uint32_t x = (uint32_t)MZ_MAX(min.x - 1, 0); x < max.x + 1;
		     x++)
			if (mz_grid_get(&map->taken, (struct mz_pos){ x, y }))
				return false;
	return true;
}

static void
resize(struct mz_icon_place *place, double longer_side)
{
	const struct mz_icon *icon = place->icon;
	const double scale =
	    longer_side / 2 / MZ_MAX(icon->width, icon->height);

	place->half =
	    (struct mz_point){ scale * icon->width, scale * icon->height };
}

/* Unless the cell is square, the icon keeps to the circle inside its walls. */
static void
fit_in_cell(const struct mz_figure *figure, const struct mz_symbol *end)
{
	const struct mz_graph *graph = figure->maze->graph;
	struct mz_icon_place *place = end->place;
	struct mz_cell_outline cell = { 0 };
	double side = graph != NULL ? HUGE_VAL : figure->corridor;

	if (graph != NULL)
		mz_plan_outline(&figure->plan, end->pos, &cell);
	for (unsigned i = 0; i < cell.count; i++) {
		const struct mz_point wall =
		    mz_side_midpoint_of(&cell, cell.sides[i]).middle;

		side =
		    MZ_MIN(side, 2 * mz_span(cell.centre, wall) - figure->wall);
	}
	if (figure->inset)
		side = MZ_MIN(
		    side, mz_inset_width(figure) - mz_inset_wall(figure));
	resize(place, 2);
	if (graph != NULL && !(graph->tiling->traits & MZ_HAS_SQUARES))
		side /= sqrt(mz_dot(place->half, place->half));
	resize(place, 0.95 * MZ_MAX(side, 1));
	place->middle = mz_point_of(figure, end->pos, false);
	place->arrow = 0;
}

static bool
stand_by_arrow(const struct map *map, const struct mz_arrow *arrow,
    struct mz_icon_place *place, double size)
{
	static const double asides[] = { 0, 1, -1, 2, -2 };
	const struct mz_point out = arrow->outwards, across = { -out.y, out.x };

	resize(place, size);
	for (unsigned i = 0; i < STEPS_OUT * MZ_COUNT(asides); i++) {
		const double space = ARROW_GAP / map->stroker.scale +
		    i % STEPS_OUT * NUDGE * size;

		place->middle =
		    mz_along(mz_beside(arrow->outer, place->half, out, space),
			across, asides[i / STEPS_OUT] * NUDGE * size);
		if (is_free(map, place->middle, place->half))
			return true;
	}
	return false;
}

/* A label is level with its icon, or else over or under it. It takes least of
 * the page if it is on the side towards the middle. */
static void
place_label(const struct map *map, const struct mz_figure *figure,
    const struct mz_symbol *end, struct mz_point way)
{
	const struct mz_point middle =
	    mz_towards(figure->walls.min, figure->walls.max, 0.5);
	const bool is_upright = fabs(way.y) > 0.4;
	const struct mz_point out = { is_upright ? 0 : copysign(1, way.x),
		is_upright ? copysign(1, way.y) : 0 };
	const struct mz_point left = { out.y, -out.x };
	const double sign =
	    mz_dot(left, middle) > mz_dot(left, end->place->middle) ? 1 : -1;
	const struct mz_point in = { sign * left.x, sign * left.y };
	const struct mz_point ways[] = { in, { -in.x, -in.y }, out, { 0, 0 } };
	struct mz_arrow arrow;

	for (size_t i = 0; i < MZ_COUNT(ways); i++) {
		end->place->label_way = ways[i];
		if (mz_find_arrow(figure, end, &arrow) &&
		    is_free(map, arrow.label, arrow.half_label))
			return;
	}
}

static void
place_icon(struct map *map, const struct mz_figure *figure,
    const struct mz_symbol *end)
{
	struct mz_path path = { .canvas = &map->stroker.canvas };
	double size = ICON_PIXELS / map->stroker.scale;
	struct mz_arrow arrow;
	bool has_room = mz_find_arrow(figure, end, &arrow);

	while (has_room && !stand_by_arrow(map, &arrow, end->place, size)) {
		size *= SHRINKAGE;
		has_room = size > figure->corridor / 2.0;
	}
	if (!has_room) {
		fit_in_cell(figure, end);
		return;
	}
	take_box(path.canvas, end->place->middle, end->place->half);
	place_label(map, figure, end, arrow.outwards);
	mz_draw_arrow(&path, figure, end);
}

/* An icon does not dwarf a small or a flat maze. The last bound keeps the map
 * of a very long one small. */
static double
usual_size(const struct mz_figure *figure, double pitch)
{
	const struct mz_point size =
	    mz_along(figure->walls.max, figure->walls.min, -1);
	const double wanted =
	    MZ_MAX(2 * pitch, MZ_MIN(size.x / ICONS_ACROSS, size.y / 2));
	const double longest = MZ_MAX(size.x, size.y);

	return MZ_MAX(MZ_MIN(wanted, longest / 5), longest / 100);
}

/* Every arrow is painted first, so that no icon hides a later one. */
static void
paint_map(struct map *map, const struct mz_figure *figure)
{
	struct mz_path path = { .canvas = &map->stroker.canvas };

	path.canvas->label = take_label;
	mz_draw_floor(&path, figure);
	mz_draw_walls(&path, figure);
	if (figure->maze->graph != NULL)
		mz_draw_links(&path, figure);
	for (size_t i = 0; i < figure->symbols.count; i++)
		if (mz_is_end(&figure->symbols.items[i]))
			mz_draw_arrow(&path, figure, &figure->symbols.items[i]);
	mz_path_end(&path);
}

/* An arrow is long enough for the route to stop short of the icon. */
static bool
hand_out_icons(struct mz_figure *figure, const struct mz_theme *theme,
    double pitch, struct mz_error *err)
{
	struct mz_icon_place *next =
	    mz_alloc(mz_end_count(figure->maze), sizeof *next, err);

	figure->symbols.places = next;
	if (figure->arrow == 0)
		figure->arrow = mz_usual_arrow(figure);
	for (size_t i = 0; next != NULL && i < figure->symbols.count; i++) {
		struct mz_symbol *end = &figure->symbols.items[i];
		const struct mz_icon *icon =
		    &theme->icons[end->color == MZ_GOAL_COLOR];

		if (!mz_is_end(end) || icon->rgba == NULL)
			continue;
		*next = (struct mz_icon_place){ icon,
			.arrow = MZ_MAX(figure->arrow, 0.6 * pitch) };
		end->place = next++;
	}
	return next != NULL;
}

bool
mz_place_icons(struct mz_figure *figure, const struct mz_theme *theme,
    struct mz_error *err)
{
	const double pitch = figure->corridor + figure->wall;
	const double scale = ICON_PIXELS / usual_size(figure, pitch);
	const struct mz_point margin = { MAP_MARGIN, MAP_MARGIN };
	const struct mz_point size = mz_along(mz_along(margin, margin, 1),
	    mz_along(figure->walls.max, figure->walls.min, -1), scale);
	struct map map = { .stroker = mz_stroker_for(take_run) };

	if (!mz_has_icons(theme) || mz_end_count(figure->maze) == 0)
		return true;
	map.stroker.origin = mz_along(margin, figure->walls.min, -scale);
	map.stroker.scale = scale;
	if (hand_out_icons(figure, theme, pitch, err) &&
	    mz_grid_init(&map.taken, (uint32_t)size.x, (uint32_t)size.y, err) &&
	    mz_rasterizer_init(&map.stroker.rasterizer, map.taken.width,
		map.taken.height, MZ_IMAGE_SCANLINES, err)) {
		paint_map(&map, figure);
		for (size_t i = 0; i < figure->symbols.count; i++)
			if (figure->symbols.items[i].place != NULL)
				place_icon(
				    &map, figure, &figure->symbols.items[i]);
	}
	mz_rasterizer_free(&map.stroker.rasterizer);
	mz_grid_free(&map.taken);
	return err->status == MZ_OK;
}
