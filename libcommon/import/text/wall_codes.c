/* Matrices whose values are of cells: a code for each cell's walls, or a bit
 * for each of their sides. */
#include "import/text/symbol_grid.h"

#define NO_CODE (MZ_ALL_WAYS + 1)

/* With fewer values than this, or cells a side, they may agree by chance. */
#define MIN_CODES 5U
#define MIN_SIDE 3U

/* An outer wall is at least this share wall. */
#define MIN_OUTER_WALL 0.7

struct codes {
	const struct mz_symbol_grid *symbols;
	size_t width, height;
	uint8_t of_kind[MZ_KINDS];
	unsigned bits[MZ_DIRS]; /* that of each side, or 0 */
};

static struct codes
codes_of(const struct mz_symbol_grid *symbols)
{
	struct codes codes = { symbols, symbols->width,
		.height = symbols->height };

	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		while (codes.of_kind[kind] < NO_CODE &&
		    mz_number_symbol(codes.of_kind[kind]) !=
			symbols->alphabet[kind])
			codes.of_kind[kind]++;
	return codes;
}

static bool
has_bit(const struct codes *codes, size_t x, size_t y, unsigned dir)
{
	return codes->of_kind[mz_kind_at(codes->symbols, x, y)] &
	    codes->bits[dir];
}

/* Finds the first cell that disagrees with its neighbour to the east, or to the
 * south. */
static bool
find_disagreement(const struct codes *codes, unsigned dir, struct mz_pos *cell)
{
	const uint32_t dx = dir == MZ_EAST, dy = dir == MZ_SOUTH;
	const unsigned back = mz_opposite(dir);

	if (codes->bits[dir] == 0 || codes->bits[back] == 0)
		return false;
	for (cell->y = 0; cell->y + dy < codes->height; cell->y++)
		for (cell->x = 0; cell->x + dx < codes->width; cell->x++)
			if (has_bit(codes, cell->x, cell->y, dir) !=
			    has_bit(codes, cell->x + dx, cell->y + dy, back))
				return true;
	return false;
}

static double
share_set_on_border(const struct codes *codes)
{
	double set = 0, all = 0;

	for (size_t x = 0; x < codes->width; x++)
		set += has_bit(codes, x, 0, MZ_NORTH) +
		    has_bit(codes, x, codes->height - 1, MZ_SOUTH);
	for (size_t y = 0; y < codes->height; y++)
		set += has_bit(codes, 0, y, MZ_WEST) +
		    has_bit(codes, codes->width - 1, y, MZ_EAST);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (codes->bits[dir] != 0)
			all += (double)(dir % 2 == 0 ? codes->width :
						       codes->height);
	return set / MZ_MAX(all, 1);
}

static bool
has_outer_wall(const struct codes *codes)
{
	return fabs(share_set_on_border(codes) - 0.5) >= MIN_OUTER_WALL - 0.5;
}

bool
mz_begin_cells(struct mz_import *job, size_t width, size_t height)
{
	struct mz_grid *grid = &job->maze->grid;

	if (!mz_grid_init(grid, 2 * width + 1, 2 * height + 1, job->err))
		return false;
	foreach_pos (cell, width, height)
		mz_grid_set(grid, mz_cell_pos(cell.x, cell.y));
	return true;
}

static bool
finish_cells(struct mz_import *job)
{
	job->heading.counts_cells = true;
	return mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_set_stated_ends(
		&job->heading, job->maze, &job->warning, job->err);
}

static bool
read_codes(struct mz_import *job, const struct codes *codes)
{
	const bool is_set_for_wall = share_set_on_border(codes) > 0.5;

	if (!mz_begin_cells(job, codes->width, codes->height))
		return false;
	foreach_pos (at, codes->width, codes->height)
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (codes->bits[dir] != 0 &&
			    has_bit(codes, at.x, at.y, dir) != is_set_for_wall)
				mz_grid_set(&job->maze->grid,
				    mz_step(mz_cell_pos(at.x, at.y), dir));
	mz_explain(job, "cells: each gives its %s",
	    is_set_for_wall ? "walls" : "open sides");
	return finish_cells(job);
}

bool
mz_read_wall_codes(struct mz_import *job, unsigned sides)
{
	struct codes codes = codes_of(job->symbols);
	struct mz_pos cell;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		codes.bits[dir] = sides & 1U << dir;
	if (find_disagreement(&codes, MZ_EAST, &cell) ||
	    find_disagreement(&codes, MZ_SOUTH, &cell))
		return mz_refuse(job->err,
		    "the cell in column %lu and row %lu disagrees with a "
		    "neighbour about the wall between them",
		    (unsigned long)cell.x, (unsigned long)cell.y);
	if (!has_outer_wall(&codes))
		return mz_refuse(job->err,
		    "its cells have no outer wall to show whether they give "
		    "their walls or their open sides");
	return read_codes(job, &codes);
}

/* Tries each pair of the bits not `taken` for a side and its opposite. */
static bool
find_bits(struct codes *codes, unsigned dir, unsigned taken)
{
	struct mz_pos cell;

	for (unsigned i = 0; i < MZ_DIRS * MZ_DIRS; i++) {
		const unsigned own = 1U << i % MZ_DIRS,
			       other = 1U << i / MZ_DIRS;

		codes->bits[dir] = own;
		codes->bits[mz_opposite(dir)] = other;
		if (own != other && ((own | other) & taken) == 0 &&
		    !find_disagreement(codes, dir, &cell))
			return true;
	}
	return false;
}

