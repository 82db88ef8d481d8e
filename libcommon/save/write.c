/* The table of save formats, and the loop that writes a whole maze in one. */
#include "save/write.h"

const struct mz_saver mz_savers[] = {
	[MZ_SAVE_TEXT] = { "text", "a save file", mz_save_text_head,
	    mz_save_text_row, "" },
	[MZ_SAVE_JSON] = { "json", "a JSON document on one line",
	    mz_save_json_head, mz_save_json_row, "}\n" },
	{ 0 },
};

bool
mz_save(const struct mz_saver *saver, const struct mz_save_options *saving,
    const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	if (!mz_maze_need_ends(maze, err))
		return false;
	saver->head(saving, maze);
	for (uint32_t y = 0; y < grid->height && saving->out->error == 0; y++) {
		saver->row(saving, maze, mz_grid_row(grid, y), y);
		mz_tick_row(saving->progress, "writing", y, grid->height);
	}
	mz_puts(saving->out, saver->tail);
	return mz_sink_check(saving->out, err);
}
