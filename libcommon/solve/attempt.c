/* Parses an attempt at a maze: side names such as "NNE" or "up, left", a list
 * of coordinates, or a path in maze-dataset's tokens. */
#include "solve/grade.h"

#include "base/number.h"
#include "maze/moves.h"
#include "maze/walk.h"

/* A side's own name is tried before these, so in a maze with floors "up" means
 * the stairs. */
static const struct {
	const char *word, *name;
} synonyms[] = { { "u", "N" }, { "d", "S" }, { "l", "W" }, { "r", "E" },
	{ "up", "N" }, { "down", "S" }, { "left", "W" }, { "right", "E" },
	{ "north", "N" }, { "south", "S" }, { "west", "W" }, { "east", "E" },
	{ "northeast", "NE" }, { "northwest", "NW" }, { "southeast", "SE" },
	{ "southwest", "SW" }, { "north-east", "NE" }, { "north-west", "NW" },
	{ "south-east", "SE" }, { "south-west", "SW" }, { "upstairs", "UP" },
	{ "downstairs", "DOWN" } };

const char *
mz_name_of_side(const struct mz_maze *maze, unsigned side)
{
	return maze->graph != NULL ? mz_side_name(maze->graph, side) :
				     mz_square_tiling.side_names[side];
}

static bool
find_named(const struct mz_maze *maze, struct mz_text name, unsigned *side)
{
	for (*side = 0; *side < mz_sides_of(maze); ++*side)
		if (mz_text_is_any_case(name, mz_name_of_side(maze, *side)))
			return true;
	return false;
}

bool
mz_find_side(const struct mz_maze *maze, struct mz_text word, unsigned *side)
{
	if (find_named(maze, word, side))
		return true;
	for (size_t i = 0; i < MZ_COUNT(synonyms); i++)
		if (mz_text_is_any_case(word, synonyms[i].word))
			return find_named(
			    maze, mz_text_of(synonyms[i].name), side);
	return false;
}

#define ARROW "\xE2\x86\x92"
#define MAX_SIDE_NAME_LEN 4U

struct attempt {
	struct mz_text rest;
	const struct mz_maze *maze;
	struct mz_route *route;
	unsigned stride; /* the route's steps for each of the line's */
	bool row_first;	 /* as in maze-dataset's tokens */
	struct mz_error *err;
};

