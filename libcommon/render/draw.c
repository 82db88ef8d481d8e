#include "render/draw.h"

#include "maze/walk.h"
#include "render/rim.h"

/* Fills a row's positions from `from` up to column `end`. The rectangle runs
 * under its neighbours by `bleed`, so that no seam shows between them. */
static void
fill_run(struct mz_path *path, const struct mz_figure *figure,
    struct mz_pos from, uint32_t end, double bleed)
{
	const struct mz_point far =
	    mz_corner_of(figure, (struct mz_pos){ end, from.y + 1 });

	mz_path_box(path, mz_corner_of(figure, from),
	    (struct mz_point){ far.x + bleed, far.y + bleed });
}

static void
draw_heat_row(struct mz_path *path, const struct mz_figure *figure, uint32_t y)
{
	const uint32_t width = figure->maze->grid.width;
	const uint8_t *row = figure->heat + (size_t)y * width;
	uint32_t end = 0;

	for (uint32_t x = 0; x < width; x = end) {
		while (end < width && row[end] == row[x])
			end++;
		if (row[x] == 0)
			continue;
		mz_path_fill_with(path, MZ_HEAT_COLOR - 1U + row[x]);
		fill_run(path, figure, (struct mz_pos){ x, y }, end,
		    figure->corridor / 30.0);
	}
}

/* Covers the same area with one stroke, since that is what a style sheet
 * repaints. */
static void
stroke_run(struct mz_path *path, const struct mz_figure *figure,
    struct mz_pos from, uint32_t end, double bleed)
{
	const struct mz_point shift = { bleed / 2, bleed / 2 };
	const struct mz_point first =
	    mz_along(mz_centre_of(figure, from), shift, 1);
	const double length = (double)(end - from.x - 1) * figure->corridor;

	mz_path_move(path, first);
	mz_path_line(path,
	    (struct mz_point){
		first.x + MZ_MAX(length, MZ_DOT_LENGTH), first.y });
}

static void
fill_walls(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;
	const bool strokes = path->canvas->has_classes;
	const double bleed = figure->corridor / 50.0;

	mz_path_use(path,
	    (struct mz_pen){
		MZ_WALL_COLOR, strokes ? figure->corridor + bleed : 0, false });
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const struct mz_pos from = pos;

			while (pos.x < grid->width && !mz_grid_get(grid, pos))
				pos.x++;
			if (pos.x > from.x)
				(strokes ? stroke_run : fill_run)(
				    path, figure, from, pos.x, bleed);
		}
	}
}

static struct mz_pos
next_post(struct mz_pos pos, unsigned along)
{
	return mz_step(mz_step(pos, along), along);
}

/* A fitted rim is drawn apart, which leaves the walls between two cells. */
static bool
is_stroked(const struct mz_figure *figure, struct mz_pos side, unsigned along)
{
	const struct mz_grid *grid = &figure->maze->grid;

	return mz_shows_wall(grid, side) &&
	    (!figure->is_fitted ||
		(mz_grid_ways(grid, side) & mz_dirs_across(along)) ==
		    mz_dirs_across(along));
}

/* Goes along a row or column of posts, and makes one stroke of each straight
 * run of wall. */
static void
stroke_line(struct mz_path *path, const struct mz_figure *figure,
    struct mz_pos pos, unsigned along)
{
	const struct mz_grid *grid = &figure->maze->grid;

	for (; mz_grid_has(grid, pos); pos = next_post(pos, along)) {
		const struct mz_pos from = pos;

		while (is_stroked(figure, mz_step(pos, along), along))
			pos = next_post(pos, along);
		if (mz_pos_equals(from, pos))
			continue;
		mz_path_move(path, mz_centre_of(figure, from));
		mz_path_line(path, mz_centre_of(figure, pos));
	}
}

static void
stroke_walls(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;

	mz_path_use(path,
	    (struct mz_pen){ MZ_WALL_COLOR, figure->wall, figure->is_fitted });
	for (uint32_t y = 0; y < grid->height; y += 2)
		stroke_line(path, figure, (struct mz_pos){ 0, y }, MZ_EAST);
	for (uint32_t x = 0; x < grid->width; x += 2)
		stroke_line(path, figure, (struct mz_pos){ x, 0 }, MZ_SOUTH);
}

/* Continues the route to a corner, and draws a curve round it. */
static void
draw_bend(struct mz_path *path, const struct mz_figure *figure, uint64_t before,
    uint64_t corner, uint64_t after)
{
	const double share = figure->thin ? 0.7 : 0.5;
	const struct mz_point from = mz_centre_of(figure, mz_pos_of(before));
	const struct mz_point at = mz_centre_of(figure, mz_pos_of(corner));
	const struct mz_point to = mz_centre_of(figure, mz_pos_of(after));

	mz_path_allow_break(path);
	mz_path_line(path, mz_towards(at, from, share));
	mz_path_round_corner(path, at, mz_towards(at, to, share));
}

void
mz_draw_route(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_route *route = &figure->maze->route;
	struct mz_walk walk = mz_walk_from_start(figure->maze, route);
	uint64_t before = walk.node, last = walk.node;

	mz_path_use(path,
	    (struct mz_pen){ MZ_ROUTE_COLOR, mz_route_width(figure), true });
	if (figure->maze->graph != NULL) {
		mz_draw_cell_route(path, figure);
		return;
	}
	mz_path_move(path, mz_point_of(figure, mz_pos_of(walk.node), true));
	for (uint64_t step = 0; mz_walk_step(&walk); step++) {
		if (step > 0 &&
		    mz_route_side(route, step) !=
			mz_route_side(route, step - 1))
			draw_bend(path, figure, before, last, walk.node);
		before = last;
		last = walk.node;
	}
	mz_path_line(path, mz_point_of(figure, mz_pos_of(last), true));
}

/* Among thin walls, the floor runs under the posts and the inner walls too. */
void
mz_draw_floor(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;

	mz_path_fill_with(path, MZ_FLOOR_COLOR);
	for (struct mz_pos pos = { 0, 0 };
	     figure->thin ? mz_seek_cell(figure->maze, &pos) :
			    mz_grid_seek(grid, &pos);
	     pos.x++)
		if (figure->thin)
			mz_trace_cell(path, figure, pos);
		else
			fill_run(path, figure, pos, pos.x + 1,
			    figure->corridor / 30.0);
}

void
mz_draw_heat(struct mz_path *path, const struct mz_figure *figure)
{
	if (figure->heat == NULL || figure->inset)
		return;
	if (figure->maze->graph != NULL || figure->is_fitted)
		mz_draw_cell_heat(path, figure);
	else
		for (uint32_t y = 0; y < figure->maze->grid.height; y++)
			draw_heat_row(path, figure, y);
}

void
mz_draw_walls(struct mz_path *path, const struct mz_figure *figure)
{
	if (figure->inset)
		mz_draw_inset(path, figure);
	else if (figure->maze->graph != NULL)
		mz_draw_cell_walls(path, figure);
	else
		(figure->thin ? stroke_walls : fill_walls)(path, figure);
	if (figure->is_fitted)
		mz_draw_rim(path, figure);
}
