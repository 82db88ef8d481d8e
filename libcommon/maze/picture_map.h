/* maze/picture_map.h: where a maze lies in the picture that it was read from.
 * Points of an image are in pixels, and the middle of the top-left pixel is
 * 0.5, 0.5. */
#ifndef MZ_MAZE_PICTURE_MAP_H
#define MZ_MAZE_PICTURE_MAP_H

#include "base/bit_grid.h"
#include "base/point.h"

/* A lattice of points in an image, at least 2 by 2, in rows. It follows tilt,
 * perspective and the curve of a page. */
struct mz_mesh {
	uint32_t columns, rows;
	struct mz_point *points;
};

/* Interpolates between the points, whose own coordinates are whole numbers, and
 * extrapolates beyond them. A zeroed mesh returns `at` itself. */
struct mz_point mz_mesh_point(const struct mz_mesh *mesh, struct mz_point at);

/* In the mesh's coordinates, column x runs from column_edges[x] to
 * column_edges[x + 1], and rows likewise. A zeroed map means that the maze came
 * from no picture. */
struct mz_picture_map {
	uint32_t image_width, image_height;
	struct mz_mesh mesh;

	/* The positions are the picture's walls and corridors, and not just its
	 * pixels. */
	bool is_grid;

	/* The walls were thickened, or some ink was not explained. Either may
	 * have closed a passage. */
	bool is_unsure;

	/* Something at `doubt` parts the floor, and may not be a wall. */
	bool has_doubt;
	struct mz_point doubt;

	/* mz_picture_find_open() looks this many pixels from a point, at
	 * most. */
	double reach;

	uint32_t columns, rows;
	double *column_edges, *row_edges;
};

/* Makes a map with no mesh, for the caller to fill in the edges. */
bool mz_picture_map_init(struct mz_picture_map *map, uint32_t columns,
    uint32_t rows, struct mz_error *err);

/* Takes a point in positions, whose middles are at halves, to the image. */
struct mz_point mz_picture_point(
    const struct mz_picture_map *map, struct mz_point in_positions);

/* Finds the position that a point of the image lies on. If the point is outside
 * the grid, it finds the nearest and returns false. */
bool mz_picture_position(const struct mz_picture_map *map,
    struct mz_point point, struct mz_pos *found);

/* Finds the open position that a point of the image lies on, or the nearest one
 * within reach. Returns false if there is none. */
bool mz_picture_find_open(const struct mz_picture_map *map,
    const struct mz_grid *grid, struct mz_point point, struct mz_pos *found);

/* Makes a map of squares with this side, from the image's top left corner. */
bool mz_picture_map_squares(struct mz_picture_map *map,
    const struct mz_grid *grid, double side, struct mz_error *err);

/* Makes the map one of an image that is so many times as large. */
void mz_picture_map_enlarge(struct mz_picture_map *map, double times);

static inline struct mz_point
mz_picture_middle(const struct mz_picture_map *map, struct mz_pos pos)
{
	return mz_picture_point(
	    map, (struct mz_point){ pos.x + 0.5, pos.y + 0.5 });
}

void mz_picture_map_free(struct mz_picture_map *map);

#endif
