/* A map for Tiled. Each floor has a layer of walls, one of floor or route, and
 * objects for all else. In a maze with a graph, each is a group of those. */
#include "render/export/tmx.h"

#include <stdio.h>

#include "maze/moves.h"

/* A cell that is no square is about two tiles across, as a square one is with
 * its wall. */
#define CELL_PITCH (2.0 * MZ_TILE_SIZE)

/* The object that stands for a node, or for a rectangle of positions. */
struct object {
	const char *type;
	uint64_t id;	  /* 0 for the next that is free */
	const char *name; /* NULL for the type */
	uint32_t tile;
	struct mz_extent box;
};

/* `properties` is their elements, or NULL. */
static void
put_object(struct mz_tmx *map, struct object object, const char *properties)
{
	struct mz_sink *out = map->out;

	mz_begin_tmx_object(map, object.id > 0 ? object.id : ++map->last_id,
	    object.name != NULL ? object.name : object.type, object.type,
	    object.box.min);
	mz_put_xml_number(out, "width", object.box.max.x - object.box.min.x);
	mz_put_xml_number(out, "height", object.box.max.y - object.box.min.y);
	if (object.tile != MZ_NO_TILE)
		mz_putf(out, " gid=\"%u\"", (unsigned)object.tile);
	if (properties != NULL)
		mz_putf(
		    out, "><properties>%s</properties></object>\n", properties);
	else
		mz_puts(out, "/>\n");
}

/* Returns the pixels of a position, or a tile's worth in the middle of a cell.
 * With a side that is not stairs, it is in that side instead. */
static struct mz_extent
box_at(const struct mz_tmx *map, uint64_t node, unsigned side)
{
	const double size = MZ_TILE_SIZE;
	const struct mz_point half = { size / 2, size / 2 };
	struct mz_pos pos = mz_array_place(&map->array, node, false);

	if (!mz_has_positions(map->maze)) {
		const struct mz_point middle = mz_tmx_middle(map, pos, side);

		return (struct mz_extent){ mz_along(middle, half, -1),
			mz_along(middle, half, 1) };
	}
	pos = side < MZ_DIRS ? mz_step(pos, side) : pos;
	pos.y -= map->floor * map->array.height;
	return (struct mz_extent){
		{ size * (double)mz_first_tile(map->scale, pos.x),
		    size * (double)mz_first_tile(map->scale, pos.y) },
		{ size * (double)mz_first_tile(map->scale, pos.x + 1),
		    size * (double)mz_first_tile(map->scale, pos.y + 1) }
	};
}

static void
put_node(struct mz_tmx *map, const char *type, uint64_t node, unsigned side)
{
	if (mz_is_open(map->maze, node) && mz_is_on_floor(map, node))
		put_object(map,
		    (struct object){
			.type = type, .box = box_at(map, node, side) },
		    NULL);
}

/* An item of more than one digit has no tile. */
static void
put_spots(struct mz_tmx *map, const char *type, const struct mz_spots *spots,
    enum mz_tile first)
{
	for (size_t i = 0; i < spots->count; i++) {
		const struct mz_spot *spot = &spots->items[i];
		char property[MZ_MAX_DIGITS + 64];

		if (!mz_is_on_floor(map, spot->node))
			continue;
		snprintf(property, sizeof property,
		    "<property name=\"item\" value=\"%s\"/>", spot->item);
		put_object(map,
		    (struct object){ .type = type,
			.tile = spot->item[1] == '\0' ?
			    first + (uint32_t)(spot->item[0] - '1') :
			    MZ_NO_TILE,
			.box = box_at(map, spot->node, MZ_MAX_SIDES) },
		    property);
	}
}

/* The two ends of each link have the first ids, and refer to each other.
 * `before` is the last one before those that touch this floor, and is moved on
 * for the next. */
static void
put_links(struct mz_tmx *map, struct mz_link *before)
{
	static const char *const directions[] = {
		"<property name=\"direction\" value=\"up\"/>",
		"<property name=\"direction\" value=\"down\"/>"
	};
	const uint32_t top = map->floor * before->graph->height;

	for (struct mz_link link = *before; mz_next_link(&link) &&
	     link.places[0].y < top + link.graph->height;) {
		const uint64_t id =
		    2 * (link.stairs_seen + link.wraps_seen) - 1;

		for (unsigned end = 0; end < 2; end++) {
			const uint64_t node = mz_node_at(link.places[end]);
			char property[128];

			if (!mz_is_on_floor(map, node))
				continue;
			snprintf(property, sizeof property,
			    "%s<property name=\"to\" type=\"object\" "
			    "value=\"%llu\"/>",
			    link.is_stairs ? directions[end] : "",
			    (unsigned long long)id + 1 - end);
			put_object(map,
			    (struct object){ link.is_stairs ? "stairs" : "wrap",
				id + end, link.label,
				link.is_stairs ? MZ_UPSTAIRS_TILE + end :
						 MZ_NO_TILE,
				box_at(map, node, link.sides[end]) },
			    property);
		}
		if (link.places[0].y < top)
			*before = link;
	}
}

