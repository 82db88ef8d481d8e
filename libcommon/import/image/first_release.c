#include "import/image/first_release.h"

#define PALETTE_CRC 0x283BEF00U
#define GOAL_INDEX 7U
#define START_INDEX 8U

/* These are in pixels, at a text scale of 1. A caption has two lines. */
#define MIN_MARGIN 12U
#define LINE_HEIGHT 15U
#define CAPTION_HEIGHT (2 * LINE_HEIGHT)
#define LETTER_WIDTH 6U
#define MAX_WALL 1000U

/* Text grows by at most a step of scale for so many pixels of a maze's width.
 */
#define SCALE_STEP 180U

/* In a narrower corridor, a bitmap's dots and symbols can fill a position. */
#define MIN_DOTTED_CORRIDOR 5U

/* An end's disc lightens the walls beside it, but leaves over this share of
 * their pixels dark. */
#define MIN_WALL_DARKNESS 0.55

bool
mz_has_our_palette(const struct mz_image *image)
{
	return image->palette_crc == PALETTE_CRC;
}

/* The dark pixels of an image lie within these lines, which are inclusive. */
struct ink_bounds {
	uint32_t left, top, bottom;
};

static struct ink_bounds
find_ink(const struct mz_grid *light)
{
	struct ink_bounds ink = { light->width, light->height, 0 };

	for (uint32_t y = 0; y < light->height; y++) {
		uint32_t x = 0;

		while (x < light->width && !mz_is_dark(light, x, y))
			x++;
		if (x == light->width)
			continue;
		ink.left = MZ_MIN(ink.left, x);
		ink.top = MZ_MIN(ink.top, y);
		ink.bottom = y;
	}
	return ink;
}

/* Whether a rectangle that spans the frame has its two corners in row y, with
 * nothing beside them, and row `outside` clear of them. */
static bool
has_corners(const struct mz_grid *light, const struct mz_lattice *frame,
    uint32_t y, uint32_t outside)
{
	const uint32_t left = frame->from[MZ_X_AXIS];
	const uint32_t right = left + frame->size[MZ_X_AXIS] - 1;

	if (!mz_is_dark(light, left, y) || !mz_is_dark(light, right, y) ||
	    mz_is_dark(light, left, outside) ||
	    mz_is_dark(light, right, outside))
		return false;
	for (uint32_t away = 1; away <= left; away++)
		if (mz_is_dark(light, left - away, y) ||
		    mz_is_dark(light, right + away, y))
			return false;
	return true;
}

/* Returns the room that text takes between the margin and the frame's corners,
 * or UINT32_MAX if there are no such corners. */
static uint32_t
text_room(const struct mz_grid *light, const struct mz_lattice *frame,
    uint32_t margin, bool below)
{
	const uint32_t step = below ? CAPTION_HEIGHT : LINE_HEIGHT;
	const uint32_t most = (frame->size[MZ_X_AXIS] / SCALE_STEP + 1) * step;

	for (uint32_t room = 0;
	     room <= most && 2 * margin + room < light->height; room += step) {
		const uint32_t y =
		    below ? light->height - 1 - margin - room : margin + room;

		if (has_corners(light, frame, y, below ? y + 1 : y - 1))
			return room;
	}
	return UINT32_MAX;
}

/* Whether the frame holds cells of just the size that would have this margin.
 */
static bool
margin_suits_cells(
    const struct mz_grid *light, struct mz_lattice frame, uint32_t margin)
{
	for (frame.wall = 1; frame.wall < MZ_MIN(margin, MAX_WALL);
	     frame.wall++) {
		const uint32_t widest = margin - 1 - frame.wall / 2;

		for (frame.corridor = margin > MIN_MARGIN ? widest : 2;
		     frame.corridor <= widest; frame.corridor++)
			if (frame.corridor > frame.wall &&
			    mz_lattice_is_whole(&frame) &&
			    mz_lattice_has_posts(&frame, light))
				return true;
	}
	return false;
}

/* Whether the image is laid out as the first release did with this margin.
 * `frame` has only its columns set. An image with no title or caption matches
 * only if it is not `regular`, since a regular one reads rightly anyway. */
static bool
fits_margin(const struct mz_grid *light, struct ink_bounds ink,
    struct mz_lattice frame, uint32_t margin, bool regular)
{
	const uint32_t title = text_room(light, &frame, margin, false);
	const uint32_t caption = text_room(light, &frame, margin, true);

	if (title == UINT32_MAX || caption == UINT32_MAX ||
	    2 * margin + title + caption + 3 > light->height)
		return false;
	frame.from[MZ_Y_AXIS] = margin + title;
	frame.size[MZ_Y_AXIS] = light->height - 2 * margin - title - caption;
	if (caption > 0)
		return ink.bottom >= light->height - caption;
	if (title > 0)
		return ink.top < MIN_MARGIN / 2 + title;
	return !regular && frame.from[MZ_X_AXIS] == margin &&
	    margin_suits_cells(light, frame, margin);
}

/* The maze is centred, so each possible left edge is tried. The margin is that
 * edge, unless a title wider than the maze set it, and then it is within a
 * letter of the leftmost ink. */
