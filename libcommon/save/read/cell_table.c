#include "save/read/cell_table.h"

#include "base/bounds.h"
#include "save/cell_code.h"

#define ACROSS (1U << MZ_EAST | 1U << MZ_WEST)
#define UPRIGHT (1U << MZ_NORTH | 1U << MZ_SOUTH)

static bool
refuse_fact(struct mz_text key, struct mz_text value, const char *fault,
    struct mz_error *err)
{
	mz_refuse(err, "the grid's ");
	mz_put_quoted(
	    &err->message, (struct mz_text){ key.at, MZ_MIN(key.len, 40) });
	mz_puts(&err->message, " is ");
	mz_put_quoted(
	    &err->message, (struct mz_text){ value.at, MZ_MIN(value.len, 40) });
	mz_putf(&err->message, ", %s", fault);
	return false;
}

/* A document gives the names as a JSON list. Without its brackets, quotes and
 * spaces, that is the list of a text save. */
static void
keep_side_names(struct mz_cell_table *table, struct mz_text names)
{
	size_t length = 0;

	for (size_t i = 0; i < names.len && length + 1 < sizeof table->sides;
	     i++)
		if (strchr("[]\" ", names.at[i]) == NULL)
			table->sides[length++] = names.at[i];
	table->sides[length] = '\0';
}

bool
mz_cell_table_set(struct mz_cell_table *table, struct mz_text key,
    struct mz_text value, struct mz_error *err)
{
	const struct {
		const char *key;
		uint64_t *field;
	} sizes[] = { { "width", &table->width }, { "height", &table->height },
		{ "rings", &table->rings }, { "floors", &table->floors } };

	for (size_t i = 0; i < MZ_COUNT(sizes); i++) {
		if (!mz_text_is(key, sizes[i].key))
			continue;
		if (mz_parse_digits(value, sizes[i].field) &&
		    *sizes[i].field > 0)
			return true;
		return refuse_fact(key, value, "which is not a count", err);
	}
	if (mz_text_is(key, "type")) {
		table->tiling = mz_find_tiling(value);
		return table->tiling != NULL ||
		    refuse_fact(
			key, value, "which this build does not know", err);
	}
	if (mz_text_is(key, "wrap")) {
		for (table->wrap = 0; table->wrap <= MZ_WRAP_BOTH;
		     table->wrap++)
			if (mz_text_is(value, mz_wrap_names[table->wrap]))
				return true;
		return refuse_fact(
		    key, value, "which is not none, x, y or both", err);
	}
	if (!mz_text_is(key, "sides"))
		return refuse_fact(
		    key, value, "but this build knows no such key", err);
	keep_side_names(table, value);
	return true;
}

bool
mz_number_rows_add(
    struct mz_number_rows *rows, uint16_t number, struct mz_error *err)
{
	if (rows->count == rows->cap) {
		uint16_t *numbers;

		if (rows->count > MZ_MAX_CELLS)
			return mz_refuse(
			    err, "the grid is larger than " MZ_CELLS_LIMIT);
		numbers = mz_grow(rows->numbers, &rows->cap, rows->count + 1,
		    sizeof number, err);
		if (numbers == NULL)
			return false;
		rows->numbers = numbers;
	}
	rows->numbers[rows->count++] = number;
	return true;
}

bool
mz_number_rows_end(struct mz_number_rows *rows, struct mz_source *source)
{
	if (rows->ends.count == MZ_MAX_SIDE_CELLS)
		return mz_refuse(
		    source->err, "the grid goes past " MZ_SIDE_LIMIT);
	mz_source_renew(source);
	return mz_list_push(&rows->ends, rows->count, source->err);
}

static bool
check_rows(struct mz_cell_table *table, const struct mz_number_rows *rows,
    const struct mz_graph *graph, uint32_t wanted, struct mz_error *err)
{
	const char *what = rows == &table->codes ? "cells" : "points";
	uint64_t begin = 0;

	for (uint32_t y = 0; y < MZ_MIN(rows->ends.count, wanted); y++) {
		const uint64_t length = rows->ends.items[y] - begin;

		table->bad_row = y + 1;
		if (length != mz_row_length(graph, y))
			return mz_refuse(err,
			    "row %lu has %llu %s, expected %lu", y + 1UL,
			    (unsigned long long)length, what,
			    (unsigned long)mz_row_length(graph, y));
		begin += length;
	}
	table->bad_row = 0;
	if (rows->ends.count != wanted)
		return mz_refuse(err,
		    "the grid's rows of %s number %zu, expected %lu%s", what,
		    rows->ends.count, (unsigned long)wanted,
		    rows->ends.count < wanted ?
			", so the save may be cut short" :
			"");
	return true;
}

/* A file that names the sides must have them in our order, since that is the
 * order of the bits in a cell's code. */
static bool
check_side_names(const struct mz_cell_table *table,
    const struct mz_graph *graph, struct mz_error *err)
{
	struct mz_text names = mz_text_of(table->sides);
	bool is_same = true;

	for (unsigned side = 0; side < mz_side_count(graph); side++)
		is_same = is_same && (side == 0 || mz_text_take(&names, ",")) &&
		    mz_text_take(&names, mz_side_name(graph, side));
	if (*table->sides == '\0' || (is_same && names.len == 0))
		return true;
	mz_refuse(err, "the sides of this grid must be listed as ");
	mz_put_side_names(&err->message, graph, ",");
	return false;
}

static bool
measure(
    struct mz_cell_table *table, struct mz_graph *graph, struct mz_error *err)
{
	bool has_rings;

