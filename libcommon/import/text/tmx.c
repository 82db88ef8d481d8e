/* Tiled's .tmx maps, with layers in CSV. A tile is a position. Objects named
 * start and goal are the ends. */
#include "base/number.h"
#include "import/text/conventions.h"
#include "import/text/legend.h"
#include "maze/ends.h"

/* The top four bits of a tile say how it is flipped. */
#define TILE_BITS 0x0FFFFFFFU
#define TAGS_BEFORE_MAP 8U

struct map {
	struct mz_import *job;
	struct mz_scanner scanner;
	struct mz_sink tag; /* the text within the last < and > */
	uint64_t width, height;
	double tile_width, tile_height;

	/* Later layers are laid over earlier ones, unless one is named as the
	 * walls. Each item is a tile. */
	struct mz_list tiles;
	unsigned long first_line; /* of those tiles */
	bool has_wall_layer, in_wall_layer;

	struct mz_list starts, goals; /* as nodes */
};

/* Takes the next tag. Returns false at the end of the input. */
static bool
take_tag(struct map *map)
{
	struct mz_scanner *scanner = &map->scanner;

	while (!mz_text_take(&scanner->rest, "<")) {
		if (mz_scan_peek(scanner) < 0)
			return false;
		mz_scan_until(scanner, "<");
	}
	map->tag.len = 0;
	while (map->tag.len < MZ_MAX_TEXT && mz_scan_peek(scanner) >= 0) {
		mz_put_text(&map->tag, mz_scan_until(scanner, ">"));
		mz_putc(&map->tag, ' ');
		if (mz_text_take(&scanner->rest, ">"))
			return mz_sink_check(&map->tag, map->job->err);
	}
	return false;
}

static bool
tag_is(const struct map *map, const char *name)
{
	struct mz_text rest = mz_text_in(&map->tag);

	return mz_text_is(mz_text_word(&rest), name);
}

/* Returns the value of one of the tag's attributes, or else an empty text. */
static struct mz_text
attribute(const struct map *map, const char *name)
{
	struct mz_scanner scanner = { .rest = mz_text_in(&map->tag) };

	mz_text_word(&scanner.rest);
	while (scanner.rest.len > 0) {
		const struct mz_text key =
		    mz_text_trim(mz_scan_until(&scanner, "="));
		char quote[2] = { 0 };
		struct mz_text value;

		mz_scan_until(&scanner, "\"'");
		if (scanner.rest.len == 0)
			break;
		quote[0] = *scanner.rest.at;
		mz_text_skip(&scanner.rest, 1);
		value = mz_scan_until(&scanner, quote);
		if (mz_text_is(key, name))
			return value;
		mz_text_take(&scanner.rest, quote);
	}
	return mz_text_of("");
}

static double
real_attribute(const struct map *map, const char *name)
{
	double value;

	return mz_parse_real(attribute(map, name), &value) ? value : 0;
}

static bool
refuse_here(const struct map *map, const char *fault)
{
	return mz_refuse(map->job->err, "line %lu %s", map->job->line, fault);
}

static bool
take_map_tag(struct map *map)
{
	struct mz_import *job = map->job;

	for (size_t i = 0; !tag_is(map, "map"); i++)
		if (i == TAGS_BEFORE_MAP ||
		    mz_scan_peek(&map->scanner) != '<' || !take_tag(map))
			break;
	if (!tag_is(map, "map") || attribute(map, "tilewidth").len == 0)
		return mz_refuse(
		    job->err, "it does not begin with Tiled's <map>");
	job->claimed = true;
	mz_source_forget(job->source);
	if (!mz_text_is(attribute(map, "orientation"), "orthogonal"))
		return refuse_here(
		    map, "says that its tiles are not orthogonal");
	if (mz_text_is(attribute(map, "infinite"), "1"))
		return refuse_here(map,
		    "says that it is infinite: turn that off in Tiled's Map "
		    "Properties");
	map->tile_width = real_attribute(map, "tilewidth");
	map->tile_height = real_attribute(map, "tileheight");
	if (!mz_parse_digits(attribute(map, "width"), &map->width) ||
	    !mz_parse_digits(attribute(map, "height"), &map->height) ||
	    map->width == 0 || map->height == 0)
		return refuse_here(map, "lacks a width and a height");
	return mz_grid_fits(map->width, map->height, job->err);
}

