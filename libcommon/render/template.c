#include "render/template.h"

#include "base/number.h"

/* A caption shows at most this many characters of a seed. */
#define LONGEST_SEED 48U

#define STARS 5U

/* Writes a text with its white space as spaces, and with U+FFFD for any other
 * control character. */
static void
put_printable(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_as_set(mz_text_next(&text));

		mz_put_char(out,
		    mz_is_control(code) || !mz_is_unicode(code) ? 0xFFFD :
								  code);
	}
}

/* In a template, "\n" is a newline too. */
static void
put_lines(struct mz_sink *out, struct mz_text text, bool is_template)
{
	while (text.len > 0)
		if (mz_text_take(&text, "\n") ||
		    (is_template && mz_text_take(&text, "\\n")))
			mz_putc(out, '\n');
		else if (is_template && mz_text_take(&text, "\\\\n"))
			mz_puts(out, "\\n");
		else
			put_printable(out, mz_text_characters(&text, 1));
}

static void
put_seed(struct mz_sink *out, const struct mz_facts *facts)
{
	struct mz_text seed = mz_text_in(&facts->drawing->maze->seed.spelling);

	put_printable(out, mz_text_characters(&seed, LONGEST_SEED));
	mz_puts(out, seed.len > 0 ? "..." : "");
}

/* There is a full star for every two levels, or part of two. */
static void
put_stars(struct mz_sink *out, const struct mz_facts *facts)
{
	const struct mz_stats *stats = facts->drawing->stats;

	for (unsigned i = 0; i < STARS && stats->known[MZ_STAT_LEVEL]; i++)
		mz_put_char(out,
		    2 * i < stats->value[MZ_STAT_LEVEL] ? MZ_FULL_STAR :
							  MZ_EMPTY_STAR);
}

enum fact { NUMBER, PAGE, TITLE, SEED, LEVEL, RATING, DIFFICULTY, NOTE };

static enum fact
fact_named(struct mz_text key)
{
	static const char *const keys[NOTE] = { "number", "page", "title",
		"seed", "level", "stars", "difficulty" };
	enum fact fact = NUMBER;

	while (fact < NOTE && !mz_text_is(key, keys[fact]))
		fact++;
	return fact;
}

bool
mz_names_note(struct mz_text key)
{
	return fact_named(key) == NOTE;
}

enum piece { WORDS, KEY, STRAY_BRACE };

/* Takes a piece off a template that is not empty. */
static enum piece
take_piece(struct mz_text *rest, struct mz_text *piece)
{
	const bool opens = *rest->at == '{';
	size_t end = 1;

	*piece = (struct mz_text){ rest->at, 1 };
	if (mz_text_take(rest, "{{") || mz_text_take(rest, "}}"))
		return WORDS;
	while (end < rest->len && rest->at[end] != '{' && rest->at[end] != '}')
		end++;
	if (*rest->at == '}' ||
	    (opens && (end == 1 || end == rest->len || rest->at[end] != '}'))) {
		mz_text_skip(rest, 1);
		return STRAY_BRACE;
	}
	*piece = (struct mz_text){ rest->at + opens, end - opens };
	mz_text_skip(rest, end + opens);
	return opens ? KEY : WORDS;
}

bool
mz_check_template(const char *template, struct mz_error *err)
{
	struct mz_text rest = mz_text_of(template), piece;

	while (rest.len > 0)
		if (take_piece(&rest, &piece) == STRAY_BRACE)
			return mz_fail(err, MZ_USAGE,
			    "the %c at byte %zu is not part of a {KEY}: write "
			    "%c%c for a brace",
			    *piece.at, (size_t)(piece.at - template) + 1,
			    *piece.at, *piece.at);
	return true;
}

void
mz_put_key(
    struct mz_sink *out, struct mz_text key, const struct mz_facts *facts)
{
	const struct mz_notes *notes = &facts->drawing->maze->notes;
	const size_t note = mz_notes_find(notes, key);
	const enum fact fact = fact_named(key);
	const enum mz_stat stat =
	    fact == LEVEL ? MZ_STAT_LEVEL : MZ_STAT_DIFFICULTY;

	if (fact == PAGE && facts->page == 0)
		mz_putc(out, MZ_PAGE_MARK);
	else if (fact == PAGE || fact == NUMBER)
		mz_put_uint(out, fact == PAGE ? facts->page : facts->number);
	else if (fact == TITLE)
		put_lines(out, facts->title, false);
	else if (fact == SEED)
		put_seed(out, facts);
	else if (fact == RATING)
		put_stars(out, facts);
	else if (fact != NOTE && facts->drawing->stats->known[stat])
		mz_put_stat(out, facts->drawing->stats, stat);
	else if (fact == NOTE && note < notes->count)
		put_printable(out, mz_note_at(notes, note).value);
}

void
mz_put_template(
    struct mz_sink *out, const char *template, const struct mz_facts *facts)
{
	struct mz_text rest = mz_text_of(template), piece;

	while (rest.len > 0)
		if (take_piece(&rest, &piece) == KEY)
			mz_put_key(out, piece, facts);
		else
			put_lines(out, piece, true);
}

bool
mz_next_key(const char **template, struct mz_text *key)
{
	struct mz_text rest = mz_text_of(*template != NULL ? *template : "");
	bool is_key = false;

	while (rest.len > 0 && !is_key)
		is_key = take_piece(&rest, key) == KEY;
	*template = rest.at;
	return is_key;
}
