/* The formats that write a value for each position or cell: CSV, distances and
 * the micromouse drawing. */
#include "base/number.h"
#include "maze/gaps.h"
#include "render/export/array.h"

/* A line of text, for row `y` of the array. A position may take several lines,
 * and `is_middle` says whether this is the middle one. */
struct row {
	struct mz_sink *out;
	const struct mz_array *array;
	struct mz_tile_scale scale;
	uint32_t y;
	bool is_middle;
	uint8_t *values;
};

static bool
gaps_give(const struct mz_maze *maze, bool wide, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	const bool same = mz_maze_gap_ends(&found, wide, err) &&
	    mz_same_two_ends(maze, &found);

	mz_free(found.goals.items);
	return same;
}

/* Whether a reader would find the ends from the gaps in the outer wall alone.
 * It may or may not take adjacent openings for one gap. Squares with floors or
 * wrap always have their ends marked. */
static bool
gaps_tell_ends(const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;
	size_t count = 0;
	unsigned side;

	if (graph == NULL)
		return gaps_give(maze, false, err) &&
		    gaps_give(maze, true, err);
	if (mz_has_positions(maze) || !maze->has_start ||
	    maze->goals.count != 1)
		return false;
	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++)
		if (mz_find_gap(graph, place, &side) &&
		    (count == 2 ||
			mz_node_at(place) != mz_end_at(maze, count++).node))
			return false;
	return count == 2;
}

/* Calls `put` on each row, with an empty line between two floors. Ends are not
 * marked if they are simply the two gaps in the border. */
static bool
put_rows(struct mz_render *render, const struct mz_maze *maze, bool is_scaled,
    void (*put)(const struct row *))
{
	struct mz_error *err = render->err;
	struct mz_array array;
	struct row row = {
		.out = render->out, .array = &array, .scale = { 1, 1 }
	};

	if (mz_array_init(&array, maze,
		gaps_tell_ends(maze, err) ? 0 : MZ_WITH_ENDS, err) &&
	    (!is_scaled || mz_tile_scale_for(render, &array, &row.scale)))
		row.values = mz_alloc(array.width, 1, err);
	for (; row.values != NULL && row.y < array.open.height &&
	     row.out->error == 0;
	     row.y++) {
		const uint32_t count =
		    mz_tiles_in(row.scale, row.y % array.height);

		if (row.y > 0 && row.y % array.height == 0)
			mz_putc(row.out, '\n');
		if (mz_has_positions(maze))
			mz_array_values(&array, row.y, row.values);
		for (uint32_t down = 0; down < count; down++) {
			row.is_middle = down == count / 2;
			put(&row);
		}
		mz_tick_row(
		    render->progress, "drawing", row.y, array.open.height);
	}
	mz_free(row.values);
	mz_array_free(&array);
	return err->status == MZ_OK && mz_sink_check(row.out, err);
}

/* A matrix for game engines. An end or stairs is only the middle tile of its
 * position. */
static void
put_values(const struct row *row)
{
	const uint32_t width = row->array->width;
	const size_t size = 2 * (size_t)mz_first_tile(row->scale, width);
	char *at = mz_sink_room(row->out, size);

	if (at == NULL)
		return;
	for (uint32_t x = 0; x < width; x++) {
		const uint32_t count = mz_tiles_in(row->scale, x);
		const uint8_t value = row->values[x];

		for (uint32_t i = 0; i < count; i++) {
			const bool shows = (row->is_middle & (i == count / 2)) |
			    (value == MZ_NPY_WALL);

			*at++ = (char)('0' + value * shows);
			*at++ = ',';
		}
	}
	at[-1] = '\n';
	row->out->len += size;
}

static void
put_codes(const struct row *row)
{
	const uint32_t width = row->array->width;

	for (struct mz_pos place = { 0, row->y }; place.x < width; place.x++) {
		mz_put_uint(row->out, mz_array_code(row->array, place));
		mz_putc(row->out, place.x + 1 < width ? ',' : '\n');
	}
}

bool
mz_render_csv(struct mz_render *render, const struct mz_drawing *drawing)
{
	const bool has_positions = mz_has_positions(drawing->maze);

	return put_rows(render, drawing->maze, has_positions,
	    has_positions ? put_values : put_codes);
}

/* The steps from each position, or each cell, to the nearest goal, as CSV. A
 * wall or a place with no way has -1. */

bool
mz_render_distances(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_grid *grid = &maze->grid;
	const uint32_t width =
	    maze->graph != NULL ? maze->graph->width : grid->width;
	struct mz_sink *out = render->out;

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		const uint64_t *row =
		    drawing->distances + (size_t)y * grid->width;

		for (uint32_t x = 0; x < width; x++) {
			if (row[x] == 0)
				mz_put(out, "-1", 2);
			else
				mz_put_uint(out, row[x] - 1);
			mz_putc(out, x + 1 < width ? ',' : '\n');
		}
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	return mz_sink_check(out, render->err);
}

/* The o---o drawing of micromouse contests. */

static void
put_pieces(const struct row *row)
{
	static const char *const walls[2][2] = { { "o", "---" }, { "|", "" } };
	static const char letters[] = {
		[MZ_NPY_FLOOR] = ' ', [MZ_NPY_START] = 'S', [MZ_NPY_GOAL] = 'G'
	};

	for (uint32_t x = 0; x < row->array->width; x++) {
		const char letter = letters[row->values[x]];

		if (row->values[x] == MZ_NPY_WALL)
			mz_puts(row->out, walls[row->y % 2][x % 2]);
		else if (x % 2 == 0)
			mz_putc(row->out, letter);
		else
			mz_put(row->out, (const char[]){ ' ', letter, ' ' }, 3);
	}
	mz_putc(row->out, '\n');
}

/* The drawing has a post at every corner and floor in every cell, and cannot
 * show anything else there. */
static bool
can_draw(const struct mz_grid *grid, struct mz_error *err)
{
	if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->height < 3)
		return mz_refuse(err,
		    "a micromouse drawing needs odd sides of 3 or more, not "
		    "%lu by %lu; csv holds any maze",
		    (unsigned long)grid->width, (unsigned long)grid->height);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = pos.y % 2; pos.x < grid->width; pos.x += 2)
			if (mz_grid_get(grid, pos) != mz_is_cell(pos))
				return mz_refuse(err,
				    "a micromouse drawing cannot show the %s "
				    "at %lu,%lu; csv holds any maze",
				    mz_is_cell(pos) ? "solid cell" :
						      "missing post",
				    (unsigned long)pos.x, (unsigned long)pos.y);
	return true;
}

bool
mz_render_micromouse(struct mz_render *render, const struct mz_drawing *drawing)
{
	return can_draw(&drawing->maze->grid, render->err) &&
	    put_rows(render, drawing->maze, false, put_pieces);
}
