/* Checks the route in a maze that was read from the picture as a drawing. */
#include "maze/walk.h"
#include "photograph.h"

/* Returns the position at a point of the page, or else the nearest. */
static struct mz_pos
position_at(const struct page *page, struct mz_point at)
{
	const struct mz_grid *grid = &page->maze->grid;
	struct mz_pos pos = { 0, 0 };

	while (pos.x + 1 < grid->width && box_of(page, pos).max.x < at.x)
		pos.x++;
	while (pos.y + 1 < grid->height && box_of(page, pos).max.y < at.y)
		pos.y++;
	return pos;
}

static bool
are_joined(const struct mz_grid *grid, struct mz_pos a, struct mz_pos b)
{
	const int across = abs((int)a.x - (int)b.x);
	const int down = abs((int)a.y - (int)b.y);

	if (across <= 1 && down <= 1)
		return true;
	return across + down == 2 &&
	    mz_grid_get(
		grid, (struct mz_pos){ (a.x + b.x) / 2, (a.y + b.y) / 2 });
}

static bool
has_ends(const struct mz_maze *maze, struct mz_pos first, struct mz_pos last)
{
	return are_joined(&maze->grid, first, mz_pos_of(maze->start)) &&
	    are_joined(&maze->grid, last, mz_pos_of(maze->goals.items[0]));
}

bool
route_holds(const struct page *page, const struct mz_maze *answer)
{
	const struct mz_maze *maze = page->maze;
	const struct camera camera = aim_camera(page);
	const int reduction =
	    (camera.width + answer->grid.width - 1) / answer->grid.width;
	struct mz_walk walk = mz_walk_from_start(answer, &answer->route);
	struct mz_pos first = { 0, 0 }, last = { 0, 0 };
	bool has_begun = false;

	while (mz_walk_step(&walk)) {
		const struct mz_pos pixel = mz_pos_of(walk.node);
		const struct mz_pos pos = position_at(page,
		    on_page(page, &camera,
			(struct mz_point){ (pixel.x + 0.5) * reduction,
			    (pixel.y + 0.5) * reduction }));

		if (!mz_grid_get(&maze->grid, pos))
			continue;
		if (!has_begun)
			first = pos;
		else if (!are_joined(&maze->grid, last, pos))
			return false;
		has_begun = true;
		last = pos;
	}
	return has_ends(maze, first, last) ||
	    (choices[TWINS] != 0 && has_ends(maze, last, first));
}
