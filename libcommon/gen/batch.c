/* Batches of mazes: the hashes that recognize a maze, the run of seeds, and the
 * filters. */
#include "gen/batch.h"

#include "maze/lattice.h"
#include "stats/measure.h"

/* The invariant hash, which rotating or mirroring a maze does not change. */

#define SYMMETRIES 8U

/* After n rounds, a cell's hash depends on all the cells up to n steps away. */
#define ROUNDS 6U

/* These keep the hashes of different things apart, and any away from 0. */
#define SALT UINT64_C(0x9E3779B97F4A7C15)
#define WALL_SALT UINT64_C(0xC2B2AE3D27D4EB4F)

/* The bounding box of the passages. */
struct bounds {
	struct mz_pos first, last;
};

static void
add_symmetries(
    uint64_t sums[SYMMETRIES], struct bounds bounds, struct mz_pos pos)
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

/* Each of the eight rotations and reflections is hashed. A rotated maze has the
 * same eight in another order, which makes no difference to their sum. Only
 * passages count, since some formats keep neither solid cells nor a margin of
 * them. */
static uint64_t
hash_squares(const struct mz_grid *grid)
{
	struct bounds bounds = { { UINT32_MAX, UINT32_MAX }, { 0, 0 } };
	uint64_t sums[SYMMETRIES] = { 0 }, hash = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y + 1 < grid->height; pos.y++) {
		for (pos.x = 1 - pos.y % 2; pos.x < grid->width; pos.x += 2) {
			if (!mz_is_passage(grid, pos))
				continue;
			bounds.first.x = MZ_MIN(bounds.first.x, pos.x);
			bounds.first.y = MZ_MIN(bounds.first.y, pos.y);
			bounds.last.x = MZ_MAX(bounds.last.x, pos.x);
			bounds.last.y = pos.y;
		}
	}
	for (struct mz_pos pos = { 0, 0 }; pos.y + 1 < grid->height; pos.y++)
		for (pos.x = 1 - pos.y % 2; pos.x < grid->width; pos.x += 2)
			if (mz_is_passage(grid, pos))
				add_symmetries(sums, bounds, pos);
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

/* Weisfeiler-Lehman hashing: each cell is hashed from its neighbours, and not
 * from any coordinate or side, so no symmetry of the grid changes the
 * result. */
static uint64_t
hash_graph(const struct mz_graph *graph, struct mz_error *err)
{
	const size_t count = mz_slot_count(graph);
	uint64_t *both = mz_alloc(count, 2 * sizeof *both, err), hash = 0;

	for (size_t round = 0; both != NULL && round < ROUNDS; round++) {
		const uint64_t *before = both + round % 2 * count;
		uint64_t *after = both + (round + 1) % 2 * count;

		hash = 0;
		for (uint32_t slot = 0; slot < count; slot++) {
			if (graph->open[slot] & MZ_IS_CELL) {
				after[slot] =
				    hash_surroundings(graph, before, slot);
				hash += after[slot];
			}
		}
	}
	mz_free(both);
	return mz_mix_bits(hash);
}

/* The hash is of the passages between cells, and so ignores the ends, their
 * gaps and all else. Users' data sets are split by it, so it must be the same
 * on every machine and in every release. Check `err` afterwards. */
static struct mz_hash
hash_invariant(const struct mz_maze *maze, struct mz_error *err)
{
	if (maze->graph != NULL)
		return (struct mz_hash){ hash_graph(maze->graph, err), 1 };
	return (struct mz_hash){ hash_squares(&maze->grid), 1 };
}

/* The exact hash for --unique. */

static void
add_word(struct mz_hash *hash, uint64_t word)
{
	hash->low = mz_mix_bits(hash->low ^ word);
	hash->high = mz_mix_bits(hash->high + hash->low);
}

struct mz_hash
mz_hash_walls(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const uint64_t *end = mz_grid_row(grid, grid->height);
	struct mz_hash hash = { 1, 2 };

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++)
		add_word(&hash, *word);
	if (maze->graph != NULL)
		for (size_t i = 0; i < mz_slot_count(maze->graph); i++)
			add_word(&hash, maze->graph->open[i]);
	hash.high |= 1;
	return hash;
}

