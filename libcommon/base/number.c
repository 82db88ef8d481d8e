#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/bounds.h"

/* Digits after the 768th significant one affect a double only by whether any of
 * them is not zero, so keeping this many is enough. */
#define KEPT_DIGITS 800
#define EXPONENT_ROOM 32

/* The zero of each script's digits in Unicode 14, which CPython 3.11 has. */
static const uint32_t zeros[] = { '0', 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66,
	0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0, 0xF20,
	0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50,
	0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50,
	0xABF0, 0xFF10, 0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136, 0x111D0,
	0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950,
	0x11C50, 0x11D50, 0x11DA0, 0x16A60, 0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8,
	0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0 };

/* Takes a digit and returns its value, or returns -1 if none comes next. Within
 * a run of digits, an underscore may come before it. */
static int
take_digit(struct mz_text *text, bool in_run)
{
	struct mz_text rest = *text;
	uint32_t code;

	if (in_run)
		mz_text_take(&rest, "_");
	if (rest.len == 0)
		return -1;
	code = mz_text_next(&rest);
	for (size_t i = 0; i < MZ_COUNT(zeros) && code >= zeros[i]; i++) {
		if (code - zeros[i] < 10) {
			*text = rest;
			return (int)(code - zeros[i]);
		}
	}
	return -1;
}

/* Takes a sign, and says whether it was a minus. */
static bool
take_sign(struct mz_text *text)
{
	return !mz_text_take(text, "+") && mz_text_take(text, "-");
}

/* The separators 0x1C to 0x1F are white space to strings, not to numbers. */
static struct mz_text
trim_number(struct mz_text text)
{
	for (size_t i = 0; i < text.len; i++)
		if (text.at[i] >= 0x1C && text.at[i] <= 0x1F)
			return text;
	return mz_text_trim(text);
}

static uint64_t
append_digit(uint64_t value, int digit)
{
	if (value > (UINT64_MAX - (uint64_t)digit) / 10)
		return UINT64_MAX;
	return value * 10 + (uint64_t)digit;
}

bool
mz_parse_whole(
    struct mz_text text, struct mz_whole *value, struct mz_sink *plain)
{
	char digits[MZ_MAX_DIGITS];
	size_t seen = 0, kept = 0;
	uint64_t size = 0;
	bool minus;
	int digit;

	text = trim_number(text);
	minus = take_sign(&text);
	while ((digit = take_digit(&text, seen > 0)) >= 0) {
		if (++seen > MZ_MAX_DIGITS)
			return false;
		size = append_digit(size, digit);
		if (size > 0)
			digits[kept++] = (char)('0' + digit);
	}
	if (seen == 0 || text.len > 0)
		return false;
	*value = (struct mz_whole){ size, minus && size > 0 };
	if (plain != NULL) {
		if (value->negative)
			mz_putc(plain, '-');
		mz_put(plain, kept > 0 ? digits : "0", MZ_MAX(kept, 1));
	}
	return true;
}

int
mz_hex_digit(char byte)
{
	if (mz_is_digit(byte))
		return byte - '0';
	byte |= 0x20;
	return byte >= 'a' && byte <= 'f' ? byte - 'a' + 10 : -1;
}

bool
mz_take_digits(struct mz_text *text, uint64_t *value)
{
	const size_t len = text->len;

	for (*value = 0; text->len > 0 && mz_is_digit(*text->at);
	     mz_text_skip(text, 1))
		*value = append_digit(*value, *text->at - '0');
	return text->len < len;
}

bool
mz_parse_digits(struct mz_text text, uint64_t *value)
{
	return mz_take_digits(&text, value) && text.len == 0;
}

/* A real number as significant digits times a power of ten. */
struct decimal {
	char digits[KEPT_DIGITS + EXPONENT_ROOM];
	size_t kept;
	int64_t power;
};

/* Takes the digits before the point, or after it, and returns their count. */
static size_t
take_mantissa(struct mz_text *text, struct decimal *number, bool fraction)
{
	size_t seen = 0;
	int digit;

	for (; (digit = take_digit(text, seen > 0)) >= 0; seen++) {
		number->power -= fraction;
		if (number->kept == KEPT_DIGITS) {
			number->power++;
			if (digit > 0)
				number->digits[KEPT_DIGITS - 1] = '1';
		} else if (digit > 0 || number->kept > 0) {
			number->digits[number->kept++] = (char)('0' + digit);
		}
	}
	return seen;
}

