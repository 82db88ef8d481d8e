/* Finds a maze anywhere in other people's JSON. Each value that has the shape
 * of one is a candidate, and its key says how likely it is. */
#include "codec/json.h"
#include "import/text/document.h"

#define MAZE_KEYS \
	"maze grid map board cells layout matrix tiles level labyrinth rows " \
	"data walls"
#define NO_MAZE_KEYS \
	"path paths solution solutions route moves steps visited distances " \
	"heatmap weights costs description"
#define PLACES_KEYS "walls obstacles blocked blocks barriers"
#define WIDTH_KEYS "width w cols columns numcols ncols gridwidth size gridsize"
#define HEIGHT_KEYS "height h rows numrows nrows gridheight size gridsize"

/* The document begins within this many bytes, after a title or a fence. */
#define OPENING_BYTES 400U

enum shape {
	NO_SHAPE,
	ROWS,  /* a list of lists */
	LINES, /* a list of strings, or one string of several lines */
	ITEMS, /* one list of all the items, in rows or each with its place */
	PLACES /* a list of the places of the walls */
};

struct finder {
	struct mz_import *job;

	/* The first two candidates of the top rank, and how many have it. */
	const struct mz_element *found[2];
	size_t count;
	unsigned rank;

	unsigned sides; /* that its cells speak of, if they have walls */
};

/* The size is beside the maze, or under a key there. */
static bool
find_size(const struct mz_element *maze, uint64_t *width, uint64_t *height)
{
	const struct mz_element *owner =
	    mz_member(mz_parent(maze), "size dimensions gridsize grid");

	if (!mz_is_kind(owner, MZ_OBJECT))
		owner = mz_parent(maze);
	return mz_parse_digits(mz_member_text(owner, WIDTH_KEYS), width) &&
	    mz_parse_digits(mz_member_text(owner, HEIGHT_KEYS), height) &&
	    *width > 0 && *height > 0 &&
	    *width <= MZ_MAX_LISTED_CELLS / *height;
}

static bool
is_item(const struct mz_element *item)
{
	unsigned sides;
	const uint32_t symbol = mz_json_symbol(item, &sides);

	return symbol != MZ_NO_SYMBOL &&
	    (symbol != MZ_OTHER_FIELD || item->kind != MZ_STRING);
}

/* A row may be the only member of an object. */
static const struct mz_element *
row_in(const struct mz_element *element)
{
	return mz_is_kind(element, MZ_OBJECT) && element->count == 1 ?
	    element + 1 :
	    element;
}

/* A row of two numbers is a place on a route. */
static bool
is_row(const struct mz_element *row)
{
	const bool has_cells = row->size > row->count + 1;

	return row->kind == MZ_ARRAY && row->count >= (has_cells ? 2U : 3U) &&
	    is_item(row + 1);
}

static bool
are_lines(const struct mz_element *list)
{
	const struct mz_element *first = row_in(list + 1);
	const size_t length = mz_text_under(first).len;

	return list->count >= 3 && first->kind == MZ_STRING && length >= 3 &&
	    (mz_is_named(mz_key_of(list), MAZE_KEYS) ||
		mz_text_under(row_in(list + 1 + list[1].size)).len == length);
}

static enum shape
shape_of(const struct mz_element *element)
{
	const struct mz_element *first = row_in(element + 1);
	const struct mz_text key = mz_key_of(element);
	struct mz_text text = mz_text_under(element);
	struct mz_stated_pair pair;
	uint64_t width, height;
	bool has_size, has_place;

	if (element->kind == MZ_STRING && mz_text_skip_past(&text, "\n") &&
	    mz_text_skip_past(&text, "\n"))
		return LINES;
	if (element->kind != MZ_ARRAY || element->count == 0)
		return NO_SHAPE;
	has_size = mz_is_named(key, MAZE_KEYS " " PLACES_KEYS) &&
	    find_size(element, &width, &height);
	has_place = mz_json_pair(first, &pair);
	if (has_size && has_place && first->count == 2 &&
	    mz_is_named(key, PLACES_KEYS))
		return PLACES;
	if (has_size && element->count == width * height && is_item(first))
		return ITEMS;
	if (element->count >= 2 && is_row(first))
		return ROWS;
	if (has_place && first->kind == MZ_OBJECT && element->count >= 4 &&
	    is_item(first))
		return ITEMS;
	return are_lines(element) ? LINES : NO_SHAPE;
}

