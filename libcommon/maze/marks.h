/* maze/marks.h: what a position can show. A mark's value is the ASCII character
 * that draws it, except where two marks are drawn alike. */
#ifndef MZ_MAZE_MARKS_H
#define MZ_MAZE_MARKS_H

#include "base/bit_grid.h"

enum mz_mark {
	MZ_MARK_WALL = '*',
	MZ_MARK_FLOOR = ' ',
	MZ_MARK_ROUTE = '.',
	MZ_MARK_START = 'S',
	MZ_MARK_GOAL = 'G',
	MZ_MARK_BOTH_ENDS = 'B', /* the start, where it is a goal too */
	MZ_MARK_GUIDE = '@',
	MZ_MARK_BOX = '&',
	MZ_MARK_DOOR = '#',
	MZ_MARK_UNLOCKED = '+', /* a shut door whose item is held */
	MZ_MARK_LIGHT_FOG = ':',
	MZ_MARK_THICK_FOG = ';',
	MZ_MARK_PICKUP = '$',
	MZ_MARK_HINT = '?',
	MZ_MARK_EXPLORED = '~',
	MZ_MARK_PLAYER = 'o',
	MZ_MARK_CHASER = 'X',
	MZ_MARK_GHOST = '%',
	MZ_MARK_STAIRS_UP = '<',
	MZ_MARK_STAIRS_DOWN = '>',
	MZ_MARK_BOTH_STAIRS = '=',

	/* These are half blocks, and have no character in ASCII. */
	MZ_MARK_UPPER_WALL = 1,
	MZ_MARK_LOWER_WALL,
	MZ_MARK_WHOLE_WALL
};

static inline bool
mz_is_fog_mark(enum mz_mark mark)
{
	return mark == MZ_MARK_LIGHT_FOG || mark == MZ_MARK_THICK_FOG;
}

/* Rows are written in whole words, so a buffer needs this many bytes more than
 * the row is wide. */
#define MZ_ROW_SLACK 64U

/* Writes MZ_MARK_WALL or MZ_MARK_FLOOR for each position of a grid's row. */
void mz_mark_walls(const uint64_t *row, uint32_t width, char *marks);

/* Puts a mark at each position that row y of a set holds. */
void mz_mark_set(
    const struct mz_grid *set, uint32_t y, enum mz_mark mark, char *marks);

#endif
