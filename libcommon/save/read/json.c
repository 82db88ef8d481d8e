/* Reads a JSON document. Keys come in any order and the last of a repeated key
 * wins, so the whole document is read first. The checks then run in the
 * original's order, so that its error messages are kept. */
#include "maze/walk.h"
#include "save/read/parts.h"

#define BAD_QUEST "the quest is not a set of doors and boxes"

enum list { PICKUPS, GUIDE, BOXES, DOORS, START, GOALS, LISTS };

/* If both of these have rooms, those of the second are a note. */
static const char *const room_keys[] = { MZ_SPARE_ROOMS_KEY, MZ_ROOMS_KEY };

struct document {
	struct mz_reader *reader;
	struct mz_json json;
	struct mz_maze *maze;
	struct mz_sink key, version;
	struct mz_error grid_fault;
	struct mz_places lists[LISTS];
	struct mz_sink rooms[MZ_COUNT(room_keys)];
	struct mz_pos route_start;

	/* For format 2: the grid, and the places that the route visits. */
	bool has_table, has_visits;
	struct mz_cell_table table;
	struct mz_places visits;

	bool bad_seed, bad_quest, unfinished;
};

static bool
key_is(const struct document *doc, const char *name)
{
	return mz_text_is(mz_text_in(&doc->key), name);
}

static bool
read_seed(struct document *doc)
{
	struct mz_seed *seed = &doc->maze->seed;
	int first = mz_json_peek(&doc->json);

	doc->bad_seed = false;
	if (first == '"') {
		seed->kind = MZ_SEED_TEXT;
		return mz_json_string(&doc->json, &seed->spelling);
	}
	seed->kind = first == 'n' ? MZ_SEED_NONE : MZ_SEED_NUMBER;
	if (!mz_json_value(&doc->json, &seed->spelling))
		return false;
	if (first == 'n')
		seed->spelling.len = 0;
	else
		doc->bad_seed = strspn(seed->spelling.data, "-0123456789") <
		    seed->spelling.len;
	return true;
}

/* Keeps the value of doc->key as a note, whose key is `prefix` and then
 * doc->key. */
static bool
read_prefixed_note(struct document *doc, const char *prefix)
{
	struct mz_sink key = { 0 };
	bool ok;

	if (doc->reader->options->as_original)
		return mz_json_value(&doc->json, NULL);
	mz_puts(&key, prefix);
	mz_put_sink(&key, &doc->key);
	ok = mz_sink_check(&key, doc->json.source->err) &&
	    mz_read_member_note(
		&doc->maze->notes, mz_text_in(&key), &doc->json);
	mz_sink_free(&key);
	return ok;
}

static bool
read_quest(struct document *doc)
{
	struct mz_json *json = &doc->json;
	int first = mz_json_peek(json);

	for (enum list list = GUIDE; list <= DOORS; list++)
		mz_places_clear(&doc->lists[list]);
	doc->maze->quest.present = first == '{';
	doc->bad_quest = first != '{' && first != 'n';
	if (!mz_json_enter(json, '{'))
		return mz_json_value(json, NULL);
	while (mz_json_member(json, &doc->key)) {
		if (key_is(doc, "guide"))
			mz_places_read_one(json, &doc->lists[GUIDE]);
		else if (key_is(doc, "boxes"))
			mz_places_read_list(json, &doc->lists[BOXES]);
		else if (key_is(doc, "doors"))
			mz_places_read_list(json, &doc->lists[DOORS]);
		else
			read_prefixed_note(doc, MZ_QUEST_PREFIX);
	}
	return mz_json_ok(json);
}

/* The measurements are recomputed, so only their presence matters. */
static bool
read_stats(struct document *doc)
{
	struct mz_json *json = &doc->json;
	const int first = mz_json_peek(json);

	doc->maze->wants_stats = first == '{';
	if (!mz_json_enter(json, '{'))
		return first == 'n' ? mz_json_value(json, NULL) :
				      read_prefixed_note(doc, "maze.");
	while (mz_json_member(json, &doc->key)) {
		doc->maze->wants_full_stats |=
		    key_is(doc, mz_stat_names[MZ_STAT_LOOPS].key);
		if (mz_is_stats_key(mz_text_in(&doc->key)))
			mz_json_value(json, NULL);
		else
			read_prefixed_note(doc, MZ_STATS_PREFIX);
	}
	return mz_json_ok(json);
}

static bool
is_format_2(const struct document *doc)
{
	return mz_text_is(mz_text_in(&doc->version), "2") &&
	    !doc->reader->options->as_original;
}

/* The grid of a later format is not read as a table, so that the file is
 * refused for its version and not for its contents. */
