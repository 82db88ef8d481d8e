#include "render/text/style.h"

#include "base/number.h"

#define WALL_SHAPES (1U << MZ_DIRS)
#define FULL MZ_FULL_BLOCK

/* A wall that ends is drawn right across its position, so that a gap looks as
 * wide as it is. A post on its own is a small square. */
static const uint16_t box_walls[WALL_SHAPES] = { 0x25AA, 0x2502, 0x2500, 0x2514,
	0x2502, 0x2502, 0x250C, 0x251C, 0x2500, 0x2518, 0x2500, 0x2534, 0x2510,
	0x2524, 0x252C, 0x253C };

static const uint16_t block_walls[WALL_SHAPES] = { FULL, FULL, FULL, FULL, FULL,
	FULL, FULL, FULL, FULL, FULL, FULL, FULL, FULL, FULL, FULL, FULL };

static const uint16_t half_blocks[] = { MZ_UPPER_HALF, MZ_LOWER_HALF, FULL };

const struct mz_style mz_styles[] = {
	{ "ascii", "stars, as in a save file", NULL },
	{ "box", "joined lines", box_walls },
	{ "block", "solid blocks", block_walls },
	{ 0 },
};

/* The colours are mid tones of the 256-colour cube, whose contrast holds on
 * black and on white whatever the terminal's theme. The player, the chaser and
 * a hint also have a background. */
static const char *const colors[UINT8_MAX + 1] = {
	[MZ_MARK_WALL] = "38;5;244",
	[MZ_MARK_UPPER_WALL] = "38;5;244",
	[MZ_MARK_LOWER_WALL] = "38;5;244",
	[MZ_MARK_WHOLE_WALL] = "38;5;244",
	[MZ_MARK_ROUTE] = "1;38;5;32",
	[MZ_MARK_START] = "1;38;5;28",
	[MZ_MARK_BOTH_ENDS] = "1;38;5;28",
	[MZ_MARK_GOAL] = "1;38;5;160",
	[MZ_MARK_GUIDE] = "1;38;5;30",
	[MZ_MARK_STAIRS_UP] = "1;38;5;30",
	[MZ_MARK_BOX] = "1;38;5;166",
	[MZ_MARK_DOOR] = "1;38;5;163",
	[MZ_MARK_STAIRS_DOWN] = "1;38;5;163",
	[MZ_MARK_BOTH_STAIRS] = "1;38;5;163",
	[MZ_MARK_UNLOCKED] = "1;38;5;34",
	[MZ_MARK_LIGHT_FOG] = "38;5;67",
	[MZ_MARK_THICK_FOG] = "38;5;67",
	[MZ_MARK_PICKUP] = "1;38;5;136",
	[MZ_MARK_HINT] = "1;38;5;16;48;5;220",
	[MZ_MARK_EXPLORED] = "38;5;97",
	[MZ_MARK_GHOST] = "38;5;97",
	[MZ_MARK_PLAYER] = "1;38;5;231;48;5;26",
	[MZ_MARK_CHASER] = "1;38;5;231;48;5;160",
};

/* Two walls are joined only if open floor runs beside them, so that a thick
 * wall is drawn as its outline and not as a mesh. */
static uint32_t
wall_glyph(const uint16_t *walls, const struct mz_grid *grid, struct mz_pos pos)
{
	unsigned joins = 0, buried = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		struct mz_pos next = mz_step(pos, dir);
		unsigned sides = mz_dirs_across(dir);

		if ((mz_grid_ways(grid, pos) | mz_grid_ways(grid, next)) &
		    sides)
			joins |= (unsigned)(mz_grid_has(grid, next) &&
				     !mz_grid_get(grid, next))
			    << dir;
		else
			buried += !mz_grid_get(grid, next);
	}
	if (buried == MZ_DIRS && walls == box_walls)
		return MZ_BURIED_WALL;
	return walls[joins];
}

