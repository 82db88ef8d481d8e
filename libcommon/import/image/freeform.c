#include "import/image/hypothesis.h"

#include "import/image/enclosure.h"

/* A maze's rows cross at least this many walls on average. A ring or a box has
 * two. */
#define LEAST_CROSSINGS 3.5

/* In a robot's map, free ground is at least this light. */
#define FREE_GROUND 240U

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

/* In a drawing the floor is bare. In a photograph of something else it has all
 * shades. */
static bool
has_clean_floor(const struct mz_ink *ink, const struct mz_enclosure *enclosure)
{
	const unsigned shaded = (ink->floor + ink->threshold * 2U) / 3;
	uint64_t count = 0;

	for (uint32_t y = 0; y < ink->strength.height; y++) {
		const uint8_t *ground = mz_ground_row(enclosure, y);
		const uint8_t *strengths = mz_plane_row(&ink->strength, y);

		for (uint32_t x = 0; x < ink->strength.width; x++)
			count += ground[x] == MZ_GROUND_FLOOR &&
			    strengths[x] > shaded;
	}
	return 25 * count <= enclosure->floor;
}

static bool
is_like_a_maze(
    const struct mz_hypothesis *sighting, const struct mz_enclosure *enclosure)
{
	const struct mz_subject *subject = &sighting->subject;
	const double width = subject->box.right - subject->box.left,
		     height = subject->box.bottom - subject->box.top;

	if ((double)enclosure->inside < 0.4 * width * height ||
	    4 * mz_box_side(subject->box) <
		MZ_MIN(subject->width, subject->height))
		return false;
	if ((double)subject->runs < LEAST_CROSSINGS * height ||
	    enclosure->corridor < 2 || enclosure->gap_count > 8)
		return false;
	if (5 * enclosure->floor < enclosure->inside ||
	    2 * enclosure->largest_floor < enclosure->floor)
		return false;
	return has_clean_floor(&sighting->ink, enclosure);
}

static bool
take_maze(const struct mz_hypothesis *sighting,
    const struct mz_enclosure *enclosure, struct mz_finding *finding,
    struct mz_error *err)
{
	struct mz_grid *grid = &finding->maze.grid;
	struct mz_picture_map *map = &finding->maze.picture;

	if (!mz_grid_init(
		grid, sighting->subject.width, sighting->subject.height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (mz_ground_row(enclosure, pos.y)[pos.x] ==
			    MZ_GROUND_FLOOR)
				mz_grid_set(grid, pos);
	if (!mz_picture_map_squares(map, grid, sighting->shrunk_by, err))
		return false;
	finding->standing = MZ_WALLED;
	finding->thickness = sighting->subject.thickness * sighting->shrunk_by;
	finding->pitch =
	    enclosure->corridor * sighting->shrunk_by + finding->thickness;
	finding->gaps = enclosure->gap_count;
	map->reach = 1.5 * finding->pitch;
	map->is_sealed = true;
	return mz_find_ends(finding, sighting, enclosure->gaps, err);
}

bool
mz_find_freeform_maze(struct mz_hypothesis *sighting,
    struct mz_finding *finding, struct mz_error *err)
{
	struct mz_subject *subject = &sighting->subject;
	struct mz_enclosure enclosure = { 0 };
	bool ok;

	if (!mz_subject_choose(subject, MZ_LARGE_NEIGHBOURS, err))
		return false;
	choose_loose_walls(subject);
	ok = mz_enclose(&enclosure, subject, err);
	if (ok && is_like_a_maze(sighting, &enclosure)) {
		ok = take_maze(sighting, &enclosure, finding, err);
		finding->has_rival = subject->has_rival;
	}
	mz_plane_free(&enclosure.ground);
	return ok;
}

/* A robot's map has no colour, and three flat shades, with little that is free
 * at its edge. */
static bool
is_robot_map(const struct mz_pixels *pixels)
{
	const uint64_t area = (uint64_t)pixels->width * pixels->height;
	uint64_t shades[256] = { 0 }, free_ground = 0, free_edge = 0, walls = 0,
		 unseen = 0;

	for (uint32_t y = 0; y < pixels->height; y++) {
		for (uint32_t x = 0; x < pixels->width; x++) {
			const uint8_t *rgb = mz_pixel_at(pixels, x, y);
			const bool on_edge = x == 0 || y == 0 ||
			    x + 1 == pixels->width || y + 1 == pixels->height;

			if (rgb[0] != rgb[1] || rgb[0] != rgb[2])
				return false;
			shades[rgb[0]]++;
			free_edge += on_edge && rgb[0] >= FREE_GROUND;
		}
	}
	for (unsigned shade = 0; shade < 256; shade++) {
		if (shade >= FREE_GROUND)
			free_ground += shades[shade];
		else if (shade >= 100)
			unseen = MZ_MAX(unseen, shades[shade]);
		else
			walls += shades[shade];
	}
	return 20 * unseen >= area && 50 * free_ground >= area && walls > 0 &&
	    walls < unseen && 10 * (unseen + free_ground + walls) >= 9 * area &&
	    2 * free_edge < pixels->width + pixels->height;
}

bool
mz_find_robot_map(const struct mz_pixels *pixels, struct mz_finding *finding,
    struct mz_error *err)
{
	struct mz_grid *grid = &finding->maze.grid;

	if (!is_robot_map(pixels))
		return true;
	if (!mz_grid_init(grid, pixels->width, pixels->height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (*mz_pixel_at(pixels, pos.x, pos.y) >= FREE_GROUND)
				mz_grid_set(grid, pos);
	if (!mz_picture_map_squares(&finding->maze.picture, grid, 1, err))
		return false;
	finding->maze.picture.reach = 2;
	finding->standing = MZ_WALLED;
	finding->is_robot_map = true;
	return true;
}