static void
find_candidates(struct finder *finder, const struct mz_element *root)
{
	for (const struct mz_element *at = root; at < root + root->size; at++) {
		const enum shape shape = shape_of(at);
		const struct mz_text key = mz_key_of(at);
		unsigned rank;

		if (shape == NO_SHAPE)
			continue;
		rank = 1 + 2U * mz_is_named(key, MAZE_KEYS) + (shape == ROWS);
		if (!mz_is_named(key, NO_MAZE_KEYS) && rank >= finder->rank) {
			if (rank > finder->rank)
				finder->count = 0;
			finder->rank = rank;
			if (finder->count++ < MZ_COUNT(finder->found))
				finder->found[finder->count - 1] = at;
		}
		at += at->size - 1;
	}
}

static bool
put_item(struct finder *finder, const struct mz_element *item)
{
	unsigned sides;
	const uint32_t symbol = mz_json_symbol(item, &sides);

	if (finder->job->symbols->bytes.len == 0)
		finder->sides = sides;
	if (symbol == MZ_NO_SYMBOL || sides != finder->sides)
		return mz_refuse(finder->job->err,
		    "the item on line %lu is unlike the first",
		    (unsigned long)item->line);
	mz_add_symbol(finder->job->symbols, symbol);
	return true;
}

static bool
take_rows(struct finder *finder, const struct mz_element *rows)
{
	struct mz_import *job = finder->job;
	const unsigned long width = row_in(rows + 1)->count;

	for (uint32_t at = 1; at < rows->size; at += rows[at].size) {
		const struct mz_element *row = row_in(&rows[at]);

		if (row->count != width)
			return mz_refuse(job->err,
			    "the row on line %lu has %lu items, expected %lu",
			    (unsigned long)row->line, (unsigned long)row->count,
			    width);
		for (uint32_t i = 1; i < row->size; i += row[i].size)
			if (!put_item(finder, &row[i]))
				return false;
		if (!mz_end_row(job->symbols, row->line, job->err))
			return false;
	}
	return true;
}

/* Lists each item below `maze` with its place in the upper half, in reading
 * order, and sets the size that they span. Fails if one has no place. */
static bool
list_places(const struct mz_element *maze, struct mz_list *places,
    uint64_t *width, uint64_t *height, struct mz_error *err)
{
	struct mz_stated_pair pair, least = { true, UINT32_MAX, UINT32_MAX };

	*width = *height = 0;
	for (unsigned pass = 0; pass < 2; pass++) {
		for (uint32_t i = 1; i < maze->size; i++) {
			if (maze[i].kind == MZ_ARRAY)
				continue;
			if (!mz_json_pair(&maze[i], &pair))
				return false;
			least.first = MZ_MIN(least.first, pair.first);
			least.second = MZ_MIN(least.second, pair.second);
			*width = MZ_MAX(*width, pair.first + 1U);
			*height = MZ_MAX(*height, pair.second + 1U);
			if (pass == 1 &&
			    !mz_list_push(places,
				(pair.second * *width + pair.first) << 32 | i,
				err))
				return false;
			i += maze[i].size - 1;
		}
	}
	mz_list_sort(places);
	*width -= least.first;
	*height -= least.second;
	return true;
}

