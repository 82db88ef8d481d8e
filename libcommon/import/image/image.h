/* import/image/image.h: black-and-white images, and the mazes in them. */
#ifndef MZ_IMPORT_IMAGE_IMAGE_H
#define MZ_IMPORT_IMAGE_IMAGE_H

#include "import/importer.h"

/* Our own images carry a note, since pixels alone cannot always say how they
 * were enlarged or where the ends are. It is a PNG text chunk of this name, or
 * a PBM comment that begins with it: "WALL CORRIDOR" in pixels, then "start X
 * Y" and "goal X Y" for each end that is known. */
#define MZ_IMAGE_NOTE "maze.picture"

#define MZ_PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/* Starts out zeroed. */
struct mz_image {
	struct mz_grid light; /* set for each pixel that is not dark */
	struct mz_sink note;
};

/* These claim the file if it has the signature. */
bool mz_decode_png(struct mz_import *job, struct mz_image *image);
bool mz_decode_pbm(struct mz_import *job, struct mz_image *image);

/* Decodes an image, and undoes any margin and regular enlargement. */
bool mz_import_image(struct mz_import *job,
    bool (*decode)(struct mz_import *, struct mz_image *));
void mz_image_free(struct mz_image *image);

#endif