/* Returns the one of the 8 basic colours that has the hue of one of the 256. A
 * mid grey becomes the terminal's default foreground, which shows on any theme,
 * or white as a background. */
static unsigned
basic_color(unsigned color, bool is_background)
{
	enum { BLACK, WHITE = 7, OWN = 9, CUBE = 16, CUBE_WHITE = 231 };
	const unsigned levels[] = { (color - CUBE) / 36, (color - CUBE) / 6 % 6,
		(color - CUBE) % 6 };
	const unsigned least = MZ_MIN(levels[0], MZ_MIN(levels[1], levels[2]));
	const unsigned most = MZ_MAX(levels[0], MZ_MAX(levels[1], levels[2]));
	unsigned basic = 0;

	if (color == CUBE)
		return BLACK;
	if (color >= CUBE_WHITE || least == most)
		return is_background || color == CUBE_WHITE ? WHITE : OWN;
	for (unsigned i = 0; i < MZ_COUNT(levels); i++)
		if (2 * (levels[i] - least) > most - least)
			basic |= 1U << i;
	return basic;
}

static void
put_in_few_colors(struct mz_sink *sink, struct mz_text codes)
{
	while (codes.len > 0) {
		const bool is_foreground = mz_text_take(&codes, "38;5;");
		uint64_t color;

		if (!is_foreground && !mz_text_take(&codes, "48;5;")) {
			mz_put_char(sink, mz_text_next(&codes));
			continue;
		}
		mz_take_digits(&codes, &color);
		mz_putf(sink, "%c%u", is_foreground ? '3' : '4',
		    basic_color((unsigned)color, !is_foreground));
	}
}

void
mz_put_color(
    struct mz_sink *sink, const struct mz_look *look, const char *color)
{
	if (!look->color)
		return;
	mz_puts(sink, color != NULL ? "\033[0;" : "\033[0");
	if (color != NULL && look->few_colors)
		put_in_few_colors(sink, mz_text_of(color));
	else if (color != NULL)
		mz_puts(sink, color);
	mz_putc(sink, 'm');
}

void
mz_put_marks(struct mz_sink *sink, const struct mz_look *look,
    const struct mz_grid *grid, struct mz_pos first, struct mz_text marks)
{
	const char *shown = NULL, *wall = colors[MZ_MARK_WALL];

	for (size_t i = 0; i < marks.len; i++, first.x++) {
		char mark = marks.at[i];
		const char *color = look->color ? colors[(uint8_t)mark] : NULL;

		/* Floor is blank, so the walls' colour can stay on for it. */
		if (color != shown &&
		    !(mark == MZ_MARK_FLOOR && shown == wall)) {
			mz_put_color(sink, look, color);
			shown = color;
		}
		if (mark == MZ_MARK_WALL && look->walls != NULL)
			mz_put_char(sink, wall_glyph(look->walls, grid, first));
		else if (mark <= MZ_MARK_WHOLE_WALL)
			mz_put_char(
			    sink, half_blocks[mark - MZ_MARK_UPPER_WALL]);
		else if (mark == MZ_MARK_LIGHT_FOG && look->unicode)
			mz_put_char(sink, MZ_LIGHT_SHADE);
		else if (mark == MZ_MARK_THICK_FOG && look->unicode)
			mz_put_char(sink, MZ_MEDIUM_SHADE);
		else
			mz_putc(sink, mark);
	}
	if (shown != NULL)
		mz_put_color(sink, look, NULL);
}

bool
mz_is_box_glyph(uint32_t code)
{
	for (size_t i = 0; i < WALL_SHAPES; i++)
		if (box_walls[i] == code)
			return true;
	return false;
}

bool
mz_is_wall_glyph(uint32_t code)
{
	for (const struct mz_style *style = mz_styles; style->name; style++)
		for (size_t i = 0; style->walls != NULL && i < WALL_SHAPES; i++)
			if (style->walls[i] == code)
				return true;
	return code == MZ_BURIED_WALL;
}
