/* Tiled's maps. A tile is a position. The walls are the layers named for them,
 * or else the tiles that collide, or else what the legend makes of the layers
 * laid over each other. Objects named start and goal are the ends. */
#include "import/text/document.h"

/* A layer of collisions is often hidden, and still holds. */
#define COLLISIONS "collision collisions collider colliders"
#define WALLS "wall walls obstacles " COLLISIONS

#define DEGREE (3.14159265358979323846 / 180)

/* A packed layer or an object may fill the map with few bytes. */
#define MAX_TILES (UINT64_C(1) << 27)

/* The map's own tag comes within this many bytes. */
#define OPENING_BYTES 4096U

enum part { OTHER, TILESET, TILE, GROUP, TILE_LAYER, OBJECT_LAYER, OBJECT };

enum source { NAMED_LAYERS, COLLIDING_TILES, ALL_LAYERS };

/* A map, a group or a layer that is being walked through. */
struct level {
	const struct mz_element *end;
	struct mz_point offset; /* in pixels */
	bool is_wall;
};

struct map {
	struct mz_import *job;
	struct mz_grid *grid; /* the job's */
	struct mz_error *err;
	const struct mz_element *root;
	uint64_t width, height;
	struct mz_point tile; /* its size in pixels */

	/* A tileset is its first tile, and below that its element's index. */
	struct mz_list tilesets, colliding;

	enum source source;
	struct mz_list layer; /* the last that was decoded */
	struct mz_list tiles; /* for ALL_LAYERS; other sources fill the grid */
	struct mz_list starts, goals; /* as nodes */
};

static double
real_member(const struct mz_element *element, const char *name)
{
	const struct mz_text text = mz_member_text(element, name);
	double value;

	return mz_parse_real(text, &value) && isfinite(value) ? value : 0;
}

static uint64_t
tile_member(const struct mz_element *element, const char *name)
{
	uint64_t value;

	if (!mz_parse_digits(mz_member_text(element, name), &value))
		return 0;
	return value & MZ_TILE_BITS;
}

static bool
member_is(const struct mz_element *element, const char *key, const char *names)
{
	return mz_is_named(mz_member_text(element, key), names);
}

/* XML tells by the tag. JSON tells by the list that has the element, or by its
 * type if that is the list of layers. */
static enum part
part_of(const struct mz_element *element)
{
	static const char *const names[] = { [TILESET] = "tileset tilesets",
		[TILE] = "tile tiles",
		[GROUP] = "group",
		[TILE_LAYER] = "layer tilelayer",
		[OBJECT_LAYER] = "objectgroup",
		[OBJECT] = "object objects" };
	struct mz_text name =
	    mz_key_of(element->key_len > 0 ? element : mz_parent(element));

	if (element->kind != MZ_OBJECT)
		return OTHER;
	if (mz_text_is(name, "layers"))
		name = mz_member_text(element, "type");
	for (enum part part = TILESET; part <= OBJECT; part++)
		if (mz_is_named(name, names[part]))
			return part;
	return OTHER;
}

/* A tile collides if it has a shape for that, or a property that says so. */
static bool
collides(const struct mz_element *tile)
{
	for (const struct mz_element *at = tile; at < tile + tile->size; at++)
		if (part_of(at) == OBJECT ||
		    (member_is(at, "name",
			 "collides collidable solid blocked " WALLS) &&
			member_is(at, "value", "true 1")))
			return true;
	return false;
}

static bool
take_tilesets(struct map *map)
{
	const struct mz_element *root = map->root;
	uint64_t first = 0; /* tile of the last tileset */
	uint32_t end = 0;   /* of that tileset's elements */

	for (uint32_t i = 0; i < root->size; i++) {
		const enum part part = part_of(&root[i]);

		if (part == TILESET) {
			first = tile_member(&root[i], "firstgid");
			end = i + root[i].size;
			mz_list_push(&map->tilesets, first << 32 | i, map->err);
		} else if (part == TILE && first > 0 && i < end) {
			const uint64_t tile =
			    first + tile_member(&root[i], "id");

			if (collides(&root[i]))
				mz_list_push(
				    &map->colliding, tile << 32, map->err);
			i += root[i].size - 1;
		}
	}
	mz_list_sort(&map->tilesets);
	mz_list_sort(&map->colliding);
	return map->err->status == MZ_OK;
}

/* Returns the last item of a sorted list whose upper half is at most the tile,
 * or else 0. */
static uint64_t
find_tile(const struct mz_list *list, uint64_t tile)
{
	const size_t count =
	    mz_count_at_most(list->items, list->count, tile << 32 | UINT32_MAX);

	return count > 0 ? list->items[count - 1] : 0;
}