/* Seeds and filters. */

static bool
is_bounded(struct mz_range range)
{
	return range.min > 0 || range.max < UINT64_MAX;
}

static bool
needs_measuring(const struct mz_batch_options *options)
{
	return is_bounded(options->difficulty) || is_bounded(options->steps) ||
	    is_bounded(options->level);
}

static bool
needs_invariant_hash(const struct mz_batch *batch)
{
	return is_bounded(batch->options->split) || batch->excluded.count > 0;
}

bool
mz_batch_has_filters(const struct mz_batch *batch)
{
	return batch->options->unique || batch->needs_door ||
	    needs_measuring(batch->options) || needs_invariant_hash(batch);
}

bool
mz_batch_exclude(
    struct mz_batch *batch, const struct mz_maze *maze, struct mz_error *err)
{
	mz_hash_set_add(&batch->excluded, hash_invariant(maze, err), err);
	return err->status == MZ_OK;
}

/* Whether every candidate that passes is wanted, however many they are. */
static bool
is_open_ended(const struct mz_batch_options *options)
{
	return options->count == 0 && options->candidates > 0;
}

static uint64_t
wanted(const struct mz_batch_options *options)
{
	return is_open_ended(options) ? UINT64_MAX : MZ_MAX(options->count, 1);
}

/* Adds one to a decimal number of any length. It may be left with a leading
 * zero. */
static void
increment_decimal(struct mz_sink *number)
{
	const bool negative = number->data[0] == '-';
	const char wraps = negative ? '0' : '9';
	size_t at = number->len;

	for (; at > 0 && number->data[at - 1] == wraps; at--)
		number->data[at - 1] = negative ? '9' : '0';
	if (at > 0) {
		number->data[at - 1] =
		    (char)(number->data[at - 1] + (negative ? -1 : 1));
	} else {
		number->data[0] = '1';
		mz_putc(number, '0');
	}
}

/* A negative seed makes the same maze as its positive. So a batch that comes up
 * from -S to 0 has seen the mazes of 1 to S, and goes on as if from S. */
static bool
next_seed(struct mz_batch *batch, struct mz_seed *seed, struct mz_error *err)
{
	struct mz_text first = mz_text_in(&batch->seed->spelling);
	struct mz_sink *number = &batch->last_seed;

	if (batch->tried == 0 || batch->seed->kind == MZ_SEED_TEXT) {
		if (!mz_seed_copy(seed, batch->seed, err))
			return false;
		if (batch->tried > 0) {
			mz_putc(&seed->spelling, ':');
			mz_put_uint(&seed->spelling, batch->tried);
		}
	} else {
		if (mz_text_take(&first, "-") &&
		    mz_text_is(mz_text_in(number), "0")) {
			number->len = 0;
			mz_put_text(number, first);
		}
		increment_decimal(number);
		if (!mz_sink_check(number, err) ||
		    !mz_seed_parse(seed, mz_text_in(number), err))
			return false;
	}
	number->len = 0;
	mz_put_sink(number, &seed->spelling);
	return mz_sink_check(number, err);
}

bool
mz_batch_next(
    struct mz_batch *batch, struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_batch_options *options = batch->options;
	const bool gives_up = options->candidates > 0 ?
	    batch->tried == options->candidates :
	    batch->misses == options->max_misses;

	if (gives_up || batch->kept == wanted(options) ||
	    !next_seed(batch, &maze->seed, err))
		return false;
	batch->tried++;
	return true;
}

/* Whether a measurement is within a range. It also widens `seen` to hold it. */
static bool
check_range(
    struct mz_range range, double value, struct mz_range *seen, bool first)
{
	const uint64_t whole = (uint64_t)value;

	seen->min = first ? whole : MZ_MIN(seen->min, whole);
	seen->max = MZ_MAX(seen->max, whole);
	return whole >= range.min && whole <= range.max;
}

/* Counts a rejection, if there is one, and returns whether there is. */
static bool
rejects(bool is_rejected, uint64_t *count)
{
	*count += is_rejected;
	return is_rejected;
}

