/* Parses the comments of a text save: the seed, size, ends, quest, rooms, route
 * and notes. */
#include "save/read/parts.h"

/* Only a line with at least this many steps calls mz_source_renew(), so that an
 * endless run of short lines is refused. */
#define LONG_STEPS_LINE 4096U

struct mz_comment_place {
	enum mz_comment_key key;
	struct mz_address address;
	size_t spot; /* the index of a door or a box among its kind */
	uint64_t line;
};

static bool
refuse(const struct mz_text_save *save, const char *what, const char *why)
{
	return mz_refuse(
	    save->err, "the %s on line %llu %s", what, save->reader->line, why);
}

static bool
take_plain_seed(struct mz_text_save *save, struct mz_text rest)
{
	struct mz_text seed = mz_text_trim(rest);

	/* The original keeps the last character of a seed of white space. */
	while (mz_text_trim(seed).len == 0 && rest.len > 0) {
		seed = rest;
		mz_text_next(&rest);
	}
	if (seed.len > MZ_MAX_TEXT)
		return refuse(save, "seed", "is longer than " MZ_TEXT_LIMIT);
	if (!mz_text_is_utf8(seed))
		return refuse(save, "seed", "is not UTF-8 text");
	if (save->has_json_seed || seed.len == 0)
		return true;
	return mz_seed_parse(&save->maze->seed, seed, save->err);
}

static bool
take_json_seed(struct mz_text_save *save, struct mz_text rest)
{
	struct mz_seed *seed = &save->maze->seed;

	seed->kind = MZ_SEED_TEXT;
	save->has_json_seed = true;
	if (mz_parse_json_text(rest, &seed->spelling, NULL))
		return true;
	mz_sink_check(&seed->spelling, save->err);
	return refuse(
	    save, "seed", "is not a JSON string within " MZ_TEXT_LIMIT);
}

static bool
add_steps(struct mz_text_save *save, struct mz_text steps)
{
	struct mz_route *route = &save->maze->route;

	save->steps += steps.len;
	if (steps.len >= LONG_STEPS_LINE && route->flaw == MZ_NO_FLAW &&
	    save->steps <= MZ_MAX_STEPS)
		mz_source_renew(save->reader->source);
	if (save->as_original)
		return true;
	if (save->steps > MZ_MAX_STEPS) {
		mz_route_add_flaw(route, MZ_GARBLED, steps.len);
		return true;
	}
	if (save->is_format_2) {
		mz_put_text(&save->side_names, steps);
		mz_putc(&save->side_names, ' ');
		return mz_sink_check(&save->side_names, save->err);
	}
	return mz_route_add_letters(route, steps, save->err);
}

/* Parses "X Y", then any floor if there may be one, and then an item unless
 * `item` is NULL. That loses its leading zeros. */
static bool
parse_place(struct mz_text rest, bool may_have_floor,
    struct mz_address *address, struct mz_text *item)
{
	const size_t least = item != NULL ? 3 : 2;
	uint32_t numbers[4] = { 0 };
	size_t count = 0;
	uint64_t number;

	for (struct mz_text word; (word = mz_text_word(&rest)).len > 0;) {
		if (count == least + may_have_floor ||
		    !mz_parse_digits(word, &number))
			return false;
		numbers[count++] = (uint32_t)MZ_MIN(number, UINT32_MAX);
		while (mz_text_take(&word, "0"))
			continue;
		if (item != NULL)
			*item = word;
	}
	*address = (struct mz_address){ { numbers[0], numbers[1] },
		count > least ? numbers[2] : 0 };
	return count >= least &&
	    (item == NULL || (item->len > 0 && item->len <= MZ_MAX_DIGITS));
}