/* The grid is made when it is first needed, so that a size which overstates the
 * layers costs no memory. */
static bool
need_grid(const struct map *map)
{
	return map->grid->words != NULL ||
	    mz_grid_init(map->grid, map->width, map->height, map->err);
}

/* A later tile covers an earlier one, unless --wall-char names that. */
static bool
lay_tile(struct map *map, struct mz_pos pos, uint64_t tile)
{
	const struct mz_read_options *options = map->job->options;

	if (map->source == ALL_LAYERS) {
		uint64_t *under = &map->tiles.items[pos.y * map->width + pos.x];

		if (!options->wall_given ||
		    mz_number_symbol((int32_t)*under) != options->wall)
			*under = tile;
	} else if (map->source == NAMED_LAYERS ||
	    find_tile(&map->colliding, tile) >> 32 == tile) {
		if (!need_grid(map))
			return false;
		mz_grid_set(map->grid, pos);
	}
	return true;
}

/* Rounds a count of tiles to within limits. A negative one wraps round, as a
 * step up or to the left does. */
static uint32_t
round_within(double tiles, double least, uint64_t most)
{
	return (uint32_t)(int32_t)fmin(fmax(round(tiles), least), (double)most);
}

static bool
take_tile_layer(
    struct map *map, const struct mz_element *layer, struct level level)
{
	const double least = -(double)MZ_MAX_SIDE;
	const uint32_t right =
	    round_within(level.offset.x / map->tile.x, least, MZ_MAX_SIDE);
	const uint32_t down =
	    round_within(level.offset.y / map->tile.y, least, MZ_MAX_SIDE);

	if (map->source == NAMED_LAYERS && !level.is_wall)
		return true;
	if (!mz_decode_tile_layer(
		layer, map->width * map->height, &map->layer, map->err))
		return false;
	while (map->source == ALL_LAYERS && map->tiles.count < map->layer.count)
		if (!mz_list_push(&map->tiles, 0, map->err))
			return false;
	if (map->source == NAMED_LAYERS && !need_grid(map))
		return false;
	foreach_pos (at, map->width, map->height) {
		const uint64_t tile =
		    map->layer.items[at.y * map->width + at.x];
		const struct mz_pos pos = { at.x + right, at.y + down };

		if (tile != 0 && pos.x < map->width && pos.y < map->height &&
		    !lay_tile(map, pos, tile))
			return false;
	}
	return true;
}

/* Returns a point of an object, in tiles. It is given as a share of its size.
 * The object's x and y are of its top left if it is a shape, and for a tile of
 * the anchor that its tileset names. */
static struct mz_point
point_of(const struct map *map, const struct mz_element *object,
    struct level level, double share)
{
	static const char *const anchors[3][3] = {
		{ "topleft", "top", "topright" }, { "left", "center", "right" },
		{ "bottomleft", "bottom", "bottomright" }
	};
	const uint64_t tile = tile_member(object, "gid");
	const struct mz_element *tileset =
	    map->root + (uint32_t)find_tile(&map->tilesets, tile);
	const double angle = DEGREE * real_member(object, "rotation");
	const double left = level.offset.x + real_member(object, "x");
	const double top = level.offset.y + real_member(object, "y");
	struct mz_point anchor = { 0, tile > 0 };
	double x, y;

	foreach_pos (at, 3, 3)
		if (tile > 0 &&
		    member_is(tileset, "objectalignment", anchors[at.y][at.x]))
			anchor = (struct mz_point){ at.x / 2.0, at.y / 2.0 };
	x = (share - anchor.x) * real_member(object, "width");
	y = (share - anchor.y) * real_member(object, "height");
	return (struct mz_point){ (left + x * cos(angle) - y * sin(angle)) /
		    map->tile.x,
		(top + x * sin(angle) + y * cos(angle)) / map->tile.y };
}

/* An object walls the tiles whose middles it covers. One that covers none would
 * be lost. */
static bool
take_wall_object(
    struct map *map, const struct mz_element *object, struct level level)
{
	const struct mz_point a = point_of(map, object, level, 0),
			      b = point_of(map, object, level, 1);
	const uint32_t left = round_within(fmin(a.x, b.x), 0, map->width),
		       right = round_within(fmax(a.x, b.x), 0, map->width);
	const uint32_t top = round_within(fmin(a.y, b.y), 0, map->height),
		       bottom = round_within(fmax(a.y, b.y), 0, map->height);

