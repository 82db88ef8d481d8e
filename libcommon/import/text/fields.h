/* import/text/fields.h: the values of a matrix, however they are spelled. */
#ifndef MZ_IMPORT_TEXT_FIELDS_H
#define MZ_IMPORT_TEXT_FIELDS_H

#include "import/importer.h"
#include "maze/symbols.h"

/* Takes a file's text in pieces smaller than a line, for
 * formats in which a line may end anywhere. */

/* Set `job`, and zero the rest. job->line is the line that `rest` is from. */
struct mz_scanner {
	struct mz_import *job;
	struct mz_text rest; /* of the current line */
};

/* Skips white space and line ends, and returns the next byte without taking it,
 * or -1 at the end of the input. */
int mz_scan_peek(struct mz_scanner *scanner);

/* Takes the bytes before the first of `stops`, or else the rest of the line.
 * They are valid until the scanner moves to another line. */
struct mz_text mz_scan_until(struct mz_scanner *scanner, const char *stops);

/* Returns the symbol that a field stands for: a character, a whole number in
 * any spelling, or a word such as TRUE or wall, perhaps in quotes. It is a
 * space for an empty field, and MZ_NO_SYMBOL for any other. */
uint32_t mz_field_symbol(struct mz_text field);

/* A line that has been split. It starts out zeroed; release symbols.items with
 * mz_free(). */
struct mz_fields {
	struct mz_list symbols; /* without any empty fields at the end */
	char separator;		/* a space is any run of them; '\0' is none */
	bool has_long_field;	/* of several characters */
};

/* Splits a row of a matrix. With no separator, a field is one character. */
bool mz_split_fields(
    struct mz_fields *fields, struct mz_text line, struct mz_error *err);

#endif
