/* Finds the maze in an image, by undoing its margin and its enlargement. */
#include "codec/image.h"
#include "base/number.h"
#include "import/importer.h"
#include "maze/gaps.h"

enum { ACROSS, DOWN, AXES };

/* Where the maze lies in the image. All of it is in pixels. */
struct layout {
	uint32_t from[AXES], size[AXES];

	/* The columns and rows that differ from the last, counted from
	 * `from`. */
	struct mz_list changes[AXES];
	uint32_t wall, corridor; /* their widths; 0 until they are known */
};

static bool
is_dark(const struct mz_grid *light, uint32_t x, uint32_t y)
{
	return !mz_grid_get(light, (struct mz_pos){ x, y });
}

static bool
list_changes(
    struct layout *layout, const struct mz_grid *light, struct mz_error *err)
{
	uint64_t *differs = mz_alloc(light->stride, sizeof *differs, err);
	bool ok = differs != NULL;

	for (uint32_t y = 0; ok && y < light->height; y++) {
		const uint64_t *row = mz_grid_row(light, y);

		for (size_t i = 0; i < light->stride; i++)
			differs[i] |=
			    row[i] ^ mz_grid_around(light, row + i).west;
		if (y > 0 &&
		    memcmp(row, row - light->stride,
			light->stride * sizeof *row) != 0)
			ok = mz_list_push(&layout->changes[DOWN], y, err);
	}
	for (uint32_t x = 1; ok && x < light->width; x++)
		if (mz_bit(differs, x))
			ok = mz_list_push(&layout->changes[ACROSS], x, err);
	mz_free(differs);
	return ok;
}

/* Counts the dark pixels in a line of the image that runs along `axis`. */
static uint64_t
count_dark(const struct layout *layout, const struct mz_grid *light,
    unsigned axis, uint32_t line)
{
	uint64_t dark = 0;

	for (uint32_t i = 0; i < layout->size[axis]; i++)
		if (axis == ACROSS)
			dark += is_dark(light, layout->from[ACROSS] + i, line);
		else
			dark += is_dark(light, line, layout->from[DOWN] + i);
	return dark;
}

/* White space is a margin only around an outer wall, which is at least two
 * thirds dark. Around scattered obstacles it is floor, and cutting it off would
 * change the maze. */
