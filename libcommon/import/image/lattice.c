#include "import/image/reading.h"

bool
mz_lattice_init(struct mz_lattice *lattice, const struct mz_grid *light,
    struct mz_error *err)
{
	uint64_t *differs = mz_alloc(light->stride, sizeof *differs, err);
	bool ok = differs != NULL;

	*lattice = (struct mz_lattice){ light,
		.size = { light->width, light->height } };
	for (uint32_t y = 0; ok && y < light->height; y++) {
		const uint64_t *row = mz_grid_row(light, y);

		for (size_t i = 0; i < light->stride; i++)
			differs[i] |=
			    row[i] ^ mz_grid_around(light, row + i).west;
		if (y > 0 &&
		    memcmp(row, row - light->stride,
			light->stride * sizeof *row) != 0)
			ok = mz_list_push(&lattice->changes[MZ_Y_AXIS], y, err);
	}
	for (uint32_t x = 1; ok && x < light->width; x++)
		if (mz_bit(differs, x))
			ok = mz_list_push(&lattice->changes[MZ_X_AXIS], x, err);
	mz_free(differs);
	return ok;
}

/* Counts the dark pixels in a line of the image that runs along `axis`. */
static uint64_t
count_dark(const struct mz_lattice *lattice, unsigned axis, uint32_t line)
{
	const uint32_t from = lattice->from[axis];
	uint64_t dark = 0;

	for (uint32_t i = from; i < from + lattice->size[axis]; i++)
		dark += !mz_grid_get(lattice->light,
		    axis == MZ_X_AXIS ? (struct mz_pos){ i, line } :
					(struct mz_pos){ line, i });
	return dark;
}

/* White space is a margin only around an outer wall, which is at least two
 * thirds dark. Around scattered obstacles it is floor, and cutting it off would
 * change the maze. */
static void
drop_margin(struct mz_lattice *lattice)
{
	struct mz_lattice inner = *lattice;
	uint64_t dark = 0;

	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const struct mz_list *changes = &lattice->changes[axis];

		if (changes->count < 2)
			return;
		if (count_dark(lattice, !axis, 0) == 0)
			inner.from[axis] = (uint32_t)changes->items[0];
		if (count_dark(lattice, !axis, lattice->size[axis] - 1) == 0)
			inner.size[axis] =
			    (uint32_t)changes->items[changes->count - 1];
		inner.size[axis] -= inner.from[axis];
	}
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		dark += count_dark(&inner, !axis, inner.from[axis]) +
		    count_dark(
			&inner, !axis, inner.from[axis] + inner.size[axis] - 1);
	if (3 * dark < 4 * ((uint64_t)inner.size[0] + inner.size[1]))
		return;
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		struct mz_list *changes = &inner.changes[axis];
		size_t kept = 0;

		for (size_t i = 0; i < changes->count; i++) {
			const uint64_t at = changes->items[i];

			if (at > inner.from[axis] &&
			    at - inner.from[axis] < inner.size[axis])
				changes->items[kept++] = at - inner.from[axis];
		}
		changes->count = kept;
	}
	if (inner.changes[0].count > 0 && inner.changes[1].count > 0)
		*lattice = inner;
	else
		lattice->wall = lattice->corridor = 1;
}

bool
mz_lattice_try(struct mz_lattice *lattice, uint64_t wall, uint64_t corridor)
{
	const uint64_t pitch = wall + corridor;

	if (wall == 0 || corridor == 0 || MZ_MAX(wall, corridor) > INT32_MAX)
		return false;
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const struct mz_list *changes = &lattice->changes[axis];

		for (size_t i = 0; i <= changes->count; i++) {
			const uint64_t at = i < changes->count ?
			    changes->items[i] :
			    lattice->size[axis];

			if (at % pitch != 0 && at % pitch != wall)
				return false;
		}
	}
	lattice->wall = (uint32_t)wall;
	lattice->corridor = (uint32_t)corridor;
	return true;
}

static uint64_t
gcd(uint64_t a, uint64_t b)
{
	while (b > 0) {
		uint64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

/* Tries the widths of the outer wall and the first corridor. If the rest of the
 * image does not fit those, both widths become the greatest common divisor of
 * all the changes. */
static void
find_sizes(struct mz_lattice *lattice)
{
	const struct mz_list *across = &lattice->changes[MZ_X_AXIS];
	const struct mz_list *down = &lattice->changes[MZ_Y_AXIS];
	uint64_t square = gcd(lattice->size[0], lattice->size[1]);

	if (across->count >= 2 && down->count >= 2 &&
	    across->count + down->count > 4) {
		uint64_t wall = MZ_MIN(across->items[0], down->items[0]);

		if (mz_lattice_try(lattice, wall,
			MZ_MIN(across->items[1], down->items[1]) - wall))
			return;
	}
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		for (size_t i = 0; i < lattice->changes[axis].count; i++)
			square = gcd(lattice->changes[axis].items[i], square);
	if (MZ_MIN(lattice->size[0], lattice->size[1]) < 3 * square)
		square = 1;
	lattice->wall = lattice->corridor = (uint32_t)square;
}

/* Counts the positions along an axis. */
static uint32_t
count_positions(const struct mz_lattice *lattice, unsigned axis)
{
	const uint32_t pitch = lattice->wall + lattice->corridor;

	return lattice->size[axis] / pitch * 2 +
	    (lattice->size[axis] % pitch > 0);
}

bool
mz_lattice_map(const struct mz_lattice *lattice, struct mz_point origin,
    struct mz_maze *maze, struct mz_error *err)
{
	struct mz_picture_map *map = &maze->picture;

	if (!mz_picture_map_init(map, maze->grid.width, maze->grid.height, err))
		return false;
	for (uint32_t x = 0; x <= map->columns; x++)
		map->column_edges[x] =
		    origin.x + (double)mz_lattice_edge(lattice, x);
	for (uint32_t y = 0; y <= map->rows; y++)
		map->row_edges[y] =
		    origin.y + (double)mz_lattice_edge(lattice, y);
	map->is_grid = lattice->wall + lattice->corridor > 2;
	map->reach = MZ_REACH_IN_PITCHES * (lattice->wall + lattice->corridor);
	return true;
}

bool
mz_lattice_sample(const struct mz_lattice *lattice, struct mz_maze *maze,
    struct mz_error *err)
{
	const struct mz_point origin = { lattice->from[0], lattice->from[1] };
	const struct mz_picture_map *map = &maze->picture;
	struct mz_grid *grid = &maze->grid;

	mz_grid_free(grid);
	if (!mz_grid_init(grid, count_positions(lattice, MZ_X_AXIS),
		count_positions(lattice, MZ_Y_AXIS), err) ||
	    !mz_lattice_map(lattice, origin, maze, err))
		return false;
	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row =
		    mz_grid_row(lattice->light, (uint32_t)map->row_edges[y]);
		uint64_t *to = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x++)
			to[x / 64] |= (uint64_t)mz_bit(
					  row, (uint32_t)map->column_edges[x])
			    << x % 64;
	}
	return true;
}

bool
mz_lattice_find(
    struct mz_lattice *lattice, struct mz_maze *maze, struct mz_error *err)
{
	drop_margin(lattice);
	if (lattice->wall == 0)
		find_sizes(lattice);
	return mz_lattice_sample(lattice, maze, err);
}
