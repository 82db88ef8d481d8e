/* maze-dataset's tokens: the pairs of cells that are joined, and then the
 * start, the goal and a route, each between its own two tags. A cell is
 * (row,column). A file may hold many mazes, one after another. */
#include "import/text/symbol_grid.h"

#define FIRST_TAG "<ADJLIST_START>"

enum section { LINKS, ORIGIN, TARGET, PATH, SECTIONS };

static const struct {
	const char *start, *end;
} tags[SECTIONS] = { { FIRST_TAG, "<ADJLIST_END>" },
	{ "<ORIGIN_START>", "<ORIGIN_END>" },
	{ "<TARGET_START>", "<TARGET_END>" },
	{ "<PATH_START>", "<PATH_END>" } };

struct tokens {
	struct mz_import *job;
	struct mz_list cells[SECTIONS]; /* as nodes; two for each link */
	uint64_t width, height;		/* that the links span, in cells */
};

/* Skips punctuation, and returns the next '<' or digit, or -1 at the end. */
static int
peek_token(struct mz_import *job)
{
	int byte;

	while (
	    (byte = mz_scan_peek(job)) > 0 && strchr("()[],;'\"", byte) != NULL)
		mz_text_skip(&job->rest, 1);
	return byte;
}

static bool
take_cell(struct tokens *tokens, enum section section)
{
	struct mz_import *job = tokens->job;
	struct mz_list *cells = &tokens->cells[section];
	uint64_t row, column;

	if (!mz_take_digits(&job->rest, &row) || peek_token(job) < 0 ||
	    !mz_take_digits(&job->rest, &column))
		return mz_refuse_line(job,
		    "has something other than a cell, such as (2,0), or a tag");
	if (row >= MZ_MAX_SIDE_CELLS || column >= MZ_MAX_SIDE_CELLS)
		return mz_refuse_line(job, "has a cell past " MZ_SIDE_LIMIT);
	if (cells->count == 2 * MZ_MAX_LISTED_CELLS)
		return mz_refuse_line(
		    job, "goes on past " MZ_LISTED_CELLS_LIMIT);
	if (section == LINKS) {
		tokens->width = MZ_MAX(tokens->width, column + 1);
		tokens->height = MZ_MAX(tokens->height, row + 1);
	}
	return mz_list_push(cells,
	    mz_node_at(mz_cell_pos((uint32_t)column, (uint32_t)row)), job->err);
}

/* Returns the direction from a cell to its neighbour, or else MZ_DIRS. */
static unsigned
dir_between(uint64_t from, uint64_t to)
{
	unsigned dir = 0;

	while (dir < MZ_DIRS &&
	    mz_node_at(mz_step(mz_step(mz_pos_of(from), dir), dir)) != to)
		dir++;
	return dir;
}

/* Takes two cells and a connector: <--> for a passage, or <XX> for a wall. The
 * connector may stand between the cells, or before or after them. */
static bool
take_link(struct tokens *tokens)
{
	struct mz_import *job = tokens->job;
	struct mz_list *cells = &tokens->cells[LINKS];
	const size_t first = cells->count;
	bool has_connector = false, is_wall = false;

	while (!has_connector || cells->count < first + 2) {
		const bool at_tag = peek_token(job) == '<';

		if (at_tag && !has_connector &&
		    ((is_wall = mz_text_take(&job->rest, "<XX>")) ||
			mz_text_take(&job->rest, "<-->")))
			has_connector = true;
		else if (at_tag || cells->count == first + 2)
			return mz_refuse_line(
			    job, "has a link that is not two cells and <-->");
		else if (!take_cell(tokens, LINKS))
			return false;
	}
	if (dir_between(cells->items[first], cells->items[first + 1]) ==
	    MZ_DIRS)
		return mz_refuse_line(
		    job, "links cells that are not neighbours");
	cells->count -= is_wall ? 2 : 0;
	return true;
}

static bool
take_section(struct tokens *tokens, enum section section)
{
	struct mz_import *job = tokens->job;

	while (peek_token(job) >= 0) {
		if (mz_text_take(&job->rest, tags[section].end))
			return true;
		if (section == LINKS ? !take_link(tokens) :
				       !take_cell(tokens, section))
			return false;
	}

	/* A prompt for a model stops just where the route would begin. */
	if (section == PATH && job->err->status == MZ_OK)
		return true;
	return mz_refuse(job->err,
	    "it stops on line %lu with no %s, so it may be cut short",
	    job->line, tags[section].end);
}

