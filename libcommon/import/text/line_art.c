/* Imports a line drawing: checks that it is a maze and not a table, and finds
 * its ends. */
#include "import/text/art.h"

/* The counts of what lies within the outer wall. */
struct interior {
	uint64_t posts, free_posts;	  /* a free post touches no wall */
	uint64_t sides[2], open_sides[2]; /* horizontal, and vertical */
	uint64_t gaps;
};

static bool
is_wall(const struct mz_symbol_grid *positions, size_t x, size_t y)
{
	return mz_symbol_at(positions, x, y) == MZ_DRAWN_WALL;
}

static struct interior
count_interior(const struct mz_symbol_grid *positions)
{
	const size_t right = positions->width - 1;
	struct interior count = { 0 };

	for (size_t y = 0; y < positions->height; y++) {
		for (size_t x = y % 2 == 0 ? 1 : 0; x <= right; x += 2) {
			const bool is_open = !is_wall(positions, x, y);

			if (x == 0 || y == 0 || x == right ||
			    y + 1 == positions->height) {
				count.gaps += is_open;
				continue;
			}
			count.sides[y % 2]++;
			count.open_sides[y % 2] += is_open;
			if (y % 2 == 1 || x + 1 == right)
				continue;
			count.posts++;
			count.free_posts += is_open &&
			    !is_wall(positions, x + 2, y) &&
			    !is_wall(positions, x + 1, y - 1) &&
			    !is_wall(positions, x + 1, y + 1);
		}
	}
	return count;
}

static size_t
count_rows_with_words(const struct mz_line_drawing *drawing)
{
	size_t count = 0;

	for (size_t y = drawing->top; y <= drawing->bottom; y++)
		count += mz_has_word(mz_row_part(mz_row_at(drawing->symbols, y),
		    drawing->left, drawing->right));
	return count;
}

/* Tells a maze from a table, which has every wall, or all the vertical ones, or
 * words in it. Without posts to confirm the lattice, a maze must also have a
 * plausible share of open sides, and few gaps. */
static bool
is_maze(const struct mz_line_drawing *drawing, const struct interior *count)
{
	const uint64_t open = count->open_sides[0] + count->open_sides[1];

	if (drawing->style == MZ_POSTS)
		return open + count->gaps > 0;
	return count->open_sides[0] > 0 && count->open_sides[1] > 0 &&
	    open < count->sides[0] + count->sides[1] &&
	    3 * open >= count->sides[0] + count->sides[1] &&
	    count->gaps <= 2 + count->posts / 8 &&
	    count_rows_with_words(drawing) <= 2;
}

/* An empty line separates two drawings, unless it is a corridor that joins both
 * halves and makes the only gaps in the border. */
static bool
check_one_maze(const struct mz_line_drawing *drawing, uint64_t gaps)
{
	const struct mz_symbol_grid *positions = &drawing->positions;
	const size_t y = drawing->empty_row - drawing->top;
	bool is_joined = false;

	if (drawing->empty_row == 0 || y < 3 ||
	    drawing->empty_row + 3 > drawing->bottom)
		return true;
	for (size_t x = 0; drawing->step_y == 2 && x < positions->width; x++)
		is_joined |= !is_wall(positions, x, y - 1) ||
		    !is_wall(positions, x, y + 1);
	if (is_joined && gaps == 2 && drawing->job->err->status == MZ_OK)
		return true;
	if (drawing->job->err->status == MZ_REFUSED)
		mz_error_clear(drawing->job->err);
	return mz_refuse_row(drawing->job, drawing->empty_row,
	    "is blank, with more drawing below: fill it with spaces if it is a "
	    "corridor, or keep one maze to a file");
}

static bool
has_vertical_lines(const struct mz_symbol_grid *symbols)
{
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		if (mz_arms_of(symbols->alphabet[kind]) == MZ_VERTICAL ||
		    mz_is_one_of(symbols->alphabet[kind], "!I"))
			return true;
	return false;
}

/* A row of a character picture can pass for posts, as o-o-o does. It then has
 * more of the picture above it or down its sides, or no space in it, and no bar
 * anywhere. With --wall-char, only the usual posts make a drawing. */
