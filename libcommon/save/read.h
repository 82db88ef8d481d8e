/* save/read.h: the readers of our own forms, for import/read.c. */
#ifndef MZ_SAVE_READ_H
#define MZ_SAVE_READ_H

#include "save/reader.h"

#define MZ_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The original's words, which more than one form has cause to say. */
#define MZ_NOT_A_SAVE "not a py_maze save file"
#define MZ_NO_MAZE "the save file has no maze in it"
#define MZ_WRONG_FORMAT "save format %s is not supported, this build reads 1"

/* What a refusal leaves room for. Unless it is final, the source still holds
 * everything. */
enum mz_fallback {
	MZ_FINAL,
	MZ_UNRECOGNISED, /* no header and no row was accepted */

	/* --wall-char alone made a foreign maze's top wall pass for a row. It
	 * is the flag that importers ask for, so they get their turn all the
	 * same. */
	MZ_MISTAKEN
};

/* A save or a headerless picture. */
bool mz_read_save(
    struct mz_reader *reader, struct mz_maze *maze, enum mz_fallback *fallback);

bool mz_read_json(struct mz_reader *reader, struct mz_maze *maze);

/* If it is one, *version gets its digits unless that is NULL. */
bool mz_is_header(struct mz_text line, struct mz_text *version);

static inline bool
mz_opens_json(const struct mz_reader *reader, int byte)
{
	return byte == '{' && reader->options->wall != '{' &&
	    reader->options->open != '{';
}

#endif
