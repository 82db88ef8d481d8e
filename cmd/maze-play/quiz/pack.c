/* Parses a pack line by line, and checks its limits. */
#include "quiz.h"

#include <strings.h>

#include "base/bounds.h"
#include "base/wrap.h"

#define VERSION 1U
#define LINE_BYTES 4096U
#define TAB_STOP 8U

struct reader {
	struct quiz_pack *pack;
	struct mz_error *err;
	unsigned long line, name_line;
	struct quiz_monster *monster; /* being read; NULL before the first */
	uint32_t blanks; /* blank rows since the last visible one */
	bool portrait_over;
};

MZ_PRINTF(2, 3)
static bool
refuse(const struct reader *reader, const char *format, ...)
{
	struct mz_error *err = reader->err;
	va_list args;

	if (err->status != MZ_OK)
		return false;
	mz_error_set(err, MZ_REFUSED, "line %lu: ", reader->line);
	va_start(args, format);
	mz_put_va(&err->message, format, args);
	va_end(args);
	return false;
}

static bool
check_characters(const struct reader *reader, struct mz_text line)
{
	while (line.len > 0) {
		const uint32_t code = mz_text_next(&line);

		if (!mz_is_unicode(code))
			return refuse(reader,
			    "the text is not UTF-8; save the pack as UTF-8");
		if (mz_steers_terminal(code) && code != '\t')
			return refuse(reader,
			    "control character U+%04lX is not allowed",
			    (unsigned long)code);
	}
	return true;
}

/* Any comment may be the version line, so that packs can be joined. */
static bool
read_comment(const struct reader *reader, struct mz_text rest)
{
	uint64_t version;

	if (!mz_text_is_any_case(mz_text_word(&rest), "maze-guess") ||
	    !mz_text_is_any_case(mz_text_word(&rest), "pack"))
		return true;
	if (!mz_parse_digits(mz_text_word(&rest), &version) ||
	    version == VERSION)
		return true;
	return refuse(reader,
	    "this is a version %llu pack, and this release reads version %u",
	    (unsigned long long)version, VERSION);
}

static bool
finish_monster(struct reader *reader)
{
	struct quiz_monster *monster = reader->monster;

	if (monster == NULL || monster->height == 0)
		return true;
	if (monster->when.len == 0 || monster->origin.len == 0) {
		reader->line = reader->name_line;
		return refuse(reader,
		    "this monster has a portrait, so it needs %s",
		    monster->when.len == 0 ? "a 'debut:' or an 'era:'" :
					     "an 'origin:'");
	}
	monster->width -= monster->margin;
	reader->pack->portraits++;
	return true;
}

/* Adds a value to the pack's text, with one space between its words. */
static bool
store_value(struct reader *reader, const char *key, struct mz_text value,
    struct quiz_span *span)
{
	struct mz_sink *text = &reader->pack->text;
	const size_t at = text->len;
	size_t width;

	if (span->len > 0)
		return refuse(reader,
		    "this monster already has its %s; each monster begins "
		    "with 'name:'",
		    key);
	for (struct mz_text word; (word = mz_text_word(&value)).len > 0;) {
		if (text->len > at)
			mz_putc(text, ' ');
		mz_put_text(text, word);
	}
	if (!mz_sink_check(text, reader->err))
		return false;
	*span = (struct quiz_span){ at, text->len - at };
	width = mz_text_width(quiz_pack_text(reader->pack, *span));
	if (width == 0)
		return refuse(reader, "the %s is empty", key);
	if (width > QUIZ_MAX_FIELD_WIDTH)
		return refuse(reader, "the %s is wider than %u columns", key,
		    QUIZ_MAX_FIELD_WIDTH);
	return true;
}

/* Returns the index of the first monster with this name, in either case. The
 * search always ends, since the monster being read is in the array. */
static uint32_t
find_name(const struct quiz_pack *pack, struct quiz_span name)
{
	const char *text = pack->text.data;
	uint32_t i = 0;

	while (pack->monsters[i].name.len != name.len ||
	    strncasecmp(text + pack->monsters[i].name.at, text + name.at,
		name.len) != 0)
		i++;
	return i;
}

static bool
begin_monster(struct reader *reader, struct mz_text name)
{
	struct quiz_pack *pack = reader->pack;
	struct quiz_monster *monster;

	if (!finish_monster(reader))
		return false;
	if (pack->count == QUIZ_MAX_MONSTERS)
		return refuse(reader, "a pack holds at most %u monsters",
		    QUIZ_MAX_MONSTERS);
	if (!MZ_RESERVE(
		pack->monsters, pack->cap, pack->count + 1, reader->err))
		return false;
	reader->monster = monster = &pack->monsters[pack->count];
	*monster = (struct quiz_monster){ 0 };
	reader->name_line = reader->line;
	reader->portrait_over = false;
	if (!store_value(reader, "name", name, &monster->name))
		return false;
	monster->name_id = find_name(pack, monster->name);
	if (monster->name_id == pack->count)
		pack->names++;
	pack->count++;
	return true;
}