	if (mz_member(object, "polygon polyline") != NULL ||
	    fmod(real_member(object, "rotation"), 90) != 0 ||
	    (a.x != b.x && round(a.x) == round(b.x)) ||
	    (a.y != b.y && round(a.y) == round(b.y)))
		return mz_refuse(map->err,
		    "the wall on line %lu is no upright rectangle of whole "
		    "tiles",
		    (unsigned long)object->line);
	for (uint32_t y = top; left < right && y < bottom; y++) {
		if (!need_grid(map))
			return false;
		mz_row_fill(mz_grid_row(map->grid, y), left, right - left);
	}
	return true;
}

/* Returns 'S' or 'G' if an object is named for an end, and otherwise 0. The
 * whole name counts, since a level has "destructible" crates and a "spawner"
 * of monsters. */
static uint32_t
end_of(const struct mz_element *object)
{
	static const char *const keys[] = { "name", "type", "class" };

	for (size_t i = 0; i < MZ_COUNT(keys); i++) {
		const uint32_t symbol =
		    mz_symbol_of_word(mz_member_text(object, keys[i]));

		if (member_is(object, keys[i], "player spawn"))
			return 'S';
		if (symbol == 'S' || symbol == 'G')
			return symbol;
	}
	return 0;
}

static bool
take_object(
    struct map *map, const struct mz_element *object, struct level level)
{
	const struct mz_point at = point_of(map, object, level, 0.5);
	const uint32_t end = end_of(object);

	if (end == 0)
		return map->source != NAMED_LAYERS || !level.is_wall ||
		    take_wall_object(map, object, level);
	if (!(at.x >= 0 && at.x < (double)map->width && at.y >= 0 &&
		at.y < (double)map->height))
		return true;
	return mz_list_push(end == 'S' ? &map->starts : &map->goals,
	    mz_node_at((struct mz_pos){ (uint32_t)at.x, (uint32_t)at.y }),
	    map->err);
}

static bool
is_left_out(
    const struct map *map, const struct mz_element *element, enum part part)
{
	if (part == OTHER || part == TILESET)
		return part == TILESET;
	return member_is(element, "visible", "0 false") &&
	    (map->source != NAMED_LAYERS ||
		!member_is(element, "name", COLLISIONS));
}

static struct level
level_within(struct level outer, const struct mz_element *element)
{
	outer.end = element + element->size;
	outer.offset.x += real_member(element, "offsetx");
	outer.offset.y += real_member(element, "offsety");
	outer.is_wall |= member_is(element, "name", WALLS);
	return outer;
}

/* Walks through what is visible. It does nothing after a failure. */
static bool
take_layers(struct map *map, enum source source)
{
	const struct mz_element *at = map->root;
	struct level levels[MZ_MAX_NESTING + 1], *level = levels;

	mz_maze_free(map->job->maze);
	map->source = source;
	map->starts.count = map->goals.count = 0;
	*level = (struct level){ .end = at + at->size };
	while (map->err->status == MZ_OK && ++at < levels->end) {
		const enum part part = part_of(at);

		while (at >= level->end)
			level--;
		if (is_left_out(map, at, part)) {
			at += at->size - 1;
		} else if (part == GROUP || part == OBJECT_LAYER) {
			level[1] = level_within(*level, at);
			level++;
		} else if (part == TILE_LAYER) {
			take_tile_layer(map, at, level_within(*level, at));
			at += at->size - 1;
		} else if (part == OBJECT) {
			take_object(map, at, *level);
			at += at->size - 1;
		}
	}
	return map->err->status == MZ_OK;
}

static struct mz_stated_pair
first_of(const struct mz_list *ends, bool is_given)
{
	const struct mz_pos pos = mz_pos_of(is_given ? ends->items[0] : 0);

	return (struct mz_stated_pair){ is_given, pos.x, pos.y };
}

/* The symbols are the tiles, or else the walls that the grid has. The tiles
 * that the user named are added to the alphabet first, since it may fill up. */
static bool
apply_legend(const struct map *map)
{
	struct mz_import *job = map->job;
	struct mz_symbol_grid *symbols = job->symbols;
	const bool has_walls = map->source != ALL_LAYERS;
	struct mz_legend_hints hints = { MZ_FROM_TILES, .has_no_lines = true };
	const uint64_t *tile = map->tiles.items;

	if (has_walls)
		hints.origin = MZ_FROM_DRAWING;
	mz_kind_for(symbols, job->options->wall);
	mz_kind_for(symbols, job->options->open);
	foreach_pos (pos, map->width, map->height) {
		const bool is_open = mz_grid_get(map->grid, pos);

		if (has_walls)
			mz_add_symbol(symbols, is_open ? '.' : MZ_DRAWN_WALL);
		else
			mz_add_symbol(
			    symbols, mz_number_symbol((int32_t)*tile++));
		if (pos.x + 1 == map->width &&
		    !mz_end_row(symbols, 1, job->err))
			return false;
	}

	/* The legend is told of the ends, so that it leaves them a way in. */
	job->heading = (struct mz_heading){ .order = MZ_X_FIRST,
		.start = first_of(&map->starts, map->starts.count == 1),
		.goal = first_of(&map->goals, map->goals.count > 0) };
	return mz_symbols_to_maze(job, symbols, hints);
}

