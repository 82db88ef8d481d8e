#include "maze/symbols.h"

#include "base/number.h"

/* The symbol of a number is this plus the number, which is far above any
 * character. */
#define NUMBER_ZERO (UINT32_C(1) << 30)

uint32_t
mz_number_symbol(int32_t number)
{
	if (number >= 0 && number <= 9)
		return '0' + (uint32_t)number;
	return NUMBER_ZERO + (uint32_t)number;
}

bool
mz_parse_symbol(struct mz_text text, uint32_t *symbol)
{
	struct mz_text rest = text;
	uint64_t size;
	bool negative;

	if (text.len == 0)
		return false;
	*symbol = mz_text_next(&rest);
	if (rest.len == 0)
		return true;
	negative = mz_text_take(&text, "-");
	if (!mz_parse_digits(text, &size) || *text.at == '0' ||
	    size >= MZ_SYMBOL_NUMBER_LIMIT)
		return false;
	*symbol = mz_number_symbol(negative ? -(int32_t)size : (int32_t)size);
	return true;
}

static bool
is_number(uint32_t symbol)
{
	return symbol > NUMBER_ZERO - MZ_SYMBOL_NUMBER_LIMIT;
}

bool
mz_is_number_symbol(uint32_t symbol)
{
	return mz_is_digit((int)symbol) ||
	    (is_number(symbol) && symbol != MZ_NO_SYMBOL);
}

bool
mz_symbol_is_printable(uint32_t symbol)
{
	return is_number(symbol) ||
	    (mz_is_unicode(symbol) && !mz_steers_terminal(symbol));
}

void
mz_put_symbol(struct mz_sink *sink, uint32_t symbol)
{
	if (is_number(symbol))
		mz_putf(sink, "%lld", (long long)symbol - NUMBER_ZERO);
	else
		mz_put_char(sink, symbol);
}

void
mz_put_symbol_word(struct mz_sink *sink, uint32_t symbol)
{
	const bool is_plain =
	    symbol > 127 || (symbol | 0x20) - 'a' < 26 || symbol - '0' < 10;
	const char *quote = symbol == '\'' ? "\"" : "'";

	mz_puts(sink, is_plain ? "" : quote);
	mz_put_symbol(sink, symbol);
	mz_puts(sink, is_plain ? "" : quote);
}
