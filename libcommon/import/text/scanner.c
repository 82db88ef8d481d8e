#include "import/text/scanner.h"

#include "base/number.h"

int
mz_scan_peek(struct mz_scanner *scanner)
{
	struct mz_text *rest = &scanner->rest;

	while (rest->len == 0 || (*rest = mz_text_trim_left(*rest)).len == 0) {
		if (!mz_take_long_line(scanner->job, rest)) {
			*rest = mz_text_of("");
			return -1;
		}
	}
	return (uint8_t)*rest->at;
}

struct mz_text
mz_scan_until(struct mz_scanner *scanner, const char *stops)
{
	struct mz_text taken = { scanner->rest.at, 0 };

	while (taken.len < scanner->rest.len &&
	    (taken.at[taken.len] == '\0' ||
		strchr(stops, taken.at[taken.len]) == NULL))
		taken.len++;
	mz_text_skip(&scanner->rest, taken.len);
	return taken;
}

bool
mz_scan_number(struct mz_scanner *scanner, uint64_t *value)
{
	struct mz_text digits = { scanner->rest.at, 0 };

	while (digits.len < scanner->rest.len && digits.at[digits.len] >= '0' &&
	    digits.at[digits.len] <= '9')
		digits.len++;
	mz_text_skip(&scanner->rest, digits.len);
	return mz_parse_digits(digits, value);
}
