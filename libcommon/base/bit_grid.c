#include "base/bit_grid.h"

#include <string.h>

unsigned
mz_grid_ways(const struct mz_grid *grid, struct mz_pos pos)
{
	unsigned ways = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		ways |= (unsigned)mz_grid_get(grid, mz_step(pos, dir)) << dir;
	return ways;
}

bool
mz_grid_fits(uint64_t width, uint64_t height, struct mz_error *err)
{
	if (mz_is_within_limits(width, height))
		return true;
	if (width > MZ_MAX_SIDE || height > MZ_MAX_SIDE)
		return mz_refuse(err, "the maze is %s than " MZ_SIDE_LIMIT,
		    width > MZ_MAX_SIDE ? "wider" : "taller");
	return mz_refuse(err, "the maze is larger than " MZ_CELLS_LIMIT);
}

static size_t
word_count(const struct mz_grid *grid)
{
	return grid->stride * (grid->height + 2);
}

bool
mz_grid_init(
    struct mz_grid *grid, uint64_t width, uint64_t height, struct mz_error *err)
{
	struct mz_grid made = { (uint32_t)width, (uint32_t)height,
		(size_t)(width / 64 + 1), NULL, 0 };

	if (!mz_grid_fits(width, height, err))
		return false;
	made.cap = word_count(&made);
	made.words = mz_alloc(made.cap, sizeof *made.words, err);
	if (made.words == NULL)
		return false;
	*grid = made;
	return true;
}

uint64_t *
mz_grid_add_row(struct mz_grid *grid, struct mz_error *err)
{
	const size_t used = word_count(grid), need = used + grid->stride;

	if (!mz_grid_fits(grid->width, grid->height + 1, err) ||
	    (need > grid->cap &&
		!MZ_RESERVE(grid->words, grid->cap, need, err)))
		return NULL;
	if (grid->stride == 1)
		grid->words[used] = 0;
	else
		memset(
		    grid->words + used, 0, grid->stride * sizeof *grid->words);
	return mz_grid_row(grid, grid->height++);
}

bool
mz_grid_copy(
    struct mz_grid *copy, const struct mz_grid *grid, struct mz_error *err)
{
	if (!mz_grid_init(copy, grid->width, grid->height, err))
		return false;
	memcpy(
	    copy->words, grid->words, word_count(grid) * sizeof *grid->words);
	return true;
}

static void
clear_spare_bits(const struct mz_grid *grid, uint64_t *row)
{
	row[grid->stride - 1] &= (UINT64_C(1) << grid->width % 64) - 1;
}

void
mz_grid_add(struct mz_grid *grid, const struct mz_grid *other)
{
	uint64_t *words = mz_grid_row(grid, 0);
	const uint64_t *more = mz_grid_row(other, 0);

	for (size_t i = 0; i < grid->stride * grid->height; i++)
		words[i] |= more[i];
}

void
mz_grid_narrow(struct mz_grid *grid, uint32_t width)
{
	size_t old_stride = grid->stride;

	if (width >= grid->width)
		return;
	grid->width = width;
	grid->stride = width / 64 + 1;
	for (size_t i = 0; i < grid->height + 2; i++) {
		uint64_t *row = grid->words + i * grid->stride;

		memmove(row, grid->words + i * old_stride,
		    grid->stride * sizeof *row);
		clear_spare_bits(grid, row);
	}
}

void
mz_grid_invert(struct mz_grid *grid)
{
	for (uint32_t y = 0; y < grid->height; y++) {
		uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i < grid->stride; i++)
			row[i] = ~row[i];
		clear_spare_bits(grid, row);
	}
}

void
mz_grid_clear_all(struct mz_grid *grid)
{
	memset(grid->words, 0, word_count(grid) * sizeof *grid->words);
}

uint64_t
mz_grid_count(const struct mz_grid *grid)
{
	uint64_t count = 0;

	for (size_t i = 0; i < word_count(grid); i++)
		count += mz_popcount(grid->words[i]);
	return count;
}

bool
mz_grid_seek(const struct mz_grid *grid, struct mz_pos *pos)
{
	for (; pos->y < grid->height; pos->y++, pos->x = 0) {
		const uint64_t *row = mz_grid_row(grid, pos->y);

		for (; pos->x < grid->width; pos->x += 64 - pos->x % 64) {
			uint64_t rest = row[pos->x / 64] >> pos->x % 64;

			if (rest != 0) {
				pos->x += mz_lowest_bit(rest);
				return true;
			}
		}
	}
	return false;
}

struct mz_pos
mz_grid_nearest(const struct mz_grid *grid, struct mz_pos target)
{
	struct mz_pos best = target;

	if (mz_grid_get(grid, target))
		return target;

	/* The rows that are searched double, until the rest are too far. */
	for (int64_t rows = 1;; rows *= 2) {
		struct mz_pos pos = { 0, (uint32_t)MZ_MAX(target.y - rows, 0) };
		int64_t least = INT64_MAX;

		for (; mz_grid_seek(grid, &pos) && pos.y <= target.y + rows;
		     pos.x++) {
			const int64_t dx = (int64_t)pos.x - target.x;
			const int64_t dy = (int64_t)pos.y - target.y;

			if (dx * dx + dy * dy < least) {
				least = dx * dx + dy * dy;
				best = pos;
			}
		}
		if (rows >= MZ_MAX(grid->height, target.y) ||
		    least <= rows * rows)
			return best;
	}
}

void
mz_row_fill(uint64_t *row, uint32_t from, uint32_t count)
{
	while (count > 0) {
		uint32_t here = MZ_MIN(count, 64 - from % 64);

		row[from / 64] |= ((UINT64_C(2) << (here - 1) % 64) - 1)
		    << from % 64;
		from += here;
		count -= here;
	}
}

void
mz_grid_free(struct mz_grid *grid)
{
	mz_free(grid->words);
	*grid = (struct mz_grid){ 0 };
}
