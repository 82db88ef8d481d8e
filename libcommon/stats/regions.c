#include "stats/regions.h"

#include "maze/moves.h"
#include "stats/effort.h"

struct survey {
	const struct mz_maze *maze;
	bool is_lattice;
	struct mz_node_set seen;
	struct mz_list waiting;
	uint64_t regions, nodes, cells, open_sides;

	/* Floor where a post would stand makes loops of positions, and none of
	 * cells. */
	uint64_t loops_at_posts;
};

static void
count_node(struct survey *survey, uint64_t node, unsigned open_sides)
{
	const struct mz_pos pos = mz_pos_of(node);

	survey->nodes++;
	survey->open_sides += open_sides;
	survey->cells += !survey->is_lattice || mz_is_cell(pos);
	if (survey->is_lattice && pos.x % 2 == 0 && pos.y % 2 == 0 &&
	    open_sides > 0)
		survey->loops_at_posts += open_sides - 1;
}

static bool
count_region(struct survey *survey, uint64_t first, struct mz_error *err)
{
	struct mz_list *waiting = &survey->waiting;

	survey->regions++;
	mz_node_set_add(&survey->seen, first);
	if (!mz_list_push(waiting, first, err))
		return false;
	while (waiting->count > 0) {
		const uint64_t node = waiting->items[--waiting->count];
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(survey->maze, node, moves);

		count_node(survey, node, count);
		for (unsigned i = 0; i < count; i++) {
			if (mz_node_set_has(&survey->seen, moves[i].to))
				continue;
			mz_node_set_add(&survey->seen, moves[i].to);
			if (!mz_list_push(waiting, moves[i].to, err))
				return false;
		}
	}
	return true;
}

bool
mz_survey_regions(const struct mz_maze *maze, struct mz_regions *regions,
    struct mz_error *err)
{
	struct survey survey = { .maze = maze,
		.is_lattice = mz_counts_in_cells(maze) };
	bool ok = mz_node_set_init(&survey.seen, maze, err);
	uint64_t reached, loops;

	if (ok && maze->has_start && mz_is_open(maze, maze->start))
		ok = count_region(&survey, maze->start, err);
	reached = survey.cells;
	for (struct mz_pos pos = { 0, 0 };
	     ok && mz_grid_seek(&maze->grid, &pos); pos.x++)
		if (!mz_node_set_has(&survey.seen, mz_node_at(pos)))
			ok = count_region(&survey, mz_node_at(pos), err);
	loops = survey.open_sides / 2 + survey.regions - survey.nodes;
	regions->loops = loops - MZ_MIN(loops, survey.loops_at_posts);
	regions->unreachable = maze->has_start ? survey.cells - reached : 0;
	mz_node_set_free(&survey.seen);
	mz_free(survey.waiting.items);
	return ok;
}
