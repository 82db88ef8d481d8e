/* codec/image.h: decodes image files into colour, and into light and dark
 * pixels. It also defines the note that our own images carry. */
#ifndef MZ_CODEC_IMAGE_H
#define MZ_CODEC_IMAGE_H

#include "base/bit_grid.h"
#include "base/source.h"
#include "codec/pixels.h"

/* Our own images carry a note, since pixels alone cannot always say where the
 * maze is, how it was enlarged or where its ends are. It is a PNG text chunk of
 * this name, or a PBM comment that begins with it; see maze-foreign(5). The
 * first release stops reading at a word that is not followed by two numbers, so
 * the ends must come before any such word. */
#define MZ_IMAGE_NOTE "maze.picture"

/* If a PNG's note ends with this, the last colour of its palette is for wall
 * that is left white, such as the outside of a shape. It decodes as black. */
#define MZ_HOLLOW_ENDING " hollow"

/* If it has this word, the first colour of the palette is wall and the others
 * are floor, however light or dark they look. */
#define MZ_INDEXED_WORD " indexed"

/* A note that begins with this holds the maze itself, and a checksum of the
 * pixels that it was drawn as. */
#define MZ_DRAWN_WORD "drawn "

/* This is the whole note of a picture in which a route cannot be followed by
 * eye: one with crossings, stairs or wrapped edges. */
#define MZ_LAYERED_NOTE "layered"

/* Our SVG or PDF says the same in a comment, with the number of the page. */
#define MZ_LAYERED_MARK MZ_IMAGE_NOTE ": page %lu is " MZ_LAYERED_NOTE

/* In a PBM with narrower corridors, a route or a mark may cover the pixel from
 * which a position is read back. */
#define MZ_MIN_READABLE_CORRIDOR 3U

#define MZ_PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/* These end the refusal of an image that another program can make readable. */
#define MZ_CONVERT_ADVICE(command) "convert it with '" command "'"
#define MZ_CONVERT_COMMAND "convert FILE maze.png"

#define MZ_PALETTE_SIZE 256U

/* An image starts out zeroed. */
struct mz_image {
	bool recognized;      /* the file had the format's signature */
	const char *format;   /* its name, such as "PNG" */
	struct mz_grid light; /* set for each pixel that is not dark */

	/* This is empty for a PBM, for a 1-bit PNG in pure black and white, and
	 * for a PNG of over MZ_MAX_COLOR_PIXELS. */
	struct mz_pixels pixels;

	/* If the caller asks, this is set for each pixel of a PNG or GIF that
	 * is at least half opaque. */
	bool wants_opaque;
	struct mz_grid opaque;

	/* If the caller asks, this has each pixel's opacity as a grey. It stays
	 * empty for a format that has none. */
	bool wants_alpha;
	struct mz_pixels alpha;

	/* If the caller allows it, a small SVG is drawn at `zoom` times its own
	 * size. Any other image has a zoom of 0 or 1. */
	bool may_enlarge;
	unsigned zoom;

	struct mz_sink note;
	bool is_bitmap; /* the format has only black and white */
	bool has_next;	/* another image comes next in the source */
};

/* These return a note's checksums. */
uint32_t mz_walls_checksum(const struct mz_grid *grid);
uint32_t mz_pixels_checksum(const struct mz_pixels *pixels);

/* Decodes an image of any format, which it knows by the signature. Failures go
 * to the source's error. If the file was not recognized, nothing has been taken
 * from the source. Free the image whether or not this succeeds. */
bool mz_decode_image(struct mz_source *source, struct mz_image *image);

/* Does the same for one format, named in either case, and says why if the file
 * is not in it. */
bool mz_decode_image_as(
    const char *name, struct mz_source *source, struct mz_image *image);

/* If image->pixels is empty, this makes it from image->light, in black and
 * white. It refuses an image of over MZ_MAX_COLOR_PIXELS. */
bool mz_image_need_pixels(struct mz_image *image, struct mz_error *err);

static inline void
mz_image_free(struct mz_image *image)
{
	mz_grid_free(&image->light);
	mz_grid_free(&image->opaque);
	mz_pixels_free(&image->pixels);
	mz_pixels_free(&image->alpha);
	mz_sink_free(&image->note);
}

#endif
