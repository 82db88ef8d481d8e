#include "render/pdf/book.h"

#define MAX_KEYS 64U

/* A new page begins wherever this note changes. */
#define SECTION_NOTE "section"

struct mz_text
mz_section_of(const struct mz_maze *maze)
{
	const size_t note =
	    mz_notes_find(&maze->notes, mz_text_of(SECTION_NOTE));

	return note < maze->notes.count ? mz_note_at(&maze->notes, note).value :
					  mz_text_of("");
}

/* A book's reader has no use for the seed. */
void
mz_put_caption(struct mz_sink *out, const struct mz_page_options *options,
    const struct mz_facts *facts)
{
	const struct mz_maze *maze = facts->drawing->maze;

	mz_put_template(out,
	    options->caption != NULL ? options->caption : "Maze {number}",
	    facts);
	if (options->caption != NULL)
		return;
	if (maze->seed.kind != MZ_SEED_NONE && !options->book)
		mz_put_template(out, ", seed {seed}", facts);
	if (facts->drawing->stats->known[MZ_STAT_LEVEL])
		mz_put_template(out, ", level {level}", facts);
	else if (mz_maze_has_ends(maze))
		mz_puts(out, ", no way through");
}

static const char *
header_template(const struct mz_page_options *options, enum mz_part part)
{
	return part == MZ_ANSWERS ? options->answers_title : options->header;
}

/* Whether a part's header begins with the title. A header of the user's does so
 * only if the title would otherwise be nowhere among the puzzles. */
static bool
leads_with_title(const struct mz_page_options *options, enum mz_part part)
{
	if (header_template(options, part) == NULL)
		return true;
	return part == MZ_PUZZLES && options->title_page == NULL &&
	    !mz_template_has_key(options->header, "title") &&
	    !mz_template_has_key(options->footer, "title") &&
	    !mz_template_has_key(options->caption, "title");
}

bool
mz_has_header(const struct mz_page_options *options, enum mz_part part,
    struct mz_text title)
{
	const char *template = header_template(options, part);

	return template == NULL || *template != '\0' ||
	    (title.len > 0 && leads_with_title(options, part));
}

void
mz_put_header(struct mz_sink *out, const struct mz_page_options *options,
    enum mz_part part, const struct mz_facts *facts)
{
	const char *template = header_template(options, part);
	struct mz_sink topic = { 0 };

	if (template == NULL)
		template =
		    part == MZ_ANSWERS ? "Answers" : "{" SECTION_NOTE "}";
	mz_put_template(&topic, template, facts);
	if (facts->title.len > 0 && leads_with_title(options, part)) {
		mz_put_printable(out, facts->title);
		mz_puts(out, topic.len > 0 ? " - " : "");
	}
	mz_put_sink(out, &topic);
	mz_sink_inherit_error(out, &topic);
	mz_sink_free(&topic);
}

void
mz_put_footer(struct mz_sink *out, const struct mz_page_options *options,
    enum mz_part part, const struct mz_facts *facts, size_t sheet, bool is_key)
{
	if (options->footer != NULL || options->book)
		mz_put_template(out,
		    options->footer != NULL ? options->footer : "{page}",
		    facts);
	else if (part == MZ_PUZZLES)
		mz_putf(out, "Sheet %zu", sheet);
	else
		mz_putf(out, "%s %zu", is_key ? "Key to sheet" : "Answer sheet",
		    sheet);
}

/* Finds key number `place` among the note keys of all the templates. */
static bool
find_key(
    const struct mz_page_options *options, unsigned place, struct mz_text *key)
{
	const char *const templates[] = { options->caption, options->header,
		options->footer, options->answers_title, options->title_page };

	for (size_t i = 0; i < MZ_COUNT(templates); i++) {
		struct mz_text rest =
		    mz_text_of(templates[i] != NULL ? templates[i] : "");

		while (mz_next_note_key(&rest, key))
			if (place-- == 0)
				return true;
	}
	return false;
}

void
mz_note_used_keys(struct mz_used_keys *used,
    const struct mz_page_options *options, const struct mz_maze *maze)
{
	struct mz_text key;

	for (unsigned i = 0; i < MAX_KEYS && find_key(options, i, &key); i++)
		if (mz_notes_find(&maze->notes, key) < maze->notes.count)
			used->found |= UINT64_C(1) << i;
}

struct mz_text
mz_unknown_key(
    const struct mz_used_keys *used, const struct mz_page_options *options)
{
	struct mz_text key;

	for (unsigned i = 0; i < MAX_KEYS && find_key(options, i, &key); i++)
		if (!(used->found >> i & 1))
			return key;
	return mz_text_of("");
}