/* Items that have places are put there, whatever their order. */
static bool
take_items(
    struct finder *finder, const struct mz_element *maze, enum shape shape)
{
	struct mz_error *err = finder->job->err;
	struct mz_list places = { 0 };
	uint64_t width, height;
	bool ok = list_places(maze, &places, &width, &height, err);

	if (!ok && shape == ROWS)
		return take_rows(finder, maze);
	if (!ok && find_size(maze, &width, &height))
		for (uint64_t i = 1; i < maze->size; i += maze[i].size)
			mz_list_push(&places, i << 32 | i, err);
	ok = places.count == width * height && places.count > 0;
	for (size_t i = 1; ok && i < places.count; i++)
		ok = places.items[i] >> 32 != places.items[i - 1] >> 32;
	if (!ok)
		mz_error_set(err, MZ_REFUSED,
		    "the items from line %lu on do not fill a rectangle",
		    (unsigned long)maze->line);
	for (size_t i = 0; ok && i < places.count; i++)
		ok = put_item(finder, maze + (uint32_t)places.items[i]) &&
		    ((i + 1) % width != 0 ||
			mz_end_row(finder->job->symbols, maze->line, err));
	mz_free(places.items);
	return ok && err->status == MZ_OK;
}

/* Returns false if some place is outside the grid in that order, counting from
 * `base`. */
static bool
plot_places(struct mz_import *job, const struct mz_element *list,
    bool is_turned, uint32_t base)
{
	struct mz_grid *grid = &job->maze->grid;

	job->heading.order = is_turned ? MZ_ROW_FIRST : MZ_X_FIRST;
	job->heading.base = base;
	mz_grid_clear_all(grid);
	for (uint32_t i = 1; i < list->size; i += list[i].size) {
		struct mz_stated_pair pair = { 0 };
		const bool is_place = mz_json_pair(&list[i], &pair);
		const struct mz_pos pos =
		    mz_stated_pos(pair, job->heading.order, base);

		if (!is_place || !mz_grid_has(grid, pos))
			return false;
		mz_grid_set(grid, pos);
	}
	mz_grid_invert(grid);
	return true;
}

/* Pairs are row and column if the size is in those words. The ends are in the
 * order of the walls. */
static bool
read_places(struct mz_import *job, const struct mz_element *list)
{
	const bool is_turned = list[1].kind == MZ_ARRAY &&
	    mz_member(mz_parent(list), "rows") != NULL;
	uint64_t width = 0, height = 0;

	find_size(list, &width, &height);
	if (!mz_grid_init(&job->maze->grid, width, height, job->err))
		return false;
	for (unsigned i = 0; !plot_places(job, list, is_turned != i % 2, i / 2);
	     i++)
		if (i == 3)
			return mz_refuse(job->err,
			    "the walls from line %lu on are not all places "
			    "within its size",
			    (unsigned long)list->line);
	return mz_maze_gap_ends(job->maze, true, job->err) &&
	    mz_set_stated_ends(
		&job->heading, job->maze, &job->warning, job->err);
}

static bool
take_lines(struct mz_import *job, const struct mz_element *maze)
{
	struct mz_sink *text = &job->inner_text;

	mz_put_repeat(text, '\n',
	    maze->line - (maze->count == 0 || maze[1].line == maze->line));
	for (const struct mz_element *at = maze + (maze->count > 0);
	     at < maze + maze->size; at++) {
		mz_put_text(text, mz_text_under(at));
		mz_put_repeat(text, '\n', at->kind == MZ_STRING);
	}
	return mz_sink_check(text, job->err);
}

