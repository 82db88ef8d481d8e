/* base/bit_grid.h: a rectangle of positions at one bit each, set where open.
 *
 * Bit x of a row is position x. A row ends in at least one spare zero bit, and
 * a row of zeros lies above and below, so every position has four neighbours
 * to look at. The same type serves for any other set of positions.
 */
#ifndef MZ_BASE_BIT_GRID_H
#define MZ_BASE_BIT_GRID_H

#include "base/alloc.h"
#include "base/bits.h"
#include "base/bounds.h"

/* The origin is at the top left. A step off the top or left edge wraps round to
 * a huge coordinate, which is outside any grid. */
struct mz_pos {
	uint32_t x, y;
};

/* Visits a rectangle at the origin in reading order. It is two loops, so
 * `break` leaves only the row. */
#define foreach_pos(pos, width, height) \
	for (struct mz_pos pos = { 0, 0 }; pos.y < (height); pos.y++) \
		for (pos.x = 0; pos.x < (width); pos.x++)

/* Searches and carvers try directions in this order, and seeds depend on it. */
enum mz_dir { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST };
#define MZ_DIRS 4U
#define MZ_ALL_WAYS ((1U << MZ_DIRS) - 1) /* a bit for each direction */
#define MZ_COMPASS "NESW"

struct mz_grid {
	uint32_t width, height;
	size_t stride; /* words in a row */
	uint64_t *words;
	size_t cap;
};

/* For 64 positions at once, which of their neighbours are open. */
struct mz_around {
	uint64_t north, east, south, west;
};

static inline unsigned
mz_opposite(unsigned dir)
{
	return dir ^ 2;
}

/* A bit for each of the two directions at right angles to this one. */
static inline unsigned
mz_dirs_across(unsigned dir)
{
	if (dir == MZ_NORTH || dir == MZ_SOUTH)
		return 1U << MZ_EAST | 1U << MZ_WEST;
	return 1U << MZ_NORTH | 1U << MZ_SOUTH;
}

static inline struct mz_pos
mz_step(struct mz_pos pos, unsigned dir)
{
	/* Read backwards, the steps in x are the steps in y. */
	static const uint32_t dx[] = { 0, 1, 0, UINT32_MAX };

	return (struct mz_pos){ pos.x + dx[dir], pos.y + dx[3 - dir] };
}

/* Corner x,y is the top left of position x,y. This returns the position on the
 * right of the edge that leaves it. */
static inline struct mz_pos
mz_right_of_edge(struct mz_pos corner, unsigned way)
{
	corner.x -= way == MZ_SOUTH || way == MZ_WEST;
	corner.y -= way == MZ_NORTH || way == MZ_WEST;
	return corner;
}

/* Steps to one of the eight neighbours, which count clockwise from north. */
static inline struct mz_pos
mz_step_around(struct mz_pos pos, unsigned index)
{
	pos = mz_step(pos, index / 2);
	return index % 2 == 0 ? pos : mz_step(pos, (index / 2 + 1) % MZ_DIRS);
}

static inline bool
mz_pos_equals(struct mz_pos a, struct mz_pos b)
{
	return a.x == b.x && a.y == b.y;
}

/* A position as one number, which is its node: see maze/moves.h. Nodes sort in
 * reading order. */
static inline uint64_t
mz_node_at(struct mz_pos pos)
{
	return (uint64_t)pos.y << 32 | pos.x;
}

static inline struct mz_pos
mz_pos_of(uint64_t node)
{
	return (struct mz_pos){ (uint32_t)node, (uint32_t)(node >> 32) };
}

/* Whether both coordinates are odd: where a carved maze has its cells. */
static inline bool
mz_is_cell(struct mz_pos pos)
{
	return pos.x & pos.y & 1;
}

static inline struct mz_pos
mz_cell_pos(uint32_t column, uint32_t row)
{
	return (struct mz_pos){ 2 * column + 1, 2 * row + 1 };
}

static inline uint64_t *
mz_grid_row(const struct mz_grid *grid, uint32_t y)
{
	return grid->words + (size_t)(uint32_t)(y + 1) * grid->stride;
}

/* Returns the index of a position's bit in grid->words. A step adds
 * mz_grid_offset() to that index. */
static inline uint64_t
mz_grid_index(const struct mz_grid *grid, struct mz_pos pos)
{
	return (uint64_t)(pos.y + 1) * grid->stride * 64 + pos.x;
}

static inline struct mz_pos
mz_grid_pos(const struct mz_grid *grid, uint64_t index)
{
	const uint64_t pitch = (uint64_t)grid->stride * 64;

	return (struct mz_pos){ (uint32_t)(index % pitch),
		(uint32_t)(index / pitch - 1) };
}

