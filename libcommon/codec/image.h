/* codec/image.h: decodes image files into black and white. */
#ifndef MZ_CODEC_IMAGE_H
#define MZ_CODEC_IMAGE_H

#include "base/source.h"
#include "square/grid.h"

/* Our own images carry a note, since pixels alone cannot always say how they
 * were enlarged or where the ends are. It is a PNG text chunk of this name, or
 * a PBM comment that begins with it: "WALL CORRIDOR" in pixels, then "start X
 * Y" and "goal X Y" for each end that is known. */
#define MZ_IMAGE_NOTE "maze.picture"

#define MZ_PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/* An image starts out zeroed. */
struct mz_image {
	bool recognized;      /* the file had the format's signature */
	struct mz_grid light; /* set for each pixel that is not dark */
	struct mz_sink note;
};

/* Failures go to the source's error. The source can still be rewound if the
 * file was not recognized. Free the image whether or not these succeed. */
bool mz_decode_png(struct mz_source *source, struct mz_image *image);
bool mz_decode_pbm(struct mz_source *source, struct mz_image *image);

static inline void
mz_image_free(struct mz_image *image)
{
	mz_grid_free(&image->light);
	mz_sink_free(&image->note);
}

#endif
