/* Kruskal's algorithm: give each wall a random weight, go through the walls
 * lightest first, and open each one that lies between two components. */
#include "gen/carve/kruskal.h"

/* Walls are shuffled by sorting them on a random weight of this many bits.
 * Walls of equal weight stay in reading order, so the union-find sweeps through
 * memory, where after a true shuffle it would jump about. */
#define WEIGHT_BITS 8U
#define WEIGHTS (1U << WEIGHT_BITS)

/* If the walls are many, and outnumber the cells, they are taken in this many
 * rounds, each for one range of weights. Only that share of them is then in
 * memory. Every round draws all the weights again. */
#define ROUNDS 8U
#define MANY_WALLS 131072U

/* How many walls ahead the union-find is prefetched. */
#define LOOKAHEAD 16U

struct candidates {
	uint64_t *words;	       /* as a picker returned them */
	uint32_t lighter[WEIGHTS + 1]; /* how many are under each weight */
};

static uint32_t
wall_at_bit(
    const struct mz_carving *job, uint32_t y, uint32_t word, uint64_t bits)
{
	return 2 * y * job->width + 64 * word + mz_lowest_bit(bits);
}

/* Picks every wall between two cells, open or not. */
static uint64_t
inner_walls(const struct mz_components *components, uint32_t y, uint32_t word)
{
	const struct mz_grid *grid = components->job->grid;
	const uint64_t *row = mz_grid_row(grid, 2 * y + 1) + word;
	const uint64_t cells = *row & MZ_ODD_BITS;

	return (cells & (cells >> 2 | row[1] << 62)) >> 1 |
	    (cells & row[2 * grid->stride]);
}

static uint64_t
boundary_walls(
    const struct mz_components *components, uint32_t y, uint32_t word)
{
	const struct mz_disjoint_sets *cells = &components->cells;
	const struct mz_carving *job = components->job;
	uint64_t picked = 0;

	for (uint64_t left = inner_walls(components, y, word); left != 0;
	     left &= left - 1) {
		const uint32_t wall = wall_at_bit(job, y, word, left);

		if (mz_set_of(cells, mz_near_cell(wall)) !=
		    mz_set_of(cells, mz_far_cell(wall, job->width)))
			picked |= UINT64_C(1) << mz_lowest_bit(left);
	}
	return picked;
}

bool
mz_find_components(struct mz_components *components)
{
	const struct mz_carving *job = components->job;

	if (!mz_disjoint_sets_init(
		&components->cells, job->width * job->height, job->err))
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *row = mz_grid_row(job->grid, 2 * y + 1);

		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint64_t east =
			    (row[i] >> 2 | row[i + 1] << 62) & MZ_EVEN_BITS;
			const uint64_t south =
			    row[i + job->grid->stride] & MZ_ODD_BITS;

			for (uint64_t open =
				 inner_walls(components, y, i) & (east | south);
			     open != 0; open &= open - 1) {
				const uint32_t wall =
				    wall_at_bit(job, y, i, open);

				mz_merge_sets(&components->cells,
				    mz_near_cell(wall),
				    mz_far_cell(wall, job->width));
			}
		}
		mz_tick_row(job->progress, components->doing, y, 0);
	}
	return true;
}

void
mz_components_free(struct mz_components *components)
{
	mz_free(components->cells.parents);
	mz_free(components->walls);
}

/* Fills zeroed candidates. To avoid storing the weights, this counts them with
 * a copy of the generator, and sort_walls() draws them again. */
static bool
pick_walls(const struct mz_components *components, mz_wall_picker *pick,
    struct candidates *candidates)
{
	const struct mz_carving *job = components->job;
	struct mz_random copy = *job->random;
	struct mz_random_bits bits = { .random = &copy };
	uint32_t *lighter = candidates->lighter;
	uint64_t *word = mz_alloc(
	    (uint64_t)job->height * job->grid->stride, sizeof *word, job->err);

	candidates->words = word;
	for (uint32_t y = 0; word != NULL && y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++, word++) {
			*word = pick(components, y, i);
			for (unsigned left = mz_popcount(*word); left > 0;
			     left--)
				lighter[mz_take_bits(&bits, WEIGHT_BITS) + 1]++;
		}
		mz_tick_row(job->progress, components->doing, y, 0);
	}
	for (unsigned weight = 1; weight <= WEIGHTS; weight++)
		lighter[weight] += lighter[weight - 1];
	return word != NULL;
}

