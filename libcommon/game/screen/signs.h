/* game/screen/signs.h: how each thing in a maze looks on the full screen. */
#ifndef MZ_GAME_SCREEN_SIGNS_H
#define MZ_GAME_SCREEN_SIGNS_H

#include "game/screen/stage.h"

/* Every colour is a mid tone, or comes with its own background, and so shows on
 * a dark theme and on a light one. No two signs differ by colour alone. */
struct mz_sign {
	enum mz_mark mark;
	uint16_t wide[2], narrow; /* in two columns, and in one */
	struct mz_attr attr;
	uint8_t color; /* as a half block; 0 is none */
};

/* A mark that has no sign of its own stands for itself. */
struct mz_sign mz_sign_of(enum mz_mark mark);

/* Returns what the game shows at a node, with the goals and the trail added. A
 * goal shows through fog. */
enum mz_mark mz_stage_mark(const struct mz_stage *stage, uint64_t node);

/* Returns a mark's sign as the game now stands, on a screen with that look. */
struct mz_sign mz_sign_in_game(const struct mz_stage *stage,
    const struct mz_look *look, enum mz_mark mark);

/* Does the same for whatever is at a node. A door and its box have the same
 * number and colour. */
struct mz_sign mz_sign_at(
    const struct mz_stage *stage, const struct mz_look *look, uint64_t node);

/* Does the same for a position of a square maze. Outside it, all is floor. */
static inline struct mz_sign
mz_sign_at_pos(
    const struct mz_stage *stage, const struct mz_look *look, struct mz_pos pos)
{
	if (!mz_grid_has(&stage->game->maze->grid, pos))
		return mz_sign_of(MZ_MARK_FLOOR);
	return mz_sign_at(stage, look, mz_node_at(pos));
}

static inline bool
mz_is_fog_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_LIGHT_FOG || mark == MZ_MARK_THICK_FOG;
}

static inline bool
mz_is_door_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_DOOR || mark == MZ_MARK_UNLOCKED;
}

#endif
