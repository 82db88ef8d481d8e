#include "solve/sides.h"

#include <strings.h>

#include "maze/moves.h"

/* A side's own name comes before these, so with floors "up" takes the stairs.
 */
static const struct {
	const char *word, *name;
} synonyms[] = { { "u", "N" }, { "d", "S" }, { "l", "W" }, { "r", "E" },
	{ "up", "N" }, { "down", "S" }, { "left", "W" }, { "right", "E" },
	{ "north", "N" }, { "south", "S" }, { "west", "W" }, { "east", "E" },
	{ "northeast", "NE" }, { "northwest", "NW" }, { "southeast", "SE" },
	{ "southwest", "SW" }, { "north-east", "NE" }, { "north-west", "NW" },
	{ "south-east", "SE" }, { "south-west", "SW" }, { "upstairs", "UP" },
	{ "downstairs", "DOWN" } };

const char *
mz_name_of_side(const struct mz_maze *maze, unsigned side)
{
	return maze->graph != NULL ? mz_side_name(maze->graph, side) :
				     mz_square_tiling.side_names[side];
}

/* Comparing the first letters turns most words away without a call. */
static bool
is_word(struct mz_text text, const char *word)
{
	return text.len > 0 && (*text.at | ' ') == (*word | ' ') &&
	    strlen(word) == text.len &&
	    strncasecmp(text.at, word, text.len) == 0;
}

static bool
find_named(const struct mz_maze *maze, struct mz_text name, unsigned *side)
{
	for (*side = 0; *side < mz_sides_of(maze); ++*side)
		if (is_word(name, mz_name_of_side(maze, *side)))
			return true;
	return false;
}

bool
mz_find_side(const struct mz_maze *maze, struct mz_text word, unsigned *side)
{
	if (find_named(maze, word, side))
		return true;
	for (size_t i = 0; i < MZ_COUNT(synonyms); i++)
		if (is_word(word, synonyms[i].word))
			return find_named(
			    maze, mz_text_of(synonyms[i].name), side);
	return false;
}
