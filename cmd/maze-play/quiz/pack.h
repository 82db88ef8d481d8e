/* quiz/pack.h: the monsters of the guessing game, as maze-guess(5) has them. */
#ifndef MAZE_PLAY_QUIZ_PACK_H
#define MAZE_PLAY_QUIZ_PACK_H

#include "base/source.h"

#define MZ_PACK_MONSTERS 1000U
#define MZ_PACK_FIELD 80U /* columns of a name or a clue */
#define MZ_PORTRAIT_WIDTH 200U
#define MZ_PORTRAIT_HEIGHT 100U

/* A stretch of the pack's text, which moves while it grows. */
struct mz_passage {
	size_t at, len;
};

/* All its text is UTF-8 with no control character, but for the newline that
 * ends each line of the portrait. */
struct mz_monster {
	struct mz_passage name, when, origin, portrait;
	bool era;	   /* `when` is an era, and not a debut */
	uint32_t namesake; /* the first monster of this name; often itself */

	/* The portrait, in columns and lines, without the margin of spaces that
	 * all its lines share. Both are 0 if there is none. */
	uint32_t width, height, margin;
};

/* Starts out zeroed. */
struct mz_pack {
	struct mz_sink text;
	struct mz_monster *monsters;
	size_t cap;
	uint32_t count, names, portraits; /* `names` counts distinct ones */
};

/* Reads a fresh source to its end; a failure goes to the source's error. Free
 * the pack whether or not this succeeds. */
bool mz_pack_read(struct mz_pack *pack, struct mz_source *source);
void mz_pack_free(struct mz_pack *pack);

static inline struct mz_text
mz_pack_text(const struct mz_pack *pack, struct mz_passage passage)
{
	return (struct mz_text){ mz_text_in(&pack->text).at + passage.at,
		passage.len };
}

#endif
