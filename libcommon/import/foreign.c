/* Tries the importers in order, and picks the refusal to report if none reads
 * the file. import/importer.h describes what an importer must do. */
#include "import/conversion.h"
#include "import/text/symbol_grid.h"

#define IMAGE mz_import_image, NULL
#define PICTURE "a character picture"
#define DRAWING "a line drawing"

/* Formats with a signature come first, and then those with the strictest rules.
 * Adjacent rows with the same function are tried only once. */
const struct mz_importer mz_importers[] = {
	{ "png", "a PNG image", IMAGE },
	{ "jpeg", "a JPEG image", IMAGE },
	{ "pbm", "a PBM image, P1 or P4", IMAGE },
	{ "pgm", "a PGM image, P2 or P5", IMAGE },
	{ "ppm", "a PPM image, P3 or P6", IMAGE },
	{ "gif", "the first frame of a GIF image", IMAGE },
	{ "bmp", "a BMP image", IMAGE },
	{ "svg", "an SVG picture, through rsvg-convert", IMAGE },
	{ "pdf", "the pages of a PDF, through pdftoppm", IMAGE },
	{ "webp", "a WebP image, through ImageMagick", IMAGE },
	{ "tiff", "the pages of a TIFF, through ImageMagick", IMAGE },
	{ "heic", "a HEIC image, through ImageMagick", IMAGE },
	{ "drawing", "any image, as a maze with no square grid", IMAGE },
	{ "pixels",
	    "any image, with a position for each pixel and dark for wall",
	    IMAGE },
	{ "npy", "a NumPy array of one maze or many", mz_import_npy,
	    "a NumPy array" },
	{ "maz", "a binary micromouse .maz", mz_import_maz,
	    "a micromouse .maz file" },
	{ "movingai", "a Moving AI .map", mz_import_movingai,
	    "a Moving AI map" },
	{ "tmx", "a Tiled map in XML", mz_import_tmx, "a Tiled map" },
	{ "json", "rows or cells under some key of a JSON object",
	    mz_import_json, "another program's JSON" },
	{ "tmj", "a Tiled map in JSON", mz_import_json,
	    "another program's JSON" },
	{ "tokens", "maze-dataset's tokens", mz_import_tokens,
	    "maze-dataset's tokens" },
	{ "pyamaze", "pyamaze's CSV list of cells", mz_import_pyamaze,
	    "pyamaze's list of cells" },
	{ "list", "a JSON or Python list of lists, or of strings",
	    mz_import_list, "a list of rows" },
	{ "lines", "a drawing in +--+, o---o, |_| or box lines",
	    mz_import_lines, DRAWING },
	{ "micromouse", "another name for lines", mz_import_lines, DRAWING },
	{ "mms", "the .num list of walls of the mms simulator", mz_import_mms,
	    "an mms list of cells" },
	{ "digits", "a hexadecimal digit of walls for each cell",
	    mz_import_digits, "wall digits" },
	{ "csv", "a matrix, with or without separators", mz_import_matrix,
	    "a matrix" },
	{ "chars", "a picture of one character a position", mz_import_picture,
	    PICTURE },
	{ "double", "a picture of two characters a position", mz_import_picture,
	    PICTURE },
	{ "spaced", "a picture whose characters are parted by spaces",
	    mz_import_picture, PICTURE },
	{ "blocks", "a picture in half or quarter blocks", mz_import_picture,
	    PICTURE },
	{ 0 },
};

static bool
try_importer(const struct mz_importer *importer, struct mz_import *job)
{
	const struct mz_grid *grid = &job->maze->grid;
	struct mz_symbol_grid symbols = MZ_EMPTY_SYMBOL_GRID;
	bool ok;

	mz_maze_free(job->maze);
	if (job->source->keep)
		mz_source_rewind(job->source);
	job->format = importer->name;
	if (job->explanation != NULL)
		job->explanation->len = 0;
	job->symbols = &symbols;
	ok = importer->read(job) && job->err->status == MZ_OK;
	job->symbols = NULL;
	mz_symbol_grid_free(&symbols);
	if (ok && MZ_MIN(grid->width, grid->height) < 3 &&
	    job->inner_text.len == 0)
		return mz_refuse(job->err,
		    "the maze is %lu by %lu positions, and needs 3 by 3",
		    (unsigned long)grid->width, (unsigned long)grid->height);
	return ok;
}

/* Puts "it looks like NOUN, but" before the refusal of an importer that the
 * user did not name. */
static void
prefix_with_format(const struct mz_importer *importer, struct mz_error *err)
{
	struct mz_error fault = { 0 };

	if (importer->noun == NULL || err->status != MZ_REFUSED)
		return;
	mz_error_move(&fault, err);
	mz_refuse(err, "it looks like %s, but ", importer->noun);
	mz_put_sink(&err->message, &fault.message);
	mz_error_clear(&fault);
}

/* Tries each importer from `row` on. *importer gets the one that read the file,
 * claimed it, or was the first to set job->resembles. If there is none, it is
 * NULL and there is no error. */
static bool
try_each(const struct mz_importer *row, const struct mz_importer **importer,
    struct mz_import *job)
{
	struct mz_error likeliest = { 0 };
	struct mz_advice_list advice = { 0 };
	const struct mz_import untried = *job;

