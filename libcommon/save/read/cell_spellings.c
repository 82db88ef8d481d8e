/* Fills a table of cells from the text of a save, or from a document. */
#include "maze/marks.h"
#include "save/read/cell_table.h"

bool
mz_read_grid_comment(
    struct mz_cell_table *table, struct mz_text words, struct mz_error *err)
{
	if (!mz_cell_table_set(
		table, mz_text_of("type"), mz_text_word(&words), err))
		return false;
	for (struct mz_text word; (word = mz_text_word(&words)).len > 0;) {
		const char *equals = memchr(word.at, '=', word.len);
		const struct mz_text key = { word.at,
			equals != NULL ? (size_t)(equals - word.at) :
					 word.len };

		mz_text_skip(&word, key.len + (equals != NULL));
		if (!mz_cell_table_set(table, key, word, err))
			return false;
	}
	return true;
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

static bool
take_byte(struct mz_text *text, char byte)
{
	if (text->len == 0 || *text->at != byte)
		return false;
	mz_text_skip(text, 1);
	return true;
}

/* Takes a cell's word and the spaces after it. It returns false, with no error,
 * if that is malformed. */
static bool
take_cell(struct mz_cell_table *table, struct mz_text *line,
    struct mz_pos place, struct mz_error *err)
{
	uint16_t code = MZ_NO_CELL_CODE, point;
	size_t before;

	if (take_byte(line, '.')) {
		while (take_byte(line, '.'))
			continue;
	} else if (take_hex(line, &code) == 0) {
		return false;
	}
	if (take_byte(line, '@') &&
	    !(take_hex(line, &point) == 2 &&
		mz_number_rows_add(&table->points, point, err)))
		return false;
	if (code != MZ_NO_CELL_CODE && take_byte(line, MZ_MARK_PICKUP) &&
	    !mz_list_push(&table->pickups, mz_node_at(place), err))
		return false;
	before = line->len;
	while (take_byte(line, ' ') || take_byte(line, '\t'))
		continue;
	return (line->len < before || before == 0) &&
	    mz_number_rows_add(&table->codes, code, err);
}

bool
mz_read_cell_row(
    struct mz_cell_table *table, struct mz_text line, struct mz_source *source)
{
	struct mz_pos place = { 0, (uint32_t)table->codes.ends.count };
	const size_t points = table->points.count;

	for (line = mz_text_trim(line); line.len > 0; place.x++)
		if (!take_cell(table, &line, place, source->err))
			return mz_refuse(source->err,
			    "word %lu of row %lu is not a cell's sides in "
			    "hexadecimal",
			    place.x + 1UL, place.y + 1UL);
	if (table->points.count > points &&
	    !mz_number_rows_end(&table->points, source))
		return false;
	return mz_number_rows_end(&table->codes, source);
}

static bool
read_number(struct mz_json *json, struct mz_number_rows *rows)
{
	uint32_t value = 0;
	int byte = mz_json_peek(json);

	if (byte == 'n')
		return mz_json_value(json, NULL) &&
		    mz_number_rows_add(
			rows, MZ_NO_CELL_CODE, json->source->err);
	if (byte < '0' || byte > '9')
		value = MZ_NO_CELL_CODE;
	for (bool is_first = true; value < MZ_NO_CELL_CODE &&
	     (byte = mz_source_peek(json->source)) >= '0' && byte <= '9';
	     is_first = false) {
		if (value == 0 && !is_first)
			return mz_json_fail(json, "a number begins with 0");
		value =
		    10 * value + (uint32_t)(mz_source_byte(json->source) - '0');
	}
	if (value >= MZ_NO_CELL_CODE || byte == '.')
		return mz_refuse(json->source->err,
		    "row %zu of the grid has an item that is not a small whole "
		    "number or null",
		    rows->ends.count + 1);
	return mz_number_rows_add(rows, (uint16_t)value, json->source->err);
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
		mz_number_rows_end(rows, json->source);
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

	mz_cell_table_free(table);
	mz_json_enter(json, '{');
	while (mz_json_member(json, &key)) {
		if (mz_text_is(mz_text_in(&key), "cells"))
			read_rows(json, &table->codes);
		else if (mz_text_is(mz_text_in(&key), "points"))
			read_rows(json, &table->points);
		else if (mz_json_peek(json) == '"' ?
			mz_json_string(json, &value) :
			mz_json_value(json, &value))
			mz_cell_table_set(table, mz_text_in(&key),
			    mz_text_in(&value), json->source->err);
	}
	mz_sink_free(&key);
	mz_sink_free(&value);
	return mz_json_ok(json);
}
