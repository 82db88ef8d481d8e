#include "import/importer.h"

#include "base/bounds.h"

/* Those with a signature come first. A list of walls would pass for the start
 * of a matrix, and a double-width picture for a single one. */
const struct mz_importer mz_importers[] = {
	{ "png", "a PNG image, dark for wall", mz_import_png },
	{ "pbm", "a PBM image, P1 or P4", mz_import_pbm },
	{ "movingai", "a Moving AI .map", mz_import_movingai },
	{ "micromouse", "a line drawing: o---o, +---+ or +--+",
	    mz_import_lines },
	{ "mms", "the .num list of walls of the mms simulator", mz_import_mms },
	{ "pyamaze", "pyamaze's CSV list of cells", mz_import_pyamaze },
	{ "csv", "a matrix of 0 and 1, with or without separators",
	    mz_import_matrix },
	{ "double", "a picture of two characters a position",
	    mz_import_double },
	{ "chars", "a picture of one character a position", mz_import_chars },
	{ 0 },
};

static bool
try_importer(const struct mz_importer *importer, struct mz_import *job)
{
	const struct mz_grid *grid = &job->maze->grid;

	mz_maze_free(job->maze);
	mz_source_rewind(job->source);
	job->line = 0;
	if (!importer->read(job) || job->err->status != MZ_OK)
		return false;
	return (grid->width >= 3 && grid->height >= 3) ||
	    mz_refuse(job->err,
		"the maze is %lu by %lu positions, and needs 3 by 3",
		(unsigned long)grid->width, (unsigned long)grid->height);
}

bool
mz_import(struct mz_reader *reader, struct mz_maze *maze)
{
	const struct mz_importer *forced = reader->options->from;
	struct mz_import job = { .source = reader->source,
		.options = reader->options,
		.maze = maze,
		.err = reader->source->err };

	for (const struct mz_importer *importer = forced ? forced :
							   mz_importers;
	     importer->name != NULL; importer++) {
		bool ok = try_importer(importer, &job);

		if (ok || forced || job.claimed ||
		    job.err->status != MZ_REFUSED) {
			reader->form = MZ_FORM_FOREIGN;
			reader->line = 0;
			return ok;
		}
		mz_error_clear(job.err);
	}
	return false;
}

bool
mz_import_line(struct mz_import *job, struct mz_text *line)
{
	enum mz_line got = mz_source_line(job->source, MZ_MAX_LINE, line);

	if (got == MZ_LINE_TOO_LONG)
		return mz_grid_fits(line->len, 1, job->err);
	job->line += got == MZ_LINE;
	if (job->source->keep && job->line > MZ_MOST_LINES) {
		job->claimed = true;
		return mz_grid_fits(1, job->line, job->err);
	}
	return got == MZ_LINE;
}

bool
mz_import_words(struct mz_import *job, struct mz_text *line)
{
	while (mz_import_line(job, line))
		if ((*line = mz_text_trim(*line)).len > 0)
			return true;
	*line = mz_text_of("");
	return false;
}

bool
mz_import_stray(const struct mz_import *job, uint32_t code, unsigned long line,
    const char *advice)
{
	if (job->err->status == MZ_OK) {
		mz_refuse_character(job->err, code, line);
		mz_puts(&job->err->message, advice);
	}
	return false;
}