/* Lays a tile over that of the earlier layers, unless it is empty or would
 * cover the tile that --wall-char names. */
static bool
lay_tile(struct map *map, size_t index, uint64_t tile)
{
	const struct mz_read_options *options = map->job->options;

	if (index == map->tiles.count)
		return mz_list_push(&map->tiles, tile, map->job->err);
	if (tile != 0 &&
	    !(options->wall_given &&
		mz_number_symbol((int32_t)map->tiles.items[index]) ==
		    options->wall))
		map->tiles.items[index] = tile;
	return true;
}

static bool
take_data(struct map *map)
{
	const struct mz_read_options *options = map->job->options;
	const bool goes_by_name = !options->wall_given && !options->open_given;
	uint64_t count = 0, tile;

	if (goes_by_name && map->has_wall_layer && !map->in_wall_layer)
		return true;
	if (!mz_text_is(attribute(map, "encoding"), "csv"))
		return refuse_here(map,
		    "has a layer that is not CSV: choose that as the Tile "
		    "Layer Format in Tiled's Map Properties");
	if (goes_by_name && map->in_wall_layer && !map->has_wall_layer)
		map->tiles.count = 0;
	map->has_wall_layer |= goes_by_name && map->in_wall_layer;
	mz_scan_peek(&map->scanner);
	map->first_line = map->job->line;
	while (count < map->width * map->height &&
	    mz_scan_peek(&map->scanner) >= 0 &&
	    mz_take_digits(&map->scanner.rest, &tile) && tile <= UINT32_MAX) {
		if (!lay_tile(map, (size_t)count++, tile & TILE_BITS))
			return false;
		if (mz_scan_peek(&map->scanner) == ',')
			mz_text_skip(&map->scanner.rest, 1);
	}
	if (count < map->width * map->height ||
	    mz_scan_peek(&map->scanner) != '<')
		return mz_refuse(map->job->err,
		    "by line %lu its layer is not %llu by %llu tiles",
		    map->job->line, (unsigned long long)map->width,
		    (unsigned long long)map->height);
	return true;
}

static uint32_t
marker_of_object(const struct map *map)
{
	static const char *const keys[] = { "name", "type", "class" };

	for (size_t i = 0; i < MZ_COUNT(keys); i++) {
		const struct mz_text name = attribute(map, keys[i]);
		const uint32_t symbol = mz_symbol_of_word(name);

		if (mz_text_is_any_case(name, "player") ||
		    mz_text_is_any_case(name, "spawn"))
			return 'S';
		if (symbol == 'S' || symbol == 'G')
			return symbol;
	}
	return MZ_NO_SYMBOL;
}

/* An object is placed by its top left, or by its bottom left if it is a
 * tile. */
static bool
take_object(struct map *map)
{
	const uint32_t marker = marker_of_object(map);
	const double down = attribute(map, "gid").len > 0 ? -0.5 : 0.5;
	double x, y;

	if (marker == MZ_NO_SYMBOL ||
	    !(map->tile_width > 0 && map->tile_height > 0))
		return true;
	x = (real_attribute(map, "x") + real_attribute(map, "width") / 2) /
	    map->tile_width;
	y = (real_attribute(map, "y") + real_attribute(map, "height") * down) /
	    map->tile_height;
	if (!(x >= 0 && x < (double)map->width && y >= 0 &&
		y < (double)map->height))
		return true;
	return mz_list_push(marker == 'S' ? &map->starts : &map->goals,
	    mz_node_at((struct mz_pos){ (uint32_t)x, (uint32_t)y }),
	    map->job->err);
}

