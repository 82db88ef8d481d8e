#include "import/read.h"

#include "base/bounds.h"
#include "codec/json.h"
#include "import/foreign.h"
#include "import/text/printed.h"
#include "maze/walk.h"
#include "save/read.h"

/* A header or a printed picture is looked for below at most this many lines of
 * title, each at most this long. */
#define TITLE_LINES 100U
#define TITLE_BYTES ((size_t)64 * 1024)

static bool
opens_document(const struct mz_reader *reader)
{
	for (size_t at = 0; at < MZ_MAX_TEXT; at++) {
		struct mz_text ahead = mz_source_ahead(reader->source, at + 1);

		if (ahead.len <= at)
			return false;
		if (!mz_json_is_space(ahead.at[at]))
			return mz_opens_json(reader, ahead.at[at]);
	}
	return false;
}

/* Skips the titles and captions around mazes. It stops at a header, at the
 * first row of a printed picture or, if `in_stream`, at a JSON document, and
 * sets reader->form to say which. */
static bool
find_maze(struct mz_reader *reader, bool in_stream)
{
	struct mz_source *source = reader->source;
	struct mz_text line;
	bool after_start = false;

	while (in_stream || source->line < TITLE_LINES) {
		const size_t limit = after_start ? MZ_MAX_LINE : TITLE_BYTES;

		reader->form = MZ_FORM_JSON;
		if (in_stream && mz_opens_json(reader, mz_source_peek(source)))
			return true;
		if (mz_source_line(source, limit, &line) != MZ_LINE)
			break;
		reader->form = after_start && mz_is_printed_row(line) ?
		    MZ_FORM_PRINTED :
		    MZ_FORM_SAVE;
		if (reader->form == MZ_FORM_PRINTED ||
		    mz_is_header(line, NULL)) {
			mz_source_unread(source, line);
			return true;
		}
		after_start = mz_text_is(mz_text_trim_right(line), "start");
	}
	return false;
}

static bool
read_form(
    struct mz_reader *reader, struct mz_maze *maze, enum mz_fallback *fallback)
{
	*fallback = MZ_FALLBACK_NONE;
	if (reader->form == MZ_FORM_JSON)
		return mz_read_json(reader, maze);
	if (reader->form == MZ_FORM_PRINTED)
		return mz_read_printed(reader, maze);
	return mz_read_save(reader, maze, fallback);
}

/* Reads the input once more from its start, after it was refused as a save. */
static bool
read_again(
    struct mz_reader *reader, struct mz_maze *maze, enum mz_fallback fallback)
{
	struct mz_error *err = reader->source->err;

	mz_maze_free(maze);
	reader->had_stats = false;
	mz_source_rewind(reader->source);
	if (fallback == MZ_FALLBACK_ANY) {
		if (find_maze(reader, false))
			return read_form(reader, maze, &fallback);
		return mz_import(reader, maze);
	}
	if (!mz_import(reader, maze)) {
		if (err->status == MZ_REFUSED)
			mz_error_clear(err);
		return false;
	}

	/* If both --wall-char and --open-char were given, any other character
	 * is an error unless it marks the start or a goal. */
	return !reader->options->open_given ||
	    (mz_maze_has_ends(maze) && mz_maze_shows_ends(maze));
}

/* The original's rules go first. Only what they refuse before accepting any of
 * it is read again, and their refusal stands if that finds nothing. */
static bool
read_first(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_error *err = reader->source->err;
	struct mz_error refusal = { 0 };
	enum mz_fallback fallback;
	bool ok;

	mz_source_decode(reader->source);
	if (reader->options->from != NULL)
		return mz_import(reader, maze);
	reader->form = opens_document(reader) ? MZ_FORM_JSON : MZ_FORM_SAVE;
	if (read_form(reader, maze, &fallback))
		return true;
	if (fallback == MZ_FALLBACK_NONE || err->status != MZ_REFUSED)
		return false;
	mz_error_move(&refusal, err);
	ok = read_again(reader, maze, fallback);
	if (!ok)
		mz_error_move(err, &refusal);
	mz_error_clear(&refusal);
	return ok;
}

/* Whether another maze follows. If so, reader->form says how it begins. */
static bool
more_follows(struct mz_reader *reader)
{
	struct mz_source *source = reader->source;
	struct mz_json json = { .source = source };

	if (reader->form == MZ_FORM_PRINTED) {
		if (find_maze(reader, true))
			return true;
		reader->line = source->line + 1;
		if (mz_source_peek(source) < 0)
			return false;
		return mz_refuse(source->err,
		    "line %llu is too long to be a caption",
		    (unsigned long long)reader->line);
	}
	if (reader->form == MZ_FORM_FOREIGN || mz_json_peek(&json) < 0)
		return false;
	mz_source_take(source, MZ_BYTE_ORDER_MARK);
	if (mz_source_take(source, "start\n") ||
	    mz_source_take(source, "start\r\n")) {
		source->line++;
		reader->form = MZ_FORM_PRINTED;
		return true;
	}
	reader->form = opens_document(reader) ? MZ_FORM_JSON : MZ_FORM_SAVE;
	return true;
}

static bool
finish_maze(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_error *err = reader->source->err;
	const enum mz_form form = reader->form;

	if (reader->options->single && more_follows(reader))
		return mz_refuse(err, "a second maze begins on line %llu",
		    (unsigned long long)reader->source->line + 1);
	reader->form = form;
	if (maze->grid.width < 3)
		return mz_refuse(err,
		    "the maze is too narrow for an entrance and an exit, which "
		    "need 3 characters");
	if (maze->route.known && !mz_route_fits(maze))
		mz_drop_route(reader, maze);
	return mz_maze_tidy(maze, err);
}

bool
mz_read(struct mz_reader *reader, struct mz_maze *maze)
{
	enum mz_fallback fallback;
	bool ok;

	reader->warning = NULL;
	reader->had_stats = false;
	if (reader->number > 0 && !more_follows(reader))
		return false;
	if (++reader->number == 1)
		ok = read_first(reader, maze);
	else
		ok = read_form(reader, maze, &fallback);
	if (!ok || !finish_maze(reader, maze))
		return false;
	return reader->source->err->status == MZ_OK;
}

bool
mz_read_was_lossless(const struct mz_reader *reader)
{
	return (reader->form == MZ_FORM_SAVE || reader->form == MZ_FORM_JSON) &&
	    !reader->lost_notes;
}

bool
mz_read_was_only_maze(const struct mz_reader *reader)
{
	struct mz_json json = { .source = reader->source };

	return reader->number == 1 && mz_json_peek(&json) < 0;
}
