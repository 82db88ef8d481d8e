#include "save/write/notes.h"

#include "save/note_text.h"

void
mz_put_note_member(struct mz_sink *out, struct mz_note note)
{
	mz_put_json_string(out, note.key);
	mz_puts(out, ": ");
	mz_put_note_value_json(out, note);
}

/* Whether the comment at `index` would be read back as a comment and nothing
 * more. */
static bool
is_plain_comment(const struct mz_notes *notes, size_t index)
{
	const struct mz_text comment = mz_note_at(notes, index).value;
	struct mz_text rest = comment, key, spelled;

	if (!mz_fits_line(comment) ||
	    mz_take_comment_key(&rest) != MZ_COMMENT_OTHER ||
	    mz_text_take(&rest, "py_maze save"))
		return false;
	return !mz_split_comment(comment, &key, &spelled) ||
	    mz_notes_find(notes, key) < index;
}

static void
spell_comment(struct mz_sink *line, const struct mz_notes *notes, size_t index)
{
	const struct mz_text comment = mz_note_at(notes, index).value;

	if (is_plain_comment(notes, index)) {
		mz_put_text(line, comment);
		return;
	}
	mz_putf(line, "%s: ", mz_comment_keys[MZ_COMMENT_EXACT_COMMENT]);
	mz_put_json_string(line, comment);
}

static void
spell_note(struct mz_sink *line, struct mz_note note)
{
	const bool is_mode = mz_text_is(note.key, MZ_MODE_NOTE);

	if (is_mode || mz_is_plain_key(note.key)) {
		mz_put_text(line,
		    is_mode ? mz_text_of(mz_comment_keys[MZ_COMMENT_MODE]) :
			      note.key);
		mz_puts(line, note.value.len > 0 ? ": " : ":");
		if (mz_spell_value(line, note))
			return;
	}
	line->len = 0;
	mz_putf(line, "%s: ", mz_comment_keys[MZ_COMMENT_EXACT_NOTE]);
	mz_put_note_member(line, note);
}

void
mz_put_note_comments(
    struct mz_sink *out, const struct mz_notes *notes, bool terminal)
{
	struct mz_sink line = { 0 };

	for (size_t i = 0; i < notes->count; i++) {
		const struct mz_note note = mz_note_at(notes, i);

		line.len = 0;
		if (note.kind == MZ_NOTE_COMMENT)
			spell_comment(&line, notes, i);
		else
			spell_note(&line, note);
		mz_puts(out, line.len > 0 ? "# " : "#");
		if (terminal)
			mz_put_escaped(out, mz_text_in(&line));
		else
			mz_put_text(out, mz_text_in(&line));
		mz_putc(out, '\n');
	}
	mz_sink_inherit_error(out, &line);
	mz_sink_free(&line);
}

static void
put_comment_list(struct mz_sink *out, const struct mz_notes *notes)
{
	const bool is_taken =
	    mz_notes_find(notes, mz_text_of(MZ_COMMENTS_KEY)) < notes->count;
	bool begun = false;

	for (size_t i = 0; i < notes->count; i++) {
		const struct mz_note note = mz_note_at(notes, i);

		if (note.kind != MZ_NOTE_COMMENT)
			continue;
		mz_puts(out, ", ");
		if (!begun)
			mz_putf(out, "\"%s\": [",
			    is_taken ? MZ_SPARE_COMMENTS_KEY : MZ_COMMENTS_KEY);
		begun = true;
		mz_put_json_string(out, note.value);
	}
	if (begun)
		mz_putc(out, ']');
}

/* Says in which of the maze's objects a note belongs, if that is written, and
 * takes the prefix off its key. A note never stands in for a key of ours. */
static enum mz_member_key
find_home(const struct mz_maze *maze, struct mz_note *note)
{
	struct mz_text key = note->key;
	enum mz_member_key home = MZ_MEMBER_OTHER;

	if (maze->has_stats && mz_text_take(&key, MZ_STATS_PREFIX))
		home = mz_is_stats_key(key) ? home : MZ_MEMBER_STATS;
	else if (maze->quest.present && mz_text_take(&key, MZ_QUEST_PREFIX))
		home = mz_is_quest_key(key) ? home : MZ_MEMBER_QUEST;
	if (home != MZ_MEMBER_OTHER)
		note->key = key;
	return home;
}

void
mz_put_note_members(
    struct mz_sink *out, const struct mz_maze *maze, enum mz_member_key inside)
{
	for (size_t i = 0; i < maze->notes.count; i++) {
		struct mz_note note = mz_note_at(&maze->notes, i);

		if (note.kind != MZ_NOTE_COMMENT &&
		    find_home(maze, &note) == inside) {
			mz_puts(out, ", ");
			mz_put_note_member(out, note);
		}
	}
	if (inside == MZ_MEMBER_OTHER)
		put_comment_list(out, &maze->notes);
}
