#include "cli/numbering.h"

#include "base/number.h"

/* Takes a place for a number off the front of a name, if one is there. */
static bool
take_place(struct mz_text *name, uint64_t *width)
{
	struct mz_text rest = *name, digits;

	*width = 0;
	if (mz_text_take(name, "%d"))
		return true;
	if (!mz_text_take(&rest, "%0"))
		return false;
	digits = (struct mz_text){ rest.at, strspn(rest.at, "0123456789") };
	mz_text_skip(&rest, digits.len);
	if (digits.len > 2 || !mz_parse_digits(digits, width) ||
	    !mz_text_take(&rest, "d"))
		return false;
	*name = rest;
	return true;
}

/* Takes one byte of the name, or %% as one. */
static char
take_byte(struct mz_text *name)
{
	const char byte = *name->at;

	if (!mz_text_take(name, "%%"))
		mz_text_skip(name, 1);
	return byte;
}

bool
cli_is_numbered(const char *name)
{
	struct mz_text rest = mz_text_of(name != NULL ? name : "");
	uint64_t width;

	for (; rest.len > 0; take_byte(&rest))
		if (take_place(&rest, &width))
			return true;
	return false;
}

void
cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number)
{
	struct mz_text rest = mz_text_of(name);
	uint64_t width;

	while (rest.len > 0) {
		if (take_place(&rest, &width))
			mz_putf(out, "%0*llu", (int)width,
			    (unsigned long long)number);
		else
			mz_putc(out, take_byte(&rest));
	}
}
