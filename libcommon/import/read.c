/* The reader's top level. It decides what form each maze of the input is in (a
 * text save, JSON, a printed picture or a foreign format), moves from one maze
 * to the next, and chooses the refusal to report when no form fits. */
#include "import/read.h"

#include "codec/json.h"
#include "import/conversion.h"
#include "maze/walk.h"

/* A header or a printed picture may be below this many lines of title. */
#define MAX_TITLE_LINES 100U

/* Returns the first byte from offset *at on that is not white space, and moves
 * *at past it, without consuming any input. Returns -1 at the end of the input,
 * and a space if there is nothing else within MZ_MAX_TEXT. */
static int
look_ahead(struct mz_source *source, size_t *at)
{
	while (*at < MZ_MAX_TEXT) {
		const struct mz_text ahead = mz_source_ahead(source, ++*at);

		if (ahead.len < *at)
			return -1;
		if (!mz_json_is_space(ahead.at[*at - 1]))
			return (unsigned char)ahead.at[*at - 1];
	}
	return ' ';
}

/* Whether a JSON document or a list of them comes next. A list of lists is not
 * that, but a matrix. */
static bool
opens_document(const struct mz_reader *reader)
{
	size_t at = 0;
	int byte = look_ahead(reader->source, &at);

	if (!mz_opens_json(reader, byte))
		return false;
	if (byte == '[')
		byte = look_ahead(reader->source, &at);
	return byte == '{' || byte == ']';
}

/* Whether JSON ahead has our key. That comes first unless the keys were sorted,
 * and then a document that is too large to hold is taken to have it. */
static bool
has_own_key(struct mz_source *source)
{
	static const char key[] = "\"py_maze\"";

	for (size_t seen = 0; seen < MZ_MAX_IDLE_BYTES / 2;) {
		struct mz_text ahead = mz_source_ahead(source, seen + 1);
		const size_t len = ahead.len;

		if (len <= seen)
			return false;
		mz_text_skip(&ahead, seen - MZ_MIN(seen, sizeof key));
		if (mz_text_skip_past(&ahead, key))
			return true;
		seen = len;
	}
	return true;
}

/* Skips the titles and captions around mazes. It stops at a header, at the
 * first row of a printed picture or at a JSON document of ours, and
 * sets reader->form to say which. */
static bool
find_maze(struct mz_reader *reader, bool in_stream)
{
	struct mz_source *source = reader->source;
	struct mz_text line;
	bool after_start = false, is_binary = false;

	while (in_stream || source->line < MAX_TITLE_LINES) {
		const size_t limit = after_start ? MZ_MAX_LINE : MZ_TITLE_BYTES;

		if (mz_opens_json(reader, mz_source_peek(source)) &&
		    opens_document(reader) &&
		    (in_stream ||
			(mz_source_peek(source) == '{' && source->line > 0 &&
			    !is_binary && has_own_key(source)))) {
			reader->form = MZ_FORM_JSON;
			return true;
		}
		if (mz_source_line(source, limit, &line) != MZ_LINE)
			break;
		reader->form = after_start && mz_is_printed_row(source, &line) ?
		    MZ_FORM_PRINTED :
		    MZ_FORM_SAVE;
		if (reader->form == MZ_FORM_PRINTED ||
		    mz_is_header(line, NULL)) {
			mz_source_unread(source, line);
			return true;
		}
		after_start = mz_text_is(mz_text_trim_right(line), "start");
		is_binary |= mz_has_byte(line, '\0');
	}
	return false;
}

static bool
is_converted(const struct mz_reader *reader)
{
	return reader->conversion != NULL &&
	    reader->conversion->program != NULL;
}

static bool
read_form(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_error *err = reader->source->err;

	reader->fallback = MZ_FALLBACK_NONE;
	if (reader->form == MZ_FORM_SAVE)
		return mz_read_save(reader, maze);
	if (reader->form == MZ_FORM_JSON)
		return mz_read_json(reader, maze);
	if (reader->form == MZ_FORM_PRINTED)
		return mz_read_printed(reader, maze);
	if (mz_import(reader, maze))
		return true;

	/* It is a later maze of its file. The caller names a converted page. */
	if (err->status == MZ_REFUSED && !is_converted(reader))
		mz_putf(&err->message, " (maze %llu)", reader->number);
	return false;
}

/* Reads the input once more from its start, after it was refused as a save. */
static bool
read_again(
    struct mz_reader *reader, struct mz_maze *maze, enum mz_fallback fallback)
{
	mz_maze_free(maze);
	mz_source_rewind(reader->source);
	if (fallback != MZ_FALLBACK_IMPORT && find_maze(reader, false)) {
		reader->lost_title = true;
		return read_form(reader, maze);
	}
	if (!mz_import(reader, maze))
		return false;

