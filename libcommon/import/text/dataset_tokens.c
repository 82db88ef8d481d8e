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
	struct mz_scanner scanner;
	struct mz_list cells[SECTIONS]; /* as nodes; two for each link */
	struct mz_pos last;		/* the furthest column and row */
};

/* Skips punctuation, and returns the next '<' or digit, or -1 at the end. */
static int
peek_token(struct tokens *tokens)
{
	int byte;

	while ((byte = mz_scan_peek(&tokens->scanner)) > 0 &&
	    strchr("()[],;'\"", byte) != NULL)
		mz_text_skip(&tokens->scanner.rest, 1);
	return byte;
}

static bool
take_cell(struct tokens *tokens, enum section section)
{
	struct mz_list *cells = &tokens->cells[section];
	uint64_t row, column;
	struct mz_pos pos;

	if (!mz_take_digits(&tokens->scanner.rest, &row) ||
	    peek_token(tokens) < 0 ||
	    !mz_take_digits(&tokens->scanner.rest, &column))
		return mz_refuse_line(tokens->job,
		    "has something other than a cell, such as (2,0), or a tag");
	if (row >= MZ_MAX_SIDE_CELLS || column >= MZ_MAX_SIDE_CELLS)
		return mz_refuse_line(
		    tokens->job, "has a cell past " MZ_SIDE_LIMIT);
	if (cells->count == 2 * MZ_MAX_LISTED_CELLS)
		return mz_refuse_line(
		    tokens->job, "goes on past " MZ_LISTED_CELLS_LIMIT);
	pos = mz_cell_pos((uint32_t)column, (uint32_t)row);
	if (section == LINKS)
		tokens->last = (struct mz_pos){ MZ_MAX(tokens->last.x, pos.x),
			MZ_MAX(tokens->last.y, pos.y) };
	return mz_list_push(cells, mz_node_at(pos), tokens->job->err);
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
	struct mz_list *cells = &tokens->cells[LINKS];
	const size_t first = cells->count;
	bool has_connector = false, is_wall = false;

	while (!has_connector || cells->count < first + 2) {
		const bool at_tag = peek_token(tokens) == '<';

		if (at_tag && !has_connector &&
		    ((is_wall = mz_text_take(&tokens->scanner.rest, "<XX>")) ||
			mz_text_take(&tokens->scanner.rest, "<-->")))
			has_connector = true;
		else if (at_tag || cells->count == first + 2)
			return mz_refuse_line(tokens->job,
			    "has a link that is not two cells and <-->");
		else if (!take_cell(tokens, LINKS))
			return false;
	}
	if (dir_between(cells->items[first], cells->items[first + 1]) ==
	    MZ_DIRS)
		return mz_refuse_line(
		    tokens->job, "links cells that are not neighbours");
	cells->count -= is_wall ? 2 : 0;
	return true;
}

static bool
take_section(struct tokens *tokens, enum section section)
{
	while (peek_token(tokens) >= 0) {
		if (mz_text_take(&tokens->scanner.rest, tags[section].end))
			return true;
		if (section == LINKS ? !take_link(tokens) :
				       !take_cell(tokens, section))
			return false;
	}

	/* A prompt for a model stops just where the route would begin. */
	if (section == PATH && tokens->job->err->status == MZ_OK)
		return true;
	return mz_refuse(tokens->job->err,
	    "it stops on line %lu with no %s, so it may be cut short",
	    tokens->job->line, tags[section].end);
}

static bool
is_at_first_tag(struct tokens *tokens)
{
	struct mz_text rest;

	peek_token(tokens);
	rest = tokens->scanner.rest;
	return mz_text_take(&rest, FIRST_TAG);
}

/* Moves to the next maze, past a few lines of other text. */
static bool
find_first_tag(struct tokens *tokens)
{
	for (size_t i = 0; i <= MZ_MAX_TITLES; i++) {
		if (is_at_first_tag(tokens))
			return true;
		if (!mz_text_take(&tokens->scanner.rest, "<"))
			mz_scan_until(&tokens->scanner, "<");
	}
	return false;
}