static bool
read_field(struct reader *reader, struct mz_text line)
{
	const char *colon = memchr(line.at, ':', line.len);
	struct quiz_monster *monster = reader->monster;
	struct mz_text key = { line.at, colon ? (size_t)(colon - line.at) : 0 };

	mz_text_skip(&line, key.len + 1);
	key = mz_text_trim(key);
	if (mz_text_is_any_case(key, "name"))
		return begin_monster(reader, line);
	if (!mz_text_is_any_case(key, "debut") &&
	    !mz_text_is_any_case(key, "era") &&
	    !mz_text_is_any_case(key, "origin"))
		return refuse(reader,
		    "expected 'name:', 'debut:', 'era:', 'origin:', or '|' "
		    "and a line of a portrait");
	if (monster == NULL)
		return refuse(reader, "a clue comes before the first 'name:'");
	reader->portrait_over = monster->height > 0;
	if (mz_text_is_any_case(key, "origin"))
		return store_value(reader, "origin", line, &monster->origin);
	monster->era = mz_text_is_any_case(key, "era");
	return store_value(reader, "debut or era", line, &monster->when);
}

/* Expands tabs, and drops combining marks that have nothing to combine with.
 * Returns the width, and counts the spaces at the start in *margin. */
static uint32_t
put_row(struct mz_sink *text, struct mz_text row, uint32_t *margin)
{
	uint32_t width = 0;

	for (*margin = 0; row.len > 0;) {
		const uint32_t code = mz_text_next(&row);
		const uint32_t columns = code == '\t' ?
		    TAB_STOP - width % TAB_STOP :
		    mz_char_width(code);

		if (mz_is_space(code)) {
			mz_put_repeat(text, ' ', columns);
			if (*margin == width)
				*margin += columns;
		} else if (columns > 0 || width > *margin) {
			mz_put_char(text, code);
		}
		width += columns;
	}
	mz_putc(text, '\n');
	return width;
}

static bool
is_blank(struct mz_text row)
{
	while (row.len > 0) {
		const uint32_t code = mz_text_next(&row);

		if (!mz_is_space(code) && mz_char_width(code) > 0)
			return false;
	}
	return true;
}

/* Blank rows at the top and the bottom of a portrait are dropped. */
static bool
read_row(struct reader *reader, struct mz_text row)
{
	struct quiz_monster *monster = reader->monster;
	struct mz_sink *text = &reader->pack->text;
	uint32_t width, margin;

	if (monster == NULL)
		return refuse(
		    reader, "a portrait comes before the first 'name:'");
	if (reader->portrait_over)
		return refuse(reader,
		    "this monster already has its portrait; a blank line "
		    "within one is written '|'");
	if (is_blank(row)) {
		reader->blanks++;
		return true;
	}
	if (monster->height == 0) {
		monster->portrait.at = text->len;
		monster->margin = UINT32_MAX;
		reader->blanks = 0;
	}
	monster->height += reader->blanks + 1;
	if (monster->height > QUIZ_MAX_PORTRAIT_HEIGHT)
		return refuse(reader, "the portrait is taller than %u lines",
		    QUIZ_MAX_PORTRAIT_HEIGHT);
	mz_put_repeat(text, '\n', reader->blanks);
	reader->blanks = 0;
	width = put_row(text, row, &margin);
	if (width > QUIZ_MAX_PORTRAIT_WIDTH)
		return refuse(reader, "the portrait is wider than %u columns",
		    QUIZ_MAX_PORTRAIT_WIDTH);
	monster->width = MZ_MAX(monster->width, width);
	monster->margin = MZ_MIN(monster->margin, margin);
	monster->portrait.len = text->len - monster->portrait.at;
	return mz_sink_check(text, reader->err);
}

static bool
read_line(struct reader *reader, struct mz_text line)
{
	/* Joining two files can leave a byte-order mark at any line. */
	mz_text_take(&line, MZ_BYTE_ORDER_MARK);
	line = mz_text_trim(line);
	if (mz_text_take(&line, "#"))
		return read_comment(reader, line);
	if (!check_characters(reader, line))
		return false;
	if (mz_text_take(&line, "|"))
		return read_row(reader, line);
	if (line.len > 0)
		return read_field(reader, line);
	reader->portrait_over =
	    reader->monster != NULL && reader->monster->height > 0;
	return true;
}

bool
quiz_pack_read(struct quiz_pack *pack, struct mz_source *source)
{
	struct reader reader = { .pack = pack, .err = source->err, .line = 1 };
	struct mz_text line;
	enum mz_line got;
	size_t size = 0;

	mz_source_decode(source);
	mz_source_forget(source);
	for (; (got = mz_source_line(source, LINE_BYTES, &line)) == MZ_LINE;
	     reader.line++) {
		size += line.len + 1;
		if (size > MZ_MAX_TEXT)
			return refuse(
			    &reader, "the pack is over " MZ_TEXT_LIMIT);
		if (!read_line(&reader, line))
			return false;
	}
	if (got == MZ_LINE_TOO_LONG)
		return refuse(
		    &reader, "the line is longer than %u bytes", LINE_BYTES);
	return finish_monster(&reader) && reader.err->status == MZ_OK;
}

void
quiz_pack_free(struct quiz_pack *pack)
{
	mz_sink_free(&pack->text);
	mz_free(pack->monsters);
	*pack = (struct quiz_pack){ 0 };
}
