/* maze/symbols.h: the characters and numbers that a foreign file draws with.
 * A symbol is a character's code, or stands for a number of several digits. */
#ifndef MZ_MAZE_SYMBOLS_H
#define MZ_MAZE_SYMBOLS_H

#include "base/alloc.h"
#include "base/text.h"

/* This differs from every symbol. */
#define MZ_NO_SYMBOL UINT32_MAX

/* A number's absolute value must be less than this. */
#define MZ_SYMBOL_NUMBER_LIMIT (UINT32_C(1) << 28)

/* A number from 0 to 9 is the same symbol as its digit. */
uint32_t mz_number_symbol(int32_t number);
bool mz_is_number_symbol(uint32_t symbol);

/* Reads a single character, or a whole number with no leading zero. */
bool mz_parse_symbol(struct mz_text text, uint32_t *symbol);
void mz_put_symbol(struct mz_sink *sink, uint32_t symbol);

/* Whether a message can show the symbol, and a user could type it. */
bool mz_symbol_is_printable(uint32_t symbol);

/* Writes the symbol as a word for the shell, in quotes if it needs them. */
void mz_put_symbol_word(struct mz_sink *sink, uint32_t symbol);

struct mz_symbol_at {
	uint32_t symbol;
	uint64_t node;
};

/* Where a file has the symbols that mark, or may mark, its ends. They are in
 * reading order. It starts out zeroed; release `items` with mz_free(). */
struct mz_symbol_list {
	struct mz_symbol_at *items;
	size_t count, cap;
};

#endif
