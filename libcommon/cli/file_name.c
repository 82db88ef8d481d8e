/* Expands %d in the name of an output, and classifies its extension. */
#include "cli/file_name.h"

#include <strings.h>

#include "base/number.h"

/* Takes %d, %0Nd or %0NNd off the front of `name`, if one is there. */
static bool
take_placeholder(struct mz_text *name, uint64_t *width)
{
	struct mz_text rest = *name;

	*width = 0;
	if (mz_text_take(name, "%d"))
		return true;
	if (!mz_text_take(&rest, "%0") || !mz_take_digits(&rest, width) ||
	    name->len - rest.len > strlen("%0NN") || !mz_text_take(&rest, "d"))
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
		if (take_placeholder(&rest, &width))
			return true;
	return false;
}

bool
cli_check_not_numbered(
    const char *name, const char *option, struct mz_error *err)
{
	return !cli_is_numbered(name) ||
	    mz_fail(err, MZ_USAGE,
		"%s writes one file, so its name cannot be numbered", option);
}

void
cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number)
{
	struct mz_text rest = mz_text_of(name);
	uint64_t width;

	while (rest.len > 0) {
		if (take_placeholder(&rest, &width))
			mz_putf(out, "%0*llu", (int)width,
			    (unsigned long long)number);
		else
			mz_putc(out, take_byte(&rest));
	}
}

/* Each list of extensions is separated by spaces. */
static const struct {
	enum cli_file_type type;
	const char *extensions;
} file_types[] = {
	{ CLI_TYPE_TEXT, ".txt" },
	{ CLI_TYPE_JSON, ".json .jsonl .ndjson" },
	{ CLI_TYPE_CSV, ".csv" },
	{ CLI_TYPE_PICTURE, ".svg .png .pbm .pdf .npy .tmx .dot .stl" },
	{ CLI_TYPE_GIF, ".gif" },
	/* Other images, and video. */
	{ CLI_TYPE_UNSUPPORTED,
	    ".avif .bmp .eps .heic .ico .jpeg .jpg .mp4 .pam .pgm .ppm "
	    ".ps .svgz .tga .tif .tiff .webp" },
	/* Models and cut files. */
	{ CLI_TYPE_UNSUPPORTED,
	    ".3mf .dwg .dxf .fbx .gcode .glb .gltf .obj .ply .scad" },
	/* Documents and data. */
	{ CLI_TYPE_UNSUPPORTED,
	    ".doc .docx .epub .graphml .h5 .htm .html .npz .ods .odt "
	    ".parquet .rtf .tex .tmj .toml .tsv .xls .xlsx .xml .yaml "
	    ".yml" },
	/* Archives. */
	{ CLI_TYPE_UNSUPPORTED, ".7z .bz2 .gz .tar .tgz .xz .zip .zst" },
};

const char *
cli_extension_of(const char *path)
{
	const char *dot = path != NULL ? strrchr(path, '.') : NULL;

	return dot != NULL && strchr(dot, '/') == NULL ? dot : "";
}

enum cli_file_type
cli_file_type_of(const char *path)
{
	const struct mz_text extension = mz_text_of(cli_extension_of(path));

	for (size_t i = 0; i < MZ_COUNT(file_types); i++) {
		struct mz_text rest = mz_text_of(file_types[i].extensions);

		for (struct mz_text known;
		     (known = mz_text_word(&rest)).len > 0;)
			if (known.len == extension.len &&
			    strncasecmp(known.at, extension.at, known.len) == 0)
				return file_types[i].type;
	}
	return CLI_TYPE_UNKNOWN;
}

bool
cli_refuse_extension(
    const char *path, const char *pipeline_head, struct mz_error *err)
{
	const char *extension = cli_extension_of(path);

	if (cli_file_type_of(path) == CLI_TYPE_GIF)
		return mz_fail(err, MZ_USAGE,
		    "it cannot write %s: that is a film, which 'maze-gen "
		    "--animate' and 'maze-solve --animate' make; maze-render "
		    "draws a still .png",
		    extension);
	if (cli_file_type_of(path) == CLI_TYPE_UNSUPPORTED)
		return mz_fail(err, MZ_USAGE,
		    "it cannot write %s: maze-render draws .svg, .png, .pbm, "
		    ".pdf, .csv, .npy, .tmx, .dot and .stl, and --format "
		    "allows any name",
		    extension);
	if (pipeline_head == NULL)
		return mz_fail(err, MZ_USAGE, "it cannot write %s", extension);
	return mz_fail(err, MZ_USAGE,
	    "it cannot write %s: use '%s | maze-render -o %s'", extension,
	    pipeline_head, path);
}