	if (table->tiling == NULL)
		return mz_refuse(err, "format 2 must say which grid it is on");
	has_rings = table->tiling->traits & MZ_HAS_RINGS;
	if (has_rings ? table->width + table->height > 0 : table->rings > 0)
		return mz_refuse(err,
		    "a polar grid has rings, and any other a width and a "
		    "height");
	*graph = (struct mz_graph){ .tiling = table->tiling,
		.width = (uint32_t)MZ_MIN(table->width, UINT32_MAX),
		.height = (uint32_t)MZ_MIN(
		    has_rings ? table->rings : table->height, UINT32_MAX),
		.floors =
		    (uint32_t)MZ_MAX(MZ_MIN(table->floors, UINT32_MAX), 1),
		.wrap = table->wrap };
	if (!mz_graph_measure(graph, MZ_REFUSED, err) ||
	    !check_side_names(table, graph, err) ||
	    !check_rows(table, &table->codes, graph, graph->rows, err))
		return false;
	return check_rows(table, &table->points, graph,
	    table->tiling->traits & MZ_HAS_POINTS ? graph->height : 0, err);
}

static bool
refuse_cell(const struct mz_graph *graph, struct mz_pos place,
    const char *fault, struct mz_error *err)
{
	mz_refuse(err, "cell ");
	mz_put_address(&err->message, graph, place, ",");
	mz_putf(&err->message, " %s", fault);
	return false;
}

static bool
put_cell(struct mz_graph *graph, struct mz_pos place, unsigned code,
    struct mz_error *err)
{
	if (code == MZ_NO_CELL_CODE)
		return true;
	if (graph->tiling->traits & MZ_HAS_CROSSINGS &&
	    code & MZ_CROSSING_CODE) {
		code -= MZ_CROSSING_CODE;
		if (code != ACROSS && code != UPRIGHT)
			return refuse_cell(graph, place,
			    "is a crossing, so it must be a straight passage",
			    err);
		graph->open[mz_slot_of(graph, mz_under(graph, place))] =
		    (uint16_t)(MZ_IS_CELL | (code ^ ACROSS ^ UPRIGHT));
	}
	if (code >> mz_side_count(graph) != 0)
		return refuse_cell(
		    graph, place, "has a bit set that stands for no side", err);
	graph->open[mz_slot_of(graph, place)] = (uint16_t)(MZ_IS_CELL | code);
	return true;
}

static bool
check_sides(
    const struct mz_graph *graph, struct mz_pos place, struct mz_error *err)
{
	for (unsigned open = mz_open_sides(graph, place); open != 0;
	     open &= open - 1) {
		const unsigned side = mz_lowest_bit(open);
		struct mz_neighbor next;
		const enum mz_beyond beyond =
		    mz_look_across(graph, place, side, &next);

		if (beyond == MZ_OUTSIDE ||
		    (beyond != MZ_NO_SUCH_SIDE &&
			mz_open_sides(graph, next.place) >> next.back & 1))
			continue;
		refuse_cell(graph, place, "is open on side ", err);
		mz_puts(&err->message, mz_side_name(graph, side));
		if (beyond == MZ_NO_SUCH_SIDE) {
			mz_puts(&err->message, ", but has no such side");
			return false;
		}
		mz_puts(&err->message, ", but cell ");
		mz_put_address(&err->message, graph, next.place, ",");
		mz_puts(&err->message, " has a wall there");
		return false;
	}
	return true;
}

static bool
fill(struct mz_cell_table *table, struct mz_graph *graph, struct mz_error *err)
{
	const uint16_t *code = table->codes.numbers;

	for (size_t i = 0; i < table->points.count; i++) {
		if (table->points.numbers[i] > UINT8_MAX)
			return mz_refuse(
			    err, "a point is not a number from 0 to 255");
		graph->points[i] = (uint8_t)table->points.numbers[i];
	}
	for (struct mz_pos place = { 0, 0 }; place.y < graph->rows; place.y++) {
		table->bad_row = place.y + 1;
		for (place.x = 0; place.x < mz_row_length(graph, place.y);
		     place.x++)
			if (!put_cell(graph, place, *code++, err))
				return false;
	}
	for (struct mz_pos place = { 0, 0 }; place.y < graph->rows; place.y++) {
		table->bad_row = place.y + 1;
		for (place.x = 0; place.x < graph->columns; place.x++)
			if (!check_sides(graph, place, err))
				return false;
	}
	table->bad_row = 0;
	return true;
}

bool
mz_cell_table_build(
    struct mz_cell_table *table, struct mz_maze *maze, struct mz_error *err)
{
	maze->graph = mz_alloc(1, sizeof *maze->graph, err);
	if (maze->graph == NULL || !measure(table, maze->graph, err))
		return false;
	if (!mz_graph_make_places(maze->graph, err) ||
	    !fill(table, maze->graph, err))
		return false;
	if (!mz_maze_index_cells(maze, err))
		return false;
	if (mz_grid_count(&maze->grid) == 0)
		return mz_refuse(err, "the grid has no cell in it");
	for (size_t i = 0; i < table->pickups.count; i++)
		if (!mz_maze_add_pickup(maze, table->pickups.items[i], err))
			return false;
	return true;
}

void
mz_cell_table_free(struct mz_cell_table *table)
{
	mz_free(table->codes.numbers);
	mz_free(table->codes.ends.items);
	mz_free(table->points.numbers);
	mz_free(table->points.ends.items);
	mz_free(table->pickups.items);
	*table = (struct mz_cell_table){ 0 };
}
