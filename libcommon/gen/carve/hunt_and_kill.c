/* Hunt-and-kill: walk to random unvisited cells until stuck, and then hunt for
 * the first unvisited cell that touches the maze.
 *
 * The hunt's cursor only moves forwards. Inside a mask it may pass a cell that
 * does not touch the maze yet. A later walk that comes next to such a cell adds
 * it to `passed`, and the hunt takes those cells first. */
#include "gen/carve/carving.h"

struct hunt {
	/* A visit moves a cell's bit from `cells` to `visited`. */
	struct mz_grid_bits cells, visited;
	uint64_t cursor;       /* the index that the hunt has reached */
	struct mz_list passed; /* cells behind the cursor that touch the maze */
};

/* Lists those of a cell's unvisited neighbours that lie behind the cursor. */
static bool
note_passed(struct hunt *hunt, uint64_t at, unsigned dirs, struct mz_error *err)
{
	if (at + 2 * hunt->cells.step[MZ_NORTH] >= hunt->cursor)
		return true;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const uint64_t next = at + 2 * hunt->cells.step[dir];

		if ((dirs >> dir & 1) && next < hunt->cursor &&
		    !mz_list_push(&hunt->passed, next, err))
			return false;
	}
	return true;
}

static bool
walk(const struct mz_carving *job, struct hunt *hunt, uint64_t at,
    uint32_t *joined)
{
	const struct mz_grid_bits *cells = &hunt->cells;

	for (unsigned dir = MZ_NO_LAST_STEP;; at += 2 * cells->step[dir]) {
		const unsigned dirs = mz_dirs_to_cells(cells, at);

		mz_bit_clear(cells->words, at);
		mz_bit_set(hunt->visited.words, at);
		mz_carving_tick(job, ++*joined);
		if (dirs == 0)
			return true;
		if (!note_passed(hunt, at, dirs, job->err))
			return false;
		dir = mz_choose_step(job, dirs, dir);
		mz_bit_set(cells->words, at + cells->step[dir]);
		if (job->trace != NULL) {
			mz_record_shade(job, at, MZ_SHADE_FLOOR);
			mz_record_advance(job, at, dir, MZ_SHADE_FLOOR);
			mz_trace_step(job->trace);
		}
	}
}

/* Returns an unvisited cell that touches the maze. There must be one. Cells are
 * the odd bits of every other row. */
static uint64_t
hunt_next_cell(struct hunt *hunt)
{
	const uint64_t row = hunt->cells.step[MZ_SOUTH];

	while (hunt->passed.count > 0) {
		const uint64_t at = hunt->passed.items[--hunt->passed.count];

		if (mz_bit(hunt->cells.words, at))
			return at;
	}
	for (;;) {
		const uint64_t rest =
		    (hunt->cells.words[hunt->cursor / 64] & MZ_ODD_BITS) >>
		    hunt->cursor % 64;

		if (rest == 0) {
			hunt->cursor = (hunt->cursor | 63) + 1;
			hunt->cursor += hunt->cursor % row == 0 ? row : 0;
			continue;
		}
		hunt->cursor += mz_lowest_bit(rest);
		if (mz_dirs_to_cells(&hunt->visited, hunt->cursor) != 0)
			return hunt->cursor;
		hunt->cursor++;
	}
}

bool
mz_carve_hunt_and_kill(const struct mz_carving *job)
{
	struct hunt hunt = { .cells = mz_grid_bits_of(job->grid),
		.cursor = mz_first_cell(job->grid) };
	uint32_t joined = 0;
	bool ok;

	hunt.visited = hunt.cells;
	hunt.visited.words =
	    mz_alloc(job->grid->cap, sizeof(uint64_t), job->err);
	ok = hunt.visited.words != NULL &&
	    walk(job, &hunt, hunt.cursor, &joined);
	while (ok && joined < job->cells) {
		const uint64_t at = hunt_next_cell(&hunt);
		const unsigned dir = mz_choose_step(
		    job, mz_dirs_to_cells(&hunt.visited, at), MZ_NO_LAST_STEP);

		mz_open_passage(job, at + hunt.cells.step[dir]);
		ok = walk(job, &hunt, at, &joined);
	}
	mz_free(hunt.passed.items);
	mz_free(hunt.visited.words);
	return ok;
}