	/* If both --wall-char and --open-char were given, any other character
	 * is an error unless it marks the start or a goal. */
	return fallback != MZ_FALLBACK_IMPORT || !reader->options->open_given ||
	    !reader->options->wall_given ||
	    (mz_maze_has_ends(maze) && mz_maze_shows_ends(maze));
}

/* Chooses between `refusal`, which is from reading the input as a save, and the
 * failure of the second attempt, if it had one. The second wins unless it is
 * from a text importer and either this is py_maze, which gives the original's
 * message, or the save had a definite fault. Where no format recognised the
 * input, the filters say what it looks like. */
static void
choose_refusal(struct mz_reader *reader, struct mz_error *refusal,
    enum mz_fallback fallback)
{
	struct mz_error *err = reader->source->err;
	const bool is_foreign_text = reader->form == MZ_FORM_FOREIGN &&
	    reader->importer != NULL && reader->importer->noun != NULL;
	const bool as_original = reader->options->as_original;

	if (is_foreign_text && err->status == MZ_REFUSED &&
	    (as_original || fallback == MZ_FALLBACK_BAD_PREAMBLE)) {
		mz_error_clear(err);
		reader->warning = "maze-solve says what is wrong with it";
	}
	if (err->status != MZ_OK)
		return;
	if (fallback == MZ_FALLBACK_NOT_A_SAVE && !as_original &&
	    mz_refuse_unknown_input(reader->source, refusal))
		reader->line = 0;
	mz_error_move(err, refusal);
}

/* Reads the first maze by the original's rules. If those refuse it before
 * accepting a header or a row, or refuse a picture with no header, it is read
 * again in the other forms. */
static bool
read_with_fallback(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_error *err = reader->source->err;
	struct mz_error refusal = { 0 };
	enum mz_fallback fallback;
	bool ok;

	if (read_form(reader, maze))
		return true;
	fallback = reader->fallback;
	if (fallback == MZ_FALLBACK_NONE || err->status != MZ_REFUSED ||
	    reader->source->is_endless)
		return false;
	mz_error_move(&refusal, err);
	ok = read_again(reader, maze, fallback);
	if (!ok)
		choose_refusal(reader, &refusal, fallback);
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
		    "line %llu is too long to be a caption", reader->line);
	}
	if (reader->form == MZ_FORM_FOREIGN)
		return reader->more_follows;
	if (mz_json_peek(&json) < 0)
		return false;
	if (reader->form == MZ_FORM_JSON && mz_source_take(source, "```"))
		return find_maze(reader, true);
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

	if (reader->options->as_original && reader->more_follows)
		return mz_refuse(err, "a second maze begins after the first");
	if (reader->options->as_original && more_follows(reader))
		return mz_refuse(err, "a second maze begins on line %llu",
		    (unsigned long long)reader->source->line + 1);
	reader->form = form;
	if (maze->grid.width < 3 && maze->graph == NULL)
		return mz_refuse(err,
		    "the maze is too narrow for an entrance and an exit, which "
		    "need 3 characters");
	if (maze->route.known && !reader->options->keeps_bad_route &&
	    !mz_route_fits(maze))
		mz_drop_route(reader, maze);
	return mz_maze_tidy(maze, err);
}

/* Moves to the next maze, through the brackets and commas of any JSON lists. */
static bool
advance(struct mz_reader *reader)
{
	while (reader->in_list || more_follows(reader)) {
		struct mz_json json = { reader->source,
			.depth = reader->in_list };
		if (!reader->in_list &&
		    (reader->form != MZ_FORM_JSON ||
			mz_json_peek(&json) != '['))
			return true;
		if (!reader->in_list && !mz_json_enter(&json, '['))
			return false;
		reader->in_list = mz_json_item(&json);
		if (reader->in_list && mz_json_peek(&json) != '{')
			mz_json_fail(&json, "expected a maze");
		if (!mz_json_ok(&json)) {
			reader->line = 0;
			return false;
		}
		if (reader->in_list)
			return true;
	}
	return false;
}

/* Whether the input opens like JSON but has no key after its first brace, and
 * so may be a title. */
static bool
lacks_first_key(struct mz_source *source)
{
	size_t at = 0;
	int byte;

	do
		byte = look_ahead(source, &at);
	while (byte == '[' || byte == '{');
	return byte != '"' && byte != ']';
}

/* Whether an input that opens like a JSON document is really an array in C,
 * whose rows are in braces, or a picture that has [] for wall. */
