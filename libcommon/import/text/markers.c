#include "import/text/markers.h"

#include "maze/gaps.h"

bool
mz_is_marker(const struct mz_markers *markers, uint32_t code)
{
	return code > 0 && code < 128 &&
	    strchr(markers->pairs, (int)code) != NULL;
}

bool
mz_markers_add(struct mz_markers *markers, uint32_t code, struct mz_pos pos,
    struct mz_error *err)
{
	struct mz_marker *items;

	if (!mz_is_marker(markers, code))
		return true;
	items = mz_grow(markers->items, &markers->cap, markers->count + 1,
	    sizeof *items, err);
	if (items == NULL)
		return false;
	markers->items = items;
	items[markers->count++] = (struct mz_marker){ pos, (char)code };
	markers->uses[code]++;
	return true;
}

/* Returns the pair whose start and goal are both marked, or NULL if several
 * are. If none is, it returns a pair that covers every marker, or NULL. */
static const char *
choose_pair(const struct mz_markers *markers)
{
	const char *whole = NULL, *half = NULL;

	for (const char *pair = markers->pairs; *pair != '\0'; pair += 2) {
		uint64_t starts = markers->uses[(uint8_t)pair[0]];
		uint64_t goals = markers->uses[(uint8_t)pair[1]];

		if (starts > 0 && goals > 0 && whole != NULL)
			return NULL;
		if (starts > 0 && goals > 0)
			whole = pair;
		if (starts + goals == markers->count)
			half = pair;
	}
	return whole != NULL ? whole : half;
}

bool
mz_markers_apply(const struct mz_markers *markers, struct mz_maze *maze,
    struct mz_error *err)
{
	const char *pair = choose_pair(markers);

	if (markers->count == 0)
		return mz_maze_gap_ends(maze, true, err);
	for (size_t i = 0; pair != NULL && i < markers->count; i++) {
		const char letter = markers->items[i].letter;
		const uint64_t node = mz_node_at(markers->items[i].pos);

		if (letter == pair[0] && markers->uses[(uint8_t)letter] == 1)
			mz_maze_set_start(maze, node);
		if (letter == pair[1] && !mz_maze_add_goal(maze, node, err))
			return false;
	}
	return true;
}
