#include "import/importer.h"

#include "base/bounds.h"

void
mz_explain(const struct mz_import *job, const char *format, ...)
{
	va_list args;

	if (job->account == NULL)
		return;
	va_start(args, format);
	mz_put_va(job->account, format, args);
	va_end(args);
	mz_putc(job->account, '\n');
}

bool
mz_take_line(struct mz_import *job, struct mz_text *line)
{
	enum mz_line got = mz_source_line(job->source, MZ_MAX_LINE, line);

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
mz_take_nonblank_line(struct mz_import *job, struct mz_text *line)
{
	while (mz_take_line(job, line))
		if ((*line = mz_text_trim(*line)).len > 0)
			return true;
	*line = mz_text_of("");
	return false;
}

bool
mz_refuse_unknown(const struct mz_import *job, uint32_t code,
    unsigned long line, const char *advice)
{
	if (job->err->status == MZ_OK) {
		mz_refuse_character(job->err, code, line);
		mz_puts(&job->err->message, advice);
	}
	return false;
}
