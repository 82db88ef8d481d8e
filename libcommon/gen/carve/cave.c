/* A cave, by a cellular automaton: scatter floor at random, and then several
 * times give each position the majority value of its 3 by 3 neighbourhood. That
 * leaves separate chambers, which are joined by tunnels. It works on positions,
 * and takes no notice of cells. */
#include "base/union_find.h"
#include "gen/carve/carving.h"
#include "maze/ends.h"

#define GENERATIONS 3U

/* The first position inside the border is always floor. */
static const struct mz_pos corner = { 1, 1 };

/* A run of floor in one row, up to but not including column `end`. */
struct run {
	struct mz_pos from;
	uint32_t end;
};

/* A count from 0 to 3 for each of 64 positions, as two bit planes. */
struct counts {
	uint64_t ones, twos;
};

static uint64_t
random_word(struct mz_random *random)
{
	const uint64_t low = mz_random_next(random);

	return (uint64_t)mz_random_next(random) << 32 | low;
}

static void
close_border(const struct mz_grid *grid, uint64_t *row)
{
	const uint32_t last = grid->width - 1;

	mz_bit_clear(row, 0);
	row[last / 64] &= (UINT64_C(1) << last % 64) - 1;
}

/* Each position becomes floor with a probability of 17/32. */
static void
scatter(const struct mz_carving *job)
{
	const struct mz_grid *grid = job->grid;

	for (uint32_t y = 1; y + 1 < grid->height; y++) {
		uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i < grid->stride; i++) {
			row[i] = UINT64_MAX;
			for (unsigned halvings = 0; halvings < 4; halvings++)
				row[i] &= random_word(job->random);
			row[i] |= random_word(job->random);
		}
		close_border(grid, row);
	}
}

static struct counts
add_bits(uint64_t a, uint64_t b, uint64_t c)
{
	return (struct counts){ a ^ b ^ c, (a & b) | (c & (a | b)) };
}

static struct counts
count_across(const uint64_t *word)
{
	return add_bits(word[0] << 1 | word[-1] >> 63, word[0],
	    word[0] >> 1 | word[1] << 63);
}

/* Returns the positions of a word that have five or more of their nine open. */
static uint64_t
majority(const uint64_t *above, const uint64_t *word, const uint64_t *below)
{
	const struct counts a = count_across(above), b = count_across(word),
			    c = count_across(below);
	const struct counts low = add_bits(a.ones, b.ones, c.ones);
	const struct counts high = add_bits(a.twos, b.twos, c.twos);
	const uint64_t twos = low.twos ^ high.ones,
		       carry = low.twos & high.ones;

	return (carry & high.twos) | ((carry | high.twos) & (twos | low.ones));
}

/* Makes the next generation. `old` is a grid of the same size, which is left
 * holding the one before. */
static void
smooth(const struct mz_carving *job, struct mz_grid *old)
{
	struct mz_grid *grid = job->grid;
	const struct mz_grid spare = *old;

	*old = *grid;
	*grid = spare;
	for (uint32_t y = 1; y + 1 < grid->height; y++) {
		const uint64_t *was = mz_grid_row(old, y);
		uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i < grid->stride; i++)
			row[i] = majority(was - old->stride + i, was + i,
			    was + old->stride + i);
		close_border(grid, row);
		mz_tick_row(job->progress, "carving", y, grid->height);
	}
	mz_record_changes(job, old);
}

/* Whether a tunnel along the top or the left border has floor beside it, and
 * that floor goes on towards the corner. */
static bool
is_alongside_floor(const struct mz_grid *grid, struct mz_pos pos)
{
	const bool is_at_top = pos.y == corner.y;
	const struct mz_pos beside =
	    mz_step(pos, is_at_top ? MZ_SOUTH : MZ_EAST);

	return (is_at_top || pos.x == corner.x) && mz_grid_get(grid, beside) &&
	    mz_grid_get(grid, mz_step(beside, is_at_top ? MZ_WEST : MZ_NORTH));
}

/* Digs north and west at random from `mouth`, until it meets floor that is
 * nearer the corner. */
static void
tunnel_from(const struct mz_carving *job, struct mz_pos mouth)
{
	for (struct mz_pos pos = mouth;;) {
		const unsigned dirs = (unsigned)(pos.y > corner.y) << MZ_NORTH |
		    (unsigned)(pos.x > corner.x) << MZ_WEST;

		if (dirs == 0 || mz_grid_ways(job->grid, pos) & dirs)
			return;
		if (!mz_pos_equals(pos, mouth) &&
		    is_alongside_floor(job->grid, pos))
			return;
		pos = mz_step(pos, mz_choose_dir(job->random, dirs));
		mz_grid_set(job->grid, pos);
		mz_trace_shade(job->trace, mz_node_at(pos), MZ_SHADE_FLOOR);
		mz_trace_step_to(job->trace, mz_node_at(pos));
	}
}