static bool
read_maze(struct finder *finder, const struct mz_element *root)
{
	struct mz_import *job = finder->job;
	const struct mz_element *maze;
	enum shape shape;

	find_candidates(finder, root);
	if (finder->count == 0)
		return mz_refuse(job->err,
		    "it has no \"py_maze\" key, and no list of rows or cells");
	maze = finder->found[0];
	mz_take_json_ends(&job->heading, root, maze);
	shape = shape_of(maze);
	if (finder->count == 2 && shape == ROWS && take_rows(finder, maze) &&
	    shape_of(finder->found[1]) == ROWS &&
	    take_rows(finder, finder->found[1]) &&
	    mz_read_side_matrices(job, maze->count))
		return job->err->status == MZ_OK;
	if (finder->count > 1)
		return mz_refuse(job->err,
		    "it has %zu mazes, floors or layers, of which two begin on "
		    "lines %lu and %lu: take one out with jq, or make a stream "
		    "of a list, as with jq '.[]'",
		    finder->count, (unsigned long)maze->line,
		    (unsigned long)finder->found[1]->line);
	if (shape == LINES)
		return take_lines(job, maze);
	if (shape == PLACES)
		return read_places(job, maze);
	if (!take_items(finder, maze, shape))
		return false;
	if (finder->sides != 0)
		return mz_read_wall_codes(job, finder->sides);
	return mz_matrix_to_maze(
	    job, (struct mz_legend_hints){ .has_no_lines = true });
}

/* Moves to an object that has a key, to a list of them, or to lists three deep.
 * Other lists are left to their own importer, unless --from says. */
static bool
find_opening(struct mz_import *job)
{
	const struct mz_text ahead =
	    mz_source_ahead(job->source, OPENING_BYTES);
	size_t brackets = 0, begin = 0;

	for (size_t i = 0; i < MZ_MIN(ahead.len, OPENING_BYTES); i++) {
		const struct mz_text before = { ahead.at, begin };
		const struct mz_text opening = { ahead.at + begin, i - begin };
		const char byte = ahead.at[i];

		if (mz_json_is_space(byte))
			continue;
		if (brackets > 0 &&
		    (job->is_forced || (brackets > 2 && byte != '[') ||
			(byte == '"' && mz_has_byte(opening, '{')))) {
			job->claimed =
			    byte == '"' && mz_text_trim(before).len == 0;
			for (size_t k = 0; k < begin; k++)
				job->source->line +=
				    mz_source_byte(job->source) == '\n';
			return true;
		}
		begin = brackets == 0 ? i : begin;
		brackets = byte == '[' || byte == '{' ? brackets + 1 : 0;
	}
	return mz_refuse(
	    job->err, "it does not begin with a JSON object or list");
}

/* Another document straight after the first makes a stream. */
static bool
check_rest(struct mz_import *job)
{
	struct mz_json json = { .source = job->source };

	job->more_follows = mz_json_peek(&json) == '{';
	if (job->more_follows ||
	    !mz_has_byte(mz_source_ahead(job->source, OPENING_BYTES), '{'))
		return true;
	return mz_refuse(job->err, "more follows the JSON, after line %llu",
	    (unsigned long long)job->source->line + 1);
}

static bool
read_document(struct mz_import *job, const struct mz_element *root)
{
	struct finder finder = { .job = job };
	bool ok;

	/* Ours is one of these only if its key is spelled with an escape. */
	if (mz_text_is(mz_key_of(mz_member(root, "pymaze")), "py_maze") &&
	    !job->is_forced) {
		job->claimed = false;
		return mz_refuse(job->err, "it is a JSON document of ours");
	}
	if (mz_member(root, "tilewidth") != NULL &&
	    mz_member(root, "orientation") != NULL) {
		job->format = "tmj";
		return mz_read_tiled_map(job, root);
	}
	job->format = "json";
	ok = read_maze(&finder, root);
	job->resembles |= job->symbols->height > 0;
	return ok;
}

bool
mz_import_json(struct mz_import *job)
{
	struct mz_document doc = { 0 };
	const bool ok = find_opening(job) && mz_take_json_document(&doc, job) &&
	    check_rest(job) && read_document(job, doc.elements);

	job->more_follows &= ok;
	mz_document_free(&doc);
	return ok;
}