static bool
read_grid(struct document *doc)
{
	doc->has_table = mz_json_peek(&doc->json) == '{' &&
	    !doc->reader->options->as_original &&
	    (doc->version.len == 0 || is_format_2(doc));
	if (doc->has_table)
		return mz_read_grid_object(&doc->table, &doc->json);
	return mz_json_grid(&doc->json, &doc->maze->grid, &doc->grid_fault);
}

static bool
read_route(struct document *doc)
{
	if (!is_format_2(doc) && !doc->has_table)
		return mz_json_route(
		    &doc->json, &doc->maze->route, &doc->route_start);
	doc->has_visits = mz_json_peek(&doc->json) != 'n';
	return mz_places_read_list(&doc->json, &doc->visits);
}

static bool
read_other_member(struct document *doc)
{
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++)
		if (key_is(doc, room_keys[i]))
			return mz_read_rooms_member(doc->maze, room_keys[i],
			    &doc->json, &doc->rooms[i]);
	return mz_read_member_note(
	    &doc->maze->notes, mz_text_in(&doc->key), &doc->json);
}

static bool
read_member(struct document *doc)
{
	struct mz_json *json = &doc->json;

	switch (mz_find_member_key(mz_text_in(&doc->key))) {
	case MZ_MEMBER_VERSION:
		return mz_json_value(json, &doc->version);
	case MZ_MEMBER_SEED:
		return read_seed(doc);
	case MZ_MEMBER_GRID:
		return read_grid(doc);
	case MZ_MEMBER_PICKUPS:
		return mz_places_read_list(json, &doc->lists[PICKUPS]);
	case MZ_MEMBER_QUEST:
		return read_quest(doc);
	case MZ_MEMBER_START:
		return mz_places_read_one(json, &doc->lists[START]);
	case MZ_MEMBER_GOALS:
		return mz_places_read_list(json, &doc->lists[GOALS]);
	case MZ_MEMBER_SOLUTION:
		return read_route(doc);
	case MZ_MEMBER_UNFINISHED:
		doc->unfinished = mz_json_peek(json) == 't';
		break;
	case MZ_MEMBER_REVEAL:
		doc->maze->reveals_picture =
		    !doc->reader->options->as_original &&
		    mz_json_peek(json) == 't';
		break;
	case MZ_MEMBER_STATS:
		return read_stats(doc);
	case MZ_MEMBER_ENTRANCE:
	case MZ_MEMBER_EXIT:
		break;
	case MZ_MEMBER_OTHER:
		if (!doc->reader->options->as_original)
			return read_other_member(doc);
		break;
	}
	return mz_json_value(json, NULL);
}

static void
read_members(struct document *doc)
{
	for (uint32_t count = 0; mz_json_member(&doc->json, &doc->key);
	     count++) {
		if (count == MZ_MAX_KEYS)
			mz_json_fail(&doc->json, "it goes past " MZ_KEYS_LIMIT);
		else
			read_member(doc);
	}
}

static bool
check_grid(struct document *doc, struct mz_error *err)
{
	if (!is_format_2(doc)) {
		mz_error_move(err, &doc->grid_fault);
		if (doc->maze->grid.height == 0)
			return mz_refuse(err, MZ_NO_MAZE);
		return err->status == MZ_OK;
	}
	if (!doc->has_table)
		return mz_refuse(err, "the grid of format 2 is not an object");
	mz_grid_free(&doc->maze->grid);
	return mz_cell_table_build(&doc->table, doc->maze, err);
}

static bool
check(struct document *doc, struct mz_error *err)
{
	if (!mz_json_ok(&doc->json))
		return false;
	if (doc->version.len == 0 && doc->reader->options->as_original)
		return mz_refuse(err, MZ_NOT_A_SAVE);
	if (doc->version.len == 0)
		return mz_refuse(err, "it is JSON with no \"py_maze\" key");
	if (!mz_text_is(mz_text_in(&doc->version), "1") && !is_format_2(doc))
		return mz_refuse(err, MZ_WRONG_FORMAT, doc->version.data,
		    mz_formats_read(doc->reader));
	if (doc->bad_seed)
		return mz_refuse(err, "the seed is not a number or a word");
	if (!check_grid(doc, err))
		return false;
	for (enum list list = 0; list < LISTS; list++) {
		if (doc->bad_quest && (list == GUIDE || is_format_2(doc)))
			return mz_refuse(err, BAD_QUEST);
		if (!mz_places_locate(&doc->lists[list], doc->maze, err))
			return false;
	}
	return true;
}

