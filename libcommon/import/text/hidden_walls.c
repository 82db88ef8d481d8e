/* Resolves the hidden sides of cells, by testing which ones the maze needs. */
#include "import/text/art.h"

#include "maze/reach.h"

static bool
refuse_hidden(struct mz_import *job, unsigned long long line)
{
	job->resembles = true;
	return mz_refuse(job->err,
	    "the mark on line %llu hides whether there is a wall: take the "
	    "marks out, and give --start and --goal",
	    line);
}

bool
mz_add_hidden_wall(struct mz_import *job, struct mz_hidden_walls *hidden,
    struct mz_pos side, unsigned long long line)
{
	if (hidden->count == MZ_MAX_HIDDEN)
		return refuse_hidden(job, line);
	hidden->sides[hidden->count++] = side;
	hidden->line = line;
	return true;
}

/* Whether a side, which is now a wall, would join two separate parts. A failure
 * is left in job->err. */
static bool
would_join(struct mz_import *job, struct mz_pos side)
{
	const struct mz_pos above = mz_step(side, MZ_NORTH),
			    below = mz_step(side, MZ_SOUTH);
	const struct mz_maze trial = { .grid = job->maze->grid,
		.start = mz_node_at(above) };
	struct mz_node_set reached = { 0 };
	const bool joins = mz_grid_get(&trial.grid, above) &&
	    mz_grid_get(&trial.grid, below) &&
	    mz_reachable(&trial, &reached, job->err) &&
	    !mz_node_set_has(&reached, mz_node_at(below));

	mz_node_set_free(&reached);
	return joins;
}

/* A tree has one edge fewer than it has nodes, so any more make a loop. */
static bool
has_loops(const struct mz_grid *grid)
{
	uint64_t links = 0;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		links += (unsigned)mz_grid_get(grid, mz_step(pos, MZ_EAST)) +
		    mz_grid_get(grid, mz_step(pos, MZ_SOUTH));
	return links >= mz_grid_count(grid);
}

bool
mz_resolve_hidden(struct mz_import *job, const struct mz_hidden_walls *hidden)
{
	bool is_needed[MZ_MAX_HIDDEN];
	size_t opened = 0;

	for (size_t i = 0; i < hidden->count; i++)
		is_needed[i] = would_join(job, hidden->sides[i]);
	for (size_t i = 0; i < hidden->count; i++) {
		if (!is_needed[i])
			continue;
		if (!would_join(job, hidden->sides[i]))
			return refuse_hidden(job, hidden->line);
		mz_grid_set(&job->maze->grid, hidden->sides[i]);
		opened++;
	}
	if (opened < hidden->count && has_loops(&job->maze->grid))
		job->warning = "a marker hides a side of its cell, which is "
			       "taken for a wall";
	return job->err->status == MZ_OK;
}
