/* import/text/heading.h: the size and the ends that a file states in numbers,
 * on the lines around its rows or under keys beside them. */
#ifndef MZ_IMPORT_TEXT_HEADING_H
#define MZ_IMPORT_TEXT_HEADING_H

#include "maze/maze.h"

enum mz_order { MZ_EITHER_ORDER, MZ_X_FIRST, MZ_ROW_FIRST };

struct mz_stated_pair {
	bool is_given;
	uint32_t first, second;
};

/* A size and two ends, with room to tell that there are more. */
#define MZ_HEADING_NUMBERS 7U

/* Starts out zeroed. */
struct mz_heading {
	/* The numbers that have no label, in order. */
	uint32_t numbers[MZ_HEADING_NUMBERS];
	size_t count;

	struct mz_stated_pair start, goal; /* by their labels */
	enum mz_order order;
	uint32_t base;	   /* 1 if places are known to count from that */
	bool counts_cells; /* and not positions */
};

/* Returns 'S' or 'G' if a label begins as a word for that end does, such as
 * "Start" or "exit_pos", and otherwise 0. */
char mz_end_named(struct mz_text label);

/* Returns the order of a pair that has this label on its first number. */
enum mz_order mz_order_named(struct mz_text label);

/* Takes any numbers or labelled ends from a title or a note. */
void mz_take_heading_line(struct mz_heading *heading, struct mz_text line);

/* Whether the first two numbers are this size, in positions or in cells and
 * either way round. */
bool mz_begins_with_size(
    const struct mz_heading *heading, size_t width, size_t height);

enum mz_stated_ends {
	MZ_NONE_STATED,
	MZ_STATED_ENDS_FIT,
	MZ_STATED_ENDS_MISFIT,	 /* in a wall or outside, however they count */
	MZ_STATED_ENDS_AMBIGUOUS /* both orders fit, and differ */
};

/* Finds the start and then the goal, on the floor of a grid. */
enum mz_stated_ends mz_find_stated_ends(const struct mz_heading *heading,
    const struct mz_grid *grid, struct mz_pos ends[2]);

/* Replaces the maze's ends with those that are stated, or with none if they
 * cannot be followed. Then *warning says why. */
bool mz_set_stated_ends(const struct mz_heading *heading, struct mz_maze *maze,
    const char **warning, struct mz_error *err);

#endif
