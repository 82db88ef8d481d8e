/* The formats that write a value for each position: CSV, distances and the
 * micromouse drawing. */
#include "render/export/positions.h"

#include "base/number.h"
#include "maze/gaps.h"
#include "maze/moves.h"
#include "render/render.h"

static bool
gaps_give(const struct mz_maze *maze, bool wide, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	const bool same = mz_maze_gap_ends(&found, wide, err) &&
	    mz_same_two_ends(maze, &found);

	mz_free(found.goals.items);
	return same;
}

/* Whether a reader would find the ends from the border alone, whether or not it
 * takes adjacent openings for one gap. */
static bool
gaps_tell_ends(const struct mz_maze *maze, struct mz_error *err)
{
	return gaps_give(maze, false, err) && gaps_give(maze, true, err);
}

enum position_kind { AT_WALL, AT_FLOOR, AT_START, AT_GOAL };

/* `goals` is NULL if the ends are not to be marked. */
static enum position_kind
kind_of(
    const struct mz_maze *maze, const struct mz_node_set *goals, uint64_t node)
{
	if (!mz_is_open(maze, node))
		return AT_WALL;
	if (goals == NULL)
		return AT_FLOOR;
	if (maze->has_start && node == maze->start)
		return AT_START;
	return mz_node_set_has(goals, node) ? AT_GOAL : AT_FLOOR;
}

bool
mz_tile_scale_for(const struct mz_render *render, const struct mz_grid *grid,
    struct mz_tile_scale *scale)
{
	const struct mz_render_options *options = render->options;

	*scale =
	    (struct mz_tile_scale){ (uint32_t)MZ_MAX(options->wall_width, 1),
		    (uint32_t)MZ_MAX(options->corridor_width, 1) };
	return mz_grid_fits(mz_first_tile(*scale, grid->width),
	    mz_first_tile(*scale, grid->height), render->err);
}

/* Writes row number `down` of the rows of tiles that row `y` of the grid
 * becomes. */
static void
put_row(struct mz_sink *out, const struct mz_maze *maze,
    const struct mz_node_set *goals, struct mz_tile_scale scale, uint32_t y,
    uint32_t down,
    void (*put)(struct mz_sink *, struct mz_pos, enum position_kind))
{
	const bool is_middle = down == mz_tiles_in(scale, y) / 2;
	struct mz_pos tile = { 0, (uint32_t)mz_first_tile(scale, y) + down };

	for (struct mz_pos pos = { 0, y }; pos.x < maze->grid.width; pos.x++) {
		const uint32_t count = mz_tiles_in(scale, pos.x);

		for (uint32_t i = 0; i < count; i++, tile.x++)
			put(out, tile,
			    kind_of(maze,
				is_middle && i == count / 2 ? goals : NULL,
				mz_node_at(pos)));
	}
	mz_putc(out, '\n');
}

/* Calls `put` on each tile, and ends each row with a newline. An end is the
 * middle tile of its position. Ends count as plain floor if they are simply the
 * two gaps in the border. */
static bool
render_positions(struct mz_render *render, const struct mz_maze *maze,
    struct mz_tile_scale scale,
    void (*put)(struct mz_sink *, struct mz_pos, enum position_kind))
{
	const struct mz_grid *grid = &maze->grid;
	const bool marked = !gaps_tell_ends(maze, render->err);
	struct mz_node_set goals = { 0 };

	if (render->err->status != MZ_OK)
		return false;
	if (marked && !mz_maze_goal_set(maze, &goals, render->err))
		return false;
	for (uint32_t y = 0; y < grid->height && render->out->error == 0; y++) {
		for (uint32_t down = 0; down < mz_tiles_in(scale, y); down++)
			put_row(render->out, maze, marked ? &goals : NULL,
			    scale, y, down, put);
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	mz_node_set_free(&goals);
	return mz_sink_check(render->out, render->err);
}

/* A matrix for game engines: 1 is wall and 0 floor. Ends that are not simply
 * the two gaps are 2 and 3, so that the maze reads back. */

static void
put_value(struct mz_sink *out, struct mz_pos pos, enum position_kind kind)
{
	static const char digits[] = { [AT_FLOOR] = '0',
		[AT_WALL] = '1',
		[AT_START] = '2',
		[AT_GOAL] = '3' };

	if (pos.x > 0)
		mz_putc(out, ',');
	mz_putc(out, digits[kind]);
}

bool
mz_render_csv(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_tile_scale scale;

	return mz_tile_scale_for(render, &drawing->maze->grid, &scale) &&
	    render_positions(render, drawing->maze, scale, put_value);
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
put_piece(struct mz_sink *out, struct mz_pos pos, enum position_kind kind)
{
	static const char *const walls[2][2] = { { "o", "---" }, { "|", "" } };
	static const char letters[] = {
		[AT_FLOOR] = ' ', [AT_START] = 'S', [AT_GOAL] = 'G'
	};

	if (kind == AT_WALL)
		mz_puts(out, walls[pos.y % 2][pos.x % 2]);
	else if (pos.x % 2 == 0)
		mz_putc(out, letters[kind]);
	else
		mz_put(out, (const char[]){ ' ', letters[kind], ' ' }, 3);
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

#define ONE_TILE_EACH ((struct mz_tile_scale){ 1, 1 })

bool
mz_render_micromouse(struct mz_render *render, const struct mz_drawing *drawing)
{
	return can_draw(&drawing->maze->grid, render->err) &&
	    render_positions(render, drawing->maze, ONE_TILE_EACH, put_piece);
}