static bool
may_be_picture(const struct mz_line_drawing *drawing)
{
	const struct mz_symbol_grid *symbols = drawing->symbols;
	const size_t y = drawing->top + 1;

	if (drawing->job->options->wall_given && drawing->style == MZ_POSTS &&
	    !mz_is_one_of(drawing->post, "+o.") &&
	    !mz_is_box_line(drawing->post))
		return true;
	if (has_vertical_lines(symbols))
		return false;
	return (drawing->top > 0 && drawing->post != '+') ||
	    !mz_uses_kind(symbols, MZ_BLANK) ||
	    mz_symbol_at(symbols, drawing->left, y) == drawing->post ||
	    mz_symbol_at(symbols, drawing->right, y) == drawing->post;
}

static bool
read_drawing(struct mz_line_drawing *drawing)
{
	struct mz_import *job = drawing->job;
	struct mz_symbol_grid *positions = &drawing->positions;
	const struct mz_legend_hints hints = { .origin = MZ_FROM_DRAWING };
	const bool is_whole = mz_read_sides(drawing);
	const struct interior count = count_interior(positions);

	/* After a failure, the rows that were read decide whether the file is
	 * enough like a drawing for that to be reported. */
	job->resembles |= has_vertical_lines(drawing->symbols) &&
	    positions->width > 3 && positions->height > 1 &&
	    (is_maze(drawing, &count) ||
		(!is_whole && count_rows_with_words(drawing) == 0 &&
		    positions->width > 5 &&
		    drawing->bottom - drawing->top > 3));
	if (!check_one_maze(drawing, count.gaps) || !is_whole)
		return false;
	if (!job->is_forced && may_be_picture(drawing))
		return mz_refuse(job->err, "it has no upright walls");
	if (!job->is_forced && !is_maze(drawing, &count))
		return mz_refuse(job->err, "it is a table");
	if (!job->is_forced && drawing->style == MZ_STROKES &&
	    6 * count.free_posts > count.posts) {
		mz_offer_format(job, "if they are");
		return mz_refuse(job->err,
		    "from line %llu on, so many corners have no wall that its "
		    "cells may not be %zu by %zu characters",
		    mz_line_at(drawing->symbols, drawing->top), drawing->step_x,
		    drawing->step_y);
	}
	mz_explain(job, "cells: every %zu columns and %zu rows",
	    drawing->step_x, drawing->step_y);
	job->heading.counts_cells = true;
	if (!mz_symbols_to_maze(job, positions, hints) ||
	    !mz_resolve_hidden(job, &drawing->hidden))
		return false;

	/* An unmarked drawing with posts has the ends of a micromouse contest.
	 * One or two marked cells may be its own ends, whereas more are a route
	 * or distances. */
	return drawing->style != MZ_POSTS || job->maze->symbols.count > 0 ||
	    drawing->marked_cells == 1 || drawing->marked_cells == 2 ||
	    mz_contest_ends(job->maze, job->err);
}

/* A drawing that has + only where lines meet may by chance have evenly spaced
 * ones in its top edge, and so be taken for MZ_POSTS. This tries it as
 * MZ_STROKES. If that fails too, the first refusal stands. */
static bool
read_again_as_strokes(struct mz_line_drawing *drawing)
{
	struct mz_import *job = drawing->job;
	const bool resembled = job->resembles;
	struct mz_error refusal = { 0 };
	bool ok;

	if (drawing->style != MZ_POSTS || drawing->post != '+' ||
	    job->err->status != MZ_REFUSED)
		return false;
	mz_error_move(&refusal, job->err);
	drawing->style = MZ_STROKES;
	ok = mz_find_lattice(drawing) && read_drawing(drawing);
	if (!ok && job->err->status == MZ_REFUSED) {
		mz_error_clear(job->err);
		mz_error_move(job->err, &refusal);
		job->resembles = resembled;
		drawing->style = MZ_POSTS;
	}
	mz_error_clear(&refusal);
	return ok;
}

bool
mz_import_lines(struct mz_import *job)
{
	struct mz_line_drawing drawing = { job, .symbols = job->symbols };
	const bool is_found = mz_find_drawing(&drawing);
	const bool ok = is_found &&
	    ((mz_find_lattice(&drawing) && read_drawing(&drawing)) ||
		read_again_as_strokes(&drawing));

	/* Bars with words between them on most lines are a table. */
	if (is_found && !ok &&
	    2 * count_rows_with_words(&drawing) > drawing.bottom - drawing.top)
		job->resembles = false;
	job->claimed |= job->resembles && drawing.style == MZ_POSTS;
	mz_symbol_grid_free(&drawing.positions);
	return ok;
}