/* Opens a position inside the border, and digs from it to the rest. */
static void
dig_in(const struct mz_carving *job, struct mz_pos pos)
{
	if (mz_grid_get(job->grid, pos))
		return;
	mz_grid_set(job->grid, pos);
	mz_trace_shade(job->trace, mz_node_at(pos), MZ_SHADE_FLOOR);
	tunnel_from(job, pos);
}

/* Counts the runs, and lists them in reading order unless `runs` is NULL. */
static uint32_t
list_runs(const struct mz_grid *grid, struct run *runs)
{
	uint64_t edges = 0;

	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *word = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x += 64, word++) {
			uint64_t left = *word ^ mz_grid_around(grid, word).west;

			for (; left != 0; left &= left - 1, edges++) {
				const struct mz_pos pos = {
					x + mz_lowest_bit(left), y
				};

				if (runs != NULL && edges % 2 == 0)
					runs[edges / 2].from = pos;
				else if (runs != NULL)
					runs[edges / 2].end = pos.x;
			}
		}
	}
	return (uint32_t)(edges / 2);
}

/* Whether `above` is too far up or left to touch `run`, or any later run. */
static bool
is_passed(struct run above, struct run run)
{
	return above.from.y + 1 < run.from.y ||
	    (above.from.y < run.from.y && above.end <= run.from.x);
}

static void
merge_touching(const struct run *runs, uint32_t count,
    const struct mz_disjoint_sets *chambers)
{
	uint32_t first_above = 0;

	for (uint32_t i = 0; i < count; i++) {
		while (is_passed(runs[first_above], runs[i]))
			first_above++;
		for (uint32_t above = first_above;
		     runs[above].from.y < runs[i].from.y &&
		     runs[above].from.x < runs[i].end;
		     above++)
			mz_merge_sets(chambers, above, i);
	}
}

/* Each chamber gets a tunnel to one that is nearer the corner, so all end up
 * connected to the chamber at the corner. It starts from the chamber's mouth:
 * the position nearest the corner, which is kept in `from` of its first run. */
static bool
join_chambers(const struct mz_carving *job)
{
	const uint32_t count = list_runs(job->grid, NULL);
	struct run *runs = mz_alloc(count, sizeof *runs, job->err);
	struct mz_disjoint_sets chambers = { 0 };
	const bool ok =
	    runs != NULL && mz_disjoint_sets_init(&chambers, count, job->err);

	if (ok) {
		list_runs(job->grid, runs);
		merge_touching(runs, count, &chambers);
	}
	for (uint32_t i = 0; ok && i < count; i++) {
		struct mz_pos *mouth = &runs[mz_set_of(&chambers, i)].from;

		if (runs[i].from.x + runs[i].from.y < mouth->x + mouth->y)
			*mouth = runs[i].from;
	}
	for (uint32_t i = 0; ok && i < count; i++)
		if (mz_set_of(&chambers, i) == i)
			tunnel_from(job, runs[i].from);
	mz_free(chambers.parents);
	mz_free(runs);
	return ok;
}

bool
mz_carve_cave(const struct mz_carving *job)
{
	struct mz_grid old;

	if (!mz_grid_init(&old, job->grid->width, job->grid->height, job->err))
		return false;
	scatter(job);
	if (job->symmetry != MZ_NO_SYMMETRY)
		mz_copy_first_half(job->grid, job->symmetry);
	mz_record_changes(job, &old);
	for (unsigned i = 0; i < GENERATIONS; i++)
		smooth(job, &old);
	mz_grid_free(&old);
	dig_in(job, corner);
	return join_chambers(job);
}

static bool
touches_counterpart(const struct mz_grid *grid, enum mz_symmetry symmetry)
{
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++) {
		const struct mz_pos counterpart =
		    mz_counterpart_of(grid, symmetry, pos);

		if (mz_grid_get(grid, counterpart) ||
		    mz_grid_ways(grid, counterpart) != 0)
			return true;
	}
	return false;
}

void
mz_finish_cave(const struct mz_carving *job, const struct mz_maze *maze)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);
		const struct mz_pos inside = { MZ_MIN(MZ_MAX(end.x, 1),
						   2 * job->width - 1),
			MZ_MIN(MZ_MAX(end.y, 1), 2 * job->height - 1) };

		dig_in(job, inside);
	}
	if (job->symmetry == MZ_NO_SYMMETRY)
		return;

	/* Smoothing may leave a small cave with no floor but its tunnels, all
	 * in one half. One more tunnel is then needed to connect the halves. */
	if (!touches_counterpart(job->grid, job->symmetry))
		dig_in(
		    job, mz_counterpart_of(job->grid, job->symmetry, corner));
	mz_open_counterparts(job->grid, job->symmetry);
}
