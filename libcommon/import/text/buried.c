/* A connected region of blanks is all floor or all buried wall, and every wall
 * that is drawn touches floor. So a region is floor if it holds a mark, or if
 * some drawn wall touches no other region. Any other region is in doubt. */
#include "import/text/buried.h"

#define NEIGHBOURS 8U

struct survey {
	const struct mz_maze *maze;
	struct mz_grid unseen;	/* the blanks of regions not yet judged */
	struct mz_grid region;	/* the one being judged */
	struct mz_grid floor;	/* the regions that are known to be floor */
	struct mz_list pending; /* the nodes that a flood has yet to leave */
	bool is_floor;		/* the verdict on `region` so far */
	struct mz_error *err;
};

/* The even neighbours share a side with the position, and the odd a corner. */
static struct mz_pos
neighbour(struct mz_pos pos, unsigned index)
{
	pos = mz_step(pos, index / 2);
	return index % 2 == 0 ? pos : mz_step(pos, (index / 2 + 1) % MZ_DIRS);
}

bool
mz_touches_floor(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned i = 0; i < NEIGHBOURS; i++)
		if (mz_grid_get(grid, neighbour(pos, i)))
			return true;
	return false;
}

static bool
is_drawn_wall(const struct mz_grid *grid, struct mz_pos pos)
{
	return mz_grid_has(grid, pos) && !mz_grid_get(grid, pos);
}

static bool
touches_only_region(const struct survey *survey, struct mz_pos wall)
{
	for (unsigned i = 0; i < NEIGHBOURS; i++) {
		const struct mz_pos pos = neighbour(wall, i);

		if (mz_grid_get(&survey->maze->grid, pos) &&
		    !mz_grid_get(&survey->region, pos))
			return false;
	}
	return true;
}

static void
add_to_region(struct survey *survey, struct mz_pos pos)
{
	mz_grid_set(&survey->region, pos);
}

static void
look_for_evidence(struct survey *survey, struct mz_pos pos)
{
	const struct mz_maze *maze = survey->maze;

	survey->is_floor |= mz_grid_get(&maze->pickups.bits, pos);
	for (unsigned i = 0; i < NEIGHBOURS && !survey->is_floor; i++)
		survey->is_floor =
		    is_drawn_wall(&maze->grid, neighbour(pos, i)) &&
		    touches_only_region(survey, neighbour(pos, i));
}

static void
record_verdict(struct survey *survey, struct mz_pos pos)
{
	if (survey->is_floor)
		mz_grid_set(&survey->floor, pos);
}

/* Takes the region around `pos` out of the set, and visits each position. */
static bool
flood(struct survey *survey, struct mz_grid *set, struct mz_pos pos,
    void (*visit)(struct survey *, struct mz_pos))
{
	struct mz_list *pending = &survey->pending;

	if (!mz_grid_get(set, pos))
		return true;
	mz_grid_clear(set, pos);
	for (;;) {
		visit(survey, pos);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			const struct mz_pos next = mz_step(pos, dir);

			if (!mz_grid_get(set, next))
				continue;
			mz_grid_clear(set, next);
			if (!mz_list_push(
				pending, mz_node_at(next), survey->err))
				return false;
		}
		if (pending->count == 0)
			return true;
		pos = mz_pos_of(pending->items[--pending->count]);
	}
}

/* Each flood uses up the set that it runs through. Evidence is sought through a
 * `spare` copy of the blanks, so that the region stays whole meanwhile. */
static bool
judge_region(struct survey *survey, struct mz_grid *spare, struct mz_pos pos)
{
	survey->is_floor = false;
	if (!flood(survey, &survey->unseen, pos, add_to_region))
		return false;
	if (!flood(survey, spare, pos, look_for_evidence))
		return false;
	return flood(survey, &survey->region, pos, record_verdict);
}

static bool
find_floor(
    struct survey *survey, struct mz_grid *spare, const struct mz_list *marked)
{
	const struct mz_grid *grid = &survey->maze->grid;
	struct mz_error *err = survey->err;

	if (!mz_grid_copy(&survey->unseen, grid, err) ||
	    !mz_grid_copy(spare, grid, err) ||
	    !mz_grid_init(&survey->region, grid->width, grid->height, err) ||
	    !mz_grid_init(&survey->floor, grid->width, grid->height, err))
		return false;
	survey->is_floor = true;
	for (size_t i = 0; i < marked->count; i++)
		if (!flood(survey, &survey->unseen, mz_pos_of(marked->items[i]),
			record_verdict))
			return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&survey->unseen, &pos);)
		if (!judge_region(survey, spare, pos))
			return false;
	return true;
}

/* The ground around a mask reaches the border, and walling it up leaves floor
 * beside every drawn wall. A hole in a mask looks just like a sealed cell, so
 * it counts as buried only along with such ground. */
static bool
doubts_look_buried(const struct mz_grid *blanks, const struct mz_grid *floor)
{
	bool on_border = false;

	for (struct mz_pos pos = { 0, 0 }; pos.y < blanks->height; pos.y++) {
		for (pos.x = 0; pos.x < blanks->width; pos.x++) {
			if (mz_grid_get(floor, pos))
				continue;
			if (mz_grid_get(blanks, pos))
				on_border |= mz_grid_on_border(blanks, pos);
			else if (!mz_touches_floor(floor, pos))
				return false;
		}
	}
	return on_border;
}

static void
settle_doubts(
    struct mz_grid *blanks, struct mz_grid *floor, const char **warning)
{
	const struct mz_grid as_read = *blanks;

	if (mz_grid_count(floor) == mz_grid_count(blanks))
		return;
	if (!doubts_look_buried(blanks, floor)) {
		*warning = "a sealed blank in a box picture may be floor or "
			   "solid wall, and is taken for floor";
		return;
	}
	*warning = "a sealed blank in a box picture may be floor or solid "
		   "wall, and is taken for wall, as around a mask";
	*blanks = *floor;
	*floor = as_read;
}

bool
mz_recover_buried_walls(struct mz_maze *maze, const struct mz_list *marked,
    const char **warning, struct mz_error *err)
{
	struct survey survey = { .maze = maze, .err = err };
	struct mz_grid spare = { 0 };
	const bool ok = find_floor(&survey, &spare, marked);

	if (ok)
		settle_doubts(&maze->grid, &survey.floor, warning);
	mz_grid_free(&spare);
	mz_grid_free(&survey.unseen);
	mz_grid_free(&survey.region);
	mz_grid_free(&survey.floor);
	mz_free(survey.pending.items);
	return ok;
}
