/* import/importer.h: what every importer is given, and what they share.
 *
 * Each importer is tried in turn on a source that can still be rewound. It
 * claims the file once it has positive evidence. A refusal made before that
 * passes the file to the next importer, unless the user named this one. If none
 * reads it, the refusal of the first that it resembled is the one reported.
 * Such a refusal is worded to follow "it looks like a matrix, but".
 */
#ifndef MZ_IMPORT_IMPORTER_H
#define MZ_IMPORT_IMPORTER_H

#include "save/reader.h"

struct mz_import {
	struct mz_source *source;
	const struct mz_read_options *options;
	struct mz_maze *maze; /* zeroed; gets only the ends the file gives */
	struct mz_error *err;
	struct mz_sink *account; /* for mz_explain(), or NULL */
	const char *format;	 /* its name for --from */
	const char *wrapper;	 /* the format that the text was taken out of */
	bool is_forced;		 /* the user named the one or the other */
	const char *warning;	 /* what had to be assumed, or NULL */
	bool claimed, resembles;
	bool more_follows; /* the file holds another maze after this one */
	struct mz_npy_shape *planes; /* the reader's */

	/* An importer that only unwraps a file leaves what it held here. */
	struct mz_sink inner_text;

	unsigned long line;    /* the number of the last line taken */
	bool is_double_spaced; /* an empty line follows each other one */
	const char *quote; /* what begins each line and is left out, or NULL */
	bool after_text;   /* the last line taken was not empty */
};

/* Returns the name that advice should give to --from. */
static inline const char *
mz_name_for_advice(const struct mz_import *job)
{
	return job->wrapper != NULL ? job->wrapper : job->format;
}

/* Sets column x of the grid's last row in `set`. That starts out zeroed, and
 * gets only as many rows as it needs. */
bool mz_mark_in_last_row(struct mz_grid *set, const struct mz_grid *grid,
    uint32_t x, struct mz_error *err);

/* Adds a line to the account of what was detected, if one is wanted. */
void mz_explain(const struct mz_import *job, const char *format, ...)
    MZ_PRINTF(2, 3);

/* Returns false at the end of the input, and fails past the limits. */
bool mz_take_line(struct mz_import *job, struct mz_text *line);

/* Does the same for a format that may be all on one line. */
bool mz_take_long_line(struct mz_import *job, struct mz_text *line);

/* Whether the input ahead has an empty line after each of its others, as some
 * editors and web pages leave it. */
bool mz_is_double_spaced(struct mz_source *source);

/* Returns the mark of a quotation or a comment, if that begins the lines ahead.
 */
const char *mz_quote_of(struct mz_source *source);

/* Takes the next line that is not blank, trimmed. */
bool mz_take_nonblank_line(struct mz_import *job, struct mz_text *line);

/* Whether the line closes a block of Markdown or a long string of Python, and
 * so a maze pasted in one. */
static inline bool
mz_is_fence(struct mz_text line)
{
	line = mz_text_trim(line);
	return mz_text_is(line, "```") || mz_text_is(line, "\"\"\"") ||
	    mz_text_is(line, "'''");
}

/* Reads an image of the format that the user named, or else of any format. */
bool mz_import_image(struct mz_import *job);

/* These read an image of any format, in one way that the user has chosen. */
bool mz_import_drawing(struct mz_import *job);
bool mz_import_pixels(struct mz_import *job);

bool mz_import_npy(struct mz_import *job);
bool mz_import_maz(struct mz_import *job);
bool mz_import_movingai(struct mz_import *job);
bool mz_import_tmx(struct mz_import *job);
bool mz_import_tokens(struct mz_import *job);
bool mz_import_pyamaze(struct mz_import *job);
bool mz_import_list(struct mz_import *job);
bool mz_import_lines(struct mz_import *job);
bool mz_import_mms(struct mz_import *job);
bool mz_import_digits(struct mz_import *job);
bool mz_import_matrix(struct mz_import *job);

/* Reads a picture in the layout that the user named, or else in any. */
bool mz_import_picture(struct mz_import *job);

#endif
