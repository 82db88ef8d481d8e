/* import/image/exact.h: images whose positions are whole blocks of pixels, such
 * as ours. */
#ifndef MZ_IMPORT_IMAGE_EXACT_H
#define MZ_IMPORT_IMAGE_EXACT_H

#include "codec/image.h"
#include "import/image/reading.h"

/* exact.c reads what the note in one of our images says. */

struct mz_image_note {
	uint32_t wall, corridor; /* both are 0 if there is no note */
	struct mz_text ends;	 /* borrowed, for mz_image_note_ends() */

	/* The first release wrote none of these. */
	bool has_checksum, decorated, layered;
	struct mz_pos origin, size;
	uint32_t checksum;
};

struct mz_image_note mz_image_note_parse(struct mz_text text);

/* Whether the note's size and checksum are those of the grid. */
bool mz_image_note_matches(
    const struct mz_image_note *note, const struct mz_grid *grid);

/* Gives the maze the note's ends. One that is in a wall is left unknown. */
bool mz_image_note_ends(const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err);

/* lattice.c: the exact grid of an image that is a whole-number enlargement of a
 * maze: where it lies, and how wide its walls and corridors are. */

/* All of it is in pixels. */
struct mz_lattice {
	const struct mz_grid *light; /* the image's light pixels */
	uint32_t from[MZ_AXIS_COUNT], size[MZ_AXIS_COUNT];

	/* The columns and rows that differ from the one before, counted from
	 * `from`. */
	struct mz_list changes[MZ_AXIS_COUNT];
	uint32_t wall, corridor; /* their widths; 0 until they are known */
};

/* Returns how far from the maze's corner a row or column begins. */
static inline uint64_t
mz_lattice_edge(const struct mz_lattice *lattice, uint32_t line)
{
	return line / 2 * ((uint64_t)lattice->wall + lattice->corridor) +
	    line % 2 * lattice->wall;
}

/* Begins with the whole image. Free the changes whether or not this succeeds.
 */
bool mz_lattice_init(struct mz_lattice *lattice, const struct mz_grid *light,
    struct mz_error *err);

/* Sets these widths and returns true, if every change falls where such walls
 * and corridors would meet. */
bool mz_lattice_try(
    struct mz_lattice *lattice, uint64_t wall, uint64_t corridor);

/* Replaces a maze's grid with one made from the top-left pixel of each
 * position, and its map with the lattice. */
bool mz_lattice_sample(const struct mz_lattice *lattice, struct mz_maze *maze,
    struct mz_error *err);

/* Does the same, with the margin and the widths that it finds from the pixels
 * alone. At worst each pixel is a position. */
bool mz_lattice_find(
    struct mz_lattice *lattice, struct mz_maze *maze, struct mz_error *err);

/* exact.c: reads an image by sampling one pixel for each position, which suits
 * one that has our note, or is a regular enlargement of dark walls on light
 * floor. */

/* Facts about an image that say whether an exact reading can be trusted. */
struct mz_tones {
	bool is_flat;	    /* one dark colour, and very few light ones */
	bool has_two_tones; /* and only one of those */
	bool has_margin;    /* no dark pixel is on the image's edge */
	bool is_walled;	    /* most of the edge is dark */
};

struct mz_tones mz_survey_tones(const struct mz_image *image);

/* At worst each pixel is a position, once any margin is dropped. */
bool mz_read_exactly(
    const struct mz_image *image, struct mz_maze *maze, struct mz_error *err);

#endif