static void
put_rooms(struct mz_tmx *map, struct mz_node_set *cells)
{
	const struct mz_maze *maze = map->maze;

	for (size_t i = 0; i < maze->rooms.ends.count; i++) {
		const struct mz_room room = mz_room_at(&maze->rooms, i);
		struct object object = { .type = "room" };

		if (!mz_is_on_floor(map, room.nodes[0]))
			continue;
		if (!mz_has_positions(maze)) {
			mz_put_tmx_room(map, room, cells);
			continue;
		}
		object.box = box_at(map, room.nodes[0], MZ_MAX_SIDES);
		for (size_t k = 1;
		     k < room.count && mz_is_on_floor(map, room.nodes[k]);
		     k++) {
			const struct mz_extent box =
			    box_at(map, room.nodes[k], MZ_MAX_SIDES);

			mz_extent_include(&object.box,
			    mz_towards(box.min, box.max, 0.5),
			    mz_towards((struct mz_point){ 0, 0 },
				mz_along(box.max, box.min, -1), 0.5));
		}
		put_object(map, object, NULL);
	}
}

/* An end that has a gap stands in it. */
static void
put_objects(struct mz_tmx *map)
{
	const struct mz_maze *maze = map->maze;
	const struct mz_graph *graph = maze->graph;
	uint64_t node = mz_node_at((struct mz_pos){
	    0, graph != NULL ? map->floor * graph->height : 0 });

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		unsigned side;

		if (graph == NULL ||
		    !mz_find_gap(graph, mz_pos_of(end.node), &side))
			side = MZ_MAX_SIDES;
		put_node(map, end.is_start ? "start" : "goal", end.node, side);
	}
	for (; mz_node_set_seek(&maze->pickups, &node) &&
	     mz_is_on_floor(map, node);
	     node++)
		put_node(map, "pickup", node, MZ_MAX_SIDES);
	put_spots(map, "door", &maze->quest.doors, MZ_DOOR_TILE);
	put_spots(map, "box", &maze->quest.boxes, MZ_KEY_TILE);
	if (maze->quest.has_guide)
		put_node(map, "guide", maze->quest.guide, MZ_MAX_SIDES);
}

static enum mz_tile
tile_at(const struct mz_array *array, struct mz_pos pos, bool is_wall_layer)
{
	if (!mz_grid_get(&array->open, pos))
		return is_wall_layer ? MZ_WALL_TILE : MZ_NO_TILE;
	if (is_wall_layer)
		return MZ_NO_TILE;
	return mz_grid_get(&array->sets[MZ_NPY_ROUTE], pos) ? MZ_ROUTE_TILE :
							      MZ_FLOOR_TILE;
}

static void
put_layer(const struct mz_tmx *map, bool is_wall_layer)
{
	const struct mz_array *array = &map->array;
	const struct mz_pos size = map->size;
	struct mz_sink *out = map->out;

	mz_putf(out,
	    " <layer name=\"%s\" width=\"%lu\" height=\"%lu\">\n  <data "
	    "encoding=\"csv\">\n",
	    is_wall_layer ? "walls" : "floor", (unsigned long)size.x,
	    (unsigned long)size.y);
	for (uint32_t y = 0, left = size.y; y < array->height; y++) {
		for (uint32_t down = mz_tiles_in(map->scale, y); down > 0;
		     down--) {
			struct mz_pos pos = { 0,
				map->floor * array->height + y };
			char *at = mz_sink_room(out, 2 * (size_t)size.x);

			if (at == NULL)
				return;
			for (; pos.x < array->width; pos.x++) {
				for (uint32_t i =
					 mz_tiles_in(map->scale, pos.x);
				     i > 0; i--) {
					*at++ = (char)('0' +
					    tile_at(array, pos, is_wall_layer));
					*at++ = ',';
				}
			}
			out->len += 2 * (size_t)size.x - (--left == 0);
			mz_putc(out, '\n');
		}
	}
	mz_puts(out, "</data>\n </layer>\n");
}

static void
put_floor(struct mz_tmx *map, struct mz_link *link, struct mz_node_set *cells)
{
	struct mz_sink *out = map->out;

	if (mz_has_positions(map->maze)) {
		put_layer(map, true);
		put_layer(map, false);
	} else {
		mz_puts(
		    out, " <objectgroup name=\"walls\" color=\"#2b303b\">\n");
		mz_put_tmx_walls(map);
		if (map->array.sets[MZ_NPY_ROUTE].words != NULL) {
			mz_puts(out,
			    " </objectgroup>\n <objectgroup name=\"route\" "
			    "color=\"#2f7fd6\">\n");
			mz_put_tmx_route(map);
		}
		mz_puts(out, " </objectgroup>\n");
	}
	if (map->maze->rooms.ends.count > 0) {
		mz_puts(
		    out, " <objectgroup name=\"rooms\" color=\"#5cc868\">\n");
		put_rooms(map, cells);
		mz_puts(out, " </objectgroup>\n");
	}
	mz_puts(out, " <objectgroup name=\"objects\">\n");
	put_objects(map);
	if (link->graph != NULL)
		put_links(map, link);
	mz_puts(out, " </objectgroup>\n");
}

