/* import/importer.h: what every importer is given, and what they share.
 *
 * Each importer is tried in turn on a source that can still be rewound. It
 * claims the file once it has positive evidence. A refusal made before that
 * only passes the file to the next importer, unless the user named this one.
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
	const char *format;	 /* its name, if the importer reads several */
	bool claimed;
	bool image_follows; /* the file holds another image after this one */
	unsigned long line; /* the number of the last line taken */
};

/* Adds a line to the account of what was detected, if one is wanted. */
void mz_explain(const struct mz_import *job, const char *format, ...)
    MZ_PRINTF(2, 3);

/* Returns false at the end of the input, and fails past the limits. */
bool mz_take_line(struct mz_import *job, struct mz_text *line);

/* Takes the next line that is not blank, trimmed. */
bool mz_take_nonblank_line(struct mz_import *job, struct mz_text *line);

/* Refuses a character that the format lacks. `advice` ends the message. */
bool mz_refuse_unknown(const struct mz_import *job, uint32_t code,
    unsigned long line, const char *advice);

/* Whether the line closes a block of Markdown, and so a maze pasted in one. */
static inline bool
mz_is_fence(struct mz_text line)
{
	return mz_text_is(mz_text_trim(line), "```");
}

/* Reads an image of the format that the user named, or else of any format. */
bool mz_import_image(struct mz_import *job);

/* These read an image of any format, in one way that the user has chosen. */
bool mz_import_drawing(struct mz_import *job);
bool mz_import_pixels(struct mz_import *job);

bool mz_import_movingai(struct mz_import *job);
bool mz_import_lines(struct mz_import *job);
bool mz_import_mms(struct mz_import *job);
bool mz_import_pyamaze(struct mz_import *job);
bool mz_import_matrix(struct mz_import *job);
bool mz_import_chars(struct mz_import *job);
bool mz_import_double(struct mz_import *job);

#endif
