/* import/importer.h: what every importer is given, and the functions with which
 * importers take their input.
 *
 * Each importer is tried in turn on a source that can still be rewound. It sets
 * `claimed` once it has positive evidence of its format. A refusal made before
 * that passes the file to the next importer, unless the user named this one. If
 * none reads the file, the refusal that is reported is that of the first
 * importer to set `resembles`. Such a refusal is worded to follow "it looks
 * like a matrix, but". */
#ifndef MZ_IMPORT_IMPORTER_H
#define MZ_IMPORT_IMPORTER_H

#include "base/number.h"
#include "import/image/blobs.h"
#include "maze/gaps.h"
#include "save/reader.h"

/* text/heading.c: the size and the ends that a file states in numbers, on the
 * lines around its rows or under keys beside them. */

enum mz_order { MZ_EITHER_ORDER, MZ_X_FIRST, MZ_ROW_FIRST };

struct mz_stated_pair {
	bool is_given;
	uint32_t first, second;
};

/* A size and two ends, with room to tell that there are more. */
#define MZ_HEADING_NUMBERS 7U

/* Starts out zeroed. */
struct mz_heading {
	/* The numbers that have no label, in order. */
	uint32_t numbers[MZ_HEADING_NUMBERS];
	size_t count;

	struct mz_stated_pair start, goal; /* by their labels */
	enum mz_order order;
	uint32_t base;	   /* 1 if places are known to count from that */
	bool counts_cells; /* and not positions */
};

/* Returns 'S' or 'G' if a label begins as a word for that end does, such as
 * "Start" or "exit_pos", and otherwise 0. */
char mz_end_named(struct mz_text label);

/* Returns the order of a pair that has this label on its first number. */
enum mz_order mz_order_named(struct mz_text label);

/* Takes any numbers or labelled ends from a title or a note. */
void mz_take_heading_line(struct mz_heading *heading, struct mz_text line);

/* Whether the first two numbers are this size, in positions or in cells and
 * either way round. */
bool mz_begins_with_size(
    const struct mz_heading *heading, size_t width, size_t height);

enum mz_stated_ends {
	MZ_NONE_STATED,
	MZ_STATED_ENDS_FIT,
	MZ_STATED_ENDS_MISFIT,	 /* in a wall or outside, however they count */
	MZ_STATED_ENDS_AMBIGUOUS /* both orders fit, and differ */
};

/* Finds the start and then the goal, on the floor of a grid. */
enum mz_stated_ends mz_find_stated_ends(const struct mz_heading *heading,
    const struct mz_grid *grid, struct mz_pos ends[2]);

/* Returns where a pair is in that order, if it counts from `base`. */
struct mz_pos mz_stated_pos(
    struct mz_stated_pair pair, enum mz_order order, uint32_t base);

/* Replaces the maze's ends with those that are stated, or with none if they
 * cannot be followed. Then *warning says why. */
bool mz_set_stated_ends(const struct mz_heading *heading, struct mz_maze *maze,
    const char **warning, struct mz_error *err);

/* importer.c: the job, and its input. */

/* Guesses about the layout of a text are made from its first so many bytes. */
#define MZ_SAMPLE_BYTES 65536U

/* Options that may settle the doubt behind a refusal. */
struct mz_advice {
	const char *condition; /* such as "if it is floor", or NULL */
	const char *from;      /* or NULL */
	uint32_t wall, open;   /* either may be MZ_NO_SYMBOL */
};

#define MZ_MAX_ADVICE 2U

struct mz_advice_list {
	struct mz_advice items[MZ_MAX_ADVICE];
	size_t count;
};

struct mz_import {
	struct mz_source *source;
	const struct mz_read_options *options;
	struct mz_maze *maze; /* zeroed; gets only the ends the file gives */
	struct mz_error *err;
	struct mz_sink *explanation; /* for mz_explain(), or NULL */
	const char *format;	     /* its name for --from */
	const char *wrapper; /* the format that the text was taken out of */
	bool is_forced;	     /* --from named `format` or `wrapper` */
	const char *warning; /* what had to be assumed, or NULL */
	struct mz_advice_list advice;
	bool claimed, resembles; /* see the top of this file */
	bool more_follows; /* the file holds another maze after this one */
	struct mz_npy_shape *planes;	  /* the reader's, for NumPy arrays */
	struct mz_conversion *conversion; /* for mz_next_image() */

	/* It is empty when an importer starts, and freed when that returns. */
	struct mz_symbol_grid *symbols;

	/* An importer that only unwraps a file, such as a list of strings,
	 * leaves the text here for the other importers. */
	struct mz_sink inner_text;

	/* What the file states outside its rows. */
	struct mz_heading heading;

	unsigned long line;    /* the number of the last line taken */
	struct mz_text rest;   /* of that line, for mz_scan_peek() */
	bool is_double_spaced; /* an empty line follows each line of text */
	const char *quote; /* what begins each line and is left out, or NULL */
	bool after_text;   /* the last line taken was not empty */
};