/* Tiled needs an id greater than all those in use. They start at 1, and one
 * more is allowed for the guide. No cell has more stretches of wall than half
 * its corners, and the route has at most one for each step and one more. */
static unsigned long long
next_object_id(const struct mz_tmx *map)
{
	const struct mz_maze *maze = map->maze;

	return map->last_id + mz_node_set_count(&maze->pickups) +
	    mz_end_count(maze) + maze->quest.doors.count +
	    maze->quest.boxes.count + maze->rooms.ends.count + 2 +
	    (mz_has_positions(maze) ?
		    0 :
		    MZ_MAX_CORNERS / 2 * (uint64_t)mz_slot_count(maze->graph) +
			maze->route.steps + 1);
}

static bool
put_head(const struct mz_tmx *map, bool has_tileset_file)
{
	const struct mz_graph *graph = map->maze->graph;
	const struct mz_pos size = map->size;

	mz_putf(map->out,
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<map version=\"1.8\" orientation=\"orthogonal\" "
	    "renderorder=\"right-down\" width=\"%lu\" height=\"%lu\" "
	    "tilewidth=\"%u\" tileheight=\"%u\" infinite=\"0\" "
	    "%snextobjectid=\"%llu\">\n",
	    (unsigned long)size.x, (unsigned long)size.y, MZ_TILE_SIZE,
	    MZ_TILE_SIZE,
	    mz_has_positions(map->maze) ? "" : "backgroundcolor=\"#f2ede0\" ",
	    next_object_id(map));
	if (graph != NULL)
		mz_putf(map->out,
		    " <properties><property name=\"maze.grid\" value=\"%s\"/>"
		    "<property name=\"floors\" type=\"int\" value=\"%lu\"/>"
		    "<property name=\"wrap\" value=\"%s\"/></properties>\n",
		    graph->tiling->name, (unsigned long)graph->floors,
		    mz_wrap_names[graph->wrap]);
	for (size_t i = 0; i < mz_tilesets_for(map->maze); i++)
		if (!mz_put_tileset(
			map->out, &mz_tilesets[i], has_tileset_file, map->err))
			return false;
	return true;
}

/* The floors lie on top of one another, so only the first is shown. */
static bool
put_map(struct mz_tmx *map, bool has_tileset_file)
{
	const bool has_groups = map->maze->graph != NULL;
	struct mz_link link = { .graph = map->maze->graph };
	struct mz_node_set cells = { 0 };
	bool ok;

	for (struct mz_link counted = link;
	     has_groups && mz_next_link(&counted);)
		map->last_id += 2;
	ok = put_head(map, has_tileset_file) &&
	    (!has_groups || mz_node_set_init(&cells, map->maze, map->err));
	for (; ok && map->floor < map->array.floors; map->floor++) {
		if (has_groups)
			mz_putf(map->out, " <group name=\"Floor %lu\"%s>\n",
			    map->floor + 1UL,
			    map->floor > 0 ? " visible=\"0\"" : "");
		put_floor(map, &link, &cells);
		mz_puts(map->out, has_groups ? " </group>\n" : "");
		ok = mz_sink_check(map->out, map->err);
	}
	mz_puts(map->out, "</map>\n");
	mz_node_set_free(&cells);
	return ok && mz_sink_check(map->out, map->err);
}

bool
mz_render_tmx(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_tmx map = {
		.out = render->out, .maze = maze, .err = render->err
	};
	bool ok =
	    mz_array_init(&map.array, maze,
		render->options->no_solution ? 0 : MZ_WITH_ROUTE, map.err) &&
	    mz_tile_scale_for(render, &map.array, &map.scale);

	map.size.x = (uint32_t)mz_first_tile(map.scale, map.array.width);
	map.size.y = (uint32_t)mz_first_tile(map.scale, map.array.height);
	if (ok && !mz_has_positions(maze)) {
		const double scale = CELL_PITCH * maze->graph->tiling->unit *
		    (map.scale.wall + map.scale.corridor) / 2;

		map.plan = mz_plan_floors(maze->graph,
		    (struct mz_plan_spacing){ .scale = { scale, scale },
			.padding = MZ_TILE_SIZE / 2.0 });
		map.size.x =
		    (uint32_t)ceil(map.plan.floor_size.x / MZ_TILE_SIZE);
		map.size.y =
		    (uint32_t)ceil(map.plan.floor_size.y / MZ_TILE_SIZE);
	}
	ok = ok && put_map(&map, render->options->has_tileset_file);
	mz_array_free(&map.array);
	return ok;
}
