/* Closes the floor that lies outside a maze's outer wall, which would be a way
 * round it. Positions keep their places, since markers may stand out there. */
#include "import/text/legend_steps.h"
#include "maze/chosen_ends.h"

/* An end in the margin is at most this far to the side of its gap. Farther off
 * it stands in open ground, and the outer wall is only that of a room. */
#define MAX_ASIDE 2U

struct margin {
	struct mz_grid *grid;
	struct mz_box box;
	struct mz_grid kept; /* the ways from ends outside, and their gaps */
};

static struct mz_box
box_of_walls(const struct mz_grid *grid)
{
	struct mz_box box = { grid->width, grid->height, 0, 0 };

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		uint32_t end = grid->width;

		for (pos.x = 0; mz_grid_get(grid, pos);)
			pos.x++;
		if (pos.x == grid->width)
			continue;
		while (mz_grid_get(grid, (struct mz_pos){ end - 1, pos.y }))
			end--;
		box = mz_box_union(
		    box, (struct mz_box){ pos.x, pos.y, end, pos.y + 1 });
	}
	return box;
}

static bool
is_in(struct mz_box box, struct mz_pos pos)
{
	return mz_pos_equals(mz_nearest_in_box(box, pos), pos);
}

/* An outer wall has its corners, few gaps, and some wall inside. */
static bool
is_outer_wall(const struct mz_grid *grid, struct mz_box box)
{
	struct mz_pos pos = { box.left, box.bottom - 1 };
	uint64_t length = 0, gaps = 0;

	if (box.right < box.left + MZ_SMALL_SIDE ||
	    box.bottom < box.top + MZ_SMALL_SIDE)
		return false;

	/* Walk round it clockwise, from corner to corner. */
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		if (mz_grid_get(grid, pos))
			return false;
		for (; is_in(box, mz_step(pos, dir)); length++) {
			gaps += mz_grid_get(grid, pos);
			pos = mz_step(pos, dir);
		}
	}
	return gaps <= mz_gap_allowance(length) &&
	    (uint64_t)grid->width * grid->height - mz_grid_count(grid) >
	    length - gaps;
}

static void
keep_line(struct margin *margin, struct mz_pos from, struct mz_pos to)
{
	for (uint32_t y = MZ_MIN(from.y, to.y); y <= MZ_MAX(from.y, to.y); y++)
		for (uint32_t x = MZ_MIN(from.x, to.x);
		     x <= MZ_MAX(from.x, to.x); x++)
			mz_grid_set(&margin->kept, (struct mz_pos){ x, y });
}

/* Keeps a way from an end in the margin to its gap. Returns false if there is
 * no gap near. */
static bool
link_end(struct margin *margin, struct mz_pos end)
{
	const struct mz_pos near = mz_nearest_in_box(margin->box, end);
	const bool is_on_row = near.y != end.y;

	if (is_in(margin->box, end) || !mz_grid_has(margin->grid, end))
		return true;
	for (uint32_t i = 1; i <= 2 * MAX_ASIDE + 1; i++) {
		const uint32_t aside = i % 2 == 0 ? i / 2 : 0 - i / 2;
		const struct mz_pos gap = { near.x + (is_on_row ? aside : 0),
			near.y + (is_on_row ? 0 : aside) };
		const struct mz_pos bend = { is_on_row ? gap.x : end.x,
			is_on_row ? end.y : gap.y };

		if (is_in(margin->box, gap) && mz_grid_get(margin->grid, gap)) {
			keep_line(margin, end, bend);
			keep_line(margin, bend, gap);
			return true;
		}
	}
	return false;
}

static bool
link_ends(struct margin *margin, const struct mz_legend *legend)
{
	const struct mz_symbol_list *marks = &legend->maze.symbols;
	const struct mz_chosen_ends *chosen = legend->job->options->ends;
	struct mz_pos stated[2];

	for (size_t i = 0; i < marks->count; i++)
		if (!link_end(margin, mz_pos_of(marks->items[i].node)))
			return false;
	for (size_t i = 0;
	     chosen != NULL && i < chosen->has_start + chosen->goal_count; i++)
		if (mz_chosen_place(chosen, i).kind == MZ_EXACT &&
		    !link_end(margin, mz_chosen_place(chosen, i).pos))
			return false;
	return mz_find_stated_ends(&legend->job->heading, margin->grid,
		   stated) != MZ_STATED_ENDS_FIT ||
	    (link_end(margin, stated[0]) && link_end(margin, stated[1]));
}

/* A gap with no end outside it is led straight to the edge of the grid, so that
 * it is still found as a gap. */
static void
close_outside(struct margin *margin)
{
	struct mz_grid *grid = margin->grid;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++) {
		const struct mz_pos near = mz_nearest_in_box(margin->box, pos);

		if (!mz_grid_get(&margin->kept, pos) &&
		    (!mz_grid_get(grid, near) ||
			mz_grid_get(&margin->kept, near)))
			mz_grid_clear(grid, pos);
	}
}

bool
mz_close_margin(struct mz_legend *legend)
{
	struct mz_grid *grid = &legend->maze.grid;
	struct margin margin = { .grid = grid, .box = box_of_walls(grid) };
	struct mz_error *err = legend->job->err;

	legend->box = (struct mz_box){ 0, 0, grid->width, grid->height };
	if (mz_box_edges(margin.box, grid->width, grid->height) == MZ_DIRS ||
	    !is_outer_wall(grid, margin.box))
		return true;
	if (mz_grid_init(&margin.kept, grid->width, grid->height, err) &&
	    link_ends(&margin, legend)) {
		close_outside(&margin);
		legend->box = margin.box;
	}
	mz_grid_free(&margin.kept);
	return err->status == MZ_OK;
}
