/* import/conversion.h: the images of an input, whether they are decoded here or
 * converted by a program that import/unreadable.c names. No process is started
 * here: the caller supplies the function that does so. */
#ifndef MZ_IMPORT_CONVERSION_H
#define MZ_IMPORT_CONVERSION_H

#include "codec/image.h"
#include "import/importer.h"

/* This is the status of a program that is not installed, as in the shell. */
#define MZ_NOT_INSTALLED 127

/* The state of one input. Set `run`, and zero the rest. If
 * `run` is NULL, what would be converted is refused with advice, and there is
 * nothing to free. */
struct mz_conversion {
	/* Runs a command, whose words are parted by spaces, to its end. Returns
	 * its exit status, or -1 if it has none. Unless that is 0, `why` gets
	 * the reason, as MZ_REFUSED if the program is to blame. */
	int (*run)(const char *command, struct mz_text input,
	    struct mz_sink *output, struct mz_error *why);

	bool is_for_mask;		    /* for the wording of the advice */
	const struct mz_unreadable *format; /* NULL if it needs no converter */
	const char *program; /* NULL unless the input is being converted */
	unsigned long page;  /* the one last asked for, from 1 */
	bool has_pages;	     /* the file has more than one */

	struct mz_text file; /* borrowed from the source */
	struct mz_sink output;
	struct mz_source images; /* reads `output` */
	struct mz_error failure; /* held until its page is asked for */
};

/* Does what mz_decode_image() does, or mz_decode_image_as() if `name` is not
 * NULL, for converted formats too. Call it again while image->has_next. */
bool mz_next_image(struct mz_conversion *conversion, struct mz_source *source,
    const char *name, struct mz_image *image);

/* Tells --explain of the converter, if any, and of the image's own size. */
void mz_explain_image(
    const struct mz_import *job, const struct mz_image *image);

/* Takes the map of a maze that was read from the image to the picture's own
 * pixels, in case it was enlarged, and gives it the picture's size. */
void mz_fit_map_to_image(
    struct mz_picture_map *map, const struct mz_image *image);

void mz_conversion_free(struct mz_conversion *conversion);

#endif