static void
drop_margin(struct layout *layout, const struct mz_grid *light)
{
	struct layout inner = *layout;
	uint64_t dark = 0;

	for (unsigned axis = 0; axis < AXES; axis++) {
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
	for (unsigned axis = 0; axis < AXES; axis++)
		dark += count_dark(&inner, light, !axis, inner.from[axis]) +
		    count_dark(&inner, light, !axis,
			inner.from[axis] + inner.size[axis] - 1);
	if (3 * dark < 4 * ((uint64_t)inner.size[ACROSS] + inner.size[DOWN]))
		return;
	for (unsigned axis = 0; axis < AXES; axis++) {
		struct mz_list *changes = &inner.changes[axis];
		size_t kept = 0;

		for (size_t i = 0; i < changes->count; i++)
			if (changes->items[i] - inner.from[axis] - 1 <
			    inner.size[axis] - 1)
				changes->items[kept++] =
				    changes->items[i] - inner.from[axis];
		changes->count = kept;
	}
	if (inner.changes[ACROSS].count > 0 && inner.changes[DOWN].count > 0)
		*layout = inner;
	else
		layout->wall = layout->corridor = 1;
}

/* Whether every edge falls where walls and corridors of these sizes meet. */
static bool
try_sizes(struct layout *layout, uint64_t wall, uint64_t corridor)
{
	if (wall == 0 || corridor == 0 || wall > UINT32_MAX / 2 ||
	    corridor > UINT32_MAX / 2)
		return false;
	for (unsigned axis = 0; axis < AXES; axis++) {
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
find_sizes(struct layout *layout)
{
	const struct mz_list *across = &layout->changes[ACROSS];
	const struct mz_list *down = &layout->changes[DOWN];
	uint64_t square =
	    common_divisor(layout->size[ACROSS], layout->size[DOWN]);

	if (across->count >= 2 && down->count >= 2 &&
	    across->count + down->count > 4) {
		uint64_t wall = MZ_MIN(across->items[0], down->items[0]);

		if (try_sizes(layout, wall,
			MZ_MIN(across->items[1], down->items[1]) - wall))
			return;
	}
	for (unsigned axis = 0; axis < AXES; axis++)
		for (size_t i = 0; i < layout->changes[axis].count; i++)
			square = common_divisor(
			    layout->changes[axis].items[i], square);
	if (MZ_MIN(layout->size[ACROSS], layout->size[DOWN]) < 3 * square)
		square = 1;
	layout->wall = layout->corridor = (uint32_t)square;
}

/* Makes the grid from the top-left pixel of each position. */
static bool
sample(const struct layout *layout, const struct mz_grid *light,
    struct mz_grid *grid, struct mz_error *err)
{
	const uint32_t pitch = layout->wall + layout->corridor;
	const uint32_t width = layout->size[ACROSS];
	const uint32_t height = layout->size[DOWN];

	if (!mz_grid_init(grid, width / pitch * 2 + (width % pitch > 0),
		height / pitch * 2 + (height % pitch > 0), err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		const uint64_t *row = mz_grid_row(light,
		    layout->from[DOWN] + pos.y / 2 * pitch +
			pos.y % 2 * layout->wall);
		uint64_t *to = mz_grid_row(grid, pos.y);

		for (pos.x = 0; pos.x < grid->width; pos.x++)
			to[pos.x / 64] |=
			    (uint64_t)mz_bit(row,
				layout->from[ACROSS] + pos.x / 2 * pitch +
				    pos.x % 2 * layout->wall)
			    << pos.x % 64;
	}
	return true;
}

static bool
take_two(struct mz_text *note, uint64_t numbers[2])
{
	for (size_t i = 0; i < 2; i++)
		if (!mz_parse_digits(mz_text_word(note), &numbers[i]))
			return false;
	return numbers[0] <= UINT32_MAX && numbers[1] <= UINT32_MAX;
}

/* Sets the ends that the image's note gives (see MZ_IMAGE_NOTE). An end that an
 * edit has walled in is left unknown. */
static bool
read_ends(struct mz_text note, struct mz_maze *maze, struct mz_error *err)
{
	struct mz_text word;
	uint64_t at[2];

	while ((word = mz_text_word(&note)).len > 0 && take_two(&note, at)) {
		const struct mz_pos pos = { (uint32_t)at[0], (uint32_t)at[1] };

		if (!mz_grid_get(&maze->grid, pos))
			continue;
		if (mz_text_is(word, "start"))
			mz_maze_set_start(maze, mz_node_at(pos));
		else if (mz_text_is(word, "goal") &&
		    !mz_maze_add_goal(maze, mz_node_at(pos), err))
			return false;
	}
	return true;
}

static bool
find_maze(
    const struct mz_image *image, struct layout *layout, struct mz_import *job)
{
	struct mz_text note = mz_text_in(&image->note);
	uint64_t sizes[2];
	bool note_fits;

	if (!mz_sink_check(&image->note, job->err))
		return false;
	if (!list_changes(layout, &image->light, job->err))
		return false;
	note_fits =
	    take_two(&note, sizes) && try_sizes(layout, sizes[0], sizes[1]);
	if (!note_fits)
		drop_margin(layout, &image->light);
	if (layout->wall == 0)
		find_sizes(layout);
	if (!sample(layout, &image->light, &job->maze->grid, job->err))
		return false;
	if (note_fits && !read_ends(note, job->maze, job->err))
		return false;
	if (job->maze->has_start || job->maze->goals.count > 0)
		return true;
	return mz_maze_gap_ends(job->maze, true, job->err);
}

static bool
import_image(struct mz_import *job,
    bool (*decode)(struct mz_source *, struct mz_image *))
{
	struct mz_image image = { 0 };
	struct layout layout = { 0 };
	bool ok = decode(job->source, &image);

	job->claimed |= image.recognized;
	layout.size[ACROSS] = image.light.width;
	layout.size[DOWN] = image.light.height;
	if (ok)
		ok = find_maze(&image, &layout, job);
	mz_free(layout.changes[ACROSS].items);
	mz_free(layout.changes[DOWN].items);
	mz_image_free(&image);
	return ok;
}

bool
mz_import_png(struct mz_import *job)
{
	return import_image(job, mz_decode_png);
}

bool
mz_import_pbm(struct mz_import *job)
{
	return import_image(job, mz_decode_pbm);
}
