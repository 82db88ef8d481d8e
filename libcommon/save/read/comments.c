#include "save/read/comments.h"

#include "base/bounds.h"
#include "base/number.h"
#include "codec/json.h"
#include "save/read.h"

/* No route is longer than the largest maze has positions. */
#define MOST_STEPS (5 * MZ_MAX_CELLS)

enum kind { START, GOAL, GUIDE, DOOR, BOX, SIZE, KINDS };

struct mz_comment_place {
	enum kind kind;
	struct mz_pos pos;
	uint64_t line;
};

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
refuse(const struct mz_comments *comments, const char *what, const char *why)
{
	return mz_refuse(comments->err, "the %s on line %llu %s", what,
	    (unsigned long long)comments->reader->line, why);
}

static bool
take_plain_seed(struct mz_comments *comments, struct mz_text rest)
{
	struct mz_text seed = mz_text_trim(rest);

	/* The original keeps the last character of a seed of white space. */
	while (mz_text_trim(seed).len == 0 && rest.len > 0) {
		seed = rest;
		mz_text_next(&rest);
	}
	if (seed.len > MZ_MAX_TEXT)
		return refuse(
		    comments, "seed", "is longer than " MZ_TEXT_LIMIT);
	if (!mz_text_is_utf8(seed))
		return refuse(comments, "seed", "is not UTF-8 text");
	if (comments->has_json_seed || seed.len == 0)
		return true;
	return mz_seed_parse(&comments->maze->seed, seed, comments->err);
}

static bool
take_json_seed(struct mz_comments *comments, struct mz_text rest)
{
	struct mz_seed *seed = &comments->maze->seed;
	struct mz_error err = { 0 };
	struct mz_source source;
	struct mz_json json = { .source = &source };
	bool ok;

	mz_source_memory(&source, rest, &err);
	ok = mz_json_string(&json, &seed->spelling) && mz_json_peek(&json) < 0;
	mz_source_free(&source);
	seed->kind = MZ_SEED_TEXT;
	comments->has_json_seed = true;
	if (err.status == MZ_NO_MEMORY)
		mz_error_move(comments->err, &err);
	mz_error_clear(&err);
	if (!ok)
		return refuse(comments, "seed",
		    "is not a JSON string within " MZ_TEXT_LIMIT);
	return true;
}

static bool
add_steps(struct mz_comments *comments, struct mz_text steps)
{
	struct mz_route *route = &comments->maze->route;

	comments->bad_route |= route->steps > MOST_STEPS;
	if (comments->reader->options->single || comments->bad_route)
		return true;
	return mz_route_add_letters(
	    route, steps, &comments->bad_route, comments->err);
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

/* Parses "X Y", or "X Y ITEM" unless `item` is NULL. */
static bool
parse_place(struct mz_text rest, struct mz_pos *pos, struct mz_text *item)
{
	if (!take_coordinate(&rest, &pos->x) ||
	    !take_coordinate(&rest, &pos->y))
		return false;
	if (item != NULL && !take_item(&rest, item))
		return false;
	return mz_text_trim(rest).len == 0;
}

static bool
add_place(struct mz_comments *comments, enum kind kind, struct mz_text rest)
{
	struct mz_error *err = comments->err;
	struct mz_quest *quest = &comments->maze->quest;
	const uint64_t line = comments->reader->line;
	const bool has_item = kind == DOOR || kind == BOX;
	struct mz_comment_place *places;
	struct mz_text item = rest;
	struct mz_pos pos;

	if (!parse_place(rest, &pos, has_item ? &item : NULL))
		return mz_refuse(err, "line %llu should read '# %s %s'",
		    (unsigned long long)line, kinds[kind].key,
		    kinds[kind].shape);
	if (kind == SIZE) {
		comments->size = pos;
		return mz_grid_fits(pos.x, pos.y, err);
	}
	quest->present |= has_item || kind == GUIDE;
	if (has_item &&
	    !mz_spots_add(kind == DOOR ? &quest->doors : &quest->boxes,
		mz_node_at(pos), item, err))
		return false;
	places = mz_grow(comments->places, &comments->place_cap,
	    comments->place_count + 1, sizeof *places, err);
	if (places == NULL)
		return false;
	comments->places = places;
	places[comments->place_count++] =
	    (struct mz_comment_place){ kind, pos, line };
	return true;
}

bool
mz_comments_add(struct mz_comments *comments, struct mz_text line)
{
	struct mz_text rest = { line.at + 1, line.len - 1 };

	rest = mz_text_trim_left(rest);
	if (line.len <= MZ_MAX_LINE && mz_text_take(&rest, "seed:"))
		return take_plain_seed(comments, rest);
	if (line.len <= MZ_MAX_LINE && mz_text_take(&rest, "maze.seed:"))
		return take_json_seed(comments, rest);
	if (line.len > MZ_MAX_TEXT)
		return refuse(
		    comments, "comment", "is longer than " MZ_TEXT_LIMIT);
	if (mz_text_take(&rest, "maze.solution:"))
		return add_steps(comments, mz_text_trim(rest));
	for (enum kind kind = 0; kind < KINDS; kind++)
		if (mz_text_take(&rest, kinds[kind].key))
			return add_place(comments, kind, rest);
	if (mz_text_take(&rest, "maze.stats:"))
		comments->reader->had_stats = true;
	else if (mz_text_take(&rest, "maze.quest:"))
		comments->maze->quest.present = true;
	return true;
}

static bool
apply_place(struct mz_comments *comments, enum kind kind, struct mz_pos pos)
{
	struct mz_maze *maze = comments->maze;
	struct mz_error *err = comments->err;
	const char *obstacle = mz_obstacle(&maze->grid, pos);

	if (obstacle != NULL)
		return mz_refuse(err, "'%s %lu %lu' on line %llu is %s",
		    kinds[kind].key, (unsigned long)pos.x, (unsigned long)pos.y,
		    (unsigned long long)comments->reader->line, obstacle);
	if (kind == START)
		mz_maze_set_start(maze, mz_node_at(pos));
	if (kind == GUIDE) {
		maze->quest.has_guide = true;
		maze->quest.guide = mz_node_at(pos);
	}
	return kind != GOAL || mz_maze_add_goal(maze, mz_node_at(pos), err);
}

bool
mz_comments_finish(struct mz_comments *comments)
{
	const struct mz_grid *grid = &comments->maze->grid;
	const struct mz_pos size = comments->size;

	if (size.x > 0 && (size.x != grid->width || size.y != grid->height))
		return mz_refuse(comments->err,
		    "the maze is %lu by %lu, but its maze.size line says %lu "
		    "by %lu",
		    (unsigned long)grid->width, (unsigned long)grid->height,
		    (unsigned long)size.x, (unsigned long)size.y);
	for (size_t i = 0; i < comments->place_count; i++) {
		const struct mz_comment_place *place = &comments->places[i];

		comments->reader->line = place->line;
		if (!apply_place(comments, place->kind, place->pos))
			return false;
	}
	if (comments->bad_route)
		mz_drop_route(comments->reader, comments->maze);
	return true;
}
