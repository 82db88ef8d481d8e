/* The depth-first backtracker: walk to a random new cell, and step back when
 * there is none. carve_simply() is the whole algorithm. The rest makes the
 * same draws and the same maze faster, once it is large. */
#include "gen/carver.h"

/* Below this many cells, setting up costs more than it saves. */
#define LARGE 2500U

#define BATCH MZ_RANDOM_BATCH
#define NO_CHOICE MZ_DIRS
#define REJECTED 3U

static void
carve_simply(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	uint64_t at = mz_first_cell(job->grid);
	uint8_t trail[LARGE] = { 0 };
	size_t depth = 0;

	for (uint32_t joined = 1; joined < job->cells; joined++) {
		unsigned dirs, dir;

		mz_bit_clear(cells.words, at);
		while ((dirs = mz_cells_near(&cells, at)) == 0 && depth > 0)
			at -= 2 * cells.step[trail[--depth]];
		dir = mz_choose_dir(job->random, dirs);
		trail[depth++] = (uint8_t)dir;
		mz_bit_set(cells.words, at + cells.step[dir]);
		at += 2 * cells.step[dir];
	}
}

struct walk {
	/* A cell has at most three new neighbours, so a choice looks at only
	 * the top two bits of a draw. `ahead` has those bits of four draws from
	 * each place in the batch; past its end they are ones that are always
	 * rejected. `choice` has, for four draws and a set of neighbours, the
	 * draws used times 8 plus the direction. That replaces the rejection
	 * loop. */
	uint8_t choice[256][16], ahead[BATCH];
	size_t used;

	/* The cells still to be visited, a bit each, but a byte apart: the maze
	 * is cut into eight bands of rows, and a band has one bit of every
	 * byte. Four neighbours are then four plain loads under one mask. A
	 * spare row lies above and below, and a zero byte after each row. */
	uint8_t *map, *cell;
	size_t pitch, size; /* of a row, and of a band */
	unsigned band;
	ptrdiff_t step[MZ_DIRS];

	uint8_t *trail,
	    *top; /* the direction of each step from the first cell */
	size_t trail_cap;

	/* The same cell in the grid. Passages are opened a batch at a time, so
	 * that the walk does not wait while their rows are fetched. */
	uint64_t at, grid_step[MZ_DIRS], passages[BATCH], *last;
};

static uint8_t
choice_for(unsigned draws, unsigned dirs)
{
	const unsigned count = mz_popcount(dirs);

	for (unsigned used = 1; used <= 4; used++, draws >>= 2) {
		unsigned skip = (draws & 3) >> (count == 1);

		if (skip < MZ_MIN(count, REJECTED))
			return (uint8_t)(used * 8 + mz_nth_dir(dirs, skip));
	}
	return 4 * 8 + NO_CHOICE;
}

static void
look_ahead(struct walk *walk, struct mz_random *random)
{
	uint8_t top[BATCH + 3];

	if (random->used == BATCH)
		mz_random_refill(random);
	walk->used = random->used;
	memset(top + BATCH, REJECTED, 3);
	for (size_t i = 0; i < BATCH; i++)
		top[i] = (uint8_t)(random->batch[i] >> 30);
	for (size_t i = 0; i < BATCH; i++)
		walk->ahead[i] = (uint8_t)(top[i] + top[i + 1] * 4 +
		    top[i + 2] * 16 + top[i + 3] * 64);
}

static bool
begin_walk(struct walk *walk, const struct mz_carving *job)
{
	const uint32_t rows = (job->height + 7) / 8;
	const size_t pitch = walk->pitch = job->width + 1;
	struct mz_pos first = { 0, 0 };

	walk->size = pitch * rows;
	walk->map = mz_alloc(walk->size + 2 * pitch, 1, job->err);
	if (walk->map == NULL)
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		uint8_t *row = walk->map + (y % rows + 1) * pitch;
		const unsigned bit = 1U << y / rows;

		if (job->cells == job->width * job->height)
			memset(row, (int)(*row | bit), job->width);
		else
			for (uint32_t x = 0; x < job->width; x++)
				row[x] |= (uint8_t)(bit *
				    mz_grid_get(job->grid, mz_cell_pos(x, y)));
	}
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		walk->step[dir] = (dir == MZ_EAST || dir == MZ_SOUTH ? 1 : -1) *
		    (dir % 2 == 0 ? (ptrdiff_t)pitch : 1);
		walk->grid_step[dir] = mz_grid_offset(job->grid, dir);
	}
	for (unsigned i = 0; i < sizeof walk->choice; i++)
		walk->choice[i / 16][i % 16] = choice_for(i / 16, i % 16);
	mz_grid_seek(job->grid, &first);
	walk->at = mz_grid_index(job->grid, first);
	walk->band = first.y / 2 / rows;
	walk->cell = walk->map + (first.y / 2 % rows + 1) * pitch + first.x / 2;
	return true;
}

