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

void mz_conversion_free(struct mz_conversion *conversion);

/* unreadable.c: recognises inputs that hold no readable maze, so that a refusal
 * can say what they are: our own reports, picture formats that have no decoder
 * here, and anything else. */

/* If an input begins as an output of ours that has no maze in it, returns a
 * message that says what it is and what to do. Otherwise returns NULL. */
const char *mz_recognize_report(struct mz_text start);

/* For an input that no format would take, replaces the refusal with one that
 * says what it looks like, unless it has only comments. Returns whether it
 * did. */
bool mz_refuse_unknown_input(
    struct mz_source *source, struct mz_error *refusal);

enum mz_converter_kind {
	MZ_CONVERTS_ALL,   /* one run gives every image */
	MZ_CONVERTS_PAGES, /* it takes pdftoppm's options for a page */
	MZ_CONVERTS_SVG	   /* it takes rsvg-convert's options for a size */
};

/* A program that reads a format on its standard input, and writes images that
 * have a decoder here on its standard output. */
struct mz_converter {
	const char *format;	 /* its name, such as "WebP" */
	const char *programs[3]; /* to try in turn, up to a NULL */
	const char *arguments;	 /* parted by spaces */
	enum mz_converter_kind kind;
};

/* A picture format that has no decoder here. */
struct mz_unreadable {
	const char *name;	       /* with its article */
	const char *advice;	       /* on how to convert it */
	bool is_rendered;	       /* maze-render writes this format */
	struct mz_converter converter; /* zeroed if none is run */

	/* How its files may begin. A question mark stands for any byte. */
	struct mz_text signatures[4];
};

#define MZ_LONGEST_SIGNATURE 12U

/* Returns the format that an input begins as, or NULL. */
const struct mz_unreadable *mz_recognize_unreadable(struct mz_text start);

/* Returns the format with a converter that is so named in any case, or NULL. */
const struct mz_unreadable *mz_converted_format(const char *name);

/* Refuses the format. The input was to be a `purpose`: "maze" or "mask". */
bool mz_refuse_unreadable(const struct mz_unreadable *format,
    const char *purpose, struct mz_error *err);

#endif