static bool
are_wall_codes(struct codes *codes)
{
	unsigned used = 0;

	for (unsigned kind = 0; kind < codes->symbols->kinds; kind++) {
		if (!mz_uses_kind(codes->symbols, kind))
			continue;
		if (codes->of_kind[kind] == NO_CODE)
			return false;
		used++;
	}
	return used >= MIN_CODES &&
	    MZ_MIN(codes->width, codes->height) >= MIN_SIDE &&
	    find_bits(codes, MZ_EAST, 0) &&
	    find_bits(
		codes, MZ_SOUTH, codes->bits[MZ_EAST] | codes->bits[MZ_WEST]) &&
	    has_outer_wall(codes);
}

/* Whether it is one of ours that wraps: its border is 1 at every post, and has
 * the value of a mouth only straight across from another. */
static bool
has_mouths(const struct mz_symbol_grid *symbols)
{
	const size_t width = symbols->width, height = symbols->height;
	const uint32_t wall = '0' + MZ_NPY_WALL, mouth = '0' + MZ_NPY_MOUTH;
	bool found = false;

	for (size_t i = 0; i < width + height; i++) {
		const bool is_column = i < width;
		const size_t at = is_column ? i : i - width;
		const uint32_t near = mz_symbol_at(
		    symbols, is_column ? at : 0, is_column ? 0 : at);
		const uint32_t far = mz_symbol_at(symbols,
		    is_column ? at : width - 1, is_column ? height - 1 : at);

		if (at % 2 == 0 ? near != wall || far != wall :
				  (near == mouth) != (far == mouth))
			return false;
		found |= near == mouth;
	}
	return found;
}

bool
mz_matrix_to_maze(struct mz_import *job, struct mz_legend_hints hints)
{
	const bool is_named =
	    job->options->wall_given || job->options->open_given;
	struct codes codes = codes_of(job->symbols);

	if (!is_named && has_mouths(job->symbols)) {
		job->claimed = true;
		return mz_refuse(job->err,
		    "its 8s are passages that wrap, and it cannot be read "
		    "back: keep a save");
	}
	if (!is_named && are_wall_codes(&codes))
		return read_codes(job, &codes);
	hints.origin = MZ_FROM_MATRIX;
	return mz_symbols_to_maze(job, job->symbols, hints);
}

struct block {
	const struct mz_symbol_grid *symbols;
	size_t top, width, height;
};

static uint32_t
value_in(const struct block *block, size_t x, size_t y)
{
	return mz_symbol_at(block->symbols, x, block->top + y);
}

/* Whether a rectangle of a block has one value. */
static bool
is_all(const struct block *block, size_t left, size_t top, size_t bottom,
    uint32_t value)
{
	for (size_t y = top; y < bottom; y++)
		for (size_t x = left; x < block->width; x++)
			if (value_in(block, x, y) != value)
				return false;
	return true;
}

static bool
is_of_bits(const struct block *block)
{
	foreach_pos (at, block->width, block->height)
		if (mz_row_at(block->symbols, block->top + at.y).len !=
			block->width ||
		    !mz_is_bit(value_in(block, at.x, at.y)))
			return false;
	return block->width > 0;
}

/* Returns the value for wall, or MZ_NO_SYMBOL if the blocks are not these two.
 * They have no side of the outer wall, or its right and bottom, or all of it.
 * Two floors that are each walled all round would pass for the second. */
static uint32_t
wall_of_sides(const struct block *upright, const struct block *level)
{
	const size_t right = upright->width - 1, bottom = level->height - 1;
	const uint32_t wall = value_in(upright, right, 0);

	if (upright->width + 1 == level->width &&
	    level->height + 1 == upright->height)
		return '1';
	if (upright->width == level->width + 1 &&
	    level->height == upright->height + 1)
		return value_in(upright, right, upright->height / 2);
	if (upright->width != level->width ||
	    level->height != upright->height ||
	    !is_all(upright, right, 0, upright->height, wall) ||
	    !is_all(level, 0, bottom, bottom + 1, wall) ||
	    is_all(upright, 0, 0, 1, wall) ||
	    is_all(level, right, 0, level->height, wall))
		return MZ_NO_SYMBOL;
	return wall;
}

static void
open_sides(struct mz_import *job, const struct block *block, unsigned dir,
    uint32_t wall)
{
	foreach_pos (at, block->width, block->height)
		if (value_in(block, at.x, at.y) != wall)
			mz_grid_set(&job->maze->grid,
			    mz_step(mz_cell_pos(at.x, at.y), dir));
}

bool
mz_read_side_matrices(struct mz_import *job, size_t split)
{
	const struct mz_symbol_grid *rows = job->symbols;
	const struct block blocks[] = { { rows, 0, mz_row_at(rows, 0).len,
					    split },
		{ rows, split, mz_row_at(rows, split).len,
		    rows->height - split } };
	const struct block *upright = &blocks[0], *level = &blocks[1];
	uint32_t wall;

	if (!is_of_bits(upright) || !is_of_bits(level))
		return false;
	if (wall_of_sides(upright, level) == MZ_NO_SYMBOL) {
		upright = &blocks[1];
		level = &blocks[0];
	}
	wall = wall_of_sides(upright, level);
	if (wall == MZ_NO_SYMBOL)
		return false;
	if (job->options->wall_given)
		wall = job->options->wall;
	if (mz_begin_cells(job, level->width, upright->height)) {
		const bool is_whole = upright->width > level->width;

		open_sides(job, upright, is_whole ? MZ_WEST : MZ_EAST, wall);
		open_sides(job, level, is_whole ? MZ_NORTH : MZ_SOUTH, wall);
		mz_explain(job,
		    "cells: one matrix has their upright walls, and one their "
		    "level ones");
		finish_cells(job);
	}
	return true;
}
