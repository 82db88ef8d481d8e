/* codec/rasterizer.h: the scanline rasterizer behind every anti-aliased shape
 * and glyph. It fills polygons by the nonzero winding rule, so overlapping
 * pieces that run the same way round make one shape, with no seam.
 *
 * Each row of pixels is sampled along a few horizontal scanlines, and along
 * each of those the coverage is exact. */
#ifndef MZ_CODEC_RASTERIZER_H
#define MZ_CODEC_RASTERIZER_H

#include "base/alloc.h"
#include "base/point.h"

/* Scanlines to a row of an image. A maze in the shape of a text depends on this
 * number, so a seed would not keep its maze if it changed. */
#define MZ_IMAGE_SCANLINES 4U

/* Pixels of one row that are equally covered, from 1 to 255 for wholly. */
struct mz_pixel_run {
	uint32_t x, y, length;
	uint8_t coverage;
};

typedef void mz_run_painter(void *target, struct mz_pixel_run run);

struct mz_rasterizer {
	uint32_t width, height;
	uint32_t scanlines; /* to a row */
	struct mz_error *err;

	/* The shape's edges are linked in a list for each column, by their left
	 * ends. The indices of edges start at 1. */
	struct mz_polygon_edge *edges;
	size_t edge_count, edge_cap;
	uint32_t *column_heads;
	uint32_t left, right, first_line, end_line; /* the shape's bounds */

	struct mz_list crossings;
	size_t *line_offsets; /* into `crossings`, for each scanline */
	int16_t *deltas;      /* each pixel's coverage, less that of the last */
};

/* `scanlines` is a power of two, up to 64. Free the rasterizer whether or not
 * this succeeds. Later failures go to `err` too, and draw nothing. */
bool mz_rasterizer_init(struct mz_rasterizer *rasterizer, uint32_t width,
    uint32_t height, uint32_t scanlines, struct mz_error *err);

/* Edges may come in any order, but must add up to closed loops. They are in
 * pixels, with y running down, and whatever is outside the image is clipped. */
void mz_add_edge(
    struct mz_rasterizer *rasterizer, struct mz_point from, struct mz_point to);

/* Paints the shape from top to bottom, and forgets it. */
void mz_rasterize(
    struct mz_rasterizer *rasterizer, mz_run_painter *paint, void *target);

void mz_rasterizer_free(struct mz_rasterizer *rasterizer);

/* An alpha mask: a byte of coverage for each pixel, row by row. */
struct mz_coverage {
	uint32_t width, height;
	uint8_t *pixels;
};

/* This painter adds to a struct mz_coverage. */
mz_run_painter mz_add_coverage;

#endif
