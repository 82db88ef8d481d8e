/* A NumPy array of mazes: maze-render's own, or a stack of matrices. */
#include "import/text/symbol_grid.h"

/* An array of pixels has at most this many channels. */
#define MAX_CHANNELS 4U

/* The first kinds of a plane are our own values, in order. */
#define KIND_OF(value) ((value) + 1)

static uint32_t
symbol_of_item(const struct mz_npy_shape *shape, const char *item)
{
	const double value = mz_npy_item(shape, (const uint8_t *)item);

	if (fabs(value) >= MZ_SYMBOL_NUMBER_LIMIT || value != floor(value))
		return MZ_OTHER_FIELD;
	return mz_number_symbol((int32_t)value);
}

/* Returns `size` bytes, or fewer at the end. They are asked for in steps, so
 * that a header that overstates the size costs no memory. */
static struct mz_text
bytes_ahead(struct mz_source *source, uint64_t size)
{
	struct mz_text ahead = mz_source_ahead(source, 1);

	for (size_t last = 0; ahead.len < size && ahead.len > last;) {
		last = ahead.len;
		mz_source_renew(source);
		ahead = mz_source_ahead(source, last + 1);
	}
	return ahead;
}

static bool
put_row(struct mz_import *job, const char *item, size_t step)
{
	const struct mz_npy_shape *shape = job->planes;
	const size_t width = (size_t)shape->width;
	const bool are_bytes = shape->item_size == 1;
	char *row = mz_sink_room(&job->symbols->bytes, width);

	for (size_t x = 0; row != NULL && x < width; x++, item += step)
		row[x] = (char)(are_bytes && (uint8_t)*item <= MZ_NPY_ROUTE ?
			KIND_OF(*item) :
			mz_kind_for(job->symbols, symbol_of_item(shape, item)));
	job->symbols->bytes.len += row != NULL ? width : 0;
	return mz_end_row(job->symbols, 0, job->err);
}

/* In Fortran's order each plane is spread over the whole array, so that is held
 * until the last. */
static bool
take_rows(struct mz_import *job)
{
	const struct mz_npy_shape *shape = job->planes;
	const uint64_t size = shape->item_size;
	const uint64_t step =
	    shape->is_fortran ? size * shape->height * shape->count : size;

	for (uint32_t value = 0; value <= MZ_NPY_ROUTE; value++)
		mz_kind_for(job->symbols, '0' + value);
	for (uint64_t y = 0; y < shape->height; y++) {
		struct mz_text data =
		    bytes_ahead(job->source, step * shape->width);

		if (data.len < step * shape->width)
			return mz_refuse(job->err, "it is cut short in row %lu",
			    (unsigned long)y);
		if (shape->is_fortran)
			data.at += size * (y * shape->count + shape->next);
		if (!put_row(job, data.at, (size_t)step))
			return false;
		if (!shape->is_fortran ||
		    (y + 1 == shape->height && shape->next + 1 == shape->count))
			job->source->pos += (size_t)(step * shape->width);
	}
	return true;
}

/* Whether 0 is at every post and nearly all round, and 1 or an end in every
 * cell. */
static bool
is_negative(const struct mz_symbol_grid *symbols)
{
	size_t gaps = 0;

	foreach_pos (at, symbols->width, symbols->height) {
		const uint8_t kind = mz_kind_at(symbols, at.x, at.y);
		const bool is_zero = kind == KIND_OF(0),
			   is_cell = mz_is_cell(at);

		if ((at.x % 2 == at.y % 2 && is_zero == is_cell) ||
		    (kind > KIND_OF(1) && !is_cell))
			return false;
		gaps += !is_zero &&
		    (at.x == 0 || at.y == 0 || at.x + 1 == symbols->width ||
			at.y + 1 == symbols->height);
	}
	return gaps <= MZ_MAX_GAPS &&
	    MZ_MIN(symbols->width, symbols->height) >= MZ_SMALL_SIDE;
}

/* Ours is a stack of bytes, with the values of enum mz_npy_value and at most
 * one start. A route shows a plane of it that was saved again as something
 * else. */
static bool
is_ours(const struct mz_import *job)
{
	const struct mz_symbol_grid *symbols = job->symbols;
	const struct mz_text kinds = mz_text_in(&symbols->bytes);
	const char *start = memchr(kinds.at, KIND_OF(MZ_NPY_START), kinds.len);

	if (symbols->kinds > KIND_OF(MZ_NPY_ROUTE) + 1 ||
	    job->options->wall_given || job->options->open_given ||
	    (start != NULL &&
		memchr(start + 1, *start,
		    (size_t)(kinds.at + kinds.len - start - 1)) != NULL))
		return false;
	if (job->planes->is_stack && job->planes->type == 'u' &&
	    job->planes->item_size == 1)
		return !is_negative(symbols);
	return start != NULL && mz_uses_kind(symbols, KIND_OF(MZ_NPY_ROUTE));
}

