/* import/image/grid_lines.h: finds the pitch and phase of a rectified maze
 * along each axis, at any scale, and cuts the picture into rows and columns of
 * positions. */
#ifndef MZ_IMPORT_IMAGE_GRID_LINES_H
#define MZ_IMPORT_IMAGE_GRID_LINES_H

#include "import/image/frame.h"

/* In pixels. Every picture is periodic at one pixel, so a pitch must be
 * more. */
#define MZ_MIN_PITCH 1.8

/* Projection profiles along one axis: for each coordinate, how many runs of ink
 * begin there (`rises`) and end there (`falls`). The maze lies between `first`
 * and `end`. Starts out zeroed. */
struct mz_grid_lines {
	uint32_t *rises, *falls;
	struct mz_list edges; /* coordinates with a rise or a fall */
	uint32_t length, first, end, zoom;
	double thickness; /* of a wall */
	double pitch;	  /* the longest period of the walls, or 0 if none */
};

bool mz_grid_lines_init(struct mz_grid_lines *lines,
    const struct mz_rectified *rectified, enum mz_axis axis,
    struct mz_error *err);
void mz_grid_lines_free(struct mz_grid_lines *lines);

enum mz_wall_kind {
	MZ_THIN_WALLS,	/* lines between cells */
	MZ_THICK_WALLS, /* the same, but wide enough to have an inside */
	MZ_BLOCKS	/* squares of one size, each wall or floor */
};

/* The columns or the rows of positions, each a band of pixels. Starts out
 * zeroed; release `edges` with mz_free(). */
struct mz_bands {
	double *edges; /* one more than the bands */
	uint32_t count;
	/* With thin walls, the first and the last may be walls that the picture
	 * lacks. */
	bool first_is_added, last_is_added;
	bool begins_with_corridor; /* as only thick walls can */
	bool fills_frame; /* blocks reach just to both ends of the maze */
};

/* Cuts the axis into bands at a pitch. With thin walls they alternate, from a
 * wall. */
bool mz_cut_bands(struct mz_bands *bands, const struct mz_grid_lines *lines,
    double pitch, enum mz_wall_kind wall_kind, struct mz_error *err);

/* Makes a band of each pixel inside the margin. */
bool mz_cut_pixels(struct mz_bands *bands, const struct mz_rectified *rectified,
    enum mz_axis axis, struct mz_error *err);

/* A rectified picture that has been cut into positions along both axes. */
struct mz_sampling_grid {
	const struct mz_rectified *rectified;
	enum mz_wall_kind wall_kind;
	struct mz_bands bands[MZ_AXIS_COUNT];
};

/* Whether a band is a line between cells, which has no inside. */
static inline bool
mz_band_is_thin(const struct mz_sampling_grid *sampling, uint32_t band)
{
	return sampling->wall_kind == MZ_THIN_WALLS && band % 2 == 0;
}

#endif
