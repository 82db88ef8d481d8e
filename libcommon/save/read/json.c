/* Reads a JSON document. Keys come in any order and the last of a repeated key
 * wins, so the whole document is read first. The checks then run in the
 * original's order, so that its error messages are kept. */
#include "maze/walk.h"
#include "save/read/parts.h"

/* If both of these have rooms, those of the second are a note. */
static const char *const room_keys[] = { MZ_SPARE_ROOMS_KEY, MZ_ROOMS_KEY };

struct document {
	struct mz_reader *reader;
	struct mz_json json;
	struct mz_maze *maze;
	struct mz_error *err;
	bool as_original;
	struct mz_sink key, version;
	struct mz_error grid_fault;
	struct mz_places lists[MZ_PLACES_KINDS];
	struct mz_sink rooms[MZ_COUNT(room_keys)];
	struct mz_pos route_start;
	struct mz_cell_table table; /* the grid of format 2 */
	bool has_table, has_visits, bad_seed, bad_quest, unfinished;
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
	struct mz_sink *text = &seed->spelling;
	const int first = mz_json_peek(&doc->json);

	doc->bad_seed = false;
	if (first == '"') {
		seed->kind = MZ_SEED_TEXT;
		return mz_json_string(&doc->json, text);
	}
	seed->kind = first == 'n' ? MZ_SEED_NONE : MZ_SEED_NUMBER;
	text->len = 0;
	if (!mz_json_value(&doc->json, first == 'n' ? NULL : text))
		return false;
	if (text->len > 0)
		doc->bad_seed = strspn(text->data, "-0123456789") < text->len;
	return true;
}

/* Keeps the value of doc->key as a note, with `prefix` before that key. */
static bool
read_note(struct document *doc, const char *prefix)
{
	struct mz_json *json = &doc->json;
	struct mz_notes *notes = &doc->maze->notes;
	struct mz_sink key = { 0 }, value = { 0 };

	notes->overflowed |= mz_notes_are_full(notes);
	if (doc->as_original || mz_notes_are_full(notes))
		return mz_json_value(json, NULL);
	mz_puts(&key, prefix);
	mz_put_sink(&key, &doc->key);
	json->exact_numbers = true;
	if (mz_sink_check(&key, doc->err) && mz_json_value(json, &value))
		mz_add_member_note(
		    notes, mz_text_in(&key), mz_text_in(&value), doc->err);
	json->exact_numbers = false;
	mz_sink_free(&key);
	mz_sink_free(&value);
	return mz_json_ok(json);
}

static bool
read_quest(struct document *doc)
{
	struct mz_json *json = &doc->json;
	const int first = mz_json_peek(json);

	for (size_t kind = MZ_GUIDE_PLACE; kind <= MZ_DOOR_PLACES; kind++)
		mz_places_clear(&doc->lists[kind]);
	doc->maze->quest.present = first == '{';
	doc->bad_quest = first != '{' && first != 'n';
	if (!mz_json_enter(json, '{'))
		return mz_json_value(json, NULL);
	while (mz_json_member(json, &doc->key)) {
		if (key_is(doc, "guide"))
			mz_places_read(&doc->lists[MZ_GUIDE_PLACE], json);
		else if (key_is(doc, "boxes"))
			mz_places_read(&doc->lists[MZ_BOX_PLACES], json);
		else if (key_is(doc, "doors"))
			mz_places_read(&doc->lists[MZ_DOOR_PLACES], json);
		else
			read_note(doc, MZ_QUEST_PREFIX);
	}
	return mz_json_ok(json);
}

/* The measurements are recomputed, so only their presence matters. */
static bool
read_stats(struct document *doc)
{
	struct mz_json *json = &doc->json;

	doc->maze->wants_stats = mz_json_enter(json, '{');
	if (!doc->maze->wants_stats)
		return mz_json_peek(json) == 'n' ? mz_json_value(json, NULL) :
						   read_note(doc, "maze.");
	while (mz_json_member(json, &doc->key)) {
		doc->maze->wants_full_stats |=
		    key_is(doc, mz_stat_names[MZ_STAT_LOOPS].key);
		if (mz_is_stats_key(mz_text_in(&doc->key)))
			mz_json_value(json, NULL);
		else
			read_note(doc, MZ_STATS_PREFIX);
	}
	return mz_json_ok(json);
}

static bool
is_format_2(const struct document *doc)
{
	return mz_text_is(mz_text_in(&doc->version), "2") && !doc->as_original;
}

/* The grid of a later format is not read as a table, so that the file is
 * refused for its version and not for its contents. */
static bool
read_grid(struct document *doc)
{
	doc->has_table = mz_json_peek(&doc->json) == '{' && !doc->as_original &&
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
	return mz_places_read(&doc->lists[MZ_ROUTE_PLACES], &doc->json);
}

