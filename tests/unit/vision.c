/* Each stage of finding a maze in a picture, on pictures painted here. */
#include "check.h"
#include "import/image/enclosure.h"
#include "import/image/positions.h"

#define BLACK 0x000000U
#define WHITE 0xFFFFFFU

static void
paint(struct mz_pixels *pixels, struct mz_box box, uint32_t color)
{
	for (uint32_t y = box.top; y < box.bottom; y++)
		for (uint32_t x = box.left; x < box.right; x++)
			for (int c = 0; c < 3; c++)
				mz_pixel_at(pixels, x, y)[c] =
				    color >> (16 - 8 * c);
}

static struct mz_pixels
page(uint32_t width, uint32_t height, uint32_t color)
{
	struct mz_pixels pixels = { .width = width };

	while (pixels.height < height)
		CHECK(mz_pixels_add_row(&pixels, &err) != NULL);
	paint(&pixels, (struct mz_box){ 0, 0, width, height }, color);
	return pixels;
}

static const char small[] = "# py_maze save 1\n"
			    "* *********\n"
			    "*   *     *\n"
			    "*** * *** *\n"
			    "*   *   * *\n"
			    "* ***** * *\n"
			    "*       * *\n"
			    "********* *\n";

/* The maze's corner is at 40,50, and its walls are 3 pixels thick. */
static void
paint_maze(struct mz_pixels *pixels, const struct mz_grid *grid, double pitch,
    uint32_t color)
{
	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x++)
			if (!mz_grid_get(grid, (struct mz_pos){ x, y }))
				paint(pixels,
				    (struct mz_box){
					40 + x / 2 * pitch + x % 2 * 3,
					50 + y / 2 * pitch + y % 2 * 3,
					40 + (x + 1) / 2 * pitch +
					    (x + 1) % 2 * 3,
					50 + (y + 1) / 2 * pitch +
					    (y + 1) % 2 * 3 },
				    color);
}

struct scene {
	struct mz_maze maze;
	struct mz_pixels pixels;
	struct mz_paper_tone paper;
	struct mz_wall_color colors[2];
	struct mz_ink ink;
	struct mz_subject subject;
	struct mz_rectified rectified;
	struct mz_grid_lines lines[2];
	struct mz_sampling_grid sampling;
};

static struct scene
scene_of(uint32_t wall, uint32_t floor)
{
	struct scene scene = { .maze = maze_from_text(small),
		.pixels = page(300, 220, floor) };

	paint_maze(&scene.pixels, &scene.maze.grid, 20.4, wall);
	return scene;
}

static void
find_ink(struct scene *scene, bool light_walls, bool local)
{
	CHECK(mz_paper_tone_init(
	    &scene->paper, &scene->pixels, light_walls, &err));
	CHECK(mz_find_wall_colors(&scene->paper, local, scene->colors, &err));
	CHECK(mz_ink_init(
	    &scene->ink, &scene->paper, local, scene->colors, &err));
}

static void
find_subject(struct scene *scene)
{
	find_ink(scene, false, false);
	CHECK(mz_subject_init(&scene->subject, &scene->ink, &err));
	CHECK(mz_subject_choose(&scene->subject, MZ_LARGE_NEIGHBOURS, &err));
}

static void
rule(struct scene *scene)
{
	struct mz_quadrilateral corners;

	find_subject(scene);
	CHECK(mz_fit_corners(&scene->subject, &corners, &err));
	CHECK(mz_rectify(&scene->rectified, &scene->ink, &corners, 20, &err));
	scene->sampling.rectified = &scene->rectified;
	for (int axis = 0; axis < 2; axis++) {
		struct mz_grid_lines *lines = &scene->lines[axis];

		CHECK(mz_grid_lines_init(lines, &scene->rectified, axis, &err));
		CHECK(lines->pitch > 0);
		CHECK(mz_cut_bands(&scene->sampling.bands[axis], lines,
		    lines->pitch, MZ_THIN_WALLS, &err));
	}
}

static void
free_scene(struct scene *scene)
{
	mz_maze_free(&scene->maze);
	mz_pixels_free(&scene->pixels);
	mz_paper_tone_free(&scene->paper);
	mz_ink_free(&scene->ink);
	mz_blobs_free(&scene->subject.blobs);
	mz_plane_free(&scene->rectified.plane);
	for (int axis = 0; axis < 2; axis++) {
		mz_grid_lines_free(&scene->lines[axis]);
		mz_free(scene->sampling.bands[axis].edges);
	}
}

static bool
is_wall(const struct scene *scene, int x, int y)
{
	return mz_plane_at(&scene->ink.strength, x, y) > scene->ink.threshold;
}