static bool
take_exponent(struct mz_text *text, struct decimal *number)
{
	const bool minus = take_sign(text);
	bool seen = false;
	int64_t size = 0;
	int digit;

	for (; (digit = take_digit(text, seen)) >= 0; seen = true)
		size = MZ_MIN(size * 10 + digit, INT32_MAX);
	number->power += minus ? -size : size;
	return seen;
}

bool
mz_parse_real(struct mz_text text, double *value)
{
	struct decimal number = { .digits = "0" };
	size_t seen;
	double sign;

	text = trim_number(text);
	sign = take_sign(&text) ? -1.0 : 1.0;
	if (mz_text_is_any_case(text, "nan")) {
		*value = NAN;
		return true;
	}
	if (mz_text_is_any_case(text, "inf") ||
	    mz_text_is_any_case(text, "infinity")) {
		*value = sign * INFINITY;
		return true;
	}
	seen = take_mantissa(&text, &number, false);
	if (mz_text_take(&text, "."))
		seen += take_mantissa(&text, &number, true);
	if ((mz_text_take(&text, "e") || mz_text_take(&text, "E")) &&
	    !take_exponent(&text, &number))
		return false;
	if (seen == 0 || text.len > 0)
		return false;
	snprintf(number.digits + MZ_MAX(number.kept, 1), EXPONENT_ROOM, "e%lld",
	    (long long)number.power);
	*value = sign * strtod(number.digits, NULL);
	return true;
}

void
mz_put_uint(struct mz_sink *sink, uint64_t value)
{
	char *room = mz_sink_room(sink, sizeof "18446744073709551615");

	if (room != NULL)
		sink->len += (size_t)(mz_spell_uint(room, value) - room);
}

/* A fast path for values from 2^-7 up to 2^20, whose fraction fits in 64 bits
 * with room to multiply by ten. It writes digits until they are within half a
 * unit in the last place of the value, and so read back as it. */
static void
put_real_in_fixed_point(struct mz_sink *sink, double value)
{
	unsigned places = 33;
	uint64_t rest, one, leeway = 1;

	for (value *= 0x1p33; value < 0x1p53; value *= 2)
		places++;
	one = UINT64_C(1) << places;
	rest = (uint64_t)value % one;
	mz_put_uint(sink, (uint64_t)value >> places);
	mz_putc(sink, '.');
	for (bool is_done = false; !is_done;) {
		uint64_t digit = rest * 10 >> places;

		rest = rest * 10 & (one - 1);
		leeway *= 10;
		is_done = MZ_MIN(rest, one - rest) < leeway;
		if (is_done && 2 * rest + digit % 2 > one)
			digit++;
		mz_putc(sink, (char)('0' + digit));
	}
}

void
mz_put_real(struct mz_sink *sink, double value)
{
	char spelled[32];
	int decimals = -1, power;

	if (value >= 0x1p-7 && value < 0x1p20) {
		put_real_in_fixed_point(sink, value);
		return;
	}
	if (isnan(value) || isinf(value)) {
		mz_puts(sink, value < 0 ? "-" : "");
		mz_puts(sink, isnan(value) ? "NaN" : "Infinity");
		return;
	}
	do
		snprintf(spelled, sizeof spelled, "%.*e", ++decimals, value);
	while (decimals < 16 && strtod(spelled, NULL) != value);
	power = (int)strtol(spelled + strcspn(spelled, "e") + 1, NULL, 10);
	if (power < -4 || power >= 16)
		mz_puts(sink, spelled);
	else
		mz_putf(sink, "%.*f", MZ_MAX(decimals - power, 1), value);
}

char *
mz_spell_decimal(char *at, double value)
{
	const uint64_t hundredths = mz_round(fabs(value) * 100);
	const unsigned fraction = (unsigned)(hundredths % 100);
	char *end;

	if (value < 0 && hundredths > 0)
		*at++ = '-';
	end = mz_spell_uint(at, hundredths / 100);
	end[0] = '.';
	end[1] = (char)('0' + fraction / 10);
	end[2] = (char)('0' + fraction % 10);
	return end + 2 * (fraction > 0) + (fraction % 10 > 0);
}

void
mz_put_decimal(struct mz_sink *sink, double value)
{
	char spelled[MZ_DECIMAL_ROOM];

	mz_put(sink, spelled,
	    (size_t)(mz_spell_decimal(spelled, value) - spelled));
}
