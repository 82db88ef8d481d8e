/* Reads and checks lists of [x, y] or [x, y, floor], which may add an item. */
#include "save/read/parts.h"

enum entry { MALFORMED, FAR_OUTSIDE, PLACE };

/* This bit of a packed place says that its floor was given. */
#define HAS_FLOOR (UINT64_C(1) << 63)

static const struct {
	const char *label;
	enum { ONE_PLACE, PLACES, WITH_ITEMS, FILLS_MAZE } shape;
} kinds[MZ_PLACES_KINDS] = {
	[MZ_PICKUP_PLACES] = { "collectibles", FILLS_MAZE },
	[MZ_GUIDE_PLACE] = { "the quest guide", ONE_PLACE },
	[MZ_BOX_PLACES] = { "quest boxes", WITH_ITEMS },
	[MZ_DOOR_PLACES] = { "quest doors", WITH_ITEMS },
	[MZ_START_PLACE] = { "the start", ONE_PLACE },
	[MZ_GOAL_PLACES] = { "goals", PLACES },
	[MZ_ROUTE_PLACES] = { "the solution", FILLS_MAZE },
};

/* Takes the text `before`, and then an integer as Python spells it, which
 * *digits gets with its sign. A negative or huge one has the value
 * UINT64_MAX. */
static bool
take_integer(struct mz_text *text, const char *before, struct mz_text *digits,
    uint64_t *value)
{
	bool is_negative;

	if (!mz_text_take(text, before))
		return false;
	*digits = *text;
	is_negative = mz_text_take(text, "-");
	if (!mz_take_digits(text, value))
		return false;
	digits->len -= text->len;
	if (is_negative)
		*value = UINT64_MAX;
	return digits->len == 1 || digits->at[is_negative] != '0';
}

/* Takes "[x, y]" or "[x, y, floor]", with exactly that spacing, and with one
 * more number at the end unless `item` is NULL. *place gets it packed. */
static enum entry
parse_entry(struct mz_text *text, uint64_t *place, struct mz_text *item)
{
	struct mz_text digits;
	uint64_t x, y, number = 0;

	if (!take_integer(text, "[", &digits, &x) ||
	    !take_integer(text, ", ", &digits, &y))
		return MALFORMED;
	if (item != NULL && !take_integer(text, ", ", item, &number))
		return MALFORMED;
	*place = mz_pack_place(x, y, 0);
	if (text->len > 0 && *text->at == ',') {
		uint64_t last, floor;

		if (!take_integer(
			text, ", ", item != NULL ? item : &digits, &last))
			return MALFORMED;
		floor = item != NULL ? number : last;
		if (floor > MZ_MAX_FLOORS)
			return MALFORMED;
		*place = mz_pack_place(x, y, floor) | HAS_FLOOR;
	}
	if (!mz_text_take(text, "]"))
		return MALFORMED;
	return x < MZ_MAX_SIDE && y < MZ_MAX_SIDE ? PLACE : FAR_OUTSIDE;
}

/* Takes any JSON value, rewrites it in `spelling` as Python would print it, and
 * parses that. An entry that already has that form, as ours do, is parsed in
 * place in the source's buffer. */
static enum entry
read_entry(struct mz_json *json, struct mz_sink *spelling, uint64_t *place,
    struct mz_text *item)
{
	struct mz_text text, rest;

	mz_json_peek(json);
	rest = text = mz_source_ahead(json->source, 0);
	if (item == NULL && parse_entry(&rest, place, NULL) == PLACE) {
		json->source->pos += text.len - rest.len;
		return PLACE;
	}
	if (!mz_json_value(json, spelling))
		return MALFORMED;
	text = mz_text_in(spelling);
	return parse_entry(&text, place, item);
}

/* A list that may fill the maze has no fixed limit: each entry that is in
 * reading order, as we write pickups, calls mz_source_renew(). Endless entries
 * out of order then run into the source's own limit. */
static bool
add_entry(struct mz_json *json, struct mz_places *places)
{
	const bool has_item = kinds[places->kind].shape == WITH_ITEMS;
	const bool fills_maze = kinds[places->kind].shape == FILLS_MAZE;
	struct mz_error *err = json->source->err;
	struct mz_text item = { "", 0 };
	uint64_t place = 0, node;
	enum entry entry;

	if (places->fault != NULL)
		return mz_json_value(json, NULL);
	entry =
	    read_entry(json, &places->entry, &place, has_item ? &item : NULL);
	if (entry == FAR_OUTSIDE)
		places->fault = "outside the maze";
	else if (entry == MALFORMED)
		places->fault = has_item ? "not an (x, y, item) cell" :
					   "not an (x, y) cell";
	if (entry != PLACE)
		return mz_json_ok(json);
	if (!fills_maze && places->nodes.count == MZ_MAX_PLACES)
		return mz_refuse(err, "%s go on past " MZ_PLACES_LIMIT,
		    kinds[places->kind].label);
	node = mz_node_at(mz_unpack_place(place).cell);
	if (fills_maze && node > places->last_in_order) {
		places->last_in_order = node;
		mz_source_renew(json->source);
	}
	if (has_item) {
		mz_put_text(&places->items, item);
		mz_putc(&places->items, '\0');
	}
	return mz_sink_check(&places->items, err) &&
	    mz_list_push(&places->nodes, place, err);
}

bool
mz_places_read(struct mz_places *places, struct mz_json *json)
{
	mz_places_clear(places);
	if (mz_json_peek(json) == 'n')
		return mz_json_value(json, NULL);
	if (kinds[places->kind].shape == ONE_PLACE)
		return add_entry(json, places);
	places->not_a_list = !mz_json_enter(json, '[');
	if (places->not_a_list)
		return mz_json_value(json, NULL);
	while (mz_json_item(json))
		add_entry(json, places);
	return mz_json_ok(json);
}

