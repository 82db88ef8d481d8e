/* base/number.h: numbers read and written as Python does. */
#ifndef MZ_BASE_NUMBER_H
#define MZ_BASE_NUMBER_H

#include <math.h>

#include "base/text.h"

/* Times are microseconds, on any clock that never goes back. */
#define MZ_SECOND 1000000
#define MZ_MILLISECOND (MZ_SECOND / 1000)

/* A whole number of any length, as far as arithmetic needs it. */
struct mz_whole {
	uint64_t size; /* saturates */
	bool negative; /* never with a size of 0 */
};

/* Reads what Python's int() accepts. On success it adds the number to `plain`,
 * unless that is NULL, with no plus sign, underscore or leading zero. */
bool mz_parse_whole(
    struct mz_text text, struct mz_whole *value, struct mz_sink *plain);

/* Reads ASCII digits and nothing else. The value saturates. */
bool mz_parse_digits(struct mz_text text, uint64_t *value);

/* Takes off a run of ASCII digits, and returns false if there is none. */
bool mz_take_digits(struct mz_text *text, uint64_t *value);

static inline bool
mz_is_digit(int byte)
{
	return byte >= '0' && byte <= '9';
}

/* Returns the value of a hexadecimal digit in either case, or else -1. */
int mz_hex_digit(char byte);

/* Reads what Python's float() accepts, infinities and NaN included. */
bool mz_parse_real(struct mz_text text, double *value);

/* The same, for a number that must be from 0 to `most`. */
static inline bool
mz_parse_up_to(struct mz_text text, double most, double *value)
{
	return mz_parse_real(text, value) && *value >= 0 && *value <= most;
}

/* Rounds a value that is not negative. A tie goes to the even number. */
static inline uint64_t
mz_round(double value)
{
	return (uint64_t)rint(value);
}

void mz_put_uint(struct mz_sink *sink, uint64_t value);

/* Writes the digits at `at`, and returns their end. */
static inline char *
mz_spell_uint(char *at, uint64_t value)
{
	char *end = at + 1;

	for (uint64_t power = 1; power <= value / 10; power *= 10)
		end++;
	for (char *digit = end; value >= 10; value /= 10)
		*--digit = (char)('0' + value % 10);
	*at = (char)('0' + value);
	return end;
}

/* Writes the fewest digits that read back as the same double, as in JSON. */
void mz_put_real(struct mz_sink *sink, double value);

/* Writes the value to two decimal places at most, with no trailing zero. */
void mz_put_decimal(struct mz_sink *sink, double value);

/* Writes what mz_put_decimal() does at `at`, which needs MZ_DECIMAL_ROOM bytes,
 * and returns the end. */
#define MZ_DECIMAL_ROOM 24U
char *mz_spell_decimal(char *at, double value);

#endif
