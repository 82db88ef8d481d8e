#include "import/image/exact.h"

#include <string.h>

bool
mz_lattice_init(struct mz_lattice *lattice, const struct mz_grid *light,
    struct mz_error *err)
{
	uint64_t *differs = mz_alloc(light->stride, sizeof *differs, err);
	bool ok = differs != NULL;

	*lattice =
	    (struct mz_lattice){ .size = { light->width, light->height } };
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
count_dark(const struct mz_lattice *lattice, const struct mz_grid *light,
    unsigned axis, uint32_t line)
{
	uint64_t dark = 0;

	for (uint32_t i = 0; i < lattice->size[axis]; i++)
		if (axis == MZ_X_AXIS)
			dark += mz_is_dark(
			    light, lattice->from[MZ_X_AXIS] + i, line);
		else
			dark += mz_is_dark(
			    light, line, lattice->from[MZ_Y_AXIS] + i);
	return dark;
}

/* White space is a margin only around an outer wall, which is at least two
 * thirds dark. Around scattered obstacles it is floor, and cutting it off would
 * change the maze. */
static void
drop_margin(struct mz_lattice *lattice, const struct mz_grid *light)
{
	struct mz_lattice inner = *lattice;
	uint64_t dark = 0;

	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const struct mz_list *changes = &lattice->changes[axis];

		if (changes->count < 2)
			return;
		if (count_dark(lattice, light, !axis, 0) == 0)
			inner.from[axis] = (uint32_t)changes->items[0];
		if (count_dark(
			lattice, light, !axis, lattice->size[axis] - 1) == 0)
			inner.size[axis] =
			    (uint32_t)changes->items[changes->count - 1];
		inner.size[axis] -= inner.from[axis];
	}
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		dark += count_dark(&inner, light, !axis, inner.from[axis]) +
		    count_dark(&inner, light, !axis,
			inner.from[axis] + inner.size[axis] - 1);
	if (3 * dark <
	    4 * ((uint64_t)inner.size[MZ_X_AXIS] + inner.size[MZ_Y_AXIS]))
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
	if (inner.changes[MZ_X_AXIS].count > 0 &&
	    inner.changes[MZ_Y_AXIS].count > 0)
		*lattice = inner;
	else
		lattice->wall = lattice->corridor = 1;
}

bool
mz_lattice_try(struct mz_lattice *lattice, uint64_t wall, uint64_t corridor)
{
	if (wall == 0 || corridor == 0 || wall > UINT32_MAX / 2 ||
	    corridor > UINT32_MAX / 2)
		return false;
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const struct mz_list *changes = &lattice->changes[axis];

		for (size_t i = 0; i <= changes->count; i++) {
			uint64_t rest =
			    (i < changes->count ? changes->items[i] :
						  lattice->size[axis]) %
			    (wall + corridor);

			if (rest != 0 && rest != wall)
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
	uint64_t square =
	    gcd(lattice->size[MZ_X_AXIS], lattice->size[MZ_Y_AXIS]);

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
	if (MZ_MIN(lattice->size[MZ_X_AXIS], lattice->size[MZ_Y_AXIS]) <
	    3 * square)
		square = 1;
	lattice->wall = lattice->corridor = (uint32_t)square;
}

void
mz_lattice_find(struct mz_lattice *lattice, const struct mz_grid *light)
{
	drop_margin(lattice, light);
	if (lattice->wall == 0)
		find_sizes(lattice);
}

bool
mz_lattice_sample(const struct mz_lattice *lattice, const struct mz_grid *light,
    struct mz_grid *grid, struct mz_error *err)
{
	const uint32_t pitch = lattice->wall + lattice->corridor;

	mz_grid_free(grid);
	if (!mz_grid_init(grid, mz_lattice_count(lattice, MZ_X_AXIS),
		mz_lattice_count(lattice, MZ_Y_AXIS), err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		const uint64_t *row = mz_grid_row(light,
		    lattice->from[MZ_Y_AXIS] + pos.y / 2 * pitch +
			pos.y % 2 * lattice->wall);
		uint64_t *to = mz_grid_row(grid, pos.y);

		for (pos.x = 0; pos.x < grid->width; pos.x++)
			to[pos.x / 64] |=
			    (uint64_t)mz_bit(row,
				lattice->from[MZ_X_AXIS] + pos.x / 2 * pitch +
				    pos.x % 2 * lattice->wall)
			    << pos.x % 64;
	}
	return true;
}

bool
mz_lattice_has_posts(
    const struct mz_lattice *lattice, const struct mz_grid *light)
{
	const uint32_t pitch = lattice->wall + lattice->corridor;
	uint64_t posts = 0, dark = 0;

	for (uint32_t y = 0; y < lattice->size[MZ_Y_AXIS]; y += pitch) {
		for (uint32_t x = 0; x < lattice->size[MZ_X_AXIS]; x += pitch) {
			posts++;
			dark += mz_is_dark(light, lattice->from[MZ_X_AXIS] + x,
			    lattice->from[MZ_Y_AXIS] + y);
		}
	}
	return 2 * dark > posts;
}

void
mz_lattice_free(struct mz_lattice *lattice)
{
	mz_free(lattice->changes[MZ_X_AXIS].items);
	mz_free(lattice->changes[MZ_Y_AXIS].items);
}
