#include "import/foreign.h"

/* Formats with a signature come first. A list of walls would pass for the start
 * of a matrix, and a double-width picture for a single one, if tried later. */
const struct mz_importer mz_importers[] = {
	{ "png", "a PNG image", mz_import_image },
	{ "jpeg", "a JPEG image", mz_import_image },
	{ "pbm", "a PBM image, P1 or P4", mz_import_image },
	{ "pgm", "a PGM image, P2 or P5", mz_import_image },
	{ "ppm", "a PPM image, P3 or P6", mz_import_image },
	{ "gif", "the first frame of a GIF image", mz_import_image },
	{ "bmp", "a BMP image", mz_import_image },
	{ "drawing", "any image, as a maze with no square grid",
	    mz_import_drawing },
	{ "pixels",
	    "any image, with a position for each pixel and dark for wall",
	    mz_import_pixels },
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
	if (job->source->keep)
		mz_source_rewind(job->source);
	job->line = 0;
	if (job->account != NULL)
		job->account->len = 0;
	if (!importer->read(job) || job->err->status != MZ_OK)
		return false;
	if (grid->width < 3 || grid->height < 3)
		return mz_refuse(job->err,
		    "the maze is %lu by %lu positions, and needs 3 by 3",
		    (unsigned long)grid->width, (unsigned long)grid->height);
	return true;
}

bool
mz_import(struct mz_reader *reader, struct mz_maze *maze)
{
	const struct mz_importer *forced = reader->options->from;
	const struct mz_importer *importer = forced ? forced : mz_importers;
	struct mz_import job = { .source = reader->source,
		.options = reader->options,
		.maze = maze,
		.account = reader->account,
		.err = reader->source->err };

	for (; importer->name != NULL; importer++) {
		bool ok = try_importer(importer, &job);

		if (ok || forced || job.claimed || job.source->is_endless ||
		    job.err->status != MZ_REFUSED) {
			reader->form = MZ_FORM_FOREIGN;
			reader->format =
			    job.format != NULL ? job.format : importer->name;
			reader->line = 0;
			reader->image_follows = job.image_follows;
			return ok;
		}
		mz_error_clear(job.err);
	}
	return false;
}
