/* The slow and obvious way, for tests to compare the library with. */
#ifndef PLAIN_H
#define PLAIN_H

#include "check.h"

#define foreach(pos, grid) \
	for (struct mz_pos pos = { 0, 0 }; pos.y < (grid)->height; \
	     pos.x = (pos.x + 1) % (grid)->width, pos.y += pos.x == 0)

static inline void *
zeroed(size_t count, size_t size)
{
	void *items = calloc(count + 1, size);

	if (items == NULL)
		abort();
	return items;
}

static inline size_t
area(const struct mz_grid *grid)
{
	return (size_t)grid->width * grid->height;
}

static inline size_t
index_of(const struct mz_grid *grid, struct mz_pos pos)
{
	return (size_t)pos.y * grid->width + pos.x;
}

static inline unsigned
degree(const struct mz_grid *grid, struct mz_pos pos)
{
	unsigned count = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		count += mz_grid_get(grid, mz_step(pos, dir));
	return count;
}

static inline bool
is_dead_end(const struct mz_grid *grid, struct mz_pos pos)
{
	return mz_grid_get(grid, pos) && !mz_grid_on_border(grid, pos) &&
	    degree(grid, pos) == 1;
}

/* A breadth-first search with a queue. */
struct search {
	struct mz_pos *order;
	size_t count;
	uint8_t *came; /* by position: 0, or 1 + the step that reached it */
};

static inline struct search
search_from(const struct mz_grid *grid, struct mz_pos start)
{
	struct search s = { zeroed(area(grid), sizeof *s.order), 1,
		zeroed(area(grid), 1) };

	s.order[0] = start;
	s.came[index_of(grid, start)] = 1;
	for (size_t i = 0; i < s.count; i++) {
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			struct mz_pos to = mz_step(s.order[i], dir);

			if (mz_grid_get(grid, to) &&
			    s.came[index_of(grid, to)] == 0) {
				s.came[index_of(grid, to)] = 1 + dir;
				s.order[s.count++] = to;
			}
		}
	}
	return s;
}

static inline void
search_free(struct search *s)
{
	free(s->order);
	free(s->came);
}

static inline bool
is_goal(const struct mz_maze *maze, struct mz_pos pos)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_pos_equals(pos, goal_pos(maze, i)))
			return true;
	return false;
}

/* The positions from the start to the first goal met, for the caller to free.
 * *count is 0 if there is no way. */
static inline struct mz_pos *
plain_route(const struct mz_maze *maze, size_t *count)
{
	const struct mz_grid *grid = &maze->grid;
	struct search s = search_from(grid, mz_pos_of(maze->start));
	struct mz_pos *route = zeroed(s.count, sizeof *route);
	size_t found = 0, first = s.count;

	while (found < s.count && !is_goal(maze, s.order[found]))
		found++;
	if (found < s.count) {
		struct mz_pos pos = route[--first] = s.order[found];

		while (!mz_pos_equals(pos, mz_pos_of(maze->start)))
			pos = route[--first] = mz_step(
			    pos, mz_opposite(s.came[index_of(grid, pos)] - 1));
	}
	*count = s.count - first;
	memmove(route, route + first, *count * sizeof *route);
	search_free(&s);
	return route;
}

#endif
