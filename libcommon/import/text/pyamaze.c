/* pyamaze's CSV: a cell as "(ROW, COLUMN)" from 1, and E, W, N and S, where 1
 * is open. Its mazes run from the bottom-right cell to the top-left. */
#include "import/text/cell_list.h"

#define MOST_TITLE_LINES 5U

/* The places of the numbers on each line. */
struct columns {
	size_t cell; /* of the row; the column comes next */
	size_t side[MZ_DIRS];
};

/* Returns the direction that a heading names, or else MZ_DIRS. */
static unsigned
direction_of(struct mz_text word)
{
	static const char *const names[MZ_DIRS][2] = { { "n", "north" },
		{ "e", "east" }, { "s", "south" }, { "w", "west" } };
	unsigned dir = 0;

	while (dir < MZ_DIRS && !mz_text_is_any_case(word, names[dir][0]) &&
	    !mz_text_is_any_case(word, names[dir][1]))
		dir++;
	return dir;
}

/* The five headings may come in any order and case. */
static bool
parse_heading(struct mz_text line, struct columns *columns)
{
	unsigned seen = 0; /* a bit for each side, and then one for the cell */
	size_t place = 0;

	for (struct mz_text word; (word = mz_take_cell_word(&line)).len > 0;) {
		const unsigned dir = direction_of(word);

		if (seen >> dir & 1 ||
		    (dir == MZ_DIRS && !mz_text_is_any_case(word, "cell")))
			return false;
		seen |= 1U << dir;
		*(dir < MZ_DIRS ? &columns->side[dir] : &columns->cell) = place;
		place += dir < MZ_DIRS ? 1 : 2;
	}
	return place == 6;
}

static bool
find_heading(struct mz_import *job, struct columns *columns)
{
	struct mz_text line;

	for (size_t titles = 0; titles <= MOST_TITLE_LINES; titles++)
		if (mz_take_nonblank_line(job, &line) &&
		    parse_heading(line, columns))
			return true;
	return mz_refuse(job->err, "it does not begin with 'cell,E,W,N,S'");
}

static bool
read_cells(struct mz_import *job, const struct columns *columns,
    struct mz_cell_list *list)
{
	struct mz_text line;

	while (mz_take_nonblank_line(job, &line)) {
		struct mz_text rest = line;
		uint64_t n[6] = { 0 };
		const uint64_t *cell = &n[columns->cell];
		unsigned ways = 0;

		if (mz_is_fence(line) || mz_take_cell_word(&rest).len == 0)
			continue;
		if (!mz_parse_cell_line(line, columns->cell, n))
			return mz_refuse_cell_line(job);
		if (cell[0] == 0 || cell[1] == 0)
			return mz_refuse(job->err,
			    "line %lu has a cell numbered 0", job->line);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			ways |= (unsigned)n[columns->side[dir]] << dir;
		if (!mz_cell_list_add(
			list, cell[1] - 1, cell[0] - 1, ways, job))
			return false;
	}
	return true;
}

bool
mz_import_pyamaze(struct mz_import *job)
{
	struct mz_maze *maze = job->maze;
	struct mz_cell_list list = { .unit = "line" };
	struct columns columns = { 0 };
	bool ok;

	if (!find_heading(job, &columns))
		return false;
	job->claimed = true;
	mz_source_forget(job->source);
	ok = read_cells(job, &columns, &list) &&
	    mz_cell_list_build(&list, false, job);
	mz_free(list.cells);
	if (!ok || list.width == 0)
		return ok;
	mz_maze_set_start(
	    maze, mz_node_at(mz_cell_pos(list.width - 1, list.height - 1)));
	return mz_maze_add_goal(maze, mz_node_at(mz_cell_pos(0, 0)), job->err);
}
