/* import/importer.h: what every importer is given, and what they share.
 *
 * Each importer is tried in turn on a source that can still be rewound. It
 * claims the file once it has positive evidence. A refusal made before that is
 * only a "not mine", unless the user named the importer.
 */
#ifndef MZ_IMPORT_IMPORTER_H
#define MZ_IMPORT_IMPORTER_H

#include "save/reader.h"

struct mz_import {
	struct mz_source *source;
	const struct mz_read_options *options;
	struct mz_maze
	    *maze; /* zeroed; its ends are set only if the file settles them */
	struct mz_error *err;
	bool claimed;
	unsigned long line; /* the number of the last line taken */
};

/* Takes a line. False at the end, and past the limits, which is an error. */
bool mz_import_line(struct mz_import *job, struct mz_text *line);

/* Takes the next line that is not blank, trimmed. */
bool mz_import_words(struct mz_import *job, struct mz_text *line);

/* Refuses a character, with its line. */
bool mz_import_stray(const struct mz_import *job, uint32_t code,
    unsigned long line, const char *advice);

bool mz_import_png(struct mz_import *job);
bool mz_import_pbm(struct mz_import *job);
bool mz_import_movingai(struct mz_import *job);
bool mz_import_lines(struct mz_import *job);
bool mz_import_mms(struct mz_import *job);
bool mz_import_pyamaze(struct mz_import *job);
bool mz_import_matrix(struct mz_import *job);
bool mz_import_chars(struct mz_import *job);
bool mz_import_double(struct mz_import *job);

#endif
