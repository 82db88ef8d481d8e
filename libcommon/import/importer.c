/* What the importers share: taking the input a line or a token at a time, with
 * any quote marks and double spacing removed, and within the limits. */
#include "import/importer.h"

/* A line may be longer than MZ_MAX_LINE only if it opens a list or a tag within
 * this many bytes. */
#define OPENING_BYTES 200U

bool
mz_mark_in_last_row(struct mz_grid *set, const struct mz_grid *grid, uint32_t x,
    struct mz_error *err)
{
	if (set->words == NULL && !mz_grid_init(set, grid->width, 0, err))
		return false;
	while (set->height < grid->height)
		if (mz_grid_add_row(set, err) == NULL)
			return false;
	mz_grid_set(set, (struct mz_pos){ x, grid->height - 1 });
	return true;
}

struct mz_blob *
mz_piece_at(const struct mz_blobs *pieces, struct mz_pos pos)
{
	size_t low = 0, high = pieces->run_count;

	while (high - low > 1) {
		const size_t middle = low + (high - low) / 2;
		const struct mz_run *run = &pieces->runs[middle];

		if (run->y < pos.y || (run->y == pos.y && run->from <= pos.x))
			low = middle;
		else
			high = middle;
	}
	return &pieces->items[pieces->runs[low].blob];
}

bool
mz_refuse_at(
    const struct mz_import *job, uint64_t line, const char *format, ...)
{
	va_list args;

	if (job->err->status != MZ_OK)
		return false;
	mz_refuse(job->err, "line %llu ", (unsigned long long)line);
	va_start(args, format);
	mz_put_va(&job->err->message, format, args);
	va_end(args);
	return false;
}

void
mz_explain(const struct mz_import *job, const char *format, ...)
{
	va_list args;

	if (job->explanation == NULL)
		return;
	va_start(args, format);
	mz_put_va(job->explanation, format, args);
	va_end(args);
	mz_putc(job->explanation, '\n');
}

/* Whether the text has at least three lines, with an empty one after each. */
static bool
is_double_spaced(struct mz_text rest)
{
	size_t lines = 0;
	size_t ends = 2; /* of lines, since the last text */

	while (rest.len > 0) {
		if (mz_text_take(&rest, "\r\n") ||
		    mz_is_line_end(mz_text_next(&rest))) {
			ends++;
			continue;
		}
		if (ends == 1)
			return false;
		lines += ends > 0;
		ends = 0;
	}
	return lines >= 3;
}

/* Returns the mark of a quotation or a comment, if nearly every line begins
 * with it, or else NULL. */
static const char *
find_quote(struct mz_text sample)
{
	static const char *const quotes[] = { "> ", "// ", "-- " };

	for (size_t i = 0; i < MZ_COUNT(quotes); i++) {
		struct mz_text rest = sample;
		size_t quoted = 0, others = 0;

		while (rest.len > 0) {
			struct mz_text line =
			    mz_text_trim_right(mz_text_line(&rest));

			if (mz_text_take(&line, quotes[i]))
				quoted++;
			else
				others += line.len >= strlen(quotes[i]);
		}
		if (quoted >= 3 && others <= 1 + quoted / 8)
			return quotes[i];
	}
	return NULL;
}

void
mz_detect_line_format(struct mz_import *job)
{
	struct mz_text sample = mz_source_ahead(job->source, MZ_SAMPLE_BYTES);

	sample.len = MZ_MIN(sample.len, MZ_SAMPLE_BYTES);
	job->is_double_spaced = is_double_spaced(sample);
	job->quote = find_quote(sample);
}

/* Takes a line of up to `limit` bytes. While the source keeps its input for
 * other importers, a file with more lines than any maze is refused for all of
 * them. */
static bool
take_line(struct mz_import *job, size_t limit, struct mz_text *line)
{
	enum mz_line got = mz_source_line(job->source, limit, line);

	if (got == MZ_LINE && line->len == 0 && job->is_double_spaced &&
	    job->after_text) {
		job->line++;
		got = mz_source_line(job->source, limit, line);
	}
	job->after_text = line->len > 0;

	/* An empty line of a quotation has the mark without its final space. */
	if (job->quote != NULL && !mz_text_take(line, job->quote) &&
	    mz_text_trim_right(*line).len + 1 == strlen(job->quote) &&
	    *line->at == *job->quote)
		line->len = 0;
	if (got == MZ_LINE_TOO_LONG)
		return mz_grid_fits(line->len, 1, job->err);
	job->line += got == MZ_LINE;
	if (got == MZ_LINE && mz_text_trim_left(*line).len > 0 &&
	    job->line <= MZ_MAX_LISTED_CELLS)
		mz_source_renew(job->source);

	if (job->source->keep && job->line > MZ_MAX_LINES) {
		job->claimed = true;
		return mz_grid_fits(1, job->line, job->err);
	}
	return got == MZ_LINE;
}

bool
mz_take_line(struct mz_import *job, struct mz_text *line)
{
	return take_line(job, MZ_MAX_LINE, line);
}

/* Does the same for a format that may be all on one line. */
static bool
take_long_line(struct mz_import *job, struct mz_text *line)
{
	struct mz_text ahead = mz_source_ahead(job->source, 1);

	ahead.len = MZ_MIN(ahead.len, OPENING_BYTES);
	if (job->claimed || mz_has_byte(ahead, '[') || mz_has_byte(ahead, '<'))
		return take_line(job, MZ_MAX_IDLE_BYTES, line);
	return mz_take_line(job, line);
}

bool
mz_take_nonblank_line(struct mz_import *job, struct mz_text *line)
{
	while (mz_take_line(job, line))
		if ((*line = mz_text_trim(*line)).len > 0)
			return true;
	*line = mz_text_of("");
	return false;
}

int
mz_scan_peek(struct mz_import *job)
{
	struct mz_text *rest = &job->rest;

	while (rest->len == 0 || (*rest = mz_text_trim_left(*rest)).len == 0) {
		if (!take_long_line(job, rest)) {
			*rest = mz_text_of("");
			return -1;
		}
	}
	return (uint8_t)*rest->at;
}

struct mz_text
mz_take_until(struct mz_text *text, const char *stops)
{
	struct mz_text taken = { text->at, 0 };
	uint64_t is_stop[4] = { 0 };

	for (; *stops != '\0'; stops++)
		mz_bit_set(is_stop, (uint8_t)*stops);
	while (taken.len < text->len &&
	    !mz_bit(is_stop, (uint8_t)taken.at[taken.len]))
		taken.len++;
	mz_text_skip(text, taken.len);
	return taken;
}
