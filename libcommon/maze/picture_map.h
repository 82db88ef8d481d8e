/* maze/picture_map.h: where a maze lies in the picture that it was read from.
 * Points of an image are in pixels, and the middle of the top-left pixel is
 * 0.5, 0.5. */
#ifndef MZ_MAZE_PICTURE_MAP_H
#define MZ_MAZE_PICTURE_MAP_H

#include "base/bit_grid.h"
#include "base/point.h"

/* A perspective transform (a homography), as a 3 by 3 matrix in rows. */
struct mz_warp {
	double m[9];
};

static inline struct mz_point
mz_warp_point(const struct mz_warp *warp, struct mz_point at)
{
	const double *m = warp->m;
	const double depth = m[6] * at.x + m[7] * at.y + m[8];

	return (struct mz_point){ (m[0] * at.x + m[1] * at.y + m[2]) / depth,
		(m[3] * at.x + m[4] * at.y + m[5]) / depth };
}

/* Makes the warp that takes a rectangle at the origin to four corners, which
 * run clockwise from the top left. */
struct mz_warp mz_warp_to_corners(
    struct mz_point size, const struct mz_point corners[4]);
struct mz_warp mz_warp_inverse(const struct mz_warp *warp);

/* The maze is upright in a plane of its own, which `warp` takes to the image.
 * There column x runs from column_edges[x] to column_edges[x + 1], and rows
 * likewise. A zeroed map means that the maze came from no picture. */
struct mz_picture_map {
	uint32_t image_width, image_height;
	struct mz_warp warp;

	/* The positions are the picture's walls and corridors, and not just its
	 * pixels. */
	bool is_grid;

	/* The walls were thickened, which may have closed a narrow passage. */
	bool is_sealed;

	/* mz_picture_find_open() looks this many pixels from a point, at
	 * most. */
	double reach;

	uint32_t columns, rows;
	double *column_edges, *row_edges;
};

/* Makes a map with no warp, for the caller to fill in the edges. */
bool mz_picture_map_init(struct mz_picture_map *map, uint32_t columns,
    uint32_t rows, struct mz_error *err);

/* Takes a point in positions, whose middles are at halves, to the image. */
struct mz_point mz_picture_point(
    const struct mz_picture_map *map, struct mz_point in_positions);

/* Finds the open position that a point of the image lies on, or the nearest one
 * within reach. Returns false if there is none. */
bool mz_picture_find_open(const struct mz_picture_map *map,
    const struct mz_grid *grid, struct mz_point point, struct mz_pos *found);

/* Makes a map of squares with this side, from the image's top left corner. */
bool mz_picture_map_squares(struct mz_picture_map *map,
    const struct mz_grid *grid, double side, struct mz_error *err);

static inline struct mz_point
mz_picture_middle(const struct mz_picture_map *map, struct mz_pos pos)
{
	return mz_picture_point(
	    map, (struct mz_point){ pos.x + 0.5, pos.y + 0.5 });
}

void mz_picture_map_free(struct mz_picture_map *map);

#endif
