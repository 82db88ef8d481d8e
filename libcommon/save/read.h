/* save/read.h: the readers of our own forms, for import/read.c. */
#ifndef MZ_SAVE_READ_H
#define MZ_SAVE_READ_H

#include "save/reader.h"

/* These messages are the original's, and several readers use them. */
#define MZ_NOT_A_SAVE "not a py_maze save file"
#define MZ_NO_MAZE "the save file has no maze in it"
#define MZ_WRONG_FORMAT "save format %s is not supported, this build reads %s"

/* Names the formats that are read, for MZ_WRONG_FORMAT. py_maze reads only the
 * original's. */
static inline const char *
mz_formats_read(const struct mz_reader *reader)
{
	return reader->options->single ? "1" : "1 and 2";
}

/* What else may be tried after mz_read_save() refuses its input. Except with
 * MZ_FALLBACK_NONE, the source can still be rewound. */
enum mz_fallback {
	MZ_FALLBACK_NONE,
	MZ_FALLBACK_ANY, /* no header and no row was accepted */

	/* A foreign maze's top wall passed for a row, since it is of stars or
	 * of what --wall-char gave. The importers still get their turn. */
	MZ_FALLBACK_IMPORT
};

/* Reads a text save, or a picture with no header. */
bool mz_read_save(
    struct mz_reader *reader, struct mz_maze *maze, enum mz_fallback *fallback);

bool mz_read_json(struct mz_reader *reader, struct mz_maze *maze);

/* Whether the line is the header of a save. If it is, and `version` is not
 * NULL, *version gets the digits of its version. */
bool mz_is_header(struct mz_text line, struct mz_text *version);

/* Whether a line that begins with this byte may be a document, or a list of
 * them. */
static inline bool
mz_opens_json(const struct mz_reader *reader, int byte)
{
	const struct mz_read_options *options = reader->options;

	if (byte != '{' && (byte != '[' || options->single))
		return false;
	return options->wall != (uint32_t)byte &&
	    options->open != (uint32_t)byte;
}

#endif