static bool
add_place(
    struct mz_text_save *save, enum mz_comment_key key, struct mz_text rest)
{
	struct mz_error *err = save->err;
	struct mz_quest *quest = &save->maze->quest;
	const unsigned long long line = save->reader->line;
	const bool is_size = key == MZ_COMMENT_SIZE;
	const bool has_item = key == MZ_COMMENT_DOOR || key == MZ_COMMENT_BOX;
	struct mz_spots *spots =
	    key == MZ_COMMENT_DOOR ? &quest->doors : &quest->boxes;
	struct mz_text item = rest;
	struct mz_address address;

	if (!parse_place(
		rest, save->is_format_2, &address, has_item ? &item : NULL))
		return mz_refuse(err, "line %llu should read '# %s: %s%s%s'",
		    line, mz_comment_keys[key],
		    is_size ? "COLUMNS ROWS" : "X Y",
		    save->is_format_2 && !is_size ? " [FLOOR]" : "",
		    has_item ? " ITEM" : "");
	if (is_size) {
		save->size = address.cell;
		return mz_grid_fits(address.cell.x, address.cell.y, err);
	}
	if (save->place_count == MZ_MAX_PLACES)
		return refuse(save, "place", "is past " MZ_PLACES_LIMIT);
	quest->present |= has_item || key == MZ_COMMENT_GUIDE;
	if (has_item && !mz_spots_add(spots, 0, item, err))
		return false;
	return MZ_APPEND(save->places, save->place_count, save->place_cap, err,
	    (struct mz_comment_place){
		key, address, spots->count - has_item, line });
}

/* Whether a "maze.stats" line is the full report, which alone has a count of
 * loops. */
static bool
has_full_stats(struct mz_text fields)
{
	for (struct mz_text word; (word = mz_text_word(&fields)).len > 0;)
		if (mz_text_take(&word, mz_stat_names[MZ_STAT_LOOPS].key))
			return true;
	return false;
}

bool
mz_comments_add(struct mz_text_save *save, struct mz_text line)
{
	const struct mz_text comment =
	    mz_text_trim_left((struct mz_text){ line.at + 1, line.len - 1 });
	struct mz_text rest = comment;
	const enum mz_comment_key key = mz_take_comment_key(&rest);
	const bool is_seed =
	    key == MZ_COMMENT_SEED || key == MZ_COMMENT_EXACT_SEED;

	if (line.len > (is_seed ? MZ_MAX_LINE : MZ_MAX_TEXT))
		return refuse(save, "comment", "is longer than " MZ_TEXT_LIMIT);
	if (save->is_format_2 && save->table.tiling == NULL &&
	    mz_text_take(&rest, "maze.grid:"))
		return mz_read_grid_comment(&save->table, rest);
	switch (key) {
	case MZ_COMMENT_SEED:
		return take_plain_seed(save, rest);
	case MZ_COMMENT_EXACT_SEED:
		return take_json_seed(save, rest);
	case MZ_COMMENT_SIZE:
	case MZ_COMMENT_START:
	case MZ_COMMENT_GOAL:
	case MZ_COMMENT_GUIDE:
	case MZ_COMMENT_DOOR:
	case MZ_COMMENT_BOX:
		return add_place(save, key, rest);
	case MZ_COMMENT_QUEST:
		save->maze->quest.present = true;
		return true;
	case MZ_COMMENT_SOLUTION:
		return add_steps(save, mz_text_trim(rest));
	case MZ_COMMENT_UNFINISHED:
		save->unfinished = mz_text_is(mz_text_trim(rest), "true");
		return true;
	case MZ_COMMENT_REVEAL:
		save->maze->reveals_picture = !save->as_original &&
		    mz_text_is(mz_text_trim(rest), "true");
		return true;
	case MZ_COMMENT_STATS:
		save->maze->wants_stats = true;
		save->maze->wants_full_stats = has_full_stats(rest);
		return true;
	default:
		break;
	}
	if (save->as_original)
		return true;
	if (key == MZ_COMMENT_ROOM &&
	    mz_read_room_comment(
		save->maze, mz_text_trim(rest), save->reader->source))
		return true;
	return save->err->status == MZ_OK &&
	    mz_add_comment_note(
		&save->maze->notes, mz_text_trim_right(comment), save->err);
}