TEST(a_shadow_is_paper_and_not_ink)
{
	struct scene scene = scene_of(BLACK, WHITE);

	paint(&scene.pixels, (struct mz_box){ 200, 0, 300, 220 }, 0x707070);
	find_ink(&scene, false, true);
	CHECK(!scene.paper.is_even);
	CHECK(!is_wall(&scene, 250, 100));
	CHECK(!is_wall(&scene, 201, 100));
	CHECK(is_wall(&scene, 41, 80));
	free_scene(&scene);
}

TEST(walls_are_found_by_contrast_in_any_colour)
{
	static const uint32_t pairs[][2] = { { 0xB0B0B0, WHITE },
		{ 0x2040D0, WHITE }, { 0x002060, 0xF0E0B0 },
		{ WHITE, 0x102040 } };

	for (size_t i = 0; i < MZ_COUNT(pairs); i++) {
		struct scene scene = scene_of(pairs[i][0], pairs[i][1]);

		find_ink(&scene, pairs[i][0] == WHITE, false);
		CHECK(is_wall(&scene, 41, 80));
		CHECK(!is_wall(&scene, 52, 80));
		free_scene(&scene);
	}
}

TEST(a_coloured_mark_is_not_wall_and_has_its_hue)
{
	static const uint32_t marks[] = { [MZ_RED] = 0xE00000,
		[MZ_YELLOW] = 0xF0D000,
		[MZ_GREEN] = 0x008000,
		[MZ_CYAN] = 0x00D0E0,
		[MZ_BLUE] = 0x0000FF,
		[MZ_VIOLET] = 0xC000D0 };

	for (int hue = MZ_RED; hue < MZ_HUES; hue++) {
		struct scene scene = scene_of(BLACK, WHITE);

		paint(&scene.pixels, (struct mz_box){ 46, 56, 56, 66 },
		    marks[hue]);
		find_ink(&scene, false, false);
		CHECK(!is_wall(&scene, 50, 60));
		CHECK_EQUAL(mz_plane_at(&scene.ink.hues, 50, 60), hue);
		free_scene(&scene);
	}
}

