#include "render/template.h"

#include "base/number.h"

/* A caption shows at most this many characters of a seed. */
#define LONGEST_SEED 48U

#define STARS 5U

void
mz_put_printable(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_as_set(mz_text_next(&text));

		mz_put_char(out,
		    mz_is_control(code) || !mz_is_unicode(code) ? 0xFFFD :
								  code);
	}
}

static void
put_number(struct mz_sink *out, const struct mz_facts *facts)
{
	mz_put_uint(out, facts->number);
}

static void
put_page(struct mz_sink *out, const struct mz_facts *facts)
{
	if (facts->page > 0)
		mz_put_uint(out, facts->page);
	else
		mz_putc(out, MZ_PAGE_MARK);
}

static void
put_title(struct mz_sink *out, const struct mz_facts *facts)
{
	mz_put_printable(out, facts->title);
}

static void
put_seed(struct mz_sink *out, const struct mz_facts *facts)
{
	struct mz_text seed = mz_text_in(&facts->drawing->maze->seed.spelling);

	mz_put_printable(out, mz_text_characters(&seed, LONGEST_SEED));
	mz_puts(out, seed.len > 0 ? "..." : "");
}

static void
put_stat(struct mz_sink *out, const struct mz_facts *facts, enum mz_stat stat)
{
	if (facts->drawing->stats->known[stat])
		mz_put_stat(out, facts->drawing->stats, stat);
}

static void
put_level(struct mz_sink *out, const struct mz_facts *facts)
{
	put_stat(out, facts, MZ_STAT_LEVEL);
}

static void
put_difficulty(struct mz_sink *out, const struct mz_facts *facts)
{
	put_stat(out, facts, MZ_STAT_DIFFICULTY);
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

static const struct fact {
	const char *key;
	void (*put)(struct mz_sink *out, const struct mz_facts *facts);
} known_facts[] = {
	{ "number", put_number },
	{ "page", put_page },
	{ "title", put_title },
	{ "seed", put_seed },
	{ "level", put_level },
	{ "stars", put_stars },
	{ "difficulty", put_difficulty },
};

static const struct fact *
find_fact(struct mz_text key)
{
	for (size_t i = 0; i < MZ_COUNT(known_facts); i++)
		if (mz_text_is(key, known_facts[i].key))
			return &known_facts[i];
	return NULL;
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
	const struct mz_notes *notes = &facts->drawing->maze->notes;
	const struct fact *fact = find_fact(key);
	const size_t note = mz_notes_find(notes, key);

	if (fact != NULL)
		fact->put(out, facts);
	else if (note < notes->count)
		mz_put_printable(out, mz_note_at(notes, note).value);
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
			mz_put_printable(out, piece);
}

bool
mz_template_has_key(const char *template, const char *key)
{
	struct mz_text rest = mz_text_of(template != NULL ? template : ""),
		       piece;

	while (rest.len > 0)
		if (take_piece(&rest, &piece) == KEY && mz_text_is(piece, key))
			return true;
	return false;
}

bool
mz_next_note_key(struct mz_text *template, struct mz_text *key)
{
	while (template->len > 0)
		if (take_piece(template, key) == KEY && find_fact(*key) == NULL)
			return true;
	return false;
}