static bool
passes_by_hash(
    struct mz_batch *batch, const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_range split = batch->options->split;
	const struct mz_hash hash = hash_invariant(maze, err);
	const uint64_t part = hash.low % MZ_SPLIT_PARTS;

	return !rejects(part < split.min || part > split.max,
		   &batch->outside_split) &&
	    !rejects(
		mz_hash_set_has(&batch->excluded, hash), &batch->were_excluded);
}

static bool
passes_by_measure(struct mz_batch *batch, const struct mz_maze *maze,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_batch_options *options = batch->options;
	const enum mz_depth depth =
	    is_bounded(options->level) ? MZ_WITH_LEVEL : MZ_AS_ORIGINAL;
	const bool first = ++batch->measured == 1;
	struct mz_stats stats;
	const double *value = stats.value;
	bool passes;

	if (!mz_measure(maze, depth, &stats, progress, err))
		return false;
	passes = check_range(options->difficulty, value[MZ_STAT_DIFFICULTY],
	    &batch->difficulty, first);
	passes &= check_range(
	    options->steps, value[MZ_STAT_SOLUTION], &batch->steps, first);
	passes &= check_range(
	    options->level, value[MZ_STAT_LEVEL], &batch->level, first);
	return passes;
}

bool
mz_batch_filter(struct mz_batch *batch, const struct mz_maze *maze,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_batch_options *options = batch->options;
	const bool is_kept = (!needs_invariant_hash(batch) ||
				 passes_by_hash(batch, maze, err)) &&
	    (!needs_measuring(options) ||
		passes_by_measure(batch, maze, progress, err)) &&
	    !rejects(batch->needs_door && maze->quest.doors.count == 0,
		&batch->doorless) &&
	    !rejects(options->unique &&
		    !mz_hash_set_add(&batch->walls, mz_hash_walls(maze), err),
		&batch->repeats);

	batch->kept += is_kept;
	batch->misses = is_kept ? 0 : batch->misses + 1;
	return err->status == MZ_OK;
}

bool
mz_batch_filled(const struct mz_batch *batch, struct mz_error *err)
{
	const struct mz_batch_options *options = batch->options;
	const bool by_tries = options->candidates > 0;

	if (batch->kept == wanted(options) || is_open_ended(options))
		return true;
	mz_fail(err, MZ_NO_MATCH,
	    "found %llu of %llu, and stopped after %llu %s",
	    (unsigned long long)batch->kept,
	    (unsigned long long)wanted(options),
	    (unsigned long long)(by_tries ? batch->tried : batch->misses),
	    by_tries ? "candidates" : "misses in a row (--max-misses)");
	if (batch->measured > 0)
		mz_putf(&err->message,
		    "; difficulty ran from %llu to %llu, and steps from %llu "
		    "to %llu",
		    (unsigned long long)batch->difficulty.min,
		    (unsigned long long)batch->difficulty.max,
		    (unsigned long long)batch->steps.min,
		    (unsigned long long)batch->steps.max);
	if (batch->measured > 0 && is_bounded(options->level))
		mz_putf(&err->message,
		    "; levels ran from %llu to %llu, and rise with the maze's "
		    "size",
		    (unsigned long long)batch->level.min,
		    (unsigned long long)batch->level.max);
	if (batch->doorless > 0)
		mz_putf(&err->message, "; %llu had no room for a door",
		    (unsigned long long)batch->doorless);
	if (batch->outside_split > 0)
		mz_putf(&err->message, "; %llu were outside the split",
		    (unsigned long long)batch->outside_split);
	if (batch->were_excluded > 0)
		mz_putf(&err->message, "; %llu were excluded",
		    (unsigned long long)batch->were_excluded);
	if (options->unique)
		mz_putf(&err->message, "; %llu were repeats",
		    (unsigned long long)batch->repeats);
	return false;
}

void
mz_batch_free(struct mz_batch *batch)
{
	mz_sink_free(&batch->last_seed);
	mz_free(batch->walls.slots);
	mz_free(batch->excluded.slots);
}
