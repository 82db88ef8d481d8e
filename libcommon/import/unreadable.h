/* import/unreadable.h: recognises inputs that hold no readable maze, so that a
 * refusal can say what they are: our own reports, picture formats that have no
 * decoder here, and anything else. */
#ifndef MZ_IMPORT_UNREADABLE_H
#define MZ_IMPORT_UNREADABLE_H

#include "base/source.h"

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
