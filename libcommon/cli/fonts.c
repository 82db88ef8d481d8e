#include "cli/fonts.h"

#include "cli/font_search.h"
#include "cli/input.h"

#define READ_SIZE 65536U

static bool
read_whole(struct mz_source *source, struct mz_sink *file)
{
	struct mz_text bytes;

	mz_source_forget(source);
	while ((bytes = mz_source_ahead(source, READ_SIZE)).len > 0) {
		if (file->len > MZ_MOST_FONT_BYTES)
			return mz_refuse(
			    source->err, "a font has at most 256 MiB");
		mz_put_text(file, bytes);
		source->pos += bytes.len;
		mz_source_renew(source);
		if (!mz_sink_check(file, source->err))
			return false;
	}
	return source->err->status == MZ_OK;
}

bool
cli_open_fonts(struct cli_run *run, const char *path, struct mz_typeset *set)
{
	struct mz_sink file = { 0 };
	struct cli_input input;

	set->seek = cli_seek_font;
	set->was_given = path != NULL;
	if (path == NULL)
		return true;
	if (!cli_input_open(&input, run, path))
		return false;
	if (read_whole(&input.source, &file))
		mz_typeset_add(set, &file, &run->err);
	mz_sink_free(&file);
	return cli_input_close(&input);
}

void
cli_warn_of_fonts(struct cli_run *run, const struct mz_typeset *set)
{
	if (set->lacking != 0)
		cli_warn(run,
		    "the font lacks U+%04lX, and has ? in place of any such "
		    "character: give --font %s that has it",
		    (unsigned long)set->lacking,
		    set->was_given ? "another" : "a TrueType font");
	if (set->unshaped != 0)
		cli_warn(run,
		    "U+%04lX is of a script that needs shaping or runs "
		    "right to left, and its letters are only set one by one "
		    "from the left",
		    (unsigned long)set->unshaped);
}