	for (*importer = NULL; row->name != NULL; row++) {
		bool is_read, is_over;

		mz_sink_free(&job->inner_text);
		*job = untried;
		is_read = try_importer(row, job);
		is_over = is_read || job->source->is_endless ||
		    job->err->status != MZ_REFUSED;
		if (!is_over && (job->claimed || job->resembles))
			prefix_with_format(row, job->err);
		if (is_over || job->claimed) {
			mz_error_clear(&likeliest);
			*importer = row;
			return is_read;
		}
		if (job->resembles && *importer == NULL) {
			mz_error_move(&likeliest, job->err);
			advice = job->advice;
			*importer = row;
		}
		mz_error_clear(job->err);
		while (row[1].read == row->read)
			row++;
	}
	mz_error_move(job->err, &likeliest);
	job->advice = advice;
	return false;
}

/* Imports job->inner_text, the lines that a list of strings held. Only the
 * importers after the list's own are tried, so lists cannot nest. */
static bool
read_inner_text(const struct mz_importer *list, struct mz_import *job)
{
	struct mz_read_options options = *job->options;
	struct mz_source source;
	struct mz_import inner = { .source = &source,
		.options = &options,
		.maze = job->maze,
		.explanation = job->explanation,
		.err = job->err,
		.heading = job->heading,
		.wrapper = job->format,
		.is_forced = job->is_forced };
	const struct mz_importer *found;
	bool ok;

	options.from = NULL;
	mz_source_memory(&source, mz_text_in(&job->inner_text), job->err);
	ok = try_each(list + 1, &found, &inner);
	if (!ok && found == NULL && job->is_forced)
		mz_refuse(job->err, "its strings are no maze");
	job->warning = inner.warning;
	job->advice = inner.advice;
	mz_source_free(&source);
	mz_sink_free(&inner.inner_text);
	return ok;
}

/* Reads with *importer or, if that is NULL, with the first that will. */
static bool
run_importers(const struct mz_importer **importer, struct mz_import *job)
{
	bool ok = *importer != NULL ? try_importer(*importer, job) :
				      try_each(mz_importers, importer, job);
	if (ok && job->inner_text.len > 0)
		ok = read_inner_text(*importer, job);
	mz_sink_free(&job->inner_text);
	return ok;
}

/* Advice replaces the user's --wall-char and --open-char. An input that cannot
 * be read again gets only advice that is sure to work. */
static bool
advice_works(const struct mz_import *job, const struct mz_advice *advice)
{
	struct mz_read_options options = *job->options;
	const struct mz_importer *importer;
	struct mz_maze maze = { 0 };
	struct mz_error err = { 0 };
	struct mz_npy_shape planes = { 0 };
	struct mz_conversion none = { 0 };
	struct mz_import trial = { .source = job->source,
		.options = &options,
		.maze = &maze,
		.err = &err,
		.planes = &planes,
		.conversion = &none,
		.quote = job->quote,
		.is_double_spaced = job->is_double_spaced };
	bool works;

	if (!job->source->keep)
		return true;
	for (const struct mz_importer *row = mz_importers; row->name != NULL;
	     row++)
		if (advice->from != NULL &&
		    strcmp(row->name, advice->from) == 0)
			options.from = row;
	importer = options.from;
	trial.is_forced = importer != NULL;
	if (advice->wall != advice->open) {
		options.wall_given = advice->wall != MZ_NO_SYMBOL;
		options.open_given = advice->open != MZ_NO_SYMBOL;
		options.wall = options.wall_given ? advice->wall : '*';
		options.open = options.open_given ? advice->open : ' ';
	}
	job->source->err = &err;
	works = run_importers(&importer, &trial);
	job->source->err = job->err;
	mz_error_clear(&err);
	mz_maze_free(&maze);
	return works;
}

static void
put_option(struct mz_sink *message, const char *name, uint32_t symbol)
{
	if (symbol == MZ_NO_SYMBOL)
		return;
	mz_putf(message, " --%s ", name);
	mz_put_symbol_word(message, symbol);
}

static void
put_advice(const struct mz_import *job)
{
	struct mz_sink *message = &job->err->message;
	const char *joint = ": give";

	for (size_t i = 0; i < job->advice.count; i++) {
		const struct mz_advice *advice = &job->advice.items[i];
		if (!advice_works(job, advice))
			continue;
		if (advice->condition != NULL)
			mz_putf(message, "; %s, give", advice->condition);
		else
			mz_puts(message, joint);
		joint = " or";
		if (advice->from != NULL)
			mz_putf(message, " --from %s", advice->from);
		put_option(message, "wall-char", advice->wall);
		put_option(message, "open-char", advice->open);
		if (advice->wall != advice->open &&
		    (job->options->wall_given || job->options->open_given))
			mz_puts(message, " alone");
	}
}

bool
mz_import(struct mz_reader *reader, struct mz_maze *maze)
{
	const struct mz_importer *importer = reader->options->from;
	struct mz_conversion none = { 0 };
	struct mz_import job = { .source = reader->source,
		.conversion =
		    reader->conversion != NULL ? reader->conversion : &none,
		.options = reader->options,
		.maze = maze,
		.explanation = reader->explanation,
		.planes = &reader->planes,
		.err = reader->source->err,
		.is_forced = importer != NULL };
	bool ok;

	/* The later mazes of a file are in the format of its first. */
	if (reader->more_follows) {
		importer = reader->importer;
	} else {
		mz_source_rewind(job.source);
		mz_detect_line_format(&job);
	}
	ok = run_importers(&importer, &job);
	reader->importer = importer;
	if (!ok && job.err->status == MZ_OK) {
		if (job.explanation != NULL)
			job.explanation->len = 0;
		return false;
	}
	if (job.err->status == MZ_REFUSED && !reader->options->as_original)
		put_advice(&job);
	if (ok && job.more_follows)
		mz_source_forget(job.source);
	reader->form = MZ_FORM_FOREIGN;
	reader->format = job.format;
	reader->line = 0;
	reader->more_follows = job.more_follows;
	reader->warning = job.warning;
	return ok;
}
