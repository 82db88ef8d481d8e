#include "stats/measure.h"

#include "base/number.h"
#include "solve/shortest.h"

const struct mz_stat_name mz_stat_names[MZ_STATS] = {
	[MZ_STAT_CELLS] = { "cells", "cells" },
	[MZ_STAT_OPEN] = { "open", "open" },
	[MZ_STAT_DEAD_ENDS] = { "dead_ends", "dead ends" },
	[MZ_STAT_OPENED] = { "dead_ends_opened", "opened" },
	[MZ_STAT_JUNCTIONS] = { "junctions", "junctions" },
	[MZ_STAT_CORRIDOR] = { "longest_corridor", "longest corridor" },
	[MZ_STAT_SOLUTION] = { "solution", "solution" },
	[MZ_STAT_SHARE] = { "solution_share", "solution share" },
	[MZ_STAT_DIFFICULTY] = { "difficulty", "difficulty" },
};

uint64_t
mz_count_dead_ends(const struct mz_grid *grid)
{
	uint64_t count = 0;

	for (uint32_t y = 1; y + 1 < grid->height; y++)
		for (size_t i = 0; i < grid->stride; i++)
			count += mz_popcount(
			    mz_dead_ends_in(grid, mz_grid_row(grid, y), i));
	return count;
}

static uint64_t
count_junctions(const struct mz_grid *grid)
{
	const uint64_t *end = mz_grid_row(grid, grid->height);
	uint64_t count = 0;

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++)
		count += mz_popcount(
		    *word & mz_many_ways(mz_grid_around(grid, word)));
	return count;
}

/* Whether a word has a run of ones longer than `best`. Anding a word with
 * itself shifted by n shortens every run by n, if none has gaps to jump. */
static bool
has_longer_run(uint64_t word, uint64_t best)
{
	uint64_t shift = 1;

	for (; shift < best; best -= shift, shift *= 2)
		word &= word >> shift;
	return (word & word >> best) != 0;
}

/* Rows end in a zero bit, so the whole grid can be taken as one string. */
static uint64_t
longest_across(const struct mz_grid *grid)
{
	const uint64_t *end = mz_grid_row(grid, grid->height);
	uint64_t best = 0, run = 0;

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++) {
		if (*word == UINT64_MAX) {
			run += 64;
			continue;
		}
		run += mz_lowest_bit(~*word);
		best = MZ_MAX(best, run);
		while (best < 63 && has_longer_run(*word, best))
			best++;
		run = 64 - mz_bit_length(~*word);
	}
	return best;
}

/* A run longer than `best` must cross one of every best + 1 rows, so only the
 * runs through those rows are followed. That bounds the work by the area. */
static uint64_t
longest_down(const struct mz_grid *grid, uint64_t best)
{
	const uint64_t down = mz_grid_offset(grid, MZ_SOUTH);

	for (uint64_t y = best; y < grid->height;) {
		struct mz_pos pos = { 0, (uint32_t)y };
		uint64_t at = mz_grid_index(grid, pos), end = at + grid->width;

		for (; at < end; at++) {
			uint64_t above = 0, below = 0;

			while (mz_bit(grid->words, at - above * down))
				above++;
			while (above > 0 &&
			    mz_bit(grid->words, at + (below + 1) * down))
				below++;
			best = MZ_MAX(best, above + below);
		}
		y += best + 1;
	}
	return best;
}

static void
record(struct mz_stats *stats, enum mz_stat stat, uint64_t count)
{
	stats->known[stat] = true;
	stats->value[stat] = (double)count;
}

/* The order of the arithmetic is the original's, and decides the rounding. */
static void
measure_route(struct mz_stats *stats, const struct mz_route *route)
{
	double open = stats->value[MZ_STAT_OPEN], steps = (double)route->steps;
	double share, forks, turns;

	stats->known[MZ_STAT_SOLUTION] = stats->known[MZ_STAT_SHARE] =
	    stats->known[MZ_STAT_DIFFICULTY] = route->known;
	if (!route->known)
		return;
	share = (steps + 1) / open;
	forks = stats->value[MZ_STAT_JUNCTIONS] / open / 0.2;
	turns = route->steps > 0 ? (double)mz_route_turns(route) / steps : 0.0;
	stats->value[MZ_STAT_SOLUTION] = steps;
	stats->value[MZ_STAT_SHARE] = share;
	record(stats, MZ_STAT_DIFFICULTY,
	    mz_round(100 * (1.0 - share + MZ_MIN(forks, 1.0) + turns) / 3));
}

bool
mz_measure(
    struct mz_maze *maze, struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_stats *stats = &maze->stats;
	struct mz_route own = { 0 };

	if (!maze->route.shortest && mz_maze_has_ends(maze) &&
	    !mz_solve(maze, &own, progress, err))
		return false;
	mz_report(progress, "measuring", 0, 0);
	record(stats, MZ_STAT_CELLS, (uint64_t)grid->width * grid->height);
	record(stats, MZ_STAT_OPEN, mz_grid_count(grid));
	record(stats, MZ_STAT_DEAD_ENDS, mz_count_dead_ends(grid));
	record(stats, MZ_STAT_JUNCTIONS, count_junctions(grid));
	record(
	    stats, MZ_STAT_CORRIDOR, longest_down(grid, longest_across(grid)));
	measure_route(stats, maze->route.shortest ? &maze->route : &own);
	mz_route_free(&own);
	return true;
}

void
mz_put_stat(
    struct mz_sink *sink, const struct mz_stats *stats, enum mz_stat stat)
{
	if (stat == MZ_STAT_SHARE)
		mz_put_real(sink, stats->value[stat]);
	else
		mz_put_uint(sink, (uint64_t)stats->value[stat]);
}

void
mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats)
{
	for (enum mz_stat stat = 0; stat < MZ_STATS; stat++) {
		bool ends_line =
		    stat == MZ_STAT_JUNCTIONS || stat == MZ_STAT_DIFFICULTY;

		if (stat == MZ_STAT_OPENED && !stats->known[stat])
			continue;
		mz_putf(sink, "%s ", mz_stat_names[stat].label);
		if (!stats->known[stat]) {
			mz_puts(sink, "none");
		} else if (stat == MZ_STAT_SHARE) {
			mz_put_uint(sink, mz_round(stats->value[stat] * 100));
			mz_putc(sink, '%');
		} else {
			mz_put_stat(sink, stats, stat);
		}
		mz_puts(sink, ends_line ? "\n" : "   ");
	}
}
