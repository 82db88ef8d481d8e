/* A map for Tiled: a layer of walls, a layer of floor, and a rectangle for each
 * end, pickup, door and box. */
#include "render/export/tmx.h"

#include "maze/walk.h"
#include "render/export/positions.h"
#include "render/image/png.h"

/* A wall is two courses of bricks, and the route a spot on the floor. */
static const uint8_t *
color_at(enum mz_tile tile, uint32_t x, uint32_t y)
{
	static const uint8_t brick[] = { 0x4A, 0x52, 0x63 },
			     mortar[] = { 0x2B, 0x30, 0x3B },
			     ground[] = { 0xF2, 0xED, 0xE0 },
			     spot[] = { 0x2F, 0x7F, 0xD6 };
	const uint32_t half = MZ_TILE_SIZE / 2, margin = MZ_TILE_SIZE / 3;

	if (tile == MZ_WALL_TILE)
		return y % half == 0 || x == y / half * half ? mortar : brick;
	if (tile == MZ_ROUTE_TILE && MZ_MIN(x, y) >= margin &&
	    MZ_MAX(x, y) < MZ_TILE_SIZE - margin)
		return spot;
	return ground;
}

bool
mz_put_tiles(struct mz_sink *out, enum mz_tile first, uint32_t count,
    struct mz_error *err)
{
	struct mz_pixels pixels = { 0 };
	bool ok =
	    mz_pixels_init(&pixels, count * MZ_TILE_SIZE, MZ_TILE_SIZE, err);

	for (uint32_t y = 0; ok && y < pixels.height; y++)
		for (uint32_t x = 0; x < pixels.width; x++)
			memcpy(mz_pixel_at(&pixels, x, y),
			    color_at(
				first + x / MZ_TILE_SIZE, x % MZ_TILE_SIZE, y),
			    3);
	ok = ok && mz_put_rgb_png(out, &pixels, mz_text_of(""), err);
	mz_pixels_free(&pixels);
	return ok;
}

struct map {
	struct mz_sink *out;
	const struct mz_maze *maze;
	struct mz_tile_scale scale;
	unsigned long width, height; /* in tiles */
	struct mz_node_set route;
	unsigned long long objects;
};

static void
put_base64(struct mz_sink *out, struct mz_text bytes)
{
	static const char digits[] =
	    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

	for (size_t at = 0; at < bytes.len; at += 3) {
		const size_t count = MZ_MIN(bytes.len - at, 3);
		uint32_t group = 0;

		for (size_t i = 0; i < count; i++)
			group |= (uint32_t)(uint8_t)bytes.at[at + i]
			    << (16 - 8 * i);
		for (size_t i = 0; i <= count; i++)
			mz_putc(out, digits[group >> (18 - 6 * i) & 63]);
		mz_put_repeat(out, '=', 3 - count);
	}
}

/* Tiled loads an embedded picture only if it is of one tile. */
static bool
embed_tile(struct mz_sink *out, uint32_t index, struct mz_error *err)
{
	struct mz_sink picture = { 0 };
	const bool ok = mz_put_tiles(&picture, MZ_WALL_TILE + index, 1, err);

	mz_putf(out,
	    "  <tile id=\"%u\"><image width=\"%u\" height=\"%u\" "
	    "format=\"png\"><data encoding=\"base64\">",
	    (unsigned)index, MZ_TILE_SIZE, MZ_TILE_SIZE);
	put_base64(out, mz_text_in(&picture));
	mz_puts(out, "</data></image></tile>\n");
	mz_sink_free(&picture);
	return ok;
}

/* A map that has no file beside it carries the pictures of its tiles. */
static bool
put_tileset(struct mz_render *render)
{
	const bool has_file = render->options->has_tileset_file;
	struct mz_sink *out = render->out;

	mz_putf(out,
	    " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%u\" "
	    "tileheight=\"%u\" tilecount=\"%u\" columns=\"%u\">\n",
	    MZ_TILE_SIZE, MZ_TILE_SIZE, MZ_TILE_COUNT,
	    has_file ? MZ_TILE_COUNT : 0);
	if (has_file)
		mz_putf(out,
		    "  <image width=\"%u\" height=\"%u\" "
		    "source=\"" MZ_TILESET_FILE "\"/>\n",
		    MZ_TILE_COUNT * MZ_TILE_SIZE, MZ_TILE_SIZE);
	for (uint32_t i = 0; !has_file && i < MZ_TILE_COUNT; i++)
		if (!embed_tile(out, i, render->err))
			return false;
	mz_puts(out, " </tileset>\n");
	return true;
}

static enum mz_tile
wall_at(const struct map *map, uint64_t node)
{
	return mz_is_open(map->maze, node) ? MZ_NO_TILE : MZ_WALL_TILE;
}

static enum mz_tile
floor_at(const struct map *map, uint64_t node)
{
	if (!mz_is_open(map->maze, node))
		return MZ_NO_TILE;
	return mz_node_set_has(&map->route, node) ? MZ_ROUTE_TILE :
						    MZ_FLOOR_TILE;
}