static bool
is_wall_layer(const struct map *map)
{
	static const char *const names[] = { "wall", "walls", "collision",
		"collisions", "obstacles" };

	for (size_t i = 0; i < MZ_COUNT(names); i++)
		if (mz_text_is_any_case(attribute(map, "name"), names[i]))
			return true;
	return false;
}

/* The data of an embedded image is no layer. */
static bool
take_contents(struct map *map)
{
	bool in_image = false;

	while (take_tag(map) && !tag_is(map, "/map")) {
		if (tag_is(map, "layer"))
			map->in_wall_layer = is_wall_layer(map);
		in_image =
		    tag_is(map, "image") || (in_image && tag_is(map, "data"));
		if (tag_is(map, "data") && !in_image && !take_data(map))
			return false;
		if (tag_is(map, "object") && !take_object(map))
			return false;
	}
	if (!tag_is(map, "/map"))
		return refuse_here(map, "is its last, so it may be cut short");
	if (map->tiles.count == 0)
		return refuse_here(map, "ends it with no layer of tiles");
	return true;
}

/* In a layer of walls, any tile is a wall and an empty place is floor. The
 * tiles that the user named are added to the alphabet first, since it may fill
 * up. */
static bool
fill_symbols(const struct map *map, struct mz_symbol_grid *symbols)
{
	const struct mz_read_options *options = map->job->options;

	mz_symbol_grid_kind(symbols, options->wall);
	mz_symbol_grid_kind(symbols, options->open);
	for (size_t i = 0; i < map->tiles.count; i++) {
		const uint64_t tile = map->tiles.items[i];

		if (map->has_wall_layer)
			mz_symbol_grid_put(symbols, tile != 0 ? '#' : '.');
		else
			mz_symbol_grid_put(
			    symbols, mz_number_symbol((int32_t)tile));
		if ((i + 1) % map->width == 0 &&
		    !mz_symbol_grid_end_row(symbols,
			map->first_line + i / map->width, map->job->err))
			return false;
	}
	return true;
}

/* An empty layer of walls is all floor. The legend would refuse it for having
 * no wall. */
static bool
read_tiles(const struct map *map, struct mz_symbol_grid *symbols)
{
	const struct mz_legend_hints hints = { .origin = MZ_FROM_TILES };
	struct mz_grid *grid = &map->job->maze->grid;
	size_t bare = 0;

	while (bare < map->tiles.count && map->tiles.items[bare] == 0)
		bare++;
	if (!map->has_wall_layer || bare < map->tiles.count)
		return fill_symbols(map, symbols) &&
		    mz_symbol_grid_to_maze(map->job, symbols, hints);
	if (!mz_grid_init(grid, map->width, map->height, map->job->err))
		return false;
	mz_grid_invert(grid);
	return true;
}

/* An object in a wall marks nothing. */
static bool
set_ends(const struct map *map)
{
	struct mz_maze *maze = map->job->maze;

	if (map->starts.count == 0 && map->goals.count == 0)
		return true;
	mz_forget_ends(maze);
	if (map->starts.count == 1 &&
	    mz_grid_get(&maze->grid, mz_pos_of(map->starts.items[0])))
		mz_maze_set_start(maze, map->starts.items[0]);
	for (size_t i = 0; i < map->goals.count; i++)
		if (mz_grid_get(&maze->grid, mz_pos_of(map->goals.items[i])) &&
		    !mz_maze_add_goal(maze, map->goals.items[i], map->job->err))
			return false;
	return true;
}

bool
mz_import_tmx(struct mz_import *job)
{
	struct map map = { .job = job, .scanner.job = job };
	struct mz_symbol_grid symbols = MZ_EMPTY_SYMBOL_GRID;
	bool ok = take_map_tag(&map) && take_contents(&map);

	ok = ok && read_tiles(&map, &symbols) && set_ends(&map);
	mz_symbol_grid_free(&symbols);
	mz_sink_free(&map.tag);
	mz_free(map.tiles.items);
	mz_free(map.starts.items);
	mz_free(map.goals.items);
	return ok;
}
