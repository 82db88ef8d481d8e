/* import/importer.h: other people's formats, behind one table.
 *
 * Each importer is tried in turn on a source that can still be rewound. It
 * claims the file once it has positive evidence. A refusal made before that is
 * only a "not mine", unless the user named the importer.
 */
#ifndef MZ_IMPORT_IMPORTER_H
#define MZ_IMPORT_IMPORTER_H

#include "import/read.h"

struct mz_import {
	struct mz_source *source;
	const struct mz_read_options *options;
	struct mz_maze
	    *maze; /* zeroed; its ends are set only if the file settles them */
	struct mz_error *err;
	bool claimed;
	unsigned long line; /* the number of the last line taken */
};

struct mz_importer {
	const char *name, *about;
	bool (*read)(struct mz_import *job);
};

extern const struct mz_importer mz_importers[];

/* Tries options->from, or else each. If none claims the file, it returns false
 * and records no error. */
bool mz_import(struct mz_reader *reader, struct mz_maze *maze);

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
