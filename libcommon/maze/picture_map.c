#include "maze/picture_map.h"

#include "base/number.h"

/* This is Heckbert's solution for the unit square, scaled to the rectangle. */
struct mz_warp
mz_warp_to_corners(struct mz_point size, const struct mz_point corners[4])
{
	const struct mz_point a = corners[0], b = corners[1], c = corners[2],
			      d = corners[3];
	const struct mz_point skew = { a.x - b.x + c.x - d.x,
		a.y - b.y + c.y - d.y };
	const struct mz_point right = { b.x - c.x, b.y - c.y },
			      bottom = { d.x - c.x, d.y - c.y };
	const double area = right.x * bottom.y - bottom.x * right.y;
	const double g = (skew.x * bottom.y - bottom.x * skew.y) / area;
	const double h = (right.x * skew.y - skew.x * right.y) / area;

	return (struct mz_warp){ { (b.x - a.x + g * b.x) / size.x,
	    (d.x - a.x + h * d.x) / size.y, a.x, (b.y - a.y + g * b.y) / size.x,
	    (d.y - a.y + h * d.y) / size.y, a.y, g / size.x, h / size.y, 1 } };
}

/* Scaling the matrix does not change the transform, so the adjugate can stand
 * for the inverse. */
struct mz_warp
mz_warp_inverse(const struct mz_warp *warp)
{
	const double *m = warp->m;
	struct mz_warp inverse;

	for (unsigned i = 0; i < 9; i++) {
		const unsigned row = i % 3, column = i / 3;
		const unsigned r1 = (row + 1) % 3 * 3, r2 = (row + 2) % 3 * 3;
		const unsigned c1 = (column + 1) % 3, c2 = (column + 2) % 3;

		inverse.m[i] =
		    m[r1 + c1] * m[r2 + c2] - m[r1 + c2] * m[r2 + c1];
	}
	return inverse;
}

bool
mz_picture_map_init(struct mz_picture_map *map, uint32_t columns, uint32_t rows,
    struct mz_error *err)
{
	mz_picture_map_free(map);
	*map =
	    (struct mz_picture_map){ .warp = { { 1, 0, 0, 0, 1, 0, 0, 0, 1 } },
		    .columns = columns,
		    .rows = rows };
	map->column_edges =
	    mz_alloc((uint64_t)columns + 1, sizeof(double), err);
	map->row_edges = mz_alloc((uint64_t)rows + 1, sizeof(double), err);
	return map->column_edges != NULL && map->row_edges != NULL;
}

/* Takes a coordinate in positions to the plane of the edges. */
static double
interpolate(const double *edges, uint32_t count, double at)
{
	const uint32_t index = at < 1 ? 0 : (uint32_t)MZ_MIN(at, count - 1);

	return edges[index] + (at - index) * (edges[index + 1] - edges[index]);
}

struct mz_point
mz_picture_point(const struct mz_picture_map *map, struct mz_point in_positions)
{
	return mz_warp_point(&map->warp,
	    (struct mz_point){
		interpolate(map->column_edges, map->columns, in_positions.x),
		interpolate(map->row_edges, map->rows, in_positions.y) });
}

bool
mz_picture_map_squares(struct mz_picture_map *map, const struct mz_grid *grid,
    double side, struct mz_error *err)
{
	if (!mz_picture_map_init(map, grid->width, grid->height, err))
		return false;
	for (uint32_t x = 0; x <= grid->width; x++)
		map->column_edges[x] = x * side;
	for (uint32_t y = 0; y <= grid->height; y++)
		map->row_edges[y] = y * side;
	return true;
}

/* Returns the column or row that a coordinate falls in, clamped to the grid. */
static uint32_t
interval_at(const double *edges, uint32_t count, double at)
{
	uint32_t index = 0;

	while (index + 1 < count && edges[index + 1] <= at)
		index++;
	return index;
}

/* Replaces *best with any open position in the 5 by 5 block about `around` that
 * is nearer to a point of the image. */
static void
refine_nearest(const struct mz_picture_map *map, const struct mz_grid *grid,
    struct mz_pos around, struct mz_point point, struct mz_pos *best)
{
	for (uint32_t i = 0; i < 25; i++) {
		const struct mz_pos pos = { around.x + i % 5 - 2,
			around.y + i / 5 - 2 };

		if (mz_grid_get(grid, pos) &&
		    mz_span(mz_picture_middle(map, pos), point) <
			mz_span(mz_picture_middle(map, *best), point))
			*best = pos;
	}
}

bool
mz_picture_find_open(const struct mz_picture_map *map,
    const struct mz_grid *grid, struct mz_point point, struct mz_pos *found)
{
	const struct mz_warp back = mz_warp_inverse(&map->warp);
	const struct mz_point at = mz_warp_point(&back, point);
	const struct mz_pos under = {
		interval_at(map->column_edges, map->columns, at.x),
		interval_at(map->row_edges, map->rows, at.y),
	};
	const bool inside = at.x >= map->column_edges[0] &&
	    at.x < map->column_edges[map->columns] &&
	    at.y >= map->row_edges[0] && at.y < map->row_edges[map->rows];

	*found = under;
	if (inside && mz_grid_get(grid, under))
		return true;
	*found = mz_grid_nearest(grid, under);
	refine_nearest(map, grid, under, point, found);
	return mz_grid_get(grid, *found) &&
	    mz_span(mz_picture_middle(map, *found), point) <= map->reach;
}

void
mz_picture_map_free(struct mz_picture_map *map)
{
	mz_free(map->column_edges);
	mz_free(map->row_edges);
	*map = (struct mz_picture_map){ 0 };
}
