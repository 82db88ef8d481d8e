/* Reads the grid of format 2. A text save or a JSON document fills a struct
 * mz_cell_table, which is then checked and turned into a graph. */
#include "save/read/parts.h"

#include "maze/marks.h"

/* The codes of the two straight passages, which may be crossings. */
#define EAST_WEST (1U << MZ_EAST | 1U << MZ_WEST)
#define NORTH_SOUTH (1U << MZ_NORTH | 1U << MZ_SOUTH)

/* The code of a place with no cell. */
#define NO_CELL UINT16_MAX

/* A message quotes at most this many bytes of a key or a value. */
#define MAX_QUOTED 40U

/* Sets one property of the grid, such as "type" or "width", and returns NULL or
 * what is wrong. An unknown key is wrong, as it might change the geometry. */
static const char *
try_property(
    struct mz_cell_table *table, struct mz_text key, struct mz_text value)
{
	const struct {
		const char *key;
		uint64_t *field;
	} sizes[] = { { "width", &table->width }, { "height", &table->height },
		{ "rings", &table->rings }, { "floors", &table->floors } };
	size_t length = 0;

	for (size_t i = 0; i < MZ_COUNT(sizes); i++) {
		if (!mz_text_is(key, sizes[i].key))
			continue;
		if (mz_parse_digits(value, sizes[i].field) &&
		    *sizes[i].field > 0)
			return NULL;
		return "which is not a count";
	}
	if (mz_text_is(key, "type")) {
		table->tiling = mz_find_tiling(value);
		return table->tiling ? NULL : "which this build does not know";
	}
	if (mz_text_is(key, "wrap")) {
		for (table->wrap = 0; table->wrap <= MZ_WRAP_BOTH;
		     table->wrap++)
			if (mz_text_is(value, mz_wrap_names[table->wrap]))
				return NULL;
		return "which is not none, x, y or both";
	}
	if (!mz_text_is(key, "sides"))
		return "but this build knows no such key";

	/* JSON lists the names, with brackets, quotes and spaces. */
	for (size_t i = 0; i < value.len && length + 1 < sizeof table->sides;
	     i++)
		if (strchr("[]\" ", value.at[i]) == NULL)
			table->sides[length++] = value.at[i];
	table->sides[length] = '\0';
	return NULL;
}

static bool
set_property(
    struct mz_cell_table *table, struct mz_text key, struct mz_text value)
{
	const char *fault = try_property(table, key, value);
	struct mz_sink *message = &table->err->message;

	if (fault == NULL)
		return true;
	key.len = MZ_MIN(key.len, MAX_QUOTED);
	value.len = MZ_MIN(value.len, MAX_QUOTED);
	mz_refuse(table->err, "the grid's ");
	mz_put_quoted(message, key);
	mz_puts(message, " is ");
	mz_put_quoted(message, value);
	mz_putf(message, ", %s", fault);
	return false;
}

static bool
add_number(struct mz_number_rows *rows, uint16_t number, struct mz_error *err)
{
	if (rows->count == rows->cap && rows->count > MZ_MAX_CELLS)
		return mz_refuse(
		    err, "the grid is larger than " MZ_CELLS_LIMIT);
	return MZ_APPEND(rows->numbers, rows->count, rows->cap, err, number);
}

static bool
end_row(struct mz_number_rows *rows, struct mz_source *source)
{
	if (rows->ends.count == MZ_MAX_SIDE_CELLS)
		return mz_refuse(
		    source->err, "the grid goes past " MZ_SIDE_LIMIT);
	mz_source_renew(source);
	return mz_list_push(&rows->ends, rows->count, source->err);
}

/* Makes a refusal name the line of this row, if the file is a text save. */
static void
blame_row(const struct mz_cell_table *table, uint32_t y)
{
	if (y < table->lines.count)
		table->reader->line = table->lines.items[y];
}

