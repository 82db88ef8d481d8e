#include "notes.h"

#include "base/alloc.h"
#include "cli/numbering.h"
#include "cli/values.h"
#include "save/keys.h"
#include "save/note_text.h"

static struct mz_text
key_of(const char *note)
{
	return (struct mz_text){ note, strcspn(note, "=") };
}

static bool
check_note(const struct cli_value *value)
{
	const struct mz_text key = key_of(value->text);

	if (key.len == 0 || value->text[key.len] != '=')
		return cli_value_is_not(value, "KEY=VALUE");
	if (!mz_text_is_utf8(mz_text_of(value->text)))
		return cli_value_is_not(value, "UTF-8 text");
	if (mz_find_member_key(key) != MZ_MEMBER_OTHER ||
	    mz_text_is(key, MZ_MODE_NOTE) || mz_text_is(key, MZ_COMMENTS_KEY) ||
	    mz_text_is(key, MZ_SPARE_COMMENTS_KEY))
		return mz_fail(value->err, MZ_USAGE,
		    "the key '%.*s' has a meaning in a save: choose another",
		    (int)key.len, key.at);
	return true;
}

static bool
take_note(const struct cli_value *value, void *field)
{
	return check_note(value) && cli_add_string(value, field);
}

const struct cli_option note_option = {
	.name = "--note",
	.value = "KEY=VALUE",
	.help = "write a note that every filter passes on, with %d for the "
		"maze's number; repeat it for more",
	.set = take_note,
	.release = cli_release_strings,
	.heading = CLI_ABOUT_OUTPUT,
};

static bool
add_note(struct mz_notes *notes, const char *asked, uint64_t number,
    struct mz_error *err)
{
	struct mz_note note = { .key = key_of(asked) };
	const char *value = asked + note.key.len + 1;
	struct mz_sink spelled = { 0 }, scratch = { 0 };
	bool ok;

	if (cli_is_numbered(value))
		cli_put_numbered(&spelled, value, number);
	else
		mz_puts(&spelled, value);
	mz_unspell_value(mz_text_in(&spelled), &note, &scratch);
	mz_sink_inherit_error(&scratch, &spelled);
	ok = mz_sink_check(&scratch, err) && mz_notes_add(notes, note, err);
	mz_sink_free(&spelled);
	mz_sink_free(&scratch);
	return ok;
}

/* A plain maze needs no note of its mode, and a quest shows by its doors. */
bool
add_notes(struct mz_notes *notes, const struct cli_strings *args,
    const struct mz_mode *mode, uint64_t number, struct mz_error *err)
{
	if (mode != NULL && mode != &mz_plain_mode &&
	    mode->objective != MZ_OPEN_DOORS) {
		const struct mz_note note = { MZ_NOTE_TEXT,
			mz_text_of(MZ_MODE_NOTE), mz_text_of(mode->name) };

		if (!mz_notes_add(notes, note, err))
			return false;
	}
	for (size_t i = 0; i < args->count; i++)
		if (!add_note(notes, args->items[i], number, err))
			return false;
	if (notes->overflowed)
		return mz_fail(
		    err, MZ_USAGE, "--note goes past " MZ_NOTES_LIMIT);
	return true;
}
