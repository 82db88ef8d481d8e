/* Picks and draws the one wall that is unlike the others. */
#include "maze/ends.h"
#include "photograph.h"

const uint32_t tints[TINTS] = { BLUE, RED, GREEN };

static size_t
index_of(const struct mz_grid *grid, struct mz_pos pos)
{
	return (size_t)pos.y * grid->width + pos.x;
}

/* Counts the positions on the way from a node to each position, with zero for
 * those out of reach. The caller frees the counts. */
static size_t *
measure_from(const struct mz_grid *grid, uint64_t node)
{
	const size_t size = (size_t)grid->width * grid->height;
	size_t *counts = allocate(size, sizeof *counts);
	struct mz_pos *queue = allocate(size, sizeof *queue);
	size_t length = 1;

	queue[0] = mz_pos_of(node);
	counts[index_of(grid, queue[0])] = 1;
	for (size_t head = 0; head < length; head++)
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			const struct mz_pos next = mz_step(queue[head], dir);

			if (!mz_grid_get(grid, next) ||
			    counts[index_of(grid, next)] != 0)
				continue;
			counts[index_of(grid, next)] =
			    counts[index_of(grid, queue[head])] + 1;
			queue[length++] = next;
		}
	free(queue);
	return counts;
}

/* Rates a position as the odd wall: 0 if it will not do, 2 if the route would
 * be shorter without it, and otherwise 1. */
static int
rate(const struct mz_maze *maze, struct mz_pos pos, const size_t *from_start,
    const size_t *from_goal)
{
	const struct mz_grid *grid = &maze->grid;
	const unsigned across = pos.x % 2 == 0 ? MZ_EAST : MZ_SOUTH;
	const struct mz_pos one = mz_step(pos, across);
	const struct mz_pos other = mz_step(pos, mz_opposite(across));
	const size_t a = index_of(grid, one), b = index_of(grid, other);
	size_t through;

	if ((pos.x + pos.y) % 2 == 0 || mz_grid_get(grid, pos) ||
	    !mz_grid_get(grid, one) || !mz_grid_get(grid, other))
		return 0;
	/* A bow would run into the mark on an end. */
	if (choices[BOWED] != 0 &&
	    (from_start[a] == 1 || from_start[b] == 1 || from_goal[a] == 1 ||
		from_goal[b] == 1))
		return 0;
	if (from_start[a] == 0 || from_start[b] == 0)
		return 1;
	through = 1 +
	    MZ_MIN(from_start[a] + from_goal[b], from_start[b] + from_goal[a]);
	return through < from_goal[index_of(grid, mz_pos_of(maze->start))] ? 2 :
									     1;
}

struct mz_pos
pick_odd_wall(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos odd = { grid->width, grid->height };
	size_t *from_start, *from_goal;
	double best = 1;

	if (choices[GREY] == 0 && choices[TINT] == 0 && choices[DASHED] == 0 &&
	    choices[BOWED] == 0)
		return odd;
	if (!mz_maze_has_ends(maze))
		die("an odd wall needs a maze with a start and a goal");
	from_start = measure_from(grid, maze->start);
	from_goal = measure_from(grid, maze->goals.items[0]);
	for (uint32_t y = 1; y + 1 < grid->height; y++)
		for (uint32_t x = 1; x + 1 < grid->width; x++) {
			const struct mz_pos pos = { x, y };
			const double score =
			    rate(maze, pos, from_start, from_goal) +
			    extra_between(0, 1);

			if (score >= best) {
				best = score;
				odd = pos;
			}
		}
	free(from_start);
	free(from_goal);
	return odd;
}

static uint32_t
odd_color(const struct page *page)
{
	const uint32_t ink = choices[TINT] == 0 ?
	    page->colors.wall :
	    tints[(int)clamp(choices[TINT], 1, TINTS) - 1];

	return choices[GREY] == 0 ?
	    ink :
	    mix(page->colors.paper, ink, clamp(choices[GREY], 0, 1));
}

/* The wall is drawn in thin slices from post to post. */
void
draw_odd_wall(struct page *page, struct mz_pos pos)
{
	const struct mz_extent box = box_of(page, pos);
	const double length = page->cell - page->wall;
	const int slices = 1 + (int)(2 * DETAIL * length);
	const double slice = length / slices;
	const double bow =
	    choices[BOWED] * page->cell * (extra_between(0, 1) < 0.5 ? 1 : -1);
	const uint32_t color = odd_color(page);

	for (int i = 0; i < slices; i++) {
		const double share = (i + 0.5) / slices;
		const double slope = 4 * bow * (1 - 2 * share) / length;
		/* A sloping stroke needs longer slices to keep its width. */
		const double width = page->wall * (1 + 0.35 * slope * slope);
		const double off =
		    4 * bow * share * (1 - share) + (page->wall - width) / 2;
		const bool is_upright = pos.x % 2 == 0;
		const double x = box.min.x + (is_upright ? off : i * slice);
		const double y = box.min.y + (is_upright ? i * slice : off);

		if (choices[DASHED] == 0 || (int)(share * 10) % 3 != 0)
			fill_box(page, x, y, x + (is_upright ? width : slice),
			    y + (is_upright ? slice : width), color);
	}
}