static bool
is_at_first_tag(struct mz_import *job)
{
	struct mz_text rest =
	    peek_token(job) == '<' ? job->rest : mz_text_of("");

	return mz_text_take(&rest, FIRST_TAG);
}

/* Moves to the next maze, past a few lines of other text. */
static bool
find_first_tag(struct mz_import *job)
{
	for (size_t i = 0; i <= MZ_MAX_TITLES; i++) {
		if (is_at_first_tag(job))
			return true;
		if (!mz_text_take(&job->rest, "<"))
			mz_take_until(&job->rest, "<");
	}
	return false;
}

static bool
take_sections(struct tokens *tokens)
{
	struct mz_import *job = tokens->job;

	for (enum section section = LINKS; section < SECTIONS; section++) {
		peek_token(job);
		if (!mz_text_take(&job->rest, tags[section].start))
			continue;
		if (section == PATH && is_at_first_tag(job))
			break;
		if (!take_section(tokens, section))
			return false;
	}
	if (tokens->cells[ORIGIN].count > 1)
		return mz_refuse_line(job, "has more than one origin");
	if (peek_token(job) == '<' && !is_at_first_tag(job))
		return mz_refuse_line(
		    job, "has a tag that is unknown or out of order");
	return job->err->status == MZ_OK;
}

static bool
build_grid(const struct tokens *tokens)
{
	struct mz_import *job = tokens->job;
	const uint64_t *links = tokens->cells[LINKS].items;
	const uint64_t count = tokens->cells[LINKS].count;

	if (count == 0 || tokens->width * tokens->height > 64 * (count + 64))
		return mz_refuse_line(
		    job, "has too few links for the cells that it names");
	if (!mz_begin_cells(job, (size_t)tokens->width, (size_t)tokens->height))
		return false;
	for (size_t i = 0; i < count; i += 2)
		mz_grid_set(&job->maze->grid,
		    mz_step(mz_pos_of(links[i]),
			dir_between(links[i], links[i + 1])));
	return true;
}

/* A step from cell to cell is two from position to position. */
static void
set_route(
    const struct mz_list *path, struct mz_maze *maze, struct mz_error *err)
{
	if (path->items[0] != maze->start)
		mz_route_add_flaw(&maze->route, MZ_WRONG_START, 0);
	for (size_t i = 2; i < 2 * path->count && err->status == MZ_OK; i++) {
		const unsigned way =
		    dir_between(path->items[i / 2 - 1], path->items[i / 2]);

		if (way == MZ_DIRS || maze->route.flaw != MZ_NO_FLAW)
			mz_route_add_flaw(&maze->route, MZ_JUMP, 1);
		else
			mz_route_add(&maze->route, way, err);
	}
}

static bool
set_ends(const struct tokens *tokens)
{
	struct mz_import *job = tokens->job;
	struct mz_maze *maze = job->maze;

	for (enum section section = ORIGIN; section <= TARGET; section++) {
		for (size_t i = 0; i < tokens->cells[section].count; i++) {
			const uint64_t node = tokens->cells[section].items[i];

			if (!mz_grid_get(&maze->grid, mz_pos_of(node)))
				return mz_refuse_line(
				    job, "has an end outside the maze");
			if (section == ORIGIN)
				mz_maze_set_start(maze, node);
			else if (!mz_maze_add_goal(maze, node, job->err))
				return false;
		}
	}
	if (tokens->cells[PATH].count > 0 && mz_maze_has_ends(maze) &&
	    !job->options->as_original)
		set_route(&tokens->cells[PATH], maze, job->err);
	return job->err->status == MZ_OK;
}

bool
mz_import_tokens(struct mz_import *job)
{
	struct tokens tokens = { .job = job };
	bool ok;

	job->line = (unsigned long)job->source->line;
	if (!find_first_tag(job))
		return mz_refuse(job->err, "it does not begin with " FIRST_TAG);
	job->claimed = true;
	mz_source_forget(job->source);
	ok = take_sections(&tokens) && build_grid(&tokens) && set_ends(&tokens);
	job->more_follows = ok && find_first_tag(job);
	if (job->more_follows)
		mz_source_unread(job->source, job->rest);
	for (enum section section = LINKS; section < SECTIONS; section++)
		mz_free(tokens.cells[section].items);
	return ok;
}
