#include "import/unknown.h"

#include "import/text/customs.h"
#include "save/read.h"

#define SAMPLE_BYTES 4096U

struct tally {
	size_t letters, digits, signs, unreadable;
	size_t lines, first_line; /* the first that is not blank */
	bool has_more_than_comments;
};

static void
count_line(struct tally *tally, struct mz_text line)
{
	tally->lines++;
	line = mz_text_trim(line);
	if (line.len > 0 && tally->first_line == 0)
		tally->first_line = tally->lines;

	/* A line of # with no word in it is a wall, and no comment. */
	tally->has_more_than_comments |= line.len > 0 &&
	    (*line.at != '#' || (line.len > 2 && line.at[line.len - 1] == '#'));
	while (line.len > 0) {
		const uint32_t code = mz_text_next(&line);

		if (mz_is_letter(code))
			tally->letters++;
		else if (code - '0' < 10)
			tally->digits++;
		else if (mz_is_space(code))
			continue;
		else if (mz_is_visible(code))
			tally->signs++;
		else
			tally->unreadable++;
	}
}

static const char *
likeness_of(const struct tally *tally)
{
	const size_t all = tally->letters + tally->digits + tally->signs;

	if (10 * tally->unreadable > all)
		return "binary data";
	if (2 * tally->digits > tally->letters + tally->signs)
		return "a table of figures";
	if (tally->letters > tally->signs)
		return "prose or code";
	return "a picture or a table, but with no walls that can be made out; "
	       "if it is a maze, --from chars or --from lines says where that "
	       "breaks down";
}

bool
mz_refuse_unknown_input(struct mz_source *source, struct mz_error *refusal)
{
	struct tally tally = { 0 };
	struct mz_text rest;

	mz_source_rewind(source);
	rest = mz_source_ahead(source, 1);
	rest.len = MZ_MIN(rest.len, SAMPLE_BYTES);
	while (rest.len > 0)
		count_line(&tally, mz_text_line(&rest));
	if (!tally.has_more_than_comments)
		return false;
	mz_error_clear(refusal);
	mz_refuse(refusal,
	    MZ_NOT_A_SAVE
	    ", nor in any format of maze-foreign(5): from line %zu "
	    "on it looks like %s",
	    tally.first_line, likeness_of(&tally));
	return true;
}
