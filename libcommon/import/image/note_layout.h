/* import/image/note_layout.h: where a maze lies in an image, and how it is
 * enlarged. Each function takes the image as a set of its light pixels. */
#ifndef MZ_IMPORT_IMAGE_NOTE_LAYOUT_H
#define MZ_IMPORT_IMAGE_NOTE_LAYOUT_H

#include "base/bit_grid.h"

enum { MZ_ACROSS, MZ_DOWN, MZ_AXES };

/* All of it is in pixels. */
struct mz_lattice_fit {
	uint32_t from[MZ_AXES], size[MZ_AXES];

	/* The columns and rows that differ from the last, counted from
	 * `from`. */
	struct mz_list changes[MZ_AXES];
	uint32_t wall, corridor; /* their widths; 0 until they are known */
};

static inline bool
mz_is_dark(const struct mz_grid *light, uint32_t x, uint32_t y)
{
	return !mz_grid_get(light, (struct mz_pos){ x, y });
}

/* Returns how far from the maze's corner a row or column begins. */
static inline uint64_t
mz_layout_edge(const struct mz_lattice_fit *layout, uint32_t line)
{
	return line / 2 * ((uint64_t)layout->wall + layout->corridor) +
	    line % 2 * layout->wall;
}

/* Counts the positions along an axis. */
static inline uint32_t
mz_layout_count(const struct mz_lattice_fit *layout, unsigned axis)
{
	const uint32_t pitch = layout->wall + layout->corridor;

	return layout->size[axis] / pitch * 2 +
	    (layout->size[axis] % pitch > 0);
}

/* Whether the maze is a whole number of positions each way. */
static inline bool
mz_layout_is_whole(const struct mz_lattice_fit *layout)
{
	for (unsigned axis = 0; axis < MZ_AXES; axis++)
		if (mz_layout_edge(layout, mz_layout_count(layout, axis)) !=
		    layout->size[axis])
			return false;
	return true;
}

/* Begins with the whole image. Free the layout whether or not this succeeds. */
bool mz_layout_init(struct mz_lattice_fit *layout, const struct mz_grid *light,
    struct mz_error *err);

/* Takes these widths, if every edge falls where such walls and corridors meet.
 */
bool mz_layout_try(
    struct mz_lattice_fit *layout, uint64_t wall, uint64_t corridor);

/* Finds the margin and the widths from the pixels alone. At worst each pixel is
 * a position. */
void mz_layout_find(struct mz_lattice_fit *layout, const struct mz_grid *light);

/* Replaces the grid with one made from the top-left pixel of each position. */
bool mz_layout_sample(const struct mz_lattice_fit *layout,
    const struct mz_grid *light, struct mz_grid *grid, struct mz_error *err);

/* Whether most corners between cells are dark, as they are in a carved maze. */
bool mz_layout_has_posts(
    const struct mz_lattice_fit *layout, const struct mz_grid *light);
void mz_layout_free(struct mz_lattice_fit *layout);

#endif