/* Returns the name that advice should give to --from. */
static inline const char *
mz_name_for_advice(const struct mz_import *job)
{
	return job->wrapper != NULL ? job->wrapper : job->format;
}

/* Offers options along with a refusal. If that is the one reported, they are
 * tried, and those with which the file is read are added to its message. */
static inline void
mz_offer(struct mz_import *job, const char *condition, const char *from,
    uint32_t wall, uint32_t open)
{
	if (job->advice.count < MZ_MAX_ADVICE)
		job->advice.items[job->advice.count++] =
		    (struct mz_advice){ condition, from, wall, open };
}

/* Offers to name the format that is being tried. */
#define mz_offer_format(job, condition) \
	mz_offer(job, condition, mz_name_for_advice(job), MZ_NO_SYMBOL, \
	    MZ_NO_SYMBOL)

/* Sets column x of the grid's last row in `set`. That starts out zeroed, and
 * gets only as many rows as it needs. */
bool mz_mark_in_last_row(struct mz_grid *set, const struct mz_grid *grid,
    uint32_t x, struct mz_error *err);

/* Returns the piece from mz_find_floors() that an open position is in. */
struct mz_blob *mz_piece_at(const struct mz_blobs *pieces, struct mz_pos pos);

/* These refuse the file with "line N " and a message. The second is for the
 * last line taken. */
bool mz_refuse_at(const struct mz_import *job, uint64_t line,
    const char *format, ...) MZ_PRINTF(3, 4);
#define mz_refuse_line(job, ...) mz_refuse_at(job, (job)->line, __VA_ARGS__)

/* Adds a line to what --explain prints, if that was asked for. */
void mz_explain(const struct mz_import *job, const char *format, ...)
    MZ_PRINTF(2, 3);

/* Sets `quote` and `is_double_spaced` from the input ahead. Editors, mail and
 * web pages do both to a pasted maze, and the functions below undo them. */
void mz_detect_line_format(struct mz_import *job);

/* Takes the next line, and counts it in job->line. Returns false at the end of
 * the input, and fails past the limits. */
bool mz_take_line(struct mz_import *job, struct mz_text *line);

/* Takes the next line that is not blank, trimmed. */
bool mz_take_nonblank_line(struct mz_import *job, struct mz_text *line);

/* For formats in which a line may end anywhere: skips white space and line
 * ends, and returns the first byte of job->rest, or -1 at the end of the input.
 * What is taken off job->rest is valid until this moves to another line. */
int mz_scan_peek(struct mz_import *job);

/* Takes off the bytes before the first of `stops`, or else all of them. */
struct mz_text mz_take_until(struct mz_text *text, const char *stops);

static inline bool
mz_has_byte(struct mz_text text, char byte)
{
	return memchr(text.at, (uint8_t)byte, text.len) != NULL;
}

/* Whether the line is a Markdown code fence or Python's triple quotes, which
 * may surround a pasted maze. */
static inline bool
mz_is_fence(struct mz_text line)
{
	line = mz_text_trim(line);
	return (mz_text_take(&line, "```") && !mz_has_byte(line, '`')) ||
	    mz_text_is(line, "\"\"\"") || mz_text_is(line, "'''");
}

/* Reads an image in the format or the way that the user named, or in any. */
bool mz_import_image(struct mz_import *job);

bool mz_import_npy(struct mz_import *job);
bool mz_import_maz(struct mz_import *job);
bool mz_import_movingai(struct mz_import *job);
bool mz_import_tmx(struct mz_import *job);
bool mz_import_json(struct mz_import *job);
bool mz_import_tokens(struct mz_import *job);
bool mz_import_pyamaze(struct mz_import *job);
bool mz_import_list(struct mz_import *job);
bool mz_import_lines(struct mz_import *job);
bool mz_import_mms(struct mz_import *job);
bool mz_import_digits(struct mz_import *job);
bool mz_import_matrix(struct mz_import *job);

/* Reads a picture in the layout that the user named, or else in any. */
bool mz_import_picture(struct mz_import *job);

/* text/printed_picture.c: reads back a maze that maze-render or py_maze printed
 * between the lines `start` and `end`, in any style and colour. */

/* A line of title is at most this long. */
#define MZ_TITLE_BYTES ((size_t)64 * 1024)

/* Whether the line just taken could be the first row of such a picture. It
 * stays valid, though it may move. */
bool mz_is_printed_row(struct mz_source *source, struct mz_text *line);

/* If the input begins with a title, a line `start` and a first row, this stops
 * at that row. Otherwise it rewinds the source and returns false. A title such
 * as "* * *" would pass for a row of a save if it were not looked for first. */
bool mz_skip_printed_title(struct mz_source *source);

/* Reads the rows that follow a line `start`, and then the line `end`. */
bool mz_read_printed(struct mz_reader *reader, struct mz_maze *maze);

/* foreign.c: the table of other people's formats, and their detection. */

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
