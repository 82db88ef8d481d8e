#include "play/search_frames.h"

#include "maze/marks.h"

bool
mz_search_frames_init(struct mz_search_frames *frames,
    const struct mz_maze *maze, struct mz_error *err)
{
	*frames = (struct mz_search_frames){ .maze = maze,
		.walk = mz_walk_from_start(maze, &maze->route) };
	if (!mz_node_set_init(&frames->explored, maze, err))
		return false;
	if (!mz_node_set_init(&frames->bright, maze, err))
		return false;
	if (maze->graph != NULL && !mz_sketch_init(&frames->sketch, maze, err))
		return false;
	if (!mz_search_init(&frames->search, maze, err))
		return false;
	return !mz_is_open(maze, maze->start) ||
	    mz_search_add_source(&frames->search, maze->start, err);
}

static void
note_level(struct mz_search_frames *frames)
{
	const struct mz_route *route = &frames->maze->route;
	const struct mz_search *search = &frames->search;

	if (route->known)
		frames->over = mz_search_distance(search) == route->steps;
	else
		frames->over = mz_level_size(search) == 0;
	for (size_t i = 0; i < mz_level_size(search); i++) {
		mz_node_set_add(&frames->explored, mz_level_node(search, i));
		if (!frames->over)
			mz_node_set_add(
			    &frames->bright, mz_level_node(search, i));
	}
}

static void
note_step(struct mz_search_frames *frames)
{
	mz_node_set_add(&frames->explored, frames->walk.node);
	mz_node_set_add(&frames->bright, frames->walk.node);
	frames->over = !mz_walk_on(&frames->walk);
}

/* A spreading search explains only a shortest route. Any other is shown by
 * walking it, a step to a frame. */
static void
note_frame(struct mz_search_frames *frames)
{
	const struct mz_route *route = &frames->maze->route;

	mz_grid_clear_all(&frames->bright.bits);
	if (route->known && !route->shortest)
		note_step(frames);
	else
		note_level(frames);
	if (frames->over && route->known)
		mz_mark_route(frames->maze, &frames->bright.bits, 0);
}

static enum mz_mark
bright_mark(const struct mz_search_frames *frames)
{
	return frames->over ? MZ_MARK_ROUTE : MZ_MARK_HINT;
}

static enum mz_mark
mark_of(const void *context, uint64_t node)
{
	const struct mz_search_frames *frames = context;

	if (mz_node_set_has(&frames->bright, node))
		return bright_mark(frames);
	return mz_node_set_has(&frames->explored, node) ? MZ_MARK_EXPLORED :
							  MZ_MARK_FLOOR;
}

static void
spell_row(const struct mz_search_frames *frames, const struct mz_look *look,
    uint32_t y, char *row)
{
	const struct mz_grid *grid = &frames->maze->grid;
	const struct mz_sketch_view view = { &frames->sketch, look->half_blocks,
		mark_of, frames };

	if (frames->maze->graph != NULL) {
		mz_sketch_marks(
		    &view, (struct mz_pos){ 0, y }, frames->sketch.width, row);
		return;
	}
	mz_mark_walls(mz_grid_row(grid, y), grid->width, row);
	mz_mark_set(&frames->explored.bits, y, MZ_MARK_EXPLORED, row);
	mz_mark_set(&frames->bright.bits, y, bright_mark(frames), row);
}

bool
mz_search_frames_next(struct mz_search_frames *frames,
    const struct mz_look *look, struct mz_sink *out, struct mz_error *err)
{
	const struct mz_grid *grid = &frames->maze->grid;
	const bool is_square = frames->maze->graph == NULL;
	const uint32_t width = is_square ? grid->width : frames->sketch.width;
	const uint32_t height =
	    is_square ? grid->height : frames->sketch.height;
	char *row = mz_alloc(width + MZ_ROW_SLACK, 1, err);

	if (row == NULL)
		return false;
	note_frame(frames);
	mz_puts(out, is_square ? "Solving...\nstart\n" : "Solving...\n");
	for (uint32_t y = 0; y < height; y++) {
		spell_row(frames, look, y, row);
		mz_put_marks(out, look, grid, (struct mz_pos){ 0, y },
		    (struct mz_text){ row, width });
		mz_putc(out, '\n');
	}
	mz_puts(out, is_square ? "end\n" : "");
	mz_puts(out, "frontier ?   explored ~   solution .\n");
	mz_free(row);
	return mz_search_advance(&frames->search, err);
}

void
mz_search_frames_free(struct mz_search_frames *frames)
{
	mz_sketch_free(&frames->sketch);
	mz_search_free(&frames->search);
	mz_node_set_free(&frames->explored);
	mz_node_set_free(&frames->bright);
}
