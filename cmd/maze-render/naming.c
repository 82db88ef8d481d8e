#include "naming.h"

#include "base/number.h"

/* The length of the place for a number that starts here, or 0. */
static size_t
number_place(const char *at, uint64_t *width)
{
	const size_t digits = *at == '%' ? strspn(at + 1, "0123456789") : 0;

	mz_parse_digits((struct mz_text){ at + 1, digits }, width);
	return *at == '%' && at[1 + digits] == 'd' && *width < 100 ?
	    digits + 2 :
	    0;
}

bool
is_numbered(const char *name)
{
	uint64_t width;

	for (; name != NULL && *name != '\0';
	     name += strncmp(name, "%%", 2) == 0 ? 2 : 1)
		if (number_place(name, &width) > 0)
			return true;
	return false;
}

void
put_numbered(struct mz_sink *out, const char *name, uint64_t number)
{
	while (*name != '\0') {
		uint64_t width;
		const size_t place = number_place(name, &width);

		if (place > 0)
			mz_putf(out, "%0*llu", (int)width,
			    (unsigned long long)number);
		else
			mz_putc(out, *name);
		name += place > 0 ? place : strncmp(name, "%%", 2) == 0 ? 2 : 1;
	}
}
