#include "maze/picture_map.h"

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

static double
along(const double *edges, uint32_t count, double at)
{
	const uint32_t index = at < 1 ? 0 : (uint32_t)MZ_MIN(at, count - 1);

	return edges[index] + (at - index) * (edges[index + 1] - edges[index]);
}

struct mz_xy
mz_picture_point(const struct mz_picture_map *map, struct mz_xy in_positions)
{
	return mz_warp_point(&map->warp,
	    (struct mz_xy){
		along(map->column_edges, map->columns, in_positions.x),
		along(map->row_edges, map->rows, in_positions.y) });
}

void
mz_picture_map_free(struct mz_picture_map *map)
{
	mz_free(map->column_edges);
	mz_free(map->row_edges);
	*map = (struct mz_picture_map){ 0 };
}