static inline uint64_t
mz_grid_offset(const struct mz_grid *grid, unsigned dir)
{
	uint64_t size = dir % 2 == 1 ? 1 : (uint64_t)grid->stride * 64;

	return dir == MZ_EAST || dir == MZ_SOUTH ? size : 0 - size;
}

/* A grid's bits, for loops that move about by index. */
struct mz_grid_bits {
	uint64_t *words;
	uint64_t step[MZ_DIRS]; /* to the next position */
};

static inline struct mz_grid_bits
mz_grid_bits_of(const struct mz_grid *grid)
{
	return (struct mz_grid_bits){ grid->words,
		{ mz_grid_offset(grid, MZ_NORTH), mz_grid_offset(grid, MZ_EAST),
		    mz_grid_offset(grid, MZ_SOUTH),
		    mz_grid_offset(grid, MZ_WEST) } };
}

static inline bool
mz_grid_has(const struct mz_grid *grid, struct mz_pos pos)
{
	return pos.x < grid->width && pos.y < grid->height;
}

static inline bool
mz_grid_on_border(const struct mz_grid *grid, struct mz_pos pos)
{
	return pos.x == 0 || pos.y == 0 || pos.x == grid->width - 1 ||
	    pos.y == grid->height - 1;
}

/* Returns false outside the grid, and so everywhere in a zeroed one. */
static inline bool
mz_grid_get(const struct mz_grid *grid, struct mz_pos pos)
{
	return mz_grid_has(grid, pos) &&
	    mz_bit(mz_grid_row(grid, pos.y), pos.x);
}

static inline void
mz_grid_set(struct mz_grid *grid, struct mz_pos pos)
{
	mz_bit_set(mz_grid_row(grid, pos.y), pos.x);
}

static inline void
mz_grid_clear(struct mz_grid *grid, struct mz_pos pos)
{
	mz_bit_clear(mz_grid_row(grid, pos.y), pos.x);
}

/* Returns the neighbours of the 64 positions in a word of the grid's rows. */
static inline struct mz_around
mz_grid_around(const struct mz_grid *grid, const uint64_t *word)
{
	return (struct mz_around){ *(word - grid->stride),
		word[0] >> 1 | word[1] << 63, word[grid->stride],
		word[0] << 1 | word[-1] >> 63 };
}

/* For 64 positions at once, these select the ones with that many open
 * neighbours. They do not look at whether a position is itself open. */
static inline uint64_t
mz_exactly_one_open(struct mz_around a)
{
	return (a.north ^ a.south ^ a.east ^ a.west) & ~(a.north & a.south) &
	    ~(a.east & a.west);
}

static inline uint64_t
mz_three_or_more_open(struct mz_around a)
{
	return (a.north & a.south & (a.east | a.west)) |
	    (a.east & a.west & (a.north | a.south));
}

/* A bit for each direction in which the neighbour is open. */
unsigned mz_grid_ways(const struct mz_grid *grid, struct mz_pos pos);

static inline bool
mz_is_within_limits(uint64_t width, uint64_t height)
{
	return width <= MZ_MAX_SIDE && height <= MZ_MAX_SIDE &&
	    (width / 2) * (height / 2) <= MZ_MAX_CELLS;
}

/* Fails with MZ_REFUSED if the size is past the limits of base/bounds.h. */
bool mz_grid_fits(uint64_t width, uint64_t height, struct mz_error *err);

/* Makes a grid of walls. The height may be 0, for a grid that will grow. */
bool mz_grid_init(struct mz_grid *grid, uint64_t width, uint64_t height,
    struct mz_error *err);

/* Adds a row of wall at the bottom and returns it, or NULL. */
uint64_t *mz_grid_add_row(struct mz_grid *grid, struct mz_error *err);

bool mz_grid_copy(
    struct mz_grid *copy, const struct mz_grid *grid, struct mz_error *err);

/* Sets all that is set in another grid of the same size. */
void mz_grid_add(struct mz_grid *grid, const struct mz_grid *other);

/* Drops columns on the right. */
void mz_grid_narrow(struct mz_grid *grid, uint32_t width);
void mz_grid_invert(struct mz_grid *grid);
void mz_grid_clear_all(struct mz_grid *grid);
uint64_t mz_grid_count(const struct mz_grid *grid);

/* Moves *pos to the first set position that is not before it in reading
 * order. Loop with `for (pos = (0, 0); mz_grid_seek(...); pos.x++)`. */
bool mz_grid_seek(const struct mz_grid *grid, struct mz_pos *pos);

/* Returns the set position nearest to the target in a straight line, and of
 * several the first in reading order. An empty grid gives the target itself. */
struct mz_pos mz_grid_nearest(const struct mz_grid *grid, struct mz_pos target);

/* Sets `count` bits of a row. */
void mz_row_fill(uint64_t *row, uint32_t from, uint32_t count);

void mz_grid_free(struct mz_grid *grid);

#endif