/* Lists the walls whose weights are from `first` up to but not including `end`,
 * with a counting sort. To avoid a branch, the others are written just past the
 * end of the list, with a stride of 0. Only the last round advances the job's
 * own generator. */
static bool
sort_walls(struct mz_components *components,
    const struct candidates *candidates, unsigned first, unsigned end)
{
	const struct mz_carving *job = components->job;
	const uint32_t *lighter = candidates->lighter;
	const uint64_t *word = candidates->words;
	struct mz_random copy = *job->random;
	struct mz_random_bits bits = { .random = end == WEIGHTS ? job->random :
								  &copy };
	const uint32_t count = lighter[end] - lighter[first];
	uint32_t next[WEIGHTS], strides[WEIGHTS], *walls;

	if (!MZ_RESERVE(
		components->walls, components->cap, count + 1, job->err))
		return false;
	walls = components->walls;
	components->count = count;
	for (unsigned weight = 0; weight < WEIGHTS; weight++) {
		strides[weight] = weight >= first && weight < end;
		next[weight] =
		    count + strides[weight] * (lighter[weight] - lighter[end]);
	}
	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint32_t base = wall_at_bit(job, y, i, 1);

			for (uint64_t left = *word++; left != 0;
			     left &= left - 1) {
				const unsigned weight =
				    mz_take_bits(&bits, WEIGHT_BITS);
				const uint32_t place = next[weight];

				next[weight] = place + strides[weight];
				walls[place] = base + mz_lowest_bit(left);
			}
		}
	}
	return true;
}

bool
mz_list_boundary_walls(struct mz_components *components)
{
	struct candidates candidates = { 0 };
	const bool ok = pick_walls(components, boundary_walls, &candidates) &&
	    sort_walls(components, &candidates, 0, WEIGHTS);

	mz_free(candidates.words);
	return ok;
}

/* Merges the components on the two sides of each listed wall, and drops the
 * walls that merge nothing. The cells of the walls to come are prefetched, and
 * later their parents. `done` and `total` count the walls of all rounds. */
static void
keep_joining_walls(
    struct mz_components *components, uint32_t done, uint32_t total)
{
	const struct mz_carving *job = components->job;
	const struct mz_disjoint_sets cells = components->cells;
	const uint32_t *const parents = cells.parents, width = job->width;
	uint32_t *const walls = components->walls;
	const size_t count = components->count;
	size_t kept = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t later =
		    walls[MZ_MIN(i + 2 * LOOKAHEAD, count - 1)];
		const uint32_t soon = walls[MZ_MIN(i + LOOKAHEAD, count - 1)];

		MZ_PREFETCH(parents + mz_near_cell(later));
		MZ_PREFETCH(parents + mz_far_cell(later, width));
		MZ_PREFETCH(parents + parents[mz_near_cell(soon)]);
		MZ_PREFETCH(parents + parents[mz_far_cell(soon, width)]);
		mz_tick(job->progress, components->doing, done + i, total);
		if (mz_merge_sets(&cells, mz_near_cell(walls[i]),
			mz_far_cell(walls[i], width)))
			walls[kept++] = walls[i];
	}
	components->count = kept;
}

bool
mz_join_components(const struct mz_carving *job, const char *doing,
    mz_wall_picker *pick,
    void (*join)(const struct mz_carving *job, struct mz_pos wall))
{
	struct mz_components components = { .job = job, .doing = doing };
	struct candidates candidates = { 0 };
	const bool ok = mz_find_components(&components) &&
	    pick_walls(&components, pick, &candidates);
	const uint32_t total = candidates.lighter[WEIGHTS];
	const unsigned span =
	    total > MZ_MAX(MANY_WALLS, job->cells) ? WEIGHTS / ROUNDS : WEIGHTS;

	for (unsigned first = 0; ok && first < WEIGHTS &&
	     sort_walls(&components, &candidates, first, first + span);
	     first += span) {
		keep_joining_walls(
		    &components, candidates.lighter[first], total);
		for (size_t i = 0; i < components.count; i++)
			join(job, mz_wall_pos(components.walls[i], job->width));
	}
	mz_free(candidates.words);
	mz_components_free(&components);
	return job->err->status == MZ_OK;
}

static void
open_wall(const struct mz_carving *job, struct mz_pos wall)
{
	mz_open_passage(job, mz_grid_index(job->grid, wall));
}

bool
mz_join_trees(const struct mz_carving *job)
{
	return mz_join_components(job, "joining", boundary_walls, open_wall);
}

bool
mz_carve_kruskal(const struct mz_carving *job)
{
	return mz_join_components(job, "carving", inner_walls, open_wall);
}