static void
put_layer(const struct map *map, const char *name,
    enum mz_tile (*tile_at)(const struct map *, uint64_t))
{
	const struct mz_grid *grid = &map->maze->grid;
	struct mz_sink *out = map->out;
	uint64_t left = (uint64_t)map->width * map->height;

	mz_putf(out,
	    " <layer name=\"%s\" width=\"%lu\" height=\"%lu\">\n  <data "
	    "encoding=\"csv\">\n",
	    name, map->width, map->height);
	for (struct mz_pos pos = { 0, 0 };
	     pos.y < grid->height && out->error == 0; pos.y++) {
		for (uint32_t down = mz_tiles_in(map->scale, pos.y); down > 0;
		     down--) {
			for (pos.x = 0; pos.x < grid->width; pos.x++) {
				const char digit =
				    (char)('0' + tile_at(map, mz_node_at(pos)));

				for (uint32_t i =
					 mz_tiles_in(map->scale, pos.x);
				     i > 0; i--) {
					mz_putc(out, digit);
					if (--left > 0)
						mz_putc(out, ',');
				}
			}
			mz_putc(out, '\n');
		}
	}
	mz_puts(out, "</data>\n </layer>\n");
}

/* `item` is the digits of what a door wants or a box holds, or else NULL. */
static void
put_object(struct map *map, const char *kind, uint64_t node, const char *item)
{
	const struct mz_pos pos = mz_pos_of(node);

	if (!mz_is_open(map->maze, node))
		return;
	mz_putf(map->out,
	    "  <object id=\"%llu\" name=\"%s\" type=\"%s\" x=\"%llu\" "
	    "y=\"%llu\" width=\"%lu\" height=\"%lu\"",
	    ++map->objects, kind, kind,
	    (unsigned long long)mz_first_tile(map->scale, pos.x) * MZ_TILE_SIZE,
	    (unsigned long long)mz_first_tile(map->scale, pos.y) * MZ_TILE_SIZE,
	    (unsigned long)mz_tiles_in(map->scale, pos.x) * MZ_TILE_SIZE,
	    (unsigned long)mz_tiles_in(map->scale, pos.y) * MZ_TILE_SIZE);
	if (item == NULL)
		mz_puts(map->out, "/>\n");
	else
		mz_putf(map->out,
		    "><properties><property name=\"item\" "
		    "value=\"%s\"/></properties></object>\n",
		    item);
}

static void
put_spots(struct map *map, const char *kind, const struct mz_spots *spots)
{
	for (size_t i = 0; i < spots->count; i++)
		put_object(
		    map, kind, spots->items[i].node, spots->items[i].item);
}

static void
put_objects(struct map *map)
{
	const struct mz_maze *maze = map->maze;

	mz_puts(map->out, " <objectgroup name=\"objects\">\n");
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);

		put_object(
		    map, end.is_start ? "start" : "goal", end.node, NULL);
	}
	for (uint64_t node = 0; mz_node_set_seek(&maze->pickups, &node); node++)
		put_object(map, "pickup", node, NULL);
	put_spots(map, "door", &maze->quest.doors);
	put_spots(map, "box", &maze->quest.boxes);
	if (maze->quest.has_guide)
		put_object(map, "guide", maze->quest.guide, NULL);
	mz_puts(map->out, " </objectgroup>\n");
}

/* Tiled needs an id greater than all those in use. Ids start at 1, and one more
 * is allowed for the guide. */
static unsigned long long
next_object_id(const struct mz_maze *maze)
{
	return mz_node_set_count(&maze->pickups) + mz_end_count(maze) +
	    maze->quest.doors.count + maze->quest.boxes.count + 2;
}

static bool
put_map(struct map *map, struct mz_render *render)
{
	mz_putf(map->out,
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<map version=\"1.8\" orientation=\"orthogonal\" "
	    "renderorder=\"right-down\" width=\"%lu\" height=\"%lu\" "
	    "tilewidth=\"%u\" tileheight=\"%u\" infinite=\"0\" "
	    "nextobjectid=\"%llu\">\n",
	    map->width, map->height, MZ_TILE_SIZE, MZ_TILE_SIZE,
	    next_object_id(map->maze));
	if (!put_tileset(render))
		return false;
	put_layer(map, "walls", wall_at);
	put_layer(map, "floor", floor_at);
	put_objects(map);
	mz_puts(map->out, "</map>\n");
	return mz_sink_check(map->out, render->err);
}

bool
mz_render_tmx(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	struct map map = { .out = render->out, .maze = maze };
	bool ok;

	if (!mz_tile_scale_for(render, &maze->grid, &map.scale))
		return false;
	map.width = (unsigned long)mz_first_tile(map.scale, maze->grid.width);
	map.height = (unsigned long)mz_first_tile(map.scale, maze->grid.height);
	if (mz_shows_route(render->options, maze)) {
		if (!mz_node_set_init(&map.route, maze, render->err))
			return false;
		mz_mark_route(maze, &map.route.bits, 0);
	}
	ok = put_map(&map, render);
	mz_node_set_free(&map.route);
	return ok;
}
