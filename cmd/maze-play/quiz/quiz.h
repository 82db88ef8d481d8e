/* quiz/quiz.h: the guessing game. */
#ifndef MAZE_PLAY_QUIZ_QUIZ_H
#define MAZE_PLAY_QUIZ_QUIZ_H

#include "base/source.h"
#include "game/game.h"
#include "tui/scene.h"

/* pack.c: a pack of monsters for the guessing game, read from the format of
 * maze-guess(5) or built in. */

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

/* rules.c: the state and the rules of the guessing game. Each round shows a
 * portrait under fog, and the player picks its name from several options. */

#define QUIZ_OPTIONS 4U
#define QUIZ_HARD_OPTIONS 8U

/* Each clue is shown from this stage of the fog on. */
#define QUIZ_WHEN_STAGE 2U
#define QUIZ_ORIGIN_STAGE 3U

/* A monster is known by its index in the pack. */
struct quiz_round {
	uint32_t monster;

	/* These are set when the round is answered. */
	uint32_t guess;
	unsigned stage, points;
};

struct quiz_game {
	const struct quiz_pack *pack;
	struct mz_error *err;
	struct mz_random random;
	enum mz_outcome outcome;
	int64_t now;

	struct quiz_round *rounds;
	unsigned round_count, round;
	unsigned answered, right, score, eagle_eyes;

	/* These are for the current round. The cursor stays on the answer. */
	struct mz_fog fog;
	uint32_t options[QUIZ_HARD_OPTIONS];
	unsigned option_count, cursor;
};

/* The pack and `err`, which gets any later failure too, must outlive the game,
 * and `rounds` must be at least 1. The seed alone decides the monsters, the
 * options and the fog, whatever is pressed. Free the game whether or not this
 * succeeds. */
bool quiz_game_init(struct quiz_game *game, const struct quiz_pack *pack,
    const struct mz_seed *seed, uint64_t rounds, bool hard,
    struct mz_error *err);
void quiz_game_step(struct quiz_game *game, enum mz_key key, int64_t now);
void quiz_game_free(struct quiz_game *game);

static inline const struct quiz_monster *
quiz_current_monster(const struct quiz_game *game)
{
	return &game->pack->monsters[game->rounds[game->round].monster];
}

/* Whether the current round has been answered. */
static inline bool
quiz_is_answered(const struct quiz_game *game)
{
	return game->answered > game->round;
}

static inline bool
quiz_round_is_right(const struct quiz_round *round)
{
	return round->guess == round->monster;
}

static inline bool
quiz_round_is_eagle_eye(const struct quiz_round *round)
{
	return quiz_round_is_right(round) && round->stage == 0;
}

/* words.c: the lines of text around a monster's portrait. Each part has the
 * same height all through a round, so that nothing jumps. */

/* Each level of detail takes less room than the one before. */
enum quiz_detail {
	QUIZ_DETAIL_SPACED,
	QUIZ_DETAIL_CLOSE,  /* no blank lines */
	QUIZ_DETAIL_PACKED, /* options side by side, and none wrapped */
	QUIZ_DETAIL_TIGHT,  /* no status line, and one line for both clues */
	QUIZ_DETAIL_BARE    /* the options alone */
};

struct quiz_page {
	struct mz_frame *frame;
	const struct quiz_game *game;
	const struct mz_look *look;
	size_t columns; /* no line is wider; at least 1 */
	enum quiz_detail detail;
};

/* Returns the width at which nothing in this round's panel has to wrap. */
size_t quiz_panel_width(const struct quiz_game *game);

void quiz_add_status(const struct quiz_page *page);
void quiz_add_panel(const struct quiz_page *page);
void quiz_add_controls(const struct quiz_page *page);
void quiz_add_summary(const struct quiz_page *page);

/* scene.c: the guessing game on a screen of any size. */

/* The game must outlive the scene. No line is wider than the view. */
struct mz_scene quiz_scene(struct quiz_game *game);

#endif