/* These messages are the original's. */
static bool
check_position(const char *label, uint64_t place, const char *item,
    const struct mz_grid *grid, struct mz_error *err)
{
	const struct mz_address address = mz_unpack_place(place);
	const unsigned long x = address.cell.x, y = address.cell.y;
	const char *obstacle = mz_obstacle(grid, address.cell);
	const char *comma = *item ? ", " : "";

	if (place & HAS_FLOOR)
		return mz_refuse(err,
		    "%s holds [%lu, %lu, %lu%s%s], which is not an (x, y%s) "
		    "cell",
		    label, x, y, (unsigned long)address.floor, comma, item,
		    *item ? ", item" : "");
	if (obstacle != NULL || *item == '-' || *item == '0')
		return mz_refuse(err, "%s holds [%lu, %lu%s%s], %s%s", label, x,
		    y, comma, item,
		    obstacle ? "which is " :
			       "whose item is not a stage of the quest",
		    obstacle ? obstacle : "");
	return true;
}

static bool
locate_cell(const char *label, uint64_t *place, const char *item,
    const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_address address = mz_unpack_place(*place);

	if (!mz_locate_place(maze, place))
		return mz_refuse(err,
		    "%s holds %lu,%lu on floor %lu, which is outside the maze",
		    label, (unsigned long)address.cell.x,
		    (unsigned long)address.cell.y,
		    (unsigned long)address.floor);
	if (*item == '-' || *item == '0')
		return mz_refuse(err,
		    "%s holds the item %s, which is not a stage of the quest",
		    label, item);
	return true;
}

static bool
add_place(struct mz_maze *maze, enum mz_places_kind kind, uint64_t node,
    const char *item, struct mz_error *err)
{
	struct mz_quest *quest = &maze->quest;

	if (kind == MZ_PICKUP_PLACES)
		return mz_maze_add_pickup(maze, node, err);
	if (kind == MZ_GOAL_PLACES)
		return mz_maze_add_goal(maze, node, err);
	if (kind == MZ_START_PLACE) {
		mz_maze_set_start(maze, node);
	} else if (kind == MZ_GUIDE_PLACE) {
		quest->has_guide = true;
		quest->guide = node;
	}
	return kinds[kind].shape != WITH_ITEMS ||
	    mz_spots_add(kind == MZ_BOX_PLACES ? &quest->boxes : &quest->doors,
		node, mz_text_of(item), err);
}

/* In format 2, a malformed entry is reported before any that is misplaced. */
bool
mz_places_apply(
    const struct mz_places *places, struct mz_maze *maze, struct mz_error *err)
{
	const char *item = mz_text_in(&places->items).at;
	const char *label = kinds[places->kind].label;
	const bool is_checked = maze->graph == NULL || places->fault == NULL;

	if (places->not_a_list)
		return mz_refuse(err, "%s is not a list of cells", label);
	for (size_t i = 0; is_checked && i < places->nodes.count; i++) {
		uint64_t place = places->nodes.items[i];
		const bool fits = maze->graph == NULL ?
		    check_position(label, place, item, &maze->grid, err) :
		    locate_cell(label, &place, item, maze, err);

		if (!fits || !add_place(maze, places->kind, place, item, err))
			return false;
		if (*item != '\0')
			item += strlen(item) + 1;
	}
	return places->fault == NULL ||
	    mz_refuse(err, "%s holds %s, which is %s", label,
		places->entry.data, places->fault);
}

void
mz_places_clear(struct mz_places *places)
{
	mz_free(places->nodes.items);
	mz_sink_free(&places->items);
	mz_sink_free(&places->entry);
	*places = (struct mz_places){ .kind = places->kind };
}

static enum mz_dir
dir_towards(struct mz_pos from, struct mz_pos to)
{
	if (to.x == from.x)
		return to.y > from.y ? MZ_SOUTH : MZ_NORTH;
	return to.x < from.x ? MZ_WEST : MZ_EAST;
}

bool
mz_json_route(
    struct mz_json *json, struct mz_route *route, struct mz_pos *first)
{
	struct mz_sink spelling = { 0 };
	struct mz_pos last = { 0, 0 };

	mz_route_free(route);
	if (!mz_json_enter(json, '[')) {
		if (mz_json_peek(json) != 'n')
			mz_route_add_flaw(route, MZ_GARBLED, 0);
		return mz_json_value(json, NULL);
	}
	while (mz_json_item(json)) {
		uint64_t place = 0;
		const bool is_place =
		    read_entry(json, &spelling, &place, NULL) == PLACE &&
		    !(place & HAS_FLOOR);
		const struct mz_pos pos = mz_pos_of(place);
		const enum mz_dir dir = dir_towards(last, pos);

		if (!is_place || route->flaw != MZ_NO_FLAW ||
		    route->steps == MZ_MAX_STEPS) {
			mz_route_add_flaw(route, MZ_GARBLED, route->known);
		} else if (!route->known) {
			*first = pos;
			route->known = true;
		} else if (!mz_pos_equals(mz_step(last, dir), pos)) {
			mz_route_add_flaw(route, MZ_JUMP, 1);
		} else {
			/* A step back does not renew the source, so a route
			 * that goes to and fro for ever is refused. */
			if (route->steps > 0 &&
			    mz_route_side(route, route->steps - 1) !=
				mz_opposite(dir))
				mz_source_renew(json->source);
			mz_route_add(route, dir, json->source->err);
		}
		last = pos;
	}
	if (!route->known)
		mz_route_add_flaw(route, MZ_GARBLED, 0);
	mz_sink_free(&spelling);
	return mz_json_ok(json);
}