static bool
add_place(struct mz_maze *maze, enum list list, uint64_t node,
    struct mz_text item, struct mz_error *err)
{
	switch (list) {
	case PICKUPS:
		return mz_maze_add_pickup(maze, node, err);
	case GUIDE:
		maze->quest.has_guide = true;
		maze->quest.guide = node;
		return true;
	case BOXES:
		return mz_spots_add(&maze->quest.boxes, node, item, err);
	case DOORS:
		return mz_spots_add(&maze->quest.doors, node, item, err);
	case START:
		mz_maze_set_start(maze, node);
		return true;
	default:
		return mz_maze_add_goal(maze, node, err);
	}
}

/* Makes the route of format 2 from the places that it visits, where a cell
 * under a crossing is given as the one above it. A route that cannot be
 * followed is left with a flaw. */
static bool
follow_visits(struct document *doc, struct mz_error *err)
{
	const struct mz_places *visits = &doc->visits;
	const uint64_t *places = visits->nodes.items;
	struct mz_maze *maze = doc->maze;
	struct mz_route *route = &maze->route;
	uint64_t node = maze->start;

	doc->route_start = mz_pos_of(node);

	/* If "solution" came before both "py_maze" and "grid", it was read as
	 * the route of a square maze, and cannot be recovered. */
	if (route->known) {
		mz_route_reject(route, MZ_GARBLED);
		return true;
	}
	if (!doc->has_visits)
		return true;
	route->known = true;
	if (visits->not_a_list || visits->fault != NULL ||
	    visits->nodes.count == 0)
		mz_route_add_flaw(route, MZ_GARBLED, 0);
	else if (!mz_node_is_at(maze, node, mz_unpack_place(places[0])))
		mz_route_add_flaw(route, MZ_WRONG_START, 0);
	for (size_t i = 1; i < visits->nodes.count; i++)
		if (!mz_route_visit(
			route, maze, &node, mz_unpack_place(places[i]), err))
			return false;
	return true;
}

static bool
build(struct document *doc, struct mz_error *err)
{
	struct mz_maze *maze = doc->maze;

	for (enum list list = 0; list < LISTS; list++) {
		const struct mz_places *places = &doc->lists[list];
		const char *item = mz_text_in(&places->items).at;

		for (size_t i = 0; i < places->nodes.count; i++) {
			if (!add_place(maze, list, places->nodes.items[i],
				mz_text_of(item), err))
				return false;
			if (places->has_items)
				item += strlen(item) + 1;
		}
	}
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++)
		if (!mz_add_spelled_rooms(
			maze, room_keys[i], mz_text_in(&doc->rooms[i]), err))
			return false;
	if (maze->graph != NULL ? !follow_visits(doc, err) :
				  !mz_maze_default_ends(maze, err))
		return false;
	if (doc->reader->options->as_original) {
		mz_route_free(&maze->route);
		return true;
	}
	maze->route.unfinished = doc->unfinished && maze->route.known;
	if (maze->route.known && mz_node_at(doc->route_start) != maze->start &&
	    (maze->route.steps > 0 || maze->route.flaw != MZ_GARBLED))
		mz_route_reject(&maze->route, MZ_WRONG_START);
	return true;
}

bool
mz_read_json(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_source *source = reader->source;
	struct document doc = { .reader = reader,
		.json = { .source = source },
		.maze = maze,
		.visits = { .label = "the solution", .fills_maze = true },
		.lists = {
		    [PICKUPS] = { .label = "collectibles", .fills_maze = true },
		    [GUIDE] = { .label = "the quest guide" },
		    [BOXES] = { .label = "quest boxes", .has_items = true },
		    [DOORS] = { .label = "quest doors", .has_items = true },
		    [START] = { .label = "the start" },
		    [GOALS] = { .label = "goals" } } };
	bool ok;

	mz_source_forget(source);
	mz_json_enter(&doc.json, '{');
	reader->line = source->line + 1;
	read_members(&doc);
	if (!mz_json_ok(&doc.json))
		reader->line = source->line + 1;
	else if (reader->options->as_original && mz_json_peek(&doc.json) >= 0)
		mz_json_fail(&doc.json, "extra data");
	ok = check(&doc, source->err) && build(&doc, source->err);
	for (enum list list = 0; list < LISTS; list++)
		mz_places_clear(&doc.lists[list]);
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++)
		mz_sink_free(&doc.rooms[i]);
	mz_places_clear(&doc.visits);
	mz_cell_table_free(&doc.table);
	mz_error_clear(&doc.grid_fault);
	mz_sink_free(&doc.key);
	mz_sink_free(&doc.version);
	return ok;
}
