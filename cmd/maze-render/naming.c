#include "naming.h"

#include <strings.h>

#include "base/number.h"

const struct mz_renderer *
choose_renderer(const struct cli_args *args, struct mz_error *err)
{
	static const char *const others[] = { ".bmp", ".eps", ".gif", ".jpeg",
		".jpg", ".json", ".ps", ".tif", ".tiff", ".webp" };
	const char *extension =
	    args->save != NULL ? strrchr(args->save, '.') : NULL;

	if (args->format != CLI_UNSET)
		return &mz_renderers[args->format];
	for (const struct mz_renderer *each = mz_renderers;
	     extension && each->name; each++)
		if (strcasecmp(extension, each->extension) == 0)
			return each;
	for (size_t i = 0; extension != NULL && i < MZ_COUNT(others); i++) {
		if (strcasecmp(extension, others[i]) == 0) {
			mz_fail(err, MZ_USAGE,
			    "it cannot write %s: use .svg, .png or .pdf, or "
			    "give --format",
			    others[i]);
			return NULL;
		}
	}
	return mz_renderers;
}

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
