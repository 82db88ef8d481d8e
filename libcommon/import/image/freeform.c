/* Reads mazes that have no square grid, with a position for each pixel:
 * drawings of any shape, and robots' occupancy maps. */
#include "import/image/hypothesis.h"

#include "import/image/enclosure.h"

/* A maze's rows cross at least this many walls on average. A ring or a box has
 * two. */
#define MIN_CROSSINGS 3.5

/* A maze encloses at least this share of its bounding box. */
#define MIN_ENCLOSED 0.4

/* In a robot's map, free space is at least this light, and unexplored space at
 * least that. */
#define FREE_SHADE 240U
#define UNEXPLORED_SHADE 100U

/* The loose pieces within the maze's box are walls too, unless they are specks.
 */
static void
choose_loose_walls(struct mz_subject *subject)
{
	const struct mz_box box = subject->box;

	for (size_t i = 0; i < subject->blobs.count; i++) {
		struct mz_blob *blob = &subject->blobs.items[i];
		const bool within = blob->box.left >= box.left &&
		    blob->box.right <= box.right && blob->box.top >= box.top &&
		    blob->box.bottom <= box.bottom;

		blob->chosen |=
		    within && 2 * mz_box_side(blob->box) > subject->corridor;
	}
}

/* Whether at most 4% of the floor is shaded. The floor of a drawing is bare,
 * while a photograph of something else has all shades. */
static bool
has_clean_floor(const struct mz_ink *ink, const struct mz_enclosure *enclosure)
{
	const unsigned shaded = (ink->floor + ink->threshold * 2U) / 3;
	uint64_t count = 0;

	for (uint32_t y = 0; y < ink->strength.height; y++) {
		const uint8_t *regions = mz_region_row(enclosure, y);
		const uint8_t *strengths = mz_plane_row(&ink->strength, y);

		for (uint32_t x = 0; x < ink->strength.width; x++)
			count += regions[x] == MZ_REGION_FLOOR &&
			    strengths[x] > shaded;
	}
	return 25 * count <= enclosure->floor;
}

static bool
is_like_a_maze(const struct mz_hypothesis *hypothesis,
    const struct mz_enclosure *enclosure)
{
	const struct mz_subject *subject = &hypothesis->subject;
	const double width = subject->box.right - subject->box.left,
		     height = subject->box.bottom - subject->box.top;

	if ((double)enclosure->inside < MIN_ENCLOSED * width * height ||
	    4 * mz_box_side(subject->box) <
		MZ_MIN(subject->width, subject->height))
		return false;
	if ((double)subject->runs < MIN_CROSSINGS * height ||
	    enclosure->corridor < 2 || enclosure->gap_count > 8)
		return false;
	if (5 * enclosure->floor < enclosure->inside ||
	    2 * enclosure->largest_floor < enclosure->floor)
		return false;
	return has_clean_floor(&hypothesis->ink, enclosure);
}

static bool
take_maze(const struct mz_hypothesis *hypothesis,
    const struct mz_enclosure *enclosure, struct mz_detection *detection,
    struct mz_error *err)
{
	struct mz_grid *grid = &detection->maze.grid;
	struct mz_picture_map *map = &detection->maze.picture;

	if (!mz_grid_init(grid, hypothesis->subject.width,
		hypothesis->subject.height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (mz_region_row(enclosure, pos.y)[pos.x] ==
			    MZ_REGION_FLOOR)
				mz_grid_set(grid, pos);
	if (!mz_picture_map_squares(map, grid, hypothesis->shrunk_by, err))
		return false;
	detection->confidence = MZ_WALLED;
	detection->thickness =
	    hypothesis->subject.thickness * hypothesis->shrunk_by;
	detection->pitch =
	    enclosure->corridor * hypothesis->shrunk_by + detection->thickness;
	detection->gaps = enclosure->gap_count;
	map->reach = MZ_REACH_IN_PITCHES * detection->pitch;
	map->is_sealed = true;
	return mz_find_ends(detection, hypothesis, enclosure->gaps, err);
}

bool
mz_find_freeform_maze(struct mz_hypothesis *hypothesis,
    struct mz_detection *detection, struct mz_error *err)
{
	struct mz_subject *subject = &hypothesis->subject;
	struct mz_enclosure enclosure = { 0 };
	bool ok;

	if (!mz_subject_choose(subject, MZ_LARGE_NEIGHBOURS, err))
		return false;
	choose_loose_walls(subject);
	ok = mz_enclose(&enclosure, subject, err);
	if (ok && is_like_a_maze(hypothesis, &enclosure)) {
		ok = take_maze(hypothesis, &enclosure, detection, err);
		detection->has_second_maze = subject->has_second_maze;
	}
	mz_plane_free(&enclosure.regions);
	return ok;
}

/* A robot's map is grey, and nearly all wall, free space or one shade for
 * unexplored space. Little of the picture's edge is free. */
static bool
is_robot_map(const struct mz_pixels *pixels)
{
	const uint64_t area = (uint64_t)pixels->width * pixels->height;
	uint64_t shades[256] = { 0 }, free_area = 0, free_edge = 0, walls = 0,
		 unexplored = 0;

	for (uint32_t y = 0; y < pixels->height; y++) {
		for (uint32_t x = 0; x < pixels->width; x++) {
			const uint8_t *rgb = mz_pixel_at(pixels, x, y);
			const bool on_edge = x == 0 || y == 0 ||
			    x + 1 == pixels->width || y + 1 == pixels->height;

			if (rgb[0] != rgb[1] || rgb[0] != rgb[2])
				return false;
			shades[rgb[0]]++;
			free_edge += on_edge && rgb[0] >= FREE_SHADE;
		}
	}
	for (unsigned shade = 0; shade < 256; shade++) {
		if (shade >= FREE_SHADE)
			free_area += shades[shade];
		else if (shade >= UNEXPLORED_SHADE)
			unexplored = MZ_MAX(unexplored, shades[shade]);
		else
			walls += shades[shade];
	}
	return 20 * unexplored >= area && 50 * free_area >= area && walls > 0 &&
	    walls < unexplored &&
	    10 * (unexplored + free_area + walls) >= 9 * area &&
	    2 * free_edge < pixels->width + pixels->height;
}

bool
mz_find_robot_map(const struct mz_pixels *pixels,
    struct mz_detection *detection, struct mz_error *err)
{
	struct mz_grid *grid = &detection->maze.grid;

	if (!is_robot_map(pixels))
		return true;
	if (!mz_grid_init(grid, pixels->width, pixels->height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (*mz_pixel_at(pixels, pos.x, pos.y) >= FREE_SHADE)
				mz_grid_set(grid, pos);
	if (!mz_picture_map_squares(&detection->maze.picture, grid, 1, err))
		return false;
	detection->maze.picture.reach = 2;
	detection->confidence = MZ_WALLED;
	detection->is_robot_map = true;
	return true;
}