static bool
is_letter(char byte)
{
	return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

static bool
is_at_number(struct mz_text text)
{
	const size_t sign = text.len > 0 && *text.at == '-';

	return text.len > sign && mz_is_digit(text.at[sign]);
}

/* Skips what may stand between steps, and says if that closed a bracket. */
static bool
skip_punctuation(struct mz_text *text)
{
	enum { OTHER, SEPARATOR, CLOSER };
	static const uint8_t roles[256] = { [' '] = SEPARATOR,
		['\t'] = SEPARATOR,
		['\r'] = SEPARATOR,
		[','] = SEPARATOR,
		[';'] = SEPARATOR,
		['.'] = SEPARATOR,
		['"'] = SEPARATOR,
		['\''] = SEPARATOR,
		['`'] = SEPARATOR,
		['|'] = SEPARATOR,
		['-'] = SEPARATOR,
		['>'] = SEPARATOR,
		['('] = SEPARATOR,
		['['] = SEPARATOR,
		['{'] = SEPARATOR,
		[')'] = CLOSER,
		[']'] = CLOSER,
		['}'] = CLOSER };
	struct mz_text rest = *text;
	bool closed = false;

	while (rest.len > 0 && !is_at_number(rest)) {
		const uint8_t role = roles[(uint8_t)*rest.at];

		closed |= role == CLOSER;
		if (role != OTHER)
			mz_text_skip(&rest, 1);
		else if (*rest.at != *ARROW || !mz_text_take(&rest, ARROW))
			break;
	}
	*text = rest;
	return closed;
}

/* Marks the attempt as unreadable, and returns false to stop the reading. */
static bool
give_up(struct attempt *attempt)
{
	mz_route_reject(attempt->route, MZ_GARBLED);
	return false;
}

static bool
add_step(struct attempt *attempt, unsigned side)
{
	for (unsigned i = 0; i < attempt->stride; i++)
		if (!mz_route_add(attempt->route, side, attempt->err))
			return false;
	return true;
}

/* Reads a run of the letters NESW, or of URDL. A run that mixes the two is more
 * likely a word, such as "sure". */
static bool
take_direction_letters(struct attempt *attempt, struct mz_text word)
{
	const char *letters =
	    strchr("nesw", *word.at | ' ') != NULL ? "nesw" : "urdl";

	for (size_t i = 0; i < word.len; i++) {
		unsigned side = 0;

		while (side < MZ_DIRS && letters[side] != (word.at[i] | ' '))
			side++;
		if (side == MZ_DIRS)
			return give_up(attempt);
		if (!add_step(attempt, side))
			return false;
	}
	return true;
}

/* Names may be run together only if they can be told apart, which "NE" cannot
 * on a grid that has N as well. */
static bool
take_joined_names(struct attempt *attempt, struct mz_text word)
{
	while (word.len > 0) {
		unsigned readings = 0, side = 0, found;
		size_t taken = 0;

		for (size_t len = 1; len <= MZ_MIN(word.len, MAX_SIDE_NAME_LEN);
		     len++) {
			if (mz_find_side(attempt->maze,
				(struct mz_text){ word.at, len }, &found)) {
				readings++;
				side = found;
				taken = len;
			}
		}
		if (readings != 1)
			return give_up(attempt);
		if (!add_step(attempt, side))
			return false;
		mz_text_skip(&word, taken);
	}
	return true;
}

static size_t
end_of_word(struct mz_text text, size_t from)
{
	while (from < text.len &&
	    (is_letter(text.at[from]) || mz_is_digit(text.at[from])))
		from++;
	return from;
}

/* A hyphen separates two steps, unless it is in a word such as "north-east". */
static bool
take_word(struct attempt *attempt)
{
	const struct mz_maze *maze = attempt->maze;
	struct mz_text *rest = &attempt->rest;
	struct mz_text word = { rest->at, end_of_word(*rest, 0) };
	unsigned side;

	if (word.len == 0)
		return give_up(attempt);
	if (word.len < rest->len && rest->at[word.len] == '-') {
		const struct mz_text pair = { rest->at,
			end_of_word(*rest, word.len + 1) };

		if (mz_find_side(maze, pair, &side))
			word = pair;
	}
	mz_text_skip(rest, word.len);
	if (mz_find_side(maze, word, &side))
		return add_step(attempt, side);
	if (maze->graph == NULL || maze->graph->tiling->side_count == MZ_DIRS)
		return take_direction_letters(attempt, word);
	return take_joined_names(attempt, word);
}

/* Takes a whole number. A huge one is capped at a value that is still outside
 * any maze. A negative one wraps, so that -1 is one step from 0. */
static bool
take_number(struct mz_text *text, uint32_t *number)
{
	const bool negative = mz_text_take(text, "-");
	uint64_t size;

	if (!mz_take_digits(text, &size))
		return false;
	size = MZ_MIN(size, 4 * MZ_MAX_SIDE);
	*number = (uint32_t)(negative ? 0 - size : size);
	if (text->len >= 2 && *text->at == '.' && mz_is_digit(text->at[1]))
		return false;

	/* Straight after a number, a minus is a separator and not a sign. */
	mz_text_take(text, "-");
	return true;
}

static bool
take_place(struct attempt *attempt, struct mz_address *place)
{
	const struct mz_graph *graph = attempt->maze->graph;
	const unsigned count = graph != NULL && graph->floors > 1 ? 3 : 2;
	uint32_t numbers[3] = { 0 };

	for (unsigned i = 0; i < count; i++)
		if (!take_number(&attempt->rest, &numbers[i]) ||
		    (skip_punctuation(&attempt->rest) && i + 1 < count))
			return give_up(attempt);
	place->cell.x = numbers[attempt->row_first ? 1 : 0];
	place->cell.y = numbers[attempt->row_first ? 0 : 1];
	place->floor = numbers[2];
	if (attempt->stride > 1)
		place->cell = mz_cell_pos(place->cell.x, place->cell.y);
	return true;
}

static bool
visit_square(struct attempt *attempt, uint64_t *node, struct mz_pos to)
{
	const struct mz_pos from = mz_pos_of(*node);
	const uint32_t across = to.x - from.x, down = to.y - from.y;
	const bool is_straight = across == 0 || down == 0;
	const bool is_forward = across + down == attempt->stride;
	const bool is_backward = across + down == 0 - attempt->stride;

	*node = mz_node_at(to);
	if (attempt->route->flaw != MZ_NO_FLAW || !is_straight ||
	    !(is_forward || is_backward)) {
		mz_route_add_flaw(attempt->route, MZ_JUMP, attempt->stride);
		return true;
	}
	if (across != 0)
		return add_step(attempt, is_forward ? MZ_EAST : MZ_WEST);
	return add_step(attempt, is_forward ? MZ_SOUTH : MZ_NORTH);
}

static void
take_places(struct attempt *attempt)
{
	uint64_t node = attempt->maze->start;
	struct mz_address place;
	bool ok = take_place(attempt, &place);

	if (ok && !mz_node_is_at(attempt->maze, node, place))
		mz_route_add_flaw(attempt->route, MZ_WRONG_START, 0);
	while (ok && attempt->rest.len > 0 && take_place(attempt, &place))
		ok = attempt->maze->graph == NULL ?
		    visit_square(attempt, &node, place.cell) :
		    mz_route_visit(attempt->route, attempt->maze, &node, place,
			attempt->err);
}

/* Takes the tags off a route in maze-dataset's tokens. A whole line of those
 * has the maze before the route, which is skipped. */
static bool
take_path_tags(struct mz_text *line)
{
	struct mz_text rest = *line;
	const bool opens = mz_text_take(&rest, "<ADJLIST_START>") ?
	    mz_text_skip_past(&rest, "<PATH_START>") :
	    mz_text_take(&rest, "<PATH_START>");

	if (opens)
		*line = rest;
	return mz_text_take_ending(line, "<PATH_END>") || opens;
}

static bool
is_no_answer(struct mz_text line)
{
	return line.len == 0 || mz_text_is(line, "null") ||
	    mz_text_is(line, "[]") || mz_text_is(line, "\"\"");
}

bool
mz_parse_attempt(struct mz_text line, const struct mz_maze *maze, bool by_cell,
    struct mz_route *route, struct mz_error *err)
{
	struct attempt attempt = { mz_text_trim(line), maze, route,
		by_cell ? 2 : 1, false, err };

	if (is_no_answer(attempt.rest))
		return true;
	attempt.row_first = by_cell && take_path_tags(&attempt.rest);
	skip_punctuation(&attempt.rest);
	route->known = true;
	if (attempt.rest.len == 0)
		give_up(&attempt);
	else if (is_at_number(attempt.rest))
		take_places(&attempt);
	else
		while (attempt.rest.len > 0 && take_word(&attempt))
			skip_punctuation(&attempt.rest);
	return err->status == MZ_OK;
}