TEST(blobs_join_at_corners_only_if_asked)
{
	struct mz_plane plane = { 0 };
	struct mz_blobs blobs = { 0 };

	CHECK(mz_plane_init(&plane, 5, 3, &err));
	memcpy(plane.bytes,
	    "\1\0\1\0\2"
	    "\1\1\1\0\2"
	    "\0\0\0\1\0",
	    15);
	CHECK(mz_find_blobs_above(&blobs, &plane, 0, MZ_4_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 3);
	CHECK_EQUAL(blobs.items[0].area, 5);
	CHECK(mz_find_blobs_above(&blobs, &plane, 0, MZ_8_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 1);
	CHECK(mz_find_blobs_by_kind(&blobs, &plane, MZ_8_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 2);
	CHECK_EQUAL(blobs.items[1].kind, 2);
	mz_blobs_free(&blobs);
	mz_plane_free(&plane);
}

TEST(a_caption_a_speck_and_a_frame_are_not_the_subject)
{
	struct scene scene = { .maze = maze_from_text(small),
		.pixels = page(300, 220, BLACK) };

	paint(&scene.pixels, (struct mz_box){ 9, 9, 291, 211 }, WHITE);
	paint_maze(&scene.pixels, &scene.maze.grid, 20.4, BLACK);
	for (uint32_t x = 40; x < 140; x += 10)
		paint(
		    &scene.pixels, (struct mz_box){ x, 34, x + 6, 44 }, BLACK);
	paint(&scene.pixels, (struct mz_box){ 150, 80, 153, 83 }, BLACK);
	find_subject(&scene);
	CHECK_EQUAL(scene.subject.box.left, 40);
	CHECK_EQUAL(scene.subject.box.top, 50);
	CHECK_EQUAL(scene.subject.box.right, 145);
	CHECK_EQUAL(scene.subject.box.bottom, 114);
	CHECK_EQUAL(scene.subject.thickness, 3);
	free_scene(&scene);
}

TEST(the_sides_are_fitted_past_an_arrow_that_touches_one)
{
	struct scene scene = scene_of(BLACK, WHITE);
	struct mz_quadrilateral corners;

	paint(&scene.pixels, (struct mz_box){ 90, 30, 94, 50 }, BLACK);
	find_subject(&scene);
	CHECK(mz_fit_corners(&scene.subject, &corners, &err));
	CHECK(mz_span(corners.at[0], (struct mz_point){ 40, 50 }) < 0.5);
	CHECK(mz_span(corners.at[2], (struct mz_point){ 145, 114 }) < 0.5);
	free_scene(&scene);
}

TEST(a_warp_meets_its_corners_and_can_be_undone)
{
	const struct mz_point corners[] = { { 10, 20 }, { 200, 5 },
		{ 230, 180 }, { -5, 150 } };
	const struct mz_point square[] = { { 0, 0 }, { 50, 0 }, { 50, 40 },
		{ 0, 40 } };
	const struct mz_warp warp = mz_warp_to_corners(square[2], corners);
	const struct mz_warp back = mz_warp_inverse(&warp);

	for (int i = 0; i < 4; i++) {
		CHECK(mz_span(mz_warp_point(&warp, square[i]), corners[i]) <
		    1e-6);
		CHECK(mz_span(mz_warp_point(&back, corners[i]), square[i]) <
		    1e-6);
	}
}

TEST(a_pitch_need_not_be_whole)
{
	struct scene scene = scene_of(BLACK, WHITE);

	rule(&scene);
	CHECK(fabs(scene.lines[0].pitch - 20.4) < 0.4);
	CHECK_EQUAL(scene.sampling.bands[0].count, 11);
	CHECK_EQUAL(scene.sampling.bands[1].count, 7);
	free_scene(&scene);
}

static double
pitch_of_striped_strip(uint32_t height)
{
	struct mz_rectified rectified = { .zoom = 1, .threshold = 128 };
	struct mz_grid_lines lines = { 0 };
	double pitch;

	CHECK(mz_plane_init(&rectified.plane, 24000, height, &err));
	for (uint32_t y = 0; y < height; y++)
		for (uint32_t x = 0; x < 24000; x++)
			mz_plane_row(&rectified.plane, y)[x] =
			    x % 40 < 2 ? 255 : 0;
	CHECK(mz_grid_lines_init(&lines, &rectified, MZ_X_AXIS, &err));
	pitch = lines.pitch;
	mz_grid_lines_free(&lines);
	mz_plane_free(&rectified.plane);
	return pitch;
}

TEST(no_pitch_is_sought_along_a_strip_too_narrow_for_a_maze)
{
	CHECK(fabs(pitch_of_striped_strip(160) - 40) < 0.1);
	CHECK(pitch_of_striped_strip(12) == 0);
}

TEST(positions_are_read_and_a_wall_off_the_grid_is_doubted)
{
	for (int spoiled = 0; spoiled < 2; spoiled++) {
		struct scene scene = scene_of(BLACK, WHITE);
		struct mz_grid grid = { 0 };
		struct mz_doubts doubts;

		if (spoiled)
			paint(&scene.pixels,
			    (struct mz_box){ 111, 52, 113, 71 }, BLACK);
		rule(&scene);
		CHECK(mz_read_positions(&scene.sampling, &grid, &doubts, &err));
		CHECK_EQUAL(mz_doubts_are_small(&doubts), !spoiled);
		CHECK(spoiled || same_grid(&grid, &scene.maze.grid));
		mz_grid_free(&grid);
		free_scene(&scene);
	}
}

TEST(a_clearance_is_near_the_true_distance)
{
	struct mz_plane plane = { 0 };
	uint16_t *distances;

	CHECK(mz_plane_init(&plane, 41, 41, &err));
	mz_plane_row(&plane, 20)[20] = 1;
	distances = mz_distance_transform(&plane, &err);
	for (int i = 0; i < 41 * 41; i++) {
		const double truth =
		    mz_span((struct mz_point){ i % 41, i / 41 },
			(struct mz_point){ 20, 20 });

		CHECK(fabs((double)distances[i] / MZ_CHAMFER_UNIT - truth) <=
		    0.021 * truth);
	}
	mz_free(distances);
	mz_plane_free(&plane);
}

TEST(an_enclosure_has_its_gaps_and_no_crack)
{
	struct scene scene = scene_of(BLACK, WHITE);
	struct mz_enclosure enclosure = { 0 };
	uint32_t margin;

	paint(&scene.pixels, (struct mz_box){ 100, 50, 102, 53 }, WHITE);
	find_subject(&scene);
	CHECK(mz_enclose(&enclosure, &scene.subject, &err));
	margin = enclosure.margin;
	CHECK_EQUAL(enclosure.gap_count, 2);
	CHECK(enclosure.gaps[0].x > 43 && enclosure.gaps[0].x < 60);
	CHECK_EQUAL(mz_plane_at(&enclosure.regions, margin + 100, margin + 51),
	    MZ_REGION_WALL);
	CHECK_EQUAL(mz_plane_at(&enclosure.regions, margin + 30, margin + 80),
	    MZ_REGION_OUTSIDE);
	CHECK_EQUAL(mz_plane_at(&enclosure.regions, margin + 52, margin + 62),
	    MZ_REGION_FLOOR);
	mz_plane_free(&enclosure.regions);
	free_scene(&scene);
}
