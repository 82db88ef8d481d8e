/* The growing forest: backtrackers set out from scattered cells, and take
 * turns until no cell is left. Their trees are then joined as
 * Kruskal's algorithm would join them. */
#include "gen/carve/depth_first.h"
#include "gen/pieces.h"
#include "gen/watch.h"

static bool
choose_roots(const struct mz_carving *job, struct mz_list *roots)
{
	uint64_t *chosen = mz_random_sample(
	    job->random, job->cells, mz_forest_size(job->cells), job->err);
	struct mz_pos pos = { 0, 0 };
	bool ok = chosen != NULL;

	for (uint32_t rank = 0; ok && mz_grid_seek(job->grid, &pos); pos.x++)
		if (mz_bit(chosen, rank++))
			ok = mz_list_push(
			    roots, mz_grid_index(job->grid, pos), job->err);
	mz_free(chosen);
	return ok;
}

static bool
join_trees(const struct mz_carving *job)
{
	struct mz_pieces pieces;
	const bool ok =
	    mz_pieces_init(&pieces, job) && mz_list_partings(&pieces);

	for (uint32_t wall; ok && mz_merge_next(&pieces, &wall);)
		mz_open_wall(job, mz_wall_pos(wall, job->width));
	mz_pieces_free(&pieces);
	return ok;
}

bool
mz_carve_growing_forest(const struct mz_carving *job)
{
	struct mz_list roots = { 0 };
	struct mz_grid cells = { 0 };
	const bool ok = mz_grid_copy(&cells, job->grid, job->err) &&
	    choose_roots(job, &roots) &&
	    mz_walk_depth_first(job, roots.items, roots.count);

	if (ok)
		mz_grid_add(job->grid, &cells);
	mz_grid_free(&cells);
	mz_free(roots.items);
	return ok && join_trees(job);
}
