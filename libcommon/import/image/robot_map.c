/* Reads a robot's occupancy map, which has three flat greys: for walls, for
 * free space, and for what was never seen. Only free space is floor. */
#include "import/image/reading.h"

/* Free space is at least this light, and unexplored space at least that. */
#define FREE_SHADE 240U
#define UNEXPLORED_SHADE 100U

/* These are shares of the picture. The three greys fill nearly all of it, and
 * free space reaches little of its edge. */
#define MIN_UNEXPLORED 0.05
#define MIN_FREE 0.02
#define MIN_FLAT 0.9
#define MAX_FREE_EDGE 0.25

/* An end may be this many pixels off the floor. */
#define REACH 2

static bool
is_robot_map(const struct mz_pixels *pixels, struct mz_grid *floor)
{
	const double area = (double)pixels->width * pixels->height;
	double shades[FREE_SHADE] = { 0 }, walls = 0, unexplored = 0, free_area;

	foreach_pos (pos, pixels->width, pixels->height) {
		const uint8_t *rgb = mz_pixel_at(pixels, pos.x, pos.y);

		if (mz_chroma(rgb) > 0)
			return false;
		if (rgb[0] >= FREE_SHADE)
			mz_grid_set(floor, pos);
		else
			shades[rgb[0]]++;
	}
	for (unsigned shade = 0; shade < FREE_SHADE; shade++)
		if (shade >= UNEXPLORED_SHADE)
			unexplored = MZ_MAX(unexplored, shades[shade]);
		else
			walls += shades[shade];
	free_area = (double)mz_grid_count(floor);
	return unexplored >= MIN_UNEXPLORED * area &&
	    free_area >= MIN_FREE * area && walls > 0 && walls < unexplored &&
	    unexplored + free_area + walls >= MIN_FLAT * area &&
	    (double)mz_border_openings(floor, floor->width) <
	    MAX_FREE_EDGE * 2 * (pixels->width + pixels->height);
}

bool
mz_read_robot_map(const struct mz_pixels *pixels, struct mz_reading *reading,
    struct mz_error *err)
{
	struct mz_maze map = { 0 };

	if (mz_grid_init(&map.grid, pixels->width, pixels->height, err) &&
	    is_robot_map(pixels, &map.grid) &&
	    mz_picture_map_squares(&map.picture, &map.grid, 1, err)) {
		map.picture.reach = REACH;
		mz_maze_free(&reading->maze);
		*reading = (struct mz_reading){ MZ_ROBOT_MAP, .maze = map,
			.score = 1 };
		return true;
	}
	mz_maze_free(&map);
	return err->status == MZ_OK;
}