static bool
take_own_values(struct mz_import *job, struct mz_grid *route)
{
	struct mz_maze *maze = job->maze;
	const struct mz_symbol_grid *symbols = job->symbols;
	struct mz_error *err = job->err;
	struct mz_list goals = { 0 };
	uint64_t start = UINT64_MAX;

	if (!mz_grid_init(&maze->grid, symbols->width, symbols->height, err) ||
	    !mz_grid_init(route, symbols->width, symbols->height, err))
		return false;
	foreach_row (row, symbols) {
		uint64_t *bits = mz_grid_row(&maze->grid, (uint32_t)row.y);

		for (uint32_t x = 0; x < row.len; x++) {
			const struct mz_pos pos = { x, (uint32_t)row.y };
			const int value = row.at[x] - KIND_OF(0);

			bits[x / 64] |= (uint64_t)(value != MZ_NPY_WALL)
			    << x % 64;
			if (value <= MZ_NPY_WALL)
				continue;
			if (value == MZ_NPY_ROUTE)
				mz_grid_set(route, pos);
			else if (value == MZ_NPY_START)
				start = mz_node_at(pos);
			else if (goals.count < MZ_MAX_PLACES)
				mz_list_push(&goals, mz_node_at(pos), err);
			else
				mz_refuse(err, "it goes past " MZ_PLACES_LIMIT);
		}
	}
	if (start != UINT64_MAX)
		mz_maze_set_start(maze, start);
	else if (goals.count == 0)
		mz_maze_gap_ends(maze, true, err);
	for (size_t i = 0; err->status == MZ_OK && i < goals.count; i++)
		mz_maze_add_goal(maze, goals.items[i], err);
	mz_free(goals.items);
	return err->status == MZ_OK;
}

/* Follows the route's marks from the start: to the only marked neighbour or,
 * for the last step, to a goal. They have no order, so a route that touches
 * itself is ambiguous, and is dropped. */
static bool
trace_route(struct mz_import *job, struct mz_grid *route)
{
	struct mz_maze *maze = job->maze;
	const uint64_t marks = mz_grid_count(route);
	struct mz_pos pos = mz_pos_of(maze->start);

	for (uint64_t step = 0; marks > 0 && step <= marks; step++) {
		unsigned ways, dir;

		for (size_t i = 0; step == marks && i < maze->goals.count; i++)
			mz_grid_set(route, mz_pos_of(maze->goals.items[i]));
		ways = maze->has_start ? mz_grid_ways(route, pos) : 0;
		if (ways == 0 || (step < marks && mz_popcount(ways) > 1)) {
			mz_route_free(&maze->route);
			job->warning =
			    "the route's marks are not one line from the start "
			    "to a goal, and are dropped";
			return true;
		}
		dir = mz_bit_length(ways) - 1;
		pos = mz_step(pos, dir);
		mz_grid_clear(route, pos);
		if (!mz_route_add(&maze->route, dir, job->err))
			return false;
	}
	return true;
}

static bool
take_header(struct mz_import *job)
{
	struct mz_npy_shape *shape = job->planes;

	if (!mz_source_take(job->source, MZ_NPY_MAGIC))
		return mz_refuse(
		    job->err, "it does not begin as a .npy file does");
	job->claimed = true;
	mz_source_forget(job->source);
	if (!mz_take_npy_header(job->source, shape))
		return false;
	if (shape->count == 0 || shape->height == 0 || shape->width == 0)
		return mz_refuse(job->err, "it is empty");
	if (shape->is_fortran &&
	    shape->count > MZ_MAX_CELLS / shape->height / shape->width)
		return mz_refuse(job->err,
		    "in Fortran's order it goes past " MZ_CELLS_LIMIT);
	return mz_grid_fits(shape->width, shape->height, job->err);
}

/* Only the first maze of an array has the header before it. */
static bool
read_plane(struct mz_import *job, struct mz_grid *route)
{
	if ((job->planes->next == 0 && !take_header(job)) || !take_rows(job))
		return false;
	if (is_ours(job))
		return take_own_values(job, route) &&
		    (job->options->as_original || trace_route(job, route));
	if (job->planes->width <= MAX_CHANNELS &&
	    job->planes->count > MAX_CHANNELS && !job->options->wall_given)
		return mz_refuse(job->err,
		    "its shape is that of a picture in colour: save it as a "
		    "PNG");
	return mz_matrix_to_maze(
	    job, (struct mz_legend_hints){ .has_no_lines = true });
}

bool
mz_import_npy(struct mz_import *job)
{
	struct mz_grid route = { 0 }; /* its marks */
	const bool ok = read_plane(job, &route);

	mz_grid_free(&route);
	job->more_follows = ok && ++job->planes->next < job->planes->count;
	if (ok && !job->more_follows && mz_source_peek(job->source) >= 0)
		return mz_refuse(
		    job->err, "it has more data than its shape says");
	return ok;
}
