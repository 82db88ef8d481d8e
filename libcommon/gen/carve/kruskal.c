/* Kruskal's algorithm: give each wall a random weight, go through the walls
 * lightest first, and open each one that lies between two components.
 *
 * mz_list_boundary_walls() would give the same order, but this file sorts a
 * range of weights at a time, which takes under a third of the memory. */
#include "gen/carve/carving.h"
#include "gen/components.h"

/* A large maze is done in this many rounds, each for one range of weights, so
 * that only that share of its walls is in memory. Every round draws all the
 * weights again. */
#define ROUNDS 8U
#define MAX_CELLS_IN_ONE_ROUND 65536U

/* The weights from `first` up to, but not including, `end`. */
struct round {
	unsigned first, end;
};

/* Counts the walls of each weight, by making their draws with a copy of the
 * generator. */
static void
count_weights(const struct mz_carving *job, uint32_t counts[MZ_WALL_WEIGHTS])
{
	struct mz_random copy = *job->random;
	struct mz_random_bits bits = { .random = &copy };

	for (uint32_t y = 0; y < job->height; y++)
		for (size_t i = 0; i < job->grid->stride; i++)
			for (unsigned left =
				 mz_popcount(mz_walls_in(job->grid, y, i));
			     left > 0; left--)
				counts[mz_take_bits(
				    &bits, MZ_WALL_WEIGHT_BITS)]++;
}

static uint32_t
count_walls(const uint32_t counts[MZ_WALL_WEIGHTS], struct round round)
{
	uint32_t total = 0;

	for (unsigned weight = round.first; weight < round.end; weight++)
		total += counts[weight];
	return total;
}

/* Lists a round's walls by weight with a counting sort. The weights are drawn
 * in reading order. To avoid a branch, the walls of other rounds are written
 * just past the end of the list, with a stride of 0. */
static void
sort_walls(const struct mz_carving *job, struct mz_random *random,
    const uint32_t counts[MZ_WALL_WEIGHTS], struct round round, uint32_t *walls)
{
	struct mz_random_bits bits = { .random = random };
	const uint32_t total = count_walls(counts, round);
	uint32_t next[MZ_WALL_WEIGHTS], strides[MZ_WALL_WEIGHTS];

	for (uint32_t weight = 0, before = 0; weight < MZ_WALL_WEIGHTS;
	     weight++) {
		strides[weight] = weight >= round.first && weight < round.end;
		next[weight] = strides[weight] > 0 ? before : total;
		before += strides[weight] * counts[weight];
	}
	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint32_t first = 2 * y * job->width + 64 * i;
			uint64_t left = mz_walls_in(job->grid, y, i);

			for (; left != 0; left &= left - 1) {
				const unsigned weight =
				    mz_take_bits(&bits, MZ_WALL_WEIGHT_BITS);
				const uint32_t place = next[weight];

				next[weight] = place + strides[weight];
				walls[place] = first + mz_lowest_bit(left);
			}
		}
		mz_tick_row(job->progress, "carving",
		    (uint64_t)round.first * job->height + y,
		    (uint64_t)MZ_WALL_WEIGHTS * job->height);
	}
}

/* Only the last round advances the job's own generator. */
static void
run_rounds(struct mz_components *components,
    const uint32_t counts[MZ_WALL_WEIGHTS], unsigned span)
{
	const struct mz_carving *job = components->job;

	for (struct round round = { 0, span }; round.first < MZ_WALL_WEIGHTS;
	     round.first += span, round.end += span) {
		struct mz_random copy = *job->random;

		sort_walls(job,
		    round.end == MZ_WALL_WEIGHTS ? job->random : &copy, counts,
		    round, components->walls);
		components->count = count_walls(counts, round);
		mz_select_joining_walls(components, NULL);
		for (size_t i = 0; i < components->count; i++)
			mz_open_wall(
			    job, mz_wall_pos(components->walls[i], job->width));
	}
}

bool
mz_carve_kruskal(const struct mz_carving *job)
{
	const unsigned span = job->cells > MAX_CELLS_IN_ONE_ROUND ?
	    MZ_WALL_WEIGHTS / ROUNDS :
	    MZ_WALL_WEIGHTS;
	uint32_t counts[MZ_WALL_WEIGHTS] = { 0 }, longest = 0;
	struct mz_components components = { .job = job };

	count_weights(job, counts);
	for (unsigned first = 0; first < MZ_WALL_WEIGHTS; first += span) {
		const uint32_t count =
		    count_walls(counts, (struct round){ first, first + span });

		longest = MZ_MAX(longest, count);
	}
	components.walls =
	    mz_alloc((uint64_t)longest + 1, sizeof *components.walls, job->err);
	if (components.walls != NULL &&
	    mz_disjoint_sets_init(
		&components.cells, job->width * job->height, job->err))
		run_rounds(&components, counts, span);
	mz_components_free(&components);
	return job->err->status == MZ_OK;
}
