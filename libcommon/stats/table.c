#include "stats/table.h"

#include "base/number.h"

void
mz_put_table_header(struct mz_sink *out, bool is_full)
{
	mz_puts(out, "seed");
	for (enum mz_stat stat = 0; stat < mz_stat_count(is_full); stat++)
		mz_putf(out, ",%s", mz_stat_names[stat].key);
	mz_puts(out, is_full ? "," MZ_ID_KEY "," MZ_FILE_KEY "\n" : "\n");
}

/* A spreadsheet skips white space, and runs a field as a formula if it then
 * starts with =, +, - or @. An apostrophe in front keeps it text. One also goes
 * before an apostrophe, so that taking the first off gives the seed back. */
static bool
needs_apostrophe(struct mz_text text)
{
	struct mz_text rest = mz_text_trim_left(text);

	return text.len > 0 &&
	    (mz_is_control((uint8_t)*text.at) || *text.at == '\'' ||
		(rest.len > 0 && strchr("=+-@", *rest.at) != NULL));
}

static void
put_text_field(struct mz_sink *out, struct mz_text text, bool terminal)
{
	bool quoted = false;

	for (size_t i = 0; i < text.len; i++)
		quoted |= strchr("\",;\t\r\n", text.at[i]) != NULL;
	mz_puts(out, quoted ? "\"" : "");
	mz_puts(out, needs_apostrophe(text) ? "'" : "");
	while (text.len > 0) {
		struct mz_text character = text;
		uint32_t code = mz_text_next(&text);

		character.len -= text.len;
		if (code == '"')
			mz_putc(out, '"');
		if (terminal || !mz_is_unicode(code))
			mz_put_escaped(out, character);
		else
			mz_put_text(out, character);
	}
	mz_puts(out, quoted ? "\"" : "");
}

void
mz_put_note_field(struct mz_sink *out, struct mz_note note, bool terminal)
{
	double number;

	if (note.kind == MZ_NOTE_JSON && mz_parse_real(note.value, &number))
		mz_put_text(out, note.value);
	else
		put_text_field(out, note.value, terminal);
}

void
mz_put_table_row(struct mz_sink *out, const struct mz_maze *maze, bool terminal)
{
	const bool is_full = maze->stats.is_full;
	struct mz_note names[2];

	if (maze->seed.kind == MZ_SEED_TEXT)
		put_text_field(out, mz_text_in(&maze->seed.spelling), terminal);
	else
		mz_put_sink(out, &maze->seed.spelling);
	for (enum mz_stat stat = 0; stat < mz_stat_count(is_full); stat++) {
		mz_putc(out, ',');
		if (maze->stats.known[stat])
			mz_put_stat(out, &maze->stats, stat);
	}
	mz_identify(maze, names);
	for (size_t i = 0; is_full && i < MZ_COUNT(names); i++) {
		mz_putc(out, ',');
		mz_put_note_field(out, names[i], terminal);
	}
	mz_putc(out, '\n');
}
