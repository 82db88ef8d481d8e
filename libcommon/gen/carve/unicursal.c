/* A labyrinth: one path through every cell, from the top left to a bottom
 * corner.
 *
 * It begins as a random staircase between those corners, with the rest of the
 * cells in rings of four. Wherever two components run side by side, closing
 * those two passages and opening the two walls between them splices the
 * components into one. Doing so in a random order leaves a single path. */
#include "gen/carve/kruskal.h"

static void
open_towards(struct mz_grid *grid, struct mz_pos cell, unsigned dir)
{
	mz_grid_set(grid, mz_step(mz_cell_pos(cell.x, cell.y), dir));
}

static void
open_ring(struct mz_grid *grid, struct mz_pos top_left)
{
	const struct mz_pos post = { 2 * top_left.x + 2, 2 * top_left.y + 2 };

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		mz_grid_set(grid, mz_step(post, dir));
}

/* Fills 2 * rings.x + 1 columns and 2 * rings.y + 1 rows. A step of the
 * staircase is two cells long. A step down has a row of rings beside it, those
 * on its right a cell higher than those on its left. */
static void
lay_staircase(const struct mz_carving *job, struct mz_pos rings)
{
	for (struct mz_pos at = { 0, 0 }; !mz_pos_equals(at, rings);) {
		const uint32_t down = rings.y - at.y;
		const unsigned dir =
		    mz_random_below(job->random, rings.x - at.x + down) < down ?
		    MZ_SOUTH :
		    MZ_EAST;
		const struct mz_pos cell = { 2 * at.x, 2 * at.y };

		open_towards(job->grid, cell, dir);
		open_towards(job->grid, mz_step(cell, dir), dir);
		for (uint32_t x = 0; dir == MZ_SOUTH && x < rings.x; x++)
			open_ring(job->grid,
			    x < at.x ? (struct mz_pos){ 2 * x, cell.y + 1 } :
				       (struct mz_pos){ 2 * x + 1, cell.y });
		at = mz_step(at, dir);
	}
}

/* Extends the maze by one column or row, on the side `out` of the cell where
 * the path ends. Each passage along that edge becomes a detour through the new
 * cells, and the path grows by one cell. */
static void
lay_edge(struct mz_grid *grid, struct mz_pos end, unsigned out)
{
	const unsigned back = out == MZ_EAST ? MZ_NORTH : MZ_WEST;
	struct mz_pos cell = end;

	open_towards(grid, end, out);
	while ((back == MZ_NORTH ? cell.y : cell.x) > 0) {
		cell = mz_step(mz_step(cell, back), back);
		open_ring(grid, cell);
		mz_grid_clear(grid,
		    mz_step(mz_cell_pos(cell.x, cell.y), mz_opposite(back)));
	}
}

static void
splice(const struct mz_carving *job, struct mz_pos wall)
{
	const struct mz_pos post =
	    mz_step(wall, wall.x % 2 == 1 ? MZ_EAST : MZ_SOUTH);

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const struct mz_pos pos = mz_step(post, dir);
		const bool was_open = mz_grid_get(job->grid, pos);

		(was_open ? mz_grid_clear : mz_grid_set)(job->grid, pos);
		mz_trace_shade(job->trace, mz_node_at(pos),
		    was_open ? MZ_SHADE_ROCK : MZ_SHADE_FLOOR);
	}
	mz_trace_step(job->trace);
}

/* A post is a position where four cells meet. It can be spliced if passages run
 * along two opposite sides of it and no other. It is picked as one of the two
 * walls that this would open: the one north of it, or else the one west of it.
 * No two such posts share a passage. */
static uint64_t
pick_splices(const struct mz_components *components, uint32_t y, uint32_t word)
{
	const struct mz_grid *grid = components->job->grid;
	const uint64_t *row = mz_grid_row(grid, 2 * y + 1) + word;
	const uint64_t *posts = row + grid->stride;
	const uint64_t *below =
	    y + 1 < components->job->height ? posts + grid->stride : posts;

	/* Bit 2x of these is for the post to the south-east of cell x.
	 * Under the last row there is only wall, so no post is picked there. */
	const uint64_t north = row[0] >> 2 | row[1] << 62,
		       south = below[0] >> 2 | below[1] << 62;
	const uint64_t west = posts[0] >> 1,
		       east = posts[0] >> 3 | posts[1] << 61;
	const uint64_t splices =
	    MZ_EVEN_BITS & ~(north ^ south) & ~(east ^ west) & (north ^ east);

	return (splices & east) | (splices & north) << 1;
}

bool
mz_carve_unicursal(const struct mz_carving *job)
{
	const struct mz_pos rings = { (job->width - 1) / 2,
		(job->height - 1) / 2 };
	const struct mz_pos end = { 2 * rings.x, 2 * rings.y };
	const struct mz_grid rock = { 0 };

	lay_staircase(job, rings);
	if (job->width % 2 == 0)
		lay_edge(job->grid, end, MZ_EAST);
	if (mz_path_ends_on_left(job->width, job->height)) {
		open_towards(job->grid, mz_step(end, MZ_EAST), MZ_SOUTH);
		mz_row_fill(mz_grid_row(job->grid, 2 * job->height - 1), 1,
		    2 * job->width - 1);
	} else if (job->height % 2 == 0) {
		lay_edge(job->grid, end, MZ_SOUTH);
	}
	mz_record_changes(job, &rock);
	return mz_join_components(job, "joining", pick_splices, splice);
}
