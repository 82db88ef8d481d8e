#include "import/image/exact.h"

#include "import/image/first_release.h"
#include "maze/ends.h"
#include "maze/gaps.h"

#define DRAW_AGAIN "; draw it again from its save"

/* A flat image has fewer colours than this. */
#define FEW_COLORS 8U

#define MAX_GREY_CHROMA 40

static void
survey_colors(const struct mz_image *image, struct mz_tones *tones)
{
	const struct mz_pixels *pixels = &image->pixels;
	uint64_t seen[FEW_COLORS], last = UINT64_MAX, first_dark = UINT64_MAX;
	size_t count = 0;
	bool all_grey = true, one_dark = true;

	for (struct mz_pos pos = { 0, 0 };
	     pos.y < pixels->height && (all_grey || one_dark); pos.y++) {
		for (pos.x = 0; pos.x < pixels->width; pos.x++) {
			const uint8_t *rgb = mz_pixel_at(pixels, pos.x, pos.y);
			const uint64_t color = (uint64_t)rgb[0] << 16 |
			    (uint64_t)rgb[1] << 8 | rgb[2];

			if (color == last)
				continue;
			last = color;
			if (count < FEW_COLORS &&
			    !mz_is_among(seen, count, color))
				seen[count++] = color;
			if (mz_grid_get(&image->light, pos))
				continue;
			if (first_dark == UINT64_MAX)
				first_dark = color;
			one_dark &= color == first_dark;
			all_grey &= mz_chroma(rgb) <= MAX_GREY_CHROMA;
		}
	}
	tones->has_one_ink = all_grey || one_dark;
	tones->is_flat = tones->has_one_ink && count < FEW_COLORS;
}

struct mz_tones
mz_survey_tones(const struct mz_image *image)
{
	const struct mz_grid *light = &image->light;
	const uint64_t edge = 2 * ((uint64_t)light->width + light->height - 2);
	const uint64_t light_edge = mz_border_openings(light, light->width);
	struct mz_tones tones = { .has_margin = light_edge >= edge,
		.is_walled = 3 * light_edge <= edge };

	survey_colors(image, &tones);
	return tones;
}

struct reading {
	const struct mz_image *image;
	struct mz_image_note note;
	struct mz_lattice lattice; /* what the pixels show */
	struct mz_maze *maze;
	struct mz_error *err;
};

static bool
map_lattice(struct reading *reading, const struct mz_lattice *lattice)
{
	const struct mz_grid *grid = &reading->maze->grid;
	struct mz_picture_map *map = &reading->maze->picture;

	if (!mz_picture_map_init(map, grid->width, grid->height, reading->err))
		return false;
	for (uint32_t x = 0; x <= grid->width; x++)
		map->column_edges[x] = (double)(lattice->from[MZ_X_AXIS] +
		    mz_lattice_edge(lattice, x));
	for (uint32_t y = 0; y <= grid->height; y++)
		map->row_edges[y] = (double)(lattice->from[MZ_Y_AXIS] +
		    mz_lattice_edge(lattice, y));
	map->is_grid = lattice->wall + lattice->corridor > 2;
	map->reach = MZ_REACH_IN_PITCHES * (lattice->wall + lattice->corridor);
	return true;
}

static bool
sample(struct reading *reading, const struct mz_lattice *lattice)
{
	return mz_lattice_sample(lattice, &reading->image->light,
		   &reading->maze->grid, reading->err) &&
	    map_lattice(reading, lattice);
}

/* Whether the maze is where the note says, with the walls that it says. */
static bool
read_as_noted(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	const struct mz_grid *light = &reading->image->light;
	struct mz_lattice lattice = { .from = { note->origin.x,
					  note->origin.y },
		.wall = note->wall,
		.corridor = note->corridor };
	const uint64_t width = mz_lattice_edge(&lattice, note->size.x);
	const uint64_t height = mz_lattice_edge(&lattice, note->size.y);

	if (!note->has_checksum || width == 0 || height == 0 ||
	    note->origin.x + width > light->width ||
	    note->origin.y + height > light->height)
		return false;

	/* A plain image that has grown may have had more maze drawn on it. */
	if (!note->decorated &&
	    (width < light->width || height < light->height))
		return false;
	lattice.size[MZ_X_AXIS] = (uint32_t)width;
	lattice.size[MZ_Y_AXIS] = (uint32_t)height;
	return sample(reading, &lattice) &&
	    mz_image_note_matches(note, &reading->maze->grid);
}

/* In an image that may have been edited, the gaps stand in for lost ends. */
static bool
ends_from_note_or_gaps(struct reading *reading)
{
	if (!mz_image_note_ends(&reading->note, reading->maze, reading->err))
		return false;
	return mz_end_count(reading->maze) > 0 ||
	    mz_maze_gap_ends(reading->maze, true, reading->err);
}

/* Whether the pixels show a maze with nothing drawn over it. Any image at all
 * fits a lattice of single pixels, so that one must also have the posts of a
 * maze. */
static bool
is_undecorated(const struct reading *reading)
{
	const struct mz_lattice *lattice = &reading->lattice;

	return lattice->wall + lattice->corridor > 2 ||
	    mz_lattice_has_posts(lattice, &reading->image->light);
}

