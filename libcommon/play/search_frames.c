#include "play/search_frames.h"

#include "maze/marks.h"
#include "maze/walk.h"

bool
mz_search_frames_init(struct mz_search_frames *show, const struct mz_maze *maze,
    struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	*show = (struct mz_search_frames){ .maze = maze };
	return mz_grid_init(&show->explored, grid->width, grid->height, err) &&
	    mz_grid_init(&show->bright, grid->width, grid->height, err) &&
	    mz_flood_init(&show->flood, grid, MZ_BY_POSITION, err) &&
	    (!mz_grid_get(grid, mz_pos_of(maze->start)) ||
		mz_flood_source(&show->flood, mz_pos_of(maze->start), err));
}

static void
light_up(struct mz_search_frames *show)
{
	const struct mz_route *route = &show->maze->route;

	memset(show->bright.words, 0,
	    show->bright.cap * sizeof *show->bright.words);
	for (size_t i = 0; i < show->flood.level.count; i++) {
		mz_grid_set(&show->explored, mz_flood_pos(&show->flood, i));
		if (!show->over)
			mz_grid_set(
			    &show->bright, mz_flood_pos(&show->flood, i));
	}
	if (show->over && route->known)
		mz_mark_route(show->maze, &show->bright, 0);
}

bool
mz_search_frames_next(struct mz_search_frames *show, const struct mz_look *look,
    struct mz_sink *out, struct mz_error *err)
{
	const struct mz_route *route = &show->maze->route;
	const struct mz_grid *grid = &show->maze->grid;
	char *row = mz_alloc(grid->width + MZ_ROW_SLACK, 1, err);

	if (row == NULL)
		return false;
	show->over = route->known ? show->flood.distance == route->steps :
				    show->flood.level.count == 0;
	light_up(show);
	mz_puts(out, "Solving...\nstart\n");
	for (uint32_t y = 0; y < grid->height; y++) {
		mz_mark_walls(mz_grid_row(grid, y), grid->width, row);
		mz_mark_set(&show->explored, y, MZ_MARK_EXPLORED, row);
		mz_mark_set(&show->bright, y,
		    show->over ? MZ_MARK_ROUTE : MZ_MARK_HINT, row);
		mz_put_marks(out, look, grid, (struct mz_pos){ 0, y },
		    (struct mz_text){ row, grid->width });
		mz_putc(out, '\n');
	}
	mz_puts(out, "end\nfrontier ?   explored ~   solution .\n");
	mz_free(row);
	return mz_flood_advance(&show->flood, err);
}

void
mz_search_frames_free(struct mz_search_frames *show)
{
	mz_flood_free(&show->flood);
	mz_grid_free(&show->explored);
	mz_grid_free(&show->bright);
}
