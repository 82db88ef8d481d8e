#include "render/pdf/book.h"

#include <stdio.h>

#define MAX_KEYS 64U
#define STARS 5U

/* A caption shows at most this many characters of a seed. */
#define LONGEST_SEED 48U

/* A new page begins wherever this note changes. */
#define SECTION "{section}"

/* Writes a text with its white space as spaces, and with U+FFFD for any other
 * control character. */
static void
put_printable(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_as_set(mz_text_next_composed(&text));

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
put_seed(struct mz_sink *out, struct mz_text seed)
{
	put_printable(out, mz_text_characters(&seed, LONGEST_SEED));
	mz_puts(out, seed.len > 0 ? "..." : "");
}

/* There is a full star for every two levels, or part of two. */
static void
put_stars(struct mz_sink *out, const struct mz_stats *stats)
{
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

static void
put_key(struct mz_sink *out, struct mz_text key, const struct mz_facts *facts)
{
	const struct mz_maze *maze = facts->drawing->maze;
	const struct mz_stats *stats = facts->drawing->stats;
	const size_t note = mz_notes_find(&maze->notes, key);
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
		put_seed(out, mz_text_in(&maze->seed.spelling));
	else if (fact == RATING)
		put_stars(out, stats);
	else if (fact != NOTE && stats->known[stat])
		mz_put_stat(out, stats, stat);
	else if (fact == NOTE && note < maze->notes.count)
		put_printable(out, mz_note_at(&maze->notes, note).value);
}

void
mz_put_template(
    struct mz_sink *out, const char *template, const struct mz_facts *facts)
{
	struct mz_text rest = mz_text_of(template), piece;

	while (rest.len > 0)
		if (take_piece(&rest, &piece) == KEY)
			put_key(out, piece, facts);
		else
			put_lines(out, piece, true);
}

/* Advances through a template, which may be NULL, past its next key. Returns
 * false if there is none. */
static bool
next_key(const char **template, struct mz_text *key)
{
	struct mz_text rest = mz_text_of(*template != NULL ? *template : "");
	bool is_key = false;

	while (rest.len > 0 && !is_key)
		is_key = take_piece(&rest, key) == KEY;
	*template = rest.at;
	return is_key;
}

/* Mazes that lack the note are parted by the notes, level or stars that the
 * page of a section shows. */
void
mz_put_section(struct mz_sink *out, const struct mz_book *book)
{
	const char *rest = book->options->section_page;
	struct mz_text key;

	mz_put_template(out, SECTION, &book->facts);
	if (out->len > 0)
		return;
	while (next_key(&rest, &key)) {
		const enum fact fact = fact_named(key);

		if (fact == NOTE || fact == LEVEL || fact == RATING)
			put_key(out, key, &book->facts);
	}
}

/* A book's reader has no use for the seed. */
void
mz_put_caption(struct mz_sink *out, const struct mz_book *book, uint64_t page)
{
	const char *own = book->options->caption;
	const struct mz_maze *maze = book->facts.drawing->maze;
	struct mz_facts facts = book->facts;

	facts.page = page;
	mz_put_template(out, own != NULL ? own : "Maze {number}", &facts);
	if (own != NULL)
		return;
	if (maze->seed.kind != MZ_SEED_NONE && !book->options->book)
		mz_put_template(out, ", seed {seed}", &facts);
	if (facts.drawing->stats->known[MZ_STAT_LEVEL])
		mz_put_template(out, ", level {level}", &facts);
	else if (mz_maze_has_ends(maze))
		mz_puts(out, ", no way through");
}

/* Whether no template of the puzzles would show the title. */
static bool
lacks_title(const struct mz_page_options *options)
{
	const char *templates[] = { options->header, options->footer,
		options->caption };
	struct mz_text key;

	for (size_t i = 0; i < MZ_COUNT(templates); i++)
		while (next_key(&templates[i], &key))
			if (fact_named(key) == TITLE)
				return false;
	return options->title_page == NULL;
}

/* The user's header goes under the title, and the default one beside it. */
void
mz_put_header(
    struct mz_sink *out, const struct mz_book *book, const struct mz_part *part)
{
	const char *own = part->header;
	const char *usual = part->name == MZ_ANSWERS ? "Answers" : SECTION;
	struct mz_sink topic = { 0 };

	mz_put_template(&topic, own != NULL ? own : usual, &book->facts);
	if (book->facts.title.len > 0 &&
	    (own == NULL ||
		(part->name == MZ_PUZZLES && lacks_title(book->options)))) {
		mz_put_template(out, "{title}", &book->facts);
		if (own != NULL ? *own != '\0' : topic.len > 0)
			mz_puts(out, own != NULL ? "\n" : " - ");
	}
	mz_put_sink(out, &topic);
	mz_sink_free(&topic);
}

/* Pages of text come before any sheet of their part. */
void
mz_put_footer(
    struct mz_sink *out, const struct mz_book *book, const struct mz_part *part)
{
	const char *own = book->options->footer;
	const char *key = book->parts_match ? "Key to sheet" : "Answer sheet";

	if (own != NULL || book->options->book)
		mz_put_template(
		    out, own != NULL ? own : "{page}", &book->facts);
	else if (part->sheets > 0)
		mz_putf(out, "%s %zu", part->name == MZ_PUZZLES ? "Sheet" : key,
		    part->sheets);
}

void
mz_note_unknown_key(struct mz_book *book)
{
	const struct mz_page_options *options = book->options;
	const char *templates[] = { options->caption, options->header,
		options->footer, options->answers_title, options->title_page,
		options->section_page };
	const struct mz_notes *notes = &book->facts.drawing->maze->notes;
	struct mz_text unknown = mz_text_of(""), key;
	struct mz_render_remarks *remarks = &book->render->remarks;
	unsigned place = 0;

	for (size_t i = 0; i < MZ_COUNT(templates); i++)
		for (; place < MAX_KEYS && next_key(&templates[i], &key);
		     place++)
			if (fact_named(key) != NOTE ||
			    mz_notes_find(notes, key) < notes->count)
				book->found_keys |= UINT64_C(1) << place;
			else if (unknown.len == 0 &&
			    !(book->found_keys >> place & 1))
				unknown = key;
	snprintf(remarks->unknown_key, sizeof remarks->unknown_key, "%.*s",
	    (int)MZ_MIN(unknown.len, sizeof remarks->unknown_key), unknown.at);
}
