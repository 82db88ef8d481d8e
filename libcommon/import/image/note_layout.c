#include "import/image/note_layout.h"

#include <string.h>

bool
mz_layout_init(struct mz_lattice_fit *layout, const struct mz_grid *light,
    struct mz_error *err)
{
	uint64_t *differs = mz_alloc(light->stride, sizeof *differs, err);
	bool ok = differs != NULL;

	*layout =
	    (struct mz_lattice_fit){ .size = { light->width, light->height } };
	for (uint32_t y = 0; ok && y < light->height; y++) {
		const uint64_t *row = mz_grid_row(light, y);

		for (size_t i = 0; i < light->stride; i++)
			differs[i] |=
			    row[i] ^ mz_grid_around(light, row + i).west;
		if (y > 0 &&
		    memcmp(row, row - light->stride,
			light->stride * sizeof *row) != 0)
			ok = mz_list_push(&layout->changes[MZ_DOWN], y, err);
	}
	for (uint32_t x = 1; ok && x < light->width; x++)
		if (mz_bit(differs, x))
			ok = mz_list_push(&layout->changes[MZ_ACROSS], x, err);
	mz_free(differs);
	return ok;
}

/* Counts the dark pixels in a line of the image that runs along `axis`. */
static uint64_t
count_dark(const struct mz_lattice_fit *layout, const struct mz_grid *light,
    unsigned axis, uint32_t line)
{
	uint64_t dark = 0;

	for (uint32_t i = 0; i < layout->size[axis]; i++)
		if (axis == MZ_ACROSS)
			dark += mz_is_dark(
			    light, layout->from[MZ_ACROSS] + i, line);
		else
			dark +=
			    mz_is_dark(light, line, layout->from[MZ_DOWN] + i);
	return dark;
}

/* White space is a margin only around an outer wall, which is at least two
 * thirds dark. Around scattered obstacles it is floor, and cutting it off would
 * change the maze. */
static void
drop_margin(struct mz_lattice_fit *layout, const struct mz_grid *light)
{
	struct mz_lattice_fit inner = *layout;
	uint64_t dark = 0;

	for (unsigned axis = 0; axis < MZ_AXES; axis++) {
		const struct mz_list *changes = &layout->changes[axis];

		if (changes->count < 2)
			return;
		if (count_dark(layout, light, !axis, 0) == 0)
			inner.from[axis] = (uint32_t)changes->items[0];
		if (count_dark(layout, light, !axis, layout->size[axis] - 1) ==
		    0)
			inner.size[axis] =
			    (uint32_t)changes->items[changes->count - 1];
		inner.size[axis] -= inner.from[axis];
	}
	for (unsigned axis = 0; axis < MZ_AXES; axis++)
		dark += count_dark(&inner, light, !axis, inner.from[axis]) +
		    count_dark(&inner, light, !axis,
			inner.from[axis] + inner.size[axis] - 1);
	if (3 * dark <
	    4 * ((uint64_t)inner.size[MZ_ACROSS] + inner.size[MZ_DOWN]))
		return;
	for (unsigned axis = 0; axis < MZ_AXES; axis++) {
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
	if (inner.changes[MZ_ACROSS].count > 0 &&
	    inner.changes[MZ_DOWN].count > 0)
		*layout = inner;
	else
		layout->wall = layout->corridor = 1;
}

bool
mz_layout_try(struct mz_lattice_fit *layout, uint64_t wall, uint64_t corridor)
{
	if (wall == 0 || corridor == 0 || wall > UINT32_MAX / 2 ||
	    corridor > UINT32_MAX / 2)
		return false;
	for (unsigned axis = 0; axis < MZ_AXES; axis++) {
		const struct mz_list *changes = &layout->changes[axis];

		for (size_t i = 0; i <= changes->count; i++) {
			uint64_t rest =
			    (i < changes->count ? changes->items[i] :
						  layout->size[axis]) %
			    (wall + corridor);

			if (rest != 0 && rest != wall)
				return false;
		}
	}
	layout->wall = (uint32_t)wall;
	layout->corridor = (uint32_t)corridor;
	return true;
}

static uint64_t
common_divisor(uint64_t a, uint64_t b)
{
	while (b > 0) {
		uint64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

/* The outer wall and the first corridor give the two sizes, if the rest of the
 * image bears them out. Otherwise both are the side of the largest square that
 * the whole image is made of. */
static void
find_sizes(struct mz_lattice_fit *layout)
{
	const struct mz_list *across = &layout->changes[MZ_ACROSS];
	const struct mz_list *down = &layout->changes[MZ_DOWN];
	uint64_t square =
	    common_divisor(layout->size[MZ_ACROSS], layout->size[MZ_DOWN]);

	if (across->count >= 2 && down->count >= 2 &&
	    across->count + down->count > 4) {
		uint64_t wall = MZ_MIN(across->items[0], down->items[0]);

		if (mz_layout_try(layout, wall,
			MZ_MIN(across->items[1], down->items[1]) - wall))
			return;
	}
	for (unsigned axis = 0; axis < MZ_AXES; axis++)
		for (size_t i = 0; i < layout->changes[axis].count; i++)
			square = common_divisor(
			    layout->changes[axis].items[i], square);
	if (MZ_MIN(layout->size[MZ_ACROSS], layout->size[MZ_DOWN]) < 3 * square)
		square = 1;
	layout->wall = layout->corridor = (uint32_t)square;
}

void
mz_layout_find(struct mz_lattice_fit *layout, const struct mz_grid *light)
{
	drop_margin(layout, light);
	if (layout->wall == 0)
		find_sizes(layout);
}

bool
mz_layout_sample(const struct mz_lattice_fit *layout,
    const struct mz_grid *light, struct mz_grid *grid, struct mz_error *err)
{
	const uint32_t pitch = layout->wall + layout->corridor;

	mz_grid_free(grid);
	if (!mz_grid_init(grid, mz_layout_count(layout, MZ_ACROSS),
		mz_layout_count(layout, MZ_DOWN), err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		const uint64_t *row = mz_grid_row(light,
		    layout->from[MZ_DOWN] + pos.y / 2 * pitch +
			pos.y % 2 * layout->wall);
		uint64_t *to = mz_grid_row(grid, pos.y);

		for (pos.x = 0; pos.x < grid->width; pos.x++)
			to[pos.x / 64] |=
			    (uint64_t)mz_bit(row,
				layout->from[MZ_ACROSS] + pos.x / 2 * pitch +
				    pos.x % 2 * layout->wall)
			    << pos.x % 64;
	}
	return true;
}

bool
mz_layout_has_posts(
    const struct mz_lattice_fit *layout, const struct mz_grid *light)
{
	const uint32_t pitch = layout->wall + layout->corridor;
	uint64_t posts = 0, dark = 0;

	for (uint32_t y = 0; y < layout->size[MZ_DOWN]; y += pitch) {
		for (uint32_t x = 0; x < layout->size[MZ_ACROSS]; x += pitch) {
			posts++;
			dark += mz_is_dark(light, layout->from[MZ_ACROSS] + x,
			    layout->from[MZ_DOWN] + y);
		}
	}
	return 2 * dark > posts;
}

void
mz_layout_free(struct mz_lattice_fit *layout)
{
	mz_free(layout->changes[MZ_ACROSS].items);
	mz_free(layout->changes[MZ_DOWN].items);
}
