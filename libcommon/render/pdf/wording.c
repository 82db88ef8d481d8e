#include "render/pdf/book.h"

#include <stdio.h>

#define MAX_KEYS 64U

/* A new page begins wherever this note changes. */
#define SECTION "{section}"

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
	while (mz_next_key(&rest, &key))
		if (mz_names_note(key) || mz_text_is(key, "level") ||
		    mz_text_is(key, "stars"))
			mz_put_key(out, key, &book->facts);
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
		while (mz_next_key(&templates[i], &key))
			if (mz_text_is(key, "title"))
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
		for (; place < MAX_KEYS && mz_next_key(&templates[i], &key);
		     place++)
			if (!mz_names_note(key) ||
			    mz_notes_find(notes, key) < notes->count)
				book->found_keys |= UINT64_C(1) << place;
			else if (unknown.len == 0 &&
			    !(book->found_keys >> place & 1))
				unknown = key;
	snprintf(remarks->unknown_key, sizeof remarks->unknown_key, "%.*s",
	    (int)MZ_MIN(unknown.len, sizeof remarks->unknown_key), unknown.at);
}
