/* import/foreign.h: the table of other people's formats, and their
 * detection. */
#ifndef MZ_IMPORT_FOREIGN_H
#define MZ_IMPORT_FOREIGN_H

#include "import/importer.h"

struct mz_importer {
	const char *name, *about;
	bool (*read)(struct mz_import *job);
	const char *noun; /* for "it looks like ..."; NULL for an image */
};

extern const struct mz_importer mz_importers[];

/* Tries the importer that options->from names, or else each in turn. If none
 * claims the file or says that it resembles its format, this returns false and
 * records no error. */
bool mz_import(struct mz_reader *reader, struct mz_maze *maze);

#endif
