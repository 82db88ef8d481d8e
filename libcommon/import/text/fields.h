/* import/text/fields.h: splits a row of a matrix into fields, and turns a field
 * into a symbol however it is spelled. */
#ifndef MZ_IMPORT_TEXT_FIELDS_H
#define MZ_IMPORT_TEXT_FIELDS_H

#include "maze/symbols.h"

/* Returns the symbol that a field stands for: a character, a whole number in
 * any spelling, or a word such as TRUE or wall, perhaps in quotes. It is a
 * space for an empty field, and MZ_NO_SYMBOL for any other. */
uint32_t mz_field_symbol(struct mz_text field);

/* A line that has been split. It starts out zeroed; release values.items with
 * mz_free(). */
struct mz_fields {
	struct mz_list values; /* symbols, but for trailing empty fields */
	char separator;	       /* ' ' for white space, or '\0' for none */
	bool has_long_field;   /* of several characters */
};

/* Splits a row of a matrix. With no separator, a field is one character. */
bool mz_split_fields(
    struct mz_fields *fields, struct mz_text line, struct mz_error *err);

#endif