/* For a cell in or past a band's first or last row: moves it into its band, and
 * copies its neighbour in the next band to the spare row. */
static void
cross_bands(struct walk *walk)
{
	const size_t pitch = walk->pitch, size = walk->size;
	const uint8_t *first = walk->map + pitch;

	if (walk->cell < first) {
		walk->cell += size;
		walk->band--;
	} else if (walk->cell >= first + size) {
		walk->cell -= size;
		walk->band++;
	}
	if (walk->cell < first + pitch)
		*(walk->cell - pitch) =
		    (uint8_t)(walk->cell[size - pitch] << 1);
	if (walk->cell >= first + size - pitch)
		walk->cell[pitch] = *(walk->cell + pitch - size) >> 1;
}

/* Walks until the batch is spent or a band's edge is reached. It calls nothing,
 * so that all it needs stays in registers. False when the maze is done. */
static bool
stride(struct walk *walk)
{
	const size_t pitch = walk->pitch;
	const size_t inner_size = walk->size - MZ_MIN(walk->size, 2 * pitch);
	const uint8_t *const inner = walk->map + 2 * pitch;
	const unsigned band = walk->band, bit = 1U << band;
	uint8_t *cell = walk->cell, *top = walk->top;
	uint64_t at = walk->at, *last = walk->last;
	size_t used = walk->used;

	do {
		const unsigned dirs = (*(cell - pitch) & bit) +
		    (cell[1] & bit) * 2 +
		    ((cell[pitch] & bit) + (cell[-1] & bit) * 2) * 4;
		size_t entry, dir;

		*cell &= (uint8_t)~bit;
		if (dirs == 0) {
			if ((dir = *--top) == NO_CHOICE)
				break;
			cell -= walk->step[dir];
			at -= 2 * walk->grid_step[dir];
			continue;
		}
		entry = walk->choice[walk->ahead[used]][dirs >> band];
		used += entry / 8;
		if ((dir = entry % 8) != NO_CHOICE) {
			*last++ = at + walk->grid_step[dir];
			at += 2 * walk->grid_step[dir];
			cell += walk->step[dir];
			*top++ = (uint8_t)dir;
		}
		if (used >= BATCH)
			break;
	} while ((size_t)(cell - inner) < inner_size);
	walk->cell = cell;
	walk->top = top;
	walk->at = at;
	walk->last = last;
	walk->used = used;
	return top > walk->trail;
}

/* Makes sure of room for a batch of steps. The first entry marks the bottom. */
static bool
lengthen_trail(struct walk *walk, struct mz_error *err)
{
	size_t depth =
	    walk->trail != NULL ? (size_t)(walk->top - walk->trail) : 1;
	uint8_t *trail =
	    mz_grow(walk->trail, &walk->trail_cap, depth + BATCH, 1, err);

	if (trail == NULL)
		return false;
	trail[0] = NO_CHOICE;
	walk->trail = trail;
	walk->top = trail + depth;
	return true;
}

static void
carve_quickly(const struct mz_carving *job, struct walk *walk)
{
	uint64_t *const words = job->grid->words, joined = 1;

	for (uint32_t round = 1;
	     joined < job->cells && lengthen_trail(walk, job->err); round++) {
		look_ahead(walk, job->random);
		walk->last = walk->passages;
		do
			cross_bands(walk);
		while (stride(walk) && walk->used < BATCH);
		job->random->used = MZ_MIN(walk->used, BATCH);
		for (const uint64_t *at = walk->passages, *end = walk->last;
		     at < end; at++)
			mz_bit_set(words, *at);
		joined += (uint64_t)(walk->last - walk->passages);
		if (round % 256 == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
}

bool
mz_carve_backtracker(const struct mz_carving *job)
{
	struct walk *walk;

	if (job->cells < LARGE) {
		carve_simply(job);
		return true;
	}
	walk = mz_alloc(1, sizeof *walk, job->err);
	if (walk == NULL)
		return false;
	if (begin_walk(walk, job))
		carve_quickly(job, walk);
	mz_free(walk->trail);
	mz_free(walk->map);
	mz_free(walk);
	return job->err->status == MZ_OK;
}
