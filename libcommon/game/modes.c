/* The table of modes. */
#include "game/mode.h"

const struct mz_mode *const mz_modes[] = {
	&mz_plain_mode,
	&mz_chase_mode,
	&mz_quest_mode,
	&mz_fog_mode,
	&mz_time_mode,
	&mz_collect_mode,
	&mz_memory_mode,
	NULL,
};

/* The note may be a user's own, so a name that is no mode is no error. */
const struct mz_mode *
mz_mode_of(const struct mz_maze *maze)
{
	const size_t note =
	    mz_notes_find(&maze->notes, mz_text_of(MZ_MODE_NOTE));

	if (maze->quest.present)
		return &mz_quest_mode;
	for (size_t i = 0; note < maze->notes.count && mz_modes[i] != NULL; i++)
		if (mz_text_is(mz_note_at(&maze->notes, note).value,
			mz_modes[i]->name))
			return mz_modes[i];
	return &mz_plain_mode;
}
