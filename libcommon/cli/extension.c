#include "cli/extension.h"

#include <strings.h>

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
