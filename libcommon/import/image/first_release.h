/* import/image/first_release.h: the decorated images of the first release.
 *
 * That release wrote no note if an image had a margin, and otherwise one with
 * no checksum. It drew over any pixel of a position. What is said here of its
 * layout and colours describes stored files, and does not follow the renderer.
 */
#ifndef MZ_IMPORT_IMAGE_FIRST_RELEASE_H
#define MZ_IMPORT_IMAGE_FIRST_RELEASE_H

#include "codec/image.h"
#include "import/image/lattice.h"
#include "import/image/note.h"

/* Whether the image is a PNG with the palette of a decorated picture. */
bool mz_has_our_palette(const struct mz_image *image);

/* Whether a walled rectangle stands just where words or symbols around a maze
 * would have put it. `found` is the lattice that the pixels gave. */
bool mz_has_our_margins(
    const struct mz_grid *light, const struct mz_lattice *found);

/* Whether the discs of a PNG with a margin stand outside the maze's own ends.
 */
bool mz_discs_match_ends(const struct mz_image *image,
    const struct mz_lattice *lattice, const struct mz_maze *maze);

/* Whether a route's dots have shut in both ends of a bitmap with narrow
 * corridors, where they pass for walls. The grid is as the pixels gave it. */
bool mz_dots_block_ends(const struct mz_image *image,
    const struct mz_image_note *note, const struct mz_grid *grid);

/* Replaces the grid with the walls under the decoration of an image that has no
 * margin. Returns false with no error if some position cannot be told. */
bool mz_read_under_decoration(const struct mz_image *image,
    const struct mz_image_note *note, struct mz_grid *grid,
    struct mz_error *err);

#endif