bool
mz_has_our_margins(const struct mz_grid *light, const struct mz_lattice *found)
{
	const struct ink_bounds ink = find_ink(light);
	const bool regular = found->wall != found->corridor;

	if (ink.left == 0 || ink.top == 0)
		return false;
	for (uint32_t left = MZ_MAX(ink.left, MIN_MARGIN);
	     2 * left + 3 <= light->width; left++) {
		for (uint32_t odd = 0; odd < 2; odd++) {
			const struct mz_lattice frame = { .from = { left },
				.size = { light->width - 2 * left - odd } };

			if (fits_margin(light, ink, frame, left, regular))
				return true;
			for (uint32_t margin = ink.left; margin >= MIN_MARGIN &&
			     margin + LETTER_WIDTH > ink.left;
			     margin--)
				if (fits_margin(
					light, ink, frame, margin, regular))
					return true;
		}
	}
	return false;
}

/* Whether a pixel lies outside the maze, and within a cell of the node. */
static bool
is_outside_near(
    const struct mz_lattice *lattice, struct mz_pos pixel, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	const uint32_t lines[MZ_AXIS_COUNT] = { pos.x, pos.y };
	const uint32_t pixels[MZ_AXIS_COUNT] = { pixel.x, pixel.y };
	const int64_t pitch = (int64_t)lattice->wall + lattice->corridor;
	bool outside = false;

	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const int64_t at = (int64_t)pixels[axis] - lattice->from[axis];
		const int64_t off =
		    at - (int64_t)mz_lattice_edge(lattice, lines[axis]);

		if (off < -pitch || off > pitch)
			return false;
		outside |= at < 0 || at >= lattice->size[axis];
	}
	return outside;
}

bool
mz_discs_match_ends(const struct mz_image *image,
    const struct mz_lattice *lattice, const struct mz_maze *maze)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_color_extent *disc =
		    &image->extents[end.is_start ? START_INDEX : GOAL_INDEX];

		if (!disc->seen ||
		    !is_outside_near(lattice, disc->first, end.node) ||
		    !is_outside_near(lattice, disc->last, end.node))
			return false;
	}
	return true;
}

/* At a pixel a position, the dots fall on the cells and not between them. */
bool
mz_dots_block_ends(const struct mz_image *image,
    const struct mz_image_note *note, const struct mz_grid *grid)
{
	struct mz_text ends = note->ends;
	struct mz_end end;
	bool start_blocked = false, goal_blocked = false;

	if (!image->is_bitmap || note->has_checksum || note->corridor > 1)
		return false;
	while (mz_image_note_next_end(&ends, &end)) {
		const struct mz_pos pos = mz_pos_of(end.node);
		const bool open = mz_grid_get(grid, pos);
		const bool has_way =
		    mz_grid_has(grid, pos) && mz_grid_ways(grid, pos) != 0;
		const bool blocked =
		    mz_is_cell(pos) ? !open && has_way : open && !has_way;

		start_blocked |= blocked && end.is_start;
		goal_blocked |= blocked && !end.is_start;
	}
	return start_blocked && goal_blocked;
}

/* Returns the share of a position's pixels that are dark. */
static double
darkness_of(const struct mz_grid *light, const struct mz_lattice *lattice,
    struct mz_pos pos)
{
	const uint32_t left = (uint32_t)mz_lattice_edge(lattice, pos.x);
	const uint32_t right = (uint32_t)mz_lattice_edge(lattice, pos.x + 1);
	const uint32_t top = (uint32_t)mz_lattice_edge(lattice, pos.y);
	const uint32_t bottom = (uint32_t)mz_lattice_edge(lattice, pos.y + 1);
	uint64_t dark = 0;

	for (uint32_t y = top; y < bottom; y++)
		for (uint32_t x = left; x < right; x++)
			dark += mz_is_dark(light, x, y);
	return (double)dark / (right - left) / (bottom - top);
}

static void
restore_walls_by_end(const struct mz_grid *light,
    const struct mz_lattice *lattice, struct mz_pos end, struct mz_grid *grid)
{
	if (!mz_grid_has(grid, end) || mz_is_cell(end))
		return;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const struct mz_pos next = mz_step(end, dir);

		if (mz_grid_has(grid, next) &&
		    darkness_of(light, lattice, next) > MIN_WALL_DARKNESS)
			mz_grid_clear(grid, next);
	}
}

/* Decoration never darkens the whole of a position, unless that is an end. */
bool
mz_read_under_decoration(const struct mz_image *image,
    const struct mz_image_note *note, struct mz_grid *grid,
    struct mz_error *err)
{
	const struct mz_grid *light = &image->light;
	const struct mz_lattice lattice = { .size = { light->width,
						light->height },
		.wall = note->wall,
		.corridor = note->corridor };
	struct mz_text ends = note->ends;
	struct mz_end end;

	if (image->is_bitmap ? note->corridor < MIN_DOTTED_CORRIDOR :
			       !mz_has_our_palette(image))
		return false;
	if (!mz_lattice_is_whole(&lattice))
		return false;
	if (!mz_lattice_sample(&lattice, light, grid, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (!mz_grid_get(grid, pos) &&
			    darkness_of(light, &lattice, pos) < 1)
				mz_grid_set(grid, pos);
	while (
	    note->corridor > note->wall && mz_image_note_next_end(&ends, &end))
		restore_walls_by_end(
		    light, &lattice, mz_pos_of(end.node), grid);
	for (ends = note->ends; mz_image_note_next_end(&ends, &end);)
		if (mz_grid_has(grid, mz_pos_of(end.node)))
			mz_grid_set(grid, mz_pos_of(end.node));
	return true;
}
