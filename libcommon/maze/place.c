#include "maze/place.h"

#include "base/number.h"
#include "maze/geometry.h"

const struct mz_place_name mz_place_names[] = {
	{ "top-left", "nearest that corner", MZ_TOP_LEFT },
	{ "top-right", "nearest that corner", MZ_TOP_RIGHT },
	{ "bottom-left", "nearest that corner", MZ_BOTTOM_LEFT },
	{ "bottom-right", "nearest that corner", MZ_BOTTOM_RIGHT },
	{ "left", "the middle of that side", MZ_LEFT },
	{ "right", "the middle of that side", MZ_RIGHT },
	{ "top", "the middle of that side", MZ_TOP },
	{ "bottom", "the middle of that side", MZ_BOTTOM },
	{ "center", "nearest the middle", MZ_CENTER },
	{ "centre", "another name for center", MZ_CENTER },
	{ "random", "anywhere, fixed by the maze's seed", MZ_RANDOM },
	{ "farthest", "the most steps from the start", MZ_FARTHEST },
	{ 0 },
};

/* A negative number is a coordinate too, and is outside every maze. */
static bool
parse_coordinate(struct mz_text text, uint32_t *coordinate)
{
	struct mz_whole value;

	if (!mz_parse_whole(text, &value, NULL))
		return false;
	*coordinate = (uint32_t)MZ_MIN(value.size, INT32_MAX);
	if (value.negative)
		*coordinate = 0 - *coordinate;
	return true;
}

bool
mz_parse_place(struct mz_text text, struct mz_place *place)
{
	struct mz_text x = text, y;

	*place = (struct mz_place){ 0 };
	for (size_t i = 0; mz_place_names[i].name != NULL; i++) {
		if (mz_text_is(text, mz_place_names[i].name)) {
			place->kind = mz_place_names[i].kind;
			return true;
		}
	}
	if (mz_text_take(&text, "char:")) {
		place->kind = MZ_SYMBOL;
		return mz_parse_symbol(text, &place->symbol);
	}
	if (!mz_text_skip_past(&text, ","))
		return false;
	x.len -= text.len + 1;
	y = text;
	place->kind = MZ_EXACT;
	place->has_floor = mz_text_skip_past(&text, ",");
	if (place->has_floor) {
		y.len -= text.len + 1;
	} else if (mz_text_take_ending(&y, "px")) {
		place->kind = MZ_PIXEL;
		mz_text_take_ending(&x, "px");
	}
	return parse_coordinate(x, &place->pos.x) &&
	    parse_coordinate(y, &place->pos.y) &&
	    (!place->has_floor || parse_coordinate(text, &place->floor));
}

bool
mz_check_inside(const struct mz_grid *grid, const char *label,
    struct mz_pos pos, enum mz_status status, struct mz_error *err)
{
	if (mz_grid_has(grid, pos))
		return true;
	return mz_fail(err, status,
	    "%s %ld,%ld is outside the maze, which runs from 0,0 to %lu,%lu",
	    label, (long)(int32_t)pos.x, (long)(int32_t)pos.y,
	    grid->width - 1UL, grid->height - 1UL);
}

bool
mz_refuse_symbol(const char *label, uint32_t symbol, const char *fault,
    enum mz_status status, struct mz_error *err)
{
	mz_fail(err, status, "%s char:", label);
	mz_put_symbol(&err->message, symbol);
	mz_putf(&err->message, " %s", fault);
	return false;
}

static bool
refuse_cell(const struct mz_graph *graph, const char *label,
    struct mz_place place, struct mz_error *err)
{
	struct mz_sink *message = &err->message;

	mz_refuse(err, "%s %ld,%ld", label, (long)(int32_t)place.pos.x,
	    (long)(int32_t)place.pos.y);
	if (place.has_floor)
		mz_putf(message, ",%ld", (long)(int32_t)place.floor);
	if (place.floor >= graph->floors)
		mz_putf(message,
		    " is outside the maze, whose floors run from 0 to %lu",
		    graph->floors - 1UL);
	else if (place.pos.y >= graph->height)
		mz_putf(message,
		    " is outside the maze, where Y runs from 0 to %lu",
		    graph->height - 1UL);
	else if (place.pos.x >= mz_row_length(graph, place.pos.y))
		mz_putf(message,
		    " is outside the maze, where X runs from 0 to %lu",
		    mz_row_length(graph, place.pos.y) - 1UL);
	else
		mz_puts(message, " is outside the maze's shape");
	return false;
}

/* A name means a cell of `named_floor`. */
static bool
find_cell(const struct mz_graph *graph, const char *label,
    struct mz_place place, uint32_t named_floor, uint64_t *node,
    struct mz_error *err)
{
	static const struct mz_point fractions[] = { [MZ_TOP_LEFT] = { 0, 0 },
		[MZ_TOP_RIGHT] = { 1, 0 },
		[MZ_BOTTOM_LEFT] = { 0, 1 },
		[MZ_BOTTOM_RIGHT] = { 1, 1 },
		[MZ_CENTER] = { 0.5, 0.5 },
		[MZ_TOP] = { 0.5, 0 },
		[MZ_RIGHT] = { 1, 0.5 },
		[MZ_BOTTOM] = { 0.5, 1 },
		[MZ_LEFT] = { 0, 0.5 } };
	const unsigned out = mz_is_side(place) ? mz_way_out(place) : MZ_DIRS;
	struct mz_pos found;