/* Whether the image is still a whole number of the note's positions. */
static bool
has_noted_size(const struct reading *reading)
{
	const struct mz_grid *light = &reading->image->light;
	const struct mz_lattice noted = { .size = { light->width,
					      light->height },
		.wall = reading->note.wall,
		.corridor = reading->note.corridor };

	return mz_lattice_is_whole(&noted);
}

/* The note's widths do not account for every edge, so the image was resized,
 * given a margin or drawn on. */
static bool
read_despite_note(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	const struct mz_lattice *lattice = &reading->lattice;
	const struct mz_lattice noted = { .wall = note->wall,
		.corridor = note->corridor };
	const bool finer =
	    lattice->wall + lattice->corridor < note->wall + note->corridor;

	if (finer && !note->has_checksum &&
	    mz_read_under_decoration(
		reading->image, note, &reading->maze->grid, reading->err))
		return map_lattice(reading, &noted) &&
		    ends_from_note_or_gaps(reading);
	if (reading->err->status != MZ_OK)
		return false;
	if (is_undecorated(reading) && !(finer && has_noted_size(reading)))
		return mz_maze_gap_ends(reading->maze, true, reading->err);
	return mz_refuse(reading->err,
	    "the walls cannot be told from what is drawn over them, or the "
	    "image was resized unevenly" DRAW_AGAIN);
}

static bool
refuse_decorated(const struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;

	if (reading->image->is_bitmap &&
	    note->corridor < MZ_MIN_READABLE_CORRIDOR)
		return mz_refuse(reading->err,
		    "the route or marks hide the walls, in a PBM whose "
		    "corridors are under %u pixels wide" DRAW_AGAIN,
		    MZ_MIN_READABLE_CORRIDOR);
	return mz_refuse(reading->err,
	    "the image has a route, marks or words on it, and its walls fail "
	    "the checksum in its note, so it was edited or resized" DRAW_AGAIN);
}

static bool
read_with_note(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	struct mz_lattice *lattice = &reading->lattice;
	const struct mz_grid *light = &reading->image->light;
	struct mz_lattice noted = *lattice;
	const bool widths_fit =
	    mz_lattice_try(&noted, note->wall, note->corridor);

	/* The checksum recognises a maze that was only enlarged or moved. */
	if (note->has_checksum || !widths_fit) {
		mz_lattice_find(lattice, light);
		if (!sample(reading, lattice))
			return false;
		if (mz_image_note_matches(note, &reading->maze->grid))
			return mz_image_note_ends(
			    note, reading->maze, reading->err);
	}
	if (note->decorated)
		return refuse_decorated(reading);
	if (!widths_fit)
		return read_despite_note(reading);
	if (!sample(reading, &noted))
		return false;
	if (mz_dots_block_ends(reading->image, note, &reading->maze->grid))
		return refuse_decorated(reading);
	return ends_from_note_or_gaps(reading);
}

/* Whether this is one of our decorated images, with words or symbols that the
 * pixels would pass off as walls. */
static bool
has_misleading_decoration(const struct reading *reading)
{
	const struct mz_image *image = reading->image;
	const struct mz_lattice *lattice = &reading->lattice;

	if (mz_has_our_margins(&image->light, lattice))
		return true;
	if (!mz_has_our_palette(image))
		return false;
	if (mz_is_dark(&image->light, 0, 0))
		return !is_undecorated(reading);
	return lattice->wall >= lattice->corridor ||
	    lattice->from[MZ_Y_AXIS] == 0;
}

static bool
read_without_note(struct reading *reading)
{
	const struct mz_image *image = reading->image;
	struct mz_lattice *lattice = &reading->lattice;

	mz_lattice_find(lattice, &image->light);
	if (has_misleading_decoration(reading))
		return mz_refuse(reading->err,
		    "the image has words or marks from maze-render on it, and "
		    "no note of where its maze lies" DRAW_AGAIN);
	if (!sample(reading, lattice) ||
	    !mz_maze_gap_ends(reading->maze, true, reading->err))
		return false;
	if (mz_has_our_palette(image) && lattice->from[MZ_Y_AXIS] > 0 &&
	    !mz_discs_match_ends(image, lattice, reading->maze))
		mz_forget_ends(reading->maze);
	return true;
}

static bool
find_maze(struct reading *reading)
{
	const struct mz_image *image = reading->image;

	if (!mz_sink_check(&image->note, reading->err))
		return false;
	reading->note = mz_image_note_parse(mz_text_in(&image->note));
	if (read_as_noted(reading))
		return mz_image_note_ends(
		    &reading->note, reading->maze, reading->err);
	if (reading->err->status != MZ_OK)
		return false;
	if (!mz_lattice_init(&reading->lattice, &image->light, reading->err))
		return false;
	if (reading->note.wall > 0)
		return read_with_note(reading);
	return read_without_note(reading);
}

bool
mz_read_exactly(
    const struct mz_image *image, struct mz_maze *maze, struct mz_error *err)
{
	struct reading reading = { .image = image, .maze = maze, .err = err };
	const bool ok = find_maze(&reading);

	mz_lattice_free(&reading.lattice);
	return ok;
}

bool
mz_read_pixel_for_position(
    const struct mz_image *image, struct mz_maze *maze, struct mz_error *err)
{
	if (!mz_grid_copy(&maze->grid, &image->light, err))
		return false;
	return mz_picture_map_squares(&maze->picture, &maze->grid, 1, err) &&
	    mz_maze_gap_ends(maze, true, err);
}
