#include "maze/picture_map.h"

/* A mesh is nearly affine, so Newton's method has converged after these. */
#define NEWTON_STEPS 6U

/* Returns the interval, of `count` from 0 on, that a coordinate is nearest. */
static uint32_t
clamp_index(double at, uint32_t count)
{
	return at >= 1 ? (uint32_t)MZ_MIN(at, count - 1) : 0;
}

struct mz_point
mz_mesh_point(const struct mz_mesh *mesh, struct mz_point at)
{
	const uint32_t x = clamp_index(at.x, mesh->columns - 1),
		       y = clamp_index(at.y, mesh->rows - 1);
	const struct mz_point *upper, *lower;

	if (mesh->points == NULL)
		return at;
	upper = mesh->points + (size_t)y * mesh->columns + x;
	lower = upper + mesh->columns;
	return mz_towards(mz_towards(upper[0], upper[1], at.x - x),
	    mz_towards(lower[0], lower[1], at.x - x), at.y - y);
}

/* The inverse of mz_mesh_point(). Beyond the mesh it is approximate. */
static struct mz_point
mesh_coordinates(const struct mz_mesh *mesh, struct mz_point point)
{
	struct mz_point at = { mesh->columns / 2.0, mesh->rows / 2.0 };

	if (mesh->points == NULL)
		return point;
	for (unsigned step = 0; step < NEWTON_STEPS; step++) {
		const struct mz_point from = { clamp_index(at.x, mesh->columns),
			clamp_index(at.y, mesh->rows) };
		const struct mz_point here = mz_mesh_point(mesh, from);
		const struct mz_point right =
		    mz_along(mz_mesh_point(
				 mesh, (struct mz_point){ from.x + 1, from.y }),
			here, -1);
		const struct mz_point down =
		    mz_along(mz_mesh_point(
				 mesh, (struct mz_point){ from.x, from.y + 1 }),
			here, -1);
		const struct mz_point off = mz_along(point, here, -1);
		const double area = right.x * down.y - right.y * down.x;

		at.x = from.x + (off.x * down.y - off.y * down.x) / area;
		at.y = from.y + (right.x * off.y - right.y * off.x) / area;
	}
	return at;
}

bool
mz_picture_map_init(struct mz_picture_map *map, uint32_t columns, uint32_t rows,
    struct mz_error *err)
{
	mz_picture_map_free(map);
	map->columns = columns;
	map->rows = rows;
	map->column_edges =
	    mz_alloc((uint64_t)columns + 1, sizeof(double), err);
	map->row_edges = mz_alloc((uint64_t)rows + 1, sizeof(double), err);
	return map->column_edges != NULL && map->row_edges != NULL;
}

/* Takes a coordinate in positions to one of the mesh. */
static double
interpolate(const double *edges, uint32_t count, double at)
{
	const uint32_t index = clamp_index(at, count);

	return edges[index] + (at - index) * (edges[index + 1] - edges[index]);
}

struct mz_point
mz_picture_point(const struct mz_picture_map *map, struct mz_point in_positions)
{
	return mz_mesh_point(&map->mesh,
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

void
mz_picture_map_enlarge(struct mz_picture_map *map, double times)
{
	const struct mz_mesh *mesh = &map->mesh;
	const struct mz_point origin = { 0, 0 };

	for (size_t i = 0; i < (size_t)mesh->columns * mesh->rows; i++)
		mesh->points[i] = mz_along(origin, mesh->points[i], times);
	for (uint32_t x = 0; mesh->points == NULL && x <= map->columns; x++)
		map->column_edges[x] *= times;
	for (uint32_t y = 0; mesh->points == NULL && y <= map->rows; y++)
		map->row_edges[y] *= times;
	map->doubt = mz_along(origin, map->doubt, times);
	map->reach *= times;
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

bool
mz_picture_position(const struct mz_picture_map *map, struct mz_point point,
    struct mz_pos *found)
{
	const struct mz_point at = mesh_coordinates(&map->mesh, point);

	found->x = interval_at(map->column_edges, map->columns, at.x);
	found->y = interval_at(map->row_edges, map->rows, at.y);
	return at.x >= map->column_edges[0] &&
	    at.x < map->column_edges[map->columns] &&
	    at.y >= map->row_edges[0] && at.y < map->row_edges[map->rows];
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
	struct mz_pos under;
	const bool inside = mz_picture_position(map, point, &under);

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
	mz_free(map->mesh.points);
	mz_free(map->column_edges);
	mz_free(map->row_edges);
	*map = (struct mz_picture_map){ 0 };
}