static bool
check_rows(const struct mz_cell_table *table, const struct mz_number_rows *rows,
    unsigned long wanted)
{
	const char *what = rows == &table->codes ? "cells" : "points";
	const size_t count = rows->ends.count;
	uint64_t begin = 0;

	for (uint32_t y = 0; y < MZ_MIN(count, wanted); y++) {
		const unsigned long long length = rows->ends.items[y] - begin;
		const unsigned long expected =
		    mz_row_length(table->maze->graph, y);

		if (length != expected) {
			blame_row(table, y);
			return mz_refuse(table->err,
			    "row %lu has %llu %s, expected %lu", y + 1UL,
			    length, what, expected);
		}
		begin += length;
	}
	return count == wanted ||
	    mz_refuse(table->err,
		"the grid's rows of %s number %zu, expected %lu%s", what, count,
		wanted, count < wanted ? ", so the save may be cut short" : "");
}

/* A file that names the sides must have them in our order, since that is the
 * order of the bits in a cell's code. */
static bool
check_side_names(const struct mz_cell_table *table)
{
	struct mz_text names = mz_text_of(table->sides);
	bool is_same = true;

	for (unsigned side = 0; side < mz_side_count(table->maze->graph);
	     side++)
		is_same = is_same && (side == 0 || mz_text_take(&names, ",")) &&
		    mz_text_take(
			&names, mz_side_name(table->maze->graph, side));
	if (*table->sides == '\0' || (is_same && names.len == 0))
		return true;
	mz_refuse(table->err, "the sides of this grid must be listed as ");
	mz_put_side_names(&table->err->message, table->maze->graph, ",");
	return false;
}

/* Sets the graph's tiling and size, and checks the rows against them. */
static bool
set_graph_size(const struct mz_cell_table *table)
{
	const struct mz_tiling *tiling = table->tiling;
	struct mz_graph *graph = table->maze->graph;
	struct mz_error *err = table->err;

	if (tiling == NULL)
		return mz_refuse(err, "format 2 must say which grid it is on");
	if (tiling->traits & MZ_HAS_RINGS ? table->width + table->height > 0 :
					    table->rings > 0)
		return mz_refuse(err,
		    "a polar grid has rings, and any other a width and a "
		    "height");
	graph->tiling = tiling;
	graph->width = (uint32_t)MZ_MIN(table->width, UINT32_MAX);
	graph->height = (uint32_t)MZ_MIN(
	    tiling->traits & MZ_HAS_RINGS ? table->rings : table->height,
	    UINT32_MAX);
	graph->floors = (uint32_t)MZ_MAX(MZ_MIN(table->floors, UINT32_MAX), 1);
	graph->wrap = table->wrap;
	return mz_graph_measure(graph, MZ_REFUSED, err) &&
	    check_side_names(table) &&
	    check_rows(table, &table->codes, graph->rows) &&
	    check_rows(table, &table->points,
		tiling->traits & MZ_HAS_POINTS ? graph->height : 0);
}

static bool
refuse_cell(
    const struct mz_cell_table *table, struct mz_pos place, const char *fault)
{
	blame_row(table, place.y);
	mz_refuse(table->err, "cell ");
	mz_put_node(&table->err->message, table->maze, mz_node_at(place), ",");
	mz_putf(&table->err->message, " %s", fault);
	return false;
}

static bool
put_cell(const struct mz_cell_table *table, struct mz_pos place, unsigned code)
{
	const struct mz_graph *graph = table->maze->graph;

	if (code == NO_CELL)
		return true;
	if (graph->tiling->traits & MZ_HAS_CROSSINGS &&
	    code & MZ_CROSSING_CODE) {
		code -= MZ_CROSSING_CODE;
		if (code != EAST_WEST && code != NORTH_SOUTH)
			return refuse_cell(table, place,
			    "is a crossing, so it must be a straight passage");
		graph->open[mz_slot_of(graph, mz_under(graph, place))] =
		    (uint16_t)(MZ_IS_CELL | (code ^ EAST_WEST ^ NORTH_SOUTH));
	}
	if (code >> mz_side_count(graph) != 0)
		return refuse_cell(
		    table, place, "has a bit set that stands for no side");
	graph->open[mz_slot_of(graph, place)] = (uint16_t)(MZ_IS_CELL | code);
	return true;
}

