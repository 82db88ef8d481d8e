/* The table of sprites, and those that depend on the state of the game. */
#include "game/full_screen/ui.h"

enum color {
	BLACK = 16,
	BLUE = 27,
	GREEN = 34,
	TEAL = 37,
	MIST = 67,
	SKY = 74,
	PURPLE = 135,
	RED = 160,
	GOLD = 136,
	YELLOW = 220,
	WHITE = 231,
	GREY = 244
};

#define CHEQUER 0x259E
#define DIAMOND 0x25C6
#define DOT 0xB7
#define BULLET 0x2022

/* clang-format off */
static const struct mz_sprite sprites[] = {
	{ MZ_MARK_FLOOR, { ' ', ' ' }, ' ', { 0, 0, 0 }, 0 },
	{ MZ_MARK_WALL, { MZ_FULL_BLOCK, MZ_FULL_BLOCK }, MZ_FULL_BLOCK, { GREY, 0, 0 }, GREY },
	{ MZ_MARK_LIGHT_FOG, { MZ_LIGHT_SHADE, MZ_LIGHT_SHADE }, MZ_LIGHT_SHADE, { MIST, 0, 0 }, MIST },
	{ MZ_MARK_ROUTE, { DOT, ' ' }, BULLET, { SKY, 0, MZ_BOLD }, SKY },
	{ MZ_MARK_PLAYER, { '(', ')' }, 'O', { WHITE, BLUE, MZ_BOLD }, BLUE },
	{ MZ_MARK_GOAL, { CHEQUER, CHEQUER }, 'G', { WHITE, GREEN, MZ_BOLD }, GREEN },
	{ MZ_MARK_PICKUP, { DIAMOND, ' ' }, DIAMOND, { GOLD, 0, 0 }, GOLD },
	{ MZ_MARK_CHASER, { 'X', 'X' }, 'X', { WHITE, RED, MZ_BOLD }, RED },
	{ MZ_MARK_GHOST, { '%', '%' }, '%', { PURPLE, 0, MZ_BOLD }, PURPLE },
	{ MZ_MARK_HINT, { '?', '?' }, '?', { BLACK, YELLOW, MZ_BOLD }, YELLOW },
	{ MZ_MARK_GUIDE, { '@', ' ' }, '@', { TEAL, 0, MZ_BOLD }, TEAL },
	{ MZ_MARK_UPPER_WALL, { 0 }, MZ_UPPER_HALF, { GREY, 0, 0 }, GREY },
	{ MZ_MARK_LOWER_WALL, { 0 }, MZ_LOWER_HALF, { GREY, 0, 0 }, GREY },
	{ MZ_MARK_WHOLE_WALL, { 0 }, MZ_FULL_BLOCK, { GREY, 0, 0 }, GREY },
};
/* clang-format on */

/* Items 1 to 9 have a colour each, and any more take them in turn. */
static const uint8_t item_colors[MZ_MAX_STAGES] = { 166, 163, 31, 64, 98, 130,
	168, 29, 131 };

struct mz_sprite
mz_sprite_of(enum mz_mark mark)
{
	const uint16_t letter = (uint16_t)mark;

	if (mz_is_fog_mark(mark))
		mark = MZ_MARK_LIGHT_FOG;
	for (size_t i = 0; i < MZ_COUNT(sprites); i++)
		if (sprites[i].mark == mark)
			return sprites[i];
	return (struct mz_sprite){ mark, { letter, ' ' }, letter,
		{ TEAL, 0, MZ_BOLD }, TEAL };
}

enum mz_mark
mz_ui_mark(const void *self, uint64_t node)
{
	const struct mz_game_ui *ui = self;
	enum mz_mark mark = mz_game_mark(ui->game, node);

	if (mark == MZ_MARK_START)
		mark = MZ_MARK_FLOOR;
	if ((mark == MZ_MARK_FLOOR || mark == MZ_MARK_GHOST ||
		mz_is_fog_mark(mark)) &&
	    mz_node_set_has(&ui->game->player.goals, node))
		return MZ_MARK_GOAL;
	if (mark == MZ_MARK_FLOOR && mz_node_set_has(&ui->trail, node))
		return MZ_MARK_ROUTE;
	return mark;
}

/* Without colour a chequered flag would pass for a piece of wall. */
struct mz_sprite
mz_sprite_in_game(
    const struct mz_game_ui *ui, const struct mz_look *look, enum mz_mark mark)
{
	struct mz_sprite sprite = mz_sprite_of(mark);

	if (mark != MZ_MARK_GOAL)
		return sprite;
	if (!mz_exit_is_open(&ui->game->player)) {
		sprite.narrow = 'g';
		sprite.color = sprite.attr.bg = RED;
	}
	if (!look->color)
		sprite.wide[0] = sprite.wide[1] = sprite.narrow;
	return sprite;
}

/* A door is its item's number on a coloured background, and a box is that
 * number in the same colour. Only the last two digits of a number show. */
static struct mz_sprite
numbered_sprite(const struct mz_look *look, enum mz_mark mark, const char *item)
{
	const size_t length = strlen(item);
	const uint16_t last = (uint16_t)item[length - 1];
	unsigned color_index = MZ_MAX_STAGES - 1;
	struct mz_sprite sprite = mz_sprite_of(mark);

	/* A number and the sum of its digits are the same modulo 9. */
	for (size_t i = 0; i < length; i++)
		color_index =
		    (color_index + (unsigned)(item[i] - '0')) % MZ_MAX_STAGES;
	if (length > 1)
		sprite.wide[0] = (uint16_t)item[length - 2];
	sprite.wide[1] = sprite.narrow = last;
	sprite.color = item_colors[color_index];
	if (mark == MZ_MARK_BOX)
		sprite.attr = (struct mz_attr){ sprite.color, 0, MZ_BOLD };
	else if (look->color)
		sprite.attr = (struct mz_attr){ WHITE, sprite.color, MZ_BOLD };
	else
		sprite.attr = (struct mz_attr){ 0, 0, MZ_REVERSE };
	return sprite;
}

struct mz_sprite
mz_sprite_at(
    const struct mz_game_ui *ui, const struct mz_look *look, uint64_t node)
{
	const struct mz_quest *quest = &ui->game->maze->quest;
	const enum mz_mark mark = mz_ui_mark(ui, node);
	const struct mz_spots *list =
	    mark == MZ_MARK_BOX ? &quest->boxes : &quest->doors;

	if (mark != MZ_MARK_BOX && !mz_is_door_mark(mark))
		return mz_sprite_in_game(ui, look, mark);
	return numbered_sprite(
	    look, mark, list->items[mz_spots_find(list, node)].item);
}
