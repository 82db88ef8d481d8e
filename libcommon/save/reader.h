/* save/reader.h: the options and state that all readers of mazes share, and the
 * readers of text saves and JSON documents. Commands call mz_read() in
 * import/read.h, which chooses among the readers. */
#ifndef MZ_SAVE_READER_H
#define MZ_SAVE_READER_H

#include "base/source.h"
#include "codec/npy.h"
#include "maze/ends.h"

struct mz_read_options {
	const struct mz_importer *from; /* NULL to detect the format */
	uint32_t wall, open; /* the characters of a headerless picture */
	bool wall_given, open_given;

	/* Behave as the original: read one maze of format 1, ignore its route
	 * and notes, and refuse anything after it. */
	bool as_original;
	bool explain; /* say what was detected */

	/* The ends that the user gave, or NULL. They help to tell wall from
	 * floor. */
	const struct mz_chosen_ends *ends;

	bool allow_empty;     /* an input with no maze is no failure */
	bool keeps_bad_route; /* even if it does not fit the maze */
};

#define MZ_READ_DEFAULTS \
	{ \
		.wall = '*', .open = ' ' \
	}

enum mz_form { MZ_FORM_SAVE, MZ_FORM_JSON, MZ_FORM_PRINTED, MZ_FORM_FOREIGN };

/* Why mz_read_save() refused its input, and so what may be tried next. Except
 * with MZ_FALLBACK_NONE, the source can still be rewound. */
enum mz_fallback {
	MZ_FALLBACK_NONE,

	/* No header or row was accepted, and nothing shows the input to be a
	 * save: its first row is unreadable, or it has no rows. */
	MZ_FALLBACK_NOT_A_SAVE,

	/* No header or row was accepted, and the refusal names a definite
	 * cause, such as a malformed comment or a limit. */
	MZ_FALLBACK_BAD_PREAMBLE,

	/* Rows were accepted, but may belong to a foreign picture whose wall is
	 * a star or the --wall-char. Only the importers are tried. */
	MZ_FALLBACK_IMPORT
};

/* Set `source` and `options`, and zero the rest. Failures go to source->err. */
struct mz_reader {
	struct mz_source *source;
	const struct mz_read_options *options;

	/* If this is not NULL, importers add lines to it that explain what they
	 * detect. */
	struct mz_sink *explanation;

	/* If this is NULL, a picture that needs a converter is refused. */
	struct mz_conversion *conversion;

	bool in_list; /* inside a JSON list of documents */

	/* The importer that read a foreign maze, or whose refusal is
	 * reported. */
	const struct mz_importer *importer;
	bool more_follows;	    /* that maze is not its file's last */
	struct mz_npy_shape planes; /* of a NumPy array */

	/* These describe the maze that was last read or refused. */
	unsigned long long number;
	unsigned long long line; /* of the trouble; 0 if the message says all */
	enum mz_form form;
	enum mz_fallback fallback;
	const char *format; /* its name, if the form is foreign */

	bool lost_notes;	 /* it had more notes than are kept */
	bool lost_title;	 /* there were lines above its header */
	bool looks_truncated;	 /* it is a save that seems truncated */
	const char *warning;	 /* what had to be dropped, or NULL */
	char route_warning[160]; /* `warning` may point to this */
};

#define MZ_ROUTE_DROPPED \
	"the stored route does not fit the maze, and is dropped"

/* Drops a stored route that does not fit its maze, and sets a warning that
 * names its first bad step. */
void mz_drop_route(struct mz_reader *reader, struct mz_maze *maze);

/* Fails with "unexpected character 'c' on line n". */
bool mz_refuse_character(
    struct mz_error *err, uint32_t code, unsigned long long line);

/* These messages are the original's, and several readers use them. */
#define MZ_NOT_A_SAVE "not a py_maze save file"
#define MZ_NO_MAZE "the save file has no maze in it"
#define MZ_WRONG_FORMAT "save format %s is not supported, this build reads %s"

/* Names the formats that are read, for MZ_WRONG_FORMAT. py_maze reads only the
 * original's. */
static inline const char *
mz_formats_read(const struct mz_reader *reader)
{
	return reader->options->as_original ? "1" : "1 and 2";
}

/* Reads a text save, or a picture with no header, and sets reader->fallback. */
bool mz_read_save(struct mz_reader *reader, struct mz_maze *maze);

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

	if (byte != '{' && (byte != '[' || options->as_original))
		return false;
	return options->wall != (uint32_t)byte &&
	    options->open != (uint32_t)byte;
}

/* These detect a text save whose last rows are missing. A save need not state
 * its size, so the only evidence is the maze itself. */

/* Whether a square maze is walled at its top and sides, but has gaps in its
 * bottom row that are not its ends. */
bool mz_looks_truncated(const struct mz_maze *maze);

/* Whether a maze has a seed and an odd width, as a generated one has. */
bool mz_looks_generated(const struct mz_maze *maze);

/* Whether a maze that looks truncated certainly is: it looks generated, but no
 * generator could have made it. A failure is left in `err`. */
bool mz_is_surely_truncated(const struct mz_maze *maze, struct mz_error *err);

#endif
