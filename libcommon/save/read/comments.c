#include "save/read/comments.h"

#include "base/bounds.h"
#include "base/number.h"
#include "codec/json.h"
#include "save/read.h"

/* No route is longer than the largest maze has positions. */
#define MOST_STEPS (5 * MZ_MAX_CELLS)

enum kind { START, GOAL, GUIDE, DOOR, BOX, SIZE, KINDS };

static const struct {
	const char *key, *shape;
} kinds[KINDS] = {
	[START] = { "maze.start:", "X Y" },
	[GOAL] = { "maze.goal:", "X Y" },
	[GUIDE] = { "maze.guide:", "X Y" },
	[DOOR] = { "maze.door:", "X Y ITEM" },
	[BOX] = { "maze.box:", "X Y ITEM" },
	[SIZE] = { "maze.size:", "COLUMNS ROWS" },
};

static bool
refuse(const struct mz_notes *notes, const char *what, const char *why)
{
	return mz_refuse(notes->reader->source->err, "the %s on line %llu %s",
	    what, (unsigned long long)notes->reader->line, why);
}

static bool
plain_seed(struct mz_notes *notes, struct mz_text rest)
{
	struct mz_text seed = mz_text_trim(rest);

	/* Of nothing but white space, the original keeps the last character. */
	while (mz_text_trim(seed).len == 0 && rest.len > 0) {
		seed = rest;
		mz_text_next(&rest);
	}
	if (seed.len > MZ_MAX_TEXT)
		return refuse(notes, "seed", "is longer than " MZ_TEXT_LIMIT);
	if (!mz_text_is_utf8(seed))
		return refuse(notes, "seed", "is not UTF-8 text");
	return notes->exact_seed || seed.len == 0 ||
	    mz_seed_parse(&notes->maze->seed, seed, notes->reader->source->err);
}

static bool
exact_seed(struct mz_notes *notes, struct mz_text rest)
{
	struct mz_seed *seed = &notes->maze->seed;
	struct mz_error err = { 0 };
	struct mz_source source;
	struct mz_json json = { .source = &source };
	bool ok;

	mz_source_memory(&source, rest, &err);
	ok = mz_json_string(&json, &seed->spelling) && mz_json_peek(&json) < 0;
	mz_source_free(&source);
	seed->kind = MZ_SEED_TEXT;
	notes->exact_seed = true;
	if (err.status == MZ_NO_MEMORY)
		mz_error_move(notes->reader->source->err, &err);
	mz_error_clear(&err);
	return ok ||
	    refuse(notes, "seed", "is not a JSON string within " MZ_TEXT_LIMIT);
}

static bool
add_steps(struct mz_notes *notes, struct mz_text steps)
{
	struct mz_route *route = &notes->maze->route;

	notes->bad_route |= route->steps > MOST_STEPS;
	if (notes->reader->options->single || notes->bad_route)
		return true;
	return mz_route_add_letters(
	    route, steps, &notes->bad_route, notes->reader->source->err);
}

static bool
take_coordinate(struct mz_text *rest, uint32_t *value)
{
	uint64_t number;

	if (!mz_parse_digits(mz_text_word(rest), &number))
		return false;
	*value = (uint32_t)MZ_MIN(number, UINT32_MAX);
	return true;
}

static bool
take_item(struct mz_text *rest, struct mz_text *item)
{
	uint64_t number;

	*item = mz_text_word(rest);
	while (mz_text_take(item, "0"))
		continue;
	return mz_parse_digits(*item, &number) && item->len <= MZ_MAX_DIGITS;
}

static bool
add_place(struct mz_notes *notes, enum kind kind, struct mz_text rest)
{
	struct mz_error *err = notes->reader->source->err;
	struct mz_quest *quest = &notes->maze->quest;
	bool has_item = kind == DOOR || kind == BOX;
	struct mz_text item = rest;
	struct mz_pos pos;

	if (!take_coordinate(&rest, &pos.x) ||
	    !take_coordinate(&rest, &pos.y) ||
	    (has_item && !take_item(&rest, &item)) ||
	    mz_text_trim(rest).len > 0)
		return mz_refuse(err, "line %llu should read '# %s %s'",
		    (unsigned long long)notes->reader->line, kinds[kind].key,
		    kinds[kind].shape);
	if (kind == SIZE) {
		notes->size = pos;
		return mz_grid_fits(pos.x, pos.y, err);
	}
	quest->present |= has_item || kind == GUIDE;
	if (has_item &&
	    !mz_spots_add(kind == DOOR ? &quest->doors : &quest->boxes,
		mz_node_at(pos), item, err))
		return false;
	return mz_list_push(&notes->places, mz_node_at(pos), err) &&
	    mz_list_push(&notes->places, notes->reader->line * 8 + kind, err);
}

bool
mz_notes_add(struct mz_notes *notes, struct mz_text line)
{
	struct mz_text rest = { line.at + 1, line.len - 1 };

	rest = mz_text_trim_left(rest);
	if (line.len <= MZ_MAX_LINE && mz_text_take(&rest, "seed:"))
		return plain_seed(notes, rest);
	if (line.len <= MZ_MAX_LINE && mz_text_take(&rest, "maze.seed:"))
		return exact_seed(notes, rest);
	if (line.len > MZ_MAX_TEXT)
		return refuse(
		    notes, "comment", "is longer than " MZ_TEXT_LIMIT);
	if (mz_text_take(&rest, "maze.solution:"))
		return add_steps(notes, mz_text_trim(rest));
	for (enum kind kind = 0; kind < KINDS; kind++)
		if (mz_text_take(&rest, kinds[kind].key))
			return add_place(notes, kind, rest);
	if (mz_text_take(&rest, "maze.stats:"))
		notes->reader->had_stats = true;
	else if (mz_text_take(&rest, "maze.quest:"))
		notes->maze->quest.present = true;
	return true;
}

static bool
apply_place(struct mz_notes *notes, enum kind kind, struct mz_pos pos)
{
	struct mz_maze *maze = notes->maze;
	struct mz_error *err = notes->reader->source->err;
	const char *obstacle = mz_obstacle(&maze->grid, pos);

	if (obstacle != NULL)
		return mz_refuse(err, "'%s %lu %lu' on line %llu is %s",
		    kinds[kind].key, (unsigned long)pos.x, (unsigned long)pos.y,
		    (unsigned long long)notes->reader->line, obstacle);
	if (kind == START)
		mz_maze_set_start(maze, mz_node_at(pos));
	if (kind == GUIDE) {
		maze->quest.has_guide = true;
		maze->quest.guide = mz_node_at(pos);
	}
	return kind != GOAL || mz_maze_add_goal(maze, mz_node_at(pos), err);
}

bool
mz_notes_finish(struct mz_notes *notes)
{
	const struct mz_grid *grid = &notes->maze->grid;

	if (notes->size.x > 0 &&
	    (notes->size.x != grid->width || notes->size.y != grid->height))
		return mz_refuse(notes->reader->source->err,
		    "the maze is %lu by %lu, but its maze.size line says %lu "
		    "by %lu",
		    (unsigned long)grid->width, (unsigned long)grid->height,
		    (unsigned long)notes->size.x, (unsigned long)notes->size.y);
	for (size_t i = 0; i < notes->places.count; i += 2) {
		const uint64_t *place = notes->places.items + i;

		notes->reader->line = place[1] / 8;
		if (!apply_place(
			notes, (enum kind)(place[1] % 8), mz_pos_of(place[0])))
			return false;
	}
	if (notes->bad_route)
		mz_drop_route(notes->reader, notes->maze);
	return true;
}