/* Checks that each open side of a cell is open from its neighbour too. */
static bool
check_sides(const struct mz_cell_table *table, struct mz_pos place)
{
	const struct mz_graph *graph = table->maze->graph;
	struct mz_sink *message = &table->err->message;

	for (unsigned open = mz_open_sides(graph, place); open != 0;
	     open &= open - 1) {
		const unsigned side = mz_lowest_bit(open);
		struct mz_neighbor next;
		const enum mz_across beyond =
		    mz_look_across(graph, place, side, &next);

		if (beyond == MZ_OUTSIDE ||
		    (beyond != MZ_NO_SUCH_SIDE &&
			mz_open_sides(graph, next.place) >> next.back & 1))
			continue;
		refuse_cell(table, place, "is open on side ");
		mz_puts(message, mz_side_name(graph, side));
		if (beyond == MZ_NO_SUCH_SIDE) {
			mz_puts(message, ", but has no such side");
			return false;
		}
		mz_puts(message, ", but cell ");
		mz_put_node(message, table->maze, mz_node_at(next.place), ",");
		mz_puts(message, " has a wall there");
		return false;
	}
	return true;
}

static bool
fill_graph(const struct mz_cell_table *table)
{
	const struct mz_graph *graph = table->maze->graph;
	const uint16_t *code = table->codes.numbers;

	for (size_t i = 0; i < table->points.count; i++) {
		if (table->points.numbers[i] > UINT8_MAX)
			return mz_refuse(table->err,
			    "a point is not a number from 0 to 255");
		graph->points[i] = (uint8_t)table->points.numbers[i];
	}
	foreach_pos (place, mz_row_length(graph, place.y), graph->rows)
		if (!put_cell(table, place, *code++))
			return false;
	foreach_pos (place, graph->columns, graph->rows)
		if (!check_sides(table, place))
			return false;
	return true;
}

bool
mz_cell_table_build(struct mz_cell_table *table, struct mz_maze *maze)
{
	struct mz_error *err = table->err;

	table->maze = maze;
	maze->graph = mz_alloc(1, sizeof *maze->graph, err);
	if (maze->graph == NULL || !set_graph_size(table) ||
	    !mz_graph_make_places(maze->graph, err) || !fill_graph(table) ||
	    !mz_maze_index_cells(maze, err))
		return false;
	if (mz_grid_count(&maze->grid) == 0)
		return mz_refuse(err, "the grid has no cell in it");
	for (size_t i = 0; i < table->pickups.count; i++)
		if (!mz_maze_add_pickup(maze, table->pickups.items[i], err))
			return false;
	return true;
}

void
mz_cell_table_clear(struct mz_cell_table *table)
{
	mz_free(table->codes.numbers);
	mz_free(table->codes.ends.items);
	mz_free(table->points.numbers);
	mz_free(table->points.ends.items);
	mz_free(table->pickups.items);
	mz_free(table->lines.items);
	*table = (struct mz_cell_table){ .reader = table->reader,
		.err = table->err };
}

/* Filling the table from a text save. */

bool
mz_read_grid_comment(struct mz_cell_table *table, struct mz_text words)
{
	bool ok = set_property(table, mz_text_of("type"), mz_text_word(&words));

	for (struct mz_text key; ok && (key = mz_text_word(&words)).len > 0;) {
		struct mz_text value = key;

		if (mz_text_skip_past(&value, "="))
			key.len -= value.len + 1;
		ok = set_property(table, key, value);
	}
	return ok;
}

/* Takes up to three hexadecimal digits, and returns how many there were. */
static size_t
take_hex(struct mz_text *text, uint16_t *value)
{
	size_t count = 0;

	*value = 0;
	for (int digit; count < MZ_MIN(text->len, 3) &&
	     (digit = mz_hex_digit(text->at[count])) >= 0;
	     count++)
		*value = (uint16_t)(*value << 4 | digit);
	mz_text_skip(text, count);
	return count;
}

/* Takes a cell's word and the spaces after it. It returns false, with no error,
 * if that is malformed. */