/* Walls that fill the map are a layer that has its floor as well. With an open
 * corner there may be a margin, for the legend to close. */
static bool
has_walls_from(struct map *map, enum source source)
{
	struct mz_grid *grid = map->grid;

	if (!take_layers(map, source) || grid->words == NULL ||
	    mz_grid_count(grid) == map->width * map->height)
		return false;
	mz_grid_invert(grid);
	if (mz_grid_get(grid, (struct mz_pos){ 0, 0 }) ||
	    mz_grid_get(
		grid, (struct mz_pos){ grid->width - 1, grid->height - 1 }))
		return apply_legend(map);
	return mz_maze_gap_ends(map->job->maze, true, map->err);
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
		    !mz_maze_add_goal(maze, map->goals.items[i], map->err))
			return false;
	return true;
}

static bool
take_size(struct map *map)
{
	const struct mz_element *root = map->root;
	struct mz_error *err = map->err;

	if (!member_is(root, "orientation", "orthogonal"))
		return mz_refuse(err, "its tiles are not orthogonal");
	if (member_is(root, "infinite", "1 true"))
		return mz_refuse(err,
		    "it is infinite: turn that off in Tiled's Map Properties");
	for (const struct mz_element *at = root; at < root + root->size; at++)
		if (mz_text_is(mz_member_text(at, "name"), "maze.grid"))
			return mz_refuse(err,
			    "its maze has floors, wrap or another grid, and "
			    "cannot be read back: keep a save");
	map->tile = (struct mz_point){ real_member(root, "tilewidth"),
		real_member(root, "tileheight") };
	if (!mz_parse_digits(mz_member_text(root, "width"), &map->width) ||
	    !mz_parse_digits(mz_member_text(root, "height"), &map->height) ||
	    map->width == 0 || map->height == 0 || map->tile.x <= 0 ||
	    map->tile.y <= 0)
		return mz_refuse(
		    err, "it lacks its own size, or that of its tiles");
	if (map->width > MAX_TILES / map->height)
		return mz_refuse(
		    err, "it goes past the limit of 2^27 (134,217,728) tiles");
	return mz_grid_fits(map->width, map->height, err);
}

static bool
read_walls(struct map *map)
{
	const struct mz_import *job = map->job;
	const bool is_named =
	    job->options->wall_given || job->options->open_given;

	if (!is_named && has_walls_from(map, NAMED_LAYERS))
		mz_explain(job, "wall: the layers that are named for it");
	else if (!is_named && map->colliding.count > 0 &&
	    has_walls_from(map, COLLIDING_TILES))
		mz_explain(job, "wall: the tiles that collide");
	else if (take_layers(map, ALL_LAYERS) && map->tiles.count > 0)
		return apply_legend(map);
	else
		return mz_refuse(job->err, "it shows no layer of tiles");
	return true;
}

bool
mz_read_tiled_map(struct mz_import *job, const struct mz_element *root)
{
	struct map map = { job, &job->maze->grid, job->err, .root = root };
	const bool ok = take_size(&map) && take_tilesets(&map) &&
	    read_walls(&map) && set_ends(&map);

	mz_free(map.tilesets.items);
	mz_free(map.colliding.items);
	mz_free(map.layer.items);
	mz_free(map.tiles.items);
	mz_free(map.starts.items);
	mz_free(map.goals.items);
	return ok;
}

bool
mz_import_tmx(struct mz_import *job)
{
	struct mz_document doc = { 0 };
	struct mz_text opening = mz_source_ahead(job->source, OPENING_BYTES);
	bool ok;

	opening.len = MZ_MIN(opening.len, OPENING_BYTES);
	job->claimed = mz_text_skip_past(&opening, "<map") &&
	    mz_text_skip_past(&opening, "tilewidth") &&
	    mz_scan_peek(job) == '<';
	if (!job->claimed)
		return mz_refuse(
		    job->err, "it does not begin with Tiled's <map>");
	mz_source_forget(job->source);
	ok = mz_take_xml_document(&doc, job) &&
	    mz_read_tiled_map(job, doc.elements);
	mz_document_free(&doc);
	return ok;
}
