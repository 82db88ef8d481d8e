#include "gen/batch/likeness.h"

#include "maze/lattice.h"

#define SYMMETRIES 8U

/* After so many rounds, a cell's hash tells of all that lies so many cells
 * away. */
#define ROUNDS 6U

/* These keep the hashes of different things apart, and any away from 0. */
#define SALT UINT64_C(0x9E3779B97F4A7C15)
#define WALL_SALT UINT64_C(0xC2B2AE3D27D4EB4F)

/* The least and the greatest coordinates of any passage. */
struct bounds {
	struct mz_pos first, last;
};

/* Moves *pos to the first passage that is not before it. */
static bool
seek_passage(const struct mz_grid *grid, struct mz_pos *pos)
{
	for (; pos->y + 1 < grid->height;
	     *pos = (struct mz_pos){ 0, pos->y + 1 })
		for (pos->x += (pos->x + pos->y + 1) % 2; pos->x < grid->width;
		     pos->x += 2)
			if (mz_is_passage(grid, *pos))
				return true;
	return false;
}

static struct bounds
find_bounds(const struct mz_grid *grid)
{
	struct bounds bounds = { { UINT32_MAX, UINT32_MAX }, { 0, 0 } };

	for (struct mz_pos pos = { 0, 0 }; seek_passage(grid, &pos); pos.x++) {
		bounds.first.x = MZ_MIN(bounds.first.x, pos.x);
		bounds.first.y = MZ_MIN(bounds.first.y, pos.y);
		bounds.last.x = MZ_MAX(bounds.last.x, pos.x);
		bounds.last.y = pos.y;
	}
	return bounds;
}

static void
add_images(uint64_t sums[SYMMETRIES], struct bounds bounds, struct mz_pos pos)
{
	for (size_t flips = 0; flips < SYMMETRIES / 2; flips++) {
		const uint64_t x = flips % 2 == 1 ? bounds.last.x - pos.x :
						    pos.x - bounds.first.x;
		const uint64_t y = flips / 2 == 1 ? bounds.last.y - pos.y :
						    pos.y - bounds.first.y;

		sums[2 * flips] += mz_mix_bits((y << 32 | x) + SALT);
		sums[2 * flips + 1] += mz_mix_bits((x << 32 | y) + SALT);
	}
}

/* Each of the eight images is hashed. A turned maze has the same eight in
 * another order, which makes no difference to a sum. Only passages count, since
 * some formats keep neither solid cells nor a margin of them. */
static uint64_t
hash_squares(const struct mz_grid *grid)
{
	const struct bounds bounds = find_bounds(grid);
	uint64_t sums[SYMMETRIES] = { 0 }, hash = 0;

	for (struct mz_pos pos = { 0, 0 }; seek_passage(grid, &pos); pos.x++)
		add_images(sums, bounds, pos);
	for (size_t i = 0; i < SYMMETRIES; i++)
		hash += mz_mix_bits(sums[i]);
	return mz_mix_bits(hash);
}

static uint64_t
hash_surroundings(
    const struct mz_graph *graph, const uint64_t *hashes, uint32_t slot)
{
	const struct mz_pos place = mz_place_of(graph, slot);
	uint64_t sum = hashes[slot];

	for (unsigned side = 0; side < mz_side_count(graph); side++) {
		const bool is_open = mz_open_sides(graph, place) >> side & 1;
		struct mz_neighbor next;

		if (mz_find_neighbor(graph, place, side, &next))
			sum +=
			    mz_mix_bits(hashes[mz_slot_of(graph, next.place)] +
				(is_open ? SALT : WALL_SALT));
	}
	return mz_mix_bits(sum);
}

/* Each cell is hashed from its neighbours, and from no coordinate or side. So
 * whatever symmetries a grid has, they keep the hash. */
static bool
hash_cells(const struct mz_graph *graph, uint64_t *hash, struct mz_error *err)
{
	const size_t count = mz_slot_count(graph);
	uint64_t *both = mz_alloc(count, 2 * sizeof *both, err);

	if (both == NULL)
		return false;
	for (size_t round = 0; round < ROUNDS; round++) {
		const uint64_t *before = both + round % 2 * count;
		uint64_t *after = both + (round + 1) % 2 * count;

		*hash = 0;
		for (uint32_t slot = 0; slot < count; slot++) {
			if (graph->open[slot] & MZ_IS_CELL) {
				after[slot] =
				    hash_surroundings(graph, before, slot);
				*hash += after[slot];
			}
		}
	}
	*hash = mz_mix_bits(*hash);
	mz_free(both);
	return true;
}

bool
mz_likeness(const struct mz_maze *maze, uint64_t *hash, struct mz_error *err)
{
	if (maze->graph != NULL)
		return hash_cells(maze->graph, hash, err);
	*hash = hash_squares(&maze->grid);
	return true;
}