static bool
take_cell(
    struct mz_cell_table *table, struct mz_text *line, struct mz_pos place)
{
	static const char pickup[] = { MZ_MARK_PICKUP, '\0' };
	struct mz_error *err = table->err;
	uint16_t code = NO_CELL, point;
	size_t before;

	if (mz_text_take(line, ".")) {
		while (mz_text_take(line, "."))
			continue;
	} else if (take_hex(line, &code) == 0) {
		return false;
	}
	if (mz_text_take(line, "@") &&
	    !(take_hex(line, &point) == 2 &&
		add_number(&table->points, point, err)))
		return false;
	if (code != NO_CELL && mz_text_take(line, pickup) &&
	    !mz_list_push(&table->pickups, mz_node_at(place), err))
		return false;
	before = line->len;
	while (mz_text_take(line, " ") || mz_text_take(line, "\t"))
		continue;
	return (line->len < before || before == 0) &&
	    add_number(&table->codes, code, err);
}

bool
mz_read_cell_row(struct mz_cell_table *table, struct mz_text line)
{
	struct mz_source *source = table->reader->source;
	struct mz_pos place = { 0, (uint32_t)table->codes.ends.count };
	const size_t points = table->points.count;

	for (line = mz_text_trim(line); line.len > 0; place.x++)
		if (!take_cell(table, &line, place))
			return mz_refuse(source->err,
			    "word %lu of row %lu is not a cell's sides in "
			    "hexadecimal",
			    place.x + 1UL, place.y + 1UL);
	if (table->points.count > points && !end_row(&table->points, source))
		return false;
	return end_row(&table->codes, source) &&
	    mz_list_push(&table->lines, table->reader->line, table->err);
}

/* Filling the table from a JSON document. */

/* Reads a small whole number or null. The digits are taken from the source one
 * at a time, because a number may straddle the end of its buffer, and looking
 * further ahead could wait on a pipe. */
static bool
read_number(struct mz_json *json, struct mz_number_rows *rows)
{
	struct mz_source *source = json->source;
	uint32_t value = 0, digits = 0;
	int byte = mz_json_peek(json);

	if (byte == 'n')
		return mz_json_value(json, NULL) &&
		    add_number(rows, NO_CELL, source->err);
	for (; value < NO_CELL && mz_is_digit(byte); digits++) {
		if (value == 0 && digits > 0)
			return mz_json_fail(json, "a number begins with 0");
		value = 10 * value + (uint32_t)(byte - '0');
		source->pos++;
		byte = mz_source_peek(source);
	}
	if (digits == 0 || value >= NO_CELL || byte == '.')
		return mz_refuse(source->err,
		    "row %zu of the grid has an item that is not a small whole "
		    "number or null",
		    rows->ends.count + 1);
	return add_number(rows, (uint16_t)value, source->err);
}

static bool
read_rows(struct mz_json *json, struct mz_number_rows *rows)
{
	bool is_list = mz_json_enter(json, '[');

	rows->count = rows->ends.count = 0;
	while (is_list && mz_json_item(json)) {
		is_list = mz_json_enter(json, '[');
		while (is_list && mz_json_item(json))
			read_number(json, rows);
		end_row(rows, json->source);
	}
	if (!is_list)
		return mz_refuse(json->source->err,
		    "the grid's cells or points are not a list of rows");
	return mz_json_ok(json);
}

bool
mz_read_grid_object(struct mz_cell_table *table, struct mz_json *json)
{
	struct mz_sink key = { 0 }, value = { 0 };

	mz_cell_table_clear(table);
	mz_json_enter(json, '{');
	while (mz_json_member(json, &key)) {
		if (mz_text_is(mz_text_in(&key), "cells"))
			read_rows(json, &table->codes);
		else if (mz_text_is(mz_text_in(&key), "points"))
			read_rows(json, &table->points);
		else if (mz_json_peek(json) == '"' ?
			mz_json_string(json, &value) :
			mz_json_value(json, &value))
			set_property(
			    table, mz_text_in(&key), mz_text_in(&value));
	}
	mz_sink_free(&key);
	mz_sink_free(&value);
	return mz_json_ok(json);
}