static bool
only_seems_json(const struct mz_reader *reader)
{
	size_t at = 0;
	const int first = look_ahead(reader->source, &at);
	const int second = look_ahead(reader->source, &at);
	struct mz_text line;

	if (first == '{')
		return second == '{' || mz_is_digit(second);
	line = mz_source_ahead(reader->source, 1);
	line = mz_text_trim(mz_text_line(&line));
	return second == ']' && !reader->options->allow_empty &&
	    line.len > at + 4 && !mz_has_byte(line, '{');
}

/* Reads a JSON document that is not ours. If no importer has anything to say,
 * or this is py_maze, it is left with no error, to be refused as one of ours.
 */
static bool
import_json(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_source *source = reader->source;
	size_t at = 0;

	look_ahead(source, &at);
	if (look_ahead(source, &at) == ']' || lacks_first_key(source) ||
	    has_own_key(source))
		return false;
	if (mz_import(reader, maze))
		return true;
	if (source->err->status == MZ_OK ||
	    (reader->options->as_original &&
		source->err->status == MZ_REFUSED)) {
		mz_error_clear(source->err);
		mz_maze_free(maze);
		mz_source_rewind(source);
		reader->form = MZ_FORM_JSON;
	}
	return false;
}

/* Reads the input's first maze, in whatever form it is. */
static bool
detect_and_read(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_source *source = reader->source;
	const struct mz_read_options *options = reader->options;
	size_t at = 0;

	if (options->allow_empty && look_ahead(source, &at) < 0)
		return false;
	if (options->from != NULL &&
	    (options->from->read != mz_import_json || !has_own_key(source)))
		return mz_import(reader, maze);
	reader->form = opens_document(reader) ? MZ_FORM_JSON : MZ_FORM_SAVE;
	if (reader->form == MZ_FORM_JSON && !options->as_original &&
	    only_seems_json(reader))
		reader->form = MZ_FORM_SAVE;
	if ((reader->form == MZ_FORM_SAVE || lacks_first_key(source)) &&
	    mz_skip_printed_title(source))
		reader->form = MZ_FORM_PRINTED;
	if (reader->form == MZ_FORM_JSON &&
	    (import_json(reader, maze) || source->err->status != MZ_OK))
		return source->err->status == MZ_OK;
	if (reader->form != MZ_FORM_JSON || advance(reader))
		return read_with_fallback(reader, maze);
	if (!options->allow_empty)
		mz_refuse(source->err, "the list has no maze in it");
	return false;
}

/* Reads the first maze. If the input is a report from one of our commands, or a
 * picture with no decoder or converter, the refusal says so instead. */
static bool
read_first(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_source *source = reader->source;
	const struct mz_unreadable *picture;
	const char *report;

	mz_source_decode(source);
	report = mz_recognize_report(mz_source_ahead(source, 1));
	picture = mz_recognize_unreadable(mz_source_ahead(source, 1));
	if (detect_and_read(reader, maze)) {
		if (report == NULL || reader->form != MZ_FORM_FOREIGN ||
		    reader->options->from != NULL)
			return true;
		mz_refuse(source->err, MZ_NOT_A_SAVE);
	}
	if ((report == NULL && picture == NULL) || is_converted(reader) ||
	    reader->options->as_original || source->err->status != MZ_REFUSED)
		return false;
	mz_error_clear(source->err);
	reader->line = 0;
	if (report != NULL)
		return mz_refuse(source->err, "%s", report);
	mz_refuse_unreadable(picture, "maze", source->err);
	if (picture->is_rendered)
		mz_puts(&source->err->message,
		    "; if maze-render drew it, put maze-render last, or use "
		    "'maze-render -f save' to pass the maze on");
	return false;
}

bool
mz_read(struct mz_reader *reader, struct mz_maze *maze)
{
	bool ok;

	reader->warning = NULL;
	reader->looks_truncated = reader->lost_title = false;
	mz_source_renew(reader->source);
	if (reader->number > 0 && !advance(reader))
		return false;
	ok = ++reader->number == 1 ? read_first(reader, maze) :
				     read_form(reader, maze);
	if (!ok || !finish_maze(reader, maze))
		return false;
	reader->lost_notes = maze->notes.overflowed;
	return reader->source->err->status == MZ_OK;
}

bool
mz_read_was_lossless(const struct mz_reader *reader)
{
	return (reader->form == MZ_FORM_SAVE || reader->form == MZ_FORM_JSON) &&
	    !reader->lost_notes && !reader->lost_title;
}

bool
mz_read_was_only_maze(const struct mz_reader *reader)
{
	struct mz_json json = { .source = reader->source };

	return reader->number == 1 && mz_json_peek(&json) < 0;
}