static bool
take_sections(struct tokens *tokens)
{
	for (enum section section = LINKS; section < SECTIONS; section++) {
		peek_token(tokens);
		if (!mz_text_take(&tokens->scanner.rest, tags[section].start))
			continue;
		if (section == PATH && is_at_first_tag(tokens))
			break;
		if (!take_section(tokens, section))
			return false;
	}
	if (tokens->cells[ORIGIN].count > 1)
		return mz_refuse_line(tokens->job, "has more than one origin");
	if (peek_token(tokens) == '<' && !is_at_first_tag(tokens))
		return mz_refuse_line(
		    tokens->job, "has a tag that is unknown or out of order");
	return tokens->job->err->status == MZ_OK;
}

static bool
build_grid(const struct tokens *tokens)
{
	const struct mz_list *links = &tokens->cells[LINKS];
	struct mz_grid *grid = &tokens->job->maze->grid;
	const uint64_t cells =
	    (uint64_t)(tokens->last.x / 2 + 1) * (tokens->last.y / 2 + 1);

	if (links->count == 0 || cells > 64 * ((uint64_t)links->count + 64))
		return mz_refuse_line(tokens->job,
		    "has too few links for the cells that it names");
	if (!mz_grid_init(
		grid, tokens->last.x + 2, tokens->last.y + 2, tokens->job->err))
		return false;
	for (struct mz_pos pos = { 1, 1 }; pos.y < grid->height; pos.y += 2)
		for (pos.x = 1; pos.x < grid->width; pos.x += 2)
			mz_grid_set(grid, pos);
	for (size_t i = 0; i < links->count; i += 2)
		mz_grid_set(grid,
		    mz_step(mz_pos_of(links->items[i]),
			dir_between(links->items[i], links->items[i + 1])));
	return true;
}

/* A step from cell to cell is two from position to position. */
static bool
set_route(const struct tokens *tokens)
{
	const struct mz_list *path = &tokens->cells[PATH];
	struct mz_route *route = &tokens->job->maze->route;

	if (path->items[0] != tokens->job->maze->start)
		mz_route_add_flaw(route, MZ_WRONG_START, 0);
	for (size_t i = 2; i < 2 * path->count; i++) {
		const unsigned way =
		    dir_between(path->items[i / 2 - 1], path->items[i / 2]);

		if (way == MZ_DIRS || route->flaw != MZ_NO_FLAW)
			mz_route_add_flaw(route, MZ_JUMP, 1);
		else if (!mz_route_add(route, way, tokens->job->err))
			return false;
	}
	return true;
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
				    tokens->job, "has an end outside the maze");
			if (section == ORIGIN)
				mz_maze_set_start(maze, node);
			else if (!mz_maze_add_goal(maze, node, job->err))
				return false;
		}
	}
	if (tokens->cells[PATH].count == 0 || !mz_maze_has_ends(maze) ||
	    job->options->as_original)
		return true;
	return set_route(tokens);
}

bool
mz_import_tokens(struct mz_import *job)
{
	struct tokens tokens = { .job = job, .scanner.job = job };
	bool ok;

	job->line = (unsigned long)job->source->line;
	if (!find_first_tag(&tokens))
		return mz_refuse(job->err, "it does not begin with " FIRST_TAG);
	job->claimed = true;
	mz_source_forget(job->source);
	ok = take_sections(&tokens) && build_grid(&tokens) && set_ends(&tokens);
	job->more_follows = ok && find_first_tag(&tokens);
	if (job->more_follows)
		mz_source_unread(job->source, tokens.scanner.rest);
	for (enum section section = LINKS; section < SECTIONS; section++)
		mz_free(tokens.cells[section].items);
	return ok;
}