static bool
read_other_member(struct document *doc)
{
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++) {
		if (doc->as_original || !key_is(doc, room_keys[i]))
			continue;
		doc->rooms[i].len = 0;
		if (mz_json_peek(&doc->json) == '[')
			return mz_read_rooms_member(doc->maze, room_keys[i],
			    &doc->json, &doc->rooms[i]);
	}
	return read_note(doc, "");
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
		return mz_places_read(&doc->lists[MZ_PICKUP_PLACES], json);
	case MZ_MEMBER_QUEST:
		return read_quest(doc);
	case MZ_MEMBER_START:
		return mz_places_read(&doc->lists[MZ_START_PLACE], json);
	case MZ_MEMBER_GOALS:
		return mz_places_read(&doc->lists[MZ_GOAL_PLACES], json);
	case MZ_MEMBER_SOLUTION:
		return read_route(doc);
	case MZ_MEMBER_UNFINISHED:
		doc->unfinished = mz_json_peek(json) == 't';
		break;
	case MZ_MEMBER_REVEAL:
		doc->maze->reveals_picture =
		    !doc->as_original && mz_json_peek(json) == 't';
		break;
	case MZ_MEMBER_STATS:
		return read_stats(doc);
	case MZ_MEMBER_ENTRANCE:
	case MZ_MEMBER_EXIT:
		break;
	case MZ_MEMBER_OTHER:
		return read_other_member(doc);
	}
	return mz_json_value(json, NULL);
}

static bool
check(struct document *doc)
{
	struct mz_error *err = doc->err;

	if (!mz_json_ok(&doc->json))
		return false;
	if (doc->version.len == 0)
		return mz_refuse(err,
		    doc->as_original ? MZ_NOT_A_SAVE :
				       "it is JSON with no \"py_maze\" key");
	if (!mz_text_is(mz_text_in(&doc->version), "1") && !is_format_2(doc))
		return mz_refuse(err, MZ_WRONG_FORMAT, doc->version.data,
		    mz_formats_read(doc->reader));
	if (doc->bad_seed)
		return mz_refuse(err, "the seed is not a number or a word");
	if (!is_format_2(doc)) {
		mz_error_move(err, &doc->grid_fault);
		if (doc->maze->grid.height == 0)
			return mz_refuse(err, MZ_NO_MAZE);
		return err->status == MZ_OK;
	}
	if (!doc->has_table)
		return mz_refuse(err, "the grid of format 2 is not an object");
	mz_grid_free(&doc->maze->grid);
	return mz_cell_table_build(&doc->table, doc->maze);
}

/* Makes the route of format 2 from the places that it visits, where a cell
 * under a crossing is given as the one above it. A route that cannot be
 * followed is left with a flaw. */
static bool
follow_visits(struct document *doc)
{
	const struct mz_places *visits = &doc->lists[MZ_ROUTE_PLACES];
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
		if (!mz_route_visit(route, maze, &node,
			mz_unpack_place(places[i]), doc->err))
			return false;
	return true;
}

static bool
build(struct document *doc)
{
	struct mz_maze *maze = doc->maze;
	struct mz_error *err = doc->err;

	for (size_t kind = 0; kind < MZ_ROUTE_PLACES; kind++) {
		if (doc->bad_quest && (kind == MZ_GUIDE_PLACE || maze->graph))
			return mz_refuse(
			    err, "the quest is not a set of doors and boxes");
		if (!mz_places_apply(&doc->lists[kind], maze, err))
			return false;
	}
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++)
		if (!mz_add_spelled_rooms(
			maze, room_keys[i], mz_text_in(&doc->rooms[i]), err))
			return false;
	if (maze->graph ? !follow_visits(doc) :
			  !mz_maze_default_ends(maze, err))
		return false;
	if (doc->as_original)
		mz_route_free(&maze->route);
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
		.err = source->err,
		.as_original = reader->options->as_original,
		.table = { .reader = reader, .err = source->err } };
	bool ok;

	for (enum mz_places_kind kind = 0; kind < MZ_PLACES_KINDS; kind++)
		doc.lists[kind].kind = kind;
	mz_source_forget(source);
	mz_json_enter(&doc.json, '{');
	reader->line = source->line + 1;
	for (uint32_t count = 0; mz_json_member(&doc.json, &doc.key); count++)
		if (count == MZ_MAX_KEYS)
			mz_json_fail(&doc.json, "it goes past " MZ_KEYS_LIMIT);
		else
			read_member(&doc);
	if (!mz_json_ok(&doc.json))
		reader->line = source->line + 1;
	else if (doc.as_original && mz_json_peek(&doc.json) >= 0)
		mz_json_fail(&doc.json, "extra data");
	ok = check(&doc) && build(&doc);
	for (size_t kind = 0; kind < MZ_PLACES_KINDS; kind++)
		mz_places_clear(&doc.lists[kind]);
	for (size_t i = 0; i < MZ_COUNT(room_keys); i++)
		mz_sink_free(&doc.rooms[i]);
	mz_cell_table_clear(&doc.table);
	mz_error_clear(&doc.grid_fault);
	mz_sink_free(&doc.key);
	mz_sink_free(&doc.version);
	return ok;
}