/* Finds the node of an address. Returns NULL if nothing is wrong, or else the
 * reason why nothing can stand there. */
static const char *
locate(const struct mz_maze *maze, struct mz_address address, uint64_t *node)
{
	if (maze->graph == NULL) {
		*node = mz_node_at(address.cell);
		return mz_obstacle(&maze->grid, address.cell);
	}
	*node = mz_pack_place(address.cell.x, address.cell.y, address.floor);
	if (address.floor >= maze->graph->floors)
		return "on a floor that the maze lacks";
	return mz_locate_place(maze, node) ? NULL : "outside the maze";
}

static bool
apply_place(struct mz_text_save *save, const struct mz_comment_place *place)
{
	struct mz_maze *maze = save->maze;
	struct mz_error *err = save->err;
	const enum mz_comment_key key = place->key;
	const struct mz_pos pos = place->address.cell;
	uint64_t node;
	const char *obstacle = locate(maze, place->address, &node);
	const bool is_below = maze->graph == NULL && pos.x < maze->grid.width &&
	    pos.y >= maze->grid.height;

	if (obstacle != NULL)
		return mz_refuse(err, "'%s: %lu %lu' on line %llu is %s%s",
		    mz_comment_keys[key], (unsigned long)pos.x,
		    (unsigned long)pos.y, save->reader->line, obstacle,
		    is_below && !save->as_original ?
			", so the save may be cut short" :
			"");
	if (key == MZ_COMMENT_START)
		mz_maze_set_start(maze, node);
	if (key == MZ_COMMENT_DOOR)
		maze->quest.doors.items[place->spot].node = node;
	if (key == MZ_COMMENT_BOX)
		maze->quest.boxes.items[place->spot].node = node;
	if (key == MZ_COMMENT_GUIDE) {
		maze->quest.has_guide = true;
		maze->quest.guide = node;
	}
	return key != MZ_COMMENT_GOAL || mz_maze_add_goal(maze, node, err);
}

/* Reads the route of format 2, once the graph is known. A name that is not a
 * side leaves the route with a flaw. */
static bool
read_side_names(struct mz_text_save *save)
{
	const struct mz_graph *graph = save->maze->graph;
	struct mz_route *route = &save->maze->route;
	struct mz_text names = mz_text_in(&save->side_names);

	route->known = true;
	for (struct mz_text name; (name = mz_text_word(&names)).len > 0;) {
		unsigned side = 0;

		while (side < mz_side_count(graph) &&
		    !mz_text_is(name, mz_side_name(graph, side)))
			side++;
		if (side == mz_side_count(graph) || route->flaw != MZ_NO_FLAW)
			mz_route_add_flaw(route, MZ_GARBLED, 1);
		else if (!mz_route_add(route, side, save->err))
			return false;
	}
	return true;
}

bool
mz_comments_finish(struct mz_text_save *save)
{
	const struct mz_grid *grid = &save->maze->grid;
	const struct mz_pos size = save->size;

	if (size.x > 0 && (size.x != grid->width || size.y != grid->height))
		return mz_refuse(save->err,
		    "the maze is %lu by %lu, but its maze.size line says %lu "
		    "by %lu",
		    (unsigned long)grid->width, (unsigned long)grid->height,
		    (unsigned long)size.x, (unsigned long)size.y);
	for (size_t i = 0; i < save->place_count; i++) {
		const struct mz_comment_place *place = &save->places[i];

		save->reader->line = place->line;
		if (!apply_place(save, place))
			return false;
	}
	if (!mz_locate_rooms(save->maze))
		return mz_refuse(save->err,
		    "a maze.room line gives no %s inside the maze",
		    save->is_format_2 ? "cells" :
					"top left and bottom right corners");
	if (save->side_names.len > 0 && !read_side_names(save))
		return false;
	save->maze->route.unfinished =
	    save->unfinished && save->maze->route.known;
	return true;
}
