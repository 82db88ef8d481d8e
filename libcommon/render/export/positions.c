#include "render/export/positions.h"

#include "maze/gaps.h"
#include "maze/moves.h"

static bool
gaps_give(const struct mz_maze *maze, bool wide, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	const bool same = mz_maze_gap_ends(&found, wide, err) &&
	    mz_same_two_ends(maze, &found);

	mz_free(found.goals.items);
	return same;
}

/* Whether the ends are the only two openings in the border, and a reader, to
 * whom openings side by side are one gap, would find them. */
static bool
gaps_tell_ends(const struct mz_maze *maze, struct mz_error *err)
{
	return gaps_give(maze, false, err) && gaps_give(maze, true, err);
}

/* `goals` is NULL if the ends are not to be marked. */
static enum mz_position_kind
kind_of(
    const struct mz_maze *maze, const struct mz_node_set *goals, uint64_t node)
{
	if (!mz_is_open(maze, node))
		return MZ_AT_WALL;
	if (goals == NULL)
		return MZ_AT_FLOOR;
	if (maze->has_start && node == maze->start)
		return MZ_AT_START;
	return mz_node_set_has(goals, node) ? MZ_AT_GOAL : MZ_AT_FLOOR;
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

/* `down` counts the rows of tiles that the row of positions has had. */
static void
put_row(struct mz_sink *out, const struct mz_maze *maze,
    const struct mz_node_set *goals, struct mz_tile_scale scale, uint32_t y,
    uint32_t down,
    void (*put)(struct mz_sink *, struct mz_pos, enum mz_position_kind))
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

bool
mz_render_positions(struct mz_render *render, const struct mz_maze *maze,
    struct mz_tile_scale scale,
    void (*put)(struct mz_sink *, struct mz_pos, enum mz_position_kind))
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
