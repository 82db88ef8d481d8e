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
	if (!mz_is_marker(markers, code))
		return true;
	markers->count[code]++;
	return mz_list_push(&markers->found, mz_node_at(pos) << 8 | code, err);
}

/* The only pair that is there in full; else one that has all the markers. */
static const char *
choose_pair(const struct mz_markers *markers)
{
	const char *whole = NULL, *half = NULL;

	for (const char *pair = markers->pairs; *pair != '\0'; pair += 2) {
		uint64_t starts = markers->count[(uint8_t)pair[0]];
		uint64_t goals = markers->count[(uint8_t)pair[1]];

		if (starts > 0 && goals > 0 && whole != NULL)
			return NULL;
		if (starts > 0 && goals > 0)
			whole = pair;
		if (starts + goals == markers->found.count)
			half = pair;
	}
	return whole != NULL ? whole : half;
}

bool
mz_markers_apply(const struct mz_markers *markers, struct mz_maze *maze,
    struct mz_error *err)
{
	const char *pair = choose_pair(markers);

	if (markers->found.count == 0)
		return mz_maze_gap_ends(maze, true, err);
	for (size_t i = 0; pair != NULL && i < markers->found.count; i++) {
		const uint64_t found = markers->found.items[i];
		const char marker = (char)(found & 0x7F);

		if (marker == pair[0] && markers->count[found & 0x7F] == 1)
			mz_maze_set_start(maze, found >> 8);
		if (marker == pair[1] &&
		    !mz_maze_add_goal(maze, found >> 8, err))
			return false;
	}
	return true;
}

bool
mz_contest_ends(struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	if (grid->width % 4 != 1 || grid->height % 4 != 1 ||
	    mz_border_openings(grid, grid->width) > 0)
		return true;
	mz_maze_set_start(
	    maze, mz_node_at((struct mz_pos){ 1, grid->height - 2 }));
	for (uint32_t i = 0; i < 4; i++)
		if (!mz_maze_add_goal(maze,
			mz_node_at(
			    (struct mz_pos){ grid->width / 2 - 1 + i % 2 * 2,
				grid->height / 2 - 1 + i / 2 * 2 }),
			err))
			return false;
	return true;
}