	if (place.kind < MZ_COUNT(fractions)) {
		if (!mz_find_nearest_cell(
			graph, named_floor, fractions[place.kind], out, &found))
			return mz_refuse(err,
			    "%s names an edge that wraps, and so has no outer "
			    "wall",
			    label);
	} else if (!mz_find_address(graph,
		       (struct mz_address){ place.pos, place.floor }, &found)) {
		return refuse_cell(graph, label, place, err);
	}
	*node = mz_node_at(found);
	return true;
}

/* In a streamed maze the target is always a cell, and so is open. */
static struct mz_pos
nearest_open(const struct mz_maze *maze, struct mz_pos target)
{
	return maze->streamed ? target : mz_grid_nearest(&maze->grid, target);
}

static struct mz_pos
corner_place(const struct mz_maze *maze, enum mz_place_kind kind)
{
	const bool right = kind == MZ_TOP_RIGHT || kind == MZ_BOTTOM_RIGHT;
	const bool bottom = kind == MZ_BOTTOM_LEFT || kind == MZ_BOTTOM_RIGHT;
	const struct mz_pos corner = { right ? maze->grid.width - 1 : 0,
		bottom ? maze->grid.height - 1 : 0 };
	const struct mz_pos inside = { right ? corner.x - 1 : 1,
		bottom ? corner.y - 1 : 1 };

	if (!maze->streamed && mz_grid_get(&maze->grid, corner))
		return corner;
	return nearest_open(maze, inside);
}

/* Looks inwards from a side, for up to `depth` positions, along the middle row
 * or column and then those ever farther from it. */
static bool
find_from_side(const struct mz_maze *maze, unsigned out, uint32_t depth,
    struct mz_pos *pos)
{
	const struct mz_grid *grid = &maze->grid;
	const bool is_row = out == MZ_EAST || out == MZ_WEST;
	const uint32_t lines = is_row ? grid->height : grid->width;

	for (uint32_t i = 0; i <= lines + 1; i++) {
		const uint32_t line =
		    (lines / 2 | 1) + (i % 2 == 0 ? i / 2 : ~(i / 2));

		*pos = is_row ?
		    (struct mz_pos){ out == MZ_EAST ? grid->width - 1 : 0,
			    line } :
		    (struct mz_pos){ line,
			    out == MZ_SOUTH ? grid->height - 1 : 0 };
		for (uint32_t k = 0; k < depth && mz_grid_has(grid, *pos);
		     k++) {
			if (maze->streamed ? mz_is_cell(*pos) :
					     mz_grid_get(grid, *pos))
				return true;
			*pos = mz_step(*pos, mz_opposite(out));
		}
	}
	return false;
}

/* A gap anywhere in a side comes before a position inside the wall. */
static struct mz_pos
find_position(const struct mz_maze *maze, struct mz_place place)
{
	struct mz_pos pos = { maze->grid.width / 2 | 1,
		maze->grid.height / 2 | 1 };

	if (place.kind == MZ_EXACT)
		return place.pos;
	if (place.kind == MZ_CENTER)
		return nearest_open(maze, pos);
	if (!mz_is_side(place))
		return corner_place(maze, place.kind);
	if (find_from_side(maze, mz_way_out(place), 1, &pos) ||
	    find_from_side(maze, mz_way_out(place), UINT32_MAX, &pos))
		return pos;
	return (struct mz_pos){ 0, 0 };
}

static bool
find_pixel(const struct mz_maze *maze, const char *label, struct mz_pos pixel,
    uint64_t *node, struct mz_error *err)
{
	const struct mz_picture_map *map = &maze->picture;
	const long x = (int32_t)pixel.x, y = (int32_t)pixel.y;
	struct mz_pos pos;

	if (map->columns == 0)
		return mz_fail(err, MZ_USAGE,
		    "%s %ld,%ldpx is a pixel, but this maze is not read from a "
		    "picture: give a position, without px",
		    label, x, y);
	if (pixel.x >= map->image_width || pixel.y >= map->image_height)
		return mz_refuse(err,
		    "%s %ld,%ldpx is outside the picture, which is %lu by %lu "
		    "pixels",
		    label, x, y, (unsigned long)map->image_width,
		    (unsigned long)map->image_height);
	if (!mz_picture_find_open(map, &maze->grid,
		(struct mz_point){ pixel.x + 0.5, pixel.y + 0.5 }, &pos))
		return mz_refuse(err,
		    "%s %ld,%ldpx is not on the maze's floor, or near it",
		    label, x, y);
	*node = mz_node_at(pos);
	return true;
}

bool
mz_find_fixed_place(const struct mz_maze *maze, bool is_start,
    struct mz_place place, uint64_t *node, struct mz_error *err)
{
	const char *label = is_start ? "--start" : "--goal";

	if (place.kind == MZ_PIXEL)
		return find_pixel(maze, label, place.pos, node, err);
	if (place.kind == MZ_SYMBOL)
		return mz_refuse_symbol(label, place.symbol,
		    "needs a maze that is read from a file", MZ_USAGE, err);
	if (maze->graph != NULL)
		return find_cell(maze->graph, label, place,
		    is_start ? 0 : maze->graph->floors - 1, node, err);
	if (place.has_floor)
		return mz_fail(err, MZ_USAGE,
		    "%s gives a floor, but this maze has none: give X,Y",
		    label);
	*node = mz_node_at(find_position(maze, place));
	return true;
}
