/* import/read.h: the one way in for mazes, in whatever form they come. */
#ifndef MZ_IMPORT_READ_H
#define MZ_IMPORT_READ_H

#include "base/source.h"
#include "maze/maze.h"

struct mz_importer;

struct mz_read_options {
	const struct mz_importer *from; /* NULL to go by the content */
	uint32_t wall, open;		/* how a headerless picture is drawn */
	bool wall_given, open_given;

	/* As the original: one maze and nothing after it, its route ignored. */
	bool single;
};

#define MZ_READ_DEFAULTS \
	{ \
		.wall = '*', .open = ' ' \
	}

enum mz_form { MZ_FORM_SAVE, MZ_FORM_JSON, MZ_FORM_PRINTED, MZ_FORM_FOREIGN };

/* Set the first two and zero the rest. Failures go to the source's error. */
struct mz_reader {
	struct mz_source *source;
	const struct mz_read_options *options;

	/* Of the maze last read, or refused. */
	uint64_t number;
	uint64_t line; /* where the trouble is; 0 if the message says it all */
	enum mz_form form;
	const char *warning; /* what had to be dropped, or NULL */
};

/* Reads the next maze into a zeroed one, for the caller to free either way.
 * False at the end of the input, and on failure. An input with no maze at all
 * is a failure. Waits for no input beyond what shows that the maze is whole. */
bool mz_read(struct mz_reader *reader, struct mz_maze *maze);

/* "unexpected character 'c' on line n", as every reader of pictures says it. */
bool mz_refuse_character(struct mz_error *err, uint32_t code, uint64_t line);

#endif
