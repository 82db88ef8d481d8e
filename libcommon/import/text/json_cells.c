/* The places, tiles and cells of which other people's JSON makes a maze. */
#include <strings.h>

#include "import/text/document.h"
#include "import/text/matrix.h"

#define X_KEYS "x col column c"
#define Y_KEYS "y row r"

/* A cell may have its sides under one of these. */
#define SIDES_KEYS \
	"walls wall sides borders edges open openings passages doors exits"

static bool
take_number(const struct mz_element *element, uint32_t *number)
{
	double value;

	if (!mz_parse_up_to(mz_text_under(element), MZ_MAX_SIDE, &value) ||
	    value != floor(value))
		return false;
	*number = (uint32_t)value;
	return true;
}

bool
mz_json_pair(const struct mz_element *element, struct mz_stated_pair *pair)
{
	const bool is_list =
	    mz_is_kind(element, MZ_ARRAY) && element->count == 2;
	const struct mz_element *first =
	    is_list ? element + 1 : mz_member(element, X_KEYS);

	pair->is_given = take_number(first, &pair->first) &&
	    take_number(
		is_list ? first + first->size : mz_member(element, Y_KEYS),
		&pair->second);
	return pair->is_given;
}

/* Returns the direction in a name such as "n", "Top" or "wall_north", or else
 * MZ_DIRS. */
static unsigned
side_named(struct mz_text name)
{
	static const char *const names[MZ_DIRS] = { "n north top up u t",
		"e east right", "s south bottom down d b", "w west left l" };
	unsigned dir = 0;

	mz_text_take(&name, "has");
	mz_text_take(&name, "_");
	if (name.len > 4 && strncasecmp(name.at, "wall", 4) == 0)
		mz_text_skip(&name, 4);
	if (name.len > 4 && strncasecmp(name.at + name.len - 4, "wall", 4) == 0)
		name.len -= 4;
	while (dir < MZ_DIRS && !mz_is_named(name, names[dir]))
		dir++;
	return dir;
}

static bool
is_true(const struct mz_element *element)
{
	const struct mz_text text = mz_text_under(element);

	return element != NULL && !mz_text_is(text, "-1") &&
	    !mz_is_named(text, "false 0 null open none");
}

/* Returns a cell's wall code. The sides are keys with truth values, or a list
 * of those that hold, and are in the cell or in its `inner` member. */
static unsigned
wall_code(const struct mz_element *cell, const struct mz_element *inner,
    unsigned *sides)
{
	const struct mz_element *owner =
	    inner != NULL && inner->kind >= MZ_ARRAY ? inner : cell;
	const bool is_list = owner->kind == MZ_ARRAY;
	unsigned code = 0;

	*sides = is_list && owner == inner ? MZ_ALL_WAYS : 0;
	for (uint32_t i = 1; i < owner->size; i += owner[i].size) {
		const struct mz_element *side = &owner[i];
		const unsigned dir =
		    side_named(is_list ? mz_text_under(side) : mz_key_of(side));
		const unsigned bit = 1U << dir & MZ_ALL_WAYS;

		if (bit == 0 && is_list)
			return *sides = 0;
		*sides |= is_list ? 0 : bit;
		code |= is_list || is_true(side) ? bit : 0;
	}
	if ((*sides & mz_dirs_across(MZ_NORTH)) == 0 ||
	    (*sides & mz_dirs_across(MZ_EAST)) == 0)
		*sides = 0;
	return code;
}

static uint32_t
symbol_of_tile(const struct mz_element *tile)
{
	const struct mz_element *wall = mz_member(
	    tile, "wall iswall blocked isblocked obstacle isobstacle");
	const struct mz_element *floor =
	    mz_member(tile, "walkable iswalkable passable");

	if (is_true(mz_member(tile, "start isstart")))
		return 'S';
	if (is_true(mz_member(
		tile, "end isend goal isgoal finish isfinish exit isexit")))
		return 'G';
	if (wall == NULL && floor == NULL)
		return MZ_NO_SYMBOL;
	return (wall != NULL ? is_true(wall) : !is_true(floor)) ? '#' : '.';
}

uint32_t
mz_json_symbol(const struct mz_element *item, unsigned *sides)
{
	const struct mz_element *inner = mz_member(item, SIDES_KEYS);
	const unsigned walls = wall_code(item, inner, sides);
	uint32_t symbol;
	int32_t code = 0;

	if (*sides != 0)
		return mz_number_symbol((int32_t)walls);
	if (item->kind == MZ_OBJECT &&
	    (symbol = symbol_of_tile(item)) != MZ_NO_SYMBOL &&
	    !mz_is_kind(inner, MZ_ARRAY))
		return symbol;
	if (item->kind == MZ_OBJECT)
		item = inner != NULL ?
		    inner :
		    mz_member(item, "type value kind state tile");
	if (item == NULL || item->kind == MZ_OBJECT)
		return MZ_NO_SYMBOL;
	if (item->kind != MZ_ARRAY) {
		symbol = mz_field_symbol(mz_text_under(item));
		return symbol == MZ_NO_SYMBOL ? MZ_OTHER_FIELD : symbol;
	}
	if (item->count != MZ_DIRS || item->size != MZ_DIRS + 1)
		return MZ_NO_SYMBOL;
	for (unsigned i = 1; i <= MZ_DIRS; i++)
		code = 2 * code + is_true(item + i);
	return mz_number_symbol(code);
}

/* An end may also be the only one of a list, or be under a key of its own. */
static bool
take_end(struct mz_heading *heading, const struct mz_element *end,
    struct mz_stated_pair *pair)
{
	if (!mz_json_pair(end, pair)) {
		end = end->count == 1 ? end + 1 :
					mz_member(end, "position pos cell");
		if (!mz_json_pair(end, pair))
			return false;
	}
	if (end->kind == MZ_OBJECT)
		heading->order = MZ_X_FIRST;
	return true;
}

void
mz_take_json_ends(struct mz_heading *heading, const struct mz_element *root,
    const struct mz_element *maze)
{
	unsigned halves[2] = { 0, 0 };

	for (const struct mz_element *at = root; at < root + root->size;
	     at += at == maze ? at->size : 1) {
		struct mz_text key = mz_key_of(at);
		const char end = key.len > 0 ? mz_end_named(key) : 0;
		struct mz_stated_pair *pair =
		    end == 'S' ? &heading->start : &heading->goal;
		enum mz_order half = MZ_EITHER_ORDER;

		if (end == 0 || pair->is_given || take_end(heading, at, pair))
			continue;

		/* A key such as "startX" or "goal_row" has half of a place. */
		for (; key.len > 0 && half == MZ_EITHER_ORDER;
		     mz_text_skip(&key, 1))
			half = mz_order_named(key);
		if (half == MZ_EITHER_ORDER ||
		    !take_number(
			at, half == MZ_X_FIRST ? &pair->first : &pair->second))
			continue;
		halves[end == 'S'] |= half;
		pair->is_given =
		    halves[end == 'S'] == (MZ_X_FIRST | MZ_ROW_FIRST);
		heading->order = MZ_X_FIRST;
	}
}
