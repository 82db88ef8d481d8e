/* A stream of mazes as one NumPy array. Its header counts the mazes, so their
 * bytes are kept back until the last has come. */
#include "codec/npy.h"
#include "base/spool.h"
#include "maze/moves.h"
#include "maze/walk.h"
#include "render/render.h"

struct array {
	struct mz_npy_shape shape;
	struct mz_spool spool;
};

static void
put_walls(char *plane, const struct mz_grid *grid)
{
	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x++)
			*plane++ = mz_bit(row, x) ? MZ_NPY_FLOOR : MZ_NPY_WALL;
	}
}

static void
mark(char *plane, const struct mz_maze *maze, uint64_t node,
    enum mz_npy_value value)
{
	const struct mz_pos pos = mz_pos_of(node);

	if (mz_is_open(maze, node))
		plane[(size_t)pos.y * maze->grid.width + pos.x] = (char)value;
}

static bool
add_plane(struct mz_render *render, const struct mz_maze *maze)
{
	struct array *array = render->state;
	const size_t size = (size_t)maze->grid.width * maze->grid.height;
	char *plane = mz_sink_room(&array->spool.sink, size);
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	if (plane == NULL)
		return mz_sink_check(&array->spool.sink, render->err);
	put_walls(plane, &maze->grid);
	while (!render->options->no_solution && mz_walk_step(&walk))
		mark(plane, maze, walk.node, MZ_NPY_ROUTE);
	for (size_t i = 0; i < maze->goals.count; i++)
		mark(plane, maze, maze->goals.items[i], MZ_NPY_GOAL);
	if (maze->has_start)
		mark(plane, maze, maze->start, MZ_NPY_START);
	array->spool.sink.len += size;
	array->shape.count++;
	return mz_spool_spill(&array->spool, render->err);
}

bool
mz_render_npy(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;
	struct array *array = render->state;

	if (array == NULL) {
		render->state = array = mz_alloc(1, sizeof *array, render->err);
		if (array == NULL)
			return false;
		array->shape = (struct mz_npy_shape){ .height = grid->height,
			.width = grid->width };
	}
	if (grid->width != array->shape.width ||
	    grid->height != array->shape.height)
		return mz_fail(render->err, MZ_REFUSED,
		    "maze %llu is %lu by %lu positions, and an array holds one "
		    "size, here %llu by %llu",
		    (unsigned long long)array->shape.count + 1,
		    (unsigned long)grid->width, (unsigned long)grid->height,
		    (unsigned long long)array->shape.width,
		    (unsigned long long)array->shape.height);
	return add_plane(render, drawing->maze);
}

bool
mz_finish_npy(struct mz_render *render)
{
	struct array *array = render->state;

	if (array == NULL)
		return true;
	if (render->err->status == MZ_OK) {
		mz_put_npy_header(render->out, &array->shape);
		mz_put_spool(render->out, &array->spool, render->err);
	}
	mz_spool_free(&array->spool);
	mz_free(array);
	render->state = NULL;
	return render->err->status == MZ_OK;
}
