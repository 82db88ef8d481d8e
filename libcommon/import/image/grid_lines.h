/* import/image/grid_lines.h: finds the spacing of an upright maze along one
 * axis, at any scale. */
#ifndef MZ_IMPORT_IMAGE_GRID_LINES_H
#define MZ_IMPORT_IMAGE_GRID_LINES_H

#include "import/image/frame.h"

/* Any picture keeps to the spacing of its pixels, so a pitch must be more. */
#define MZ_LEAST_PITCH 1.8

enum mz_axis { MZ_X_AXIS, MZ_Y_AXIS, MZ_AXIS_COUNT };

/* Where ink begins and ends along an axis, summed over all lines of pixels.
 * Starts out zeroed. The maze runs from `first` to `end`. */
struct mz_grid_lines {
	uint32_t *rises, *falls;
	struct mz_list edges; /* the places in the maze that have either */
	uint32_t length, first, end, zoom;
	double thickness; /* of a wall */
	double pitch;	  /* the longest spacing that the walls keep to, or 0 if
			     they keep to none */
};

bool mz_grid_lines_init(struct mz_grid_lines *ruling,
    const struct mz_upright *upright, enum mz_axis axis, struct mz_error *err);
void mz_grid_lines_free(struct mz_grid_lines *ruling);

enum mz_build {
	MZ_THIN_WALLS,	/* lines between cells */
	MZ_THICK_WALLS, /* the same, but wide enough to have an inside */
	MZ_BLOCKS	/* squares of one size, each wall or floor */
};

/* The columns or the rows of positions. Starts out zeroed; release `edges` with
 * mz_free(). */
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
bool mz_cut_bands(struct mz_bands *bands, const struct mz_grid_lines *ruling,
    double pitch, enum mz_build build, struct mz_error *err);

/* Makes a band of each pixel inside the margin. */
bool mz_cut_pixels(struct mz_bands *bands, const struct mz_upright *upright,
    enum mz_axis axis, struct mz_error *err);

/* An upright picture that has been cut into positions along both axes. */
struct mz_ruled {
	const struct mz_upright *upright;
	enum mz_build build;
	struct mz_bands bands[MZ_AXIS_COUNT];
};

/* Whether a band is a line between cells, which has no inside. */
static inline bool
mz_band_is_thin(const struct mz_ruled *ruled, uint32_t band)
{
	return ruled->build == MZ_THIN_WALLS && band % 2 == 0;
}

#endif
