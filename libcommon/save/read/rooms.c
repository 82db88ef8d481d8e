/* Reads the rooms of a text save or a JSON document. */
#include "save/read/parts.h"

/* No place takes more bytes than this in a document. */
#define MAX_PLACE_BYTES 32U

/* Takes two or three numbers with `comma` between them. */
static bool
take_place(struct mz_text *text, const char *comma, struct mz_rooms *rooms,
    struct mz_error *err)
{
	uint64_t x, y, floor = 0;

	if (!mz_take_digits(text, &x) || !mz_text_take(text, comma) ||
	    !mz_take_digits(text, &y))
		return false;
	if (mz_text_take(text, comma) && !mz_take_digits(text, &floor))
		return false;
	if (rooms->nodes.count == MZ_MAX_LISTED_CELLS)
		return mz_refuse(
		    err, "the rooms go past " MZ_LISTED_CELLS_LIMIT);
	return mz_list_push(&rooms->nodes, mz_pack_place(x, y, floor), err);
}

bool
mz_read_room_comment(
    struct mz_maze *maze, struct mz_text words, struct mz_source *source)
{
	struct mz_rooms *rooms = &maze->rooms;
	const size_t before = rooms->nodes.count;

	do {
		struct mz_text word = mz_text_word(&words);

		if (!take_place(&word, ",", rooms, source->err) ||
		    word.len > 0) {
			rooms->nodes.count = before;
			return false;
		}
	} while (words.len > 0);
	mz_source_renew(source);
	return mz_end_room(rooms, source->err);
}

bool
mz_locate_place(const struct mz_maze *maze, uint64_t *place)
{
	struct mz_pos cell;

	if (maze->graph == NULL)
		return mz_grid_has(&maze->grid, mz_pos_of(*place));
	if (!mz_find_address(maze->graph, mz_unpack_place(*place), &cell))
		return false;
	*place = mz_node_at(cell);
	return true;
}

/* A square maze's room is its top left and bottom right corners. */
bool
mz_locate_rooms(struct mz_maze *maze)
{
	const struct mz_rooms *rooms = &maze->rooms;

	for (size_t i = 0; i < rooms->nodes.count; i++)
		if (!mz_locate_place(maze, &rooms->nodes.items[i]))
			return false;
	for (size_t i = 0; maze->graph == NULL && i < rooms->ends.count; i++) {
		const struct mz_room room = mz_room_at(rooms, i);

		if (room.count != 2 || room.nodes[0] > room.nodes[1] ||
		    mz_pos_of(room.nodes[0]).x > mz_pos_of(room.nodes[1]).x)
			return false;
	}
	return true;
}

static bool
looks_like_rooms(struct mz_text spelling)
{
	return mz_text_take(&spelling, "[") &&
	    (mz_text_take(&spelling, mz_room_opening(false)) ||
		mz_text_take(&spelling, mz_room_opening(true)));
}

/* The list is taken an item at a time, since it may be longer than a note. */
bool
mz_read_rooms_member(struct mz_maze *maze, const char *key,
    struct mz_json *json, struct mz_sink *spelling)
{
	struct mz_error *err = json->source->err;
	struct mz_sink item = { 0 };

	mz_json_enter(json, '[');
	json->exact_numbers = true;
	mz_putc(spelling, '[');
	while (mz_json_item(json) && mz_json_value(json, &item)) {
		mz_puts(spelling, spelling->len > 1 ? ", " : "");
		mz_put_sink(spelling, &item);
		if (looks_like_rooms(mz_text_in(spelling)) &&
		    spelling->len / MAX_PLACE_BYTES < MZ_MAX_LISTED_CELLS)
			mz_source_renew(json->source);
	}
	mz_putc(spelling, ']');
	json->exact_numbers = false;
	mz_sink_free(&item);
	if (mz_sink_check(spelling, err) && mz_json_ok(json) &&
	    !looks_like_rooms(mz_text_in(spelling))) {
		mz_add_member_note(
		    &maze->notes, mz_text_of(key), mz_text_in(spelling), err);
		spelling->len = 0;
	}
	return mz_json_ok(json);
}

static bool
take_room(struct mz_maze *maze, struct mz_text *text, struct mz_error *err)
{
	if (!mz_text_take(text, mz_room_opening(maze->graph != NULL)))
		return false;
	do {
		if (!mz_text_take(text, "[") ||
		    !take_place(text, ", ", &maze->rooms, err) ||
		    !mz_text_take(text, "]"))
			return false;
	} while (mz_text_take(text, ", "));
	return mz_text_take(text, "]}") && mz_end_room(&maze->rooms, err);
}

bool
mz_add_spelled_rooms(struct mz_maze *maze, const char *key,
    struct mz_text spelling, struct mz_error *err)
{
	struct mz_text rest = spelling;

	if (!mz_text_take(&rest, "["))
		return true;
	if (maze->rooms.ends.count == 0) {
		while (take_room(maze, &rest, err)) {
			if (mz_text_take(&rest, "]") && mz_locate_rooms(maze))
				return true;
			if (!mz_text_take(&rest, ", "))
				break;
		}
		mz_rooms_free(&maze->rooms);
	}
	return err->status == MZ_OK &&
	    mz_add_member_note(&maze->notes, mz_text_of(key), spelling, err);
}
