#include "cli/destination.h"

#include <strings.h>

#include "base/number.h"
#include "import/read.h"

/* File names with a place for a number. */

/* Takes a place for a number off the front of a name, if one is there. */
static bool
take_place(struct mz_text *name, uint64_t *width)
{
	struct mz_text rest = *name, digits;

	*width = 0;
	if (mz_text_take(name, "%d"))
		return true;
	if (!mz_text_take(&rest, "%0"))
		return false;
	digits = (struct mz_text){ rest.at, strspn(rest.at, "0123456789") };
	mz_text_skip(&rest, digits.len);
	if (digits.len > 2 || !mz_parse_digits(digits, width) ||
	    !mz_text_take(&rest, "d"))
		return false;
	*name = rest;
	return true;
}

/* Takes one byte of the name, or %% as one. */
static char
take_byte(struct mz_text *name)
{
	const char byte = *name->at;

	if (!mz_text_take(name, "%%"))
		mz_text_skip(name, 1);
	return byte;
}

bool
cli_is_numbered(const char *name)
{
	struct mz_text rest = mz_text_of(name != NULL ? name : "");
	uint64_t width;

	for (; rest.len > 0; take_byte(&rest))
		if (take_place(&rest, &width))
			return true;
	return false;
}

void
cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number)
{
	struct mz_text rest = mz_text_of(name);
	uint64_t width;

	while (rest.len > 0) {
		if (take_place(&rest, &width))
			mz_putf(out, "%0*llu", (int)width,
			    (unsigned long long)number);
		else
			mz_putc(out, take_byte(&rest));
	}
}

/* What the extension of an output's name promises. */

/* Each list is of extensions, parted by spaces. */
static const struct {
	enum cli_promise promise;
	const char *extensions;
} promises[] = {
	{ CLI_PROMISES_TEXT, ".txt" },
	{ CLI_PROMISES_JSON, ".json .jsonl .ndjson" },
	{ CLI_PROMISES_CSV, ".csv" },
	{ CLI_PROMISES_PICTURE, ".svg .png .pbm .pdf .npy .tmx .dot" },
	{ CLI_PROMISES_FILM, ".gif" },
	/* Other images and films. */
	{ CLI_PROMISES_OTHER,
	    ".avif .bmp .eps .heic .ico .jpeg .jpg .mp4 .pam .pgm .ppm "
	    ".ps .svgz .tga .tif .tiff .webp" },
	/* Models and cut files. */
	{ CLI_PROMISES_OTHER,
	    ".3mf .dwg .dxf .fbx .gcode .glb .gltf .obj .ply .scad .stl" },
	/* Documents and data. */
	{ CLI_PROMISES_OTHER,
	    ".doc .docx .epub .graphml .h5 .htm .html .npz .ods .odt "
	    ".parquet .rtf .tex .tmj .toml .tsv .xls .xlsx .xml .yaml "
	    ".yml" },
	/* Archives. */
	{ CLI_PROMISES_OTHER, ".7z .bz2 .gz .tar .tgz .xz .zip .zst" },
};

const char *
cli_extension_of(const char *path)
{
	const char *dot = path != NULL ? strrchr(path, '.') : NULL;

	return dot != NULL && strchr(dot, '/') == NULL ? dot : "";
}

enum cli_promise
cli_promise_of(const char *path)
{
	const struct mz_text extension = mz_text_of(cli_extension_of(path));

	for (size_t i = 0; i < MZ_COUNT(promises); i++) {
		struct mz_text rest = mz_text_of(promises[i].extensions);

		for (struct mz_text known;
		     (known = mz_text_word(&rest)).len > 0;)
			if (known.len == extension.len &&
			    strncasecmp(known.at, extension.at, known.len) == 0)
				return promises[i].promise;
	}
	return CLI_NO_PROMISE;
}

bool
cli_refuse_extension(struct cli_run *run, const char *path, const char *as_run)
{
	const char *extension = cli_extension_of(path);

	if (cli_promise_of(path) == CLI_PROMISES_FILM)
		return mz_fail(&run->err, MZ_USAGE,
		    "it cannot write %s: that is a film, which 'maze-gen "
		    "--animate' and 'maze-solve --animate' make; maze-render "
		    "draws a still .png",
		    extension);
	if (cli_promise_of(path) == CLI_PROMISES_OTHER)
		return mz_fail(&run->err, MZ_USAGE,
		    "it cannot write %s: maze-render draws .svg, .png, .pbm, "
		    ".pdf, .csv, .npy, .tmx and .dot, and --format allows any "
		    "name",
		    extension);
	if (as_run == NULL)
		return mz_fail(
		    &run->err, MZ_USAGE, "it cannot write %s", extension);
	return mz_fail(&run->err, MZ_USAGE,
	    "it cannot write %s: use '%s | maze-render -o %s'", extension,
	    as_run, path);
}

/* Where the mazes of a run go: to one file, or with %d
 * in its name to a file for each. It never destroys a file that the run reads.
 */

/* A file that is written in place, and not replaced, would be read as it grew.
 */
static bool
may_replace_input(const struct cli_destination *destination, const char *path)
{
	return destination->lossless && cli_output_replaces(path);
}

bool
cli_destination_open(struct cli_destination *destination)
{
	struct cli_run *run = destination->run;
	const char *path = destination->path;

	destination->numbered = cli_is_numbered(path);
	if (destination->numbered)
		return true;
	destination->replaced = cli_input_set_find(&destination->inputs, path);
	if (destination->replaced != NULL &&
	    !may_replace_input(destination, path))
		return cli_check_not_input(
		    &destination->inputs, path, &run->err);
	return cli_redirect(run, path);
}

static bool
comes_from(
    const struct cli_maze_input *input, const struct cli_known_input *file)
{
	return input != NULL &&
	    cli_input_is_open_on(file, input->file.source.fd);
}

static bool
check_rewrite(const struct cli_destination *destination,
    const struct cli_maze_input *input)
{
	if (mz_read_was_lossless(&input->reader))
		return true;
	return mz_fail(&destination->run->err, MZ_USAGE,
	    "the output is the input %s, which holds more than a save would "
	    "keep: write to another file",
	    input->file.name);
}

/* A numbered file may replace an input only with that input's one maze. */
static bool
check_numbered(struct cli_destination *destination, const char *name,
    const struct cli_maze_input *input)
{
	const struct cli_known_input *file =
	    cli_input_set_find(&destination->inputs, name);

	if (file == NULL)
		return true;
	if (may_replace_input(destination, name) && comes_from(input, file) &&
	    mz_read_was_only_maze(&input->reader))
		return check_rewrite(destination, input);
	return cli_check_not_input(
	    &destination->inputs, name, &destination->run->err);
}

bool
cli_destination_begin_maze(
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	struct cli_run *run = destination->run;
	struct mz_sink *name = &destination->name;

	if (destination->replaced != NULL &&
	    comes_from(input, destination->replaced))
		return check_rewrite(destination, input);
	if (!destination->numbered)
		return true;
	name->len = 0;
	cli_put_numbered(name, destination->path, destination->count + 1);
	mz_sink_string(name);
	if (!mz_sink_check(name, &run->err))
		return false;
	if (!check_numbered(destination, name->data, input))
		return false;
	return cli_redirect(run, name->data);
}

bool
cli_destination_end_maze(struct cli_destination *destination, bool written)
{
	if (destination->numbered)
		written = cli_end_redirect(destination->run, written);
	destination->count += written;
	return written;
}

void
cli_destination_free(struct cli_destination *destination)
{
	mz_free(destination->inputs.items);
	mz_sink_free(&destination->name);
}
