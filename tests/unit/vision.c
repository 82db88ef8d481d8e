/* Each stage of finding a maze in a picture, on pictures painted here. */
#include "check.h"
#include "import/image/reading.h"
#include "import/image/square.h"
#include "import/image/subject.h"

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
	struct mz_subject subject;
	struct mz_judge judge;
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
	struct mz_wall_color colors[MZ_MAX_WALL_COLORS];

	CHECK(mz_paper_tone_init(
	    &scene->paper, &scene->pixels, light_walls, &err));
	CHECK(mz_measure_darkness(&scene->paper, local));
	CHECK(mz_guess_wall_colors(&scene->paper, colors) > 0);
	CHECK(mz_subject_init(&scene->subject, &scene->paper, colors));
}

static void
find_subject(struct scene *scene)
{
	find_ink(scene, false, false);
	CHECK(mz_subject_next_core(&scene->subject, 0, 0));
	CHECK(mz_subject_choose(&scene->subject, MZ_OVERLAPPING));
}

static const struct mz_reading *
best_reading(struct scene *scene, enum mz_sought search)
{
	scene->judge.search = search;
	CHECK(mz_search_picture(&scene->pixels, &scene->judge, &err));
	CHECK(mz_judge_verdict(&scene->judge, &err));
	return &scene->judge.best;
}

static void
free_scene(struct scene *scene)
{
	mz_maze_free(&scene->maze);
	mz_pixels_free(&scene->pixels);
	mz_paper_tone_free(&scene->paper);
	mz_subject_free(&scene->subject);
	mz_maze_free(&scene->judge.best.maze);
}

static bool
is_wall(const struct scene *scene, int x, int y)
{
	const struct mz_ink *ink = &scene->subject.ink;

	return mz_plane_at(&ink->walls, x, y) > ink->threshold;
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
		CHECK_EQUAL(mz_plane_at(&scene.subject.ink.hues, 50, 60), hue);
		free_scene(&scene);
	}
}

TEST(blobs_join_at_corners_only_if_asked)
{
	static const uint8_t alike[256] = { 0, 1, 1 };
	struct mz_plane plane = { 0 };
	struct mz_blobs blobs = { 0 };

	CHECK(mz_plane_init(&plane, 5, 3, &err));
	memcpy(plane.bytes,
	    "\1\0\1\0\2"
	    "\1\1\1\0\2"
	    "\0\0\0\1\0",
	    15);
	CHECK(mz_find_blobs(&blobs, &plane, alike, MZ_4_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 3);
	CHECK_EQUAL(blobs.items[0].area, 5);
	CHECK(mz_find_blobs(&blobs, &plane, alike, MZ_8_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 1);
	CHECK(mz_find_blobs(&blobs, &plane, NULL, MZ_8_CONNECTED, &err));
	CHECK_EQUAL(blobs.count, 2);
	CHECK_EQUAL(blobs.items[1].kind, 2);
	mz_blobs_free(&blobs);
	mz_plane_free(&plane);
}

TEST(a_caption_and_a_speck_are_not_the_subject)
{
	struct scene scene = scene_of(BLACK, WHITE);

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

TEST(the_judge_prefers_the_maze_to_its_frame)
{
	struct scene scene = { .maze = maze_from_text(small),
		.pixels = page(300, 220, BLACK) };

	paint(&scene.pixels, (struct mz_box){ 9, 9, 291, 211 }, WHITE);
	paint_maze(&scene.pixels, &scene.maze.grid, 20.4, BLACK);
	CHECK(same_grid(&best_reading(&scene, MZ_GRIDS_AND_DRAWINGS)->maze.grid,
	    &scene.maze.grid));
	free_scene(&scene);
}

TEST(a_pitch_need_not_be_whole)
{
	struct scene scene = scene_of(BLACK, WHITE);
	struct mz_edges edges = { 0 };
	struct mz_period period;
	struct mz_maze_frame frame;

	find_subject(&scene);
	frame = mz_upright_frame(scene.subject.box);
	CHECK(mz_find_edges(&edges, &scene.subject, &frame, MZ_X_AXIS));
	period = mz_find_period(&edges);
	CHECK(fabs(period.pitch - 20.4) < 0.4);
	CHECK(fabs(period.wall * period.pitch - 3) < 0.5);
	CHECK(period.coherence > 0.95);
	mz_free(edges.items);
	mz_free(edges.sums);
	free_scene(&scene);
}

/* The wall at 4,1 is painted over with each colour in turn. */
TEST(a_stroke_of_any_colour_across_a_passage_is_a_wall)
{
	static const uint32_t colors[] = { 0xA0A0A0, 0xD8D8D8, 0x2060F0,
		0xF01818, 0xF0D000 };

	for (size_t i = 0; i < MZ_COUNT(colors); i++) {
		struct scene scene = scene_of(BLACK, WHITE);

		paint(&scene.pixels, (struct mz_box){ 80, 53, 84, 70 },
		    colors[i]);
		CHECK(same_grid(
		    &best_reading(&scene, MZ_GRIDS_AND_DRAWINGS)->maze.grid,
		    &scene.maze.grid));
		free_scene(&scene);
	}
}

/* The only way on from the entrance is through 3,2. */
TEST(a_stroke_on_the_only_way_is_crossed_only_if_it_is_faint)
{
	for (int is_faint = 0; is_faint < 2; is_faint++) {
		struct scene scene = scene_of(BLACK, WHITE);
		const struct mz_maze *maze;

		paint(&scene.pixels, (struct mz_box){ 63, 70, 80, 73 },
		    is_faint ? 0xD8D8D8 : 0x2060F0);
		maze = &best_reading(&scene, MZ_GRIDS_AND_DRAWINGS)->maze;
		CHECK(mz_is_square(&scene.judge.best));
		CHECK_EQUAL(mz_grid_get(&maze->grid, (struct mz_pos){ 3, 2 }),
		    is_faint);
		CHECK_EQUAL(maze->picture.has_doubt, !is_faint);
		free_scene(&scene);
	}
}

TEST(a_drawing_has_its_gaps_and_neither_a_crack_nor_an_outside)
{
	struct scene scene = scene_of(BLACK, WHITE);
	const struct mz_reading *reading;

	paint(&scene.pixels, (struct mz_box){ 100, 50, 102, 53 }, WHITE);
	reading = best_reading(&scene, MZ_DRAWINGS);
	CHECK_EQUAL(reading->kind, MZ_DRAWING);
	CHECK_EQUAL(reading->gap_count, 2);
	CHECK(reading->gaps[0].x > 43 && reading->gaps[0].x < 60);
	CHECK(!mz_grid_get(&reading->maze.grid, (struct mz_pos){ 100, 51 }));
	CHECK(!mz_grid_get(&reading->maze.grid, (struct mz_pos){ 30, 80 }));
	CHECK(mz_grid_get(&reading->maze.grid, (struct mz_pos){ 52, 62 }));
	free_scene(&scene);
}

TEST(a_large_picture_is_reduced_only_as_far_as_its_walls_allow)
{
	for (uint32_t pitch = 8; pitch <= 64; pitch *= 8) {
		struct mz_pixels pixels = page(2000, 1600, WHITE);

		for (uint32_t x = 0; x < 2000 - 2; x += pitch)
			paint(&pixels, (struct mz_box){ x, 0, x + 2, 1600 },
			    BLACK);
		CHECK_EQUAL(mz_choose_reduction(&pixels), pitch == 8 ? 1 : 2);
		mz_pixels_free(&pixels);
	}
}
