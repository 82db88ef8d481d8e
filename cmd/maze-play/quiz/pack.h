/* quiz/pack.h: a pack of monsters for the guessing game, read from the format
 * of maze-guess(5) or built in. */
#ifndef MAZE_PLAY_QUIZ_PACK_H
#define MAZE_PLAY_QUIZ_PACK_H

#include "base/source.h"

#define QUIZ_MAX_MONSTERS 1000U
#define QUIZ_MAX_FIELD_WIDTH 80U /* columns of a name or a clue */
#define QUIZ_MAX_PORTRAIT_WIDTH 200U
#define QUIZ_MAX_PORTRAIT_HEIGHT 100U

/* A part of the pack's text, by offset, since the text moves as it grows. */
struct quiz_span {
	size_t at, len;
};

/* A monster's text is UTF-8 with no control character, but for the newline that
 * ends each line of the portrait. */
struct quiz_monster {
	struct quiz_span name, when, origin, portrait;
	bool era;	  /* `when` is an era, and not a debut */
	uint32_t name_id; /* the index of the first monster with this name */

	/* The portrait's size leaves out the margin of spaces that all its
	 * lines share. It is 0 by 0 if there is no portrait. */
	uint32_t width, height, margin;
};

/* A pack starts out zeroed. */
struct quiz_pack {
	struct mz_sink text;
	struct quiz_monster *monsters;
	size_t cap;
	uint32_t count, names, portraits; /* `names` counts distinct ones */
};

/* Reads a fresh source to its end; a failure goes to the source's error. Free
 * the pack whether or not this succeeds. */
bool quiz_pack_read(struct quiz_pack *pack, struct mz_source *source);
void quiz_pack_free(struct quiz_pack *pack);

static inline struct mz_text
quiz_pack_text(const struct quiz_pack *pack, struct quiz_span span)
{
	return (
	    struct mz_text){ mz_text_in(&pack->text).at + span.at, span.len };
}

/* Reads the built-in pack, as quiz_pack_read() does. Changing the order of its
 * monsters would change the game that each seed deals. */
bool quiz_pack_built_in(struct quiz_pack *pack, struct mz_error *err);

#endif
