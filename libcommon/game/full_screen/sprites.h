/* game/full_screen/sprites.h: how each thing in a maze looks on the full
 * screen. */
#ifndef MZ_GAME_FULL_SCREEN_SPRITES_H
#define MZ_GAME_FULL_SCREEN_SPRITES_H

#include "game/full_screen/ui.h"

/* Every colour is a mid tone, or comes with its own background, and so shows on
 * a dark theme and on a light one. No two sprites differ by colour alone. */
struct mz_sprite {
	enum mz_mark mark;
	uint16_t wide[2], narrow; /* in two columns, and in one */
	struct mz_attr attr;
	uint8_t color; /* as a half block; 0 is none */
};

/* A mark with no sprite of its own is drawn as its ASCII character. */
struct mz_sprite mz_sprite_of(enum mz_mark mark);

/* Returns what the game shows at a node, with the goals and the trail added. A
 * goal shows through fog. */
enum mz_mark mz_ui_mark(const struct mz_game_ui *ui, uint64_t node);

/* Returns a mark's sprite, adjusted for a shut exit or a lack of colour. */
struct mz_sprite mz_sprite_in_game(
    const struct mz_game_ui *ui, const struct mz_look *look, enum mz_mark mark);

/* Does the same for whatever is at a node. A door and its box have the same
 * number and colour. */
struct mz_sprite mz_sprite_at(
    const struct mz_game_ui *ui, const struct mz_look *look, uint64_t node);

/* Does the same for a position of a square maze. Any outside it is floor. */
static inline struct mz_sprite
mz_sprite_at_pos(
    const struct mz_game_ui *ui, const struct mz_look *look, struct mz_pos pos)
{
	if (!mz_grid_has(&ui->game->maze->grid, pos))
		return mz_sprite_of(MZ_MARK_FLOOR);
	return mz_sprite_at(ui, look, mz_node_at(pos));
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
