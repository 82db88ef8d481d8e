/* import/text/sample.h: a first look at a character picture, which finds
 * the symbols that most of it is drawn with, its "staples". They tell its rows
 * from the text around them. */
#ifndef MZ_IMPORT_TEXT_SAMPLE_H
#define MZ_IMPORT_TEXT_SAMPLE_H

#include "import/importer.h"
#include "import/text/symbol_grid.h"

struct mz_sample {
	bool is_staple[MZ_KINDS];
	bool has_staples;

	/* The staples lie from column `left` up to `right`. */
	size_t left, right;

	/* The rows line up only if a wide character counts as two. */
	bool by_columns;
};

/* Looks at the input ahead, and takes none of it. The sheet gains kinds, and no
 * rows. */
bool mz_take_sample(struct mz_import *job, struct mz_symbol_grid *sheet,
    struct mz_sample *sample);

#endif
