#include "gen/pieces.h"

#include "gen/carve/random_bits.h"

#define WEIGHT_BITS 8U
#define WEIGHTS (1U << WEIGHT_BITS)
#define LOOKAHEAD 16U

bool
mz_pieces_init(struct mz_pieces *pieces, const struct mz_carving *job)
{
	const uint32_t width = job->width;

	*pieces = (struct mz_pieces){ .job = job };
	if (!mz_disjoint_sets_init(
		&pieces->cells, width * job->height, job->err))
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *row = mz_grid_row(job->grid, 2 * y + 1);

		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint64_t open =
			    (row[i] >> 2 | row[i + 1] << 62) & MZ_EVEN_BITS;
			uint64_t passages = mz_walls_in(job->grid, y, i) &
			    (open | (row[i + job->grid->stride] & MZ_ODD_BITS));

			for (; passages != 0; passages &= passages - 1)
				mz_merge_pieces(pieces,
				    2 * y * width + 64 * i +
					mz_lowest_bit(passages));
		}
		mz_tick_row(job->progress, "joining", y, job->height);
	}
	return true;
}

void
mz_pieces_free(struct mz_pieces *pieces)
{
	mz_free(pieces->cells.parents);
	mz_free(pieces->walls);
}

static bool
parts_pieces(const struct mz_pieces *pieces, uint32_t wall)
{
	return mz_set_of(&pieces->cells, mz_near_cell(wall)) !=
	    mz_set_of(&pieces->cells, mz_far_cell(wall, pieces->job->width));
}

void
mz_merge_pieces(const struct mz_pieces *pieces, uint32_t wall)
{
	mz_merge_sets(&pieces->cells, mz_near_cell(wall),
	    mz_far_cell(wall, pieces->job->width));
}

bool
mz_add_wall(struct mz_pieces *pieces, uint32_t wall)
{
	if (pieces->count == pieces->cap) {
		uint32_t *walls = mz_grow(pieces->walls, &pieces->cap,
		    (uint64_t)pieces->count + 1, sizeof *walls,
		    pieces->job->err);

		if (walls == NULL)
			return false;
		pieces->walls = walls;
	}
	pieces->walls[pieces->count++] = wall;
	return true;
}

/* Each wall gets one of a few weights, and equals stay in their order. That
 * lets the merging sweep through memory, where a true shuffle would jump about.
 */
bool
mz_mix_walls(struct mz_pieces *pieces)
{
	const struct mz_carving *job = pieces->job;
	uint32_t *mixed = mz_alloc(pieces->count, sizeof *mixed, job->err);
	struct mz_random copy = *job->random;
	struct mz_random_bits first = { .random = &copy },
			      again = { .random = job->random };
	size_t next[WEIGHTS + 1] = { 0 };

	if (mixed == NULL)
		return false;
	for (size_t i = 0; i < pieces->count; i++)
		next[mz_take_bits(&first, WEIGHT_BITS) + 1]++;
	for (size_t weight = 1; weight < WEIGHTS; weight++)
		next[weight] += next[weight - 1];
	for (size_t i = 0; i < pieces->count; i++)
		mixed[next[mz_take_bits(&again, WEIGHT_BITS)]++] =
		    pieces->walls[i];
	mz_free(pieces->walls);
	pieces->walls = mixed;
	pieces->cap = pieces->count;
	return true;
}

bool
mz_merge_next(struct mz_pieces *pieces, uint32_t *wall)
{
	const uint32_t *const parents = pieces->cells.parents;
	const uint32_t width = pieces->job->width;

	while (pieces->taken < pieces->count) {
		const size_t last = pieces->count - 1;
		const uint32_t far =
		    pieces->walls[MZ_MIN(pieces->taken + 2 * LOOKAHEAD, last)];
		const uint32_t near =
		    pieces->walls[MZ_MIN(pieces->taken + LOOKAHEAD, last)];

		MZ_PREFETCH(parents + mz_near_cell(far));
		MZ_PREFETCH(parents + mz_far_cell(far, width));
		MZ_PREFETCH(parents + parents[mz_near_cell(near)]);
		MZ_PREFETCH(parents + parents[mz_far_cell(near, width)]);
		mz_tick(pieces->job->progress, "joining", pieces->taken,
		    pieces->count);
		*wall = pieces->walls[pieces->taken++];
		if (mz_merge_sets(&pieces->cells, mz_near_cell(*wall),
			mz_far_cell(*wall, width)))
			return true;
	}
	return false;
}

bool
mz_list_partings(struct mz_pieces *pieces)
{
	const struct mz_carving *job = pieces->job;

	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			for (uint64_t walls = mz_walls_in(job->grid, y, i);
			     walls != 0; walls &= walls - 1) {
				const uint32_t wall = 2 * y * job->width +
				    64 * i + mz_lowest_bit(walls);

				if (parts_pieces(pieces, wall) &&
				    !mz_add_wall(pieces, wall))
					return false;
			}
		}
		mz_tick_row(job->progress, "joining", y, job->height);
	}
	return mz_mix_walls(pieces);
}
