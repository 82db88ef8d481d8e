#include "render/draw.h"

#include <stdio.h>

#include "maze/walk.h"
#include "render/arrows.h"

/* Fills a row's positions from `from` up to column `end`. The rectangle runs
 * under its neighbours by `bleed`, so that no seam shows between them. */
static void
fill_run(struct mz_path *path, const struct mz_figure *figure,
    struct mz_pos from, uint32_t end, double bleed)
{
	const double left = (double)mz_edge(figure, from.x);
	const double top = (double)mz_edge(figure, from.y);
	const double right = (double)mz_edge(figure, end) + bleed;
	const double bottom = (double)mz_edge(figure, from.y + 1) + bleed;

	mz_path_move(path, (struct mz_point){ left, top });
	mz_path_line(path, (struct mz_point){ right, top });
	mz_path_line(path, (struct mz_point){ right, bottom });
	mz_path_line(path, (struct mz_point){ left, bottom });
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

static void
fill_walls(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;

	mz_path_fill_with(path, MZ_BLACK);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const struct mz_pos from = pos;

			while (pos.x < grid->width && !mz_grid_get(grid, pos))
				pos.x++;
			if (pos.x > from.x)
				fill_run(path, figure, from, pos.x,
				    figure->corridor / 50.0);
		}
	}
}

static struct mz_pos
next_post(struct mz_pos pos, unsigned along)
{
	return mz_step(mz_step(pos, along), along);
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

		while (mz_shows_wall(grid, mz_step(pos, along)))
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

	mz_path_use(path, (struct mz_pen){ MZ_BLACK, figure->wall, false });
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

static void
draw_route(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_route *route = &figure->maze->route;
	struct mz_walk walk = mz_walk_from_start(figure->maze, route);
	uint64_t before = walk.node, last = walk.node;

	mz_path_use(path,
	    (struct mz_pen){ MZ_ROUTE_COLOR, mz_route_width(figure), true });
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
	char initials[2 * 4 + 1];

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

static void
draw_key(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_figure_key key = mz_key_of_figure(figure);

	for (size_t i = 0; i < key.count; i++) {
		const struct mz_key_entry *entry = &key.entries[i];
		const struct mz_symbol *symbol = entry->named.symbol;

		if (mz_is_end(symbol))
			draw_disc(
			    path, figure, *symbol, entry->symbol, key.radius);
		else
			mz_draw_symbol(
			    path, symbol, entry->symbol, key.radius, 0);
		mz_path_end(path);
		path->canvas->label(path->canvas, entry->words, key.font_size,
		    entry->named.words);
	}
}

/* The middle of a round maze has room for a disc to match the arrows. */
static bool
is_at_hub(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	const struct mz_graph *graph = figure->maze->graph;

	return figure->arrow > 0 && mz_is_end(symbol) && graph != NULL &&
	    graph->ring_sizes != NULL && symbol->pos.y % graph->height == 0;
}

/* In a figure with arrows, an end inside the maze that is too small to find
 * gets a ring round it. */
static void
draw_symbol(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *symbol)
{
	const double radius = mz_symbol_radius(figure, symbol) *
	    (is_at_hub(figure, symbol) ? 2 : 1);
	const struct mz_point at = mz_symbol_centre(figure, symbol, true);

	if (mz_is_end(symbol) && mz_draw_arrow(path, figure, symbol))
		return;
	if (mz_is_end(symbol) && radius < figure->arrow / 4) {
		mz_path_use(path,
		    (struct mz_pen){ symbol->color, figure->arrow / 8, true });
		mz_trace_shape(path, MZ_DISC, at, figure->arrow / 2);
	}
	if (mz_is_end(symbol))
		draw_disc(path, figure, *symbol, at, radius);
	else
		mz_draw_symbol(
		    path, symbol, at, radius, figure->least_font_size);
}

static void
draw_symbols(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_symbols *symbols = &figure->symbols;

	for (enum mz_layer layer = 0; layer < MZ_LAYERS; layer++)
		for (size_t i = 0; i < symbols->count; i++)
			if (mz_layer_of(&symbols->items[i]) == layer)
				draw_symbol(path, figure, &symbols->items[i]);
}

static void
draw_walls_and_heat(struct mz_path *path, const struct mz_figure *figure)
{
	if (figure->inset) {
		mz_draw_inset(path, figure);
	} else if (figure->maze->graph != NULL) {
		if (figure->heat != NULL)
			mz_draw_cell_heat(path, figure);
		mz_draw_cell_walls(path, figure);
	} else {
		for (uint32_t y = 0;
		     figure->heat != NULL && y < figure->maze->grid.height; y++)
			draw_heat_row(path, figure, y);
		(figure->thin ? stroke_walls : fill_walls)(path, figure);
	}
}

void
mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	const bool has_graph = figure->maze->graph != NULL;
	struct mz_path path = { .canvas = canvas };

	draw_walls_and_heat(&path, figure);
	if (figure->route)
		(has_graph ? mz_draw_cell_route : draw_route)(&path, figure);
	draw_symbols(&path, figure);
	draw_key(&path, figure);
	if (has_graph)
		mz_draw_links(&path, figure);
	mz_path_end(&path);
}
