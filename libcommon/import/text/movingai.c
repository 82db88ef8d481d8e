/* The Moving AI benchmark's maps. They have no ends of their own. */
#include "import/importer.h"

enum terrain { UNKNOWN, PASSABLE, BLOCKED, WATER };

static bool
read_header(struct mz_import *job, uint64_t *width, uint64_t *height)
{
	struct mz_text line;

	mz_take_nonblank_line(job, &line);
	if (!mz_text_is(mz_text_word(&line), "type") ||
	    !mz_text_is(mz_text_trim(line), "octile"))
		return mz_refuse(
		    job->err, "it does not begin with 'type octile'");
	job->claimed = true;
	mz_source_forget(job->source);
	for (unsigned i = 0; i < 2; i++) {
		struct mz_text key;

		mz_take_nonblank_line(job, &line);
		key = mz_text_word(&line);
		if (mz_text_is(key, "width") || mz_text_is(key, "height"))
			if (!mz_parse_digits(mz_text_trim(line),
				*key.at == 'w' ? width : height))
				*width = *height = 0;
	}
	mz_take_nonblank_line(job, &line);
	if (*width == 0 || *height == 0 || !mz_text_is(line, "map"))
		return mz_refuse(job->err,
		    "the header should have 'height N', 'width N' and 'map' by "
		    "line %lu",
		    job->line);
	return mz_grid_fits(*width, *height, job->err);
}

/* Ground and swamp can be crossed, and trees and the void cannot. Water is a
 * wall too, except to a scenario's problem that starts in it. */
static bool
take_row(struct mz_import *job, struct mz_text line)
{
	static const uint8_t terrain[128] = { ['.'] = PASSABLE,
		['G'] = PASSABLE,
		['S'] = PASSABLE,
		['@'] = BLOCKED,
		['O'] = BLOCKED,
		['T'] = BLOCKED,
		['W'] = WATER };
	struct mz_grid *grid = &job->maze->grid;
	uint64_t *row = mz_grid_add_row(grid, job->err);
	size_t x = 0;

	for (; row != NULL && line.len > 0; x++) {
		uint32_t code = mz_text_next(&line);

		if (code >= 128 || terrain[code] == UNKNOWN) {
			mz_refuse_line(job, "has the unknown terrain '");
			mz_put_char(&job->err->message,
			    mz_symbol_is_printable(code) ? code : '?');
			mz_putc(&job->err->message, '\'');
			return false;
		}
		if (terrain[code] == PASSABLE && x < grid->width)
			mz_bit_set(row, x);
		if (terrain[code] == WATER && x < grid->width &&
		    !mz_mark_in_last_row(
			&job->maze->water, grid, (uint32_t)x, job->err))
			return false;
	}
	if (x != grid->width)
		return mz_refuse_line(job,
		    "is %zu characters, but the header says %lu", x,
		    (unsigned long)grid->width);
	return true;
}

bool
mz_import_movingai(struct mz_import *job)
{
	struct mz_grid *grid = &job->maze->grid;
	uint64_t width = 0, height = 0;
	struct mz_text line;

	if (!read_header(job, &width, &height) ||
	    !mz_grid_init(grid, width, 0, job->err))
		return false;
	while (mz_take_nonblank_line(job, &line)) {
		if (grid->height == height)
			return mz_refuse_line(job,
			    "is past the header's %llu rows",
			    (unsigned long long)height);
		if (!take_row(job, line))
			return false;
	}
	if (grid->height != height)
		return mz_refuse(job->err,
		    "the map is cut short: it has %lu of the header's %llu "
		    "rows",
		    (unsigned long)grid->height, (unsigned long long)height);
	return true;
}
